//! Nothing on any screen is clipped or overlaps.

use strum::IntoEnumIterator;

use crate::app::{Action, AppAction, Dialog, PlayAction, Tab};
use crate::game::Point;
use crate::model::Language;
use crate::scene::Rect;
use crate::testing::{Session, every_screen};
use crate::text::TextSystem;
use crate::ui::layout::Layouter;
use crate::ui::widgets::{BODY, label};
use crate::ui::{Id, Node, NodeKind, Viewport};

/// In logical pixels, with the scale. Among them are the sizes at which the layout changes.
const WINDOWS: [([u32; 2], f32); 14] = [
    ([360, 480], 1.0),
    ([360, 480], 1.25),
    ([360, 480], 3.0),
    ([360, 760], 1.5),
    ([480, 480], 1.0),
    ([560, 820], 1.5),
    ([640, 480], 1.25),
    ([640, 360], 2.0),
    ([800, 600], 1.0),
    ([820, 700], 1.25),
    ([1160, 820], 1.0),
    ([1080, 1920], 1.0),
    ([1920, 1080], 2.0),
    ([3840, 2160], 1.0),
];

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.union(inner) == outer
}

fn misfits(root: &Node, text: &mut TextSystem, scale: f32) -> Vec<String> {
    let mut found = Vec::new();
    for node in root.walk() {
        let rect = node.placed.rect;
        if let NodeKind::Label(label) = &node.kind {
            let [width, height] = text.measure(&label.text(scale, rect.width));
            if width > rect.width || height > rect.height {
                found.push(format!(
                    "{:?} needs {width}x{height}, in {rect:?}",
                    label.content
                ));
            }
        }
        // A message lies over its siblings.
        let children = node.children.iter().filter(|child| !child.is_toast());
        found.extend(
            node.children
                .iter()
                .filter(|it| it.is_toast() && !holds(rect, it.placed.rect))
                .map(|_| "a message leaves the window".to_owned()),
        );
        let room = Rect {
            height: rect.height + node.placed.scroll_range,
            ..rect
        }
        .moved(0.0, -node.placed.scrolled);
        let rects: Vec<Rect> = children
            .map(|child| child.placed.rect)
            .filter(|it| !it.is_empty())
            .collect();
        found.extend(
            rects
                .iter()
                .filter(|&&child| !holds(room, child))
                .map(|child| format!("{child:?} leaves {room:?}")),
        );
        found.extend(
            rects
                .windows(2)
                .filter(|pair| pair[0].overlaps(pair[1]))
                .map(|pair| format!("{pair:?} overlap")),
        );
    }
    found
}

#[test]
fn every_screen_fits_at_every_size_in_both_languages() {
    for (language, (window, scale)) in
        Language::iter().flat_map(|language| WINDOWS.map(|window| (language, window)))
    {
        for (name, mut session) in every_screen(
            language,
            window.map(|side| (side as f32 * scale) as u32),
            scale,
        ) {
            let scene = session.view();
            let (screen, text) = (&session.ui.screen, &mut session.ui.text);
            assert_eq!(misfits(screen.top(), text, screen.scale), [""; 0], "{name}");
            assert!(holds(screen.bounds, screen.top().placed.rect), "{name}");
            for (node, meaning) in screen
                .top()
                .semantic_nodes()
                .filter(|(_, meaning)| meaning.role.is_control())
            {
                let least_side = node.placed.rect.width.min(node.placed.rect.height);
                assert!(
                    least_side >= 24.0 * screen.scale,
                    "{name}: {:?} is too small to hit",
                    meaning.id
                );
            }
            assert!(
                screen
                    .main
                    .find(Id("tabs", 0))
                    .or(screen.main.find(Id("menu", 0)))
                    .is_some()
                    || name.starts_with("setting up"),
                "{name}"
            );
            if screen.dialog.is_none()
                && session.app.tab() == Tab::Play
                && screen.diagram.overlay.badge.is_none()
            {
                let has_tools = |node: &Node| {
                    ["undo", "new-game", "mode"]
                        .iter()
                        .all(|key| node.find(Id(key, 0)).is_some())
                };
                let is_choosing = screen
                    .main
                    .find(Id("take", 0))
                    .or(screen.main.find(Id("count", 1)))
                    .is_some();
                let needs_menu = !has_tools(&screen.main);
                assert!(
                    !needs_menu || is_choosing && screen.main.find(Id("menu", 0)).is_some(),
                    "{name}"
                );
                let board = &screen.board;
                let on_board = scene.layers[0]
                    .texts
                    .iter()
                    .filter(|it| it.rect.overlaps(board.slab));
                let (caption, lettering): (Vec<_>, Vec<_>) =
                    on_board.partition(|it| Some(&it.text.content) == screen.caption.as_ref());
                let above_lines = Rect {
                    height: board.between_points(0.0, board.last_line()).y - board.face.y,
                    ..board.face
                };
                assert!(
                    caption.iter().all(|it| holds(above_lines, it.rect))
                        && caption.len() == screen.caption.iter().len(),
                    "{name}"
                );
                let numbered = if screen.diagram.is_paused {
                    0
                } else {
                    session.app.play().live().game().moves().len()
                };
                let stones = numbered + screen.diagram.offers.len();
                assert_eq!(
                    lettering.len(),
                    2 * usize::from(board.size.lines()) + stones,
                    "{name}"
                );
                let stone = Rect::around(board.centre(Point::new(0, 0)), board.stone_radius());
                for (index, placed) in lettering.iter().enumerate() {
                    assert!(
                        holds(board.face, placed.rect) && placed.rect.width <= stone.width,
                        "{name}: {placed:?}"
                    );
                    assert!(
                        !lettering[..index]
                            .iter()
                            .any(|other| other.rect.overlaps(placed.rect)),
                        "{name}: {placed:?}"
                    );
                }
                if needs_menu {
                    session.act(Action::App(AppAction::Open(Dialog::Menu)));
                    assert!(has_tools(session.ui.screen.top()), "{name}");
                }
            }
        }
    }
}

#[test]
fn the_check_notices_text_that_is_cut_off_and_nodes_that_spill() {
    let text = &mut TextSystem::new();
    for mut node in [
        label("Too long for this", BODY),
        Node::row(0.0, [Node::default().square(60.0)]),
    ] {
        let rect = Rect::new(0.0, 0.0, 50.0, 80.0);
        Layouter {
            text,
            scale: 1.0,
            scroll: None,
        }
        .place(&mut node, rect, rect);
        assert_eq!(misfits(&node, text, 1.0).len(), 1);
    }
}

#[test]
fn the_board_is_large_its_lines_lie_on_whole_pixels_and_a_result_does_not_move_it() {
    let mut session = Session::hot_seat("h8");
    let sizes = (360..1500)
        .step_by(53)
        .flat_map(|width| (480..1300).step_by(41).map(move |height| [width, height]));
    for (logical, scale) in sizes.zip([1.0, 1.25, 1.5, 2.0, 3.0].into_iter().cycle()) {
        let size = logical.map(|side| (side as f32 * scale) as u32);
        session.ui.resize(Viewport { size, scale });
        let [playing, over] = [
            Action::Play(PlayAction::Resign),
            Action::Play(PlayAction::Undo),
        ]
        .map(|then| {
            session.view();
            let (screen, text) = (&session.ui.screen, &mut session.ui.text);
            assert_eq!(
                misfits(&screen.main, text, screen.scale),
                [""; 0],
                "{size:?} x{scale}"
            );
            let board = screen.board;
            session.act(then);
            board
        });
        assert_eq!(playing.slab, over.slab, "{size:?} x{scale}");
        assert!(
            playing.slab.width >= 0.7 * size[0].min(size[1]) as f32,
            "{size:?} x{scale}"
        );
        let line_edge = playing
            .centre(Point::new(3, 3))
            .moved(playing.line_width / 2.0, playing.line_width / 2.0);
        assert_eq!(
            [playing.pitch, playing.line_width, line_edge.x, line_edge.y].map(f32::fract),
            [0.0; 4]
        );
    }
}

#[test]
fn absurd_windows_give_finite_scenes() {
    for size in [[1, 1], [1, 4000], [4000, 1], [17, 23], [16384, 40]] {
        for (name, mut session) in every_screen(Language::Chinese, size, 1.0) {
            let scene = session.view();
            assert!(
                holds(scene.bounds(), scene.linear.area) || scene.linear.area.is_empty(),
                "{name}"
            );
            let mut shapes = scene
                .linear
                .shapes
                .iter()
                .chain(scene.layers.iter().flat_map(|layer| &layer.shapes));
            assert!(
                shapes.all(|shape| (shape.rect.right() + shape.rect.bottom()).is_finite()),
                "{name}"
            );
        }
    }
}
