//! A card for each player, with the colour, the state and the clock.

use std::rc::Rc;

use super::ViewContext;
use crate::app::{Action, PlayAction};
use crate::game::{Color, Seat};
use crate::model::Mode;
use crate::ui::icons::Icon;
use crate::ui::node::{Background, TextColor};
use crate::ui::procedure::clock_face;
use crate::ui::widgets::{CAPTION, STRONG, elided, icon, label};
use crate::ui::{Id, Node, NodeKind};

impl ViewContext<'_> {
    /// By seat, so that a swap changes the stones and leaves the players where they are.
    pub(super) fn player_cards(&self, compact: bool) -> [Node; 2] {
        Seat::BOTH.map(|seat| self.player_card(seat, compact))
    }

    /// Adds the colour and the clock of whoever is to decide.
    pub(super) fn standing_in_for_players(&self, mut card: Node) -> Node {
        let Some(seat) = self.play.seated_game().decider() else {
            return card;
        };
        card.children.insert(
            0,
            Node::new(NodeKind::Avatar(self.color_of(seat))).square(22.0),
        );
        card.with(self.clock(seat, 15.0)).padded(7.0, 0.0)
    }

    /// `None` with no clocks.
    pub(super) fn pause_button(&self) -> Option<Node> {
        let (key, shape) = if self.play.is_paused() {
            ("resume", Icon::Play)
        } else {
            ("pause", Icon::Pause)
        };
        let button = self.translations.pressable(
            key,
            icon(shape),
            self.play
                .can_pause()
                .then_some(Action::Play(PlayAction::Pause)),
        );
        self.play.clocks().map(|_| button.known_as(Id("pause", 0)))
    }

    pub(super) fn stones_of(&self, color: Color) -> usize {
        self.play
            .game()
            .position()
            .stones()
            .filter(|&(_, stone)| stone == color)
            .count()
    }

    pub(super) fn stone_count(&self, color: Color) -> Rc<str> {
        self.translations
            .fill("stones", [("count", self.stones_of(color).into())])
    }

    fn player_card(&self, seat: Seat, compact: bool) -> Node {
        let (words, setup, color) = (self.translations, self.play.setup(), self.color_of(seat));
        let (is_ai, to_move) = (
            setup.is_ai(seat),
            self.play.seated_game().decider() == Some(seat),
        );
        let name = match setup.mode {
            Mode::Ai => words.get(if is_ai { "ai" } else { "you" }),
            Mode::HotSeat => words.player(self.play, self.play.opening().color_of(seat)),
        };
        let (thinking, clock) = (
            is_ai && self.app.move_task().is_some(),
            self.clock(seat, if compact { 16.0 } else { 23.0 }),
        );
        let status = match (is_ai, to_move) {
            (_, true) if self.play.is_paused() => words.get("paused"),
            _ if thinking => words.get("thinking"),
            (true, _) if compact || clock.is_some() => {
                words.fill("level-short", [("level", setup.level.number().into())])
            }
            (true, _) => words.level(setup.level),
            (false, true) if self.awaits_tap => words.get("tap-again"),
            (false, true) if self.play.clocks().is_some_and(|clocks| clocks.is_low(seat)) => {
                words.get("low-on-time")
            }
            (false, true) if self.play.awaits_choice() => words.get("to-choose"),
            (false, true) => words.get(if setup.mode == Mode::HotSeat {
                "to-move"
            } else {
                "your-turn"
            }),
            (false, false) => words.get("waiting"),
        };
        let status = label(
            status,
            if to_move {
                CAPTION.toned(TextColor::Accent)
            } else {
                CAPTION
            },
        );
        let busy = thinking.then(|| Node::new(NodeKind::Busy).width(22.0).height(8.0));
        let count = color
            .filter(|_| !compact && clock.is_none())
            .map(|color| label(self.stone_count(color), CAPTION));
        // A compact card has the clock in the status's place.
        let (status, beside) = if compact {
            (clock.unwrap_or(status), None)
        } else {
            (status, clock)
        };
        let name = elided(&name, STRONG.sized(if compact { 15.0 } else { 17.0 }), 1);
        let lines = [
            Node::row(5.0, [name]).with(count),
            Node::row(5.0, [status]).with(busy),
        ];
        let avatar = Node::new(NodeKind::Avatar(color)).square(if compact { 34.0 } else { 42.0 });
        let spacing = if compact { 8.0 } else { 12.0 };
        let card = Node::row(
            spacing,
            [
                avatar,
                Node::column(if compact { 0.0 } else { 2.0 }, lines).wide(),
            ],
        );
        card.with(beside).padded(spacing, 0.0).on(if to_move {
            Background::ActiveCard
        } else {
            Background::Card
        })
    }

    fn color_of(&self, seat: Seat) -> Option<Color> {
        self.play
            .opening()
            .has_colors()
            .then(|| self.play.opening().color_of(seat))
    }

    fn clock(&self, seat: Seat, size: f32) -> Option<Node> {
        let clocks = self.play.clocks()?;
        let tone = match clocks.running() == Some(seat) {
            _ if clocks.is_low(seat) => TextColor::Bad,
            true => TextColor::Accent,
            false => TextColor::Muted,
        };
        Some(label(
            clock_face(clocks.shown_seconds(seat)),
            STRONG.sized(size).toned(tone),
        ))
    }
}
