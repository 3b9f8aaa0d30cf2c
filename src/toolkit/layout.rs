//! Gives every node a rectangle of whole pixels.

use super::node::{Length, Node, NodeKind, Padding, Placement, Rows, ScrollStart};
use crate::scene::Rect;
use crate::text::TextSystem;

pub struct Layouter<'a> {
    pub text: &'a mut TextSystem,
    /// Pixels per design unit.
    pub scale: f32,
    /// The offset of the tree's scroll area, or `None` to leave it where it rests.
    pub scroll: Option<f32>,
}

/// What one child asks of the length of its row or column.
struct Demand {
    minimum: f32,
    /// Whether it also wants a share of the room that is left.
    shares: bool,
}

impl Layouter<'_> {
    /// Lays out a node and all below it.
    pub fn place<A, D>(&mut self, node: &mut Node<A, D>, rect: Rect, mut clip: Rect) {
        node.placed = Placement {
            rect,
            clip,
            ..Placement::default()
        };

        let padding = self.padding(node);
        let mut inner = Rect::from_edges(
            rect.x + padding.horizontal,
            rect.y + padding.vertical,
            rect.right() - padding.horizontal,
            rect.bottom() - padding.vertical,
        );

        if let Some(resting_offset) = self.resting_offset(node, inner.height) {
            let range = (self.content_height(node, inner.width) - inner.height).max(0.0);
            let offset = self
                .scroll
                .unwrap_or(resting_offset)
                .clamp(0.0, range)
                .round();
            node.placed.scroll_offset = offset;
            node.placed.scroll_range = range;

            inner = inner.moved(0.0, -offset);
            clip = clip.intersection(rect);
        }

        match node.kind {
            NodeKind::Row | NodeKind::Custom(_) => self.place_row(node, inner, clip),
            _ => self.place_column(node, inner, clip),
        }
    }

    /// Makes and places the rows in view, if the laid-out tree has a [`NodeKind::Rows`].
    ///
    /// `make_row` gets the index of a row, and its width in design units.
    pub fn fill_rows<A, D>(
        &mut self,
        root: &mut Node<A, D>,
        make_row: impl Fn(usize, f32) -> Node<A, D>,
    ) {
        let Some((list, rows)) = find_rows(root) else {
            return;
        };

        let view = list.placed.rect;
        let clip = list.placed.clip.intersection(view);
        let padding = self.padding(list);
        let left = view.x + padding.horizontal;
        let top = view.y + padding.vertical - list.placed.scroll_offset;
        let width = (view.width - 2.0 * padding.horizontal).max(0.0);
        let height = self.pixels(rows.height).max(1.0);

        let first = ((view.y - top) / height) as usize;
        let end = ((view.bottom() - top) / height).ceil() as usize;
        for index in first..end.min(rows.count) {
            let mut row = make_row(index, width / self.scale);
            let rect = Rect::new(left, top + index as f32 * height, width, height);
            self.place(&mut row, rect, clip);
            list.children.push(row);
        }
    }

    /// The height in pixels that a node needs at this width.
    pub fn natural_height<A, D>(&mut self, node: &Node<A, D>, width: f32) -> f32 {
        if let Some(height) = self.fixed(node.height) {
            return height;
        }

        let padding = self.padding(node);
        let inner_width = (width - 2.0 * padding.horizontal).max(0.0);
        self.content_height(node, inner_width) + 2.0 * padding.vertical
    }

    /// Where a scroll area rests, before clamping. Other nodes give `None`.
    fn resting_offset<A, D>(&self, node: &Node<A, D>, view_height: f32) -> Option<f32> {
        match node.kind {
            NodeKind::Scroll(ScrollStart::Top) => Some(0.0),
            NodeKind::Scroll(ScrollStart::Bottom) => Some(f32::INFINITY),
            NodeKind::Rows(rows) => {
                let row_middle = (rows.current as f32 + 0.5) * self.pixels(rows.height);
                Some(row_middle - view_height / 2.0)
            }
            _ => None,
        }
    }

    /// Places the children from left to right, each centred vertically.
    fn place_row<A, D>(&mut self, row: &mut Node<A, D>, inner: Rect, clip: Rect) {
        let widths = self.child_widths(row, inner.width);
        let gap = self.pixels(row.gap);

        let mut x = inner.x;
        for (child, width) in row.children.iter_mut().zip(widths) {
            let height = match child.height {
                Length::Share => inner.height,
                _ => self.natural_height(child, width),
            };
            let y = inner.y + ((inner.height - height) / 2.0).floor();

            self.place(child, Rect::new(x, y, width, height), clip);
            x += width + gap;
        }
    }

    /// Places the children from top to bottom, each centred horizontally.
    fn place_column<A, D>(&mut self, column: &mut Node<A, D>, inner: Rect, clip: Rect) {
        let heights = self.child_heights(column, inner);
        let gap = self.pixels(column.gap);

        let mut y = inner.y;
        for (child, height) in column.children.iter_mut().zip(heights) {
            let width = self.fixed(child.width).unwrap_or(inner.width);
            let x = inner.x + ((inner.width - width) / 2.0).floor();

            self.place(child, Rect::new(x, y, width, height), clip);
            y += height + gap;
        }
    }

    fn child_widths<A, D>(&mut self, row: &Node<A, D>, width: f32) -> Vec<f32> {
        let demands = row.children.iter().map(|child| Demand {
            minimum: self.min_width(child),
            shares: child.width == Length::Share,
        });

        distribute(demands.collect(), width - self.total_gap(row))
    }

    fn child_heights<A, D>(&mut self, column: &Node<A, D>, inner: Rect) -> Vec<f32> {
        let mut demands = Vec::with_capacity(column.children.len());
        for child in &column.children {
            let shares = child.height == Length::Share;
            let width = self.fixed(child.width).unwrap_or(inner.width);
            let minimum = if shares {
                0.0
            } else {
                self.natural_height(child, width)
            };
            demands.push(Demand { minimum, shares });
        }

        distribute(demands, inner.height - self.total_gap(column))
    }

    fn min_width<A, D>(&mut self, node: &Node<A, D>) -> f32 {
        if let Some(width) = self.fixed(node.width) {
            return width;
        }

        let child_widths = node.children.iter().map(|child| self.min_width(child));
        let content_width = match &node.kind {
            NodeKind::Label(label) if !label.wraps => {
                let [width, _] = self.text.measure(&label.text(self.scale, 0.0));
                width.ceil()
            }
            NodeKind::Row | NodeKind::Custom(_) => child_widths.sum::<f32>() + self.total_gap(node),
            _ => child_widths.fold(0.0, f32::max),
        };

        content_width + 2.0 * self.pixels(node.padding.horizontal)
    }

    fn content_height<A, D>(&mut self, node: &Node<A, D>, width: f32) -> f32 {
        let children = node.children.iter();

        match &node.kind {
            NodeKind::Label(label) => self.text.height(&label.text(self.scale, width)),
            NodeKind::Rows(rows) => rows.count as f32 * self.pixels(rows.height),
            NodeKind::Row | NodeKind::Custom(_) => children
                .zip(self.child_widths(node, width))
                .map(|(child, width)| self.natural_height(child, width))
                .fold(0.0, f32::max),
            _ => {
                let heights = children.map(|child| self.natural_height(child, width));
                heights.sum::<f32>() + self.total_gap(node)
            }
        }
    }

    fn total_gap<A, D>(&self, node: &Node<A, D>) -> f32 {
        self.pixels(node.gap) * node.children.len().saturating_sub(1) as f32
    }

    /// The node's padding in pixels.
    fn padding<A, D>(&self, node: &Node<A, D>) -> Padding {
        Padding {
            horizontal: self.pixels(node.padding.horizontal),
            vertical: self.pixels(node.padding.vertical),
        }
    }

    /// The length in pixels, if it is fixed.
    fn fixed(&self, length: Length) -> Option<f32> {
        match length {
            Length::Fixed(units) => Some(self.pixels(units)),
            Length::Auto | Length::Share => None,
        }
    }

    fn pixels(&self, units: f32) -> f32 {
        (units * self.scale).round()
    }
}

fn find_rows<A, D>(node: &mut Node<A, D>) -> Option<(&mut Node<A, D>, Rows)> {
    match node.kind {
        NodeKind::Rows(rows) => Some((node, rows)),
        _ => node.children.iter_mut().find_map(find_rows),
    }
}

/// Gives each child its minimum, or an equal share of the rest if it shares and that is more.
fn distribute(mut demands: Vec<Demand>, room: f32) -> Vec<f32> {
    // A child that needs more than a share stops sharing, which makes the others' shares smaller.
    let mut share = equal_share(&demands, room);
    while let Some(demand) = demands
        .iter_mut()
        .find(|demand| demand.shares && demand.minimum > share)
    {
        demand.shares = false;
        share = equal_share(&demands, room);
    }

    // Rounding the running total, and not each length, keeps the sum exact.
    let mut lengths = Vec::with_capacity(demands.len());
    let mut end = 0.0f32;
    for demand in demands {
        let start = end.round();
        end += if demand.shares { share } else { demand.minimum };
        lengths.push(end.round() - start);
    }

    lengths
}

fn equal_share(demands: &[Demand], room: f32) -> f32 {
    let others = demands.iter().filter(|demand| !demand.shares);
    let taken: f32 = others.map(|demand| demand.minimum).sum();
    let sharers = demands.iter().filter(|demand| demand.shares).count();

    (room - taken) / sharers.max(1) as f32
}
