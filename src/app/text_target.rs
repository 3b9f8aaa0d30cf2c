//! The texts that the player can type.

use strum::EnumIter;

use crate::game::Seat;
use crate::record::MAX_LABEL_CHARS;

/// Shaping more than this at each key would stall the window.
const MAX_LONG_TEXT_CHARS: usize = 20_000;
const MAX_LINE_CHARS: usize = 400;
const MAX_CAPTION_CHARS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextTarget {
    LibrarySearch,
    ExplorerPlayer,
    ExplorerYears,
    /// The time control of a new game.
    TimeControl,
    HandoutCaption,
    HandoutFirstMove,
    /// The comment at the Review tab's cursor.
    Comment,
    /// The label that a click puts on the board.
    Label,
    Detail(Detail),
    /// The name of a person in a game that was played in Wuzi.
    SeatName(Seat),
    /// The same in the live game, whatever the Review tab shows.
    LiveSeatName(Seat),
}

/// A fact about the whole of the record under review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Detail {
    Name,
    Black,
    White,
    Event,
    Date,
    Place,
    Notes,
}

impl TextTarget {
    pub fn max_chars(self) -> usize {
        match self {
            TextTarget::Comment | TextTarget::Detail(Detail::Notes) => MAX_LONG_TEXT_CHARS,
            TextTarget::Label => MAX_LABEL_CHARS,
            TextTarget::HandoutCaption => MAX_CAPTION_CHARS,
            _ => MAX_LINE_CHARS,
        }
    }

    pub fn has_room_for(self, text: &str) -> bool {
        text.chars().nth(self.max_chars()).is_none()
    }
}

impl Detail {
    /// Its name in SGF.
    pub fn property(self) -> &'static str {
        match self {
            Detail::Name => "GN",
            Detail::Black => "PB",
            Detail::White => "PW",
            Detail::Event => "EV",
            Detail::Date => "DT",
            Detail::Place => "PC",
            Detail::Notes => "GC",
        }
    }
}
