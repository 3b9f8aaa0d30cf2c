//! A text with its selection and its undo history. Places in it are offsets in bytes.

use std::collections::VecDeque;
use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

const MAX_UNDO_STEPS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
struct Snapshot {
    text: String,
    /// The end of the selection that stays while the caret moves.
    anchor: usize,
    caret: usize,
}

/// Several edits of one kind in a row are undone together.
#[derive(Clone, Copy, PartialEq)]
pub enum EditKind {
    Typing,
    Deleting,
    /// It always stands alone.
    Other,
}

#[derive(Default)]
pub struct TextBuffer {
    now: Snapshot,
    /// The newest comes last.
    undo_steps: VecDeque<Snapshot>,
    redo_steps: Vec<Snapshot>,
    last_edit: Option<EditKind>,
}

impl TextBuffer {
    /// The caret starts at the end.
    pub fn new(text: &str) -> TextBuffer {
        let now = Snapshot {
            text: text.to_owned(),
            anchor: text.len(),
            caret: text.len(),
        };

        TextBuffer {
            now,
            ..TextBuffer::default()
        }
    }

    pub fn text(&self) -> &str {
        &self.now.text
    }

    pub fn anchor(&self) -> usize {
        self.now.anchor
    }

    pub fn caret(&self) -> usize {
        self.now.caret
    }

    pub fn selection(&self) -> Range<usize> {
        self.anchor().min(self.caret())..self.anchor().max(self.caret())
    }

    pub fn select(&mut self, anchor: usize, caret: usize) {
        self.now.anchor = self.text().floor_char_boundary(anchor);
        self.now.caret = self.text().floor_char_boundary(caret);
        self.last_edit = None;
    }

    /// Replaces a range, and leaves the caret after the new text.
    pub fn replace(&mut self, range: Range<usize>, new: &str, kind: EditKind) {
        if range.is_empty() && new.is_empty() {
            return;
        }

        // Each word that is typed is a step of its own.
        let goes_on = self.last_edit == Some(kind) && !new.starts_with(char::is_whitespace);
        if !goes_on || kind == EditKind::Other {
            self.undo_steps.push_back(self.now.clone());
        }
        if self.undo_steps.len() > MAX_UNDO_STEPS {
            self.undo_steps.pop_front();
        }
        self.redo_steps.clear();

        let end = range.start + new.len();
        self.now.text.replace_range(range, new);
        self.select(end, end);
        self.last_edit = Some(kind);
    }

    pub fn undo(&mut self) {
        if let Some(step) = self.undo_steps.pop_back() {
            self.redo_steps.push(std::mem::replace(&mut self.now, step));
            self.last_edit = None;
        }
    }

    pub fn redo(&mut self) {
        if let Some(step) = self.redo_steps.pop() {
            self.undo_steps
                .push_back(std::mem::replace(&mut self.now, step));
            self.last_edit = None;
        }
    }

    /// Takes the text that the program has. If that has only refused the last edit, the history
    /// and the caret stay.
    pub fn follow(&mut self, text: &str) {
        if self.text() == text {
            return;
        }

        match self.undo_steps.pop_back() {
            Some(step) if step.text == text => self.now = step,
            _ => *self = TextBuffer::new(text),
        }
    }

    /// The place one character or one word before the caret.
    pub fn place_before(&self, by_word: bool) -> usize {
        let before = &self.text()[..self.caret()];

        let piece = if by_word {
            before
                .split_word_bound_indices()
                .rfind(|(_, word)| !is_blank(word))
        } else {
            before.grapheme_indices(true).next_back()
        };
        piece.map_or(0, |(start, _)| start)
    }

    /// The place one character or one word after the caret.
    pub fn place_after(&self, by_word: bool) -> usize {
        let after = &self.text()[self.caret()..];

        let piece = if by_word {
            after
                .split_word_bound_indices()
                .find(|(_, word)| !is_blank(word))
        } else {
            after.grapheme_indices(true).next()
        };
        self.caret() + piece.map_or(after.len(), |(start, piece)| start + piece.len())
    }

    /// The word that starts at a place or lies around it.
    pub fn word_at(&self, place: usize) -> Range<usize> {
        let words = self.text().split_word_bound_indices();
        let word = words.take_while(|&(start, _)| start <= place).last();

        word.map_or(0..0, |(start, word)| start..start + word.len())
    }

    pub fn paragraph_at(&self, place: usize) -> Range<usize> {
        let (before, after) = self.text().split_at(self.text().floor_char_boundary(place));
        let start = before.rfind('\n').map_or(0, |newline| newline + 1);

        start..before.len() + after.find('\n').unwrap_or(after.len())
    }
}

fn is_blank(piece: &str) -> bool {
    piece.trim().is_empty()
}
