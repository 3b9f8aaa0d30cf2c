//! Handles the keys that move something: the focus, the board's cursor, a line or a list.

use super::shortcuts;
use crate::app::{
    Action, App, AppAction, CursorAction, LibraryAction, PlayAction, Tab, WritingAction,
};
use crate::toolkit::focus::{self, Direction};
use crate::toolkit::key::{Key, KeyPress};
use crate::toolkit::semantics::{Id, Role};
use crate::ui::ids;
use crate::ui::state::UiState;

/// How far an arrow key scrolls, in design units.
const SCROLL_STEP: f32 = 48.0;
/// The share of a scroll area that Page Up and Page Down scroll by.
const PAGE_SHARE: f32 = 0.9;
/// How many moves or games Page Up and Page Down pass.
const PAGE_ROWS: isize = 10;

pub fn press(state: &mut UiState, press: KeyPress, app: &App) -> Option<Action> {
    if let Key::Arrow(right, 0) = press.key
        && arrows_belong_to_line(state)
    {
        let length = state.screen.diagram.overlay.ghosts.len();
        state.board.step_through_line(length, right > 0);
        return None;
    }
    if let Some(action) = step_through_list(state, press) {
        return Some(action);
    }

    let is_in_field = state.typing.editor().is_some();
    match press.key {
        Key::Confirm if is_in_field => move_focus(state, Direction::Forward),
        Key::Escape if is_in_field && state.screen.dialog.is_none() => leave_field(state),
        Key::Arrow(right, up) => return arrow(state, right, up),
        Key::Confirm if !press.repeat => return activate_focused(state),
        Key::Tab if press.shift => move_focus(state, Direction::Backward),
        Key::Tab => move_focus(state, Direction::Forward),
        Key::PageUp => state.scroll_by(-page_height(state)),
        Key::PageDown => state.scroll_by(page_height(state)),
        Key::Home => state.scroll_to(0.0),
        Key::End => state.scroll_to(f32::INFINITY),
        _ => return shortcut(state, press, app),
    }

    None
}

/// Whether the coach shows a line to step through. Someone who places stones with the keys keeps
/// the arrows for that.
fn arrows_belong_to_line(state: &UiState) -> bool {
    let has_line = state.screen.diagram.overlay.ghosts.len() > 1;
    let is_on_board = state.controls.visible_focus() == Some(ids::BOARD);

    has_line && state.screen.dialog.is_none() && !is_on_board && !is_on_radio(state)
}

/// Gives the keys back to the tab, so that its shortcuts work again.
fn leave_field(state: &mut UiState) {
    let main = &state.screen.main;
    let other = main
        .all_semantics()
        .find(|control| control.is_focused_first && control.role != Role::TextField);

    state.controls.focus = other.map_or(ids::LIST, |control| control.id);
    if !main.has(state.controls.focus) {
        state.controls.focus = ids::BOARD;
    }
}

fn activate_focused(state: &mut UiState) -> Option<Action> {
    let id = state.controls.focus;

    state.focus(id);
    state.action_of(id)
}

fn shortcut(state: &mut UiState, press: KeyPress, app: &App) -> Option<Action> {
    let mut action = shortcuts::action(press, app)?;

    // The player types next, and without a field those keys would act as shortcuts.
    if action == WritingAction::Begin.into() && !state.screen.main.has(ids::PANEL) {
        action = WritingAction::BeginInDialog.into();
    }

    // A dialog that a key opens shows its focus at once.
    if matches!(action, Action::App(AppAction::Open(_))) {
        state.controls.is_focus_visible = true;
    }

    Some(action)
}

/// Handles the keys that move through a record or the library. They work wherever the focus is,
/// unless the focused control has a use for them.
fn step_through_list(state: &mut UiState, press: KeyPress) -> Option<Action> {
    let key = press.key;
    let list = state.screen.top().find(ids::LIST);
    let has_list_box = list.is_some_and(|(_, list)| list.role == Role::ListBox);
    if state.screen.dialog.is_some() && !has_list_box {
        return None;
    }

    let is_on_board = state.controls.visible_focus() == Some(ids::BOARD);
    if is_on_board && matches!(key, Key::Arrow(..)) {
        return None;
    }

    match state.last_shown.tab {
        Tab::Review if !state.last_shown.is_placing => step_through_record(state, press),
        Tab::Library => step_through_library(state, key),
        _ => None,
    }
}

fn step_through_record(state: &UiState, press: KeyPress) -> Option<Action> {
    let action = match press.key {
        Key::Arrow(_, 0) if is_on_radio(state) => return None,
        Key::Arrow(0, up) if press.shift => CursorAction::Reorder((-up).into()),
        Key::Arrow(0, up) => CursorAction::Sideways((-up).into()),
        key => CursorAction::Step(rows_to_step(key)?),
    };

    Some(action.into())
}

fn step_through_library(state: &mut UiState, key: Key) -> Option<Action> {
    if matches!(key, Key::Arrow(_, 0)) {
        return None;
    }

    let rows = rows_to_step(key)?;
    state.focus(ids::LIST);
    Some(LibraryAction::Step(rows).into())
}

fn rows_to_step(key: Key) -> Option<isize> {
    match key {
        Key::Arrow(right, up) => Some((right - up).into()),
        Key::PageUp => Some(-PAGE_ROWS),
        Key::PageDown => Some(PAGE_ROWS),
        Key::Home => Some(isize::MIN),
        Key::End => Some(isize::MAX),
        _ => None,
    }
}

fn arrow(state: &mut UiState, right: i8, up: i8) -> Option<Action> {
    if right != 0 && is_on_radio(state) {
        return choose_neighbour(state, right);
    }

    let is_choosing = state.last_shown.opening_choice.is_some() && state.screen.dialog.is_none();
    let direction = if right > 0 || up < 0 {
        Direction::Forward
    } else {
        Direction::Backward
    };

    if is_choosing {
        move_along_opening_choice(state, direction);
    } else if state.screen.top().has(ids::BOARD) {
        move_board_cursor(state, right, up);
    } else if up != 0 && scrolls_only_text(state) {
        state.scroll_by(-f32::from(up) * SCROLL_STEP * state.screen.scale);
    } else {
        move_focus(state, direction);
    }

    None
}

/// Chooses the option beside the focused one, if there is one and it is enabled.
fn choose_neighbour(state: &mut UiState, right: i8) -> Option<Action> {
    let Id(group, number) = state.controls.focus;
    let neighbour = Id(group, number.saturating_add_signed(right.into()));
    let action = state.action_of(neighbour)?;

    state.focus(neighbour);
    Some(action)
}

fn move_board_cursor(state: &mut UiState, right: i8, up: i8) {
    let size = state.screen.board.size;
    if let Some(point) = size.step(state.board.cursor, (right, up)) {
        state.board.cursor = point;
    }

    state.focus(ids::BOARD);
}

/// No stone can be placed during an opening's choice, so the arrows go along its buttons.
fn move_along_opening_choice(state: &mut UiState, direction: Direction) {
    let controls = state.screen.main.all_semantics();
    let buttons: Vec<Id> = controls
        .filter(|control| matches!(control.action, Some(Action::Play(PlayAction::Decide(_)))))
        .map(|control| control.id)
        .collect();

    let focus = state.controls.visible_focus();
    let next = match buttons.iter().position(|&id| Some(id) == focus) {
        Some(index) if direction == Direction::Forward => index + 1,
        Some(index) => index.saturating_sub(1),
        None => 0,
    };

    if let Some(&id) = buttons.get(next).or(buttons.last()) {
        state.focus(id);
    }
}

fn move_focus(state: &mut UiState, direction: Direction) {
    if let Some(id) = focus::next_tab_stop(state.screen.top(), state.controls.focus, direction) {
        state.focus(id);
    }
}

/// Whether a radio button has the focus. On the main screen only a visible focus counts.
fn is_on_radio(state: &UiState) -> bool {
    if state.screen.dialog.is_none() && !state.controls.is_focus_visible {
        return false;
    }

    let focused = state.screen.top().find(state.controls.focus);
    focused.is_some_and(|(_, control)| control.role.is_radio())
}

/// Whether there is a scroll area, and it has no controls that the arrows could go along.
fn scrolls_only_text(state: &UiState) -> bool {
    let area = state.screen.top().scroll_area();
    area.is_some_and(|area| !area.all_semantics().any(|node| node.role.is_control()))
}

fn page_height(state: &UiState) -> f32 {
    let area = state.screen.top().scroll_area();
    area.map_or(0.0, |area| PAGE_SHARE * area.placed.rect.height)
}
