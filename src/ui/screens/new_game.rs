//! The choices of the new-game dialog.

use super::Builder;
use crate::ai::Level;
use crate::app::{Action, Dialog, Mode, Setup};
use crate::game::{Color, Rule, Size};
use crate::ui::Node;
use crate::ui::widgets::Alternative;

const USUAL_SIZES: [u8; 4] = [13, 15, 19, 20];

impl Builder<'_> {
    /// Who plays. `dialog` is the one that these choices are in.
    pub(super) fn seats(&self, draft: Setup, dialog: fn(Setup) -> Dialog) -> Vec<Node> {
        let words = self.words;
        let choose = |setup| Some(Action::Open(dialog(setup)));
        // Choices about the AI stay in place when it is not playing, so that the dialog keeps still.
        let against_ai = draft.mode == Mode::Ai;
        let choose_for_ai = |setup| choose(setup).filter(|_| against_ai);

        let opponents = [(Mode::Ai, "opponent-ai"), (Mode::HotSeat, "opponent-person")]
            .map(|(mode, key)| Alternative::new(words.get(key), mode == draft.mode, choose(Setup { mode, ..draft })));
        let sides = Color::BOTH.map(|side| {
            let is_new = dialog(draft) == Dialog::NewGame(draft);
            let name = if is_new { words.by_color(side, ["side-black", "side-white"]) } else { words.color(side) };
            Alternative::new(name, side == draft.side, choose_for_ai(Setup { side, ..draft })).with_stone(side)
        });
        let levels = Level::all().map(|level| Alternative {
            name: words.level(level),
            ..Alternative::new(
                level.number().to_string(),
                level == draft.level,
                choose_for_ai(Setup { level, ..draft }),
            )
        });
        vec![
            words.choice("opponent", None, opponents),
            words.choice("side", None, sides),
            words.choice("level", against_ai.then(|| words.level(draft.level)), levels),
        ]
    }

    pub(super) fn new_game(&self, draft: Setup) -> Vec<Node> {
        let (words, choose) = (self.words, |setup| Some(Action::Open(Dialog::NewGame(setup))));
        let is_offered = |size: &Size| USUAL_SIZES.contains(&size.lines()) || *size == self.play.setup().size;
        let sizes = (Size::MIN..=Size::MAX).filter_map(Size::new).filter(is_offered).map(|size| {
            Alternative::new(
                format!("{0}×{0}", size.lines()),
                size == draft.size,
                choose(Setup { size, ..draft }).filter(|_| draft.rule.suits(size)),
            )
        });
        let rules = Rule::ALL
            .map(|rule| Alternative::new(words.rule(rule, "rule"), rule == draft.rule, choose(draft.with_rule(rule))));
        let mut choices = self.seats(draft, Dialog::NewGame);
        choices.extend([
            words.choice("rule", Some(words.rule(draft.rule, "gist")), rules),
            words.choice("size", None, sizes),
        ]);
        choices
    }
}
