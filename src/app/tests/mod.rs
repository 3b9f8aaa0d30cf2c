//! Tests of the app through its actions, events and effects, with no interface.

mod analysis;
mod clocks;
mod coach;
mod engines;
mod explorer;
mod harness;
mod library;
mod next_game;
mod opening;
mod play;
mod puzzles;
mod random_actions;
mod review;
mod saving;
mod writing;
