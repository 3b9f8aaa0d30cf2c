//! Stores an enum as the name that `strum` gives its variant, which is also its spelling in flags.
//!
//! Use it on a field as `#[serde(with = "by_name")]`. Deriving `Deserialize` on the enum instead
//! would need a second list of spellings, and would accept a table such as `{ dark = {} }` too.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serializer};
use strum::IntoEnumIterator;

/// The variant that has exactly this name.
pub fn find<T>(name: &str) -> Option<T>
where
    T: IntoEnumIterator + Into<&'static str> + Copy,
{
    T::iter().find(|&variant| variant.into() == name)
}

pub fn serialize<T, S>(variant: &T, serializer: S) -> Result<S::Ok, S::Error>
where
    T: Into<&'static str> + Copy,
    S: Serializer,
{
    serializer.serialize_str((*variant).into())
}

pub fn deserialize<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: IntoEnumIterator + Into<&'static str> + Copy,
    D: Deserializer<'de>,
{
    let name = String::deserialize(deserializer)?;
    find(&name).ok_or_else(|| D::Error::custom(format!("unknown name {name:?}")))
}
