//! Where the lines and characters of a field lie, in pixels from the top left of its text.

use std::ops::Range;

use crate::scene::{Pos, Rect, Text};
use crate::text::{Cluster, TextLine, TextSystem};
use crate::toolkit::label::{BODY, font_size};

/// A selected line end is shown as a space of this share of the line's height.
const LINE_END_WIDTH: f32 = 0.25;

/// A place between two characters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub offset: usize,
    /// Where a line wraps, the offset is both its end and the start of the next line.
    pub is_at_line_end: bool,
}

#[derive(Clone)]
pub struct FieldLayout {
    /// Each paragraph with its top. They are shaped apart, so that typing reshapes only one.
    pub paragraphs: Vec<(Text, f32)>,
    pub line_height: f32,
    /// Their ranges count from the start of the whole text. There is at least one.
    lines: Vec<TextLine>,
}

impl Place {
    pub fn at(offset: usize) -> Place {
        Place {
            offset,
            is_at_line_end: false,
        }
    }
}

impl FieldLayout {
    /// Without a `wrap_width`, the text stays on one line.
    pub fn new(
        content: &str,
        wrap_width: Option<f32>,
        scale: f32,
        text: &mut TextSystem,
    ) -> FieldLayout {
        let styled = |paragraph: &str| Text {
            wrap_width: wrap_width.map(|width| width as u16),
            ..Text::line(paragraph, BODY.face, font_size(BODY.size * scale))
        };
        let mut layout = FieldLayout {
            paragraphs: Vec::new(),
            line_height: TextSystem::line_height(&styled("")),
            lines: Vec::new(),
        };

        let mut start = 0;
        for paragraph in content.split('\n') {
            let shaped = styled(paragraph);
            let lines = text.lines(&shaped);

            layout.paragraphs.push((shaped, layout.height()));
            layout
                .lines
                .extend(lines.into_iter().map(|line| shifted(line, start)));
            start += paragraph.len() + 1;
        }

        layout
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.line_height
    }

    pub fn width(&self) -> f32 {
        let clusters = self.lines.iter().flat_map(|line| &line.clusters);
        clusters
            .map(|cluster| cluster.start_x.max(cluster.end_x))
            .fold(0.0, f32::max)
    }

    /// The top of a caret at this place.
    pub fn pos_of(&self, place: Place) -> Pos {
        let row = self.row_of(place);
        let clusters = &self.lines[row].clusters;

        let x = match clusters
            .iter()
            .find(|cluster| cluster.range.end > place.offset)
        {
            Some(next) => next.start_x,
            None => clusters.last().map_or(0.0, |last| last.end_x),
        };
        Pos::new(x, row as f32 * self.line_height)
    }

    /// The place that is nearest to a position.
    pub fn place_at(&self, pos: Pos) -> Place {
        let row = ((pos.y / self.line_height) as usize).min(self.lines.len() - 1);
        let line = &self.lines[row];

        let edges = |cluster: &Cluster| {
            [
                (cluster.range.start, cluster.start_x),
                (cluster.range.end, cluster.end_x),
            ]
        };
        let distance = |&(_, x): &(usize, f32)| (x - pos.x).abs();
        let nearest = line
            .clusters
            .iter()
            .flat_map(edges)
            .min_by(|one, other| distance(one).total_cmp(&distance(other)));

        let offset = nearest.map_or(line.range.start, |(offset, _)| offset);
        Place {
            offset,
            is_at_line_end: offset > line.range.start,
        }
    }

    pub fn line_start(&self, place: Place) -> Place {
        Place::at(self.lines[self.row_of(place)].range.start)
    }

    pub fn line_end(&self, place: Place) -> Place {
        Place {
            offset: self.lines[self.row_of(place)].range.end,
            is_at_line_end: true,
        }
    }

    /// The rectangles that cover a range of the text.
    pub fn cover(&self, range: Range<usize>) -> Vec<Rect> {
        let mut rects = Vec::new();

        for (row, line) in self.lines.iter().enumerate() {
            let top = row as f32 * self.line_height;
            let first = rects.len();
            let mut add = |from: f32, to: f32| {
                let rect =
                    Rect::from_edges(from.min(to), top, from.max(to), top + self.line_height);
                match rects[first..].last_mut() {
                    Some(last) if rect.grown(0.5).overlaps(*last) => *last = rect.union(*last),
                    _ => rects.push(rect),
                }
            };

            for cluster in &line.clusters {
                if range.contains(&cluster.range.start) {
                    add(cluster.start_x, cluster.end_x);
                }
            }

            let next = self.lines.get(row + 1);
            let ends_paragraph = next.is_some_and(|next| next.range.start > line.range.end);
            if ends_paragraph && range.contains(&line.range.end) {
                let end = line.clusters.last().map_or(0.0, |last| last.end_x);
                add(end, end + LINE_END_WIDTH * self.line_height);
            }
        }

        rects
    }

    fn row_of(&self, place: Place) -> usize {
        let started = self
            .lines
            .partition_point(|line| line.range.start <= place.offset);
        let row = started.saturating_sub(1);

        let is_at_wrap = row > 0 && self.lines[row - 1].range.end == place.offset;
        if is_at_wrap && place.is_at_line_end {
            row - 1
        } else {
            row
        }
    }
}

fn shifted(mut line: TextLine, bytes: usize) -> TextLine {
    let shift = |range: &mut Range<usize>| *range = range.start + bytes..range.end + bytes;

    shift(&mut line.range);
    for cluster in &mut line.clusters {
        shift(&mut cluster.range);
    }
    line
}
