//! The toolkit on its own, with toy actions and no custom drawings.

use std::time::{Duration, Instant};

use super::animation::{Animations, NextFrame};
use super::focus::{self, Direction};
use super::layout::Layouter;
use super::node::{NodeKind, Rows, ScrollStart};
use super::pointer::{Pointer, PointerPress, control_at};
use super::scroll::ScrollDrag;
use super::semantics::{Id, Role};
use super::widgets::{Choice, ChoiceOption, button};
use crate::scene::{Pos, Rect};
use crate::text::TextSystem;

/// It is not `Copy`, since the toolkit must not need that.
#[derive(Clone, Debug, PartialEq)]
struct Say(String);

type Node = super::node::Node<Say, ()>;

const WINDOW: Rect = Rect::new(0.0, 0.0, 100.0, 100.0);

fn say(word: &str) -> Say {
    Say(word.to_owned())
}

fn toy_button(name: &'static str) -> Node {
    button(Id(name, 0), name.into()).with_action(say(name))
}

fn laid_out(mut root: Node, scroll: Option<f32>) -> Node {
    let mut layouter = Layouter {
        text: &mut TextSystem::new(),
        scale: 1.0,
        scroll,
    };

    layouter.place(&mut root, WINDOW, WINDOW);
    layouter.fill_rows(&mut root, |_, _| Node::empty());
    root
}

#[test]
fn shares_are_whole_pixels_that_fill_what_fixed_children_leave() {
    let children = [
        Node::empty().width(20.0),
        Node::space(),
        Node::space(),
        Node::space(),
    ];
    let row = laid_out(Node::row(0.0, children), None);

    let widths: Vec<f32> = row
        .children
        .iter()
        .map(|child| child.placed.rect.width)
        .collect();
    assert_eq!(widths, [20.0, 27.0, 26.0, 27.0]);
}

#[test]
fn a_long_list_makes_only_the_rows_in_view() {
    let rows = Rows {
        count: 10_000,
        height: 30.0,
        current: 0,
    };
    let list = laid_out(Node::new(NodeKind::Rows(rows)), Some(615.0));

    let tops: Vec<f32> = list.children.iter().map(|row| row.placed.rect.y).collect();
    assert_eq!(tops, [-15.0, 15.0, 45.0, 75.0]);
}

#[test]
fn tab_skips_disabled_controls_and_unchosen_options_and_wraps_around() {
    let choice = Choice {
        group: "size",
        name: "Size".into(),
        options: vec![
            ChoiceOption::new("Small", false, say("small")),
            ChoiceOption::new("Large", true, say("large")),
        ],
    };
    let root = Node::column(
        0.0,
        [
            toy_button("yes"),
            toy_button("no").enabled(false),
            choice.bare(),
        ],
    );
    let first = Id("yes", 0);
    let last = Id("size", 2);

    assert_eq!(focus::initial(&root), Some(first));
    assert_eq!(
        focus::next_tab_stop(&root, first, Direction::Forward),
        Some(last)
    );
    assert_eq!(
        focus::next_tab_stop(&root, last, Direction::Forward),
        Some(first)
    );
    assert_eq!(
        focus::next_tab_stop(&root, first, Direction::Backward),
        Some(last)
    );
}

#[test]
fn the_pointer_finds_the_innermost_control() {
    let row = Node::row(0.0, [Node::space(), toy_button("delete").square(40.0)])
        .with_semantics(Id("row", 0), Role::ListItem, "Row".into())
        .with_action(say("open"));
    let row = laid_out(row, None);

    assert_eq!(
        control_at(&row, Pos::new(80.0, 50.0)),
        Some(Id("delete", 0))
    );
    assert_eq!(control_at(&row, Pos::new(20.0, 50.0)), Some(Id("row", 0)));
    assert_eq!(control_at(&row, Pos::new(120.0, 50.0)), None);
}

#[test]
fn a_finger_scrolls_only_once_it_has_moved_far_enough() {
    let area = Node::column(0.0, [Node::empty().height(300.0)]).scrolling(ScrollStart::Top);
    let area = laid_out(area, None);
    let start = WINDOW.centre();
    let drag = ScrollDrag::begin(&area, start, true, 1.0);
    let mut pointer = Pointer {
        press: Some(PointerPress {
            is_touch: true,
            start,
            drag,
        }),
        ..Pointer::default()
    };

    assert_eq!(pointer.move_to(start.moved(0.0, -5.0), 1.0), None);
    assert_eq!(pointer.move_to(start.moved(0.0, -30.0), 1.0), Some(30.0));
}

#[test]
fn an_animation_asks_for_frames_until_it_ends() {
    let start = Instant::now();
    let mut animations = Animations::new();

    animations.begin_frame(Some(start));
    assert!(animations.progress("fade", 1.0) < 1.0);
    assert_eq!(animations.next_frame(), NextFrame::Soon);

    animations.begin_frame(Some(start + Duration::from_secs(1)));
    assert_eq!(animations.progress("fade", 1.0), 1.0);
    assert_eq!(animations.next_frame(), NextFrame::Never);
}
