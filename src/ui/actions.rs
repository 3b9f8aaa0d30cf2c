//! Resolves the keys and clicks whose meaning depends on the tab that is shown.

use crate::app::{
    Action, App, AppAction, CursorAction, LibraryAction, PlayAction, PuzzleAction, ReviewAction,
    Tab, WritingAction,
};
use crate::game::Point;

/// A click on the board.
pub fn place(tab: Tab, point: Point) -> Action {
    match tab {
        Tab::Play => PlayAction::Place(point).into(),
        Tab::Review => ReviewAction::Place(point).into(),
        Tab::Puzzles => PuzzleAction::Place(point).into(),
        Tab::Library => AppAction::Ignored.into(),
    }
}

pub fn undo(tab: Tab) -> Action {
    match tab {
        Tab::Play => PlayAction::Undo.into(),
        Tab::Review => ReviewAction::Undo.into(),
        Tab::Puzzles => PuzzleAction::Undo.into(),
        Tab::Library => LibraryAction::Undo.into(),
    }
}

pub fn redo(tab: Tab) -> Action {
    only_in_play_tab(tab, PlayAction::Redo)
}

pub fn pause(tab: Tab) -> Action {
    only_in_play_tab(tab, PlayAction::Pause)
}

pub fn hint(tab: Tab) -> Action {
    match tab {
        Tab::Play => PlayAction::Hint.into(),
        Tab::Review => ReviewAction::Hint.into(),
        Tab::Puzzles => PuzzleAction::Hint.into(),
        Tab::Library => AppAction::Ignored.into(),
    }
}

/// Deletes the selected game, or the line under review.
pub fn delete(app: &App) -> Option<Action> {
    let review = app.review();
    let is_browsing =
        review.editor().is_none() && review.retry().is_none() && review.pen().is_none();

    match app.tab() {
        Tab::Library => {
            let row = app.library().selected();
            Some(LibraryAction::Delete { row }.into())
        }
        Tab::Review if is_browsing => Some(CursorAction::Delete.into()),
        _ => None,
    }
}

/// Starts or ends writing comments and marks.
pub fn write(app: &App) -> Option<Action> {
    let review = app.review();
    if app.tab() != Tab::Review || review.editor().is_some() || review.retry().is_some() {
        return None;
    }

    Some(match review.pen() {
        Some(_) => WritingAction::End.into(),
        None => WritingAction::Begin.into(),
    })
}

/// The live game must not change unseen while another tab hides it.
fn only_in_play_tab(tab: Tab, action: PlayAction) -> Action {
    match tab {
        Tab::Play => action.into(),
        _ => AppAction::Ignored.into(),
    }
}
