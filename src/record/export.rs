//! Writes games, and says what the chosen format cannot hold.

use strum::{EnumIter, IntoStaticStr};

use super::{Record, move_text, psq, sgf};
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
    #[error("the format has no pass, so the moves stop at the first")]
    Pass,
    #[error("the opening rule, its swaps and its offers are left out")]
    Opening,
}

/// Returns the text of a file, and what had to be left out of it. `games` must not be empty.
///
/// SGF holds everything. The other formats hold only the main line of the first game.
pub fn write(games: &[Record], format: Format) -> (String, Vec<ExportLoss>) {
    if format == Format::Sgf {
        let mut text = String::new();
        for record in games {
            sgf::write(record, &mut text);
        }
        return (text, Vec::new());
    }

    let record = &games[0];
    let (points, is_rearranged) = record.moves_in_turn(record.main_line_end(NodeId::ROOT));

    let mut losses = losses_besides_moves(games, format);
    if is_rearranged {
        losses.push(ExportLoss::SetUp);
    }
    if format == Format::Moves {
        return (move_text::write(&points) + "\n", losses);
    }

    let before_first_pass: Vec<Point> = points.iter().map_while(|&point| point).collect();
    if before_first_pass.len() < points.len() {
        losses.push(ExportLoss::Pass);
    }

    (psq::write(record, &before_first_pass), losses)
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
    /// `None` is a pass.
    ///
    /// The flag is true if they are not the record's own moves, because it sets up stones or plays
    /// out of turn.
    pub fn moves_in_turn(&self, node: NodeId) -> (Vec<Option<Point>>, bool) {
        let path = self.path(node);
        let position = self.position(node);
        let moves: Vec<_> = path.iter().filter_map(|&node| self.move_at(node)).collect();

        let colors_alternate = moves
            .iter()
            .enumerate()
            .all(|(index, played)| played.color == Color::from_move_index(index));
        let turn_follows = position.to_move == Color::from_move_index(moves.len());
        let has_setup = path.iter().any(|&node| self.sets_up_stones(node));

        if colors_alternate && turn_follows && !has_setup {
            (moves.iter().map(|played| played.point).collect(), false)
        } else {
            (alternating_moves(&position), true)
        }
    }
}

/// Moves that rebuild a position, including its side to move. A side that has run out of stones
/// passes.
fn alternating_moves(position: &Position) -> Vec<Option<Point>> {
    let mut black = position.points_of(Color::Black).peekable();
    let mut white = position.points_of(Color::White).peekable();

    let mut points = Vec::new();
    let mut to_move = Color::Black;
    while black.peek().is_some() || white.peek().is_some() || to_move != position.to_move {
        points.push(match to_move {
            Color::Black => black.next(),
            Color::White => white.next(),
        });
        to_move = to_move.opponent();
    }

    points
}
