//! Assesses a position: the search gives its opinion, and the solver checks it.

use super::AnalysisLimits;
use super::proof::{any_proof, ends_in_five, is_winning_score, prove};
use crate::ai::{self, Variation};
use crate::game::{Color, Outcome, Point, Position};

pub(super) const MAX_CANDIDATES: usize = 3;
/// When all the candidates lose, this many moves are tried before the position is given up.
const WIDE_SEARCH_MOVES: usize = 10;
/// A line that is backed up along a game is cut off here, unless it is a proof.
const MAX_EXPECTED_MOVES: usize = 24;
/// Without a proof nothing is certain, so chances stay this far from 0 and from 1.
pub(super) const UNCERTAINTY: f32 = 0.01;
/// A side with lower chances is as good as lost, and a move that leaves no more is no defence.
pub(super) const HOPELESS_CHANCES: f32 = 0.05;

#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    /// Black's expected share of the points, with a draw counting half. Only a proof or a finished
    /// game gives 0 or 1.
    pub black_chances: f32,
    /// The side that wins, as far as the search can see. The search prunes, so this is no proof.
    pub winner: Option<Color>,
    /// The winner's forced win. The line starts with a move of the side to move.
    pub proof: Option<Vec<Point>>,
    /// The best moves, best first. There are none once the game is over.
    pub candidates: Vec<CandidateMove>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CandidateMove {
    /// The chances of the side that plays the move.
    pub chances: f32,
    /// The move, followed by the moves that are expected after it.
    pub line: Vec<Point>,
}

impl CandidateMove {
    pub fn point(&self) -> Point {
        self.line[0]
    }

    /// Says whether the move leaves its player real chances.
    pub fn holds(&self) -> bool {
        self.chances >= HOPELESS_CHANCES
    }

    /// Describes a move of `mover` by the assessment of the position after it.
    pub(super) fn leading_to(mover: Color, point: Point, after: &Assessment) -> CandidateMove {
        let chances = match after.winner {
            Some(winner) => f32::from(winner == mover),
            None => after.chances(mover),
        };

        let mut line = [&[point], after.expected_line()].concat();
        if after.proof.is_none() {
            line.truncate(MAX_EXPECTED_MOVES);
        }

        CandidateMove {
            chances: uncertain(chances),
            line,
        }
    }

    /// The search's table can be wrong about the end of a line, so only the legal part is kept.
    pub(super) fn from_variation(position: &Position, variation: &Variation) -> CandidateMove {
        let moves = &variation.moves;
        let legal_replies = (2..=moves.len())
            .take_while(|&length| position.after_all(&moves[..length]).is_some())
            .count();

        CandidateMove {
            chances: uncertain(ai::chances(variation.score)),
            line: moves[..=legal_replies].to_vec(),
        }
    }

    fn fits(&self, position: &Position) -> bool {
        (0.0..=1.0).contains(&self.chances)
            && !self.line.is_empty()
            && position.after_all(&self.line).is_some()
    }
}

impl Assessment {
    pub fn chances(&self, color: Color) -> f32 {
        match color {
            Color::Black => self.black_chances,
            Color::White => 1.0 - self.black_chances,
        }
    }

    pub fn best_move(&self) -> Option<Point> {
        self.candidates.first().map(CandidateMove::point)
    }

    pub fn is_hopeless_for(&self, color: Color) -> bool {
        self.chances(color) < HOPELESS_CHANCES
    }

    /// Returns the proof, or else the moves that the search expects.
    pub(super) fn expected_line(&self) -> &[Point] {
        match (&self.proof, self.candidates.first()) {
            (Some(proof), _) => proof,
            (None, Some(best)) => &best.line,
            (None, None) => &[],
        }
    }

    /// Returns the forced win, if there is one and it is this side's.
    pub fn proof_for(&self, color: Color) -> Option<&[Point]> {
        if self.winner != Some(color) {
            return None;
        }

        self.proof.as_deref()
    }

    /// Checks that the assessment could be about this position, and is certain of nothing that its
    /// proof does not show. One that was stored may have been tampered with.
    pub fn fits(&self, position: &Position) -> bool {
        if let Some(outcome) = position.outcome() {
            return *self == Assessment::from_outcome(outcome);
        }
        if self.is_game_over() || !self.candidates.iter().all(|one| one.fits(position)) {
            return false;
        }

        let are_uncertain = |candidates: &[CandidateMove]| {
            candidates.iter().all(|other| is_uncertain(other.chances))
        };
        let Some(line) = &self.proof else {
            return is_uncertain(self.black_chances) && are_uncertain(&self.candidates);
        };
        let Some(winner) = self.winner else {
            return false;
        };

        let candidates_fit = if winner == position.to_move {
            self.candidates[0].line == *line && are_uncertain(&self.candidates[1..])
        } else {
            self.candidates.iter().all(|other| other.chances == 0.0)
        };
        candidates_fit && self.chances(winner) == 1.0 && ends_in_five(position, winner, line)
    }

    pub(super) fn is_game_over(&self) -> bool {
        self.candidates.is_empty()
    }

    /// Assesses a position that `mover` wins by `line`, which is either a proof or only what the
    /// search expects. The `others` are ranked below it.
    pub(super) fn from_win(
        mover: Color,
        line: Vec<Point>,
        is_proof: bool,
        others: &[CandidateMove],
    ) -> Assessment {
        let winning_move = line[0];
        let proof = is_proof.then(|| line.clone());
        let chances = if is_proof { 1.0 } else { 1.0 - UNCERTAINTY };

        let mut candidates = vec![CandidateMove { chances, line }];
        let others = others.iter().filter(|other| other.point() != winning_move);
        candidates.extend(others.map(|other| CandidateMove {
            chances: uncertain(other.chances),
            line: other.line.clone(),
        }));

        Assessment::from_candidates(mover, Some(mover), proof, candidates)
    }

    /// Assesses a position in which `mover` must block a four at `point`, from the position after
    /// that. Whatever is proven there is proven here.
    pub(super) fn from_only_move(mover: Color, point: Point, after: &Assessment) -> Assessment {
        let block = CandidateMove::leading_to(mover, point, after);
        let is_proof = after.proof.is_some();
        if after.winner == Some(mover) {
            return Assessment::from_win(mover, block.line, is_proof, &[]);
        }

        let proof = is_proof.then(|| block.line.clone());
        Assessment::from_candidates(mover, after.winner, proof, vec![block])
    }

    pub(super) fn from_outcome(outcome: Outcome) -> Assessment {
        let winner = outcome.winner();
        let black_chances = match winner {
            Some(Color::Black) => 1.0,
            Some(Color::White) => 0.0,
            None => 0.5,
        };

        Assessment {
            black_chances,
            winner,
            proof: None,
            candidates: Vec::new(),
        }
    }

    /// There must be at least one candidate.
    pub(super) fn from_candidates(
        mover: Color,
        winner: Option<Color>,
        proof: Option<Vec<Point>>,
        mut candidates: Vec<CandidateMove>,
    ) -> Assessment {
        candidates.truncate(MAX_CANDIDATES);

        if proof.is_some() && winner != Some(mover) {
            for candidate in &mut candidates {
                candidate.chances = 0.0;
            }
        }

        // A search that was cut short has looked deeper at the first moves and found the later ones
        // no better, so no move is given better chances than the one above it.
        for rank in 1..candidates.len() {
            candidates[rank].chances = candidates[rank].chances.min(candidates[rank - 1].chances);
        }

        let mover_chances = match winner {
            Some(winner) if proof.is_some() => f32::from(winner == mover),
            Some(winner) => uncertain(f32::from(winner == mover)),
            None => candidates[0].chances,
        };
        let black_chances = match mover {
            Color::Black => mover_chances,
            Color::White => 1.0 - mover_chances,
        };

        Assessment {
            black_chances,
            winner,
            proof,
            candidates,
        }
    }
}

pub fn assess(position: &Position, limits: AnalysisLimits) -> Assessment {
    if let Some(outcome) = position.outcome() {
        return Assessment::from_outcome(outcome);
    }

    let mover = position.to_move;
    let variations = limits.search(position, MAX_CANDIDATES);
    let candidates: Vec<CandidateMove> = variations
        .iter()
        .map(|variation| CandidateMove::from_variation(position, variation))
        .collect();

    // The solver tries hardest where the search has seen a win.
    let best = &candidates[0];
    let is_winning = is_winning_score(variations[0].score);
    let proof = if is_winning {
        prove(position, mover, Some(best.point()), limits.scaled(2.0))
    } else {
        let share = solver_share(best.chances);
        prove(position, mover, None, limits.scaled(share))
    };

    match proof {
        Some(line) => Assessment::from_win(mover, line, true, &candidates),
        None if is_winning => Assessment::from_win(mover, best.line.clone(), false, &candidates),
        None => assess_defence(position, &variations, limits),
    }
}

/// Assesses a position in which the mover has no win. The best move that the solver cannot refute
/// comes first.
fn assess_defence(
    position: &Position,
    variations: &[Variation],
    limits: AnalysisLimits,
) -> Assessment {
    let mover = position.to_move;
    let mut search = DefenceSearch {
        position,
        losing: Vec::new(),
    };
    let mut defences = search.find(variations, limits);

    let others_might_hold = variations.len() == MAX_CANDIDATES
        && !ai::is_decisive(variations[MAX_CANDIDATES - 1].score);
    if defences.is_none() && others_might_hold {
        let half_limits = limits.scaled(0.5);
        let more_variations = half_limits.search(position, WIDE_SEARCH_MOVES);
        defences = search.find(&more_variations, half_limits);
    }

    if let Some(candidates) = defences {
        return Assessment::from_candidates(mover, None, None, candidates);
    }

    let proof = prove(position, mover.opponent(), None, limits);
    Assessment::from_candidates(mover, Some(mover.opponent()), proof, search.losing)
}

/// Looks for a move that does not lose, and remembers those that do.
struct DefenceSearch<'a> {
    position: &'a Position,
    /// The moves that were tried and lose, in the order in which they were tried.
    losing: Vec<CandidateMove>,
}

impl DefenceSearch<'_> {
    /// Returns the first of `variations` that holds, followed by the later ones that are not known
    /// to lose.
    fn find(
        &mut self,
        variations: &[Variation],
        limits: AnalysisLimits,
    ) -> Option<Vec<CandidateMove>> {
        for (index, variation) in variations.iter().enumerate() {
            let candidate = CandidateMove::from_variation(self.position, variation);
            if self.was_tried(candidate.point()) {
                continue;
            }

            if !self.loses(&candidate, variation.score, limits) {
                return Some(self.not_known_to_lose(&variations[index..]));
            }

            self.losing.push(CandidateMove {
                chances: UNCERTAINTY,
                ..candidate
            });
        }

        None
    }

    fn loses(&self, candidate: &CandidateMove, score: i32, limits: AnalysisLimits) -> bool {
        let search_sees_loss = ai::is_decisive(score.min(0));
        if search_sees_loss {
            return true;
        }

        let after = self.position.after(candidate.point());
        let opponent = self.position.to_move.opponent();
        let share = solver_share(1.0 - candidate.chances);
        any_proof(&after, opponent, limits.scaled(share)).is_some()
    }

    fn not_known_to_lose(&self, variations: &[Variation]) -> Vec<CandidateMove> {
        variations
            .iter()
            .map(|variation| CandidateMove::from_variation(self.position, variation))
            .filter(|candidate| !self.was_tried(candidate.point()))
            .collect()
    }

    fn was_tried(&self, point: Point) -> bool {
        self.losing.iter().any(|tried| tried.point() == point)
    }
}

/// Returns the share of the limits that the solver gets for a side with these chances. A side that
/// the search thinks little of seldom has a forced win.
fn solver_share(chances: f32) -> f64 {
    0.1 + 0.7 * f64::from(chances).powi(3)
}

fn uncertain(chances: f32) -> f32 {
    chances.clamp(UNCERTAINTY, 1.0 - UNCERTAINTY)
}

fn is_uncertain(chances: f32) -> bool {
    // The margin allows for rounding, and anything within it would be shown as 0% or 100%.
    let margin = UNCERTAINTY / 2.0;
    chances > margin && chances < 1.0 - margin
}
