//! The protocol's commands, and the reading of their arguments.

use strum::EnumString;

use super::board::Owner;
use crate::game::Size;

pub const END_OF_LIST: &str = "DONE";

/// The first word of a line. Those that begin with `YX` come from Yixin's extension of the
/// protocol. `END` is missing because the reader handles it.
#[derive(Clone, Copy, EnumString)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Command {
    About,
    /// Changes a setting.
    Info,
    /// Starts a game on a board of the given size.
    Start,
    /// Starts a game on a board of the given width and height.
    RectStart,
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
    /// Lists points that the search must not play first.
    YxBlock,
    /// Lists points that are no longer blocked.
    YxBlockUndo,
    YxBlockReset,
    /// Forgets the blocked lines of play. Wuzi keeps none, but Yixin-Board sends it after each
    /// move.
    YxBlockPathReset,
    /// Asks how many threads the manager may offer in its settings.
    YxShowInfo,
    /// Empties the transposition table.
    YxHashClear,
    /// Ends a search early. The reader has done that by the time the command gets here.
    YxStop,
}

impl Command {
    /// Whether lines up to `DONE` follow it.
    pub fn has_list(self) -> bool {
        use Command::*;
        matches!(self, Board | Swap2Board | YxBoard | YxBlock | YxBlockUndo)
    }

    /// Whether the manager waits for a reply that may be `ERROR`.
    pub fn expects_reply(self) -> bool {
        use Command::*;
        matches!(
            self,
            Start | RectStart | Restart | Begin | Turn | Board | Swap2Board | TakeBack | YxNBest
        )
    }
}

/// Whether this is a line of a list of points, or the end of one.
pub fn belongs_to_list(line: &str) -> bool {
    line == END_OF_LIST || line.starts_with(|first: char| first.is_ascii_digit())
}

/// Parses one number, or a width and a height. Returns the size, and whether there were two.
pub fn parse_size(text: &str) -> Result<(Size, bool), String> {
    let words = text.split([',', ' ', '\t']).filter(|word| !word.is_empty());
    let sizes: Vec<Option<Size>> = words
        .map(|word| word.parse().ok().and_then(Size::new))
        .collect();

    match sizes[..] {
        [Some(size)] => Ok((size, false)),
        [Some(width), Some(height)] if width == height => Ok((width, true)),
        [Some(_), Some(_)] => Err("the board must be square".to_owned()),
        _ => Err("give a size from 5 to 22".to_owned()),
    }
}

pub fn split_first_word(text: &str) -> (&str, &str) {
    match text.split_once(char::is_whitespace) {
        Some((word, rest)) => (word, rest.trim()),
        None => (text, ""),
    }
}

/// Parses a line of `BOARD`: `x,y,1` is the engine's stone, `x,y,2` is the opponent's, and `x,y,3`
/// is a point that is out of use.
pub fn parse_stone(line: &str) -> Result<(&str, Owner), String> {
    if let Some((point, owner)) = line.rsplit_once(',')
        && point.contains(',')
    {
        match owner.trim() {
            "1" => return Ok((point, Owner::Engine)),
            "2" => return Ok((point, Owner::Opponent)),
            "3" => return Ok((point, Owner::Nobody)),
            _ => {}
        }
    }

    Err(format!("{line:?} is not a stone; write x,y,1 or x,y,2"))
}

/// Parses a line of `SWAP2BOARD`, where only the order of the stones counts and not their owner.
/// Some managers add a third field, which says nothing that the order does not.
pub fn parse_swap2_stone(line: &str) -> Result<(&str, Owner), String> {
    let point = match line.match_indices(',').nth(1) {
        Some((second_comma, _)) => &line[..second_comma],
        None => line,
    };

    Ok((point, Owner::Opponent))
}
