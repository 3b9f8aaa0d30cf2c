//! Changes top-level keys of a TOML document, and keeps the user's comments, layout and key order.

use std::collections::BTreeMap;

use serde::Serialize;
use toml_edit::{Decor, DocumentMut, Item, RawString, Value};

/// The new value of each key to change. `None` removes the key.
#[derive(Clone, Default)]
pub struct TomlEdits(BTreeMap<String, Option<Value>>);

impl TomlEdits {
    /// Sets a key for each field that the struct serializes.
    pub fn from_struct(fields: &impl Serialize) -> TomlEdits {
        let document = toml_edit::ser::to_document(fields).expect("the fields are TOML values");

        let mut edits = TomlEdits::default();
        for (key, item) in document.iter() {
            if let Some(value) = item.as_value() {
                edits.set(key, value.clone());
            }
        }
        edits
    }

    /// The edits that turn `before` into `after`.
    pub fn from_difference<T: Serialize>(before: &T, after: &T) -> TomlEdits {
        let mut edits = TomlEdits::from_struct(after);

        for (key, old_value) in TomlEdits::from_struct(before).0 {
            match (&old_value, edits.0.get(&key)) {
                (_, None) => edits.remove(key),
                (Some(old), Some(Some(new))) if is_same_value(old, new) => {
                    edits.0.remove(&key);
                }
                _ => {}
            }
        }
        edits
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn set(&mut self, key: impl Into<String>, value: impl Into<Value>) {
        self.0.insert(key.into(), Some(value.into()));
    }

    /// Adds an edit that removes this key from the document.
    pub fn remove(&mut self, key: impl Into<String>) {
        self.0.insert(key.into(), None);
    }

    /// Adds later edits, which replace any earlier ones for the same keys.
    pub fn merge(&mut self, later: TomlEdits) {
        self.0.extend(later.0);
    }

    /// Returns whether the document changed.
    ///
    /// Wuzi writes its keys in alphabetical order. If the user has arranged them otherwise, new
    /// keys go after the last top-level one.
    pub fn apply(&self, document: &mut DocumentMut) -> bool {
        let keep_sorted = can_keep_sorted(document);

        let mut has_changed = false;
        for (key, value) in &self.0 {
            has_changed |= match value {
                Some(value) => set_key(document, key, value),
                None => remove_key(document, key),
            };
        }

        if keep_sorted {
            document.sort_values();
        }
        has_changed
    }
}

/// Whether sorting would move nothing but new keys. A comment above the first key is likely to be
/// the file's heading, so no key may be sorted in before it.
fn can_keep_sorted(document: &DocumentMut) -> bool {
    let keys = || document.iter().map(|(key, _)| key);

    let first_key = keys().next().and_then(|key| document.key(key));
    let has_heading = first_key.is_some_and(|key| !text_before(key.leaf_decor()).is_empty());

    // Sorting would also reorder dotted keys such as `a.b`.
    let has_dotted_keys = document
        .iter()
        .filter_map(|(_, item)| item.as_table())
        .any(|table| table.is_dotted());

    keys().is_sorted() && !has_heading && !has_dotted_keys
}

/// Returns whether the document changed.
fn set_key(document: &mut DocumentMut, key: &str, value: &Value) -> bool {
    let Some(old_value) = document.get_mut(key).and_then(Item::as_value_mut) else {
        document.insert(key, Item::Value(value.clone()));
        return true;
    };
    if is_same_value(old_value, value) {
        return false;
    }

    // The decor is the space before the value and the comment after it.
    let decor = old_value.decor().clone();
    *old_value = value.clone();
    *old_value.decor_mut() = decor;
    true
}

/// Removes a key's line and keeps the lines above it. Returns whether the document changed.
fn remove_key(document: &mut DocumentMut, key: &str) -> bool {
    let next_key = next_value_key(document, key);
    let Some((removed_key, _)) = document.remove_entry(key) else {
        return false;
    };

    // Comments and blank lines belong to the key below them, so they need a new owner.
    let lines_above = text_before(removed_key.leaf_decor()).trim_end_matches([' ', '\t']);

    if let Some(mut next_key) = next_key.and_then(|key| document.key_mut(&key)) {
        let decor = next_key.leaf_decor_mut();
        decor.set_prefix(format!("{lines_above}{}", text_before(decor)));
    } else {
        let trailing = document.trailing().as_str().unwrap_or_default();
        document.set_trailing(format!("{lines_above}{trailing}"));
    }
    true
}

/// The first key after this one that holds a value rather than a table.
fn next_value_key(document: &DocumentMut, key: &str) -> Option<String> {
    let mut later_entries = document.iter().skip_while(|&(name, _)| name != key).skip(1);
    let (name, _) = later_entries.find(|(_, item)| item.is_value())?;

    Some(name.to_owned())
}

fn text_before(decor: &Decor) -> &str {
    decor.prefix().and_then(RawString::as_str).unwrap_or("")
}

/// Compares meanings, so `'dark'` equals `"dark"` and `0x10` equals `16`. An array or a table
/// always counts as different.
fn is_same_value(left: &Value, right: &Value) -> bool {
    match (left, right) {
        (Value::String(left), Value::String(right)) => left.value() == right.value(),
        (Value::Integer(left), Value::Integer(right)) => left.value() == right.value(),
        (Value::Float(left), Value::Float(right)) => left.value() == right.value(),
        (Value::Boolean(left), Value::Boolean(right)) => left.value() == right.value(),
        _ => false,
    }
}
