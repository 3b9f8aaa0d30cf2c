//! Tests of the rules.

#[cfg(feature = "gui")]
mod clocks;
mod fouls;
#[cfg(feature = "gui")]
mod openings;
mod points;
mod referee;
