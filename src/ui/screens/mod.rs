//! What the window shows: the main screen, and perhaps a dialog over it.
//!
//! Each tab has a folder of functions that turn the tab's state into nodes. `main_layout` arranges
//! those nodes around the board, and [`Screen`] lays them out. Lengths are in design units.

mod context;
mod dialogs;
mod library;
mod main_layout;
mod play;
mod puzzles;
mod review;
mod shared;

use super::board::geometry::BoardGeometry;
use super::board::labels::BoardTexts;
use super::ids;
use super::node::Node;
use super::viewport::Viewport;
use crate::app::{App, Diagram, Dialog, Tab};
use crate::game::Point;
use crate::i18n::Translations;
use crate::scene::{Pos, Rect};
use crate::text::TextSystem;
use crate::toolkit::layout::Layouter;
use crate::toolkit::semantics::Id;
use crate::toolkit::{focus, pointer};
use context::ViewContext;
use dialogs::placement;
use shared::toast;

/// A landscape window counts as large if it is at least this tall.
const LARGE_WINDOW_HEIGHT: f32 = 760.0;

/// All that a layout depends on.
#[derive(Clone, Copy, PartialEq)]
pub struct LayoutInputs {
    /// The revision of the app's state.
    pub revision: u64,
    pub viewport: Viewport,
    /// The scroll offset of the main screen, or `None` to leave it where it rests.
    pub main_scroll: Option<f32>,
    pub dialog_scroll: Option<f32>,
    /// Whether a point has been tapped once, and waits for a second tap.
    pub awaits_tap: bool,
    /// Counts the changes of fonts.
    pub font_revision: u8,
    /// What the two clocks show.
    pub clock_seconds: Option<[u64; 2]>,
}

/// The laid-out contents of the window.
pub struct Screen {
    pub inputs: LayoutInputs,
    pub bounds: Rect,
    /// Pixels per design unit.
    pub scale: f32,
    pub board: BoardGeometry,
    pub diagram: Diagram,
    pub board_texts: BoardTexts,
    /// If there is a toast, it is the last child, and lies over the others.
    pub main: Node,
    pub dialog: Option<Node>,
    /// What the dialog dims, if it leaves the board in view.
    pub replaced_area: Option<Rect>,
}

impl LayoutInputs {
    pub fn new(viewport: Viewport) -> LayoutInputs {
        LayoutInputs {
            revision: 0,
            viewport,
            main_scroll: None,
            dialog_scroll: None,
            awaits_tap: false,
            font_revision: 0,
            clock_seconds: None,
        }
    }
}

impl Screen {
    pub(super) fn new(
        app: &App,
        inputs: LayoutInputs,
        translations: &Translations,
        text: &mut TextSystem,
    ) -> Screen {
        let diagram = app.diagram();
        let size = diagram.position.size;
        let bounds = inputs.viewport.bounds();
        let scale = inputs.viewport.layout_scale();
        let is_large = bounds.width > bounds.height && bounds.height >= LARGE_WINDOW_HEIGHT * scale;
        let cx = ViewContext::new(app, translations, size, inputs.awaits_tap, is_large);

        let mut layouter = Layouter {
            text,
            scale,
            scroll: inputs.main_scroll,
        };
        let mut main = lay_out_main(app, bounds, &mut layouter, &cx);

        layouter.scroll = inputs.dialog_scroll;
        let mut replaced_area = None;
        let dialog = app.dialog().map(|dialog| {
            let mut node = dialogs::view(dialog, app, &cx);
            replaced_area = place_dialog(dialog, &mut node, &mut main, &mut layouter);
            layouter.fill_rows(&mut node, |index, width| match dialog {
                Dialog::Explorer => review::explorer::row(app.review(), index, &cx),
                _ => review::tree::row(app.review(), index, width, &cx),
            });
            node
        });

        let slab = match main.find(ids::BOARD) {
            Some((board, _)) => board.placed.rect.intersection(bounds),
            None => Rect::default(),
        };

        Screen {
            inputs,
            bounds,
            scale,
            board: BoardGeometry::new(slab, size, scale, app.settings().coordinates),
            board_texts: BoardTexts::new(&diagram, translations),
            diagram,
            main,
            dialog,
            replaced_area,
        }
    }

    /// A screen that has the board alone, as large as it fits.
    pub(super) fn from_diagram(
        diagram: Diagram,
        viewport: Viewport,
        has_coordinates: bool,
        translations: &Translations,
    ) -> Screen {
        let bounds = viewport.bounds();
        let scale = viewport.layout_scale();

        let shorter_side = bounds.width.min(bounds.height);
        let margin = (main_layout::margin(shorter_side / scale) * scale).round();
        let side = (shorter_side - 2.0 * margin).max(0.0);
        let slab = bounds.centre_on_pixels(side, side);

        Screen {
            inputs: LayoutInputs::new(viewport),
            bounds,
            scale,
            board: BoardGeometry::new(slab, diagram.position.size, scale, has_coordinates),
            board_texts: BoardTexts::new(&diagram, translations),
            diagram,
            main: Node::empty(),
            dialog: None,
            replaced_area: None,
        }
    }

    pub fn has_board(&self) -> bool {
        !self.board.slab.is_empty()
    }

    pub fn toast(&self) -> Option<&Node> {
        self.main.children.last().filter(|node| node.is_toast())
    }

    /// The tree that takes input: the dialog if there is one, and otherwise the main screen.
    pub fn top(&self) -> &Node {
        self.dialog.as_ref().unwrap_or(&self.main)
    }

    pub(super) fn initial_focus(&self) -> Id {
        focus::initial(self.top()).unwrap_or(ids::BOARD)
    }

    /// The point of the board at a position, unless something covers it.
    pub(super) fn point_at(&self, pos: Pos) -> Option<Point> {
        if !self.has_board() || self.cover_at(pos).is_some() {
            return None;
        }

        self.board.point_at(pos)
    }

    pub(super) fn control_at(&self, pos: Pos) -> Option<Id> {
        pointer::control_at(self.cover_at(pos).unwrap_or(&self.main), pos)
    }

    /// What keeps the pointer from the main screen. A dialog does so everywhere, and a toast only
    /// where it lies.
    fn cover_at(&self, pos: Pos) -> Option<&Node> {
        let toast = self.toast().filter(|toast| toast.contains(pos));
        self.dialog.as_ref().or(toast)
    }
}

fn lay_out_main(app: &App, bounds: Rect, layouter: &mut Layouter, cx: &ViewContext) -> Node {
    let width = bounds.width / layouter.scale;
    let height = bounds.height / layouter.scale;

    let mut main = main_layout::view(app, width, height, cx);
    layouter.place(&mut main, bounds, bounds);
    layouter.fill_rows(&mut main, |index, width| list_row(app, index, width, cx));

    if let Some(toast) = app.toast() {
        let mut card = toast::view(toast, cx);
        toast::place(&mut card, &main, layouter);
        main.children.push(card);
    }

    main
}

/// Returns what the dialog dims, if it leaves the board in view.
fn place_dialog(
    dialog: Dialog,
    node: &mut Node,
    main: &mut Node,
    layouter: &mut Layouter,
) -> Option<Rect> {
    if dialogs::needs_board(dialog) && main.has(ids::BOARD) {
        return Some(placement::beside_the_board(node, main, layouter));
    }

    let width = dialogs::preferred_width(dialog);
    placement::in_the_middle(node, width, main.placed.rect, layouter);
    None
}

/// A row of the main screen's list, if that is one which makes only its visible rows.
fn list_row(app: &App, index: usize, width: f32, cx: &ViewContext) -> Node {
    match app.tab() {
        Tab::Library => library::row::view(app.library(), index, width, cx),
        _ if app.review().is_exploring() => review::explorer::row(app.review(), index, cx),
        _ => review::tree::row(app.review(), index, width, cx),
    }
}
