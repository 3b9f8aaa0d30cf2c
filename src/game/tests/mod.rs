//! Tests of the rules.

mod clocks;
mod fouls;
mod openings;
mod points;
mod referee;
