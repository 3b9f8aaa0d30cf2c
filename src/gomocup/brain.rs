//! Carries out the protocol's commands. "Brain" is Gomocup's word for an engine.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use super::board::{Board, Owner};
use super::command::{
    self, Command, END_OF_LIST, parse_stone, parse_swap2_stone, split_first_word,
};
use super::coordinates::{format_point, format_points, parse_xy, to_point};
use super::reader::CommandReader;
use super::replies::{format_forbidden_points, format_messages};
use super::settings::{MAX_THREADS, Settings};
use super::swap2::{self, Swap2Reply};
use crate::ai::{Analysis, Engine, Level, Limits, Restrictions, beginner_move};
use crate::game::{Color, Point, Position, Size};

const NOT_STARTED: &str = "send START first";

/// A list has at most a line for each point of the largest board.
const MAX_LIST_LINES: usize = (Size::MAX as usize).pow(2);

/// A command's reply, if it has one, or else what was wrong with the command.
type CommandResult = Result<Option<String>, String>;

/// Splits a line of a list of stones into the text of its point and its owner.
type StoneParser = fn(&str) -> Result<(&str, Owner), String>;

pub struct Brain {
    /// Without a level, the engine plays at full strength.
    level: Option<Level>,
    seed: u64,
    settings: Settings,
    cached_engine: Option<CachedEngine>,
    /// There is no board before the first `START`.
    board: Option<Board>,
    /// The `x,y` of each blocked point. They outlast `START`, which Yixin-Board sends for each
    /// move.
    blocked: BTreeSet<(u32, u32)>,
    /// What was wrong with each `INFO`, by its key, until a command expects a reply.
    info_errors: BTreeMap<String, String>,
    /// The last command was unknown, so any list after it is skipped.
    is_skipping: bool,
}

/// An engine that is kept between moves, so that its transposition table is reused.
struct CachedEngine {
    engine: Engine,
    table_bytes: usize,
}

impl Brain {
    pub fn new(level: Option<Level>, seed: u64) -> Brain {
        Brain {
            level,
            seed,
            settings: Settings::new(),
            cached_engine: None,
            board: None,
            blocked: BTreeSet::new(),
            info_errors: BTreeMap::new(),
            is_skipping: false,
        }
    }

    /// Carries out the command on `line` and returns its reply, if it has one. A command that
    /// fails changes nothing.
    pub(super) fn execute(&mut self, line: &str, reader: &mut CommandReader) -> Option<String> {
        if self.is_skipping && command::belongs_to_list(line) {
            self.is_skipping = line != END_OF_LIST;
            return None;
        }

        let (name, argument) = split_first_word(line);
        let command = name.parse();
        self.is_skipping = command.is_err();
        let Ok(command) = command else {
            return Some(format!("UNKNOWN command {name:?}"));
        };

        match self.dispatch(command, argument, reader) {
            Ok(reply) => reply,
            Err(cause) => Some(format!("ERROR {cause}")),
        }
    }

    fn dispatch(
        &mut self,
        command: Command,
        argument: &str,
        reader: &mut CommandReader,
    ) -> CommandResult {
        let list = if command.has_list() {
            read_list(reader)?
        } else {
            Vec::new()
        };

        if command.expects_reply() && !self.info_errors.is_empty() {
            let causes: Vec<String> = std::mem::take(&mut self.info_errors)
                .into_values()
                .collect();
            return Err(causes.join("; "));
        }

        match command {
            Command::About => {
                let version = env!("CARGO_PKG_VERSION");
                Ok(Some(format!("name=\"Wuzi\", version=\"{version}\"")))
            }
            Command::Info => {
                let (key, value) = split_first_word(argument);
                match self.settings.set(key, value) {
                    Ok(()) => self.info_errors.remove(key),
                    Err(cause) => self.info_errors.insert(key.to_owned(), cause),
                };
                Ok(None)
            }
            Command::Start | Command::RectStart => {
                let (size, has_two_numbers) = command::parse_size(argument)?;
                self.settings.is_yixin_board = has_two_numbers && matches!(command, Command::Start);
                self.start_game(size)
            }
            Command::Restart => self.start_game(self.board()?.size()),
            Command::Begin => {
                let board = self.board()?.clone();
                if !board.is_empty() {
                    return Err("the game has begun already".to_owned());
                }
                self.play(board, 1, Instant::now(), reader.stop_flag())
            }
            Command::Turn => {
                let mut board = self.board()?.clone();
                board.try_place(argument, Owner::Opponent)?;
                self.play(board, 1, Instant::now(), reader.stop_flag())
            }
            Command::Board => {
                let board = self.parse_board(&list, parse_stone)?;
                self.play(board, 1, Instant::now(), reader.stop_flag())
            }
            Command::Swap2Board => {
                let board = self.parse_board(&list, parse_swap2_stone)?;
                self.play_swap2(&board, reader.stop_flag())
            }
            Command::TakeBack => {
                let board = self.board.as_mut().ok_or(NOT_STARTED)?;
                board.try_remove(argument)?;
                Ok(Some("OK".to_owned()))
            }
            Command::YxBoard => {
                self.board = Some(self.parse_board(&list, parse_stone)?);
                Ok(None)
            }
            Command::YxNBest => {
                let Ok(lines @ 1..) = argument.parse() else {
                    return Err("give a number of lines from 1".to_owned());
                };
                let board = self.board()?.clone();
                self.play(board, lines, Instant::now(), reader.stop_flag())
            }
            Command::YxShowForbid => {
                let position = self.board()?.to_position(self.settings.rule(), false);
                Ok(Some(format_forbidden_points(&position)))
            }
            Command::YxBlock => {
                self.blocked.extend(parse_blocks(&list)?);
                Ok(None)
            }
            Command::YxBlockUndo => {
                self.blocked = &self.blocked - &parse_blocks(&list)?;
                Ok(None)
            }
            Command::YxBlockReset => {
                self.blocked.clear();
                Ok(None)
            }
            Command::YxShowInfo => Ok(Some(format!("MESSAGE INFO MAX_THREAD_NUM {MAX_THREADS}"))),
            Command::YxHashClear => {
                self.cached_engine = None;
                Ok(None)
            }
            Command::YxStop | Command::YxBlockPathReset => Ok(None),
        }
    }

    fn board(&self) -> Result<&Board, String> {
        self.board.as_ref().ok_or_else(|| NOT_STARTED.to_owned())
    }

    fn start_game(&mut self, size: Size) -> CommandResult {
        self.board = Some(Board::new(size));
        self.settings.start_game();

        // A new seed makes a level's second game in one run differ from its first.
        if self.level.is_some() {
            self.seed = self.seed.wrapping_add(1);
        }

        Ok(Some("OK".to_owned()))
    }

    fn parse_board(&self, list: &[String], parse: StoneParser) -> Result<Board, String> {
        let mut board = Board::new(self.board()?.size());

        for line in list {
            let (point, owner) = parse(line)?;
            if owner == Owner::Nobody && !self.settings.is_continuous() {
                return Err(format!("{line} is only for a continuous game"));
            }
            board.try_place(point, owner)?;
        }

        Ok(board)
    }

    fn blocked_points(&self, size: Size) -> Vec<Point> {
        let points = self.blocked.iter().map(|&xy| to_point(xy, size));
        points.flatten().collect()
    }

    fn play_swap2(&mut self, board: &Board, stop: &AtomicBool) -> CommandResult {
        let start = Instant::now();
        let size = board.size();
        let mut moves = board.points();

        let level = self.level.unwrap_or(Level::TOP);
        let limits = level.opening_limits(self.seed);
        let limits = Limits {
            usual_time: None,
            ..self.settings.restrict(limits, start)
        };

        let reply = match swap2::decide(&moves, size, self.settings.rule(), limits, stop)? {
            Swap2Reply::Take(Color::White) => {
                let board = Board::from_moves(size, &moves, Color::White);
                return self.play(board, 1, start, stop);
            }
            Swap2Reply::Take(Color::Black) => "SWAP".to_owned(),
            Swap2Reply::Stones(added) => {
                moves.extend(&added);
                // A new seed makes each game of a match open differently.
                self.seed = self.seed.wrapping_add(1);
                format_points(&added, size)
            }
        };

        // If `TURN` comes next, the opponent has White. Otherwise `BOARD` comes, and says who owns
        // which stone.
        self.board = Some(Board::from_moves(size, &moves, Color::Black));
        self.settings.spend(start.elapsed());

        Ok(Some(reply))
    }

    /// Makes a move on `board`, which then becomes the current board. The reply reports on the
    /// `lines` best lines, and the clock has been running since `start`.
    fn play(
        &mut self,
        mut board: Board,
        lines: usize,
        start: Instant,
        stop: &AtomicBool,
    ) -> CommandResult {
        let position = board.to_position(self.settings.rule(), true);
        let restrictions = Restrictions {
            excluded: &self.blocked_points(position.size),
            walls: &board.walls(),
        };

        // Where every point is forbidden, the protocol still wants a move.
        let Some(fallback) = position
            .empty_points()
            .find(|&point| restrictions.allow(point))
        else {
            return Err("the board is full, or every empty point is blocked".to_owned());
        };
        if position.winner().is_some() {
            return Err("the game is over".to_owned());
        }

        let mut reply = String::new();
        let point = if let Some(level) = self.level
            && let Some(point) = beginner_move(&position, level, self.seed)
            && restrictions.allow(point)
        {
            point
        } else {
            let analysis = self.analyse(&position, restrictions, lines, start, stop);
            reply += &format_messages(&analysis, position.size, start);
            analysis.best_move().unwrap_or(fallback)
        };
        reply += &format_point(point, position.size);

        board.place(point, Owner::Engine);
        self.board = Some(board);
        self.settings.spend(start.elapsed());

        Ok(Some(reply))
    }

    fn analyse(
        &mut self,
        position: &Position,
        restrictions: Restrictions,
        lines: usize,
        start: Instant,
        stop: &AtomicBool,
    ) -> Analysis {
        let limits = match self.level {
            Some(level) => level.limits(self.seed),
            None => Limits {
                seed: self.seed,
                stops_if_forced: true,
                ..Limits::default()
            },
        };
        let limits = self.settings.restrict(Limits { lines, ..limits }, start);

        self.engine_for(&limits)
            .analyse_restricted(position, restrictions, limits, stop, None)
    }

    /// Returns the cached engine if its table suits these limits, and a new one otherwise.
    fn engine_for(&mut self, limits: &Limits) -> &mut Engine {
        let table_sizes = self.settings.table_sizes(limits);
        let level_bytes = self.level.map_or(usize::MAX, Level::table_bytes);
        let table_bytes = level_bytes.min(*table_sizes.start());

        // A level starts each move afresh, as it does in the window. The old table is freed before
        // the new one is allocated.
        if let Some(cached) = &self.cached_engine
            && (self.level.is_some() || !table_sizes.contains(&cached.table_bytes))
        {
            self.cached_engine = None;
        }

        let cached = self.cached_engine.get_or_insert_with(|| CachedEngine {
            engine: Engine::new(table_bytes),
            table_bytes,
        });
        &mut cached.engine
    }
}

/// Reads the lines up to `DONE`. It reads on even past too many, so that none is taken for a
/// command.
fn read_list(reader: &mut CommandReader) -> Result<Vec<String>, String> {
    let mut list = Vec::new();
    let mut is_too_long = false;

    while let Some(line) = reader.next_line() {
        if line == END_OF_LIST && is_too_long {
            return Err("the list has more lines than any board has points".to_owned());
        } else if line == END_OF_LIST {
            return Ok(list);
        }

        is_too_long = list.len() == MAX_LIST_LINES;
        if !is_too_long {
            list.push(line);
        }
    }

    Err("the list lacks its DONE".to_owned())
}

/// The board's size may not be known yet, so the points are only checked against the largest.
fn parse_blocks(list: &[String]) -> Result<BTreeSet<(u32, u32)>, String> {
    let parse = |line: &String| match parse_xy(line)? {
        (x, y) if x.max(y) >= u32::from(Size::MAX) => Err(format!("{line} is off the board")),
        xy => Ok(xy),
    };
    list.iter().map(parse).collect()
}
