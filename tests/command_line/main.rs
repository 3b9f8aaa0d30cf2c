//! Runs `wuzi` as a program, with no display.

mod analysis;
mod bench;
mod errors;
mod explore;
mod harness;
mod help_files;
mod records;
mod render;
