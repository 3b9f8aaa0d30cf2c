//! Everything that a node holds besides its move, and SGF's escaping of text.

/// An excerpt is cut after this many bytes, which hold more characters than any screen shows.
pub const EXCERPT_BYTES: usize = 100_000;

/// The SGF properties of one node, such as `C[a comment]TR[aa][bb]`.
///
/// They are kept as SGF text, so those that Wuzi does not know are written back as they came. A
/// *raw* value still has its backslash escapes, and a *text* has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Properties(String);

impl Properties {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The values of a property, as plain text.
    pub fn texts(&self, name: &str) -> impl Iterator<Item = String> {
        self.raw_values()
            .filter(move |&(other_name, _)| other_name == name)
            .map(|(_, value)| unescape(value))
    }

    /// The values of a property, one on each line. It is `None` if they are missing or blank.
    pub fn text(&self, name: &str) -> Option<String> {
        non_blank(&self.texts(name).collect::<Vec<_>>().join("\n"))
    }

    /// The start of [`Properties::text`], for the screen. It copies no more than it returns.
    pub fn excerpt(&self, name: &str) -> Option<String> {
        let mut excerpt = String::new();

        for (other_name, value) in self.raw_values() {
            let room = EXCERPT_BYTES.saturating_sub(excerpt.len());
            if room == 0 {
                break;
            }

            if other_name == name {
                excerpt.push_str(&unescape(&value[..value.floor_char_boundary(room)]));
                excerpt.push('\n');
            }
        }

        non_blank(&excerpt)
    }

    /// Replaces a property, and moves it behind the others. With no texts, it is removed.
    pub fn set_texts(&mut self, name: &str, texts: impl IntoIterator<Item = impl AsRef<str>>) {
        self.remove(name);

        for (index, text) in texts.into_iter().enumerate() {
            let value = escape(text.as_ref());
            if index == 0 {
                self.push(name, &value);
            } else {
                self.push_value(&value);
            }
        }
    }

    pub(super) fn as_sgf(&self) -> &str {
        &self.0
    }

    /// Every raw value, each after the name of its property.
    pub(super) fn raw_values(&self) -> RawValues<'_> {
        RawValues {
            rest: &self.0,
            name: "",
        }
    }

    /// Appends a property with one raw value.
    pub(super) fn push(&mut self, name: &str, value: &str) {
        self.0.reserve(name.len() + value.len() + "[]".len());
        self.0.extend([name, "[", value, "]"]);
    }

    /// Appends another raw value to the last property.
    pub(super) fn push_value(&mut self, value: &str) {
        self.push("", value);
    }

    /// Replaces each raw value for which `new_value` returns one. That gets the property's name too.
    pub(super) fn map_values(&mut self, new_value: impl Fn(&str, &str) -> Option<String>) {
        let old = std::mem::take(self);

        let mut last_name = "";
        for (name, value) in old.raw_values() {
            let new = new_value(name, value);
            let written_name = if name == last_name { "" } else { name };

            self.push(written_name, new.as_deref().unwrap_or(value));
            last_name = name;
        }
    }

    fn remove(&mut self, removed_name: &str) {
        // A reader sets many properties that are not there yet.
        if !self.0.contains(removed_name) {
            return;
        }

        let old = std::mem::take(self);

        let mut last_name = "";
        for (name, value) in old.raw_values() {
            if name == removed_name {
                continue;
            }

            if name == last_name {
                self.push_value(value);
            } else {
                self.push(name, value);
            }
            last_name = name;
        }
    }
}

/// The iterator of [`Properties::raw_values`].
pub(super) struct RawValues<'a> {
    rest: &'a str,
    /// The last name that was seen. It also applies to the values that follow without one.
    name: &'a str,
}

impl<'a> Iterator for RawValues<'a> {
    type Item = (&'a str, &'a str);

    fn next(&mut self) -> Option<(&'a str, &'a str)> {
        // A name is too short for `split_once` to repay the cost of starting its search.
        let bracket = self.rest.bytes().position(|byte| byte == b'[')?;
        let name = &self.rest[..bracket];
        let (value, rest) = split_at_closing_bracket(&self.rest[bracket + 1..])?;

        self.rest = rest;
        if !name.is_empty() {
            self.name = name;
        }

        Some((self.name, value))
    }
}

fn non_blank(text: &str) -> Option<String> {
    let text = text.trim();
    (!text.is_empty()).then(|| text.to_owned())
}

/// The same as [`split_unescaped`] with `]`. Every look-up passes over all the values of a node, so
/// this jumps from bracket to bracket instead of reading each character.
fn split_at_closing_bracket(text: &str) -> Option<(&str, &str)> {
    for (offset, _) in text.match_indices(']') {
        let value = &text[..offset];
        let backslashes = value.len() - value.trim_end_matches('\\').len();

        if backslashes.is_multiple_of(2) {
            return Some((value, &text[offset + 1..]));
        }
    }

    None
}

/// Splits a text around the first of the `delimiters` that is not escaped by a backslash.
pub(super) fn split_unescaped<'a>(
    text: &'a str,
    delimiters: &[char],
) -> Option<(&'a str, &'a str)> {
    let mut chars = text.char_indices();
    while let Some((offset, c)) = chars.next() {
        if c == '\\' {
            chars.next();
        } else if delimiters.contains(&c) {
            return Some((&text[..offset], chars.as_str()));
        }
    }

    None
}

/// Turns plain text into a raw value.
pub(super) fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

/// Turns a raw value into plain text.
pub(super) fn unescape(value: &str) -> String {
    let mut text = String::with_capacity(value.len());

    let mut chars = value.chars();
    while let Some(c) = chars.next() {
        if c != '\\' {
            text.push(c);
            continue;
        }

        match chars.next() {
            // An escaped line break only keeps the file's lines short, and is not part of the text.
            Some('\n') | None => {}
            Some(escaped) => text.push(escaped),
        }
    }

    text
}
