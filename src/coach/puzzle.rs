//! Puzzles and lessons, and the text that they are kept as.

use std::fmt;
use std::sync::LazyLock;

use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use super::Goal;
use super::explain::quiet_moves;
use crate::game::Symmetry;
use crate::game::{Color, Point, Position, Rule, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum PuzzleTheme {
    Five,
    StopFour,
    StraightFour,
    StopThree,
    /// One stone that makes two threats.
    Fork,
    #[strum(serialize = "vcf")]
    Fours,
    #[strum(serialize = "vct")]
    Threats,
    /// Against a win that is no plain three or four.
    Defence,
    /// White wins by a four that Black may not block.
    FoulTrap,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub theme: PuzzleTheme,
    pub position: Position,
    /// To win: the whole forced line. To defend: a move that holds.
    pub solution: Vec<Point>,
    /// To defend: how the opponent would win if left alone.
    pub threat: Vec<Point>,
}

/// Easiest first.
pub fn puzzles() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| read_all(include_str!("../../assets/study/puzzles.txt")));
    &ALL
}

/// In the order that they are taught. Their texts are in the translations, by number.
pub fn lessons() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| read_all(include_str!("../../assets/study/lessons.txt")));
    &ALL
}

/// A line that cannot be read fails the tests, which count them.
fn read_all(text: &str) -> Vec<Puzzle> {
    text.lines().filter_map(Puzzle::read).collect()
}

impl PuzzleTheme {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn goal(self) -> Goal {
        if matches!(
            self,
            PuzzleTheme::StopFour | PuzzleTheme::StopThree | PuzzleTheme::Defence
        ) {
            Goal::Hold
        } else {
            Goal::Win
        }
    }
}

impl Puzzle {
    /// The side to move wins by this line.
    pub fn to_win(position: Position, solution: Vec<Point>) -> Puzzle {
        use super::MovePurpose;
        // Where the last four stands, and the defender is about to fail to stop it.
        let last_four = solution
            .len()
            .checked_sub(3)
            .and_then(|index| Some((position.after_all(&solution[..index])?, solution[index])));
        let is_trap = last_four.is_some_and(|(before, four)| {
            super::explain(&before, four, None).purpose == MovePurpose::FoulTrap
        });
        let theme = match super::explain(&position, solution[0], Some(&solution)).purpose {
            MovePurpose::Five => PuzzleTheme::Five,
            _ if is_trap => PuzzleTheme::FoulTrap,
            MovePurpose::StraightFour => PuzzleTheme::StraightFour,
            MovePurpose::DoubleFour | MovePurpose::FourThree | MovePurpose::DoubleThree
                if solution.len() <= 5 =>
            {
                PuzzleTheme::Fork
            }
            _ if quiet_moves(&position, &solution) == 0 => PuzzleTheme::Fours,
            _ => PuzzleTheme::Threats,
        };
        Puzzle {
            theme,
            position,
            solution,
            threat: Vec::new(),
        }
    }

    /// The side to move holds by `point`. `threat` is the opponent's win after a pass, if one is known.
    pub fn to_hold(position: Position, point: Point, threat: Vec<Point>) -> Puzzle {
        let theme = match position.threats(position.to_move.opponent()).first() {
            Some(threat) if threat.is_four() => PuzzleTheme::StopFour,
            Some(_) => PuzzleTheme::StopThree,
            None => PuzzleTheme::Defence,
        };
        Puzzle {
            theme,
            position,
            solution: vec![point],
            threat,
        }
    }

    /// On the scale of the player's rating. docs/coach.md gives the measure.
    pub fn difficulty(&self) -> u32 {
        let is_defence = self.theme.goal() == Goal::Hold;
        let (start, line) = if is_defence {
            (self.position.passed(), &self.threat)
        } else {
            (self.position.clone(), &self.solution)
        };
        let is_forcing = |&point: &Point| {
            start.check(point).is_ok() && !start.after(point).threats_through(point).is_empty()
        };
        let forcing_moves = if line.len() > 1 {
            start.empty_points().filter(is_forcing).count().min(20)
        } else {
            0
        };
        let terms = [
            400,
            130 * (line.len() / 2),
            110 * quiet_moves(&start, line),
            12 * forcing_moves,
            2 * start.order().len(),
            60 * usize::from(is_defence),
        ];
        terms.iter().sum::<usize>() as u32
    }

    /// Alike for a position and its mirror images, and the same in every version, since progress is stored by it.
    pub fn id(&self) -> u64 {
        Symmetry::all()
            .map(|symmetry| self.position.turned(symmetry).fingerprint())
            .min()
            .unwrap_or_default()
    }

    /// `None` unless the text is as `Display` writes it, and its moves are legal.
    pub fn read(text: &str) -> Option<Puzzle> {
        let [theme, rule, size, side, black, white, solution, threat] =
            text.split(' ').collect::<Vec<_>>().try_into().ok()?;
        let points = |list: &str| {
            list.split(',')
                .filter(|&name| name != "-")
                .map(|name| name.parse().ok())
                .collect::<Option<Vec<Point>>>()
        };
        let mut position = Position::new(
            Size::new(size.parse().ok()?)?,
            Rule::iter().find(|it| it.name() == rule)?,
        );
        position.to_move = Color::BOTH.into_iter().find(|it| it.name() == side)?;
        for (color, list) in Color::BOTH.into_iter().zip([black, white]) {
            for point in points(list)? {
                position.check_room(point).ok()?;
                position.set(point, Some(color));
            }
        }
        let (solution, threat) = (
            points(solution).filter(|line| !line.is_empty())?,
            points(threat)?,
        );
        position
            .after_all(&solution)
            .and(position.passed().after_all(&threat))?;
        Some(Puzzle {
            theme: PuzzleTheme::iter().find(|it| it.name() == theme)?,
            position,
            solution,
            threat,
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |points: &[Point]| {
            if points.is_empty() {
                "-".to_owned()
            } else {
                points
                    .iter()
                    .map(Point::to_string)
                    .collect::<Vec<_>>()
                    .join(",")
            }
        };
        let Position {
            rule,
            size,
            to_move,
            ..
        } = self.position;
        let stones = |color| {
            self.position
                .stones()
                .filter(|stone| stone.1 == color)
                .map(|stone| stone.0)
                .collect::<Vec<_>>()
        };
        let lists = [
            list(&stones(Color::Black)),
            list(&stones(Color::White)),
            list(&self.solution),
            list(&self.threat),
        ];
        write!(
            f,
            "{} {} {} {} {}",
            self.theme.name(),
            rule.name(),
            size.lines(),
            to_move.name(),
            lists.join(" ")
        )
    }
}
