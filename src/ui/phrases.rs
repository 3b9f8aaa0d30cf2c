//! The state of the game, put into words.

use std::rc::Rc;

use super::procedure::offer_letter;
use super::widgets::shortened;
use super::words::Translations;
use crate::ai::Level;
use crate::app::{Advice, App, Diagram, LiveGame, RuleNotice, RuleNoticeKind, Tab};
use crate::game::{Color, OpeningRule, Outcome, Point, Rule, Size, Zone};
use crate::model::{GameSummary, LibraryEntry, Mode, PlayerResult};
use crate::record::{Move, Winner};

/// What the keyboard calls the modifier of shortcuts.
const COMMAND: &str = if cfg!(target_os = "macos") {
    "Cmd"
} else {
    "Ctrl"
};

pub fn shortcut(letter: char) -> String {
    format!("{COMMAND}+{letter}")
}

/// Alike in both languages.
pub const DATE: &str = "%Y-%m-%d %H:%M";

/// Those that are there, with dots between.
pub fn dotted(parts: impl IntoIterator<Item = Option<Rc<str>>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn point_name(point: Point) -> String {
    point.to_string().to_ascii_uppercase()
}

impl Translations {
    pub fn by_color(&self, color: Color, [black, white]: [&str; 2]) -> Rc<str> {
        self.get(if color == Color::Black { black } else { white })
    }

    pub fn color(&self, color: Color) -> Rc<str> {
        self.by_color(color, ["black", "white"])
    }

    pub fn level(&self, level: Level) -> Rc<str> {
        let name = self.fill("level-name", [("level", level.number().into())]);
        self.fill(
            "level-long",
            [("name", (*name).into()), ("level", level.number().into())],
        )
    }

    /// `aspect` is `rule` for its name, `gist` for a few words on it, and `rules` for all of it.
    pub fn rule(&self, rule: Rule, aspect: &str) -> Rc<str> {
        self.get(&format!("{aspect}-{}", rule.name()))
    }

    pub fn game_kind(&self, rule: Rule, opening: OpeningRule, size: Size) -> Rc<str> {
        let opening = (opening != OpeningRule::Free).then(|| self.opening_rule(opening, "opening"));
        self.fill(
            "game-kind",
            [
                (
                    "rule",
                    dotted([Some(self.rule(rule, "rule")), opening]).into(),
                ),
                ("lines", size.lines().into()),
            ],
        )
    }

    pub fn notice(&self, notice: &RuleNotice) -> Rc<str> {
        let (key, what) = match notice.kind {
            RuleNoticeKind::Foul(foul) => (&*format!("foul-{}", foul.name()), String::new()),
            RuleNoticeKind::Overline => ("no-win-by-overline", String::new()),
            RuleNoticeKind::OutOfZone(Zone::Outside(side)) => ("must-be-outside", side.to_string()),
            RuleNoticeKind::OutOfZone(Zone::Within(side @ 2..)) => {
                ("must-be-within", side.to_string())
            }
            RuleNoticeKind::OutOfZone(_) => ("must-be-centre", String::new()),
            RuleNoticeKind::SymmetricTo(twin) if twin == notice.point => {
                ("offered-already", String::new())
            }
            RuleNoticeKind::SymmetricTo(twin) => ("symmetric-offer", point_name(twin)),
            RuleNoticeKind::ChoiceFirst => ("choose-first", String::new()),
            RuleNoticeKind::NotOffered => ("not-offered", String::new()),
        };
        self.fill(
            key,
            [
                ("point", point_name(notice.point).into()),
                ("what", what.into()),
            ],
        )
    }

    pub fn window_title(&self, diagram: &Diagram) -> Rc<str> {
        self.fill(
            "window-title",
            [(
                "state",
                (*self.state(diagram.outcome, diagram.position.to_move)).into(),
            )],
        )
    }

    /// Whose turn it is or who has won, by colour.
    fn state(&self, outcome: Option<Outcome>, to_move: Color) -> Rc<str> {
        outcome.map_or_else(
            || self.by_color(to_move, ["black-to-move", "white-to-move"]),
            |it| self.winner(it.into()),
        )
    }

    fn winner(&self, winner: Winner) -> Rc<str> {
        match winner {
            Winner::Color(color) => self.by_color(color, ["black-wins", "white-wins"]),
            Winner::Nobody => self.get("draw"),
        }
    }

    /// Black's name first. `None` if the record names nobody.
    pub fn players(&self, game: &GameSummary) -> Option<Rc<str>> {
        let name = |color| match game.against_ai() {
            Some((side, _)) if side == color => self.get("you"),
            Some((_, level)) => self.fill("ai-at-level", [("level", level.number().into())]),
            None if game.setup.is_some() => self.player_of(game, color),
            None => game.names[color as usize]
                .as_deref()
                .map_or_else(|| self.color(color), |name| shortened(name, 60)),
        };
        match (game.setup, &game.names) {
            (Some(setup), _) if setup.mode == Mode::HotSeat && !game.opening.has_swaps() => {
                Some(self.get("to-hot-seat"))
            }
            (None, [None, None]) => game.title.as_deref().map(|title| shortened(title, 120)),
            _ => Some(self.fill(
                "versus",
                [
                    ("black", (*name(Color::Black)).into()),
                    ("white", (*name(Color::White)).into()),
                ],
            )),
        }
    }

    pub fn standing(&self, standing: PlayerResult) -> Rc<str> {
        self.get(match standing {
            PlayerResult::Won => "won",
            PlayerResult::Drawn => "drawn",
            PlayerResult::Lost => "lost",
            PlayerResult::Unfinished => "unfinished",
        })
    }

    pub fn result(&self, game: &GameSummary) -> Option<Rc<str>> {
        game.result()
            .map(|standing| self.standing(standing))
            .or_else(|| {
                game.winner.map(|winner| match winner {
                    Winner::Color(color) => self.fill(
                        "seat-wins",
                        [("who", (*self.player_of(game, color)).into())],
                    ),
                    Winner::Nobody => self.winner(winner),
                })
            })
    }

    /// As `state`, but a game against the AI is won by "you" or by it.
    pub fn verdict(&self, play: &LiveGame) -> Rc<str> {
        match play.game().outcome().and_then(Outcome::winner) {
            Some(winner) if play.is_ai(winner) => self.get("ai-wins"),
            Some(_) if play.setup().mode == Mode::Ai => self.get("you-win"),
            Some(winner) if play.opening().rule.has_swaps() => self.fill(
                "seat-wins",
                [(
                    "who",
                    (*self.seat(play.opening().seat_of(winner), None)).into(),
                )],
            ),
            _ => self.state(play.game().outcome(), play.game().to_move()),
        }
    }

    /// `name` gives the player of a colour.
    pub fn cause(&self, outcome: Outcome, name: impl Fn(Color) -> Rc<str>) -> Rc<str> {
        match outcome {
            Outcome::Five(_) => self.get("five-in-a-row"),
            Outcome::Resigned(loser) => self.fill("resigned", [("who", (*name(loser)).into())]),
            Outcome::TimedOut(loser) => self.fill("timed-out", [("who", (*name(loser)).into())]),
            Outcome::Draw => self.get("board-full"),
            Outcome::Agreed => self.get("agreed"),
        }
    }

    /// How a record ended, if the stones do not show it.
    pub fn declared_end(&self, game: &GameSummary) -> Option<Rc<str>> {
        game.declared
            .filter(|&it| it != Outcome::Agreed)
            .map(|outcome| self.cause(outcome, |color| self.player_of(game, color)))
    }

    /// Of a game that was played here, by seat where that says more than the colour.
    pub fn player_of(&self, game: &GameSummary, color: Color) -> Rc<str> {
        match game
            .setup
            .filter(|setup| setup.mode == Mode::Ai || game.opening.has_swaps())
        {
            Some(setup) => self.seat(
                if color == Color::Black {
                    game.black
                } else {
                    game.black.other()
                },
                Some(setup),
            ),
            None => self.color(color),
        }
    }

    /// A point, and what stands on it.
    pub fn point(&self, diagram: &Diagram, point: Point) -> Rc<str> {
        match (diagram.position.stone(point), diagram.numbers.get(&point)) {
            (Some(color), Some(&number)) => self.about_move(
                "point-stone",
                number,
                Move {
                    color,
                    point: Some(point),
                },
            ),
            (Some(color), None) => self.about_move(
                "point-set-up",
                0,
                Move {
                    color,
                    point: Some(point),
                },
            ),
            (None, _)
                if let Some(index) = diagram.offers.iter().position(|&offer| offer == point) =>
            {
                self.fill(
                    "point-offer",
                    [
                        ("point", point_name(point).into()),
                        ("letter", offer_letter(index).into()),
                    ],
                )
            }
            (None, _) => {
                let key = if diagram.forbidden.contains(&point) {
                    "point-forbidden"
                } else {
                    "point-empty"
                };
                self.fill(key, [("point", point_name(point).into())])
            }
        }
    }

    /// Its point, or that it is a pass.
    pub fn step(&self, step: Move) -> Rc<str> {
        step.point
            .map_or_else(|| self.get("pass"), |point| point_name(point).into())
    }

    /// `number` counts from 1.
    pub fn played(&self, number: usize, step: Move) -> Rc<str> {
        self.about_move("move-said", number, step)
    }

    /// What a screen reader says when the screen changes: the last thing done, and how things stand.
    pub fn announcement(&self, app: &App, diagram: &Diagram) -> Rc<str> {
        if let Some(message) = app.toast().filter(|message| !message.is_lasting()) {
            return self.toast(message);
        }
        let verdict = match (app.tab(), app.notice()) {
            (Tab::Library, _) => {
                let selected = app.library().row(app.library().selected());
                return selected.map_or_else(|| self.get("tab-games"), |entry| self.entry(entry));
            }
            (_, Some(notice)) => self.notice(notice),
            (Tab::Play, _) if let Some(advice) = self.advice(app) => advice,
            (Tab::Play, _) if app.play().live().is_paused() => self.get("paused-text"),
            (Tab::Play, _) if let Some([duty, _]) = self.duty(app.play().live()) => duty,
            (Tab::Play, _) => self.sentences(
                self.recent_deed(app.play().live())
                    .into_iter()
                    .chain([self.verdict(app.play().live())]),
            ),
            _ => self.state(diagram.outcome, diagram.position.to_move),
        };
        let last = diagram.last.and_then(|point| {
            Some((
                point,
                diagram.position.stone(point)?,
                *diagram.numbers.get(&point)?,
            ))
        });
        let event = match (diagram.outcome, last) {
            (Some(outcome), _) if outcome.is_declared() => {
                self.cause(outcome, |color| self.color(color))
            }
            (_, Some((point, color, number))) => self.played(
                number,
                Move {
                    color,
                    point: Some(point),
                },
            ),
            (_, None) => self.get(if app.tab() == Tab::Play {
                "new-game"
            } else {
                "tab-review"
            }),
        };
        self.fill(
            "two-sentences",
            [("first", (*event).into()), ("second", (*verdict).into())],
        )
    }

    /// The hint, or the warning after a losing move.
    pub fn advice(&self, app: &App) -> Option<Rc<str>> {
        Some(match app.play().advice()? {
            Advice::Checking(..) => return None,
            Advice::HintWanted => self.get("seeking-hint"),
            Advice::OpeningHint(decision) => {
                self.suggestion(*decision, app.play().live().opening().next_kind())
            }
            Advice::DrawOffered => self.get("draw-offered"),
            Advice::DrawDeclined => self.get("draw-declined"),
            Advice::Hint(hint) => self.explanation(hint),
            Advice::Losing(point, fault) => {
                let phrase = self.fault(fault, app.play().live().game().stone(*point)?);
                self.fill(
                    "losing-move",
                    [
                        ("point", point_name(*point).into()),
                        ("phrase", (*phrase).into()),
                    ],
                )
            }
        })
    }

    /// A game of the library, in one line.
    pub fn entry(&self, entry: &LibraryEntry) -> Rc<str> {
        let game = &entry.summary;
        let date = entry.date.strftime(DATE).to_string().into();
        dotted([
            self.players(game),
            self.result(game),
            Some(self.game_kind(game.rule, game.opening, game.size)),
            Some(date),
        ])
        .into()
    }

    fn about_move(&self, key: &str, number: usize, step: Move) -> Rc<str> {
        let (point, color) = (self.step(step), self.color(step.color));
        self.fill(
            key,
            [
                ("point", (*point).into()),
                ("color", (*color).into()),
                ("number", number.into()),
            ],
        )
    }
}
