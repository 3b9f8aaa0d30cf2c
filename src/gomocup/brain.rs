//! Carries out the protocol's commands. "Brain" is Gomocup's word for an engine.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use strum::EnumString;

use super::board::{Board, Owner};
use super::coordinates::{format_point, format_points, to_xy};
use super::reader::CommandReader;
use super::settings::Settings;
use super::swap2::{self, Swap2Reply};
use crate::ai::{Analysis, Engine, Level, Limits, beginner_move, chances};
use crate::game::{Color, Position, Size};

const NOT_STARTED: &str = "send START first";

/// The first word of a line. Those that begin with `YX` come from Yixin's extension of the
/// protocol. `END` is missing because the reader handles it.
#[derive(Clone, Copy, EnumString)]
#[strum(serialize_all = "UPPERCASE")]
enum Command {
    About,
    /// Changes a setting.
    Info,
    /// Starts a game on a board of the given size.
    Start,
    Restart,
    /// Asks for the first move of the game.
    Begin,
    /// Gives the opponent's move and asks for the engine's.
    Turn,
    /// Sets up the stones on the following lines and asks for a move.
    Board,
    /// Gives the stones of a Swap2 opening so far and asks for the engine's decision.
    Swap2Board,
    TakeBack,
    /// Sets up stones like `BOARD`, but asks for no move.
    YxBoard,
    /// Asks for a move, and for a report on the given number of best lines.
    YxNBest,
    /// Asks for Black's forbidden points.
    YxShowForbid,
    /// Ends a search early. The reader has done that by the time the command gets here.
    YxStop,
}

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
        }
    }

    /// Carries out the command on `line` and returns its reply, if it has one. A command that
    /// fails changes nothing.
    pub(super) fn execute(&mut self, line: &str, reader: &mut CommandReader) -> Option<String> {
        let (name, argument) = split_first_word(line);
        let Ok(command) = name.parse() else {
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
        match command {
            Command::About => {
                let version = env!("CARGO_PKG_VERSION");
                Ok(Some(format!("name=\"Wuzi\", version=\"{version}\"")))
            }
            Command::Info => {
                let (key, value) = split_first_word(argument);
                self.settings.set(key, value)?;
                Ok(None)
            }
            Command::Start => {
                let size = argument.parse().ok().and_then(Size::new);
                self.start_game(size.ok_or("give a size from 5 to 22")?)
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
                let board = self.read_board(reader, parse_stone)?;
                self.play(board, 1, Instant::now(), reader.stop_flag())
            }
            Command::Swap2Board => {
                let board = self.read_board(reader, parse_swap2_stone)?;
                self.play_swap2(&board, reader.stop_flag())
            }
            Command::TakeBack => {
                let board = self.board.as_mut().ok_or(NOT_STARTED)?;
                board.try_remove(argument)?;
                Ok(Some("OK".to_owned()))
            }
            Command::YxBoard => {
                self.board = Some(self.read_board(reader, parse_stone)?);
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
                let position = self.board()?.to_position(self.settings.rule, false);
                Ok(Some(format_forbidden_points(&position)))
            }
            Command::YxStop => Ok(None),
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

    /// Reads a list of stones. It reads on to `DONE` even after an error, so that the rest of the
    /// list is not taken for commands.
    fn read_board(&self, reader: &mut CommandReader, parse: StoneParser) -> Result<Board, String> {
        let mut result = self.board().map(|board| Board::new(board.size()));

        while let Some(line) = reader.next_line() {
            if line == "DONE" {
                return result;
            }

            result = result.and_then(|mut board| {
                let (point, owner) = parse(&line)?;
                board.try_place(point, owner)?;
                Ok(board)
            });
        }

        Err("the board lacks its DONE".to_owned())
    }

    fn play_swap2(&mut self, board: &Board, stop: &AtomicBool) -> CommandResult {
        let start = Instant::now();
        let size = board.size();
        let mut moves = board.points();

        let level = self.level.or(Level::all().last()).unwrap_or_default();
        let limits = level.opening_limits(self.seed);
        let limits = self.settings.restrict(limits, start);

        let reply = match swap2::decide(&moves, size, self.settings.rule, limits, stop)? {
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
        let position = board.to_position(self.settings.rule, true);
        // Where every point is forbidden, the protocol still wants a move.
        let fallback = position.empty_points().next().ok_or("the board is full")?;
        if position.winner().is_some() {
            return Err("the game is over".to_owned());
        }

        let mut reply = String::new();
        let point = if let Some(level) = self.level
            && let Some(point) = beginner_move(&position, level, self.seed)
        {
            point
        } else {
            let analysis = self.analyse(&position, lines, start, stop);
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

        self.engine_for(&limits).analyse(position, limits, stop)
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

fn split_first_word(text: &str) -> (&str, &str) {
    match text.split_once(char::is_whitespace) {
        Some((word, rest)) => (word, rest.trim()),
        None => (text, ""),
    }
}

/// Parses a line of `BOARD`: `x,y,1` is the engine's stone, and `x,y,2` is the opponent's.
fn parse_stone(line: &str) -> Result<(&str, Owner), String> {
    if let Some((point, owner)) = line.rsplit_once(',')
        && point.contains(',')
    {
        match owner.trim() {
            "1" => return Ok((point, Owner::Engine)),
            "2" => return Ok((point, Owner::Opponent)),
            _ => {}
        }
    }

    Err(format!("{line:?} is not a stone; write x,y,1 or x,y,2"))
}

/// Parses a line of `SWAP2BOARD`, where only the order of the stones counts and not their owner.
/// Some managers add a third field, which says nothing that the order does not.
fn parse_swap2_stone(line: &str) -> Result<(&str, Owner), String> {
    let point = match line.match_indices(',').nth(1) {
        Some((second_comma, _)) => &line[..second_comma],
        None => line,
    };

    Ok((point, Owner::Opponent))
}

/// Lists the forbidden points row by row from the top, with two digits for each coordinate.
fn format_forbidden_points(position: &Position) -> String {
    let mut points: Vec<(u8, u8)> = position
        .forbidden_points()
        .map(|(point, _)| to_xy(point, position.size))
        .collect();
    points.sort_unstable_by_key(|&(x, y)| (y, x));

    let digits: String = points
        .iter()
        .map(|(x, y)| format!("{x:02}{y:02}"))
        .collect();
    format!("FORBID {digits}.")
}

/// Writes a `MESSAGE` line for each variation.
fn format_messages(analysis: &Analysis, size: Size, start: Instant) -> String {
    let Analysis { depth, nodes, .. } = analysis;
    let mut messages = String::new();

    for variation in &analysis.variations {
        let millis = start.elapsed().as_millis();
        let percent = 100.0 * chances(variation.score);
        let line = format_points(&variation.moves, size);

        messages += &format!(
            "MESSAGE depth {depth} nodes {nodes} ms {millis} chances {percent:.1}% line {line}\n"
        );
    }

    messages
}
