//! Writing games, and saying what a format cannot hold.

use strum::{EnumIter, IntoStaticStr};

use super::{Record, move_text, psq, sgf};
use crate::game::{Color, NodeId, OpeningRule, Point, Position, Rule, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Sgf,
    Psq,
    Moves,
}

/// Something that did not survive being written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportLoss {
    #[error("only the first game is written")]
    OtherGames,
    #[error("variations are left out")]
    Variations,
    #[error("comments and marks are left out")]
    Comments,
    #[error("details such as the players, the date and the result are left out")]
    Facts,
    #[error("the board's size and the rule are left out")]
    SizeAndRule,
    #[error("set-up stones and moves out of turn are written as moves in turn")]
    SetUp,
    #[error("the format has no pass, so the moves stop at the first")]
    Pass,
    #[error("the opening rule, its swaps and its offers are left out")]
    Opening,
}

/// `games` is not empty.
pub fn write(games: &[Record], format: Format) -> (String, Vec<ExportLoss>) {
    if format == Format::Sgf {
        let mut text = String::new();
        games
            .iter()
            .for_each(|record| sgf::write(record, &mut text));
        return (text, Vec::new());
    }
    let record = &games[0];
    let (points, is_rearranged) = record.in_turns(record.end(NodeId::ROOT));
    let is_annotated = |node| record.comment(node).is_some() || !record.marks(node).is_empty();
    let facts: &[&str] = if format == Format::Psq {
        &["DT", "RE", "EV", "GC"]
    } else {
        &["DT", "RE", "EV", "GC", "GN", "PB", "PW"]
    };
    let losses = [
        (games.len() > 1, ExportLoss::OtherGames),
        (
            record
                .onward(NodeId::ROOT)
                .any(|node| record.has_siblings(node)),
            ExportLoss::Variations,
        ),
        (record.pre_order().any(is_annotated), ExportLoss::Comments),
        (
            facts
                .iter()
                .any(|name| record.root_property(name).is_some()),
            ExportLoss::Facts,
        ),
        (
            format == Format::Moves
                && (record.size, record.rule) != (Size::default(), Rule::default()),
            ExportLoss::SizeAndRule,
        ),
        (
            record.opening_rule() != OpeningRule::Free,
            ExportLoss::Opening,
        ),
        (is_rearranged, ExportLoss::SetUp),
        (
            format == Format::Psq && points.contains(&None),
            ExportLoss::Pass,
        ),
    ];
    let text = match format {
        Format::Psq => psq::write(
            record,
            &points.iter().map_while(|&point| point).collect::<Vec<_>>(),
        ),
        _ => move_text::write(&points) + "\n",
    };
    (
        text,
        losses
            .into_iter()
            .filter_map(|(applies, loss)| applies.then_some(loss))
            .collect(),
    )
}

impl Record {
    /// Moves by Black and White in turn that lead to a node's position, and whether they are not the record's own.
    pub fn in_turns(&self, node: NodeId) -> (Vec<Option<Point>>, bool) {
        let path = self.path(node);
        let steps: Vec<_> = path.iter().filter_map(|&node| self.step(node)).collect();
        let (position, take_turns) = (
            self.position(node),
            (0..)
                .zip(&steps)
                .all(|(n, it)| it.color == Color::of_move(n)),
        );
        if take_turns
            && position.to_move == Color::of_move(steps.len())
            && !path.iter().any(|&it| self.sets_up_stones(it))
        {
            return (steps.iter().map(|step| step.point).collect(), false);
        }
        (dealt_in_turns(&position), true)
    }
}

/// A side that has run out of stones passes.
fn dealt_in_turns(position: &Position) -> Vec<Option<Point>> {
    let mut hands = Color::BOTH.map(|color| {
        position
            .stones()
            .filter(move |&(_, stone)| stone == color)
            .peekable()
    });
    let mut points = Vec::new();
    while hands.iter_mut().any(|hand| hand.peek().is_some())
        || Color::of_move(points.len()) != position.to_move
    {
        points.push(hands[points.len() % 2].next().map(|(point, _)| point));
    }
    points
}
