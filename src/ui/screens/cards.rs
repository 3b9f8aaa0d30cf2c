//! The cards that say how the game stands: one for each player, and then the result.

use std::rc::Rc;

use super::Builder;
use crate::app::{Action, Advice, Coaching, Mode, Setup};
use crate::game::{Color, Outcome};
use crate::ui::node::{Surface, Tone};
use crate::ui::widgets::{BODY, CAPTION, FINE, STRONG, TITLE, centred, elided, label, paragraph, primary_button};
use crate::ui::{Id, Kind, Node};

impl Builder<'_> {
    /// Black's first.
    pub(super) fn player_cards(&self, compact: bool) -> [Node; 2] {
        Color::BOTH.map(|color| self.player_card(color, compact))
    }

    pub(super) fn result_card(&self, outcome: Outcome) -> Node {
        let again = match self.suggestion_button() {
            Some(suggestion) => vec![self.words.button("play-again", Action::Restart), suggestion],
            None => vec![self.words.primary_button("play-again", Action::Restart)],
        };
        let lines = [
            centred(self.words.verdict(self.play), TITLE).tall(),
            centred(self.words.cause(outcome), BODY.sized(14.0)),
            centred(self.stone_counts(), CAPTION),
            Node::default().height(6.0),
            Node::row(6.0, [self.review_button()].into_iter().chain(again).map(|button| button.padded(4.0, 0.0))),
        ];
        Node::column(2.0, lines).padded(12.0, 12.0).on(Surface::ActiveCard)
    }

    /// It has room for two buttons, and only for the bare counts.
    pub(super) fn result_strip(&self) -> Node {
        let count = |color| {
            [Node::new(Kind::Stone(color)).square(11.0), label(self.stones_of(color).to_string(), FINE.sized(11.0))]
        };
        let lines = [
            label(self.words.verdict(self.play), TITLE.sized(17.0)),
            Node::row(4.0, Color::BOTH.into_iter().flat_map(count)),
        ];
        let again =
            self.suggestion_button().unwrap_or_else(|| self.words.primary_button("play-again", Action::Restart));
        let buttons = [self.review_button(), again].map(|button| button.padded(8.0, 0.0).height(36.0).snug());
        Node::row(4.0, [Node::default(), Node::column(1.0, lines).wide()].into_iter().chain(buttons))
            .padded(8.0, 0.0)
            .on(Surface::ActiveCard)
    }

    /// The sentence that goes with the rows lit on the board.
    pub(super) fn notice_card(&self) -> Option<Node> {
        let sentence = paragraph(self.words.notice(self.app.notice()?), BODY.sized(13.0));
        Some(Node::row(0.0, [sentence]).padded(12.0, 10.0).on(Surface::Warning))
    }

    /// A notice, or else the coach's advice in at most so many lines.
    pub(super) fn advice_card(&self, lines: u8) -> Option<Node> {
        self.notice_card().or_else(|| {
            let is_warning = matches!(self.app.advice(), Some(Advice::Losing(..)));
            let card = Node::row(8.0, [elided(&self.words.advice(self.app)?, BODY.sized(13.0), lines)]);
            let card =
                card.with(is_warning.then(|| self.words.small_button("take-back", Action::Undo))).padded(12.0, 10.0);
            Some(card.on(if is_warning { Surface::Warning } else { Surface::ActiveCard }))
        })
    }

    fn review_button(&self) -> Node {
        self.words.button("review", Action::Coach(Coaching::ReviewGame))
    }

    fn suggestion_button(&self) -> Option<Node> {
        let level = self.app.suggested_level()?;
        let name = self.words.fill("try-level", [("level", level.number().into())]);
        Some(primary_button(Id("try-level", 0), name, Action::Start(Setup { level, ..self.play.setup() })))
    }

    fn player_card(&self, color: Color, compact: bool) -> Node {
        let (words, to_move) = (self.words, self.play.game().to_move() == color);
        let (is_ai, hot_seat) = (self.play.is_ai(color), self.play.setup().mode == Mode::HotSeat);
        let level = self.play.setup().level;
        let name = if hot_seat { words.color(color) } else { words.get(if is_ai { "ai" } else { "you" }) };
        let thinking = is_ai && self.play.job().is_some();
        let status = match (is_ai, to_move) {
            _ if thinking => words.get("thinking"),
            (true, _) if compact => words.fill("level-short", [("level", level.number().into())]),
            (true, _) => words.level(level),
            (false, true) if self.awaits_tap => words.get("tap-again"),
            (false, true) => words.get(if hot_seat { "to-move" } else { "your-turn" }),
            (false, false) => words.get("waiting"),
        };
        let status = label(status, if to_move { CAPTION.toned(Tone::Accent) } else { CAPTION });
        let busy = thinking.then(|| Node::new(Kind::Busy).width(22.0).height(8.0));
        let count = (!compact).then(|| label(self.stone_count(color), CAPTION));
        let name = label(name, STRONG.sized(if compact { 15.0 } else { 17.0 })).wide();
        let lines = [Node::row(5.0, [name].into_iter().chain(count)), Node::row(5.0, [status].into_iter().chain(busy))];
        let avatar = Node::new(Kind::Avatar(color)).square(if compact { 34.0 } else { 42.0 });
        let parts = [avatar, Node::column(if compact { 0.0 } else { 2.0 }, lines).wide()];
        let spacing = if compact { 9.0 } else { 12.0 };
        Node::row(spacing, parts).padded(spacing, 0.0).on(if to_move { Surface::ActiveCard } else { Surface::Card })
    }

    fn stones_of(&self, color: Color) -> usize {
        self.play.game().position().stones().filter(|&(_, stone)| stone == color).count()
    }

    fn stone_count(&self, color: Color) -> Rc<str> {
        self.words.fill("stones", [("count", self.stones_of(color).into())])
    }

    fn stone_counts(&self) -> Rc<str> {
        let [black, white] = Color::BOTH.map(|color| self.stone_count(color));
        self.words.fill("stone-counts", [("black", (*black).into()), ("white", (*white).into())])
    }
}
