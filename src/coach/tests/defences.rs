//! The map of the defences against a threat.

use std::sync::Mutex;

use super::*;
use crate::ai::SolveResult;

fn last_map(stones: &str) -> DefenceMap {
    last_map_within(stones, limits())
}

fn last_map_within(stones: &str, limits: AnalysisLimits) -> DefenceMap {
    let last = Mutex::new(None);
    crate::coach::defences::map(&position(stones), limits, &|map| {
        *last.lock().unwrap() = Some(map);
    });
    last.into_inner().unwrap().unwrap()
}

#[test]
fn without_a_threat_there_is_nothing_to_mark() {
    let map = last_map("h8/i9");

    assert_eq!(map.threat, SolveResult::NoWin);
    assert!(map.verdicts.is_empty());
}

#[test]
fn a_four_holds_if_the_threat_can_still_be_met_after_it() {
    let map = last_map("h8 i9 g10 a1 a2 a3/g7 h7 i7 a6");

    let holding: Vec<Point> = map.points(Verdict::Holds).collect();
    assert_eq!(holding.len(), 4);
    assert!(
        points("a4 a5 f7 j7")
            .iter()
            .all(|point| holding.contains(point))
    );
    assert_eq!(map.points(Verdict::Open).count(), 0);
}

#[test]
fn a_four_does_not_hold_where_it_only_puts_off_the_end() {
    let map = last_map("a1 a2 a3 o15/g8 h8 i8 k3 k4 k5 a6");

    assert_eq!(map.points(Verdict::Loses).count(), 15 * 15 - 11);
}

#[test]
#[ignore = "slow"]
fn a_defence_loses_even_if_the_win_after_it_needs_a_quiet_move() {
    // Black is to stop White's three, and the solver finds no win after G8.
    let limits = AnalysisLimits::new(2_500_000, &NEVER_STOP);
    let map = last_map_within("i9 g9 h7 k9/h8 i7 h9 j8 i8", limits);

    assert_eq!(map.verdicts[&point("g8")], Verdict::Loses);
    assert_eq!(map.verdicts[&point("k8")], Verdict::Holds);
}
