//! The keys that stand for an action, wherever the focus is. The help dialog lists them.
//!
//! The matches here are on the key and on whether the command modifier is down.

use strum::IntoEnumIterator;

use crate::app::{Action, App, AppAction, Dialog, ImportPurpose, PlayAction, Tab};
use crate::game::{Decision, DecisionKind};
use crate::model::ExportFormat;
use crate::toolkit::key::{Key, KeyPress};
use crate::ui::actions;

pub fn action(press: KeyPress, app: &App) -> Option<Action> {
    // Only undo and redo repeat while their keys are held.
    let may_repeat = press.command && matches!(press.key, Key::Letter('z' | 'y'));
    if press.repeat && !may_repeat {
        return None;
    }

    if let Some(action) = global_shortcut(press, app) {
        return Some(action.into());
    }

    if matches!(app.dialog(), None | Some(Dialog::Files))
        && let Some(action) = file_shortcut(press)
    {
        return Some(action.into());
    }

    // The remaining shortcuts change the game, which a dialog hides.
    if app.dialog().is_some() {
        return None;
    }

    game_shortcut(press, app)
}

/// The shortcuts that work over any dialog.
fn global_shortcut(press: KeyPress, app: &App) -> Option<AppAction> {
    let settings = app.settings();

    let action = match (press.key, press.command) {
        (Key::Escape, _) if app.dialog().is_some() => AppAction::Close,
        (Key::Escape, _) => AppAction::Open(Dialog::Quit),
        (Key::F1, _) if app.dialog() == Some(Dialog::Help) => AppAction::Close,
        (Key::F1, _) => AppAction::Open(Dialog::Help),
        (Key::F11, _) => AppAction::ToggleFullscreen,
        (Key::Letter('q'), true) => AppAction::Quit,
        (Key::Letter('l'), false) => AppAction::Configure(settings.with_other_language()),
        (Key::Letter('m'), false) => AppAction::Configure(settings.with_mute_toggled()),
        (Key::Letter('n'), false) => AppAction::Configure(settings.with_numbers_toggled()),
        _ => return None,
    };

    Some(action)
}

fn file_shortcut(press: KeyPress) -> Option<AppAction> {
    match (press.key, press.command) {
        (Key::Letter('o'), true) => Some(AppAction::OpenFile(ImportPurpose::Open)),
        (Key::Letter('v'), true) => Some(AppAction::Paste(ImportPurpose::Open)),
        (Key::Letter('s'), true) => Some(AppAction::Export(ExportFormat::Sgf)),
        (Key::Letter('c'), true) => Some(AppAction::Export(ExportFormat::Copy)),
        _ => None,
    }
}

fn game_shortcut(press: KeyPress, app: &App) -> Option<Action> {
    let tab = app.tab();
    let setup = app.play().live().setup();

    match (press.key, press.command) {
        (Key::Digit(digit), false) => digit_shortcut(digit, app),
        (Key::Delete, _) => actions::delete(app),
        // A Mac's keyboard calls this key Delete.
        (Key::Backspace, _) if cfg!(target_os = "macos") => actions::delete(app),
        (Key::Letter('n'), true) => Some(AppAction::Open(Dialog::NewGame(setup)).into()),
        (Key::Letter('p'), false) => Some(actions::pause(tab)),
        (Key::Letter('w'), false) => actions::write(app),
        (Key::Letter('h'), false) => Some(actions::hint(tab)),
        (Key::Letter('r'), false) => Some(PlayAction::Restart.into()),
        (Key::Letter('a'), false) => Some(PlayAction::SwitchMode.into()),
        (Key::Letter('z'), true) if !press.shift => Some(actions::undo(tab)),
        (Key::Letter('z' | 'y'), true) => Some(actions::redo(tab)),
        _ => None,
    }
}

/// A digit gives the number of offers if the opening is asking for it, and otherwise shows a tab.
fn digit_shortcut(digit: u8, app: &App) -> Option<Action> {
    let live = app.play().live();
    let is_choosing = app.tab() == Tab::Play && live.awaits_choice();
    if is_choosing && live.opening().next_kind() == Some(DecisionKind::Count) {
        return Some(PlayAction::Decide(Decision::Count(digit)).into());
    }

    let index = usize::from(digit).checked_sub(1)?;
    let tab = Tab::iter().nth(index)?;
    Some(AppAction::Show(tab).into())
}
