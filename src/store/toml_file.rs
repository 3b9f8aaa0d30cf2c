//! A TOML file with a format version.

use std::borrow::Cow;
use std::path::Path;

use toml::{Table, Value};

use super::files;
use crate::model::{FileError, FormatError};

const VERSION: i64 = 1;

/// A key and its new value. `None` removes it.
pub type Change = (Cow<'static, str>, Option<Value>);

/// Why a file gave nothing.
pub enum LoadError {
    Unusable(FormatError),
    /// It may be sound, so it stays where it is.
    Unreadable(FileError),
}

/// A file that is not there is an empty table.
pub fn read(path: &Path) -> Result<Table, LoadError> {
    let bytes = files::read_if_there(path)
        .map_err(|error| LoadError::Unreadable(FileError::at(path)(error)))?;
    let Some(bytes) = bytes else {
        return Ok(Table::new());
    };
    // Notepad writes a byte-order mark.
    let text = str::from_utf8(&bytes)
        .map_err(|_| FormatError::Damaged)?
        .trim_start_matches('\u{feff}');
    let table: Table = text.parse().map_err(|_| FormatError::Damaged)?;
    match table.get("version").and_then(Value::as_integer) {
        Some(VERSION) => Ok(table),
        Some(version) if version > VERSION => Err(FormatError::Newer.into()),
        _ => Err(FormatError::Damaged.into()),
    }
}

/// Sets these keys, and leaves the others.
pub fn update(
    path: &Path,
    old: &Table,
    changes: impl IntoIterator<Item = Change>,
) -> Result<(), FileError> {
    let mut table = old.clone();
    for (key, value) in changes
        .into_iter()
        .chain([("version".into(), Some(VERSION.into()))])
    {
        table.remove(&*key);
        table.extend(value.map(|value| (key.into_owned(), value)));
    }
    if table == *old {
        Ok(())
    } else {
        files::write_in_folder(path, table.to_string().as_bytes())
    }
}

/// `None` if the key is missing. A value that makes no sense is damage.
pub fn get<T>(
    table: &Table,
    key: &str,
    meaning: impl FnOnce(&Value) -> Option<T>,
) -> Result<Option<T>, FormatError> {
    table
        .get(key)
        .map(|value| meaning(value).ok_or(FormatError::Damaged))
        .transpose()
}

pub fn one_of<T: Copy>(
    all: impl Iterator<Item = T> + Clone,
    name: fn(T) -> &'static str,
) -> impl Fn(&Value) -> Option<T> {
    move |value| all.clone().find(|&it| value.as_str() == Some(name(it)))
}

pub fn number<T: TryFrom<i64>>(value: &Value) -> Option<T> {
    value.as_integer()?.try_into().ok()
}

impl From<FormatError> for LoadError {
    fn from(reason: FormatError) -> LoadError {
        LoadError::Unusable(reason)
    }
}
