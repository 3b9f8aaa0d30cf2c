//! Clocks, pauses and draw offers.

use std::time::Duration;

use super::harness::Harness;
use crate::app::*;
use crate::coach::{Assessment, CoachReply};
use crate::game::{Color, Game, OpeningRule, Outcome, Seat};
use crate::model::{GameSetup, Mode};
use crate::task::Update;
use crate::testing::ai_decided;

fn timed(mode: Mode, control: &str) -> GameSetup {
    GameSetup {
        mode,
        clock: Some(control.parse().unwrap()),
        ..GameSetup::default()
    }
}

fn hot_seat(control: &str) -> Harness {
    Harness::starting(timed(Mode::HotSeat, control))
}

fn shown(test: &Harness) -> [u64; 2] {
    test.live().shown_seconds().unwrap()
}

fn second_seats_millis(test: &Harness) -> u128 {
    test.live().clocks().unwrap().left(Seat::Second).as_millis()
}

#[test]
fn the_clocks_start_at_the_first_move_and_wake_the_program_once_for_each_digit() {
    let mut test = hot_seat("1+5");
    assert_eq!(test.wait(90_000), 0);

    test.place("h8");
    let revision = test.app.revision();
    assert_eq!(test.wait(10_500), 10);
    assert_eq!(shown(&test), [65, 50]);
    assert_eq!(test.app.revision(), revision);

    test.place("i9");
    assert_eq!(test.wait(2_000), 2);
    assert_eq!(shown(&test), [63, 55]);
}

#[test]
fn a_clock_stays_with_its_player_through_a_swap_warns_once_and_loses_the_game() {
    let timed_out = Some(Outcome::TimedOut(Color::White));
    let mut test = Harness::starting(GameSetup {
        opening: OpeningRule::Swap1,
        ..timed(Mode::HotSeat, "1")
    });

    test.decide("h8");
    test.wait(7_000);
    test.decide("black");
    test.wait(59_999);
    assert_eq!(shown(&test), [1, 53]);
    assert_eq!(test.game().outcome(), None);
    assert_eq!(test.sounds, [Sound::Click, Sound::LowTime]);

    test.wait(1);
    assert_eq!(test.game().outcome(), timed_out);
    assert_eq!(test.live().next_tick(), None);
    assert_eq!(test.saved_record().root_property("RE").unwrap(), "B+T");
    assert_eq!(test.restarted().game().outcome(), timed_out);

    test.act(PlayAction::Undo);
    assert_eq!(shown(&test), [30, 53]);
    assert_eq!(test.game().outcome(), None);
}

#[test]
fn a_move_that_comes_after_the_time_is_up_does_not_count() {
    let mut test = hot_seat("10/move");
    test.place("h8");

    test.now += Duration::from_secs(10);
    test.place("i9");

    assert_eq!(test.move_count(), 1);
    assert_eq!(test.game().outcome(), Some(Outcome::TimedOut(Color::White)));
}

#[test]
fn a_pause_a_dialog_and_another_tab_each_stop_the_clocks() {
    for [stop, go_on] in [
        [PlayAction::Pause, PlayAction::Pause].map(Action::Play),
        [AppAction::Open(Dialog::Help), AppAction::Close].map(Action::App),
        [AppAction::Show(Tab::Library), AppAction::Show(Tab::Play)].map(Action::App),
    ] {
        let mut test = hot_seat("1");
        test.place("h8");

        test.act(stop.clone());
        assert_eq!(test.wait(100_000), 0, "{stop:?}");

        test.act(go_on);
        assert_eq!(test.wait(3_000), 3, "{stop:?}");
        assert_eq!(shown(&test), [60, 57], "{stop:?}");
    }
}

#[test]
fn a_pause_stops_the_ai_and_the_stones_and_outlasts_a_restart() {
    let mut test = Harness::starting(timed(Mode::Ai, "1"));
    test.place("h8");
    let task = test.app.move_task().unwrap();

    test.act(PlayAction::Pause);
    test.receive(ai_decided(task, "i9"));
    assert_eq!(test.move_count(), 1);

    let restarted = test.restarted();
    assert!(restarted.live().is_paused());
    assert_eq!(restarted.app.move_task(), None);

    test.act(PlayAction::Pause);
    test.ai_plays("i9");
    test.act(PlayAction::Pause);
    test.place("a1");
    assert_eq!(test.move_count(), 2);
}

#[test]
fn the_clocks_come_back_exactly_after_a_quit_and_within_five_seconds_after_a_crash() {
    let mut test = hot_seat("1+0");
    test.place("h8");

    test.wait(14_250);
    assert_eq!(second_seats_millis(&test.restarted()), 49_000);

    test.close();
    assert_eq!(second_seats_millis(&test.restarted()), 45_750);
}

#[test]
fn the_ai_gets_a_part_of_its_time_and_a_stalled_window_does_not_cost_it_the_game() {
    let mut test = Harness::starting(timed(Mode::Ai, "0.05"));

    let effects = test.place("h8");
    let task = effects.move_task().unwrap();
    let deadline = test.now + Duration::from_millis(150);
    assert_eq!(task.deadline, Some(deadline));
    assert_eq!(task.not_before, deadline);

    test.wait(60_000);
    test.ai_plays("i9");
    assert_eq!(test.move_count(), 2);
    assert_eq!(second_seats_millis(&test), 2_850);
}

#[test]
fn a_friend_is_asked_about_a_draw_and_undo_takes_the_agreement_back() {
    let mut test = hot_seat("1");
    test.place("h8");

    test.act(PlayAction::AcceptDraw);
    test.act(PlayAction::OfferDraw);
    assert_eq!(test.app.dialog(), Some(Dialog::Draw));
    test.act(AppAction::Close);
    assert_eq!(test.game().outcome(), None);

    test.act(PlayAction::OfferDraw);
    test.act(PlayAction::AcceptDraw);
    assert_eq!(test.app.dialog(), None);
    assert_eq!(test.restarted().game().outcome(), Some(Outcome::Agreed));

    test.act(PlayAction::Undo);
    assert_eq!(test.game().outcome(), None);
    assert_eq!(test.move_count(), 1);
}

#[test]
fn the_ai_takes_a_draw_when_it_stands_worse_or_the_game_is_long_and_level() {
    for (stones, black_chances, accepts) in [
        (2, 0.9, false),
        (20, 0.7, true),
        (20, 0.5, false),
        (80, 0.5, true),
        (80, 0.2, false),
    ] {
        let mut test = Harness::new(GameSetup::default(), Game::without_five(stones));
        let (task, _) = test.act(PlayAction::OfferDraw).started[0];

        let assessment = Assessment {
            black_chances,
            winner: None,
            proof: None,
            candidates: Vec::new(),
        };
        let reply = TaskOutput::Coach(CoachReply::Assessed(assessment));
        test.receive(Event::Task(task, Update::Item(reply)));

        let context = format!("{stones} stones, chances {black_chances}");
        let declined = (!accepts).then_some(&Advice::DrawDeclined);
        assert_eq!(
            test.game().outcome(),
            accepts.then_some(Outcome::Agreed),
            "{context}"
        );
        assert_eq!(test.app.play().advice(), declined, "{context}");
    }
}

#[test]
fn the_clocks_stop_behind_a_file_dialog() {
    let mut test = hot_seat("1+0");
    test.place("h8");

    test.receive(Event::FileDialog { is_open: true });
    test.wait(90_000);
    test.receive(Event::FileDialog { is_open: false });
    test.wait(2_000);

    assert_eq!(shown(&test), [60, 58]);
}

#[test]
fn a_typed_time_goes_into_the_form_until_another_is_chosen() {
    let mut test = Harness::against_ai(Color::Black, "");
    let draft = GameSetup::default();
    test.act(AppAction::Open(Dialog::GameRules(draft)));

    test.act(Action::Write(TextTarget::TimeControl, "15+".to_owned()));
    assert!(test.app.typed_clock().is_unreadable());

    test.act(Action::Write(TextTarget::TimeControl, "15+10".to_owned()));
    let clock = "15+10".parse().ok();
    assert_eq!(
        test.app.dialog(),
        Some(Dialog::GameRules(GameSetup { clock, ..draft }))
    );

    test.act(AppAction::Open(Dialog::GameRules(draft)));
    assert_eq!(test.app.typed_clock().text, "");
}

#[test]
fn each_move_is_saved_with_its_time_even_across_a_restart() {
    let mut test = Harness::starting(GameSetup {
        mode: Mode::HotSeat,
        clock: "10+5".parse().ok(),
        ..GameSetup::default()
    });
    test.place("h8");
    test.wait(12_300);
    test.close();

    let mut test = test.restarted();
    test.wait(2_000);
    test.place("i9");

    let expected = ";B[hh]BL[605.0]WUZIT[0.0];W[ig]WL[590.7]WUZIT[14.3]";
    assert_eq!(super::harness::tree(test.saved_record()), expected);
}
