//! The two dialogs that start a game: from an empty board, or from the position under review.
//!
//! Each control reopens its dialog with a changed draft of the setup.

use std::rc::Rc;

use super::frame::{question, scrolling_body};
use crate::ai::Level;
use crate::app::{AppAction, Dialog, PlayAction, ReviewAction};
use crate::game::{Color, OpeningRule, Size};
use crate::model::{GameSetup, Mode, SideChoice};
use crate::toolkit::icons::Icon;
use crate::toolkit::label::{BODY, CAPTION};
use crate::toolkit::widgets::{elided, icon, label};
use crate::ui::node::{ChoiceOption, Node};
use crate::ui::phrases;
use crate::ui::phrases::game::by_color;
use crate::ui::phrases::punctuation::dotted;
use crate::ui::screens::context::ViewContext;
use crate::ui::screens::shared::pictures::{self, STONE_SIZE};

const USUAL_SIZES: [u8; 6] = [9, 11, 13, 15, 19, 20];

/// The choices of who plays, which both dialogs have.
#[derive(Clone, Copy)]
struct PlayersForm {
    draft: GameSetup,
    /// Whether the game starts from an empty board.
    is_new_game: bool,
}

pub fn view(draft: GameSetup, cx: &ViewContext) -> Node {
    let form = PlayersForm {
        draft,
        is_new_game: true,
    };
    let body = scrolling_body(form.choices(cx))
        .with(form.size_choice(cx))
        .with(form.head_start_choice(cx))
        .with(rules_button(draft, cx));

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
            self.level_choice(cx),
            self.side_choice(cx),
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

    /// Offers the usual sizes, and that of the live game.
    fn size_choice(self, cx: &ViewContext) -> Node {
        let mut options = Vec::new();
        for size in (Size::MIN..=Size::MAX).filter_map(Size::new) {
            let lines = size.lines();
            if !USUAL_SIZES.contains(&lines) && size != cx.live_setup().size {
                continue;
            }

            let mut option =
                self.option(lines.to_string().into(), GameSetup { size, ..self.draft });
            option.name = format!("{lines}×{lines}").into();
            options.push(option.enabled(self.draft.allows(size)));
        }

        let remark = format!("{0}×{0}", self.draft.size.lines());
        cx.choice("size", options)
            .captioned_with_remark(Some(remark.into()))
    }

    /// An opening rule says itself where the first stones go, so it allows no head start.
    fn head_start_choice(self, cx: &ViewContext) -> Node {
        let mut options = Vec::new();
        for head_start in 0..=GameSetup::MAX_HEAD_START {
            let name = match head_start {
                0 => cx.text("head-start-none"),
                _ => cx.fill("head-start-stones", [("count", head_start.into())]),
            };
            let option = self.option(
                name,
                GameSetup {
                    head_start,
                    ..self.draft
                },
            );
            options.push(option.enabled(self.draft.opening == OpeningRule::Free));
        }

        let remark = match self.draft.mode {
            Mode::Ai => cx.text("head-start-for-you"),
            Mode::HotSeat => cx.text("head-start-for-black"),
        };
        cx.choice("head-start", options)
            .captioned_with_remark(Some(remark))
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

/// Sums up the rules and the clock, and opens the dialog that changes them.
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
