//! A small interface toolkit that knows nothing of the program that uses it.
//!
//! A screen is a tree of [`node::Node`]s, built from [`widgets`] and given rectangles by
//! [`layout`]. That one tree then serves [`paint`], hit testing in [`pointer`](mod@pointer), tab
//! order in [`focus`], screen readers and tests.
//!
//! The tree has two type parameters. `A` is the action that a control holds in place of a callback,
//! and `D` is a [`paint::CustomDrawing`], for pictures that the toolkit has no widget for.

pub mod animation;
pub mod background;
pub mod field;
pub mod focus;
pub mod icons;
mod indicators;
pub mod input_state;
pub mod key;
pub mod label;
pub mod layout;
pub mod node;
pub mod paint;
pub mod painter;
pub mod pointer;
pub mod scroll;
pub mod semantics;
#[cfg(test)]
mod tests;
pub mod theme;
pub mod tooltip;
pub mod widgets;
