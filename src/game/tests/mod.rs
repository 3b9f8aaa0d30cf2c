//! Tests of the rules.

mod fouls;
mod openings;
mod referee;
