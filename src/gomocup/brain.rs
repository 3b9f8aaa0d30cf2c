//! The commands.

use std::time::Instant;

use super::reader::CommandReader;
use super::settings::Settings;
use super::{coordinates, read_point, swap2, write_point};
use crate::ai::{Analysis, Engine, Level, Limits, chances, lapse};
use crate::game::{Color, Point, Position, Size};

/// Each stone, and whether it is the engine's own.
type Stones = Vec<(Point, bool)>;
/// The reply, if the command has one, or else what was wrong with it.
type Reply = Result<Option<String>, String>;

pub struct Brain {
    /// `None` is full strength.
    level: Option<Level>,
    seed: u64,
    settings: Settings,
    /// With the size of its table.
    engine: Option<(Engine, usize)>,
    size: Option<Size>,
    stones: Stones,
}

impl Brain {
    pub fn new(level: Option<Level>, seed: u64) -> Brain {
        Brain {
            level,
            seed,
            settings: Settings::new(),
            engine: None,
            size: None,
            stones: Vec::new(),
        }
    }

    /// A command that fails changes nothing.
    pub(super) fn obey(&mut self, line: &str, inbox: &mut CommandReader) -> Option<String> {
        let (command, argument) = split_word(line);
        let reply = match command {
            "ABOUT" => Ok(Some(format!(
                "name=\"Wuzi\", version=\"{}\"",
                env!("CARGO_PKG_VERSION")
            ))),
            "INFO" => self
                .settings
                .set(split_word(argument).0, split_word(argument).1)
                .map(|()| None),
            "START" => argument
                .parse()
                .ok()
                .and_then(Size::new)
                .ok_or("give a size from 5 to 22".into())
                .and_then(|size| self.start(size)),
            "RESTART" => self.size().and_then(|size| self.start(size)),
            "BEGIN" if self.stones.is_empty() => self.answer(Vec::new(), 1, inbox),
            "BEGIN" => Err("the game has begun already".to_owned()),
            "TURN" => self
                .with_stone(self.stones.clone(), argument, false)
                .and_then(|stones| self.answer(stones, 1, inbox)),
            "BOARD" => self
                .read_board(inbox)
                .and_then(|stones| self.answer(stones, 1, inbox)),
            "SWAP2BOARD" => self.swap2(inbox),
            "TAKEBACK" => self.take_back(argument),
            "YXBOARD" => self
                .read_board(inbox)
                .map(|stones| self.stones = stones)
                .map(|()| None),
            "YXNBEST" => match argument.parse() {
                Ok(lines @ 1..) => self.answer(self.stones.clone(), lines, inbox),
                _ => Err("give a number of lines from 1".to_owned()),
            },
            "YXSHOWFORBID" => self.forbidden_points(),
            "YXSTOP" => Ok(None),
            _ => Ok(Some(format!("UNKNOWN command {command:?}"))),
        };
        reply.unwrap_or_else(|cause| Some(format!("ERROR {cause}")))
    }

    fn size(&self) -> Result<Size, String> {
        self.size.ok_or_else(|| "send START first".to_owned())
    }

    fn start(&mut self, size: Size) -> Reply {
        (self.size, self.stones) = (Some(size), Vec::new());
        // So that a second game in one run differs from the first.
        self.seed = self.seed.wrapping_add(self.level.is_some().into());
        self.settings.start_game();
        Ok(Some("OK".to_owned()))
    }

    fn with_stone(&self, mut stones: Stones, text: &str, is_own: bool) -> Result<Stones, String> {
        let point = read_point(text, self.size()?)?;
        if stones.iter().any(|&(taken, _)| taken == point) {
            return Err(format!("{text} is taken"));
        }
        stones.push((point, is_own));
        Ok(stones)
    }

    fn read_board(&self, inbox: &mut CommandReader) -> Result<Stones, String> {
        self.read_stones(inbox, |line| {
            match line
                .rsplit_once(',')
                .map(|(point, owner)| (point, owner.trim()))
            {
                Some((point, owner @ ("1" | "2"))) if point.contains(',') => {
                    Ok((point, owner == "1"))
                }
                _ => Err(format!("{line:?} is not a stone; write x,y,1 or x,y,2")),
            }
        })
    }

    /// Reads on to `DONE` even after a fault, so that the rest is not taken for commands.
    fn read_stones(
        &self,
        inbox: &mut CommandReader,
        split: fn(&str) -> Result<(&str, bool), String>,
    ) -> Result<Stones, String> {
        let mut stones = self.size().map(|_| Vec::new());
        loop {
            let line = inbox.next().ok_or("the board lacks its DONE")?;
            if line == "DONE" {
                return stones;
            }
            stones = stones.and_then(|stones| {
                split(&line).and_then(|(point, is_own)| self.with_stone(stones, point, is_own))
            });
        }
    }

    fn swap2(&mut self, inbox: &mut CommandReader) -> Reply {
        // Some managers add a third field, which says nothing that the order does not.
        let given = self.read_stones(inbox, |line| {
            Ok((
                line.match_indices(',')
                    .nth(1)
                    .map_or(line, |(end, _)| &line[..end]),
                false,
            ))
        })?;
        let (start, size, mut points): (_, _, Vec<Point>) = (
            Instant::now(),
            self.size()?,
            given.iter().map(|it| it.0).collect(),
        );
        let limits = self
            .level
            .or(Level::all().last())
            .unwrap_or_default()
            .opening_limits(self.seed);
        let answer = swap2::answer(
            &points,
            size,
            self.settings.rule,
            self.settings.apply(limits, start).0,
            inbox.stop(),
        )?;
        let owned = |points: &[Point], own| {
            (0..)
                .zip(points)
                .map(|(index, &point)| (point, Color::of_move(index) == own))
                .collect()
        };
        let reply = match answer {
            swap2::Swap2Reply::Take(Color::White) => {
                return self.answer_since(start, owned(&points, Color::White), 1, inbox);
            }
            swap2::Swap2Reply::Take(Color::Black) => "SWAP".to_owned(),
            swap2::Swap2Reply::Stones(added) => {
                points.extend(&added);
                // So that each game of a match opens differently.
                self.seed = self.seed.wrapping_add(1);
                added
                    .into_iter()
                    .map(|point| write_point(point, size))
                    .collect::<Vec<_>>()
                    .join(" ")
            }
        };
        // If `TURN` comes next, the opponent has White. Otherwise `BOARD` comes, and says who has what.
        self.stones = owned(&points, Color::Black);
        self.settings.spend(start.elapsed());
        Ok(Some(reply))
    }

    fn take_back(&mut self, text: &str) -> Reply {
        let point = read_point(text, self.size()?)?;
        let index = self
            .stones
            .iter()
            .position(|&(taken, _)| taken == point)
            .ok_or_else(|| format!("{text} is empty"))?;
        self.stones.remove(index);
        Ok(Some("OK".to_owned()))
    }

    fn forbidden_points(&self) -> Reply {
        let position = self.position(&self.stones, false)?;
        let mut points: Vec<_> = position
            .forbidden_points()
            .map(|(point, _)| coordinates(point, position.size))
            .collect();
        points.sort_unstable_by_key(|&[x, y]| (y, x));
        Ok(Some(format!(
            "FORBID {}.",
            points
                .iter()
                .map(|[x, y]| format!("{x:02}{y:02}"))
                .collect::<String>()
        )))
    }

    /// The protocol does not say who is Black. The counts tell, or failing that the first stone.
    fn position(&self, stones: &Stones, is_own_turn: bool) -> Result<Position, String> {
        let lead: i32 = stones
            .iter()
            .map(|&(_, is_own)| if is_own { 1 } else { -1 })
            .sum();
        let is_black = match lead {
            -1 => false,
            0 if is_own_turn => true,
            _ => stones.first().is_none_or(|&(_, is_own)| is_own),
        };
        let mut position = Position::new(self.size()?, self.settings.rule);
        position.to_move = if is_black { Color::Black } else { Color::White };
        for &(point, is_own) in stones {
            position.set(
                point,
                Some(if is_own {
                    position.to_move
                } else {
                    position.to_move.opponent()
                }),
            );
        }
        Ok(position)
    }

    fn answer(&mut self, stones: Stones, lines: usize, inbox: &CommandReader) -> Reply {
        self.answer_since(Instant::now(), stones, lines, inbox)
    }

    fn answer_since(
        &mut self,
        start: Instant,
        mut stones: Stones,
        lines: usize,
        inbox: &CommandReader,
    ) -> Reply {
        let position = self.position(&stones, true)?;
        // Where every point is forbidden, the protocol still wants one.
        let any_point = position.empty_points().next().ok_or("the board is full")?;
        if position.five().is_some() {
            return Err("the game is over".to_owned());
        }
        let (point, report) = match self
            .level
            .and_then(|level| lapse(&position, level, self.seed))
        {
            Some(point) => (point, String::new()),
            None => {
                let analysis = self.analyse(&position, lines, start, inbox);
                (
                    analysis.best_move().unwrap_or(any_point),
                    report(&analysis, position.size, start),
                )
            }
        };
        stones.push((point, true));
        self.stones = stones;
        self.settings.spend(start.elapsed());
        Ok(Some(report + &write_point(point, position.size)))
    }

    fn analyse(
        &mut self,
        position: &Position,
        lines: usize,
        start: Instant,
        inbox: &CommandReader,
    ) -> Analysis {
        let limits = self.level.map_or(
            Limits {
                seed: self.seed,
                ..Limits::default()
            },
            |level| level.limits(self.seed),
        );
        let (limits, sizes) = self.settings.apply(Limits { lines, ..limits }, start);
        let table_bytes = self
            .level
            .map_or(usize::MAX, Level::table_bytes)
            .min(*sizes.start());
        // A level starts each move afresh, as it does in the window. The old table goes before the new one comes.
        self.engine
            .take_if(|(_, bytes)| !sizes.contains(bytes) || self.level.is_some());
        self.engine
            .get_or_insert_with(|| (Engine::new(table_bytes), table_bytes))
            .0
            .analyse(position, limits, inbox.stop())
    }
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

/// A MESSAGE line for each variation.
fn report(analysis: &Analysis, size: Size, start: Instant) -> String {
    let Analysis {
        variations,
        depth,
        nodes,
    } = analysis;
    let lines = variations.iter().map(|variation| {
        let moves: Vec<String> = variation
            .moves
            .iter()
            .map(|&point| write_point(point, size))
            .collect();
        let (percent, time) = (
            100.0 * chances(variation.score),
            start.elapsed().as_millis(),
        );
        format!(
            "MESSAGE depth {depth} nodes {nodes} ms {time} chances {percent:.1}% line {}\n",
            moves.join(" ")
        )
    });
    lines.collect()
}
