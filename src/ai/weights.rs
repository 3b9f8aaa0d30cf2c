//! What each star of lines is worth: to the evaluation, and to the order in which moves are tried.

use std::sync::LazyLock;

use super::line::{Line, Star};
use super::threat::Threat;

#[derive(Clone, Copy, Debug, Default)]
pub struct Worth {
    pub threat: Threat,
    /// To the colour that could play here: when it is to move, and when it must wait.
    pub value: [i16; 2],
    /// As a move: for the colour that makes these lines, and for the one that blocks them.
    pub urgency: [i16; 2],
}

pub type WorthTable = [Worth; 1 << 16];

/// By `Line`.
const LINE_VALUE: [i16; Line::ALL.len()] = [0, 0, 0, 1, 3, 4, 5, 12, 15, 14, 30, 30];
const LINE_URGENCY: [i16; Line::ALL.len()] = [0, 1, 2, 6, 20, 26, 24, 60, 76, 50, 300, 2000];
/// By `Threat`: what lines are worth together, beyond their sum.
const THREAT_VALUE: [i16; Threat::COUNT] = [0, 0, 70, 0, 14, 110, 60, 0];
const THREAT_URGENCY: [i16; Threat::COUNT] = [0, 0, 160, 0, 30, 300, 500, 2000];

pub static WORTH: LazyLock<Box<WorthTable>> = LazyLock::new(|| {
    let table: Vec<Worth> = (0..=u16::MAX).map(|bits| worth(Star(bits))).collect();
    table.try_into().expect("one entry for each star")
});

fn worth(star: Star) -> Worth {
    let threat = Threat::of(star);
    let values = star.lines().map(|line| LINE_VALUE[line as usize]);
    let sum: i16 = values.iter().sum();
    // Lines that cross are worth more than lines apart, because one stone advances both.
    let crossings = (sum * sum - values.iter().map(|value| value * value).sum::<i16>()) / 16;
    let value = sum + crossings + THREAT_VALUE[threat as usize];
    let urgency =
        star.lines().iter().map(|&line| LINE_URGENCY[line as usize]).sum::<i16>() + THREAT_URGENCY[threat as usize];
    Worth { threat, value: [value * 3 / 2, value], urgency: [urgency, urgency / 4 * 3] }
}
