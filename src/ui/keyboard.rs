//! Shortcuts, the focus and the board cursor.

use super::{Id, Meaning, Role, Ui};
use crate::app::{Action, App, Dialog};

/// In design units.
const SCROLL_STEP: f32 = 48.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// From `a` to `z`.
    Letter(char),
    /// So many steps right and up.
    Arrow(i8, i8),
    /// Enter or Space.
    Confirm,
    Tab,
    Escape,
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
        let page = self.screen.top().scroll_area().map_or(0.0, |area| 0.9 * area.placed.rect.height);
        match press.key {
            Key::Arrow(right, up) => return self.arrow(right, up),
            Key::Tab => self.step_focus(!press.shift),
            Key::Confirm if !press.repeat => {
                self.focus(self.attention.focus);
                return self.action_of(self.attention.focus);
            }
            Key::PageUp => self.scroll_by(-page),
            Key::PageDown => self.scroll_by(page),
            Key::Home => self.scroll_to(0.0),
            Key::End => self.scroll_to(f32::INFINITY),
            _ => {
                let action = shortcut(press, app)
                    .filter(|action| !press.repeat || matches!(action, Action::Undo | Action::Redo));
                self.attention.by_keyboard |= matches!(action, Some(Action::Open(_)));
                return action;
            }
        }
        None
    }

    /// Gives a control the focus, and scrolls it into view.
    pub(super) fn focus(&mut self, id: Id) {
        let Some((node, _)) = self.screen.top().find(id) else { return };
        let (rect, view) = (node.placed.rect, node.placed.clip);
        let in_scroll_area = self.screen.top().scroll_area().is_some_and(|area| area.find(id).is_some());
        (self.attention.focus, self.attention.by_keyboard, self.attention.picked) = (id, true, None);
        if in_scroll_area {
            // The margin brings a choice's caption into view with it.
            let rect = rect.grown(30.0 * self.screen.scale);
            self.scroll_by((rect.y - view.y).min(0.0) + (rect.bottom() - view.bottom()).max(0.0));
        }
        self.rest_pointer();
    }

    fn arrow(&mut self, right: i8, up: i8) -> Option<Action> {
        let Some(dialog) = &self.screen.dialog else {
            let cursor = self.attention.cursor;
            self.attention.cursor = self.screen.board.size.step(cursor, (right, up)).unwrap_or(cursor);
            self.focus(Id::BOARD);
            return None;
        };
        let is_radio =
            dialog.find(self.attention.focus).is_some_and(|(_, meaning)| matches!(meaning.role, Role::Radio { .. }));
        let is_reading_matter =
            dialog.scroll_area().is_some_and(|area| !area.meanings().any(|(_, it)| it.role.is_control()));
        if is_radio && right != 0 {
            let Id(group, number) = self.attention.focus;
            let neighbour = Id(group, number.saturating_add_signed(right.into()));
            return self.action_of(neighbour).inspect(|_| self.focus(neighbour));
        } else if is_reading_matter && up != 0 {
            self.scroll_by(-f32::from(up) * SCROLL_STEP * self.screen.scale);
        } else {
            self.step_focus(right > 0 || up < 0);
        }
        None
    }

    fn step_focus(&mut self, forward: bool) {
        let mut order: Vec<&Meaning> = self.screen.top().meanings().map(|(_, meaning)| meaning).collect();
        if !forward {
            order.reverse();
        }
        let after = order.iter().position(|meaning| meaning.id == self.attention.focus).map_or(0, |index| index + 1);
        order.rotate_left(after);
        if let Some(next) = order.into_iter().find(|meaning| is_tab_stop(meaning)) {
            self.focus(next.id);
        }
    }
}

/// A choice is one stop, at its chosen alternative.
fn is_tab_stop(meaning: &Meaning) -> bool {
    meaning.role == Role::Board || meaning.action.is_some() && meaning.role != Role::Radio { on: false }
}

fn shortcut(press: KeyPress, app: &App) -> Option<Action> {
    let (settings, dialog) = (app.settings(), app.dialog());
    Some(match (press.key, press.command) {
        (Key::Escape, _) if dialog.is_some() => Action::Close,
        (Key::Escape, _) => Action::Open(Dialog::Quit),
        (Key::F1, _) if dialog == Some(Dialog::Help) => Action::Close,
        (Key::F1, _) => Action::Open(Dialog::Help),
        (Key::F11, _) => Action::ToggleFullscreen,
        (Key::Letter('q'), true) => Action::Quit,
        (Key::Letter('l'), false) => Action::Configure(settings.with_other_language()),
        (Key::Letter('m'), false) => Action::Configure(settings.with_mute_toggled()),
        (Key::Letter('n'), false) => Action::Configure(settings.with_numbers_toggled()),
        // The rest change the game, which a dialog hides.
        _ if dialog.is_some() => return None,
        (Key::Letter('n'), true) => Action::Open(Dialog::NewGame(app.play().setup())),
        (Key::Letter('r'), false) => Action::Restart,
        (Key::Letter('a'), false) => Action::SwitchMode,
        (Key::Letter('z'), true) if !press.shift => Action::Undo,
        (Key::Letter('z' | 'y'), true) => Action::Redo,
        _ => return None,
    })
}
