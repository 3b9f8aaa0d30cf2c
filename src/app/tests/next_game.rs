//! From one game to the next: levels, colours, head starts, series and games that are put away.

use super::harness::Harness;
use crate::ai::Level;
use crate::app::*;
use crate::game::{Color, OpeningRule, Seat};
use crate::model::*;

const BLACK_WINS: &str = "a1 c1 a2 c2 a3 c3 a4 c4 a5";

fn at_level(number: u8) -> GameSetup {
    GameSetup {
        level: Level::new(number).unwrap(),
        ..GameSetup::default()
    }
}

fn hot_seat() -> GameSetup {
    GameSetup {
        mode: Mode::HotSeat,
        ..GameSetup::default()
    }
}

fn score(test: &Harness) -> [u32; 2] {
    let series = test.app.play().series().unwrap();
    Seat::BOTH.map(|player| series.wins(player))
}

fn stone_colors(test: &Harness) -> Vec<Color> {
    test.game()
        .position()
        .stones()
        .map(|(_, color)| color)
        .collect()
}

#[test]
fn a_win_suggests_the_next_level_and_a_loss_the_one_below() {
    let cases = [
        (3, Color::Black, Some(4)),
        (8, Color::Black, None),
        (3, Color::White, Some(2)),
        (1, Color::White, None),
    ];

    for (level, side, expected) in cases {
        let mut test = Harness::starting(GameSetup {
            side,
            ..at_level(level)
        });
        assert_eq!(test.app.play().suggested_level(), None);

        test.decide(BLACK_WINS);
        assert_eq!(
            test.app.play().suggested_level().map(Level::number),
            expected
        );
        assert_eq!(test.app.diagram().is_defeat, side == Color::White);
    }
}

#[test]
fn a_new_level_keeps_the_game_but_takes_it_out_of_the_tally() {
    let mut test = Harness::starting(at_level(3));
    let is_left_out = |test: &Harness| {
        SaveMetadata::read(test.saved_record())
            .unwrap()
            .from_position
    };

    test.act(PlayAction::SetLevel(Level::new(5).unwrap()));
    test.decide("h8 i9");
    assert!(!is_left_out(&test));

    test.act(AppAction::Open(Dialog::Level));
    test.act(PlayAction::SetLevel(Level::new(1).unwrap()));
    assert_eq!(test.app.dialog(), None);
    assert!(is_left_out(&test));
    assert_eq!(test.restarted().live().setup(), at_level(1));
    assert_eq!(test.place("a1").move_task().unwrap().level.number(), 1);
    assert_eq!(test.move_count(), 3);
}

#[test]
fn alternating_colours_change_after_each_game_that_was_played() {
    let mut test = Harness::starting(GameSetup {
        side_choice: SideChoice::Alternate,
        ..GameSetup::default()
    });

    let mut sides = vec![test.live().setup().side];
    for moves in ["h8", "", "h8 i9"] {
        test.decide(moves);
        test.act(PlayAction::Restart);
        sides.push(test.live().setup().side);
    }

    assert_eq!(
        sides,
        [Color::Black, Color::White, Color::White, Color::Black]
    );
}

#[test]
fn random_colours_give_both() {
    let mut test = Harness::starting(GameSetup {
        side_choice: SideChoice::Random,
        ..GameSetup::default()
    });

    let mut black_games = 0;
    for _ in 0..100 {
        test.act(PlayAction::Restart);
        black_games += usize::from(test.live().setup().side == Color::Black);
    }

    assert!((35..=65).contains(&black_games), "{black_games}");
}

#[test]
fn a_head_start_is_the_players_cannot_be_undone_and_comes_back_after_a_restart() {
    let setup = GameSetup {
        side: Color::White,
        head_start: 2,
        ..GameSetup::default()
    };
    let mut test = Harness::starting(setup);
    assert_eq!(stone_colors(&test), [Color::White; 2]);
    assert!(test.last_save.is_none());

    test.decide("a1 b1");
    let mut test = test.restarted();
    assert_eq!(test.live().setup(), setup);
    assert_eq!(stone_colors(&test).len(), 4);

    test.act(PlayAction::Undo);
    test.act(PlayAction::Undo);
    assert_eq!(
        stone_colors(&test),
        [Color::White, Color::White, Color::Black]
    );
}

#[test]
fn an_opening_rule_leaves_no_room_for_a_head_start() {
    let test = Harness::starting(GameSetup {
        head_start: 3,
        opening: OpeningRule::Swap2,
        ..GameSetup::default()
    });

    assert_eq!(stone_colors(&test), []);
    assert_eq!(test.live().opening().rule, OpeningRule::Swap2);
}

#[test]
fn two_players_keep_a_score_and_swap_colours() {
    let mut test = Harness::starting(hot_seat());

    for expected in [[1, 0], [1, 1], [2, 1]] {
        test.decide(BLACK_WINS);
        assert_eq!(score(&test), expected);
        test.act(PlayAction::Restart);
        assert_eq!(score(&test), expected);
    }

    // A game that is given up half way counts for nobody, and one that is taken back no longer.
    test.decide("h8");
    test.act(PlayAction::Restart);
    test.decide(BLACK_WINS);
    assert_eq!(score(&test), [2, 2]);
    test.act(PlayAction::Undo);
    assert_eq!(score(&test), [2, 1]);

    test.act(PlayAction::Start(test.live().setup()));
    assert_eq!(score(&test), [0, 0]);
    assert_eq!(test.live().setup(), hot_seat());
}

#[test]
fn whatever_puts_an_unfinished_game_away_says_so_and_offers_it_back() {
    for action in [
        PlayAction::Restart,
        PlayAction::SwitchMode,
        PlayAction::Start(at_level(1)),
    ] {
        let mut test = Harness::starting(at_level(3));
        test.decide("h8 i9");
        let document = test.last_save.clone().unwrap();

        test.act(action);
        assert_eq!(test.app.toast(), Some(&Toast::PutAway(document.id)));

        let requests = test.act(AppAction::Resume(document.id)).store;
        assert!(
            matches!(requests[..], [StoreRequest::Load(id, LoadPurpose::Resume)] if id == document.id)
        );

        test.receive(Event::Store(StoreEvent::Loaded(
            document,
            LoadPurpose::Resume,
        )));
        assert_eq!(test.move_count(), 2);
        assert_eq!(test.app.toast(), None);
    }
}

#[test]
fn a_game_that_is_over_or_not_begun_goes_without_a_word() {
    for moves in ["", BLACK_WINS] {
        let mut test = Harness::starting(at_level(3));
        test.decide(moves);

        test.act(PlayAction::Restart);
        assert_eq!(test.app.toast(), None);
    }
}
