//! Gives every node a rectangle of whole pixels.

use super::node::{Length, Node, NodeKind, Placement};
use crate::scene::Rect;
use crate::text::TextSystem;

pub struct Layouter<'a> {
    pub text: &'a mut TextSystem,
    /// Pixels to a design unit.
    pub scale: f32,
    /// How far the scroll area is scrolled; `None` where it rests.
    pub scroll: Option<f32>,
}

impl Layouter<'_> {
    pub fn place(&mut self, node: &mut Node, rect: Rect, mut clip: Rect) {
        node.placed = Placement {
            rect,
            clip,
            ..Placement::default()
        };
        let [sides, ends] = node.padding.map(|length| self.pixels(length));
        let mut inner = Rect::from_edges(
            rect.x + sides,
            rect.y + ends,
            rect.right() - sides,
            rect.bottom() - ends,
        );
        let rest = match node.kind {
            NodeKind::Scroll { rests_at_end } => {
                Some(if rests_at_end { f32::INFINITY } else { 0.0 })
            }
            NodeKind::Rows(rows) => {
                Some((rows.current as f32 + 0.5) * self.pixels(rows.height) - inner.height / 2.0)
            }
            _ => None,
        };
        if let Some(rest) = rest {
            let range = (self.content_height(node, inner.width) - inner.height).max(0.0);
            let scrolled = self.scroll.unwrap_or(rest).clamp(0.0, range).round();
            (node.placed.scrolled, node.placed.scroll_range) = (scrolled, range);
            inner = inner.moved(0.0, -scrolled);
            clip = clip.intersection(rect);
        }
        let rects = if matches!(node.kind, NodeKind::Row | NodeKind::Graph(_)) {
            self.across(node, inner)
        } else {
            self.down(node, inner)
        };
        for (child, rect) in node.children.iter_mut().zip(rects) {
            self.place(child, rect, clip);
        }
    }

    /// Makes the rows that are in view, if the laid-out tree has a list of them. `make` gets the row and its width.
    pub fn fill_rows(&mut self, root: &mut Node, make: impl Fn(usize, f32) -> Node) {
        let Some((rows, list)) = root.rows_mut() else {
            return;
        };
        let (
            Placement {
                rect,
                clip,
                scrolled,
                ..
            },
            height,
        ) = (list.placed, self.pixels(rows.height).max(1.0));
        let [sides, ends] = list.padding.map(|length| self.pixels(length));
        let (top, width) = (
            rect.y + ends - scrolled,
            (rect.width - 2.0 * sides).max(0.0),
        );
        let in_view = ((rect.y - top) / height) as usize
            ..(((rect.bottom() - top) / height).ceil() as usize).min(rows.count);
        for row in in_view {
            let mut node = make(row, width / self.scale);
            self.place(
                &mut node,
                Rect::new(rect.x + sides, top + row as f32 * height, width, height),
                clip.intersection(rect),
            );
            list.children.push(node);
        }
    }

    pub fn natural_height(&mut self, node: &Node, width: f32) -> f32 {
        let [sides, ends] = node.padding.map(|length| self.pixels(length));
        self.fixed(node.height).unwrap_or_else(|| {
            self.content_height(node, (width - 2.0 * sides).max(0.0)) + 2.0 * ends
        })
    }

    fn across(&mut self, row: &Node, inner: Rect) -> Vec<Rect> {
        let (widths, mut x) = (self.widths(row, inner.width), inner.x);
        let place = |(child, width): (&Node, f32)| {
            let height = if child.height == Length::Share {
                inner.height
            } else {
                self.natural_height(child, width)
            };
            let rect = Rect::new(
                x,
                inner.y + ((inner.height - height) / 2.0).floor(),
                width,
                height,
            );
            x += width + self.pixels(row.gap);
            rect
        };
        row.children.iter().zip(widths).map(place).collect()
    }

    fn down(&mut self, column: &Node, inner: Rect) -> Vec<Rect> {
        let needs = column.children.iter().map(|child| match child.height {
            Length::Share => (0.0, true),
            _ => (
                self.natural_height(child, self.fixed(child.width).unwrap_or(inner.width)),
                false,
            ),
        });
        let (needs, mut y) = (needs.collect(), inner.y);
        let place = |(child, height): (&Node, f32)| {
            let width = self.fixed(child.width).unwrap_or(inner.width);
            let rect = Rect::new(
                inner.x + ((inner.width - width) / 2.0).floor(),
                y,
                width,
                height,
            );
            y += height + self.pixels(column.gap);
            rect
        };
        column
            .children
            .iter()
            .zip(share_out(needs, inner.height - self.gaps(column)))
            .map(place)
            .collect()
    }

    fn widths(&mut self, row: &Node, width: f32) -> Vec<f32> {
        let needs = row
            .children
            .iter()
            .map(|child| (self.least_width(child), child.width == Length::Share))
            .collect();
        share_out(needs, width - self.gaps(row))
    }

    fn least_width(&mut self, node: &Node) -> f32 {
        self.fixed(node.width).unwrap_or_else(|| {
            let content = match &node.kind {
                NodeKind::Label(label) if !label.wraps => {
                    self.text.measure(&label.text(self.scale, 0.0))[0].ceil()
                }
                NodeKind::Row => {
                    node.children
                        .iter()
                        .map(|child| self.least_width(child))
                        .sum::<f32>()
                        + self.gaps(node)
                }
                _ => node
                    .children
                    .iter()
                    .map(|child| self.least_width(child))
                    .fold(0.0, f32::max),
            };
            content + 2.0 * self.pixels(node.padding[0])
        })
    }

    fn content_height(&mut self, node: &Node, width: f32) -> f32 {
        match &node.kind {
            NodeKind::Label(label) => self.text.height(&label.text(self.scale, width)),
            NodeKind::Rows(rows) => rows.count as f32 * self.pixels(rows.height),
            NodeKind::Row => {
                let children = node.children.iter().zip(self.widths(node, width));
                children
                    .map(|(child, width)| self.natural_height(child, width))
                    .fold(0.0, f32::max)
            }
            _ => {
                node.children
                    .iter()
                    .map(|child| self.natural_height(child, width))
                    .sum::<f32>()
                    + self.gaps(node)
            }
        }
    }

    fn gaps(&self, node: &Node) -> f32 {
        self.pixels(node.gap) * node.children.len().saturating_sub(1) as f32
    }

    fn fixed(&self, length: Length) -> Option<f32> {
        if let Length::Fixed(units) = length {
            Some(self.pixels(units))
        } else {
            None
        }
    }

    fn pixels(&self, units: f32) -> f32 {
        (units * self.scale).round()
    }
}

/// Each item gets the least that it needs. Those that share get equal parts of the rest, where that is more.
fn share_out(mut needs: Vec<(f32, bool)>, room: f32) -> Vec<f32> {
    let part = loop {
        let taken: f32 = needs
            .iter()
            .filter(|(_, shares)| !shares)
            .map(|(least, _)| least)
            .sum();
        let part =
            (room - taken) / needs.iter().filter(|(_, shares)| *shares).count().max(1) as f32;
        match needs
            .iter_mut()
            .find(|(least, shares)| *shares && *least > part)
        {
            Some((_, shares)) => *shares = false,
            None => break part,
        }
    };
    // Rounding the running total keeps the sum exact.
    let mut end = 0.0f32;
    let whole = |(least, shares)| {
        let start = end.round();
        end += if shares { part } else { least };
        end.round() - start
    };
    needs.into_iter().map(whole).collect()
}
