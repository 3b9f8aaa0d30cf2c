//! The small Gomoku pictures that a node can show. The board itself is in `ui::board`.

pub mod badge;
pub mod graph;
pub mod results;
mod sample;
mod stones;
mod thumbnail;
pub mod tree;

use super::board::handout::Sheet;
use super::materials::BoardStyle;
use crate::coach::Grade;
use crate::game::{Color, Point, Size};
use crate::toolkit::node::Placement;
use crate::toolkit::paint::CustomDrawing;
use crate::toolkit::painter::Painter;
use graph::Graph;
use tree::Joint;

pub enum Drawing {
    Stone(Color),
    /// A stone on a patch of the board. A player who has no colour yet gets one stone of each.
    Avatar(Option<Color>),
    /// A board that is too small for detail.
    Thumbnail {
        size: Size,
        stones: Vec<(Point, Color)>,
    },
    /// A corner of a board in this style, with two stones on it.
    Sample(BoardStyle),
    Joint(Joint),
    Badge(Grade),
    /// The shares of Black's wins, the draws and White's wins.
    Results([f32; 3]),
    /// The graph of winning chances. Its node has one child for each position.
    Graph(Graph),
    Handout(Box<Sheet>),
}

impl CustomDrawing for Drawing {
    type Colors = BoardStyle;

    fn paint(&self, painter: &mut Painter, placed: Placement, style: &BoardStyle) {
        let rect = placed.rect;

        match self {
            Drawing::Stone(color) => {
                stones::paint_rimmed(painter, rect.centre(), rect.height / 2.0, *color, style)
            }
            Drawing::Avatar(color) => stones::paint_avatar(painter, rect, *color, style),
            Drawing::Thumbnail { size, stones } => {
                thumbnail::paint(painter, rect, *size, stones, style)
            }
            Drawing::Sample(style) => sample::paint(painter, rect, style),
            Drawing::Joint(joint) => tree::paint_joint(painter, placed, joint),
            Drawing::Badge(grade) => badge::paint(painter, rect, *grade, placed.clip),
            Drawing::Results(shares) => results::paint_labelled_bar(painter, placed, *shares),
            Drawing::Graph(graph) => graph::paint(painter, rect, graph),
            Drawing::Handout(sheet) => sheet.paint_within(painter, rect, placed.clip),
        }
    }
}
