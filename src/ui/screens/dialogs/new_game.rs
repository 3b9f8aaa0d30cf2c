//! The two dialogs that start a game: from an empty board, or from the position under review.
//!
//! Each control reopens its dialog with a changed draft of the setup.

use std::rc::Rc;

use strum::IntoEnumIterator;

use super::frame::{question, scrolling_body};
use crate::ai::Level;
use crate::app::{AppAction, Dialog, PlayAction, ReviewAction};
use crate::game::Color;
use crate::model::{GameSetup, Mode, Preset};
use crate::toolkit::background::Background;
use crate::toolkit::icons::Icon;
use crate::toolkit::label::{BODY, CAPTION, STRONG, TextColor};
use crate::toolkit::semantics::{Id, Role};
use crate::toolkit::widgets::{elided, icon, label};
use crate::ui::node::{ChoiceOption, Node};
use crate::ui::phrases;
use crate::ui::phrases::game::{by_color, color_name};
use crate::ui::phrases::punctuation::dotted;
use crate::ui::screens::context::ViewContext;
use crate::ui::screens::shared::pictures::{self, STONE_SIZE};

/// The choices of who plays, which both dialogs have.
#[derive(Clone, Copy)]
struct PlayersForm {
    draft: GameSetup,
    /// Whether the game starts from an empty board.
    is_new_game: bool,
}

pub fn view(draft: GameSetup, cx: &ViewContext) -> Node {
    let rules = Node::column(6.0, [presets(draft, cx), rules_button(draft, cx)]);
    let form = PlayersForm {
        draft,
        is_new_game: true,
    };
    let body = scrolling_body([rules]).with_all(form.choices(cx));

    let cancel = cx.button("cancel", AppAction::Close);
    let start = cx.primary_button("start", PlayAction::Start(draft));
    question("new-game", body, cancel, start, cx)
}

pub fn play_on_view(draft: GameSetup, cx: &ViewContext) -> Node {
    let form = PlayersForm {
        draft,
        is_new_game: false,
    };
    let body = scrolling_body(form.choices(cx));

    let cancel = cx.button("cancel", AppAction::Close);
    let start = cx.primary_button("start", ReviewAction::PlayOn(draft));
    question("play-on", body, cancel, start, cx)
}

impl PlayersForm {
    fn choices(self, cx: &ViewContext) -> [Node; 3] {
        [
            self.opponent_choice(cx),
            self.side_choice(cx),
            self.level_choice(cx),
        ]
    }

    fn opponent_choice(self, cx: &ViewContext) -> Node {
        let named = |key, mode| self.option(cx.text(key), GameSetup { mode, ..self.draft });
        let options = [
            named("opponent-ai", Mode::Ai),
            named("opponent-person", Mode::HotSeat),
        ];

        cx.choice("opponent", options).captioned()
    }

    fn side_choice(self, cx: &ViewContext) -> Node {
        let key = if self.chooses_seat() { "seat" } else { "side" };
        cx.choice(key, Color::BOTH.map(|side| self.side_option(side, cx)))
            .captioned()
    }

    fn side_option(self, side: Color, cx: &ViewContext) -> ChoiceOption {
        let setup = GameSetup { side, ..self.draft };
        if self.chooses_seat() {
            let name = by_color(cx.translations, side, "seat-opens", "seat-answers");
            return self.ai_option(name, setup);
        }

        let name = if self.is_new_game {
            by_color(cx.translations, side, "side-black", "side-white")
        } else {
            color_name(cx.translations, side)
        };
        self.ai_option(name, setup)
            .with_picture(pictures::stone(side, STONE_SIZE))
    }

    fn level_choice(self, cx: &ViewContext) -> Node {
        let mut options = Vec::new();
        for level in Level::all() {
            // An option shows only the level's number, but a screen reader gets its name too.
            let number = level.number().to_string();
            let mut option = self.ai_option(
                number.into(),
                GameSetup {
                    level,
                    ..self.draft
                },
            );
            option.name = phrases::players::level(cx.translations, level);
            options.push(option);
        }

        let is_against_ai = self.draft.mode == Mode::Ai;
        let remark =
            is_against_ai.then(|| phrases::players::level(cx.translations, self.draft.level));
        cx.choice("level", options).captioned_with_remark(remark)
    }

    /// An opening with swaps decides the colours itself, so the player chooses who opens.
    fn chooses_seat(self) -> bool {
        self.is_new_game && self.draft.opening.has_swaps()
    }

    fn option(self, name: Rc<str>, setup: GameSetup) -> ChoiceOption {
        let dialog = if self.is_new_game {
            Dialog::NewGame(setup)
        } else {
            Dialog::PlayOn(setup)
        };
        ChoiceOption::new(name, setup == self.draft, AppAction::Open(dialog))
    }

    /// An option that concerns the AI. Without the AI it is disabled but stays in place, so that
    /// the dialog keeps still.
    fn ai_option(self, name: Rc<str>, setup: GameSetup) -> ChoiceOption {
        self.option(name, setup)
            .enabled(self.draft.mode == Mode::Ai)
    }
}

fn presets(draft: GameSetup, cx: &ViewContext) -> Node {
    let rows = Preset::iter().map(|preset| preset_row(preset, draft, cx));
    Node::column(2.0, rows)
        .padded(3.0, 3.0)
        .on(Background::Well)
}

fn preset_row(preset: Preset, draft: GameSetup, cx: &ViewContext) -> Node {
    let key = match preset {
        Preset::Casual => "preset-casual",
        Preset::Championship => "preset-championship",
        Preset::Renju => "preset-renju",
    };
    let name = cx.text(key);
    let on = draft.preset() == Some(preset);

    // With rules of the player's own choosing no preset is on. Each is then a button, so that Tab
    // still reaches them.
    let role = match draft.preset() {
        Some(_) => Role::Radio { on },
        None => Role::Button,
    };

    let lines = [
        label(name.clone(), STRONG.colored_if(on, TextColor::Accent)),
        label(cx.text(&format!("{key}-text")), CAPTION),
    ];
    Node::column(0.0, lines)
        .padded(10.0, 5.0)
        .on(Background::Quiet)
        .with_semantics(Id("preset", preset as u32 + 1), role, name)
        .with_action(AppAction::Open(Dialog::NewGame(draft.with_preset(preset))))
}

/// Sums up the rules, the board and the clock, and opens the dialog that changes them.
fn rules_button(draft: GameSetup, cx: &ViewContext) -> Node {
    let kind = phrases::game::kind(cx.translations, draft.rule, draft.opening, draft.size);
    let clock = match draft.clock {
        Some(control) => phrases::clock::time_control(cx.translations, control),
        None => cx.text("untimed"),
    };

    let lines = [
        label(cx.text("terms"), BODY),
        elided(&dotted([Some(kind), Some(clock)]), CAPTION, 1),
    ];
    let arrow = icon(Icon::Forward).square(18.0);
    let content = Node::row(6.0, [Node::column(0.0, lines).wide(), arrow]).wide();

    cx.custom_button("terms", content, AppAction::Open(Dialog::GameRules(draft)))
        .padded(12.0, 0.0)
        .height(50.0)
}
