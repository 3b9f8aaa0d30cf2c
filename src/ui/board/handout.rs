//! Paints a diagram for a handout, on a white sheet that is just large enough for it.
//!
//! The lengths here are in cells of the board.

use std::rc::Rc;

use super::canvas::BoardCanvas;
use super::geometry::BoardGeometry;
use super::stones::{self, StoneMemory};
use super::win::Win;
use super::{annotations, surface};
use crate::app::Handout;
use crate::game::Point;
use crate::i18n::Translations;
use crate::model::{Material, ThemeName};
use crate::scene::{FontFace, Pos, Rect, Rgba, Shape, Text};
use crate::text::TextSystem;
use crate::toolkit::animation::Animations;
use crate::toolkit::label::{Align, font_size};
use crate::toolkit::painter::Painter;
use crate::ui::materials::BoardStyle;
use crate::ui::phrases::game::{point_name, status};

/// The margins hold the coordinates. The right one matches the left, which keeps the board centred.
const SIDE_MARGIN: f32 = 0.8;
const TOP_MARGIN: f32 = 0.4;
const LETTERS_HEIGHT: f32 = 0.7;
const TEXT_GAP: f32 = 0.2;
const COORDINATE_SIZE: f32 = 0.33;
const TEXT_SIZE: f32 = 0.42;

pub struct Sheet {
    handout: Handout,
    /// The caption and the side to move, as far as there are any.
    lines: Vec<(Rc<str>, FontFace)>,
}

impl Sheet {
    pub fn new(handout: Handout, translations: &Translations) -> Sheet {
        let mut lines = Vec::new();
        if !handout.caption.is_empty() {
            lines.push((handout.caption.as_str().into(), FontFace::Bold));
        }
        if let Some(color) = handout.to_move {
            lines.push((status(translations, None, color), FontFace::Regular));
        }

        Sheet { handout, lines }
    }

    /// The width and the height in pixels, if a cell is `pitch` pixels wide.
    pub fn size(&self, pitch: f32, text: &mut TextSystem) -> [f32; 2] {
        let cells = self.cells(Pos::default(), pitch);
        let texts: f32 = self
            .texts(pitch)
            .map(|line| text.height(&line) + TEXT_GAP * pitch)
            .sum();

        let width = cells.right() + SIDE_MARGIN * pitch;
        let height = cells.bottom() + (LETTERS_HEIGHT + TEXT_GAP) * pitch + texts;
        [width.ceil(), height.ceil()]
    }

    /// Paints the sheet in the middle of `room`, as large as it fits.
    pub fn paint_within(&self, painter: &mut Painter, room: Rect, clip: Rect) {
        const TRIAL_PITCH: f32 = 40.0;

        let [width, height] = self.size(TRIAL_PITCH, painter.text);
        let pitch = (TRIAL_PITCH * (room.width / width).min(room.height / height))
            .floor()
            .max(1.0);

        let [width, height] = self.size(pitch, painter.text);
        let first_text = painter.layer.texts.len();
        self.paint(painter, room.centre_on_pixels(width, height), pitch);

        for text in &mut painter.layer.texts[first_text..] {
            text.clip = text.clip.intersection(clip);
        }
    }

    /// `rect` must have the size that goes with `pitch`.
    pub fn paint(&self, painter: &mut Painter, rect: Rect, pitch: f32) {
        painter.add(Shape::rounded(rect, 0.0, Rgba::WHITE));

        let cells = self.cells(Pos::new(rect.x, rect.y), pitch);
        self.paint_board(painter, cells, pitch);

        let mut top = cells.bottom() + (LETTERS_HEIGHT + TEXT_GAP) * pitch;
        for line in self.texts(pitch) {
            let room = Rect::new(cells.x, top, cells.width, painter.text.height(&line));
            painter.write(line, room, Align::Centre, rect, Rgba::BLACK);
            top = room.bottom() + TEXT_GAP * pitch;
        }
    }

    fn paint_board(&self, painter: &mut Painter, cells: Rect, pitch: f32) {
        let Handout {
            diagram,
            columns,
            rows,
            ..
        } = &self.handout;
        let top_left = Point::new(*columns.start(), *rows.end());
        let geometry = BoardGeometry::with_cell_at(
            diagram.position.size,
            pitch,
            top_left,
            Pos::new(cells.x, cells.y),
        );

        let canvas = &mut BoardCanvas {
            painter,
            geometry: &geometry,
            style: &BoardStyle::new(Material::Print, ThemeName::Light),
            animations: &mut Animations::new(),
        };

        // The lines run on for half a cell where the board is cut off.
        let first_shape = canvas.painter.layer.shapes.len();
        surface::paint_grid(canvas, Rgba::WHITE);
        for shape in &mut canvas.painter.layer.shapes[first_shape..] {
            *shape = shape.clipped(cells);
        }

        let stones = StoneMemory::default().animate(canvas, diagram);
        let win = Win::animate(canvas, diagram);
        stones::paint_bodies(canvas, diagram, &stones, &win, true);
        annotations::paint_marks(canvas, diagram, Rgba::BLACK);
        stones::write_move_numbers(canvas, diagram, &stones);

        self.write_coordinates(canvas, cells);
    }

    fn write_coordinates(&self, canvas: &mut BoardCanvas, cells: Rect) {
        let geometry = canvas.geometry;
        let size = COORDINATE_SIZE * geometry.pitch;
        let offset = 0.33 * geometry.pitch;

        for column in self.handout.columns.clone() {
            let point = Point::new(column, 0);
            let pos = Pos::new(geometry.centre(point).x, cells.bottom() + offset);
            canvas.write(
                &point_name(point)[..1],
                FontFace::Regular,
                size,
                pos,
                Rgba::BLACK,
            );
        }
        for row in self.handout.rows.clone() {
            let point = Point::new(0, row);
            let pos = Pos::new(cells.x - offset, geometry.centre(point).y);
            canvas.write(
                &point_name(point)[1..],
                FontFace::Regular,
                size,
                pos,
                Rgba::BLACK,
            );
        }
    }

    /// The cells that are shown, on a sheet whose corner is at `origin`.
    fn cells(&self, origin: Pos, pitch: f32) -> Rect {
        Rect::new(
            origin.x + (SIDE_MARGIN * pitch).round(),
            origin.y + (TOP_MARGIN * pitch).round(),
            self.handout.columns.len() as f32 * pitch,
            self.handout.rows.len() as f32 * pitch,
        )
    }

    fn texts(&self, pitch: f32) -> impl Iterator<Item = Text> {
        let width = self.cells(Pos::default(), pitch).width;

        self.lines.iter().map(move |(content, face)| Text {
            wrap_width: Some(width as u16),
            ..Text::line(content.clone(), *face, font_size(TEXT_SIZE * pitch))
        })
    }
}
