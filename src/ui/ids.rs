//! The ids that code outside the screens looks for. Most other controls have their message key as
//! their id.

use crate::toolkit::semantics::Id;

pub const BOARD: Id = Id("board", 0);

/// The panel beside the board. A narrow window has none.
pub const PANEL: Id = Id("panel", 0);

/// The list of the main screen or of a dialog, whatever it holds.
pub const LIST: Id = Id("list", 0);

/// The group of the buttons that switch tabs.
pub const TABS_GROUP: &str = "tabs";
