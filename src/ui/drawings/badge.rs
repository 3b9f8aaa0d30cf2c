//! Paints the badge of a move's grade.

use crate::coach::Grade;
use crate::scene::{FontFace, Rect, Rgba, Shape, Text};
use crate::toolkit::label::{Align, font_size};
use crate::toolkit::painter::Painter;
use crate::ui::theme::grade_color;

pub fn paint(painter: &mut Painter, rect: Rect, grade: Grade, clip: Rect) {
    painter.add(Shape::rounded(rect, 0.28 * rect.height, grade_color(grade)));

    let text = Text::line(sign(grade), FontFace::Bold, font_size(0.58 * rect.height));
    painter.write(text, rect, Align::Centre, clip, Rgba::WHITE);
}

/// The sign that chess players write for a grade.
fn sign(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "!",
        Grade::Good => "✓",
        Grade::Inaccuracy => "?!",
        Grade::Mistake => "?",
        Grade::Blunder => "??",
        Grade::MissedWin => "×",
    }
}
