//! Keeps threads from searching the same position at the same time.
//!
//! This is the idea of ABDADA. A thread leaves a move that another is busy with until last, and by
//! then the answer is usually in the transposition table. A claim that gets lost costs only time.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

const SLOTS: usize = 1024;
const FREE: u64 = 0;

/// The hashes of the positions that some thread is searching.
pub struct Claims([AtomicU64; SLOTS]);

impl Default for Claims {
    fn default() -> Claims {
        Claims([const { AtomicU64::new(FREE) }; SLOTS])
    }
}

impl Claims {
    pub fn is_claimed(&self, hash: u64) -> bool {
        self.slot(hash).load(Relaxed) == hash
    }

    pub fn claim(&self, hash: u64) {
        self.slot(hash).store(hash, Relaxed);
    }

    pub fn release(&self, hash: u64) {
        // The slot may have passed to another position, whose claim must stay.
        if self.is_claimed(hash) {
            self.slot(hash).store(FREE, Relaxed);
        }
    }

    fn slot(&self, hash: u64) -> &AtomicU64 {
        &self.0[hash as usize % SLOTS]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_lasts_until_its_own_position_is_released() {
        let claims = Claims::default();
        let first = 77;
        let rival = first + SLOTS as u64;

        claims.claim(first);
        assert!(claims.is_claimed(first));
        assert!(!claims.is_claimed(rival));

        claims.claim(rival);
        claims.release(first);
        assert!(claims.is_claimed(rival));

        claims.release(rival);
        assert!(!claims.is_claimed(rival));
    }
}
