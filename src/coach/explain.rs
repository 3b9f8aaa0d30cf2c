//! What a move does, in the players' own terms.

use std::sync::atomic::AtomicBool;

use super::AnalysisLimits;
use super::proof::line_of;
use crate::ai::{Method, SolveResult};
use crate::game::{Point, Position, Row, Threat, ThreatKind};

/// The window's thread explains moves, so the solver gets only a moment. Where that is too little, nothing is claimed.
const GLANCE_NODES: u64 = 2_000;

/// The first that is true is the one that is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MovePurpose {
    Five,
    StraightFour,
    DoubleFour,
    /// A four that Black could block only with a foul.
    FoulTrap,
    FourThree,
    DoubleThree,
    /// These two only of a proof.
    WinByFours,
    WinByThreats,
    BlocksFour,
    /// One end of a straight four, which does not stop it.
    BlocksOneEnd,
    BlocksThree,
    /// The opponent had a win by fours, and has none now.
    StopsWin,
    Four,
    OpenThree,
    OpenTwo,
    /// None of the above.
    Quiet,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub point: Point,
    pub purpose: MovePurpose,
    /// The stones that it is about.
    pub rows: Vec<Row>,
}

/// `proof` is the mover's forced win, if there is one. It counts only if it starts with this move.
pub fn explain(position: &Position, point: Point, proof: Option<&[Point]>) -> Explanation {
    let (opponent, after) = (position.to_move.opponent(), position.after(point));
    let (made, theirs) = (after.threats_through(point), position.threats(opponent));
    let still_theirs = after.threats(opponent);
    let (fours, threes): (Vec<&Threat>, Vec<&Threat>) =
        made.iter().partition(|threat| threat.is_four());
    let rows = |threats: &[&Threat]| {
        threats
            .iter()
            .map(|threat| threat.stones.clone())
            .collect::<Vec<Row>>()
    };
    let own = [rows(&fours), rows(&threes)].concat();
    let blocked = |kind: ThreatKind| -> Vec<&Threat> {
        let is_gone = |threat: &Threat| {
            !still_theirs
                .iter()
                .any(|other| other.stones == threat.stones && other.kind == kind)
        };
        theirs
            .iter()
            .filter(|threat| threat.kind == kind && is_gone(threat))
            .collect()
    };
    let if_any = |merit, rows: Vec<Row>| (!rows.is_empty()).then_some((merit, rows));
    let is_forbidden = |four: &&Threat| {
        after.rule.has_fouls(opponent) && four.next.iter().all(|&block| after.foul(block).is_some())
    };
    let fork = || match (&fours[..], &threes[..]) {
        _ if fours
            .iter()
            .any(|four| four.kind == ThreatKind::StraightFour) =>
        {
            Some(MovePurpose::StraightFour)
        }
        // Two fours that one stone blocks are as good as one.
        ([one, others @ ..], _) if others.iter().any(|other| other.next != one.next) => {
            Some(MovePurpose::DoubleFour)
        }
        ([four, ..], _) if is_forbidden(four) => Some(MovePurpose::FoulTrap),
        ([_, ..], [_, ..]) => Some(MovePurpose::FourThree),
        ([], [_, _, ..]) => Some(MovePurpose::DoubleThree),
        _ => None,
    };
    // A block that had to be made starts nothing, though the win goes on after it.
    let is_mere_block = made.is_empty() && !blocked(ThreatKind::Four).is_empty();
    let win = proof.filter(|line| line.first() == Some(&point) && !is_mere_block);
    let (merit, rows) = if_any(MovePurpose::Five, after.winning_rows(point))
        .or_else(|| Some((fork()?, own.clone())))
        .or_else(|| {
            Some((
                if is_all_fours(position, win?) {
                    MovePurpose::WinByFours
                } else {
                    MovePurpose::WinByThreats
                },
                own.clone(),
            ))
        })
        .or_else(|| if_any(MovePurpose::BlocksFour, rows(&blocked(ThreatKind::Four))))
        .or_else(|| {
            if_any(
                MovePurpose::BlocksOneEnd,
                rows(&blocked(ThreatKind::StraightFour)),
            )
        })
        .or_else(|| {
            if_any(
                MovePurpose::BlocksThree,
                rows(&blocked(ThreatKind::OpenThree)),
            )
        })
        .or_else(|| {
            stopped_win(position, &after)
                .filter(|_| fours.is_empty())
                .map(|rows| (MovePurpose::StopsWin, rows))
        })
        .or_else(|| if_any(MovePurpose::Four, rows(&fours)))
        .or_else(|| if_any(MovePurpose::OpenThree, rows(&threes)))
        .or_else(|| if_any(MovePurpose::OpenTwo, open_twos(&after, point)))
        .unwrap_or((MovePurpose::Quiet, Vec::new()));
    Explanation {
        point,
        purpose: merit,
        rows,
    }
}

/// How many of the winner's moves in a line make neither a four nor a five. The winner moves first.
pub(super) fn quiet_moves(start: &Position, line: &[Point]) -> usize {
    let mut position = start.clone();
    let mut is_quiet = |&(index, &point): &(usize, &Point)| {
        position.place(point);
        index % 2 == 0
            && position.winning_rows(point).is_empty()
            && !position.threats_through(point).iter().any(Threat::is_four)
    };
    line.iter().enumerate().filter(&mut is_quiet).count()
}

fn is_all_fours(start: &Position, line: &[Point]) -> bool {
    quiet_moves(start, line) == 0
}

/// The stones with which the opponent's win would have begun.
fn stopped_win(before: &Position, after: &Position) -> Option<Vec<Row>> {
    let (never, passed) = (AtomicBool::new(false), before.passed());
    let fours = |position: &Position| {
        AnalysisLimits::new(GLANCE_NODES, &never).solve(position, position.to_move, Method::Fours)
    };
    let first = line_of(fours(&passed)).filter(|_| fours(after) == SolveResult::None)?[0];
    let threats = passed.after(first).threats_through(first).into_iter();
    Some(
        threats
            .map(|threat| {
                threat
                    .stones
                    .into_iter()
                    .filter(|&stone| stone != first)
                    .collect()
            })
            .collect(),
    )
}

/// Pairs that one more stone would make an open three. The stone at `point` is one of each.
fn open_twos(position: &Position, point: Point) -> Vec<Row> {
    let (color, mut pairs) = (position.to_move.opponent(), Vec::new());
    let is_near = |other: &Point| {
        other
            .column()
            .abs_diff(point.column())
            .max(other.row().abs_diff(point.row()))
            <= 3
    };
    let mover = position.passed();
    for third in position
        .empty_points()
        .filter(is_near)
        .filter(|&third| mover.check(third).is_ok())
    {
        let mut trial = position.clone();
        trial.set(third, Some(color));
        let threes = trial
            .threats_through(third)
            .into_iter()
            .filter(|it| !it.is_four() && it.stones.contains(&point));
        pairs.extend(threes.map(|three| {
            three
                .stones
                .into_iter()
                .filter(|&stone| stone != third)
                .collect::<Row>()
        }));
    }
    pairs.sort();
    pairs.dedup();
    pairs
}
