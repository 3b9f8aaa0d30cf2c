//! Explains what a move does, in the players' own terms.

use std::sync::atomic::AtomicBool;

use super::AnalysisLimits;
use super::fours::only_block;
use crate::ai::{SolveMethod, SolveResult};
use crate::game::{Foul, Point, Position, Row, Threat, ThreatKind};

/// The stones of an open three are at most this far apart.
const OPEN_THREE_SPAN: u8 = 3;

/// What a move does. A move that does several of these is given the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MovePurpose {
    Five,
    StraightFour,
    DoubleFour,
    /// The move makes a four that Black could block only with a foul.
    FoulTrap,
    FourThree,
    DoubleThree,
    /// The move starts a proven win in which every move is a four.
    WinByFours,
    /// The move starts a proven win that needs lesser threats too.
    WinByThreats,
    BlocksFour,
    /// The move blocks one end of a straight four, which does not stop it.
    BlocksOneEnd,
    BlocksThree,
    /// The opponent had a win by fours, and has none after this move.
    StopsWin,
    Four,
    OpenThree,
    OpenTwo,
    /// The move does none of the above.
    Quiet,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub point: Point,
    pub purpose: MovePurpose,
    /// The stones that the explanation is about.
    pub rows: Vec<Row>,
}

/// The one point that would stop a four, where Black may not play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ForbiddenBlock {
    pub point: Point,
    pub foul: Foul,
}

/// Returns the foul that keeps the side to move from blocking the opponent's four.
pub(super) fn forbidden_block(position: &Position) -> Option<ForbiddenBlock> {
    if !position.rule.has_fouls(position.to_move) {
        return None;
    }

    let point = only_block(position)?;
    let (foul, _) = position.foul(point)?;
    Some(ForbiddenBlock { point, foul })
}

/// Explains a move at `point`. `proof` is the mover's forced win, if there is one, and it counts
/// only if it starts with this move.
pub fn explain(position: &Position, point: Point, proof: Option<&[Point]>) -> Explanation {
    let (purpose, rows) = MoveEffects::new(position, point).purpose(proof);

    Explanation {
        point,
        purpose,
        rows,
    }
}

/// Counts the winner's moves in `line` that make neither a four nor a five. The winner moves first.
pub(super) fn count_quiet_moves(start: &Position, line: &[Point]) -> usize {
    let mut position = start.clone();
    let mut count = 0;

    for (index, &point) in line.iter().enumerate() {
        position.place(point);

        let is_winners_move = index % 2 == 0;
        if is_winners_move
            && position.winning_rows(point).is_empty()
            && !position.threats_through(point).iter().any(Threat::is_four)
        {
            count += 1;
        }
    }

    count
}

/// The threats that a move makes, and those of the opponent on either side of it.
struct MoveEffects<'a> {
    point: Point,
    before: &'a Position,
    after: Position,
    fours: Vec<Threat>,
    threes: Vec<Threat>,
    opponent_threats_before: Vec<Threat>,
    opponent_threats_after: Vec<Threat>,
}

impl MoveEffects<'_> {
    fn new(before: &Position, point: Point) -> MoveEffects<'_> {
        let opponent = before.to_move.opponent();
        let after = before.after(point);
        let threats = after.threats_through(point);
        let (fours, threes) = threats.into_iter().partition(Threat::is_four);

        MoveEffects {
            point,
            before,
            fours,
            threes,
            opponent_threats_before: before.threats(opponent),
            opponent_threats_after: after.threats(opponent),
            after,
        }
    }

    /// Returns the first purpose that applies, with the stones that it is about.
    fn purpose(&self, proof: Option<&[Point]>) -> (MovePurpose, Vec<Row>) {
        let fives = self.after.winning_rows(self.point);
        if !fives.is_empty() {
            return (MovePurpose::Five, fives);
        }

        if let Some(purpose) = self.decisive_threat().or_else(|| self.started_win(proof)) {
            let rows = [rows_of(&self.fours), rows_of(&self.threes)].concat();
            return (purpose, rows);
        }

        for (kind, purpose) in [
            (ThreatKind::Four, MovePurpose::BlocksFour),
            (ThreatKind::StraightFour, MovePurpose::BlocksOneEnd),
            (ThreatKind::OpenThree, MovePurpose::BlocksThree),
        ] {
            let rows = self.blocked_rows(kind);
            if !rows.is_empty() {
                return (purpose, rows);
            }
        }

        // A four only puts the opponent's win off, so it is never said to stop it.
        if !self.fours.is_empty() {
            return (MovePurpose::Four, rows_of(&self.fours));
        }
        if let Some(rows) = self.stopped_win() {
            return (MovePurpose::StopsWin, rows);
        }
        if !self.threes.is_empty() {
            return (MovePurpose::OpenThree, rows_of(&self.threes));
        }

        let twos = self.open_twos();
        if !twos.is_empty() {
            return (MovePurpose::OpenTwo, twos);
        }

        (MovePurpose::Quiet, Vec::new())
    }

    /// Names the threat, or the pair of threats, that the opponent cannot block with one stone.
    fn decisive_threat(&self) -> Option<MovePurpose> {
        let Some((four, other_fours)) = self.fours.split_first() else {
            return (self.threes.len() >= 2).then_some(MovePurpose::DoubleThree);
        };

        let is_straight = |four: &Threat| four.kind == ThreatKind::StraightFour;
        if self.fours.iter().any(is_straight) {
            return Some(MovePurpose::StraightFour);
        }

        // Two fours that one stone blocks are as good as one.
        if !other_fours.is_empty() && self.after.blocks().is_empty() {
            return Some(MovePurpose::DoubleFour);
        }
        if self.is_block_forbidden(four) {
            return Some(MovePurpose::FoulTrap);
        }
        if !self.threes.is_empty() {
            return Some(MovePurpose::FourThree);
        }

        None
    }

    fn is_block_forbidden(&self, four: &Threat) -> bool {
        let opponent = self.before.to_move.opponent();
        let is_foul = |&block: &Point| self.after.foul(block).is_some();

        self.after.rule.has_fouls(opponent) && four.next.iter().all(is_foul)
    }

    fn started_win(&self, proof: Option<&[Point]>) -> Option<MovePurpose> {
        let line = proof?;
        if line.first() != Some(&self.point) {
            return None;
        }

        // A block that had to be made starts nothing, though the win goes on after it.
        let makes_no_threat = self.fours.is_empty() && self.threes.is_empty();
        if makes_no_threat && !self.blocked_rows(ThreatKind::Four).is_empty() {
            return None;
        }

        if count_quiet_moves(self.before, line) == 0 {
            Some(MovePurpose::WinByFours)
        } else {
            Some(MovePurpose::WinByThreats)
        }
    }

    /// Returns the stones of the opponent's threats of this kind that are gone after the move.
    fn blocked_rows(&self, kind: ThreatKind) -> Vec<Row> {
        self.opponent_threats_before
            .iter()
            .filter(|threat| threat.kind == kind && !self.still_stands(threat))
            .map(|threat| threat.stones.clone())
            .collect()
    }

    fn still_stands(&self, threat: &Threat) -> bool {
        self.opponent_threats_after
            .iter()
            .any(|other| other.kind == threat.kind && other.stones == threat.stones)
    }

    /// If the move stops a win by fours, returns the stones with which that win would have begun.
    /// Where the solver's time is too short to tell, nothing is claimed.
    fn stopped_win(&self) -> Option<Vec<Row>> {
        let passed = self.before.passed();
        let SolveResult::Win(line) = solve_fours_quickly(&passed) else {
            return None;
        };
        if solve_fours_quickly(&self.after) != SolveResult::NoWin {
            return None;
        }

        let first_move = line[0];
        let threats = passed.after(first_move).threats_through(first_move);
        let rows = threats
            .into_iter()
            .map(|threat| stones_without(threat, first_move));
        Some(rows.collect())
    }

    /// Finds the pairs that include the new stone and that one more stone would make an open three.
    fn open_twos(&self) -> Vec<Row> {
        let mover = self.before.to_move;
        let mover_again = self.after.passed();
        let mut pairs = Vec::new();

        for third in self.after.empty_points() {
            if third.distance(self.point) > OPEN_THREE_SPAN || mover_again.check(third).is_err() {
                continue;
            }

            let mut trial = self.after.clone();
            trial.set(third, Some(mover));
            for threat in trial.threats_through(third) {
                if !threat.is_four() && threat.stones.contains(&self.point) {
                    pairs.push(stones_without(threat, third));
                }
            }
        }

        pairs.sort();
        pairs.dedup();
        pairs
    }
}

fn solve_fours_quickly(position: &Position) -> SolveResult {
    let never_stop = AtomicBool::new(false);
    let limits = AnalysisLimits::new(AnalysisLimits::INSTANT_NODES, &never_stop);

    limits.solve(position, position.to_move, SolveMethod::Fours)
}

fn rows_of(threats: &[Threat]) -> Vec<Row> {
    threats.iter().map(|threat| threat.stones.clone()).collect()
}

fn stones_without(threat: Threat, point: Point) -> Row {
    let mut stones = threat.stones;
    stones.retain(|&stone| stone != point);
    stones
}
