//! The choices of the new-game dialog.

use strum::IntoEnumIterator;

use super::ViewContext;
use crate::ai::Level;
use crate::app::{Action, AppAction, Dialog};
use crate::game::Color;
use crate::model::{GameSetup, Mode, Preset};
use crate::ui::icons::Icon;
use crate::ui::node::{Background, TextColor};
use crate::ui::phrases::dotted;
use crate::ui::widgets::{BODY, CAPTION, ChoiceOption, FINE, STRONG, elided, label};
use crate::ui::{Id, Node, NodeKind, Role};

impl ViewContext<'_> {
    /// Who plays. `dialog` is the one that these choices are in.
    pub(super) fn seats(&self, draft: GameSetup, dialog: fn(GameSetup) -> Dialog) -> Vec<Node> {
        let words = self.translations;
        let choose = |setup| Some(Action::App(AppAction::Open(dialog(setup))));
        // Choices about the AI stay in place when it is not playing, so that the dialog keeps still.
        let against_ai = draft.mode == Mode::Ai;
        let choose_for_ai = |setup| choose(setup).filter(|_| against_ai);

        let opponents = [
            (Mode::Ai, "opponent-ai"),
            (Mode::HotSeat, "opponent-person"),
        ]
        .map(|(mode, key)| {
            ChoiceOption::new(
                words.get(key),
                mode == draft.mode,
                choose(GameSetup { mode, ..draft }),
            )
        });
        let is_new = dialog(draft) == Dialog::NewGame(draft);
        let by_seat = is_new && draft.opening.has_swaps();
        let sides = Color::BOTH.map(|side| {
            let named = |name| {
                ChoiceOption::new(
                    name,
                    side == draft.side,
                    choose_for_ai(GameSetup { side, ..draft }),
                )
            };
            match (is_new, by_seat) {
                (_, true) => named(words.by_color(side, ["seat-opens", "seat-answers"])),
                (true, _) => {
                    named(words.by_color(side, ["side-black", "side-white"])).with_stone(side)
                }
                _ => named(words.color(side)).with_stone(side),
            }
        });
        let levels = Level::all().map(|level| ChoiceOption {
            name: words.level(level),
            ..ChoiceOption::new(
                level.number().to_string(),
                level == draft.level,
                choose_for_ai(GameSetup { level, ..draft }),
            )
        });
        vec![
            words.choice("opponent", None, opponents),
            words.choice(if by_seat { "seat" } else { "side" }, None, sides),
            words.choice(
                "level",
                against_ai.then(|| words.level(draft.level)),
                levels,
            ),
        ]
    }

    pub(super) fn new_game(&self, draft: GameSetup) -> Vec<Node> {
        let words = self.translations;
        let presets = Node::column(2.0, Preset::iter().map(|preset| self.preset(preset, draft)))
            .padded(3.0, 3.0)
            .on(Background::Well);
        let clock = draft
            .clock
            .map_or_else(|| words.get("untimed"), |clock| words.time_control(clock));
        let summary = dotted([
            Some(words.game_kind(draft.rule, draft.opening, draft.size)),
            Some(clock),
        ]);
        let lines = Node::column(
            0.0,
            [
                label(words.get("terms"), BODY.sized(14.0)),
                elided(&summary, FINE, 1),
            ],
        )
        .wide();
        let content = Node::row(
            6.0,
            [lines, Node::new(NodeKind::Icon(Icon::Forward)).square(18.0)],
        )
        .wide();
        let terms = words
            .pressable(
                "terms",
                content,
                Action::App(AppAction::Open(Dialog::GameRules(draft))),
            )
            .padded(12.0, 0.0)
            .height(50.0);
        [Node::column(6.0, [presets, terms])]
            .into_iter()
            .chain(self.seats(draft, Dialog::NewGame))
            .collect()
    }

    /// With rules of the player's own choosing none is on, and each is a button, so that Tab still reaches them.
    fn preset(&self, preset: Preset, draft: GameSetup) -> Node {
        let key = match preset {
            Preset::Casual => "preset-casual",
            Preset::Championship => "preset-championship",
            Preset::Renju => "preset-renju",
        };
        let (name, on) = (self.translations.get(key), draft.preset() == Some(preset));
        let lines = [
            label(
                name.clone(),
                STRONG.toned(if on {
                    TextColor::Accent
                } else {
                    TextColor::Normal
                }),
            ),
            label(
                self.translations.get(&format!("{key}-text")),
                CAPTION.sized(12.0),
            ),
        ];
        let row = Node::column(0.0, lines)
            .padded(10.0, 5.0)
            .on(Background::Quiet);
        let role = if on || draft.preset().is_some() {
            Role::Radio { on }
        } else {
            Role::Button
        };
        row.with_semantics(
            Id("preset", preset as u32 + 1),
            role,
            name,
            Some(Action::App(AppAction::Open(Dialog::NewGame(
                draft.with_preset(preset),
            )))),
        )
    }
}
