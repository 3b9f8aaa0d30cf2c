//! Nothing on any screen is clipped or overlaps.

use strum::IntoEnumIterator;

use super::SMALL_WINDOW;
use crate::app::{AppAction, Dialog, PlayAction, Tab};
use crate::game::Point;
use crate::model::Language;
use crate::scene::{FontFace, PlacedText, Rect, Scene, Text};
use crate::testing::{Session, every_screen};
use crate::text::TextSystem;
use crate::toolkit::label::BODY;
use crate::toolkit::layout::Layouter;
use crate::toolkit::node::NodeKind;
use crate::toolkit::widgets::label;
use crate::ui::board::geometry::BoardGeometry;
use crate::ui::node::Node;
use crate::ui::screens::Screen;
use crate::ui::{Id, Viewport};

/// Sizes in logical pixels, each with a scale. Among them are those at which the layout changes.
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

/// A smaller control is too hard to hit. The size is in design units.
const MIN_CONTROL_SIDE: f32 = 24.0;

fn physical_size(logical_size: [u32; 2], scale: f32) -> [u32; 2] {
    logical_size.map(|side| (side as f32 * scale) as u32)
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.union(inner) == outer
}

/// Describes each text that is cut off, and each node that leaves its parent or overlaps the next.
fn misfits(root: &Node, text: &mut TextSystem, scale: f32) -> Vec<String> {
    let mut found = Vec::new();

    for node in root.walk() {
        found.extend(cut_off_text(node, text, scale));
        found.extend(misplaced_children(node));
    }

    found
}

fn cut_off_text(node: &Node, text: &mut TextSystem, scale: f32) -> Option<String> {
    let NodeKind::Label(label) = &node.kind else {
        return None;
    };

    let rect = node.placed.rect;
    let [width, height] = text.measure(&label.text(scale, rect.width));
    if text.has_lone_character(&label.text(scale, rect.width)) {
        return Some(format!("{:?} has a lone character", label.content));
    }
    let is_cut_off = width > rect.width || height > rect.height;

    is_cut_off.then(|| format!("{:?} needs {width}x{height}, in {rect:?}", label.content))
}

fn misplaced_children(parent: &Node) -> Vec<String> {
    let placed = parent.placed;
    let mut room = placed.rect.moved(0.0, -placed.scroll_offset);
    room.height += placed.scroll_range;

    let mut found = Vec::new();
    let mut previous: Option<Rect> = None;
    for child in &parent.children {
        let rect = child.placed.rect;

        // A toast is meant to lie over its siblings.
        if child.is_toast() {
            if !holds(placed.rect, rect) {
                found.push("a toast leaves the window".to_owned());
            }
            continue;
        }
        if rect.is_empty() {
            continue;
        }

        if !holds(room, rect) {
            found.push(format!("{rect:?} leaves {room:?}"));
        }
        if previous.is_some_and(|previous| previous.overlaps(rect)) {
            found.push(format!("{rect:?} overlaps {previous:?}"));
        }
        previous = Some(rect);
    }

    found
}

fn misfits_on_screen(name: &str, session: &mut Session) -> Vec<String> {
    let screen = &session.ui.state.screen;
    let misfits = misfits(screen.top(), &mut session.ui.text, screen.scale);

    assert!(holds(screen.bounds, screen.top().placed.rect), "{name}");
    misfits
        .iter()
        .map(|misfit| format!("{name}: {misfit}"))
        .collect()
}

fn check_control_sizes(name: &str, screen: &Screen) {
    for (node, control) in screen.top().semantic_nodes() {
        if control.role.is_control() {
            let side = node.placed.rect.width.min(node.placed.rect.height);
            let id = control.id;
            assert!(
                side >= MIN_CONTROL_SIDE * screen.scale,
                "{name}: {id:?} is too small"
            );
        }
    }
}

/// Checks the caption, the coordinates, the move numbers and the letters of offers.
fn check_board_texts(name: &str, session: &Session, scene: &Scene) {
    let screen = session.ui.screen();
    let board = &screen.board;

    let labels = &screen.board_texts.labels;
    let texts = scene.layers[0].texts.iter();
    let texts = texts.filter(|placed| labels.iter().all(|label| label.text != placed.text.content));
    let (captions, others): (Vec<&PlacedText>, Vec<&PlacedText>) = texts
        .filter(|placed| placed.rect.overlaps(board.slab))
        .partition(|placed| Some(&placed.text.content) == screen.board_texts.caption.as_ref());

    assert_eq!(
        captions.len(),
        usize::from(screen.board_texts.caption.is_some()),
        "{name}"
    );
    for caption in captions {
        assert!(holds(board.top_margin(), caption.rect), "{name}");
    }

    let coordinates = 2 * usize::from(board.size.lines());
    let moves = session.app.play().live().game().moves().len();
    let numbers = if screen.diagram.is_paused { 0 } else { moves };
    let signs = screen.diagram.overlay.pointers().count();
    let expected = coordinates + numbers + signs + screen.diagram.offers.len();
    assert_eq!(others.len(), expected, "{name}");

    let stone_width = 2.0 * board.stone_radius();
    for (index, placed) in others.iter().enumerate() {
        let overlaps_another = others[..index]
            .iter()
            .any(|other| other.rect.overlaps(placed.rect));

        assert!(holds(board.face, placed.rect), "{name}: {placed:?}");
        assert!(placed.rect.width <= stone_width, "{name}: {placed:?}");
        assert!(!overlaps_another, "{name}: {placed:?}");
    }
}

/// The game's main buttons are on the screen, or in the menu while a choice takes their place.
fn check_game_buttons(name: &str, session: &mut Session) {
    let has_buttons = |root: &Node| {
        ["undo", "hint", "new-game", "mode"]
            .iter()
            .all(|key| root.has(Id(key, 0)))
    };

    let main = &session.ui.screen().main;
    if has_buttons(main) {
        return;
    }

    assert!(
        [Id("take", 0), Id("count", 1), Id("confirm-offers", 0)]
            .into_iter()
            .any(|id| main.has(id)),
        "{name}"
    );
    assert!(main.has(Id("menu", 0)), "{name}");

    session.act(AppAction::Open(Dialog::Menu));
    assert!(has_buttons(session.ui.screen().top()), "{name}");
}

/// A question about the position hides none of it.
fn check_board_is_in_view(name: &str, session: &Session) {
    let is_about_position = matches!(
        session.app.dialog(),
        Some(Dialog::Resign | Dialog::Draw | Dialog::PlayOn(_) | Dialog::Coach)
    );

    if is_about_position {
        let screen = session.ui.screen();
        let slab = screen.board.slab;
        let shorter_side = screen.bounds.width.min(screen.bounds.height);

        assert!(slab.width >= 0.4 * shorter_side, "{name}");
        assert!(!slab.overlaps(screen.top().placed.rect), "{name}");
        assert!(!slab.overlaps(screen.replaced_area.unwrap()), "{name}");
    }
}

/// Returns all the misfits, so that a translator sees in one run what has to be shortened.
fn check_every_screen(language: Language, logical_size: [u32; 2], scale: f32) -> Vec<String> {
    let mut misfits = Vec::new();

    for (name, mut session) in every_screen(language, physical_size(logical_size, scale), scale) {
        let scene = session.view();
        misfits.extend(misfits_on_screen(&name, &mut session));

        let screen = session.ui.screen();
        check_control_sizes(&name, screen);

        let can_leave_tab = screen.main.has(Id("tabs", 0)) || screen.main.has(Id("menu", 0));
        let is_busy = screen.dialog.is_some() || name.starts_with("setting up");
        assert!(can_leave_tab || is_busy, "{name}");

        check_board_is_in_view(&name, &session);

        let shows_live_game = session.app.tab() == Tab::Play && screen.dialog.is_none();
        if shows_live_game && screen.diagram.overlay.badge.is_none() {
            check_board_texts(&name, &session, &scene);
            check_game_buttons(&name, &mut session);
        }
    }

    misfits
}

fn check_board_geometry(name: &str, board: &BoardGeometry, [width, height]: [u32; 2]) {
    assert!(board.slab.width >= 0.7 * width.min(height) as f32, "{name}");

    let half_line = board.line_width / 2.0;
    let line_edge = board.centre(Point::new(3, 3)).moved(half_line, half_line);
    for pixels in [board.pitch, board.line_width, line_edge.x, line_edge.y] {
        assert_eq!(pixels.fract(), 0.0, "{name}");
    }
}

#[test]
fn every_screen_fits_the_smallest_window() {
    let misfits = check_every_screen(Language::English, SMALL_WINDOW, 1.0);
    assert!(misfits.is_empty(), "{}", misfits.join("\n"));
}

#[test]
#[ignore = "slow"]
fn every_screen_fits_at_every_size_in_every_language() {
    let mut misfits = Vec::new();
    for language in Language::iter() {
        for (size, scale) in WINDOWS {
            misfits.extend(check_every_screen(language, size, scale));
        }
    }

    assert!(misfits.is_empty(), "{}", misfits.join("\n"));
}

#[test]
fn a_lone_chinese_character_is_joined_by_the_one_before() {
    let text = &mut TextSystem::new();
    let mut wrapped = |content: &str| {
        let paragraph = Text {
            wrap_width: Some(60),
            ..Text::line(content, FontFace::Regular, 10)
        };
        (
            text.measure(&paragraph),
            text.has_lone_character(&paragraph),
        )
    };

    // Six characters fill a line.
    assert_eq!(wrapped("五子连珠五子连"), ([50.0, 30.0], false));
    assert_eq!(wrapped("五子连珠五子连。"), ([50.0, 30.0], false));
    assert_eq!(wrapped("五子连珠五子连珠"), ([60.0, 30.0], false));
}

#[test]
fn the_check_notices_text_that_is_cut_off_and_nodes_that_spill() {
    let text = &mut TextSystem::new();
    let rect = Rect::new(0.0, 0.0, 50.0, 80.0);
    let long_text = label("Too long for this", BODY);
    let wide_child = Node::row(0.0, [Node::empty().square(60.0)]);

    for mut node in [long_text, wide_child] {
        let mut layouter = Layouter {
            text,
            scale: 1.0,
            scroll: None,
        };
        layouter.place(&mut node, rect, rect);

        assert_eq!(misfits(&node, text, 1.0).len(), 1);
    }
}

#[test]
#[ignore = "slow"]
fn the_board_is_large_its_lines_lie_on_whole_pixels_and_a_result_does_not_move_it() {
    let mut session = Session::hot_seat("h8");
    let mut scales = [1.0, 1.25, 1.5, 2.0, 3.0].into_iter().cycle();

    for width in (360..1500).step_by(53) {
        for height in (480..1300).step_by(41) {
            let scale = scales.next().unwrap();
            let size = physical_size([width, height], scale);
            let name = format!("{size:?} x{scale}");

            session.ui.resize(Viewport { size, scale });
            session.view();
            let board = session.ui.screen().board;
            assert_eq!(misfits_on_screen(&name, &mut session), [""; 0]);
            check_board_geometry(&name, &board, size);

            session.act(PlayAction::Resign);
            assert_eq!(misfits_on_screen(&name, &mut session), [""; 0]);
            assert_eq!(session.ui.screen().board.slab, board.slab, "{name}");

            session.act(PlayAction::Undo);
        }
    }
}

#[test]
#[ignore = "slow"]
fn absurd_windows_give_finite_scenes() {
    for size in [[1, 1], [1, 4000], [4000, 1], [17, 23], [16384, 40]] {
        for (name, mut session) in every_screen(Language::Chinese, size, 1.0) {
            let scene = session.view();
            let board = session.ui.screen().board.slab;
            assert!(holds(scene.bounds(), board) || board.is_empty(), "{name}");

            for shape in scene.layers.iter().flat_map(|layer| &layer.shapes) {
                assert!(shape.rect.right().is_finite(), "{name}");
                assert!(shape.rect.bottom().is_finite(), "{name}");
            }
        }
    }
}
