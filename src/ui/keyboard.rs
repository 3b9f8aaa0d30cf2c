//! Shortcuts, the focus and the board cursor.

use strum::IntoEnumIterator;

use super::{Id, Role, Semantics, Ui, actions};
use crate::app::{Action, App, AppAction, CursorAction, Dialog, LibraryAction, PlayAction, Tab};
use crate::game::{Decision, DecisionKind};
use crate::model::ExportFormat;

/// In design units.
const SCROLL_STEP: f32 = 48.0;
/// How many moves or games Page Up and Page Down pass.
const PAGE_ROWS: isize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// From `a` to `z`.
    Letter(char),
    Digit(u8),
    /// So many steps right and up.
    Arrow(i8, i8),
    /// Enter or Space.
    Confirm,
    Tab,
    Escape,
    Delete,
    PageUp,
    PageDown,
    Home,
    End,
    F1,
    F11,
}

#[derive(Clone, Copy, Debug)]
pub struct KeyPress {
    pub key: Key,
    /// Ctrl, or Cmd on macOS.
    pub command: bool,
    pub shift: bool,
    /// The key is being held.
    pub repeat: bool,
}

impl Ui {
    pub(super) fn key(&mut self, press: KeyPress, app: &App) -> Option<Action> {
        if let Some(action) = self.steer(press.key, app) {
            return Some(action);
        }
        let page = self
            .screen
            .top()
            .scroll_area()
            .map_or(0.0, |area| 0.9 * area.placed.rect.height);
        match press.key {
            Key::Arrow(right, up) => return self.arrow(right, up),
            Key::Tab => self.step_focus(!press.shift),
            Key::Confirm if !press.repeat => {
                self.focus(self.input_state.focus);
                return self.action_of(self.input_state.focus);
            }
            Key::PageUp => self.scroll_by(-page),
            Key::PageDown => self.scroll_by(page),
            Key::Home => self.scroll_to(0.0),
            Key::End => self.scroll_to(f32::INFINITY),
            _ => {
                let action = shortcut(press, app).filter(|_| {
                    !press.repeat || press.command && matches!(press.key, Key::Letter('z' | 'y'))
                });
                self.input_state.by_keyboard |=
                    matches!(action, Some(Action::App(AppAction::Open(_))));
                return action;
            }
        }
        None
    }

    /// Gives a control the focus, and scrolls it into view.
    pub(super) fn focus(&mut self, id: Id) {
        let Some((node, _)) = self.screen.top().find(id) else {
            return;
        };
        let (rect, view) = (node.placed.rect, node.placed.clip);
        let in_scroll_area = self
            .screen
            .top()
            .scroll_area()
            .is_some_and(|area| id != Id::LIST && area.find(id).is_some());
        (
            self.input_state.focus,
            self.input_state.by_keyboard,
            self.input_state.picked,
        ) = (id, true, None);
        if in_scroll_area {
            // The margin brings a choice's caption into view with it.
            let rect = rect.grown(30.0 * self.screen.scale);
            self.scroll_by((rect.y - view.y).min(0.0) + (rect.bottom() - view.bottom()).max(0.0));
        }
        self.rest_pointer();
    }

    /// The keys that move through a record or the library, wherever the focus is, unless a control has a use for them.
    fn steer(&mut self, key: Key, app: &App) -> Option<Action> {
        let is_in_list = self
            .screen
            .top()
            .find(Id::LIST)
            .is_some_and(|(_, list)| list.role == Role::ListBox);
        let has_rows =
            app.tab() == Tab::Library || app.tab() == Tab::Review && !self.last_shown.is_placing;
        if !has_rows || app.dialog().is_some() && !is_in_list {
            return None;
        }
        let is_review = app.tab() == Tab::Review;
        let rows = match key {
            Key::Arrow(..) if self.input_state.shown_focus() == Some(Id::BOARD) => return None,
            Key::Arrow(_, 0) if self.is_on_radio() || !is_review => return None,
            Key::Arrow(0, up) if is_review => {
                return Some(Action::from(CursorAction::Sideways((-up).into())));
            }
            Key::Arrow(right, up) => (right - up).into(),
            Key::PageUp => -PAGE_ROWS,
            Key::PageDown => PAGE_ROWS,
            Key::Home => isize::MIN,
            Key::End => isize::MAX,
            _ => return None,
        };
        if !is_review {
            self.focus(Id::LIST);
        }
        Some(if is_review {
            Action::from(CursorAction::Step(rows))
        } else {
            Action::Library(LibraryAction::Step(rows))
        })
    }

    fn is_on_radio(&self) -> bool {
        let focus = if self.screen.dialog.is_some() {
            Some(self.input_state.focus)
        } else {
            self.input_state.shown_focus()
        };
        focus
            .and_then(|id| self.screen.top().find(id))
            .is_some_and(|(_, meaning)| matches!(meaning.role, Role::Radio { .. }))
    }

    fn arrow(&mut self, right: i8, up: i8) -> Option<Action> {
        if self.is_on_radio() && right != 0 {
            let Id(group, number) = self.input_state.focus;
            let neighbour = Id(group, number.saturating_add_signed(right.into()));
            return self.action_of(neighbour).inspect(|_| self.focus(neighbour));
        }
        if self.last_shown.choice.is_some() && self.screen.dialog.is_none() {
            self.step_choice(right > 0 || up < 0);
            return None;
        }
        let area = self.screen.top().scroll_area();
        let is_reading_matter =
            area.is_some_and(|area| !area.semantic_nodes().any(|(_, it)| it.role.is_control()));
        if self.screen.top().find(Id::BOARD).is_some() {
            let cursor = self.input_state.cursor;
            self.input_state.cursor = self
                .screen
                .board
                .size
                .step(cursor, (right, up))
                .unwrap_or(cursor);
            self.focus(Id::BOARD);
        } else if is_reading_matter && up != 0 {
            self.scroll_by(-f32::from(up) * SCROLL_STEP * self.screen.scale);
        } else {
            self.step_focus(right > 0 || up < 0);
        }
        None
    }

    /// No stone can be placed during a choice, so the arrows go along its buttons.
    fn step_choice(&mut self, forward: bool) {
        let buttons = self
            .screen
            .main
            .semantic_nodes()
            .filter(|(_, it)| matches!(it.action, Some(Action::Play(PlayAction::Decide(_)))));
        let ids: Vec<Id> = buttons.map(|(_, it)| it.id).collect();
        let place = ids
            .iter()
            .position(|&id| Some(id) == self.input_state.shown_focus());
        let next = place.map_or(0, |place| {
            place.saturating_add_signed(if forward { 1 } else { -1 })
        });
        ids.get(next)
            .or(ids.last())
            .into_iter()
            .for_each(|&id| self.focus(id));
    }

    fn step_focus(&mut self, forward: bool) {
        let mut order: Vec<&Semantics> = self
            .screen
            .top()
            .semantic_nodes()
            .map(|(_, meaning)| meaning)
            .collect();
        if !forward {
            order.reverse();
        }
        let after = order
            .iter()
            .position(|meaning| meaning.id == self.input_state.focus)
            .map_or(0, |index| index + 1);
        order.rotate_left(after);
        if let Some(next) = order.into_iter().find(|meaning| meaning.is_tab_stop()) {
            self.focus(next.id);
        }
    }
}

fn shortcut(press: KeyPress, app: &App) -> Option<Action> {
    let (settings, dialog) = (app.settings(), app.dialog());
    Some(match (press.key, press.command) {
        (Key::Escape, _) if dialog.is_some() => Action::App(AppAction::Close),
        (Key::Escape, _) => Action::App(AppAction::Open(Dialog::Quit)),
        (Key::F1, _) if dialog == Some(Dialog::Help) => Action::App(AppAction::Close),
        (Key::F1, _) => Action::App(AppAction::Open(Dialog::Help)),
        (Key::F11, _) => Action::App(AppAction::ToggleFullscreen),
        (Key::Letter('q'), true) => Action::App(AppAction::Quit),
        (Key::Letter('l'), false) => {
            Action::App(AppAction::Configure(settings.with_other_language()))
        }
        (Key::Letter('m'), false) => {
            Action::App(AppAction::Configure(settings.with_mute_toggled()))
        }
        (Key::Letter('n'), false) => {
            Action::App(AppAction::Configure(settings.with_numbers_toggled()))
        }
        _ if dialog.is_some_and(|dialog| dialog != Dialog::Files) => return None,
        (Key::Letter('o'), true) => Action::App(AppAction::OpenFile),
        (Key::Letter('v'), true) => Action::App(AppAction::Paste),
        (Key::Letter('s'), true) => Action::App(AppAction::Export(ExportFormat::Sgf)),
        (Key::Letter('c'), true) => Action::App(AppAction::Export(ExportFormat::Copy)),
        // The rest change the game, which a dialog hides.
        _ if dialog.is_some() => return None,
        (Key::Letter('n'), true) => {
            Action::App(AppAction::Open(Dialog::NewGame(app.play().live().setup())))
        }
        (Key::Digit(number), false)
            if app.tab() == Tab::Play
                && app.play().live().awaits_choice()
                && app.play().live().opening().next_kind() == Some(DecisionKind::Count) =>
        {
            Action::Play(PlayAction::Decide(Decision::Count(number)))
        }
        (Key::Digit(number), false) => Action::App(AppAction::Show(
            Tab::iter().nth(usize::from(number).checked_sub(1)?)?,
        )),
        (Key::Delete, _) if app.tab() == Tab::Library => Action::Library(LibraryAction::Delete {
            row: app.library().selected(),
        }),
        (Key::Delete, _)
            if app.tab() == Tab::Review
                && app.review().editor().is_none()
                && app.exercise().is_none() =>
        {
            Action::from(CursorAction::Delete)
        }
        (Key::Letter('p'), false) => actions::in_play_tab(app.tab(), PlayAction::Pause),
        (Key::Letter('h'), false) => actions::hint(app.tab()),
        (Key::Letter('r'), false) => Action::Play(PlayAction::Restart),
        (Key::Letter('a'), false) => Action::Play(PlayAction::SwitchMode),
        (Key::Letter('z'), true) if !press.shift => actions::undo(app.tab()),
        (Key::Letter('z' | 'y'), true) => actions::in_play_tab(app.tab(), PlayAction::Redo),
        _ => return None,
    })
}
