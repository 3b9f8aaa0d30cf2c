use rand::prelude::*;

use super::*;
use crate::game::Rule;
use crate::testing::{five_points, game_under, legal_points, point, strewn};

fn verdict(position: &Position, method: Method, nodes: u64) -> SolveResult {
    solve(position, method, nodes, None, &AtomicBool::new(false))
}

/// The oracle: tries every legal move, with the referee alone.
fn wins_by_fours(position: &Position) -> bool {
    let (me, them) = (position.to_move, position.to_move.opponent());
    !five_points(position, me).is_empty()
        || legal_points(position).any(|four| {
            let next = position.after(four);
            let fives = five_points(&next, me);
            let holds =
                |&block: &Point| next.check(block).is_ok() && !wins_by_fours(&next.after(block));
            !fives.is_empty() && five_points(&next, them).is_empty() && !fives.iter().any(holds)
        })
}

/// At each turn of the line, every legal defence must lose to a line that the referee has replayed.
fn assert_forced(start: &Position, line: &[Point], seed: u64) {
    let mut position = start.clone();
    for pair in line.chunks_exact(2) {
        position.place(pair[0]);
        for reply in legal_points(&position) {
            let rest = position.after(reply);
            assert!(
                matches!(
                    verdict(&rest, Method::Threats, u64::MAX),
                    SolveResult::Win(_)
                ),
                "seed {seed}: {line:?}, {reply}"
            );
        }
        position.place(pair[1]);
    }
}

#[test]
fn wins_by_fours_are_exactly_the_oracles() {
    let mut seen = [0; 2];
    for seed in 0..240 {
        let rule = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Renju][seed as usize % 4];
        let position = strewn(&mut StdRng::seed_from_u64(seed), 8, rule, [0.19, 0.19]);
        let (found, expected) = (
            verdict(&position, Method::Fours, u64::MAX),
            wins_by_fours(&position),
        );
        assert!(
            if expected {
                matches!(found, SolveResult::Win(_))
            } else {
                found == SolveResult::None
            },
            "seed {seed}: {found:?}"
        );
        seen[usize::from(expected)] += 1;
    }
    assert!(seen.iter().all(|&count| count > 50), "{seen:?}");
}

#[test]
fn wins_by_threats_hold_against_every_defence() {
    let mut proofs = 0;
    for seed in 0..400 {
        let rule = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Renju][seed as usize % 4];
        let position = strewn(&mut StdRng::seed_from_u64(seed), 9, rule, [0.12, 0.12]);
        if let (SolveResult::None, SolveResult::Win(line)) = (
            verdict(&position, Method::Fours, u64::MAX),
            verdict(&position, Method::Threats, 10_000),
        ) {
            assert_forced(&position, &line, seed);
            proofs += 1;
        }
    }
    assert!(proofs > 40, "{proofs}");
}

#[test]
fn a_win_against_the_side_to_move_holds_whatever_it_plays() {
    let mut proofs = [0; 2];
    for seed in 0..300 {
        let rule = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Renju][seed as usize % 4];
        let position = strewn(&mut StdRng::seed_from_u64(seed), 9, rule, [0.16, 0.16]);
        if let SolveResult::Win(line) =
            solve_defence(&position, 10_000, None, &AtomicBool::new(false))
        {
            let is_lost = |reply| {
                matches!(
                    verdict(&position.after(reply), Method::Threats, u64::MAX),
                    SolveResult::Win(_)
                )
            };
            assert!(
                legal_points(&position).all(is_lost),
                "seed {seed}: {line:?}"
            );
            proofs[usize::from(line.len() > 2)] += 1;
        }
    }
    assert!(proofs.iter().all(|&count| count > 5), "{proofs:?}");
}

#[test]
fn white_wins_by_forcing_black_onto_a_foul_but_not_where_there_are_none() {
    let moves = "f8 i9 g8 j10 h6 l12 h7 o1 m13";
    let [freestyle, renju] = [Rule::Freestyle, Rule::Renju]
        .map(|rule| verdict(game_under(rule, moves).position(), Method::Fours, u64::MAX));
    let SolveResult::Win(line) = renju else {
        panic!("{renju:?}")
    };
    assert_eq!(
        (line[0], line[2], freestyle),
        (point("k11"), point("h8"), SolveResult::None)
    );
}

#[test]
fn running_out_of_nodes_is_never_no_win() {
    let game = game_under(Rule::Freestyle, "h8 a1 i9 a15 j8 o1");
    assert_eq!(
        verdict(game.position(), Method::Threats, 1),
        SolveResult::Unknown
    );
    assert!(matches!(
        verdict(game.position(), Method::Threats, u64::MAX),
        SolveResult::Win(_)
    ));
    assert_eq!(
        verdict(
            game_under(Rule::Freestyle, "h8 i9").position(),
            Method::Threats,
            u64::MAX
        ),
        SolveResult::None
    );
}
