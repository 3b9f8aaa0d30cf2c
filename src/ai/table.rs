//! The hash table of positions already searched.

use super::cell::Cell;
use super::score;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Finding {
    pub best: Cell,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl Finding {
    pub fn settles(&self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::Lower => self.score >= beta,
            Bound::Upper => self.score <= alpha,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Slot {
    check: u32,
    best: Cell,
    score: i16,
    depth: i8,
    bound: Bound,
}

pub struct Table {
    slots: Vec<Slot>,
}

impl Table {
    pub fn for_nodes(nodes: u64) -> Table {
        Table { slots: vec![Slot::default(); nodes.clamp(1 << 8, 1 << 20).next_power_of_two() as usize] }
    }

    pub fn find(&self, hash: u64, ply: usize) -> Option<Finding> {
        let slot = &self.slots[self.index(hash)];
        (slot.check == check(hash)).then(|| Finding {
            best: slot.best,
            score: score::nearer(slot.score.into(), -(ply as i32)),
            depth: slot.depth.into(),
            bound: slot.bound,
        })
    }

    pub fn store(&mut self, hash: u64, ply: usize, Finding { best, score, depth, bound }: Finding) {
        let index = self.index(hash);
        // Wins are kept by their distance from the position, which may be met again at another ply.
        let score = score::nearer(score, ply as i32) as i16;
        self.slots[index] = Slot { check: check(hash), best, score, depth: depth as i8, bound };
    }

    fn index(&self, hash: u64) -> usize {
        hash as usize & (self.slots.len() - 1)
    }
}

/// Never 0, which marks an unused slot.
fn check(hash: u64) -> u32 {
    (hash >> 32) as u32 | 1
}
