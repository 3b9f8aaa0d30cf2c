//! The live game: moves, undo, results, notices and the AI's task.

use std::time::Duration;

use super::harness::Harness;
use crate::app::*;
use crate::game::{Color, Foul, Outcome, Rule};
use crate::task::Update;
use crate::testing::{DOUBLE_THREE, OVERLINE, ai_decided, game, point};

#[test]
fn a_stone_clicks_and_asks_the_ai_for_a_reply_no_sooner_than_300_ms() {
    let mut test = Harness::against_ai(Color::Black, "");

    let effects = test.place("h8");
    assert_eq!(effects.sounds, [Sound::Click]);
    assert!(effects.move_task().unwrap().not_before >= test.now + Duration::from_millis(300));

    assert!(test.place("a1").is_quiet(), "it is the AI's turn");
    assert_eq!(test.move_count(), 1);
}

#[test]
fn undo_while_the_ai_thinks_stops_it_and_drops_its_reply() {
    let mut test = Harness::against_ai(Color::Black, "h8 i9 j8");
    let stale = test.app.move_task().unwrap();

    assert_eq!(test.act(PlayAction::Undo).cancelled, [TaskSlot::Move]);
    test.place("g8");
    test.receive(ai_decided(stale, "a1"));

    assert_eq!(test.game().moves(), ["h8", "i9", "g8"].map(point));
}

#[test]
fn a_new_game_restarts_the_ai_even_in_the_same_position() {
    let mut test = Harness::against_ai(Color::White, "");
    let stale = test.app.move_task().unwrap();

    assert!(test.act(PlayAction::Restart).move_task().is_some());
    test.receive(ai_decided(stale, "a1"));

    assert_eq!(test.move_count(), 0);
}

#[test]
fn undo_returns_to_the_players_turn_and_redo_retraces_it() {
    let won = "h8 a1 h9 a2 h10 a3 h11 a4 h12";

    for (side, moves, moves_left) in [
        (Color::Black, "h8 i9", 0),
        (Color::Black, won, 8),
        (Color::White, won, 7),
        (Color::White, "h8", 1),
    ] {
        let mut test = Harness::against_ai(side, moves);

        test.act(PlayAction::Undo);
        assert_eq!(test.move_count(), moves_left, "{moves}");
        assert_eq!(test.game().to_move(), side, "{moves}");
        assert_eq!(test.app.move_task(), None, "{moves}");

        test.act(PlayAction::Redo);
        assert_eq!(test.game().moves(), game(moves).moves());
    }
}

#[test]
fn resigning_on_the_ais_turn_loses_for_the_player_and_can_be_taken_back() {
    let mut test = Harness::against_ai(Color::Black, "h8 i9 j8");

    test.act(PlayAction::Resign);
    assert_eq!(test.game().outcome(), Some(Outcome::Resigned(Color::Black)));
    assert_eq!(test.app.move_task(), None);

    test.act(PlayAction::Undo);
    assert_eq!(test.game().outcome(), None);
    assert_eq!(test.game().to_move(), Color::Black);
}

#[test]
fn a_loss_sounds_unlike_a_win_and_mute_silences_both() {
    let moves = "h8 a1 h9 a2 h10 a3 h11 a4";
    let ending = |happy| {
        [Sound::Ending {
            by_stone: true,
            happy,
        }]
    };

    let mut loser = Harness::against_ai(Color::White, moves);
    assert_eq!(loser.ai_plays("h12").sounds, ending(false));

    let mut winner = Harness::against_ai(Color::Black, moves);
    assert_eq!(winner.place("h12").sounds, ending(true));

    let muted = winner.app.settings().with_mute_toggled();
    assert!(winner.act(AppAction::Configure(muted)).is_quiet());
    assert!(winner.act(PlayAction::Undo).is_quiet());
    assert!(winner.act(PlayAction::Redo).is_quiet());
}

#[test]
fn after_a_failure_the_ai_waits_until_the_player_has_chosen() {
    for (choice, tries_again) in [
        (Action::App(AppAction::Close), true),
        (Action::Play(PlayAction::TakeOver), false),
    ] {
        let mut test = Harness::against_ai(Color::Black, "h8");

        test.receive(Event::Task(test.app.move_task().unwrap(), Update::Failed));
        assert_eq!(test.app.dialog(), Some(Dialog::AiFailed));
        assert_eq!(test.app.move_task(), None);

        test.act(choice);
        assert_eq!(test.app.dialog(), None);
        assert_eq!(test.app.move_task().is_some(), tries_again);
        assert_eq!(test.move_count(), 1);
        assert_eq!(test.app.diagram().can_place(point("a1")), !tries_again);
    }
}

#[test]
fn an_illegal_move_or_none_from_the_ai_counts_as_a_failure() {
    for reply in ["h8", ""] {
        let mut test = Harness::against_ai(Color::Black, "h8");
        test.ai_plays(reply);

        assert_eq!(test.app.dialog(), Some(Dialog::AiFailed), "{reply:?}");
        assert_eq!(test.move_count(), 1);
    }
}

#[test]
fn a_forbidden_point_takes_no_stone_and_shows_its_rows_until_the_next_move() {
    let mut test = Harness::under(Rule::Renju, DOUBLE_THREE);
    let rows = [["f8", "g8", "h8"], ["h6", "h7", "h8"]];
    let expected = RuleNotice {
        kind: RuleNoticeKind::Foul(Foul::DoubleThree),
        point: point("h8"),
        rows: rows.map(|row| row.map(point).to_vec()).to_vec(),
    };

    assert!(test.place("h8").is_quiet());
    assert_eq!(test.app.notice(), Some(&expected));
    assert_eq!(test.move_count(), 8);

    test.place("o15");
    assert_eq!(test.app.notice(), None);
}

#[test]
fn an_overline_that_does_not_win_is_pointed_out_until_its_player_moves_again() {
    let mut test = Harness::under(Rule::Standard, OVERLINE);

    test.decide("d1 o15");
    let notice = test.app.notice().unwrap();
    assert_eq!(notice.kind, RuleNoticeKind::Overline);
    assert_eq!(notice.rows[0].len(), 6);

    test.place("h8");
    assert_eq!(test.app.notice(), None);
    assert_eq!(test.game().outcome(), None);
}
