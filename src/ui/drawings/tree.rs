//! Paints one cell of a tree of moves: a node, and the parts of the branches that run through it.

use super::badge;
use crate::coach::Grade;
use crate::game::Color;
use crate::scene::{FontFace, Pos, Rect, Shape, Text};
use crate::toolkit::label::{Align, font_size};
use crate::toolkit::node::Placement;
use crate::toolkit::painter::Painter;
use crate::ui::materials::side_color;

// These are in design units.
const STONE_RADIUS: f32 = 13.0;
const NAME_SIZE: f32 = 10.5;
const BADGE_SIZE: f32 = 13.0;

/// How a part of a branch is drawn.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stroke {
    #[default]
    None,
    Plain,
    /// It is part of the line under review.
    Line,
}

/// A branch leaves its parent downwards, runs along the top of the next row, and drops to its child.
#[derive(Default)]
pub struct Joint {
    pub top_left: Stroke,
    pub top_right: Stroke,
    pub up: Stroke,
    pub down: Stroke,
    pub node: Option<JointNode>,
}

pub struct JointNode {
    /// A node without a move is drawn as a dot.
    pub stone: Option<(Color, String)>,
    pub is_current: bool,
    /// It has moves after it that are not drawn.
    pub is_folded: bool,
    pub has_comment: bool,
    pub grade: Option<Grade>,
}

pub(super) fn paint_joint(painter: &mut Painter, placed: Placement, joint: &Joint) {
    let rect = placed.rect;
    let centre = Pos::new(rect.centre().x.round(), rect.centre().y.round());
    let corner = Pos::new(centre.x, rect.y);

    let mut parts = [
        (joint.top_left, Pos::new(rect.x, rect.y), corner),
        (joint.top_right, corner, Pos::new(rect.right(), rect.y)),
        (joint.up, corner, centre),
        (joint.down, centre, Pos::new(centre.x, rect.bottom())),
    ];
    parts.sort_by_key(|&(stroke, ..)| stroke);
    for (stroke, from, to) in parts {
        paint_stroke(painter, stroke, from, to);
    }

    if let Some(node) = &joint.node {
        paint_node(painter, centre, node, placed.clip);
    }
}

/// `from` lies above `to`, or to its left.
fn paint_stroke(painter: &mut Painter, stroke: Stroke, from: Pos, to: Pos) {
    let theme = painter.theme;
    let color = match stroke {
        Stroke::None => return,
        Stroke::Plain => theme.card.mixed(theme.muted, 0.55),
        Stroke::Line => theme.accent,
    };

    let line = Rect::from_edges(from.x, from.y, to.x, to.y).grown(painter.pixels(0.8));
    painter.add(Shape::rounded(line, 0.0, color));
}

fn paint_node(painter: &mut Painter, centre: Pos, node: &JointNode, clip: Rect) {
    let theme = painter.theme;
    let radius = STONE_RADIUS * painter.scale;
    let rim = painter.pixels(1.0);

    if node.is_current {
        painter.add(Shape::disc(
            centre,
            radius + painter.pixels(3.0),
            theme.accent,
        ));
        painter.add(Shape::disc(centre, radius + rim, theme.card));
    }

    // A folded variation looks like a pile of stones.
    if node.is_folded {
        let below = centre.moved(0.0, painter.pixels(4.0));
        painter.add(Shape::disc(below, radius, theme.card).outlined(rim, theme.muted));
    }

    match &node.stone {
        Some((color, name)) => {
            painter.add(Shape::disc(centre, radius, side_color(*color)).outlined(rim, theme.muted));

            let text = Text::line(
                name.as_str(),
                FontFace::Regular,
                font_size(NAME_SIZE * painter.scale),
            );
            let ink = side_color(color.opponent());
            painter.write(text, Rect::around(centre, 0.0), Align::Centre, clip, ink);
        }
        None => painter.add(Shape::disc(centre, 0.4 * radius, theme.muted)),
    }

    let corner = centre.moved(0.82 * radius, -0.82 * radius);
    if let Some(grade) = node.grade {
        let rect = Rect::around(corner, BADGE_SIZE * painter.scale / 2.0).outer_pixels();
        badge::paint(painter, rect, grade, clip);
    } else if node.has_comment {
        let dot = Shape::disc(corner, painter.pixels(4.0), theme.accent);
        painter.add(dot.outlined(rim, theme.card));
    }
}
