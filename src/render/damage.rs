//! Finds the pixels in which two scenes differ, so that only those are drawn again.

use crate::scene::{Layer, PlacedText, Rect, Scene, Shape};

/// More regions than this cost more in quads than they save in pixels.
const MAX_REGIONS: usize = 8;
/// A scene's lists change by a few items here and there, so looking this many items ahead finds
/// where two of them agree again.
const LOOK_AHEAD: usize = 12;

/// The parts of the canvas that must be drawn again, as rectangles of whole pixels that do not
/// overlap.
#[derive(Debug, Default, PartialEq)]
pub struct Damage {
    rects: Vec<Rect>,
}

impl Damage {
    pub fn between(old: Option<&Scene>, new: &Scene) -> Damage {
        match old {
            Some(old) if old.size == new.size && old.background == new.background => {
                Damage::changes(old, new)
            }
            _ => Damage {
                rects: vec![new.bounds()],
            },
        }
    }

    fn changes(old: &Scene, new: &Scene) -> Damage {
        let mut damage = Damage::default();
        let empty_layer = Layer::default();

        for index in 0..old.layers.len().max(new.layers.len()) {
            let old_layer = old.layers.get(index).unwrap_or(&empty_layer);
            let new_layer = new.layers.get(index).unwrap_or(&empty_layer);

            damage.add_changes(&old_layer.shapes, &new_layer.shapes, Shape::bounds);
            damage.add_changes(&old_layer.texts, &new_layer.texts, PlacedText::bounds);
        }

        damage
    }

    pub fn rects(&self) -> &[Rect] {
        &self.rects
    }

    pub fn is_empty(&self) -> bool {
        self.rects.is_empty()
    }

    fn add(&mut self, mut rect: Rect) {
        if rect.is_empty() {
            return;
        }

        while let Some(index) = self.next_to_merge(rect) {
            rect = rect.union(self.rects.swap_remove(index));
        }
        self.rects.push(rect);
    }

    /// Finds a region that `rect` must absorb: one that it overlaps or, if there is no room, the
    /// one that wastes the fewest pixels.
    fn next_to_merge(&self, rect: Rect) -> Option<usize> {
        let overlapping = self.rects.iter().position(|region| region.overlaps(rect));
        if overlapping.is_some() || self.rects.len() < MAX_REGIONS {
            return overlapping;
        }

        let growth = |region: Rect| (region.union(rect).area() - region.area()) as u64;
        (0..self.rects.len()).min_by_key(|&index| growth(self.rects[index]))
    }

    /// Adds the bounds of the items that are not in both lists. The other items keep their order,
    /// so their pixels stay right.
    fn add_changes<T: PartialEq>(&mut self, mut old: &[T], mut new: &[T], bounds: fn(&T) -> Rect) {
        while let (Some(old_item), Some(new_item)) = (old.first(), new.first()) {
            if let Some(added) = find_ahead(new, old_item) {
                self.add_items(&new[..added], bounds);
                old = &old[1..];
                new = &new[added + 1..];
            } else if let Some(removed) = find_ahead(old, new_item) {
                self.add_items(&old[..removed], bounds);
                old = &old[removed + 1..];
                new = &new[1..];
            } else {
                // One item has replaced the other.
                self.add(bounds(old_item));
                self.add(bounds(new_item));
                old = &old[1..];
                new = &new[1..];
            }
        }

        self.add_items(old, bounds);
        self.add_items(new, bounds);
    }

    fn add_items<T>(&mut self, items: &[T], bounds: fn(&T) -> Rect) {
        for item in items {
            self.add(bounds(item));
        }
    }
}

fn find_ahead<T: PartialEq>(list: &[T], item: &T) -> Option<usize> {
    list.iter().take(LOOK_AHEAD).position(|other| other == item)
}
