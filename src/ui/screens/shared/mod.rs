//! The parts that several tabs use.

pub mod buttons;
pub mod coach_card;
pub mod exercise;
pub mod header;
pub mod notice;
pub mod pictures;
pub mod stacked;
pub mod toast;
