//! Writes games, and says what the chosen format cannot hold.

use encoding_rs::Encoding;
use strum::{EnumIter, IntoStaticStr};

use super::move_text::Moves;
use super::{MAX_BYTES, MAX_NODES, Record, charged_nodes, move_text, psq, renlib, sgf};
use crate::game::{Color, NodeId, OpeningRule, Point, Position, Rule, Size};

/// Only SGF holds the date, the result, the event and the notes on the game.
const SGF_ONLY_DETAILS: [&str; 4] = ["DT", "RE", "EV", "GC"];

/// A `.psq` file also holds the names of the game and the players, but the others do not.
const NAMES: [&str; 3] = ["GN", "PB", "PW"];

/// A format in which games can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Sgf,
    Psq,
    Lib,
    Moves,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Format::Sgf => "sgf",
            Format::Psq => "psq",
            Format::Lib => "lib",
            Format::Moves => "txt",
        }
    }
}

/// Something in a record that the chosen format could not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportLoss {
    #[error("only the first game is written")]
    OtherGames,
    #[error("variations are left out")]
    Variations,
    #[error("comments and marks are left out")]
    Comments,
    #[error("details such as the players, the date and the result are left out")]
    Details,
    #[error("the board's size and the rule are left out")]
    SizeAndRule,
    #[error("set-up stones and moves out of turn are written as moves in turn")]
    SetUp,
    #[error("the opening rule, its swaps and its offers are left out")]
    Opening,
    #[error("symbols other than a triangle on the last move are left out")]
    Symbols,
    #[error("the texts are written in UTF-8, which RenLib itself may show garbled")]
    CodePage,
}

/// Why a game cannot be written in a format without becoming another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    #[error("the sides do not move in turn from Black, which .psq cannot hold; use SGF")]
    Pass,
    #[error("stones are set up or removed after a move, which only SGF can hold")]
    LateSetUp,
    #[error("a RenLib file always has a board of 15x15; use SGF")]
    Size,
    #[error("the file would be too large for Wuzi to read again")]
    TooLarge,
}

/// The text of an SGF file, which holds everything, without [`write()`]'s check of its size.
pub fn write_sgf(games: &[Record]) -> String {
    let mut text = String::new();
    for record in games {
        sgf::write(record, &mut text);
    }
    text
}

/// Returns the bytes of a file, and what had to be left out of it. `games` must not be empty.
///
/// RenLib holds only the first game, and `.psq` and move text only its main line. RenLib's texts
/// are meant for a system with this `code_page`, and all the others are in UTF-8.
pub fn write(
    games: &[Record],
    format: Format,
    code_page: &'static Encoding,
) -> Result<(Vec<u8>, Vec<ExportLoss>), ExportError> {
    let (bytes, own_losses) = match format {
        Format::Sgf => (write_sgf(games).into_bytes(), Vec::new()),
        Format::Lib => renlib::write(&games[0], code_page)?,
        Format::Psq | Format::Moves => write_main_line(&games[0], format)?,
    };

    if bytes.len() as u64 > MAX_BYTES || charged_nodes(games) > MAX_NODES {
        return Err(ExportError::TooLarge);
    }

    let mut losses = losses_besides_moves(games, format);
    losses.extend(own_losses);
    Ok((bytes, losses))
}

fn write_main_line(
    record: &Record,
    format: Format,
) -> Result<(Vec<u8>, Vec<ExportLoss>), ExportError> {
    let (moves, is_rearranged) = record.moves_in_turn(record.main_line_end(NodeId::ROOT))?;

    let text = if format == Format::Moves {
        move_text::write(&moves) + "\n"
    } else {
        let points: Option<Vec<Point>> = moves.into_iter().collect();
        psq::write(record, &points.ok_or(ExportError::Pass)?)
    };

    let losses = Vec::from_iter(is_rearranged.then_some(ExportLoss::SetUp));
    Ok((text.into_bytes(), losses))
}

/// What a format has no place for at all.
fn losses_besides_moves(games: &[Record], format: Format) -> Vec<ExportLoss> {
    if format == Format::Sgf {
        return Vec::new();
    }

    let record = &games[0];
    let holds_tree = format == Format::Lib;
    let holds_names = format == Format::Psq;
    let keeps_size_and_rule = match format {
        Format::Moves => record.size == Size::default() && record.rule == Rule::default(),
        Format::Lib => record.rule == Rule::Renju,
        Format::Sgf | Format::Psq => true,
    };

    let has_any = |names: &[&str]| {
        names
            .iter()
            .any(|name| record.root_property(name).is_some())
    };
    let is_annotated = |node| record.comment(node).is_some() || !record.marks(node).is_empty();

    let mut losses = Vec::new();
    if games.len() > 1 {
        losses.push(ExportLoss::OtherGames);
    }
    let mut main_line = record.main_line_from(NodeId::ROOT);
    if !holds_tree && main_line.any(|node| record.has_siblings(node)) {
        losses.push(ExportLoss::Variations);
    }
    if !holds_tree && record.pre_order().any(is_annotated) {
        losses.push(ExportLoss::Comments);
    }
    if has_any(&SGF_ONLY_DETAILS) || (!holds_names && has_any(&NAMES)) {
        losses.push(ExportLoss::Details);
    }
    if !keeps_size_and_rule {
        losses.push(ExportLoss::SizeAndRule);
    }
    if record.opening_rule() != OpeningRule::Free {
        losses.push(ExportLoss::Opening);
    }

    losses
}

impl Record {
    /// Returns moves by Black and White in turn that lead from an empty board to a node's position.
    /// Set-up stones come first, and then the record's moves in their order. A side passes where
    /// the record does not give it its turn.
    ///
    /// The flag is true if that adds anything to the record's own moves.
    pub fn moves_in_turn(&self, node: NodeId) -> Result<(Moves, bool), ExportError> {
        let mut position = Position::new(self.size, self.rule);
        let mut moves = Vec::new();
        let mut own_moves = 0;

        for node in self.path(node) {
            if self.sets_up_stones(node) && own_moves > 0 {
                return Err(ExportError::LateSetUp);
            }

            if let Some(played) = self.move_at(node) {
                if own_moves == 0 {
                    self.apply_setup(node, &mut position);
                    moves = alternating_moves(&position);
                }

                pass_the_turn_to(played.color, &mut moves);
                moves.push(played.point);
                own_moves += 1;
            }
            self.apply(node, &mut position);
        }

        if own_moves == 0 {
            moves = alternating_moves(&position);
        }
        pass_the_turn_to(position.to_move, &mut moves);

        let is_rearranged = moves.len() > own_moves;
        Ok((moves, is_rearranged))
    }
}

fn pass_the_turn_to(color: Color, moves: &mut Moves) {
    if Color::from_move_index(moves.len()) != color {
        moves.push(None);
    }
}

/// Moves that put down the stones of a position. A side that has run out of stones passes.
fn alternating_moves(position: &Position) -> Moves {
    let mut black = position.points_of(Color::Black).peekable();
    let mut white = position.points_of(Color::White).peekable();

    let mut moves = Vec::new();
    while black.peek().is_some() || white.peek().is_some() {
        moves.push(match Color::from_move_index(moves.len()) {
            Color::Black => black.next(),
            Color::White => white.next(),
        });
    }

    moves
}
