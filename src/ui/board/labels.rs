//! Names the coach's marks in words, on labels that hide no stone.

use std::rc::Rc;

use super::canvas::BoardCanvas;
use super::geometry::BoardGeometry;
use super::overlay::{badge_rect, meaning};
use crate::app::{Diagram, HighlightKind};
use crate::game::{Point, Row, ThreatKind};
use crate::i18n::Translations;
use crate::scene::{FontFace, Pos, Rect, Rgba, Shape, Text};
use crate::toolkit::label::{Align, font_size};
use crate::ui::phrases;

/// More labels than this would crowd out the position.
const MAX_LABELS: usize = 4;
/// A label is tried at every quarter of a cell, up to this many quarters from its mark.
const SEARCH_STEPS: i8 = 14;
/// A label that would be further from its mark than this many cells is left out.
const MAX_DISTANCE: f32 = 2.0;

const CHIP: Rgba = Rgba::hex(0xfff8e8);

/// The words on the board, in the player's language.
pub struct BoardTexts {
    /// The opening's name, which is written above the lines.
    pub caption: Option<Rc<str>>,
    /// The most important comes first.
    pub labels: Vec<Label>,
}

pub struct Label {
    pub text: Rc<str>,
    /// The points that the label is about.
    points: Row,
    color: Rgba,
}

impl BoardTexts {
    pub fn new(diagram: &Diagram, translations: &Translations) -> BoardTexts {
        let caption = diagram
            .opening_name
            .map(|opening| phrases::opening::name(translations, opening));

        let mut labels = labels(diagram, translations);
        labels.truncate(MAX_LABELS);
        BoardTexts { caption, labels }
    }
}

fn labels(diagram: &Diagram, translations: &Translations) -> Vec<Label> {
    let overlay = &diagram.overlay;
    let mut labels = Vec::new();
    let mut add = |key: &str, points: Row, color: Rgba| {
        let text = translations.get(key);
        labels.push(Label {
            text,
            points,
            color,
        });
    };

    for (point, kind) in overlay.pointers() {
        if diagram.position.stone(point).is_some() {
            continue;
        }

        let key = match kind {
            HighlightKind::Danger => "label-threat",
            HighlightKind::Chance if overlay.badge.is_some() => "label-better",
            HighlightKind::Chance => "label-try-here",
        };
        add(key, vec![point], meaning(kind).color());
    }

    for (row, kind) in &overlay.outlines {
        // A row that the pointed move would make is not a threat yet, and gets no name.
        let key = match diagram.threat_kind(row) {
            Some(ThreatKind::OpenThree) => "label-open-three",
            Some(ThreatKind::Four) => "label-four",
            Some(ThreatKind::StraightFour) => "label-open-four",
            None => continue,
        };
        add(key, row.clone(), meaning(*kind).color());
    }

    labels
}

pub fn paint(canvas: &mut BoardCanvas, diagram: &Diagram, labels: &[Label]) {
    if labels.is_empty() {
        return;
    }

    let geometry = canvas.geometry;
    let scale = canvas.painter.scale;
    let size = (0.26 * geometry.pitch).clamp(10.0 * scale, 14.0 * scale);
    let height = (1.75 * size).round();
    let mut taken = occupied_areas(geometry, diagram);

    for label in labels {
        let text = Text::line(label.text.clone(), FontFace::Bold, font_size(size));
        let [text_width, _] = canvas.painter.text.measure(&text);
        let width = (text_width + 0.9 * height).round();
        let Some((rect, anchor)) = find_room(geometry, label, [width, height], &taken) else {
            continue;
        };
        taken.push(rect.grown(2.0 * scale));

        // On paper a pale chip needs an edge.
        let edge = if canvas.style.has_stones() {
            CHIP
        } else {
            label.color
        };

        // A stem joins the label to the edge of its mark.
        let start = nearest_in(rect.grown(-0.3 * height), anchor);
        let share = 1.0 - 0.5 * geometry.pitch / start.distance(anchor);
        let end = start.moved((anchor.x - start.x) * share, (anchor.y - start.y) * share);
        canvas.add(Shape::line(start, end, 0.08 * height, edge));

        canvas.add(Shape::bordered(
            rect,
            0.5 * height,
            CHIP,
            scale.round(),
            edge,
        ));
        let painter = &mut *canvas.painter;
        painter.write(text, rect, Align::Centre, Rect::EVERYWHERE, label.color);
    }
}

/// The stones, the other marks, and the points at which an outlined row can be blocked or extended.
fn occupied_areas(geometry: &BoardGeometry, diagram: &Diagram) -> Vec<Rect> {
    let overlay = &diagram.overlay;

    let mut points: Vec<Point> = diagram.position.stones().map(|(point, _)| point).collect();
    points.extend(&overlay.ghosts);
    points.extend(&diagram.forbidden);
    points.extend(diagram.branches.iter().map(|&(point, _)| point));
    points.extend(overlay.pointers().map(|(point, _)| point));
    let mut centres: Vec<Pos> = points.iter().map(|&point| geometry.centre(point)).collect();

    for (row, _) in &overlay.outlines {
        centres.extend(span_with_ends(geometry, row));
    }

    let badge = overlay.badge.map(|(point, _)| badge_rect(geometry, point));
    centres
        .into_iter()
        .map(|centre| Rect::around(centre, 0.6 * geometry.pitch))
        .chain(badge)
        .collect()
}

/// The centres of all points along a row, and of the one beyond each end.
fn span_with_ends(geometry: &BoardGeometry, row: &[Point]) -> Vec<Pos> {
    let [first, .., last] = *row else {
        return Vec::new();
    };

    let steps = first
        .column()
        .abs_diff(last.column())
        .max(first.row().abs_diff(last.row()));
    let from = geometry.centre(first);
    let to = geometry.centre(last);

    let along = |step: i16| {
        let share = f32::from(step) / f32::from(steps);
        from.moved((to.x - from.x) * share, (to.y - from.y) * share)
    };
    (-1..=i16::from(steps) + 1).map(along).collect()
}

/// The free place nearest to one of the label's points, and the centre of that point.
fn find_room(
    geometry: &BoardGeometry,
    label: &Label,
    [width, height]: [f32; 2],
    taken: &[Rect],
) -> Option<(Rect, Pos)> {
    let pitch = geometry.pitch;
    let last = geometry.size.lines() - 1;
    let grid = Rect::around(geometry.centre(Point::new(0, 0)), 0.4 * pitch).union(Rect::around(
        geometry.centre(Point::new(last, last)),
        0.4 * pitch,
    ));

    let mut best = None;
    let mut least_cost = f32::INFINITY;
    for &point in &label.points {
        let anchor = geometry.centre(point);

        for down in -SEARCH_STEPS..=SEARCH_STEPS {
            for right in -SEARCH_STEPS..=SEARCH_STEPS {
                let centre = anchor.moved(
                    f32::from(right) * pitch / 4.0,
                    f32::from(down) * pitch / 4.0,
                );
                let corner = centre.moved(-width / 2.0, -height / 2.0);
                let rect = Rect::new(corner.x.round(), corner.y.round(), width, height);

                // Of two places that are equally near, the better centred one wins.
                let gap = nearest_in(rect, anchor).distance(anchor);
                let cost = gap + 0.35 * centre.distance(anchor);
                let is_better = cost < least_cost && gap <= MAX_DISTANCE * pitch;
                if is_better && grid.holds(rect) && !taken.iter().any(|area| area.overlaps(rect)) {
                    least_cost = cost;
                    best = Some((rect, anchor));
                }
            }
        }
    }

    best
}

fn nearest_in(rect: Rect, pos: Pos) -> Pos {
    Pos::new(
        pos.x.clamp(rect.x, rect.right()),
        pos.y.clamp(rect.y, rect.bottom()),
    )
}
