//! All that a node holds besides its move.

/// SGF properties, kept as SGF text. So those that Wuzi does not know are written back as they came.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Properties(String);

impl Properties {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn as_sgf(&self) -> &str {
        &self.0
    }

    /// Each value with its property's name. Escapes are still in.
    pub(super) fn all(&self) -> impl Iterator<Item = (&str, &str)> {
        let (mut rest, mut name) = (self.0.as_str(), "");
        std::iter::from_fn(move || {
            let (new_name, inside) = rest.split_once('[')?;
            name = if new_name.is_empty() { name } else { new_name };
            let value;
            (value, rest) = split_unescaped(inside, &[']'])?;
            Some((name, value))
        })
    }

    /// The values of a property, as plain text.
    pub fn texts(&self, name: &str) -> impl Iterator<Item = String> {
        self.all()
            .filter(move |(other, _)| *other == name)
            .map(|(_, value)| unescape(value))
    }

    /// `None` if it is missing or blank.
    pub fn text(&self, name: &str) -> Option<String> {
        Some(
            self.texts(name)
                .collect::<Vec<_>>()
                .join("\n")
                .trim()
                .to_owned(),
        )
        .filter(|text| !text.is_empty())
    }

    /// Replaces a property. With no texts, it is removed.
    pub fn set_texts(&mut self, name: &str, texts: impl IntoIterator<Item = impl AsRef<str>>) {
        let (old, mut last_name) = (std::mem::take(self), "");
        for (other, value) in old.all().filter(|(other, _)| *other != name) {
            self.push(
                if std::mem::replace(&mut last_name, other) == other {
                    ""
                } else {
                    other
                },
                value,
            );
        }
        for (index, text) in texts.into_iter().enumerate() {
            self.push(if index == 0 { name } else { "" }, &escape(text.as_ref()));
        }
    }

    /// `value` has its escapes in. With an empty name, it joins the last property.
    pub(super) fn push(&mut self, name: &str, value: &str) {
        self.0.reserve(name.len() + value.len() + 2);
        self.0.extend([name, "[", value, "]"]);
    }
}

/// Splits at the first of `marks` that no backslash protects.
pub(super) fn split_unescaped<'a>(text: &'a str, marks: &[char]) -> Option<(&'a str, &'a str)> {
    let mut is_escaped = false;
    text.split_once(|c: char| {
        let was_escaped = std::mem::take(&mut is_escaped);
        is_escaped = c == '\\' && !was_escaped;
        marks.contains(&c) && !was_escaped
    })
}

pub(super) fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

/// A line break behind a backslash is only there to keep the file's lines short.
pub(super) fn unescape(value: &str) -> String {
    let (mut text, mut characters) = (String::with_capacity(value.len()), value.chars());
    while let Some(c) = characters.next() {
        text.extend(if c == '\\' {
            characters.next().filter(|&next| next != '\n')
        } else {
            Some(c)
        });
    }
    text
}
