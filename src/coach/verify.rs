//! Verifies moves by playing them, before the coach recommends one or calls a position lost.
//!
//! A search of several lines only ranks the moves. Here each move gets a search and a run of the
//! solver to itself, and a four is judged by what its player can do once it has been blocked.

use std::cell::RefCell;
use std::collections::HashMap;

use super::assess::{HOPELESS_CHANCES, UNCERTAINTY};
use super::fours::{attacking_moves, forced_block, move_after_fours};
use super::proof::{is_winning_score, proof_starting_with, prove};
use super::scrutiny::{is_doubtful, scrutinise};
use super::{AnalysisLimits, Assessment, CandidateMove, assess};
use crate::ai::SolveResult;
use crate::game::{Point, Position};

/// The search after a move gets this share of the limits, which takes its one line about as deep as
/// the three lines of an assessment.
const SEARCH_SHARE: f64 = 0.4;
/// The position after a four and its block gets this share, so that a run of fours costs little.
const SHARE_AFTER_FOUR: f64 = 0.6;
/// When no candidate holds, this many moves are considered before the position is given up.
const WIDE_SEARCH_MOVES: usize = 10;
/// A four is worth playing first only if it adds this much to the chances of the move after it.
const USEFUL_FOUR_GAIN: f32 = 0.10;

/// Below these chances, a cure is offered only if it has been scrutinised or is the best.
const SHAKY_CHANCES: f32 = 0.35;

/// Moves are verified until this many hold. The played move counts only if it holds itself.
const WANTED_MOVES: usize = 2;
/// No more than this many cures for one move are scrutinised, because each is costly.
const MAX_SCRUTINISED_MOVES: usize = 4;

/// How hard to try to refute a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scrutiny {
    Normal,
    /// The move is to be offered in place of a faulty one, so it is scrutinised if it is doubtful.
    Critical,
}

/// Assesses a position, and verifies its best move.
pub fn assess_verified(position: &Position, limits: AnalysisLimits) -> Assessment {
    Verifier::new(position, Scrutiny::Normal, limits).assess()
}

/// Assesses a position again from verified moves alone. The move that was `played` comes with the
/// assessment of the position after it, which is taken as it is.
pub(super) fn verify_candidates(
    position: &Position,
    draft: &Assessment,
    played: Option<(Point, &Assessment)>,
    limits: AnalysisLimits,
) -> Assessment {
    let mut verifier = Verifier::new(position, Scrutiny::Critical, limits);
    if let Some((point, after)) = played {
        verifier.played = Some(point);
        verifier.assessed.get_mut().insert(point, after.clone());

        let candidate = verifier.try_move(point);
        verifier.verified.extend(candidate);
    }

    verifier.verify(draft, WANTED_MOVES)
}

/// Assesses the position after a legal move, looking hard for a refutation.
pub(super) fn assess_move(
    position: &Position,
    point: Point,
    scrutiny: Scrutiny,
    limits: AnalysisLimits,
) -> Assessment {
    let verifier = Verifier::new(position, scrutiny, limits);
    let after = verifier.assess_move(point);

    let candidate = CandidateMove::leading_to(position.to_move, point, &after);
    if scrutiny == Scrutiny::Critical && is_doubtful(&candidate, None) {
        return verifier.scrutinise(&candidate);
    }
    after
}

struct Verifier<'a> {
    position: &'a Position,
    /// If the position was reached by the mover's fours and their blocks, this is where they began.
    before_fours: Option<&'a Verifier<'a>>,
    scrutiny: Scrutiny,
    limits: AnalysisLimits<'a>,
    /// The position after each move that has been assessed. Several fours may ask about one move.
    assessed: RefCell<HashMap<Point, Assessment>>,
    played: Option<Point>,
    tried: Vec<Point>,
    scrutinised: Vec<Point>,
    /// The moves that were tried, without the fours that only put off another of them.
    verified: Vec<CandidateMove>,
}

impl<'a> Verifier<'a> {
    fn new(position: &'a Position, scrutiny: Scrutiny, limits: AnalysisLimits<'a>) -> Verifier<'a> {
        Verifier {
            position,
            before_fours: None,
            scrutiny,
            limits,
            assessed: RefCell::default(),
            played: None,
            tried: Vec::new(),
            scrutinised: Vec::new(),
            verified: Vec::new(),
        }
    }

    fn assess(self) -> Assessment {
        let draft = assess(self.position, self.limits);
        if draft.winner.is_some() || draft.is_game_over() {
            return draft;
        }

        self.verify(&draft, 1)
    }

    /// Looks for `wanted` moves that hold among the draft's candidates, or else for one elsewhere.
    fn verify(mut self, draft: &Assessment, wanted: usize) -> Assessment {
        self.try_moves(&draft.candidates, wanted);
        self.scrutinise_best();

        // The moves that have just been refuted may have kept others from being tried.
        self.try_moves(&draft.candidates, 1);
        self.scrutinise_best();

        if self.holding_moves() == 0 && !self.limits.is_exhausted() {
            let limits = self.limits.scaled(0.5);
            let others: Vec<CandidateMove> = limits
                .search(self.position, WIDE_SEARCH_MOVES)
                .iter()
                .map(|variation| CandidateMove::from_variation(self.position, variation))
                .filter(|candidate| candidate.chances > UNCERTAINTY)
                .collect();
            self.try_moves(&others, 1);
            self.scrutinise_best();
        }

        self.drop_shaky_cures();
        self.conclude()
    }

    fn assess_move(&self, point: Point) -> Assessment {
        if let Some(known) = self.assessed.borrow().get(&point) {
            return known.clone();
        }

        let assessment = self.assess_new_move(point);
        self.assessed.borrow_mut().insert(point, assessment.clone());
        assessment
    }

    fn assess_new_move(&self, point: Point) -> Assessment {
        let limits = self.limits;
        let after = self.position.after(point);
        if let Some(outcome) = after.outcome() {
            return Assessment::from_outcome(outcome);
        }

        let opponent = after.to_move;
        let solved = limits.solve_and_shorten(&after, opponent);
        if let SolveResult::Win(line) = solved {
            return Assessment::from_win(opponent, line, true, &[]);
        }

        // A four hides every slower threat from the solver, and puts it out of the search's sight.
        if let Some(block) = forced_block(&after)
            && !limits.is_exhausted()
        {
            let next = self.assess_after_four(&after.after(block), Scrutiny::Normal);
            return Assessment::from_only_move(opponent, block, &next);
        }

        let variations = limits.scaled(SEARCH_SHARE).search(&after, 1);
        let reply = CandidateMove::from_variation(&after, &variations[0]);
        let is_winning = is_winning_score(variations[0].score);
        let is_open = solved == SolveResult::Unknown;

        if is_open
            && is_winning
            && let Some(line) = proof_starting_with(&after, reply.point(), limits)
        {
            return Assessment::from_win(opponent, line, true, &[]);
        }

        if is_winning || (is_open && self.loses_despite_fours(point)) {
            return Assessment::from_win(opponent, reply.line, false, &[]);
        }
        Assessment::from_candidates(opponent, None, None, vec![reply])
    }

    /// Scrutinises the best move, and then the one that takes its place, until one stays the best.
    fn scrutinise_best(&mut self) {
        while let Some(index) = self.next_to_scrutinise() {
            let point = self.verified[index].point();
            let after = self.scrutinise(&self.verified[index]);

            let candidate = CandidateMove::leading_to(self.position.to_move, point, &after);
            self.assessed.get_mut().insert(point, after);
            self.scrutinised.push(point);

            // With its lower chances, a four may now gain nothing over the move after it.
            self.verified.remove(index);
            if !self.is_spite_four(&candidate) {
                self.verified.push(candidate);
            }
        }
    }

    /// Only the best cure is scrutinised. Another one with poor chances often loses to a longer
    /// search, so it is not offered.
    fn drop_shaky_cures(&mut self) {
        self.sort_verified();
        let played = self.played_move().cloned();

        let is_shaky = |cure: &mut CandidateMove| {
            self.scrutiny == Scrutiny::Critical
                && cure.chances < SHAKY_CHANCES
                && is_doubtful(cure, played.as_ref())
                && !self.scrutinised.contains(&cure.point())
        };
        self.verified.extract_if(1.., is_shaky).for_each(drop);
    }

    fn played_move(&self) -> Option<&CandidateMove> {
        let is_played = |other: &&CandidateMove| Some(other.point()) == self.played;
        self.verified.iter().find(is_played)
    }

    /// Returns the index of the best verified move, if it is a doubtful cure.
    fn next_to_scrutinise(&mut self) -> Option<usize> {
        if self.scrutiny == Scrutiny::Normal || self.scrutinised.len() >= MAX_SCRUTINISED_MOVES {
            return None;
        }

        self.sort_verified();
        let best = self.verified.first()?;
        let is_new = !self.scrutinised.contains(&best.point());

        (is_new && is_doubtful(best, self.played_move())).then_some(0)
    }

    /// Assesses the position after a verified move again, with far more effort.
    fn scrutinise(&self, candidate: &CandidateMove) -> Assessment {
        let after = self.position.after(candidate.point());
        let Some(block) = forced_block(&after) else {
            return scrutinise(&after, candidate.line.get(1).copied(), self.limits);
        };

        let next = self.assess_after_four(&after.after(block), Scrutiny::Critical);
        Assessment::from_only_move(after.to_move, block, &next)
    }

    /// Among moves that lose, the one that is proven to lose soonest comes last.
    fn sort_verified(&mut self) {
        let opponent = self.position.to_move.opponent();
        let assessed = self.assessed.get_mut();
        let resistance = |candidate: &CandidateMove| {
            let after = assessed.get(&candidate.point());
            let refutation = after.and_then(|after| after.proof_for(opponent));
            refutation.map_or(usize::MAX, <[Point]>::len)
        };

        self.verified.sort_by(|one, other| {
            let by_chances = other.chances.total_cmp(&one.chances);
            by_chances.then(resistance(other).cmp(&resistance(one)))
        });
    }

    /// Assesses the position after one more four and its block.
    fn assess_after_four(&self, next: &Position, scrutiny: Scrutiny) -> Assessment {
        let verifier = Verifier {
            before_fours: Some(self.before_fours.unwrap_or(self)),
            ..Verifier::new(next, scrutiny, self.limits.scaled(SHARE_AFTER_FOUR))
        };

        verifier.assess()
    }

    /// Fours can make a proof too hard to find without changing anything. So where the solver
    /// cannot tell, a move that loses without them loses with them, unless one of them has taken a
    /// point that the winner needs.
    fn loses_despite_fours(&self, point: Point) -> bool {
        let Some(start) = self.before_fours else {
            return false;
        };
        if start.position.check(point).is_err() || start.is_four(point) {
            return false;
        }

        let mover = self.position.to_move;
        let at_once = start.assess_move(point);
        let Some(refutation) = at_once.proof_for(mover.opponent()) else {
            return false;
        };

        let attack = attacking_moves(&start.position.after(point), refutation);
        attack
            .iter()
            .all(|&needed| self.position.stone(needed) != Some(mover))
    }

    fn is_four(&self, point: Point) -> bool {
        forced_block(&self.position.after(point)).is_some()
    }

    fn holding_moves(&self) -> usize {
        self.verified.iter().filter(|tried| tried.holds()).count()
    }

    /// Verifies the candidates in turn, until `wanted` moves hold.
    fn try_moves(&mut self, candidates: &[CandidateMove], wanted: usize) {
        for candidate in candidates {
            if self.holding_moves() >= wanted {
                return;
            }

            if let Some(verified) = self.try_move(candidate.point())
                && !self.is_spite_four(&verified)
            {
                self.verified.push(verified);
            }
        }
    }

    /// Returns `None` for a move that need not be tried.
    fn try_move(&mut self, point: Point) -> Option<CandidateMove> {
        if self.tried.contains(&point) {
            return None;
        }

        // Within a run of fours only one order is followed, because there are too many to try.
        let is_in_run = self.before_fours.is_some();
        if is_in_run && self.is_four(point) && self.tried.iter().any(|&other| self.is_four(other)) {
            return None;
        }

        self.tried.push(point);
        let after = self.assess_move(point);
        Some(CandidateMove::leading_to(
            self.position.to_move,
            point,
            &after,
        ))
    }

    /// Says whether the move is a four that only puts off a move which is as good at once. That
    /// move is verified on the way.
    fn is_spite_four(&mut self, candidate: &CandidateMove) -> bool {
        if !candidate.holds() {
            return false;
        }
        let Some(point) = move_after_fours(self.position, &candidate.line) else {
            return false;
        };
        if point == candidate.point() || self.position.check(point).is_err() {
            return false;
        }

        let at_once = self.try_move(point);
        self.verified.extend(at_once);

        let Some(at_once) = self.verified.iter().find(|other| other.point() == point) else {
            return false;
        };

        // The rest of the game has shown more of the played move than a search after the four can.
        let is_as_good = at_once.chances > candidate.chances - USEFUL_FOUR_GAIN;
        is_as_good || (at_once.holds() && self.played == Some(point))
    }

    fn conclude(mut self) -> Assessment {
        let mover = self.position.to_move;
        self.sort_verified();

        if self.verified[0].chances >= HOPELESS_CHANCES {
            return Assessment::from_candidates(mover, None, None, self.verified);
        }

        let proof = prove(self.position, mover.opponent(), None, self.limits);
        let is_lost = proof.is_some() || self.verified[0].chances <= UNCERTAINTY;
        let winner = is_lost.then_some(mover.opponent());
        Assessment::from_candidates(mover, winner, proof, self.verified)
    }
}
