//! The actions whose meaning depends on the tab that is shown.

use crate::app::{Action, AppAction, LibraryAction, PlayAction, PuzzleAction, ReviewAction, Tab};
use crate::game::Point;

/// A click on the board.
pub fn place(tab: Tab, point: Point) -> Action {
    match tab {
        Tab::Play => Action::Play(PlayAction::Place(point)),
        Tab::Review => Action::Review(ReviewAction::Place(point)),
        Tab::Puzzles => Action::Puzzles(PuzzleAction::Place(point)),
        Tab::Library => Action::App(AppAction::Ignored),
    }
}

pub fn undo(tab: Tab) -> Action {
    match tab {
        Tab::Play => Action::Play(PlayAction::Undo),
        Tab::Review => Action::Review(ReviewAction::Undo),
        Tab::Puzzles => Action::Puzzles(PuzzleAction::Undo),
        Tab::Library => Action::Library(LibraryAction::Undo),
    }
}

pub fn hint(tab: Tab) -> Action {
    match tab {
        Tab::Play => Action::Play(PlayAction::Hint),
        Tab::Review => Action::Review(ReviewAction::Hint),
        Tab::Puzzles => Action::Puzzles(PuzzleAction::Hint),
        Tab::Library => Action::App(AppAction::Ignored),
    }
}

/// An action on the live game that must not happen while another tab hides that game.
pub fn in_play_tab(tab: Tab, action: PlayAction) -> Action {
    match tab {
        Tab::Play => Action::Play(action),
        _ => Action::App(AppAction::Ignored),
    }
}
