//! The choices of who plays, which both dialogs for a new game have.

use std::rc::Rc;

use crate::ai::Level;
use crate::app::{AppAction, Dialog, EngineRole};
use crate::game::Color;
use crate::model::{GameSetup, Mode, Program, SideChoice};
use crate::toolkit::icons::Icon;
use crate::toolkit::label::{BODY, CAPTION};
use crate::toolkit::widgets::{elided, icon};
use crate::ui::node::{ChoiceOption, Node};
use crate::ui::phrases;
use crate::ui::phrases::game::by_color;
use crate::ui::screens::context::ViewContext;
use crate::ui::screens::shared::pictures::{self, STONE_SIZE};

const ENGINE_SECONDS: [u8; 4] = [1, 3, 10, 30];

#[derive(Clone, Copy)]
pub struct PlayersForm {
    pub draft: GameSetup,
    /// Whether the game starts from an empty board.
    pub is_new_game: bool,
}

impl PlayersForm {
    pub fn choices(self, cx: &ViewContext) -> Vec<Node> {
        let draft = self.draft;
        let mut parts = vec![self.opponent_choice(cx)];

        if draft.mode == Mode::Watch {
            let first = program_button("first-program", EngineRole::First, draft.stand_in, cx);
            let second = program_button("second-program", EngineRole::Second, draft.rival, cx);
            parts.push(Node::row(8.0, [first, second]));
        } else if draft.has_engine() {
            let engine = program_button("engine", EngineRole::Opponent, draft.rival, cx);
            parts.push(Node::row(0.0, [engine]));
        }

        if draft.has_wuzi() || !draft.has_engine() {
            parts.push(self.level_choice(cx));
        }
        if draft.has_engine() {
            parts.push(self.engine_time_choice(cx));
        }
        if draft.mode != Mode::Watch {
            parts.push(self.side_choice(cx));
        }
        parts
    }

    pub fn option(self, name: Rc<str>, setup: GameSetup) -> ChoiceOption {
        let dialog = if self.is_new_game {
            Dialog::NewGame(setup)
        } else {
            Dialog::PlayOn(setup)
        };
        ChoiceOption::new(name, setup == self.draft, AppAction::Open(dialog))
    }

    fn opponent_choice(self, cx: &ViewContext) -> Node {
        let draft = self.draft;
        let named = |key, mode, rival| {
            self.option(
                cx.text(key),
                GameSetup {
                    mode,
                    rival,
                    ..draft
                },
            )
        };

        // With no engine to offer, the option leads to the dialog that adds one.
        let first_engine = cx.engines.all().first().map(|file| file.id);
        let engine = match draft.rival.engine().or(first_engine) {
            Some(id) => named("opponent-engine", Mode::Ai, Program::Engine(id)),
            None => {
                let add_one = AppAction::Open(Dialog::Engines(EngineRole::Opponent));
                ChoiceOption::new(cx.text("opponent-engine"), false, add_one)
            }
        };

        let options = [
            named("opponent-ai", Mode::Ai, Program::Wuzi),
            named("opponent-person", Mode::HotSeat, draft.rival),
            named("opponent-watch", Mode::Watch, draft.rival),
            engine,
        ];
        cx.choice("opponent", options).captioned()
    }

    /// With a clock, the engine gets its share of that instead.
    fn engine_time_choice(self, cx: &ViewContext) -> Node {
        let is_untimed = self.draft.clock.is_none() || !self.is_new_game;

        let options = ENGINE_SECONDS.map(|engine_seconds| {
            let name = cx.fill("seconds", [("count", engine_seconds.into())]);
            self.option(
                name,
                GameSetup {
                    engine_seconds,
                    ..self.draft
                },
            )
            .enabled(is_untimed)
        });
        cx.choice("engine-time", options).captioned()
    }

    fn side_choice(self, cx: &ViewContext) -> Node {
        let mut options = Vec::from(Color::BOTH.map(|side| self.side_option(side, cx)));
        if !self.is_new_game {
            return cx.choice("side", options).captioned();
        }

        for side_choice in [SideChoice::Random, SideChoice::Alternate] {
            let name = cx.text(&format!("side-{}", side_choice.name()));
            options.push(self.ai_option(
                name,
                GameSetup {
                    side_choice,
                    ..self.draft
                },
            ));
        }

        if self.chooses_seat() {
            return cx.choice("seat", options).captioned();
        }
        let remark = cx.text("black-moves-first");
        cx.choice("side", options)
            .captioned_with_remark(Some(remark))
    }

    fn side_option(self, side: Color, cx: &ViewContext) -> ChoiceOption {
        let setup = GameSetup {
            side,
            side_choice: SideChoice::Fixed,
            ..self.draft
        };
        if self.chooses_seat() {
            let name = by_color(cx.translations, side, "seat-opens", "seat-answers");
            return self.ai_option(name, setup);
        }

        let name = by_color(cx.translations, side, "side-black", "side-white");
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

        let is_against_ai = self.draft.mode != Mode::HotSeat;
        let remark =
            is_against_ai.then(|| phrases::players::level(cx.translations, self.draft.level));
        cx.choice("level", options).captioned_with_remark(remark)
    }

    /// An opening with swaps decides the colours itself, so the player chooses who opens.
    fn chooses_seat(self) -> bool {
        self.is_new_game && self.draft.opening.has_swaps()
    }

    /// An option that concerns the AI. Without the AI it is disabled but stays in place, so that
    /// the dialog keeps still.
    fn ai_option(self, name: Rc<str>, setup: GameSetup) -> ChoiceOption {
        self.option(name, setup)
            .enabled(self.draft.mode != Mode::HotSeat)
    }
}

/// Shows the program that has a role, and opens the list of the others.
fn program_button(key: &'static str, role: EngineRole, program: Program, cx: &ViewContext) -> Node {
    let name = phrases::engines::name(cx.translations, program, cx.engines);
    let caption = elided(&cx.text(key), CAPTION, 1);
    let lines = Node::column(0.0, [caption, elided(&name, BODY, 1)]);
    let content = Node::row(6.0, [lines.wide(), icon(Icon::Forward).square(18.0)]).wide();

    cx.custom_button(key, content, AppAction::Open(Dialog::Engines(role)))
        .padded(12.0, 0.0)
        .wide()
        .height(50.0)
}
