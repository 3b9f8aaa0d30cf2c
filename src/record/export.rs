//! Writes games, and says what the chosen format cannot hold.

use strum::{EnumIter, IntoStaticStr};

use super::move_text::Moves;
use super::reader::NODES_PER_GAME;
use super::{MAX_BYTES, MAX_NODES, Record, move_text, psq, sgf};
use crate::game::{Color, NodeId, OpeningRule, Point, Position, Rule, Size};

/// Only SGF holds the date, the result, the event and the notes on the game.
const SGF_ONLY_DETAILS: [&str; 4] = ["DT", "RE", "EV", "GC"];

/// A `.psq` file also holds the names of the game and the players, but move text does not.
const NAMES: [&str; 3] = ["GN", "PB", "PW"];

/// A format in which games can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Sgf,
    Psq,
    Moves,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Format::Sgf => "sgf",
            Format::Psq => "psq",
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
}

/// Why a game cannot be written in a format without becoming another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    #[error("the sides do not move in turn from Black, which .psq cannot hold; use SGF")]
    Pass,
    #[error("stones are set up or removed after a move, which only SGF can hold")]
    LateSetUp,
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

/// Returns the text of a file, and what had to be left out of it. `games` must not be empty.
///
/// The formats other than SGF hold only the main line of the first game.
pub fn write(games: &[Record], format: Format) -> Result<(String, Vec<ExportLoss>), ExportError> {
    let (text, losses) = write_any_size(games, format)?;

    // The reader charges for each game, and not for its root.
    let nodes: usize = games
        .iter()
        .map(|record| record.node_count() - 1 + NODES_PER_GAME)
        .sum();
    if text.len() as u64 > MAX_BYTES || nodes > MAX_NODES {
        return Err(ExportError::TooLarge);
    }

    Ok((text, losses))
}

fn write_any_size(
    games: &[Record],
    format: Format,
) -> Result<(String, Vec<ExportLoss>), ExportError> {
    if format == Format::Sgf {
        return Ok((write_sgf(games), Vec::new()));
    }

    let record = &games[0];
    let (moves, is_rearranged) = record.moves_in_turn(record.main_line_end(NodeId::ROOT))?;

    let mut losses = losses_besides_moves(games, format);
    if is_rearranged {
        losses.push(ExportLoss::SetUp);
    }
    if format == Format::Moves {
        return Ok((move_text::write(&moves) + "\n", losses));
    }

    let points: Option<Vec<Point>> = moves.into_iter().collect();
    Ok((
        psq::write(record, &points.ok_or(ExportError::Pass)?),
        losses,
    ))
}

/// What `.psq` or move text leaves out, apart from changes to the moves of the main line.
fn losses_besides_moves(games: &[Record], format: Format) -> Vec<ExportLoss> {
    let record = &games[0];
    let is_move_text = format == Format::Moves;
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
    if record
        .main_line_from(NodeId::ROOT)
        .any(|node| record.has_siblings(node))
    {
        losses.push(ExportLoss::Variations);
    }
    if record.pre_order().any(is_annotated) {
        losses.push(ExportLoss::Comments);
    }
    if has_any(&SGF_ONLY_DETAILS) || (is_move_text && has_any(&NAMES)) {
        losses.push(ExportLoss::Details);
    }
    if is_move_text && (record.size != Size::default() || record.rule != Rule::default()) {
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
