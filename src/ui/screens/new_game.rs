//! The choices of the new-game dialog.

use super::Builder;
use crate::ai::Level;
use crate::app::{Action, Dialog, Mode, Setup};
use crate::game::{Color, Rule, Size};
use crate::ui::widgets::Alternative;
use crate::ui::{Kind, Length, Node};

const USUAL_SIZES: [u8; 4] = [13, 15, 19, 20];

impl Builder<'_> {
    pub(super) fn new_game(&self, draft: Setup) -> Vec<Node> {
        let words = self.words;
        let choose = |setup| Some(Action::Open(Dialog::NewGame(setup)));
        // Choices about the AI stay in place when it is not playing, so that the dialog keeps still.
        let against_ai = draft.mode == Mode::Ai;
        let choose_for_ai = |setup| choose(setup).filter(|_| against_ai);

        let opponents = [(Mode::Ai, "opponent-ai"), (Mode::HotSeat, "opponent-person")]
            .map(|(mode, key)| Alternative::new(words.get(key), mode == draft.mode, choose(Setup { mode, ..draft })));
        let sides = Color::BOTH.map(|side| {
            let name = words.by_color(side, ["side-black", "side-white"]);
            let plain = Alternative::new(name, side == draft.side, choose_for_ai(Setup { side, ..draft }));
            let named = Node::row(
                7.0,
                [Node::new(Kind::Stone(side)).square(17.0), Node { width: Length::Auto, ..plain.content }],
            );
            Alternative { content: Node::row(0.0, [Node::space(), named, Node::space()]).wide(), ..plain }
        });
        let levels = Level::all().map(|level| Alternative {
            name: words.level(level),
            ..Alternative::new(
                level.number().to_string(),
                level == draft.level,
                choose_for_ai(Setup { level, ..draft }),
            )
        });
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
        vec![
            words.choice("opponent", None, opponents),
            words.choice("side", None, sides),
            words.choice("level", against_ai.then(|| words.level(draft.level)), levels),
            words.choice("rule", Some(words.rule(draft.rule, "gist")), rules),
            words.choice("size", None, sizes),
        ]
    }
}
