//! Each kind of explanation, in a position where it is true and in one where it just is not.

use super::MovePurpose::*;
use super::*;

/// Explains a move without any proof.
fn purpose(stones: &str, point_name: &str) -> MovePurpose {
    explain(&position(stones), point(point_name), None).purpose
}

/// Explains a move with the solver's proof that it wins, if there is one.
fn proven_purpose(stones: &str, point_name: &str) -> MovePurpose {
    let position = position(stones);
    let point = point(point_name);

    let rest = prove(&position.after(point), position.to_move, None, limits());
    let proof = rest.map(|rest| [vec![point], rest].concat());

    explain(&position, point, proof.as_deref()).purpose
}

#[test]
fn a_five_has_no_gap() {
    assert_eq!(purpose("f8 g8 i8 j8/", "h8"), Five);
    assert_eq!(purpose("f8 g8 i8 k8/", "h8"), StraightFour);
}

#[test]
fn an_overline_counts_as_a_five_in_freestyle() {
    assert_eq!(purpose("e8 f8 g8 i8 j8/", "h8"), Five);
    assert_eq!(purpose("r:d8 f8 g8 i8/c8 j8", "h8"), Quiet);
}

#[test]
fn a_straight_four_is_open_at_both_ends() {
    assert_eq!(purpose("f8 g8 i8/", "h8"), StraightFour);
    assert_eq!(purpose("f8 g8 i8/e8", "h8"), Four);
}

#[test]
fn a_double_four_needs_room_for_both_fives() {
    assert_eq!(purpose("f8 g8 i8 h5 h6 h7/e8 h4", "h8"), DoubleFour);
    assert_eq!(purpose("f8 g8 i8 h5 h6 h7/e8 h4 h9", "h8"), Four);
}

#[test]
fn a_foul_trap_exists_only_under_renju() {
    assert_eq!(purpose("rw:i9 j10 l12/f8 g8 h6 h7 m13", "k11"), FoulTrap);
    assert_eq!(purpose("w:i9 j10 l12/f8 g8 h6 h7 m13", "k11"), Four);
}

#[test]
fn a_four_three_needs_an_open_three() {
    assert_eq!(purpose("f8 g8 h8 i9 i10/e8", "i8"), FourThree);
    assert_eq!(purpose("f8 g8 h8 i9 i10/e8 i11 i6", "i8"), Four);
}

#[test]
fn a_double_three_needs_both_threes_open() {
    assert_eq!(purpose("g8 h8 i9 i10/", "i8"), DoubleThree);
    assert_eq!(purpose("g8 h8 i9 i10/i11 i6", "i8"), OpenThree);
}

#[test]
fn a_four_starts_a_win_only_if_one_follows() {
    let winning = "f8 g8 h8 i9 i10 g9/e8 i11 e5 f5 g5 h9";
    assert_eq!(proven_purpose(winning, "i8"), WinByFours);

    let one_stone_short = "f8 g8 h8 i9 i10/e8 i11 e5 f5 g5 h9";
    assert_eq!(proven_purpose(one_stone_short, "i8"), Four);
}

#[test]
fn a_three_starts_a_win_only_if_one_follows() {
    assert_eq!(proven_purpose("f8 g8 i10 j11 g10/a1", "h8"), WinByThreats);
    assert_eq!(proven_purpose("f8 g8/g9 g7", "h8"), OpenThree);
}

#[test]
fn no_win_is_claimed_without_a_proof() {
    assert_eq!(purpose("f8 g8 h8 i9 i10 g9/e8 i11 h9", "i8"), Four);
}

#[test]
fn a_straight_four_is_blocked_only_at_one_end() {
    assert_eq!(purpose("e6/f6 g6 h6 i6", "j6"), BlocksFour);
    assert_eq!(purpose("/f6 g6 h6 i6", "j6"), BlocksOneEnd);
    assert_eq!(purpose("/e6 f6 g6 h6", "j6"), Quiet);
}

#[test]
fn a_solid_three_is_blocked_right_at_its_end() {
    assert_eq!(purpose("/g7 h7 i7", "j7"), BlocksThree);
    assert_eq!(purpose("/f7 g7 h7", "j7"), Quiet);
}

#[test]
fn a_split_three_is_blocked_only_if_it_was_open() {
    assert_eq!(purpose("/f7 g7 i7", "h7"), BlocksThree);
    assert_eq!(purpose("e7/f7 g7 i7", "h7"), Quiet);
}

#[test]
fn a_win_is_stopped_only_if_the_opponent_had_one() {
    assert_eq!(purpose("e8/f8 g8 h8 i9 i10", "i8"), StopsWin);
    assert_eq!(purpose("e8 i12 i7/f8 g8 h8 i9 i10", "i8"), Quiet);
}

#[test]
fn a_four_needs_room_for_a_five() {
    assert_eq!(purpose("f8 g8 i8/e8", "h8"), Four);
    assert_eq!(purpose("f8 g8 i8/e8 j8", "h8"), Quiet);
}

#[test]
fn an_open_three_needs_room_for_a_straight_four() {
    assert_eq!(purpose("f8 g8/g9 g7", "h8"), OpenThree);
    assert_eq!(purpose("f8 g8/d8 j8", "h8"), Quiet);
}

#[test]
fn under_renju_a_three_is_not_open_if_it_leads_to_an_overline() {
    assert_eq!(purpose("r:f8 g8/g9 g7", "h8"), OpenThree);
    assert_eq!(purpose("r:f8 g8 c8 k8/g9 g7", "h8"), Quiet);
}

#[test]
fn an_open_two_needs_room_for_an_open_three() {
    assert_eq!(purpose("g8/g9", "h8"), OpenTwo);
    assert_eq!(purpose("e8/f9", "h8"), OpenTwo);
    assert_eq!(purpose("g8/f8", "h8"), Quiet);
}

#[test]
fn an_explanation_names_its_stones() {
    let fork = explain(&position("f8 g8 h8 i9 i10/e8"), point("i8"), None);

    assert_eq!(fork.rows, [points("f8 g8 h8 i8"), points("i8 i9 i10")]);
}
