//! Runs `wuzi` as a program, with no display.

mod analysis;
mod bench;
mod errors;
mod harness;
mod records;
mod render;
