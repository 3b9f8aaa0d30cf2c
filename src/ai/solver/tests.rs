//! Checks the solver against a brute-force oracle, and its proofs against every legal defence.

use std::ops::Range;

use super::{SolveMethod, SolveResult, SolverLimits, solve, solve_defence};
use crate::ai::tests::{NEVER_STOP, caro_position, random_position};
use crate::game::{Point, Position, Rule};
use crate::testing::{five_points, game_under, legal_points, point};

fn solve_within(position: &Position, method: SolveMethod, max_nodes: u64) -> SolveResult {
    solve(position, method, SolverLimits::new(max_nodes, &NEVER_STOP))
}

fn short_win(position: &Position, max_nodes: u64) -> SolveResult {
    let limits = SolverLimits {
        shortening_nodes: 5 * max_nodes,
        ..SolverLimits::new(max_nodes, &NEVER_STOP)
    };
    solve(position, SolveMethod::Threats, limits)
}

fn solve_fully(position: &Position, method: SolveMethod) -> SolveResult {
    solve_within(position, method, u64::MAX)
}

/// The oracle for wins by fours. It tries every legal move, and uses only the rules in `game`.
fn oracle_wins(position: &Position) -> bool {
    !five_points(position, position.to_move).is_empty()
        || legal_points(position).any(|attack| oracle_wins_with(position, attack))
}

fn oracle_wins_with(position: &Position, attack: Point) -> bool {
    let attacker = position.to_move;
    let next = position.after(attack);

    let fives = five_points(&next, attacker);
    if fives.is_empty() || !five_points(&next, attacker.opponent()).is_empty() {
        return false;
    }

    // Under Caro a stone that is on no five can stop it too.
    let stops_fives = |&block: &Point| five_points(&next.after(block), attacker).is_empty();
    let mut blocks = legal_points(&next)
        .filter(|block| next.rule == Rule::Caro || fives.contains(block))
        .filter(stops_fives);
    blocks.all(|block| oracle_wins(&next.after(block)))
}

/// Every legal move must lose to a line that the rules have replayed.
fn assert_every_move_loses(position: &Position, context: &str) {
    for reply in legal_points(position) {
        let result = solve_fully(&position.after(reply), SolveMethod::Threats);
        assert!(matches!(result, SolveResult::Win(_)), "{context}, {reply}");
    }
}

#[test]
fn wins_by_fours_are_exactly_the_oracles() {
    let mut wins = 0;
    let mut failures = 0;

    for seed in 0..320 {
        let position = match seed {
            ..240 => random_position(seed, 8, [0.19, 0.19]),
            _ => caro_position(seed, 8, [0.19, 0.19]),
        };
        let result = solve_fully(&position, SolveMethod::Fours);

        if oracle_wins(&position) {
            assert!(
                matches!(result, SolveResult::Win(_)),
                "seed {seed}: {result:?}"
            );
            wins += 1;
        } else {
            assert_eq!(result, SolveResult::NoWin, "seed {seed}");
            failures += 1;
        }
    }

    assert!(wins > 50, "{wins}");
    assert!(failures > 50, "{failures}");
}

/// Checks each win that needs a threat at every turn of its line, and returns how many there were.
fn check_wins_by_threats(seeds: Range<u64>, make: fn(u64, u8, [f64; 2]) -> Position) -> usize {
    let mut proofs = 0;

    for seed in seeds {
        let mut position = make(seed, 9, [0.12, 0.12]);
        if solve_fully(&position, SolveMethod::Fours) != SolveResult::NoWin {
            continue;
        }
        let SolveResult::Win(line) = short_win(&position, 10_000) else {
            continue;
        };

        for &[attack, defence] in line.as_chunks().0 {
            position.place(attack);
            assert_every_move_loses(&position, &format!("seed {seed}: {line:?}"));
            position.place(defence);
        }
        proofs += 1;
    }

    proofs
}

#[test]
fn a_few_wins_by_threats_hold_against_every_defence() {
    assert!(check_wins_by_threats(0..20, random_position) > 0);
}

#[test]
#[ignore = "slow"]
fn many_wins_by_threats_hold_against_every_defence() {
    let proofs = check_wins_by_threats(0..400, random_position);
    assert!(proofs > 40, "{proofs}");
}

#[test]
fn a_win_against_the_side_to_move_holds_whatever_it_plays() {
    let mut immediate_wins = 0;
    let mut longer_wins = 0;

    for seed in 0..300 {
        let position = random_position(seed, 9, [0.16, 0.16]);
        let limits = SolverLimits::new(10_000, &NEVER_STOP);
        let SolveResult::Win(line) = solve_defence(&position, limits) else {
            continue;
        };

        assert_every_move_loses(&position, &format!("seed {seed}: {line:?}"));
        if line.len() > 2 {
            longer_wins += 1;
        } else {
            immediate_wins += 1;
        }
    }

    assert!(immediate_wins > 5, "{immediate_wins}");
    assert!(longer_wins > 5, "{longer_wins}");
}

#[test]
fn a_line_leaves_out_the_fours_that_change_nothing() {
    // Black makes two threes at j8. White has fours to play in two corners.
    let moves = "h8 a2 i8 a3 j9 a4 j10 o2 a1 o3 o1 o4 c15 m15";
    let game = game_under(Rule::Freestyle, moves);

    let SolveResult::Win(line) = short_win(game.position(), 100_000) else {
        panic!("Black has a win");
    };

    assert_eq!(line.len(), 5, "{line:?}");
}

#[test]
#[ignore = "slow"]
fn shortening_keeps_every_win_and_saves_moves() {
    let mut first_plies = 0;
    let mut short_plies = 0;

    for seed in 0..200 {
        let position = random_position(seed, 11, [0.1, 0.1]);
        let SolveResult::Win(first) = solve_within(&position, SolveMethod::Threats, 20_000) else {
            continue;
        };
        let SolveResult::Win(short) = short_win(&position, 20_000) else {
            panic!("seed {seed}");
        };

        first_plies += first.len();
        short_plies += short.len();
    }

    assert!(first_plies > 500, "{first_plies}");
    assert!(
        short_plies < first_plies * 19 / 20,
        "{short_plies} of {first_plies}"
    );
}

/// White's four at k11 must be blocked at h8, where Black would make two threes.
const FOUL_TRAP: &str = "f8 i9 g8 j10 h6 l12 h7 o1 m13";

#[test]
fn white_wins_by_forcing_black_onto_a_foul() {
    let game = game_under(Rule::Renju, FOUL_TRAP);

    let result = solve_fully(game.position(), SolveMethod::Fours);

    let SolveResult::Win(line) = result else {
        panic!("{result:?}");
    };
    assert_eq!(line[0], point("k11"));
    assert_eq!(line[2], point("h8"));
}

#[test]
fn the_foul_trap_fails_under_a_rule_without_fouls() {
    let game = game_under(Rule::Freestyle, FOUL_TRAP);
    assert_eq!(
        solve_fully(game.position(), SolveMethod::Fours),
        SolveResult::NoWin
    );
}

#[test]
fn running_out_of_nodes_never_means_no_win() {
    let game = game_under(Rule::Freestyle, "h8 a1 i9 a15 j8 o1");

    let cut_short = solve_within(game.position(), SolveMethod::Threats, 1);
    let complete = solve_fully(game.position(), SolveMethod::Threats);

    assert_eq!(cut_short, SolveResult::Unknown);
    assert!(matches!(complete, SolveResult::Win(_)), "{complete:?}");
}

#[test]
fn a_quiet_position_has_no_win() {
    let game = game_under(Rule::Freestyle, "h8 i9");
    assert_eq!(
        solve_fully(game.position(), SolveMethod::Threats),
        SolveResult::NoWin
    );
}

#[test]
fn wins_by_threats_under_caro_hold_against_every_defence() {
    let proofs = check_wins_by_threats(0..60, caro_position);
    assert!(proofs >= 3, "{proofs}");
}

#[test]
fn a_caro_four_that_one_stone_stops_is_no_win() {
    // Either end makes five, but G8 closes the one and takes the other.
    let game = game_under(Rule::Caro, "h8 m8 i8 a1 j8 a3 k8");
    let limits = SolverLimits::new(20_000, &NEVER_STOP);

    assert_eq!(solve_defence(game.position(), limits), SolveResult::NoWin);
}
