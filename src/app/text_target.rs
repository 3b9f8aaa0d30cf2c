//! The texts that the player can type.

const MAX_LINE_CHARS: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextTarget {
    LibrarySearch,
}

impl TextTarget {
    pub fn max_chars(self) -> usize {
        MAX_LINE_CHARS
    }

    pub fn has_room_for(self, text: &str) -> bool {
        text.chars().nth(self.max_chars()).is_none()
    }
}
