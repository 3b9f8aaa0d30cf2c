//! What the window shows: the main screen, and perhaps a dialog over it.

mod cards;
mod controls;
mod dialogs;
mod help;
mod moves;
mod new_game;
mod play;
mod settings;

use super::board::BoardGeometry;
use super::layout::Layouter;
use super::{Id, Node, Target, Words};
use crate::app::{App, Play, Settings};
use crate::game::Point;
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
pub struct Situation {
    pub revision: u64,
    pub viewport: Viewport,
    /// Of the main screen and of the dialog.
    pub scrolls: [Option<f32>; 2],
    pub awaits_tap: bool,
    pub board_only: bool,
}

pub struct Screen {
    pub(super) situation: Situation,
    pub bounds: Rect,
    /// Pixels to a design unit.
    pub scale: f32,
    pub board: BoardGeometry,
    /// To Black, while it is Black's turn.
    pub forbidden: Vec<Point>,
    pub main: Node,
    pub dialog: Option<Node>,
}

/// What the nodes are made from.
struct Builder<'a> {
    app: &'a App,
    play: &'a Play,
    settings: Settings,
    words: &'a Words,
    awaits_tap: bool,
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
    pub(super) fn new(app: &App, situation: Situation, words: &Words, text: &mut TextSystem) -> Screen {
        let (play, settings) = (app.play(), app.settings());
        let builder = Builder { app, play, settings, words, awaits_tap: situation.awaits_tap };
        let ([width, height], scale) =
            (situation.viewport.size.map(|side| side.max(1) as f32), situation.viewport.unit());
        let bounds = Rect::new(0.0, 0.0, width, height);
        let mut layouter = Layouter { text, scale, scroll: situation.scrolls[0] };
        let mut main = builder.main_screen(width / scale, height / scale, situation.board_only);
        layouter.place(&mut main, bounds, bounds);
        let slab = main.find(Id::BOARD).map_or(bounds, |(node, _)| node.placed.rect.intersection(bounds));
        let board = BoardGeometry::new(slab, play.game().size(), scale, settings.coordinates);

        layouter.scroll = situation.scrolls[1];
        let dialog = app.dialog().map(|dialog| {
            let (mut node, wanted_width) = builder.dialog(dialog);
            let room = bounds.grown(-(DIALOG_MARGIN * scale).round());
            let width = room.width.min((wanted_width * scale).round());
            let height = room.height.min(layouter.natural_height(&node, width));
            let Rect { x, y, .. } = Rect::centred(bounds.centre(), width, height);
            layouter.place(&mut node, Rect::new(x.floor(), y.floor(), width, height), bounds);
            node
        });
        let fouls = play.game().shows_fouls().then(|| play.game().position().forbidden_points());
        let forbidden = fouls.into_iter().flatten().map(|(point, _)| point).collect();
        Screen { situation, bounds, scale, board, forbidden, main, dialog }
    }

    /// The part that takes input.
    pub fn top(&self) -> &Node {
        self.dialog.as_ref().unwrap_or(&self.main)
    }

    pub(super) fn top_index(&self) -> usize {
        usize::from(self.dialog.is_some())
    }

    pub(super) fn first_focus(&self) -> Id {
        self.top().meanings().find(|(_, meaning)| meaning.first_focus).map_or(Id::BOARD, |(_, meaning)| meaning.id)
    }

    pub(super) fn target_at(&self, pos: Pos) -> Option<Target> {
        let point = self.board.point_at(pos).filter(|_| self.dialog.is_none());
        point.map(Target::Point).or_else(|| {
            let mut controls = self.top().meanings().filter(|(_, meaning)| meaning.action.is_some());
            controls.find(|(node, _)| node.contains(pos)).map(|(_, meaning)| Target::Control(meaning.id))
        })
    }
}
