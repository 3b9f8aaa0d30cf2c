//! What the window shows: the main screen, and perhaps a dialog over it.

mod cards;
mod coach;
mod controls;
mod dialogs;
mod drill;
mod frame;
mod games;
mod help;
mod menus;
mod moves;
mod new_game;
mod opening;
mod play;
mod players;
mod puzzles;
mod review;
mod set_up;
mod settings;
mod speech;
mod terms;
mod toast;
mod tree;

use std::rc::Rc;

use super::board::BoardGeometry;
use super::layout::Layouter;
use super::{Id, Node, Target, Translations};
use crate::app::{App, Diagram, LiveGame, Tab};
use crate::game::Size;
use crate::model::Settings;
use crate::scene::{Pos, Rect};
use crate::text::TextSystem;

/// Between a dialog and the window's edge, in design units.
const DIALOG_MARGIN: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In physical pixels.
    pub size: [u32; 2],
    /// Physical pixels to a logical one.
    pub scale: f32,
}

/// All that a layout depends on.
#[derive(Clone, Copy, PartialEq)]
pub struct LayoutInputs {
    pub revision: u64,
    pub viewport: Viewport,
    /// Of the main screen and of the dialog.
    pub scrolls: [Option<f32>; 2],
    pub awaits_tap: bool,
    /// How often the fonts have changed.
    pub fonts: u8,
    /// On the clocks.
    pub seconds: Option<[u64; 2]>,
}

impl LayoutInputs {
    pub(super) fn new(viewport: Viewport) -> LayoutInputs {
        LayoutInputs {
            revision: 0,
            viewport,
            scrolls: [None; 2],
            awaits_tap: false,
            fonts: 0,
            seconds: None,
        }
    }
}

pub struct Screen {
    pub inputs: LayoutInputs,
    pub bounds: Rect,
    /// Pixels to a design unit.
    pub scale: f32,
    pub board: BoardGeometry,
    pub diagram: Diagram,
    /// Written on the board, above its lines.
    pub caption: Option<Rc<str>>,
    /// A message is its last child, and lies over the others.
    pub main: Node,
    pub dialog: Option<Node>,
}

/// What the nodes are made from.
struct ViewContext<'a> {
    app: &'a App,
    play: &'a LiveGame,
    settings: Settings,
    translations: &'a Translations,
    awaits_tap: bool,
    board_size: Size,
    /// The window is wide and tall.
    is_large: bool,
}

impl Viewport {
    /// The least window that the layouts fill at full size, in logical pixels.
    pub const LEAST: [f32; 2] = [360.0, 480.0];

    /// Pixels to a design unit. The panels grow with a large window, and shrink to fit one below the least size.
    fn unit(self) -> f32 {
        let [width, height] = self.size.map(|side| side as f32 / self.scale);
        let fit = |[across, down]: [f32; 2]| (width / across).min(height / down);
        // In steps, so that a drag of the window's edge does not reshape every text in every frame.
        let grown = (fit([1200.0, 860.0]).max(fit([640.0, 960.0])) * 16.0).floor() / 16.0;
        self.scale * grown.max(fit(Viewport::LEAST).clamp(0.01, 1.0))
    }
}

impl Screen {
    pub(super) fn new(
        app: &App,
        situation: LayoutInputs,
        words: &Translations,
        text: &mut TextSystem,
    ) -> Screen {
        let (play, settings, diagram) = (app.play().live(), app.settings(), app.diagram());
        let ([width, height], scale) = (
            situation.viewport.size.map(|side| side.max(1) as f32),
            situation.viewport.unit(),
        );
        let bounds = Rect::new(0.0, 0.0, width, height);
        let is_large = width.min(height) >= 760.0 * scale && width > height;
        let builder = ViewContext {
            app,
            play,
            settings,
            translations: words,
            awaits_tap: situation.awaits_tap,
            board_size: diagram.position.size,
            is_large,
        };
        let mut layouter = Layouter {
            text,
            scale,
            scroll: situation.scrolls[0],
        };
        let mut main = builder.main_screen(width / scale, height / scale);
        layouter.place(&mut main, bounds, bounds);
        layouter.fill_rows(&mut main, |row, width| builder.row(row, width));
        let toast = app
            .toast()
            .map(|message| builder.toast(message).floated(&main, &mut layouter));
        let main = main.with(toast);
        let slab = main
            .find(Id::BOARD)
            .map(|(node, _)| node.placed.rect.intersection(bounds))
            .unwrap_or_default();
        let board = BoardGeometry::new(slab, diagram.position.size, scale, settings.coordinates);

        layouter.scroll = situation.scrolls[1];
        let dialog = app.dialog().map(|dialog| {
            let (mut node, wanted_width) = builder.dialog(dialog);
            let room = bounds.grown(-(DIALOG_MARGIN * scale).round());
            let width = room.width.min((wanted_width * scale).round());
            let height = room.height.min(layouter.natural_height(&node, width));
            let Rect { x, y, .. } = Rect::centred(bounds.centre(), width, height);
            layouter.place(
                &mut node,
                Rect::new(x.floor(), y.floor(), width, height),
                bounds,
            );
            layouter.fill_rows(&mut node, |row, width| builder.row(row, width));
            node
        });
        let caption = diagram.opening_name.map(|name| words.opening_name(name));
        Screen {
            inputs: situation,
            bounds,
            scale,
            board,
            diagram,
            caption,
            main,
            dialog,
        }
    }

    /// The board alone, as large as it fits.
    pub(super) fn of_diagram(
        diagram: Diagram,
        viewport: Viewport,
        coordinates: bool,
        words: &Translations,
    ) -> Screen {
        let ([width, height], scale) = (
            viewport.size.map(|side| side.max(1) as f32),
            viewport.unit(),
        );
        let (bounds, side) = (Rect::new(0.0, 0.0, width, height), width.min(height));
        let side = (side - 2.0 * (frame::margin(side / scale) * scale).round()).max(0.0);
        let slab = Rect::new(
            ((width - side) / 2.0).floor(),
            ((height - side) / 2.0).floor(),
            side,
            side,
        );
        let board = BoardGeometry::new(slab, diagram.position.size, scale, coordinates);
        let (situation, caption) = (
            LayoutInputs::new(viewport),
            diagram.opening_name.map(|name| words.opening_name(name)),
        );
        Screen {
            inputs: situation,
            bounds,
            scale,
            board,
            diagram,
            caption,
            main: Node::default(),
            dialog: None,
        }
    }

    pub fn has_board(&self) -> bool {
        !self.board.slab.is_empty()
    }

    pub fn toast(&self) -> Option<&Node> {
        self.main.children.last().filter(|node| node.is_toast())
    }

    /// The part that takes input.
    pub fn top(&self) -> &Node {
        self.dialog.as_ref().unwrap_or(&self.main)
    }

    pub(super) fn top_index(&self) -> usize {
        usize::from(self.dialog.is_some())
    }

    pub(super) fn first_focus(&self) -> Id {
        let meanings = || self.top().semantic_nodes().map(|(_, meaning)| meaning);
        let first = meanings()
            .find(|it| it.first_focus)
            .or_else(|| meanings().find(|it| it.is_tab_stop()));
        first.map_or(Id::BOARD, |meaning| meaning.id)
    }

    pub(super) fn target_at(&self, pos: Pos) -> Option<Target> {
        let cover = self
            .dialog
            .as_ref()
            .or(self.toast().filter(|toast| toast.contains(pos)));
        let point = self
            .board
            .point_at(pos)
            .filter(|_| cover.is_none() && self.has_board());
        point.map(Target::Point).or_else(|| {
            // The last is the innermost: a button, and not the row that it lies in.
            let controls = cover
                .unwrap_or(&self.main)
                .semantic_nodes()
                .filter(|(node, it)| it.is_clickable() && node.contains(pos));
            controls
                .last()
                .map(|(_, meaning)| Target::Control(meaning.id))
        })
    }
}

impl ViewContext<'_> {
    /// One row of the tab's `Kind::Rows`.
    fn row(&self, row: usize, width: f32) -> Node {
        if self.app.tab() == Tab::Library {
            self.game_row(row, width)
        } else {
            self.tree_row(row, width)
        }
    }
}
