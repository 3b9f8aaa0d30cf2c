//! An array whose changes can be undone without copying its large values back.

/// `N` slots, each of which holds the latest version of a value.
#[derive(Clone)]
pub struct Versions<T, const N: usize> {
    values: Vec<T>,
    /// For each of `values`, the slot that it is in, and the version that it replaced there.
    replacements: Vec<(u16, u32)>,
    /// The index in `values` of each slot's current version.
    current: Box<[u32; N]>,
}

impl<T: Default, const N: usize> Versions<T, N> {
    /// Every slot starts with the default value.
    pub fn new() -> Versions<T, N> {
        let mut values = Vec::with_capacity(N);
        values.push(T::default());

        Versions {
            values,
            replacements: vec![(0, 0)],
            current: Box::new([0; N]),
        }
    }

    /// How many versions there are in all.
    #[inline(always)]
    pub fn count(&self) -> usize {
        self.values.len()
    }

    #[inline(always)]
    pub fn get(&self, slot: usize) -> &T {
        &self.values[self.current[slot % N] as usize]
    }

    /// Returns the value in its new place.
    #[inline(always)]
    pub fn set(&mut self, slot: usize, value: T) -> &mut T {
        let version = self.values.len() as u32;
        let replaced = std::mem::replace(&mut self.current[slot % N], version);
        self.replacements.push((slot as u16, replaced));
        self.values.push_mut(value)
    }

    /// Goes back to the time when there were `count` versions.
    #[inline(always)]
    pub fn undo_to(&mut self, count: usize) {
        for &(slot, replaced) in self.replacements[count..].iter().rev() {
            self.current[usize::from(slot) % N] = replaced;
        }
        self.replacements.truncate(count);
        self.values.truncate(count);
    }
}
