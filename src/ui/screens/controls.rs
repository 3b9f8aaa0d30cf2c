//! The buttons that all tabs share, and those of the game in play.

use strum::IntoEnumIterator;

use super::ViewContext;
use crate::app::{Action, AppAction, Dialog, PlayAction, Tab};
use crate::model::Mode;
use crate::ui::icons::Icon;
use crate::ui::node::{Background, TextColor};
use crate::ui::phrases::shortcut;
use crate::ui::widgets::{
    BODY, BUTTON_HEIGHT, ChoiceOption, FINE, STRONG, TITLE, TOOL_SIZE, centred, icon, keycap, label,
};
use crate::ui::{Id, Node};

/// One control under either of its names, so that it keeps the focus.
const MODE: Id = Id("mode", 0);

impl ViewContext<'_> {
    pub(super) fn tabs(&self) -> Node {
        let tab = |tab| {
            ChoiceOption::new(
                self.translations.get(tab_key(tab)),
                tab == self.app.tab(),
                Some(Action::App(AppAction::Show(tab))),
            )
        };
        self.translations
            .segments("tabs", Tab::iter().map(tab))
            .height(TOOL_SIZE)
    }

    /// With `middle` between the title and the tools.
    pub(super) fn header(&self, middle: Option<Node>) -> Node {
        let (words, settings) = (self.translations, self.settings);
        let language = centred(words.get("other-language"), BODY.sized(14.0));
        let speaker = icon(if settings.muted {
            Icon::Muted
        } else {
            Icon::Sound
        });
        let tools = [
            words.pressable(
                "switch-language",
                language,
                Action::App(AppAction::Configure(settings.with_other_language())),
            ),
            words.toggle_button(
                "sound",
                speaker,
                !settings.muted,
                Action::App(AppAction::Configure(settings.with_mute_toggled())),
            ),
            words.pressable(
                "help",
                centred("?", STRONG.sized(17.0)),
                Action::App(AppAction::Open(Dialog::Help)),
            ),
            words.pressable(
                "settings",
                icon(Icon::Gear),
                Action::App(AppAction::Open(Dialog::Settings)),
            ),
        ];
        let title = label(words.get("app-name"), TITLE);
        let start = match middle {
            Some(middle) => vec![title, Node::default().width(4.0), middle.wide()],
            None => vec![title.wide()],
        };
        Node::row(
            6.0,
            start
                .into_iter()
                .chain(tools.map(|tool| tool.square(TOOL_SIZE))),
        )
        .height(TOOL_SIZE)
    }

    pub(super) fn game_buttons(&self) -> Node {
        let words = self.translations;
        let named =
            |(key, action)| words.pressable(key, centred(words.get(key), BODY.sized(14.0)), action);
        let history = [("undo", self.undo()), ("redo", self.redo())]
            .into_iter()
            .chain(self.appeals());
        let history = history.map(|it| named(it).padded(4.0, 0.0).wide().height(BUTTON_HEIGHT));
        let new_game = match self.play.game().outcome() {
            None => words.primary_button("new-game", self.open_new_game()),
            // The result card has the primary button then.
            Some(_) => words.button("new-game", self.open_new_game()),
        };

        let pause = self
            .pause_button()
            .map(|button| button.square(BUTTON_HEIGHT));
        let games = pause
            .into_iter()
            .chain([self.mode_button(), new_game].map(|button| button.padded(6.0, 0.0)));
        Node::column(8.0, [Node::row(6.0, history), Node::row(6.0, games)])
    }

    pub(super) fn hint_line(&self) -> Node {
        let hint = |name: String, key| {
            Node::row(5.0, [keycap(name), label(self.translations.get(key), FINE)])
        };
        let [undo, mode, restart] = [
            hint(shortcut('Z'), "hint-undo"),
            hint("A".into(), "hint-mode"),
            hint("R".into(), "hint-restart"),
        ];
        Node::row(0.0, [undo, Node::space(), mode, Node::space(), restart])
    }

    /// The stacked layout's one row of buttons, each with its key under its name.
    pub(super) fn toolbar(&self) -> Node {
        let tool = |key, keys: String, action: Option<Action>, primary: bool| {
            let [name, hint] = [BODY.sized(14.0), FINE.sized(10.0)].map(|style| {
                if primary {
                    style.toned(TextColor::OnAccent)
                } else {
                    style
                }
            });
            let lines = Node::column(
                0.0,
                [
                    centred(self.translations.get(key), name),
                    centred(keys, hint),
                ],
            )
            .wide();
            let button = self
                .translations
                .pressable(key, lines, action)
                .padded(6.0, 0.0)
                .wide()
                .tall();
            button.on(if primary {
                Background::Primary
            } else {
                Background::Button
            })
        };
        let tools = [
            tool("undo", shortcut('Z'), self.undo(), false),
            tool("redo", shortcut('Y'), self.redo(), false),
            tool(
                self.mode_key(),
                "A".into(),
                Some(Action::Play(PlayAction::SwitchMode)),
                false,
            )
            .known_as(MODE),
            tool(
                "new-game",
                shortcut('N'),
                Some(self.open_new_game()),
                self.play.game().outcome().is_none(),
            ),
            self.menu_button(),
        ];
        Node::row(5.0, tools)
    }

    pub(super) fn mode_button(&self) -> Node {
        self.translations
            .button(self.mode_key(), Action::Play(PlayAction::SwitchMode))
            .known_as(MODE)
    }

    pub(super) fn menu_button(&self) -> Node {
        self.translations
            .pressable(
                "menu",
                icon(Icon::More),
                Action::App(AppAction::Open(Dialog::Menu)),
            )
            .width(34.0)
            .tall()
    }

    pub(super) fn numbers_button(&self) -> Node {
        let (on, toggled) = (
            self.settings.move_numbers,
            Action::App(AppAction::Configure(self.settings.with_numbers_toggled())),
        );
        let digits = centred(
            "123",
            FINE.toned(if on {
                TextColor::OnAccent
            } else {
                TextColor::Normal
            }),
        );
        let button = self
            .translations
            .toggle_button("move-numbers", digits, on, toggled);
        button.width(40.0).height(26.0).on(if on {
            Background::Primary
        } else {
            Background::Button
        })
    }

    /// The names and actions of the buttons that ask for help or for an end.
    pub(super) fn appeals(&self) -> [(&'static str, Option<Action>); 3] {
        [
            (
                "hint",
                self.play
                    .awaits_player()
                    .then_some(Action::Play(PlayAction::Hint)),
            ),
            (
                "offer-draw",
                self.play
                    .can_offer_draw()
                    .then_some(Action::Play(PlayAction::OfferDraw)),
            ),
            (
                "resign",
                self.play
                    .can_resign()
                    .then_some(Action::App(AppAction::Open(Dialog::Resign))),
            ),
        ]
    }

    pub(super) fn undo(&self) -> Option<Action> {
        self.play
            .can_undo()
            .then_some(Action::Play(PlayAction::Undo))
    }

    fn redo(&self) -> Option<Action> {
        self.play
            .can_redo()
            .then_some(Action::Play(PlayAction::Redo))
    }

    pub(super) fn open_new_game(&self) -> Action {
        Action::App(AppAction::Open(Dialog::NewGame(self.play.setup())))
    }

    fn mode_key(&self) -> &'static str {
        if self.play.setup().mode == Mode::Ai {
            "to-hot-seat"
        } else {
            "to-ai"
        }
    }
}

pub(super) fn tab_key(tab: Tab) -> &'static str {
    match tab {
        Tab::Play => "tab-play",
        Tab::Review => "tab-review",
        Tab::Puzzles => "tab-puzzles",
        Tab::Library => "tab-games",
    }
}
