//! Edits the field that has the focus, by keys, an input method and the pointer.

use std::ops::Range;
use std::rc::Rc;

use super::buffer::{EditKind, TextBuffer};
use super::layout::{FieldLayout, Place};
use super::{Field, text_area, without_controls};
use crate::scene::{Pos, Rect};
use crate::text::TextSystem;
use crate::toolkit::key::{Key, KeyPress};
use crate::toolkit::semantics::Id;

pub struct Editor {
    pub id: Id,
    buffer: TextBuffer,
    is_multiline: bool,
    is_at_line_end: bool,
    /// Going up and down aims at this x, so that a short line on the way does not lose the column.
    goal_x: Option<f32>,
    preedit: Preedit,
    /// How far the text is moved to the left and upwards.
    scroll: Pos,
    /// Whether the next view scrolls to the caret. The wheel may scroll it out of sight.
    reveals_caret: bool,
    /// What was shown last.
    view: Option<FieldView>,
}

/// An input method's unfinished text. It is shown at the caret, and is no part of the text yet.
#[derive(Default)]
struct Preedit {
    text: String,
    caret: usize,
}

/// What the focused field shows. Its rectangles are in the window's pixels.
#[derive(Clone)]
pub struct FieldView {
    pub(super) layout: Rc<FieldLayout>,
    /// Where the top left of the text lies.
    pub(super) origin: Pos,
    pub(super) selection: Vec<Rect>,
    pub(super) preedit: Vec<Rect>,
    pub caret: Rect,
    /// The ends of the selection, as offsets in the field's text.
    pub anchor_offset: usize,
    pub caret_offset: usize,
}

#[derive(Debug, PartialEq)]
pub enum KeyOutcome {
    Handled,
    /// The field has no use for the key.
    Ignored,
    /// This text is to go to the clipboard.
    Copy(String),
    /// The clipboard's text is wanted, for [`Editor::insert`].
    Paste,
}

impl Editor {
    pub fn new(id: Id, field: &Field) -> Editor {
        Editor {
            id,
            buffer: TextBuffer::new(&field.text),
            is_multiline: field.is_multiline,
            is_at_line_end: false,
            goal_x: None,
            preedit: Preedit::default(),
            scroll: Pos::new(0.0, 0.0),
            reveals_caret: true,
            view: None,
        }
    }

    pub fn text(&self) -> &str {
        self.buffer.text()
    }

    pub fn view(&self) -> Option<&FieldView> {
        self.view.as_ref()
    }

    /// Catches up with the field's node, and gives it what to show.
    pub fn update(&mut self, field: &mut Field, rect: Rect, scale: f32, text: &mut TextSystem) {
        if *field.text != *self.text() {
            self.buffer.follow(&field.text);
            self.reveals_caret = true;
        }

        let offset = self.buffer.caret();
        let mut shown = self.text().to_owned();
        shown.insert_str(offset, &self.preedit.text);

        let area = text_area(rect, scale);
        let layout = FieldLayout::new(&shown, self.is_multiline.then_some(area.width), scale, text);
        let caret = layout.pos_of(Place {
            offset: offset + self.preedit.caret,
            ..self.caret()
        });
        self.update_scroll(caret, &layout, area);

        let origin =
            text_origin(area, &layout, self.is_multiline).moved(-self.scroll.x, -self.scroll.y);
        let in_window = |range: Range<usize>| {
            let rects = layout.cover(range).into_iter();
            rects.map(|rect| rect.moved(origin.x, origin.y)).collect()
        };
        let caret_width = (1.5 * scale).round().max(1.0);

        self.view = Some(FieldView {
            origin,
            selection: in_window(self.buffer.selection()),
            preedit: in_window(offset..offset + self.preedit.text.len()),
            caret: Rect::new(
                (origin.x + caret.x).round(),
                origin.y + caret.y,
                caret_width,
                layout.line_height,
            ),
            anchor_offset: self.buffer.anchor(),
            caret_offset: offset,
            layout: Rc::new(layout),
        });
        field.view = self.view.clone();
    }

    /// Puts typed or pasted text in place of the selection.
    pub fn insert(&mut self, text: &str) {
        let text = without_controls(text, self.is_multiline);
        let is_typed = text.chars().nth(1).is_none();
        let kind = if is_typed {
            EditKind::Typing
        } else {
            EditKind::Other
        };

        self.preedit = Preedit::default();
        self.replace(self.buffer.selection(), &text, kind);
    }

    /// Shows an input method's unfinished text, with its caret at this offset or else at its end.
    pub fn set_preedit(&mut self, text: &str, caret: Option<usize>) {
        let text = without_controls(text, false);
        if !text.is_empty() {
            self.replace(self.buffer.selection(), "", EditKind::Typing);
        }

        let caret = text.floor_char_boundary(caret.unwrap_or(text.len()));
        self.preedit = Preedit { text, caret };
    }

    pub fn press_key(&mut self, press: KeyPress) -> KeyOutcome {
        // The keys belong to the input method until it has finished.
        if self.is_composing() {
            return KeyOutcome::Handled;
        }

        let by_word = press.command;
        match press.key {
            Key::Letter(letter) if press.command => return self.run_command(letter, press.shift),
            // What these keys type arrives as text, and they must not act as shortcuts too.
            Key::Letter(_) | Key::Digit(_) => {}
            Key::Backspace => self.delete_to(self.buffer.place_before(by_word)),
            Key::Delete => self.delete_to(self.buffer.place_after(by_word)),
            Key::Confirm if self.is_multiline => self.insert("\n"),
            Key::Arrow(right, 0) => self.move_sideways(right > 0, press),
            Key::Arrow(_, up) if self.is_multiline => self.move_by_line(up > 0, press.shift),
            Key::Home | Key::End => self.move_to_edge(press.key == Key::End, press),
            _ => return KeyOutcome::Ignored,
        }

        KeyOutcome::Handled
    }

    /// The first click of a series places the caret, the second takes a word and the third a
    /// paragraph.
    pub fn click(&mut self, pos: Pos, clicks: u8, extends: bool) {
        let Some(place) = self.place_at(pos) else {
            return;
        };

        let range = match clicks {
            0 | 1 => return self.move_to(place, extends),
            2 => self.buffer.word_at(place.offset),
            _ => self.buffer.paragraph_at(place.offset),
        };
        self.move_to(Place::at(range.start), false);
        self.move_to(Place::at(range.end), true);
    }

    pub fn drag_to(&mut self, pos: Pos) {
        if let Some(place) = self.place_at(pos) {
            self.move_to(place, true);
        }
    }

    pub fn scroll_to_start(&mut self) {
        if let Some(view) = &mut self.view {
            view.origin = view.origin.moved(self.scroll.x, self.scroll.y);
        }
        self.scroll = Pos::new(0.0, 0.0);
    }

    /// Returns false if the field is of one line.
    pub fn scroll_by(&mut self, pixels: f32) -> bool {
        if self.is_multiline {
            self.scroll.y += pixels.round();
            self.reveals_caret = false;
        }
        self.is_multiline
    }

    fn is_composing(&self) -> bool {
        !self.preedit.text.is_empty()
    }

    fn caret(&self) -> Place {
        Place {
            offset: self.buffer.caret(),
            is_at_line_end: self.is_at_line_end,
        }
    }

    fn place_at(&self, pos: Pos) -> Option<Place> {
        if self.is_composing() {
            return None;
        }

        let view = self.view()?;
        Some(
            view.layout
                .place_at(pos.moved(-view.origin.x, -view.origin.y)),
        )
    }

    fn run_command(&mut self, letter: char, shift: bool) -> KeyOutcome {
        let selection = self.buffer.selection();

        match letter {
            'a' => self.buffer.select(0, self.text().len()),
            'c' | 'x' if selection.is_empty() => {}
            'c' | 'x' => {
                let copied = self.text()[selection.clone()].to_owned();
                if letter == 'x' {
                    self.replace(selection, "", EditKind::Other);
                }
                return KeyOutcome::Copy(copied);
            }
            'v' => return KeyOutcome::Paste,
            'z' if !shift => self.buffer.undo(),
            'z' | 'y' => self.buffer.redo(),
            _ => return KeyOutcome::Ignored,
        }

        self.note_caret_moved(false);
        KeyOutcome::Handled
    }

    /// Deletes the selection, or else the text between the caret and this offset.
    fn delete_to(&mut self, offset: usize) {
        let caret = self.buffer.caret();
        let mut range = self.buffer.selection();
        if range.is_empty() {
            range = caret.min(offset)..caret.max(offset);
        }

        self.replace(range, "", EditKind::Deleting);
    }

    fn replace(&mut self, range: Range<usize>, text: &str, kind: EditKind) {
        self.buffer.replace(range, text, kind);
        self.note_caret_moved(false);
    }

    fn move_sideways(&mut self, is_forward: bool, press: KeyPress) {
        let selection = self.buffer.selection();
        let leaves_selection = !selection.is_empty() && !press.shift;

        let offset = match (is_forward, leaves_selection) {
            (true, true) => selection.end,
            (false, true) => selection.start,
            (true, false) => self.buffer.place_after(press.command),
            (false, false) => self.buffer.place_before(press.command),
        };
        self.move_to(Place::at(offset), press.shift);
    }

    fn move_by_line(&mut self, is_up: bool, extends: bool) {
        let Some(FieldView { layout, .. }) = self.view() else {
            return;
        };

        let from = layout.pos_of(self.caret());
        let x = self.goal_x.unwrap_or(from.x);
        let lines_to_middle = if is_up { -0.5 } else { 1.5 };
        let y = from.y + lines_to_middle * layout.line_height;

        let place = if y < 0.0 {
            Place::at(0)
        } else if y > layout.height() {
            Place::at(self.text().len())
        } else {
            layout.place_at(Pos::new(x, y))
        };
        self.move_to(place, extends);
        self.goal_x = Some(x);
    }

    /// Goes to an end of the line, or with the command key to an end of the text.
    fn move_to_edge(&mut self, is_end: bool, press: KeyPress) {
        let Some(FieldView { layout, .. }) = self.view() else {
            return;
        };

        let place = match (is_end, press.command) {
            (false, false) => layout.line_start(self.caret()),
            (true, false) => layout.line_end(self.caret()),
            (false, true) => Place::at(0),
            (true, true) => Place::at(self.text().len()),
        };
        self.move_to(place, press.shift);
    }

    fn move_to(&mut self, place: Place, extends: bool) {
        let anchor = if extends {
            self.buffer.anchor()
        } else {
            place.offset
        };

        self.buffer.select(anchor, place.offset);
        self.note_caret_moved(place.is_at_line_end);
    }

    fn note_caret_moved(&mut self, is_at_line_end: bool) {
        self.is_at_line_end = is_at_line_end;
        self.goal_x = None;
        self.reveals_caret = true;
    }

    fn update_scroll(&mut self, caret: Pos, layout: &FieldLayout, area: Rect) {
        let scroll = &mut self.scroll;
        if self.reveals_caret {
            scroll.x = scroll.x.max(caret.x - area.width).min(caret.x);
            scroll.y = scroll
                .y
                .max(caret.y + layout.line_height - area.height)
                .min(caret.y);
        }

        let (width_range, height_range) = if self.is_multiline {
            (0.0, layout.height() - area.height)
        } else {
            (layout.width() - area.width, 0.0)
        };
        scroll.x = scroll.x.min(width_range).max(0.0).round();
        scroll.y = scroll.y.min(height_range).max(0.0).round();
    }
}

/// Where the top left of a text lies until it is scrolled. A single line is centred.
pub(super) fn text_origin(area: Rect, layout: &FieldLayout, is_multiline: bool) -> Pos {
    if is_multiline {
        return Pos::new(area.x, area.y);
    }

    Pos::new(area.x, (area.centre().y - layout.line_height / 2.0).round())
}
