//! The line of text that a puzzle is stored as.
//!
//! It has eight fields with a space between them: the theme, the rule, the size, the side to move,
//! Black's stones, White's stones, the solution and the threat. The last four are lists of points
//! with commas between them. A ninth field gives the last move, if that is known.

use std::fmt;

use strum::IntoEnumIterator;

use super::Puzzle;
use crate::game::{Color, Point, Position, Rule, Size};

const EMPTY_LIST: &str = "-";

impl Puzzle {
    /// Reads a puzzle as `Display` writes it. Returns `None` for any other text, or if the puzzle's
    /// moves are not legal.
    pub fn parse(text: &str) -> Option<Puzzle> {
        let fields: Vec<&str> = text.split(' ').collect();
        let (&required, optional) = fields.split_first_chunk()?;
        let [theme, rule, size, to_move, black, white, solution, threat] = required;

        let size = Size::new(size.parse().ok()?)?;
        let rule = Rule::iter().find(|known| known.name() == rule)?;
        let mut position = Position::new(size, rule);
        position.to_move = Color::iter().find(|color| color.name() == to_move)?;

        for (color, stones) in [(Color::Black, black), (Color::White, white)] {
            for point in parse_points(stones)? {
                position.check_empty(point).ok()?;
                position.set(point, Some(color));
            }
        }

        let last_move = match optional {
            [] => None,
            [name] => Some(name.parse().ok()?),
            _ => return None,
        };
        if let Some(point) = last_move {
            // Setting the stone again makes it the newest.
            let opponent = position.to_move.opponent();
            let stone = position.stone(point).filter(|&color| color == opponent)?;
            position.set(point, Some(stone));
        }

        let solution = parse_points(solution)?;
        let threat = parse_points(threat)?;
        if solution.is_empty()
            || position.after_all(&solution).is_none()
            || position.passed().after_all(&threat).is_none()
        {
            return None;
        }

        Some(Puzzle {
            theme: theme.parse().ok()?,
            position,
            solution,
            threat,
            last_move,
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = &self.position;
        let fields = [
            self.theme.name(),
            position.rule.name(),
            &position.size.lines().to_string(),
            position.to_move.name(),
            &format_points(&stones_of(position, Color::Black)),
            &format_points(&stones_of(position, Color::White)),
            &format_points(&self.solution),
            &format_points(&self.threat),
        ];

        f.write_str(&fields.join(" "))?;
        match self.last_move {
            Some(point) => write!(f, " {point}"),
            None => Ok(()),
        }
    }
}

fn parse_points(list: &str) -> Option<Vec<Point>> {
    list.split(',')
        .filter(|&name| name != EMPTY_LIST)
        .map(|name| name.parse().ok())
        .collect()
}

fn format_points(points: &[Point]) -> String {
    if points.is_empty() {
        return EMPTY_LIST.to_owned();
    }

    let names: Vec<String> = points.iter().map(Point::to_string).collect();
    names.join(",")
}

fn stones_of(position: &Position, color: Color) -> Vec<Point> {
    position
        .stones()
        .filter(|&(_, stone_color)| stone_color == color)
        .map(|(point, _)| point)
        .collect()
}
