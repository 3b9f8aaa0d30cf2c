//! A field edits as other programs' fields do.

use rand::prelude::*;

use super::*;
use crate::scene::Pos;
use crate::text::TextSystem;
use crate::toolkit::key::{Key, KeyPress};

const RECT: Rect = Rect::new(0.0, 0.0, 120.0, 60.0);
const LEFT: Key = Key::Arrow(-1, 0);
const RIGHT: Key = Key::Arrow(1, 0);
const UP: Key = Key::Arrow(0, 1);
const DOWN: Key = Key::Arrow(0, -1);

/// An editor whose program takes every edit.
struct Typist {
    editor: Editor,
    is_multiline: bool,
    text: TextSystem,
}

impl Typist {
    fn new(field: Field) -> Typist {
        let mut typist = Typist {
            editor: Editor::new(Id("field", 0), &field),
            is_multiline: field.is_multiline,
            text: TextSystem::new(),
        };
        typist.accept();
        typist
    }

    fn accept(&mut self) {
        let text = self.editor.text().to_owned();
        self.show(&text);
    }

    fn show(&mut self, text: &str) {
        let mut field = Field::new(text, self.is_multiline);
        self.editor.update(&mut field, RECT, 1.0, &mut self.text);
    }

    fn press(&mut self, key: Key, command: bool, shift: bool) -> KeyOutcome {
        let outcome = self.editor.press_key(KeyPress {
            key,
            command,
            shift,
            repeat: false,
        });
        self.accept();
        outcome
    }

    fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.press(key, false, false);
        }
    }

    fn command(&mut self, letter: char) -> KeyOutcome {
        self.press(Key::Letter(letter), true, false)
    }

    fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            self.editor.insert(&character.to_string());
            self.accept();
        }
    }

    fn view(&self) -> &FieldView {
        self.editor.view().unwrap()
    }

    /// The text, with a bar for the caret or brackets around the selection.
    fn marked(&self) -> String {
        let view = self.view();
        let start = view.anchor_offset.min(view.caret_offset);
        let end = view.anchor_offset.max(view.caret_offset);
        let text = self.editor.text();

        if start == end {
            format!("{}|{}", &text[..start], &text[start..])
        } else {
            format!("{}[{}]{}", &text[..start], &text[start..end], &text[end..])
        }
    }
}

#[test]
fn the_caret_moves_and_deletes_by_whole_characters_and_by_words() {
    let mut typist = Typist::new(Field::single_line("one two e\u{301}五"));

    typist.keys(&[LEFT, Key::Backspace]);
    assert_eq!(typist.marked(), "one two |五");

    typist.press(LEFT, true, true);
    assert_eq!(typist.marked(), "one [two ]五");

    typist.keys(&[LEFT]);
    typist.press(Key::Delete, true, false);
    assert_eq!(typist.marked(), "one | 五");
}

#[test]
fn undo_takes_back_a_word_at_a_time_and_redo_brings_it_again() {
    let mut typist = Typist::new(Field::single_line(""));
    typist.type_text("one two");

    for (letter, expected) in [
        ('z', "one|"),
        ('z', "|"),
        ('z', "|"),
        ('y', "one|"),
        ('y', "one two|"),
    ] {
        typist.command(letter);
        assert_eq!(typist.marked(), expected);
    }
}

#[test]
fn cutting_hands_over_the_selection_and_pasted_line_ends_suit_the_field() {
    let mut typist = Typist::new(Field::single_line("old"));
    assert_eq!(typist.command('c'), KeyOutcome::Handled);

    typist.command('a');
    assert_eq!(typist.command('x'), KeyOutcome::Copy("old".to_owned()));
    assert_eq!(typist.command('v'), KeyOutcome::Paste);

    typist.editor.insert("a\r\nb\0");
    assert_eq!(typist.editor.text(), "a b ");

    let mut typist = Typist::new(Field::multiline(""));
    typist.editor.insert("a\r\nb");
    assert_eq!(typist.editor.text(), "a\nb");
}

#[test]
fn unfinished_text_is_shown_underlined_and_is_no_part_of_the_text() {
    let mut typist = Typist::new(Field::single_line("ab"));
    typist.keys(&[LEFT]);
    let caret_before = typist.view().caret;

    typist.editor.set_preedit("hei", None);
    typist.keys(&[Key::Backspace]);
    assert_eq!(typist.marked(), "a|b");
    assert_eq!(typist.view().preedit.len(), 1);
    assert!(typist.view().caret.x > caret_before.x);

    typist.editor.insert("黑棋");
    typist.accept();
    assert_eq!(typist.marked(), "a黑棋|b");
    assert!(typist.view().preedit.is_empty());
}

#[test]
fn going_up_and_down_keeps_the_column_across_a_short_line() {
    let mut typist = Typist::new(Field::multiline("一五一五\n一\n五一五一"));

    typist.keys(&[LEFT, UP]);
    assert_eq!(typist.marked(), "一五一五\n一|\n五一五一");
    typist.keys(&[UP]);
    assert_eq!(typist.marked(), "一五一|五\n一\n五一五一");
}

#[test]
fn the_end_of_a_wrapped_line_is_on_that_line() {
    let mut typist = Typist::new(Field::multiline(&"五".repeat(10)));
    typist.press(Key::Home, true, false);
    let top = typist.view().caret.y;

    typist.keys(&[Key::End]);
    assert_eq!(typist.marked(), "五五五五五五五|五五五");
    assert_eq!(typist.view().caret.y, top);
}

#[test]
fn clicks_place_the_caret_and_take_a_word_or_a_paragraph() {
    let mut typist = Typist::new(Field::multiline("one two\nsix"));
    let in_second_word = Pos::new(52.0, 15.0);

    for (clicks, expected) in [(2, "one [two]\nsix"), (3, "[one two]\nsix")] {
        typist.editor.click(in_second_word, clicks, false);
        typist.accept();
        assert_eq!(typist.marked(), expected);
    }

    typist.editor.click(Pos::new(0.0, 0.0), 1, false);
    typist.editor.drag_to(Pos::new(500.0, 500.0));
    typist.accept();
    assert_eq!(typist.marked(), "[one two\nsix]");
    assert_eq!(typist.view().selection.len(), 2);
}

#[test]
fn an_edit_that_the_program_refuses_leaves_the_caret_where_it_was() {
    let mut typist = Typist::new(Field::single_line("ab"));
    typist.keys(&[LEFT]);

    typist.editor.insert("too much");
    typist.show("ab");
    assert_eq!(typist.marked(), "a|b");
}

#[test]
fn the_caret_stays_in_sight_whatever_is_typed_and_pressed() {
    let pieces = [
        "a",
        " ",
        "word ",
        "五子棋",
        "\n",
        "e\u{301}",
        "👨‍👩‍👧",
        "שלום",
        "\u{85}",
        "\t",
        "12",
    ];
    let keys = [
        LEFT,
        RIGHT,
        UP,
        DOWN,
        Key::Home,
        Key::End,
        Key::Backspace,
        Key::Delete,
        Key::Letter('z'),
    ];
    let rng = &mut SmallRng::seed_from_u64(1);

    for field in [Field::single_line(""), Field::multiline("")] {
        let mut typist = Typist::new(field);

        for _ in 0..600 {
            let piece = pieces.choose(rng).unwrap();
            let pos = Pos::new(
                rng.random_range(-20.0..140.0),
                rng.random_range(-20.0..80.0),
            );
            match rng.random_range(0..8) {
                0..3 => typist.editor.insert(piece),
                3 => typist
                    .editor
                    .set_preedit(piece, Some(rng.random_range(0..9))),
                4 => typist.editor.click(pos, rng.random_range(1..3), false),
                _ => drop(typist.press(
                    *keys.choose(rng).unwrap(),
                    rng.random(),
                    rng.random_bool(0.1),
                )),
            }
            typist.accept();

            assert!(
                RECT.contains(typist.view().caret.centre()),
                "{:?}",
                typist.marked()
            );
        }
    }
}
