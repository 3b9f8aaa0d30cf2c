//! The menu bar. Its standard items also bring the keys for closing, minimising and full screen.

use std::sync::Arc;

use muda::{Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu};

use crate::app::{AppAction, Dialog};
use crate::i18n::Translations;
use crate::model::Language;
use crate::platform::user_event::{EventSender, UserEvent};
use crate::ui::{Input, Key, KeyPress};

/// Wuzi's own items. Each is named by its message, and most do just what their keys do.
const COMMANDS: [(&str, &str, Command); 10] = [
    ("settings", "Cmd+Comma", Command::Open(Dialog::Settings)),
    ("quit", "Cmd+Q", Command::Letter('q')),
    ("new-game", "Cmd+N", Command::Letter('n')),
    ("open-file", "Cmd+O", Command::Letter('o')),
    ("save-sgf", "Cmd+S", Command::Letter('s')),
    ("undo", "Cmd+Z", Command::Letter('z')),
    ("redo", "Cmd+Shift+Z", Command::Letter('y')),
    ("copy-moves", "Cmd+C", Command::Letter('c')),
    ("paste", "Cmd+V", Command::Letter('v')),
    ("help", "F1", Command::Open(Dialog::Help)),
];

#[derive(Clone, Copy)]
enum Command {
    /// Cmd and this letter.
    Letter(char),
    Open(Dialog),
}

#[derive(Default)]
pub struct MenuBar {
    /// The menu stops working when it is dropped.
    menu: Option<Menu>,
    language: Option<Language>,
}

impl MenuBar {
    /// Builds the menus if they are not yet in this language.
    pub fn translate(&mut self, translations: &Translations) {
        let language = Some(translations.language());
        if self.language == language {
            return;
        }
        self.language = language;

        match install(translations) {
            Ok(menu) => self.menu = Some(menu),
            Err(error) => log::warn!("cannot build the menu bar: {error}"),
        }
    }
}

pub fn listen(sender: EventSender) {
    MenuEvent::set_event_handler(Some(Arc::new(move |event: MenuEvent| {
        if let Some((_, _, command)) = find_command(event.id().as_ref()) {
            sender.send(command.event());
        }
    })));
}

impl Command {
    fn event(self) -> UserEvent {
        match self {
            Command::Open(dialog) => UserEvent::MenuAction(AppAction::Open(dialog)),
            Command::Letter(letter) => UserEvent::Input(Input::Key(KeyPress {
                key: Key::Letter(letter),
                command: true,
                shift: false,
                repeat: false,
            })),
        }
    }
}

fn find_command(name: &str) -> Option<(&'static str, &'static str, Command)> {
    COMMANDS.into_iter().find(|&(known, _, _)| known == name)
}

fn install(translations: &Translations) -> muda::Result<Menu> {
    let text = |name| translations.get(name);
    let standard = |make: fn(Option<&str>) -> PredefinedMenuItem, name| make(Some(&text(name)));
    let separator = PredefinedMenuItem::separator;
    let own = |name| {
        let keys = find_command(name).and_then(|(_, keys, _)| keys.parse().ok());
        MenuItem::with_id(name, text(name), true, keys)
    };

    let application = Submenu::new(text("app-name"), true);
    application.append_items(&[
        &PredefinedMenuItem::about(Some(&text("menu-about")), None),
        &separator(),
        &own("settings"),
        &separator(),
        &standard(PredefinedMenuItem::services, "menu-services"),
        &separator(),
        &standard(PredefinedMenuItem::hide, "menu-hide"),
        &standard(PredefinedMenuItem::hide_others, "menu-hide-others"),
        &standard(PredefinedMenuItem::show_all, "menu-show-all"),
        &separator(),
        // The standard item would not let the game say that something is unsaved.
        &own("quit"),
    ])?;

    let file = Submenu::new(text("file"), true);
    file.append_items(&[
        &own("new-game"),
        &own("open-file"),
        &separator(),
        &standard(PredefinedMenuItem::close_window, "close"),
        &own("save-sgf"),
    ])?;

    let edit = Submenu::new(text("menu-edit"), true);
    edit.append_items(&[
        &own("undo"),
        &own("redo"),
        &separator(),
        &own("copy-moves"),
        &own("paste"),
    ])?;

    let window = Submenu::new(text("menu-window"), true);
    window.append_items(&[
        &standard(PredefinedMenuItem::minimize, "menu-minimise"),
        &standard(PredefinedMenuItem::maximize, "menu-zoom"),
        &standard(PredefinedMenuItem::fullscreen, "menu-full-screen"),
    ])?;

    let help = Submenu::with_items(text("menu-help"), true, &[&own("help")])?;

    let menu = Menu::with_items(&[&application, &file, &edit, &window, &help])?;
    menu.init_for_nsapp();
    window.set_as_windows_menu_for_nsapp();
    help.set_as_help_menu_for_nsapp();
    Ok(menu)
}
