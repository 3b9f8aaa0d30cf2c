//! The mouse and touch.

use std::mem::Discriminant;
use std::time::{Duration, Instant};

use super::{Id, Target, Ui, actions, scroll};
use crate::app::{Action, App, AppAction, CursorAction, Dialog, Tab};
use crate::scene::Pos;

const DOUBLE_CLICK: Duration = Duration::from_millis(400);
/// In design units. A pointer that moves less than this has stayed where it was.
const SLOP: f32 = 8.0;

/// How far one notch of a wheel scrolls, in logical pixels.
pub const WHEEL_STEP: f32 = 60.0;

#[derive(Default)]
pub struct Pointer {
    /// In notches, what the wheel has turned without yet making a step.
    wheel: f32,
    pos: Option<Pos>,
    /// It has not moved since a key was used, and points at nothing until it does.
    resting: bool,
    hold: Option<PointerPress>,
    /// The last click that may have put other controls under the pointer, and which were there before it.
    last_click: Option<(Instant, Pos, Controls)>,
}

/// The dialog on top, and the opening's choice.
type Controls = (Option<Discriminant<Dialog>>, Option<usize>);

/// A button or finger that is down.
#[derive(Clone, Copy)]
struct PointerPress {
    touch: bool,
    start: Pos,
    on_board: bool,
    /// The scroll offset at the start, and how far it goes for each pixel dragged down.
    drag: Option<(f32, f32)>,
    is_dragging: bool,
}

impl Ui {
    pub(super) fn move_pointer(&mut self, pos: Pos) {
        (self.pointer.pos, self.pointer.resting) = (Some(pos), false);
        if let Some(
            hold @ &mut PointerPress {
                drag: Some((offset, gearing)),
                start,
                ..
            },
        ) = self.pointer.hold.as_mut()
        {
            hold.is_dragging |= (pos.y - start.y).abs() > SLOP * self.screen.scale;
            if hold.is_dragging {
                self.input_state.pressed = None;
                self.scroll_to(offset + gearing * (pos.y - start.y));
            }
        }
        self.update_hover();
    }

    pub(super) fn drop_pointer(&mut self) {
        self.pointer.pos = None;
        self.rest_pointer();
    }

    pub(super) fn rest_pointer(&mut self) {
        self.pointer.resting = true;
        self.let_go();
        self.update_hover();
    }

    pub(super) fn let_go(&mut self) {
        (self.pointer.hold, self.input_state.pressed) = (None, None);
    }

    pub(super) fn update_hover(&mut self) {
        self.input_state.hover = self
            .pointer
            .pos
            .filter(|_| !self.pointer.resting)
            .and_then(|pos| self.screen.target_at(pos));
    }

    /// A mouse places its stone as the button goes down, which feels quickest. All else waits for the release.
    pub(super) fn press(&mut self, touch: bool, now: Instant) -> Option<Action> {
        let pos = self
            .pointer
            .pos
            .filter(|&pos| !self.is_stray_second_click(pos, now))?;
        (self.input_state.by_keyboard, self.pointer.resting) = (false, false);
        self.update_hover();
        let on_board = matches!(self.input_state.hover, Some(Target::Point(_)));
        self.pointer.hold = Some(self.with_drag(PointerPress {
            touch,
            start: pos,
            on_board,
            drag: None,
            is_dragging: false,
        }));
        match self.input_state.hover {
            Some(Target::Control(id)) => self.input_state.pressed = Some(id),
            Some(Target::Point(point)) if !touch => {
                (self.input_state.cursor, self.input_state.focus) = (point, Id::BOARD);
                return Some(actions::place(self.last_shown.tab, point));
            }
            None if self
                .screen
                .dialog
                .as_ref()
                .is_some_and(|dialog| !dialog.contains(pos)) =>
            {
                self.pointer.last_click = Some((now, pos, self.controls()));
                return Some(Action::App(AppAction::Close));
            }
            _ => {}
        }
        None
    }

    pub(super) fn release(&mut self, app: &App, now: Instant) -> Option<Action> {
        let (hold, pressed) = (self.pointer.hold.take()?, self.input_state.pressed.take());
        let picked = self.input_state.picked.take();
        match self.input_state.hover? {
            Target::Control(id) if pressed == Some(id) => {
                let in_dialog = self.screen.dialog.is_some();
                // On the main screen the keys stay with the board.
                if in_dialog {
                    self.input_state.focus = id;
                }
                self.pointer.last_click = Some((now, hold.start, self.controls()));
                self.action_of(id)
            }
            Target::Point(point) if hold.touch && hold.on_board => {
                self.input_state.cursor = point;
                if app.settings().confirm_taps
                    && picked != Some(point)
                    && (app.tab() != Tab::Review || app.review().editor().is_none())
                {
                    self.input_state.picked = self.screen.diagram.can_place(point).then_some(point);
                    return None;
                }
                Some(actions::place(self.last_shown.tab, point))
            }
            _ => None,
        }
    }

    /// In a review the wheel steps through the moves, except over the list, which it scrolls.
    pub(super) fn wheel(&mut self, pixels: f32, app: &App) -> Option<Action> {
        let is_over_list = self
            .screen
            .main
            .scroll_area()
            .zip(self.pointer.pos)
            .is_some_and(|(area, pos)| area.contains(pos));
        if app.tab() != Tab::Review
            || app.dialog().is_some()
            || self.last_shown.is_placing
            || is_over_list
            || !pixels.is_finite()
        {
            self.scroll_by(pixels);
            return None;
        }
        self.pointer.wheel += pixels / (WHEEL_STEP * self.viewport().scale);
        let steps = self.pointer.wheel.round();
        self.pointer.wheel -= steps;
        (steps != 0.0).then_some(Action::from(CursorAction::Step(steps as isize)))
    }

    /// The second half of a double click would land on whatever the first half uncovered.
    fn is_stray_second_click(&self, pos: Pos, now: Instant) -> bool {
        self.pointer
            .last_click
            .is_some_and(|(then, there, controls)| {
                let same_spot = pos.distance(there) < SLOP * self.screen.scale;
                same_spot && now < then + DOUBLE_CLICK && controls != self.controls()
            })
    }

    fn controls(&self) -> Controls {
        (self.last_shown.dialog, self.last_shown.choice)
    }

    /// A finger drags the content of a scroll area, and a mouse its thumb.
    fn with_drag(&mut self, hold: PointerPress) -> PointerPress {
        let Some(area) = self
            .screen
            .top()
            .scroll_area()
            .filter(|area| area.contains(hold.start))
        else {
            return hold;
        };
        let Some(thumb) = scroll::thumb(area, self.screen.scale) else {
            return hold;
        };
        if hold.touch {
            return PointerPress {
                drag: Some((area.placed.scrolled, -1.0)),
                ..hold
            };
        }
        if !scroll::bar(area, self.screen.scale).is_some_and(|bar| bar.contains(hold.start)) {
            return hold;
        }
        let gearing = scroll::gearing(area, thumb);
        let on_thumb = (thumb.y..thumb.bottom()).contains(&hold.start.y);
        let offset = area.placed.scrolled
            + if on_thumb {
                0.0
            } else {
                gearing * (hold.start.y - thumb.centre().y)
            };
        self.scroll_to(offset);
        PointerPress {
            drag: Some((offset, gearing)),
            is_dragging: true,
            ..hold
        }
    }
}
