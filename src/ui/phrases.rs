//! The state of the game, put into words.

use std::rc::Rc;

use super::words::Words;
use crate::ai::Level;
use crate::app::{App, Mode, Notice, Play};
use crate::game::{Color, Game, Outcome, Point, Rule};

/// What the keyboard calls the modifier of shortcuts.
const COMMAND: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

pub fn shortcut(letter: char) -> String {
    format!("{COMMAND}+{letter}")
}

pub fn point_name(point: Point) -> String {
    point.to_string().to_ascii_uppercase()
}

impl Words {
    pub fn by_color(&self, color: Color, [black, white]: [&str; 2]) -> Rc<str> {
        self.get(if color == Color::Black { black } else { white })
    }

    pub fn color(&self, color: Color) -> Rc<str> {
        self.by_color(color, ["black", "white"])
    }

    pub fn level(&self, level: Level) -> Rc<str> {
        let name = self.fill("level-name", [("level", level.number().into())]);
        self.fill("level-long", [("name", (*name).into()), ("level", level.number().into())])
    }

    /// `aspect` is `rule` for its name, `gist` for a few words on it, and `rules` for all of it.
    pub fn rule(&self, rule: Rule, aspect: &str) -> Rc<str> {
        self.get(&format!("{aspect}-{}", rule.name()))
    }

    pub fn game_kind(&self, game: &Game) -> Rc<str> {
        self.fill(
            "game-kind",
            [("rule", (*self.rule(game.rule(), "rule")).into()), ("lines", game.size().lines().into())],
        )
    }

    pub fn notice(&self, notice: &Notice) -> Rc<str> {
        let key = notice.foul.map_or("no-win-by-overline".to_owned(), |foul| format!("foul-{}", foul.name()));
        self.fill(&key, [("point", point_name(notice.point).into())])
    }

    pub fn window_title(&self, game: &Game) -> Rc<str> {
        self.fill("window-title", [("state", (*self.state(game)).into())])
    }

    /// Whose turn it is or who has won, by colour.
    fn state(&self, game: &Game) -> Rc<str> {
        match game.outcome().map(Outcome::winner) {
            None => self.by_color(game.to_move(), ["black-to-move", "white-to-move"]),
            Some(Some(winner)) => self.by_color(winner, ["black-wins", "white-wins"]),
            Some(None) => self.get("draw"),
        }
    }

    /// As `state`, but a game against the AI is won by "you" or by it.
    pub fn verdict(&self, play: &Play) -> Rc<str> {
        match play.game().outcome().and_then(Outcome::winner) {
            Some(winner) if play.is_ai(winner) => self.get("ai-wins"),
            Some(_) if play.setup().mode == Mode::Ai => self.get("you-win"),
            _ => self.state(play.game()),
        }
    }

    pub fn cause(&self, outcome: Outcome) -> Rc<str> {
        match outcome {
            Outcome::Five(_) => self.get("five-in-a-row"),
            Outcome::Resigned(loser) => self.by_color(loser, ["black-resigned", "white-resigned"]),
            Outcome::Draw => self.get("board-full"),
        }
    }

    /// A point, and what stands on it.
    pub fn point(&self, game: &Game, point: Point) -> Rc<str> {
        match game.moves().iter().position(|&played| played == point) {
            Some(index) => self.about_move("point-stone", index, point),
            None => {
                let is_forbidden = game.shows_fouls() && game.check(point).is_err();
                self.fill(
                    if is_forbidden { "point-forbidden" } else { "point-empty" },
                    [("point", point_name(point).into())],
                )
            }
        }
    }

    pub fn played(&self, index: usize, point: Point) -> Rc<str> {
        self.about_move("move-said", index, point)
    }

    /// What a screen reader says when the game changes: the last thing done, and how things stand.
    pub fn announcement(&self, app: &App) -> Rc<str> {
        let game = app.play().game();
        let verdict = app.notice().map_or_else(|| self.verdict(app.play()), |notice| self.notice(notice));
        let event = match (game.outcome(), game.moves().split_last()) {
            (Some(outcome @ Outcome::Resigned(_)), _) => self.cause(outcome),
            (_, Some((&last, earlier))) => self.played(earlier.len(), last),
            (_, None) => self.get("new-game"),
        };
        self.fill("two-sentences", [("first", (*event).into()), ("second", (*verdict).into())])
    }

    fn about_move(&self, key: &str, index: usize, point: Point) -> Rc<str> {
        let color = self.color(Color::of_move(index));
        self.fill(
            key,
            [("point", point_name(point).into()), ("color", (*color).into()), ("number", (index + 1).into())],
        )
    }
}
