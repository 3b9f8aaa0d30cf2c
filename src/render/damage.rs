//! Which pixels differ between two scenes, so that only those are drawn again.

use crate::scene::{Layer, PlacedText, Rect, Scene, Shape};

/// More regions than this cost more in quads than they save in pixels.
const MAX_REGIONS: usize = 8;

/// Rectangles of whole pixels that do not overlap.
#[derive(Debug, Default, PartialEq)]
pub struct Regions(pub Vec<Rect>);

#[derive(Debug, Default, PartialEq)]
pub struct Damage {
    pub linear: Regions,
    /// Includes `linear`.
    pub layers: Regions,
}

impl Damage {
    pub fn between(old: Option<&Scene>, new: &Scene) -> Damage {
        let mut damage = Damage::default();
        match old.filter(|old| old.size == new.size && old.linear.area == new.linear.area) {
            None => {
                damage.linear.add(new.linear.area);
                damage.layers.add(new.bounds());
            }
            Some(old) => {
                damage
                    .linear
                    .add_changes(&old.linear.shapes, &new.linear.shapes, Shape::bounds);
                damage.layers.0.clone_from(&damage.linear.0);
                let absent = Layer::default();
                for index in 0..old.layers.len().max(new.layers.len()) {
                    let [old, new] =
                        [old, new].map(|scene| scene.layers.get(index).unwrap_or(&absent));
                    damage
                        .layers
                        .add_changes(&old.shapes, &new.shapes, Shape::bounds);
                    damage
                        .layers
                        .add_changes(&old.texts, &new.texts, PlacedText::bounds);
                }
            }
        }
        damage
    }
}

impl Regions {
    fn add(&mut self, mut rect: Rect) {
        if rect.is_empty() {
            return;
        }
        while let Some(index) = self
            .0
            .iter()
            .position(|region| region.overlaps(rect) || self.0.len() >= MAX_REGIONS)
        {
            rect = rect.union(self.0.swap_remove(index));
        }
        self.0.push(rect);
    }

    /// Adds the items that are not in both lists. Those that are keep their order, so their pixels stand.
    fn add_changes<T: PartialEq>(&mut self, mut old: &[T], mut new: &[T], bounds: fn(&T) -> Rect) {
        // Lists change by a few items here and there, so a short look ahead finds where they agree again.
        const LOOK_AHEAD: usize = 12;
        while let (Some(gone), Some(come)) = (old.first(), new.first()) {
            let find =
                |list: &[T], item: &T| list.iter().take(LOOK_AHEAD).position(|other| other == item);
            let (removed, added, kept) = match find(new, gone) {
                Some(added) => (0, added, 1),
                None => find(old, come).map_or((1, 1, 0), |removed| (removed, 0, 1)),
            };
            old[..removed]
                .iter()
                .chain(&new[..added])
                .for_each(|item| self.add(bounds(item)));
            (old, new) = (&old[removed + kept..], &new[added + kept..]);
        }
        old.iter()
            .chain(new)
            .for_each(|item| self.add(bounds(item)));
    }
}
