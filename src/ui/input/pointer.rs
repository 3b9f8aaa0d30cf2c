//! Handles the mouse, touch and the wheel.

use std::time::{Duration, Instant};

use crate::app::{Action, App, AppAction, CursorAction, Tab};
use crate::game::Point;
use crate::scene::Pos;
use crate::toolkit::pointer::{PointerPress, SLOP};
use crate::toolkit::scroll::ScrollDrag;
use crate::ui::state::{LastShown, UiState};
use crate::ui::{actions, ids};

/// How far one notch of a wheel scrolls, in logical pixels.
pub const WHEEL_STEP: f32 = 60.0;

pub(super) const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// Turns presses and releases into actions.
#[derive(Default)]
pub(super) struct Clicks {
    /// Whether the latest press was on a point of the board.
    began_on_board: bool,
    /// The last click that may have put other controls under the pointer.
    last_click: Option<Click>,
}

struct Click {
    time: Instant,
    pos: Pos,
    /// What the screen showed before the click.
    shown: LastShown,
}

/// Turns the wheel into scrolling, or into steps through a game.
#[derive(Default)]
pub(super) struct Wheel {
    /// The part of a notch that has not yet made a step.
    notches: f32,
}

pub(super) fn move_to(state: &mut UiState, pos: Pos) {
    if let Some(offset) = state.pointer.move_to(pos, state.screen.scale) {
        // A press that has become a drag is no longer a click.
        state.controls.pressed = None;
        state.scroll_to(offset);
    }

    state.update_hover();
}

pub(super) fn leave(state: &mut UiState) {
    state.pointer.pos = None;
    state.rest_pointer();
}

impl Clicks {
    /// A mouse places its stone as the button goes down, which feels quickest. Controls and taps
    /// wait for the release.
    pub fn press(&mut self, state: &mut UiState, is_touch: bool, now: Instant) -> Option<Action> {
        let pos = state.pointer.pos?;
        if self.is_stray_second_click(state, pos, now) {
            return None;
        }

        state.controls.is_focus_visible = false;
        state.pointer.is_resting = false;
        state.update_hover();
        begin_press(state, pos, is_touch);
        self.began_on_board = state.board.hover.is_some();

        if let Some(id) = state.controls.hover {
            state.controls.pressed = Some(id);
            return None;
        }

        if let Some(point) = state.board.hover
            && !is_touch
        {
            state.board.cursor = point;
            state.controls.focus = ids::BOARD;
            return Some(actions::place(state.last_shown.tab, point));
        }

        if let Some(dialog) = &state.screen.dialog
            && !dialog.contains(pos)
        {
            self.remember_click(state, pos, now);
            return Some(AppAction::Close.into());
        }

        None
    }

    pub fn release(&mut self, state: &mut UiState, app: &App, now: Instant) -> Option<Action> {
        let press = state.pointer.press.take()?;
        let pressed = state.controls.pressed.take();
        let tapped_before = state.board.tapped.take();

        if let Some(id) = pressed
            && state.controls.hover == pressed
        {
            // On the main screen the keys stay with the board.
            if state.screen.dialog.is_some() {
                state.controls.focus = id;
            }

            self.remember_click(state, press.start, now);
            return state.action_of(id);
        }

        if !press.is_touch || !self.began_on_board {
            return None;
        }

        let point = state.board.hover?;
        tap(state, point, tapped_before, app)
    }

    fn remember_click(&mut self, state: &UiState, pos: Pos, time: Instant) {
        let shown = state.last_shown;
        self.last_click = Some(Click { time, pos, shown });
    }

    /// Whether this is the second half of a double click, and would land on whatever the first half
    /// uncovered.
    fn is_stray_second_click(&self, state: &UiState, pos: Pos, now: Instant) -> bool {
        let Some(click) = &self.last_click else {
            return false;
        };

        let is_same_place = pos.distance(click.pos) < SLOP * state.screen.scale;
        let is_soon = now < click.time + DOUBLE_CLICK;
        let has_other_controls = click.shown.dialog != state.last_shown.dialog
            || click.shown.opening_choice != state.last_shown.opening_choice;

        is_same_place && is_soon && has_other_controls
    }
}

impl Wheel {
    /// In a review the wheel steps through the moves, except over the list. Elsewhere it scrolls.
    pub fn turn(&mut self, state: &mut UiState, pixels: f32) -> Option<Action> {
        let shown = state.last_shown;
        let is_browsing = shown.tab == Tab::Review && shown.dialog.is_none() && !shown.is_placing;
        if !is_browsing || is_over_list(state) || !pixels.is_finite() {
            state.scroll_by(pixels);
            return None;
        }

        self.notches += pixels / (WHEEL_STEP * state.layout_inputs.viewport.scale);
        let steps = self.notches.round();
        self.notches -= steps;

        (steps != 0.0).then(|| CursorAction::Step(steps as isize).into())
    }
}

/// Records a press, which may take hold of the scroll area.
fn begin_press(state: &mut UiState, start: Pos, is_touch: bool) {
    let area = state.screen.top().scroll_area();
    let drag = area.and_then(|area| ScrollDrag::begin(area, start, is_touch, state.screen.scale));

    if let Some(drag) = drag
        && drag.is_active
    {
        state.scroll_to(drag.start_offset);
    }

    state.pointer.press = Some(PointerPress {
        is_touch,
        start,
        drag,
    });
}

/// A tap places a stone, unless the settings ask for a second tap on the same point.
fn tap(
    state: &mut UiState,
    point: Point,
    tapped_before: Option<Point>,
    app: &App,
) -> Option<Action> {
    state.board.cursor = point;

    let review = app.review();
    let is_editing =
        app.tab() == Tab::Review && (review.editor().is_some() || review.pen().is_some());
    let needs_two_taps = app.settings().confirm_taps && !is_editing;
    if needs_two_taps && tapped_before != Some(point) {
        state.board.tapped = state.screen.diagram.can_place(point).then_some(point);
        return None;
    }

    Some(actions::place(app.tab(), point))
}

fn is_over_list(state: &UiState) -> bool {
    let Some(pos) = state.pointer.pos else {
        return false;
    };

    let list = state.screen.main.scroll_area();
    list.is_some_and(|list| list.contains(pos))
}
