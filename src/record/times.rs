//! The time that each move of a game with clocks took.

use std::time::Duration;

use super::Record;
use crate::game::{Color, NodeId};

/// The seconds that a move took. SGF has a property only for the time that is left.
const SPENT: &str = "WUZIT";

impl Record {
    pub fn move_time(&self, node: NodeId) -> Option<Duration> {
        let seconds = self.properties(node).excerpt(SPENT)?.parse().ok()?;
        Duration::try_from_secs_f64(seconds).ok()
    }

    /// `left` is what the clock of the player with this colour shows after the move.
    pub fn set_move_time(&mut self, node: NodeId, color: Color, spent: Duration, left: Duration) {
        let left_property = match color {
            Color::Black => "BL",
            Color::White => "WL",
        };

        for (name, time) in [(left_property, left), (SPENT, spent)] {
            let seconds = format!("{:.1}", time.as_secs_f64());
            self.properties_mut(node).set_texts(name, [seconds]);
        }
    }
}
