//! Stores an enum as the name that `strum` gives its variant, which is also its spelling in flags.

use strum::IntoEnumIterator;

/// The variant that has exactly this name.
pub fn find<T>(name: &str) -> Option<T>
where
    T: IntoEnumIterator + Into<&'static str> + Copy,
{
    T::iter().find(|&variant| variant.into() == name)
}
