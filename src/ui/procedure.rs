//! Opening rules and clocks, put into words.

use std::rc::Rc;

use super::phrases::point_name;
use super::words::Translations;
use crate::app::LiveGame;
use crate::game::{
    Color, Decision, DecisionKind, NamedOpening, OpeningRule, PastDecision, Seat, ThirdOption,
    TimeControl, Zone,
};
use crate::model::{GameSetup, Mode};

/// Of the offer with this index.
pub fn offer_letter(index: usize) -> String {
    ('A'..='Z').nth(index).unwrap_or('?').to_string()
}

pub fn clock_face(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// The message that names a seat. A record from elsewhere has no setup.
fn seat_key(seat: Seat, setup: Option<GameSetup>) -> &'static str {
    match setup.filter(|setup| setup.mode == Mode::Ai) {
        Some(setup) if setup.is_ai(seat) => "seat-ai",
        Some(_) => "seat-you",
        None => ["seat-first", "seat-second"][seat as usize],
    }
}

impl Translations {
    /// As a sentence starts with it.
    pub fn seat(&self, seat: Seat, setup: Option<GameSetup>) -> Rc<str> {
        self.get(seat_key(seat, setup))
    }

    /// A colour as something to choose.
    pub fn side(&self, color: Color) -> Rc<str> {
        self.by_color(color, ["take-black", "take-white"])
    }

    /// Whoever has this colour in the game in play, as a sentence starts with it.
    pub fn player(&self, play: &LiveGame, color: Color) -> Rc<str> {
        let is_by_color = play.setup().mode == Mode::HotSeat && !play.opening().rule.has_swaps();
        if is_by_color {
            self.color(color)
        } else {
            self.seat(play.opening().seat_of(color), Some(play.setup()))
        }
    }

    /// A message about the player at the screen, and the other one.
    pub fn about_players(&self, key: &str, play: &LiveGame) -> Rc<str> {
        let [who, other] =
            [play.own_color(), play.own_color().opponent()].map(|color| self.player(play, color));
        self.fill(key, [("who", (*who).into()), ("other", (*other).into())])
    }

    fn seat_within(&self, seat: Seat, setup: Option<GameSetup>) -> Rc<str> {
        self.get(&format!("{}-within", seat_key(seat, setup)))
    }

    /// `aspect` is `opening` for its name, and `procedure` for how it goes.
    pub fn opening_rule(&self, rule: OpeningRule, aspect: &str) -> Rc<str> {
        self.get(&format!("{aspect}-{}", rule.name()))
    }

    pub fn opening_name(&self, NamedOpening { is_direct, number }: NamedOpening) -> Rc<str> {
        self.fill(
            if is_direct {
                "direct-opening"
            } else {
                "indirect-opening"
            },
            [("number", number.into())],
        )
    }

    pub fn time_control(&self, control: TimeControl) -> Rc<str> {
        match control {
            TimeControl::PerMove(seconds) => {
                self.fill("seconds-a-move", [("count", seconds.into())])
            }
            TimeControl::Game {
                seconds,
                increment: 0,
            } if seconds % 60 == 0 => self.fill("minutes", [("count", (seconds / 60).into())]),
            TimeControl::Game { .. } => control.to_string().into(),
        }
    }

    /// Who is to decide what, in one sentence after any news, and a remark that helps with it.
    pub fn duty(&self, play: &LiveGame) -> Option<[Rc<str>; 2]> {
        let (opening, setup) = (play.opening(), play.setup());
        let (seat, duty) = play.seated_game().decider().zip(opening.next_kind())?;
        let (position, is_swap2) = (opening.position(), opening.rule == OpeningRule::Swap2);
        let (key, number) = match duty {
            DecisionKind::Stone(_) if is_swap2 && position.order().len() < 3 => {
                ("duty-three-stones", position.order().len() + 1)
            }
            DecisionKind::Stone(_) if is_swap2 => ("duty-two-stones", position.order().len() - 2),
            DecisionKind::Stone(Zone::Anywhere) => ("duty-stone", 0),
            DecisionKind::Stone(Zone::Within(1)) => ("duty-centre", 0),
            DecisionKind::Stone(Zone::Within(side)) => ("duty-within", side.into()),
            DecisionKind::Stone(Zone::Outside(side)) => ("duty-outside", side.into()),
            DecisionKind::Choose(None) => ("duty-choose", 0),
            DecisionKind::Choose(Some(ThirdOption::TwoStones)) => ("duty-choose-or-add", 0),
            DecisionKind::Choose(Some(ThirdOption::TenOffers)) => ("duty-choose-or-offer", 0),
            DecisionKind::Count => ("duty-count", 0),
            DecisionKind::Offer if opening.offers_wanted() == 1 => ("duty-stone", 0),
            DecisionKind::Offer => ("duty-offer", opening.offers().len() + 1),
            DecisionKind::Keep => ("duty-keep", 0),
        };
        let tip = match duty {
            DecisionKind::Stone(_) if opening.has_choice_ahead() => "tip-even",
            DecisionKind::Stone(_) if opening.rule == OpeningRule::Rif => "tip-offers-next",
            DecisionKind::Stone(_) => "tip-pro",
            DecisionKind::Choose(_) => "tip-choose",
            DecisionKind::Count => "tip-count",
            DecisionKind::Offer if opening.offers_wanted() == 1 => "tip-lone-offer",
            DecisionKind::Offer => "tip-offer",
            DecisionKind::Keep => "tip-keep",
        };
        let (who, person) = (
            self.player(play, opening.color_of(seat)),
            seat_key(seat, Some(setup)),
        );
        let other = self.seat_within(seat.other(), Some(setup));
        let (stone, color) = (
            self.by_color(position.to_move, ["black-stone", "white-stone"]),
            self.color(position.to_move),
        );
        let [duty, tip] = [key, tip].map(|key| {
            let names = [
                ("who", &who),
                ("other", &other),
                ("stone", &stone),
                ("color", &color),
            ];
            let [who, other, stone, color] = names.map(|(name, text)| (name, (**text).into()));
            let count = ("count", opening.offers_wanted().into());
            self.fill(
                key,
                [
                    who,
                    other,
                    stone,
                    color,
                    count,
                    ("number", number.into()),
                    ("person", person.into()),
                ],
            )
        });
        Some([
            self.sentences(self.recent_deed(play).into_iter().chain([duty])),
            tip,
        ])
    }

    /// What was just chosen, so that a swap does not pass unnoticed.
    pub fn recent_deed(&self, play: &LiveGame) -> Option<Rc<str>> {
        let (deed, setup) = (
            play.seated_game().last_opposing_choice()?,
            Some(play.setup()),
        );
        match deed.decision {
            Decision::Take(color) if play.opening().next_kind().is_none() => {
                let names = [
                    ("who", self.seat(deed.seat, setup)),
                    ("what", self.side(color)),
                    ("left", self.side(color.opponent())),
                    ("other", self.seat_within(deed.seat.other(), setup)),
                ];
                Some(self.fill(
                    "deed-took-and-left",
                    names.map(|(key, name)| (key, name.to_string().into())),
                ))
            }
            _ => self.deed(deed, setup),
        }
    }

    /// `None` for a plain stone.
    fn deed(&self, deed: PastDecision, setup: Option<GameSetup>) -> Option<Rc<str>> {
        let (key, what) = match (deed.kind, deed.decision) {
            (DecisionKind::Keep, Decision::Point(point)) => ("deed-kept", point_name(point).into()),
            (_, Decision::Take(color)) => ("deed-took", self.side(color)),
            (DecisionKind::Choose(Some(ThirdOption::TwoStones)), _) => {
                ("deed-two-stones", "".into())
            }
            (DecisionKind::Choose(_), _) => ("deed-ten-offers", "".into()),
            (DecisionKind::Count, _) => ("deed-count", "".into()),
            _ => return None,
        };
        let what = if let Decision::Count(count) = deed.decision {
            count.into()
        } else {
            (*what).into()
        };
        Some(self.fill(
            key,
            [
                ("who", (*self.seat(deed.seat, setup)).into()),
                ("what", what),
            ],
        ))
    }

    /// All that was decided with the stone of this number, and before the next.
    pub fn deeds(&self, deeds: &[PastDecision], stone: usize, setup: Option<GameSetup>) -> Rc<str> {
        let own = deeds
            .iter()
            .filter(|deed| deed.stones + usize::from(deed.places_stone) == stone);
        let offers =
            own.clone()
                .filter_map(|deed| match (deed.kind, deed.decision, deed.places_stone) {
                    (DecisionKind::Offer, Decision::Point(point), false) => {
                        Some((deed.seat, point_name(point)))
                    }
                    _ => None,
                });
        let (seats, points): (Vec<Seat>, Vec<String>) = offers.unzip();
        let offered = seats.first().map(|&seat| {
            self.fill(
                "deed-offered",
                [
                    ("who", (*self.seat(seat, setup)).into()),
                    ("what", points.join(", ").into()),
                ],
            )
        });
        self.sentences(
            own.filter_map(|&deed| self.deed(deed, setup))
                .chain(offered),
        )
    }

    /// A hint in the opening.
    pub fn suggestion(&self, decision: Decision, duty: Option<DecisionKind>) -> Rc<str> {
        let what = match decision {
            Decision::Point(point) => point_name(point).into(),
            Decision::Take(color) => self.side(color),
            Decision::ThirdOption => self.get(third_way_key(duty)),
            Decision::Count(count) => count.to_string().into(),
        };
        self.fill("suggestion", [("what", (*what).into())])
    }
}

pub fn third_way_key(duty: Option<DecisionKind>) -> &'static str {
    if duty == Some(DecisionKind::Choose(Some(ThirdOption::TenOffers))) {
        "offer-ten"
    } else {
        "add-two"
    }
}
