//! What an opening rule adds to the board: the allowed area, the offers and the opening's name.

use super::BoardGeometry;
use super::overlay::ghost_stone;
use crate::app::Diagram;
use crate::game::{Color, Zone};
use crate::scene::{FontFace, Pos, Rect, Rgba, Shape, Text};
use crate::ui::paint::Painter;
use crate::ui::procedure::offer_letter;
use crate::ui::theme::{BoardColors, material};

const SHADE: f32 = 0.22;

/// It lies under the lines.
pub fn zone(board: &BoardGeometry, zone: Zone, colors: &BoardColors) -> Vec<Shape> {
    let square = |side: u8| {
        Rect::around(
            board.centre(board.size.centre()),
            f32::from(side) * board.pitch / 2.0,
        )
        .outer_pixels()
    };
    let (shade, width) = (
        colors.chance.faded(SHADE),
        (0.04 * board.pitch).round().max(1.0),
    );
    match zone {
        Zone::Anywhere => Vec::new(),
        Zone::Within(side) => vec![Shape::bordered(
            square(side),
            0.18 * board.pitch,
            shade,
            width,
            colors.chance,
        )],
        Zone::Outside(side) => {
            let strips = square(board.size.lines())
                .without(square(side))
                .map(|strip| Shape::rounded(strip, 0.0, shade));
            let edge = Shape::bordered(
                square(side).grown(width),
                0.0,
                Rgba::CLEAR,
                width,
                colors.forbidden,
            );
            strips.into_iter().chain([edge]).collect()
        }
    }
}

impl Painter<'_> {
    /// Returns the ghost stones, and writes their letters.
    pub(super) fn offers(&mut self, board: &BoardGeometry, diagram: &Diagram) -> Vec<Shape> {
        let shown = diagram
            .offers
            .iter()
            .enumerate()
            .filter(|(_, point)| !diagram.overlay.covers(**point));
        let draw = |(index, &point)| {
            let (centre, size) = (
                board.centre(point),
                (0.42 * board.pitch).round().max(1.0) as u16,
            );
            let letter = Text::line(offer_letter(index), FontFace::Bold, size);
            self.write(
                letter,
                Rect::around(centre, 0.0),
                0.5,
                Rect::EVERYWHERE,
                Rgba::WHITE,
            );
            [
                ghost_stone(
                    Rect::around(centre, board.stone_radius()),
                    Color::Black,
                    0.8,
                ),
                Shape::disc(centre, 0.31 * board.pitch, material(Color::Black).color),
            ]
        };
        shown.flat_map(draw).collect()
    }

    /// In the margin above the top line.
    pub(super) fn caption(&mut self, board: &BoardGeometry, caption: &str) {
        let room = board.between_points(0.0, board.last_line()).y - board.face.y;
        let text = Text::line(
            caption,
            FontFace::Bold,
            (1.2 * board.lettering).min(0.62 * room).round().max(1.0) as u16,
        );
        let centre = Pos::new(board.face.centre().x, board.face.y + 0.47 * room);
        self.write(
            text,
            Rect::around(centre, 0.0),
            0.5,
            Rect::EVERYWHERE,
            self.theme.board.coordinates,
        );
    }
}
