//! Games under an opening rule: swaps, offers, undo and saving.

use rand::prelude::*;
use strum::IntoEnumIterator;

use super::harness::{Harness, tree};
use crate::app::*;
use crate::game::{
    Color, Decision, DecisionKind, Opening, OpeningRule, Outcome, Position, Rule, Seat, Size,
};
use crate::model::{GameSetup, GameSummary, Mode, PlayerResult};
use crate::record::{self, ExportLoss, Format};
use crate::testing::{decision, point};

fn renju(opening: OpeningRule, mode: Mode, side: Color) -> Harness {
    Harness::starting(GameSetup {
        opening,
        mode,
        side,
        rule: Rule::Renju,
        ..GameSetup::default()
    })
}

fn random_decision(rng: &mut StdRng, test: &Harness) -> Decision {
    let choices = ["black", "white", "more"].map(decision);
    let counts = Opening::OFFER_COUNTS.map(Decision::Count);
    let points = test.game().size().points().map(Decision::Point);

    let all = choices.into_iter().chain(counts).chain(points);
    all.filter(|&decision| test.live().seated_game().check(decision).is_ok())
        .choose(rng)
        .unwrap()
}

fn state(test: &Harness) -> (GameSetup, Opening, Position) {
    let live = test.live();
    (
        live.setup(),
        live.opening().clone(),
        live.game().position().clone(),
    )
}

/// Makes a random decision and takes it back, checking the saved file each time. It then goes on
/// by redo, or in the next run of the program and perhaps by another decision.
fn step_with_undo(mut test: Harness, rng: &mut StdRng, context: &str) -> Harness {
    let before = state(&test);

    test.act(PlayAction::Decide(random_decision(rng, &test)));
    let after = state(&test);
    assert_ne!(after, before, "{context}");
    assert_eq!(state(&test.restarted()), after, "{context}");

    test.act(PlayAction::Undo);
    assert_eq!(state(&test), before, "{context}");
    assert_eq!(state(&test.restarted()), before, "{context}");

    if rng.random() {
        test.act(PlayAction::Redo);
        assert_eq!(state(&test), after, "{context}");
    } else {
        test = test.restarted();
        test.act(PlayAction::Decide(random_decision(rng, &test)));
    }
    test
}

#[test]
fn every_rule_survives_random_decisions_with_an_undo_and_a_save_at_each_step() {
    // The longest opening has 17 decisions.
    const DECISIONS: usize = 22;
    const STONES: usize = 8;

    for opening in OpeningRule::iter() {
        for seed in 0..25 {
            let context = format!("{opening:?}, seed {seed}");
            let rng = &mut StdRng::seed_from_u64(seed);
            let size = Size::new(*[5, 11, 15, 20].choose(rng).unwrap()).unwrap();
            let setup = GameSetup {
                opening,
                size,
                mode: Mode::HotSeat,
                ..GameSetup::default()
            };

            let mut test = Harness::starting(setup.made_playable());
            for _ in 0..DECISIONS {
                if test.move_count() < STONES {
                    test = step_with_undo(test, rng, &context);
                }
            }

            assert_eq!(test.move_count(), STONES, "{context}");
            assert_eq!(test.live().opening().next_kind(), None, "{context}");
        }
    }
}

#[test]
fn after_a_swap_the_result_goes_to_the_player_and_not_to_the_first_colour() {
    let mut test = renju(OpeningRule::Swap2, Mode::Ai, Color::Black);

    test.decide("a1 h8 c1 black h9 e1 h10 g1 h11 j1 h12");
    let record = test.saved_record();
    let summary = GameSummary::from_record(record);
    assert_eq!(
        summary.against_ai(),
        Some((Color::White, GameSetup::default().level))
    );
    assert_eq!(summary.result(), Some(PlayerResult::Won));
    assert_eq!(record.root_property("PB").unwrap(), "Wuzi level 3");
    assert_eq!(record.root_property("PW").unwrap(), "Player");

    test.act(PlayAction::Undo);
    test.act(PlayAction::Resign);
    let record = test.saved_record();
    assert_eq!(record.root_property("RE").unwrap(), "B+R");
    assert_eq!(
        GameSummary::from_record(record).result(),
        Some(PlayerResult::Lost)
    );
}

#[test]
fn against_the_ai_undo_goes_back_to_the_players_last_decision_and_redo_returns() {
    let mut test = renju(OpeningRule::Rif, Mode::Ai, Color::White);
    test.decide("h8 h9 j10");
    assert!(!test.live().can_undo());
    assert!(test.live().awaits_choice());

    test.decide("black g7 i9 i8 i8 j9");
    test.act(PlayAction::Undo);
    assert_eq!(test.live().opening().next_kind(), Some(DecisionKind::Offer));
    assert_eq!(test.live().opening().offers(), [point("i9")]);

    test.act(PlayAction::Undo);
    test.act(PlayAction::Undo);
    assert_eq!(test.move_count(), 3);
    assert_eq!(test.live().seated_game().decider(), Some(Seat::Second));

    for _ in 0..3 {
        test.act(PlayAction::Redo);
    }
    assert_eq!(test.move_count(), 6);
    assert_eq!(test.live().own_color(), Color::Black);
}

#[test]
fn a_symmetric_offer_is_refused_with_its_twin_until_another_is_made() {
    let mut test = renju(OpeningRule::Rif, Mode::HotSeat, Color::Black);
    test.decide("h8 h9 h10 white h7 g9");

    assert!(test.place("i9").saved().is_none());
    assert!(!test.app.diagram().can_place(point("i9")));
    assert_eq!(
        test.app.notice().unwrap().kind,
        RuleNoticeKind::SymmetricTo(point("g9"))
    );

    test.place("g8");
    assert_eq!(test.app.notice(), None);
    assert_eq!(test.app.diagram().offers, ["g9", "g8"].map(point));
}

#[test]
fn sgf_carries_the_swaps_and_offers_into_a_review_and_psq_says_that_it_cannot() {
    let mut test = renju(OpeningRule::Soosyrv8, Mode::HotSeat, Color::Black);
    test.decide("h8 h9 j10 black g7 2 black i9 i8 i8 j9");

    let expected = ";B[hh];W[hg];B[jf]WUZIO[take:black]\
                    ;W[gi]WUZIO[count:2][take:black][offer:i9][offer:i8];B[ih];W[jg]";
    assert_eq!(tree(test.saved_record()), expected);

    let games = std::slice::from_ref(test.saved_record());
    let (_, losses) = record::write(games, Format::Psq, encoding_rs::UTF_8).unwrap();
    assert!(losses.contains(&ExportLoss::Opening));

    let sgf = record::write_sgf(games);
    let mut test = Harness::reviewing(&sgf);
    test.act(CursorAction::Step(-2));
    assert_eq!(test.app.diagram().offers, ["i9", "i8"].map(point));

    let review = GameReview::new(test.app.reviewed_record()).unwrap();
    assert_eq!(review.report.line.opening_moves, 5);
}

#[test]
fn a_file_whose_opening_makes_no_sense_still_opens() {
    for text in [
        "(;WUZIO[rule:rif];B[aa]WUZIO[take:black][offer:z99][count:200];W[bb])",
        "(;WUZIO[rule:rif]SZ[6];B[aa];W[bb];B[cc];W[dd])",
        "(;WUZIO[rule:swap2]AB[hh];W[aa];B[];W[cc]WUZIO[take:neither][take:neither][nonsense])",
        "(;WUZIO[rule:rif];B[hh];W[hg];B[hf];W[gi]WUZIO[offer:a1];B[oo];W[nn])",
    ] {
        let test = Harness::reviewing(text);
        let record = test.app.reviewed_record();

        assert_eq!(
            test.app.diagram().position,
            record.final_position(),
            "{text}"
        );
        assert_eq!(
            GameSummary::from_record(record).black,
            Seat::First,
            "{text}"
        );
    }
}

#[test]
fn the_other_seats_choice_is_reported_until_the_player_has_answered_it() {
    let mut test = renju(OpeningRule::Taraguchi10, Mode::Ai, Color::White);

    for (script, expected) in [
        ("h8", None),
        ("white h9 black j10", Some("black")),
        ("black g7", None),
        ("black i9 white i8", Some("white")),
        ("a1 a2", None),
    ] {
        test.decide(script);

        let choice = test.live().seated_game().last_opposing_choice();
        assert_eq!(
            choice.map(|past| past.decision),
            expected.map(decision),
            "{script}"
        );
    }
}

#[test]
fn a_pass_is_saved_and_undone_like_a_move_and_two_in_a_row_draw() {
    let mut test = renju(OpeningRule::Free, Mode::HotSeat, Color::Black);
    test.decide("h8 i9 pass j9");

    assert_eq!(tree(test.saved_record()), ";B[hh];W[ig];B[];W[jg]");
    assert_eq!(test.app.diagram().numbers[&point("j9")], 4);

    test.decide("pass pass");
    let mut test = test.restarted();
    assert_eq!(test.game().outcome(), Some(Outcome::BothPassed));

    test.act(PlayAction::Undo);
    assert_eq!(test.game().outcome(), None);
    assert_eq!(test.game().to_move(), Color::White);

    test.act(PlayAction::Redo);
    assert_eq!(test.game().outcome(), Some(Outcome::BothPassed));
}

#[test]
fn only_renju_allows_a_pass_and_only_after_the_opening() {
    let mut rif = renju(OpeningRule::Rif, Mode::HotSeat, Color::Black);
    rif.decide("h8 h9 j10 white");
    assert!(!rif.live().can_pass());

    rif.decide("g7 i9 i8 i8");
    assert!(rif.live().can_pass());
    assert!(!Harness::under(Rule::Standard, "h8 i9").live().can_pass());
}

#[test]
fn an_offer_can_be_withdrawn_until_the_set_is_confirmed() {
    let mut test = renju(OpeningRule::Yamaguchi, Mode::Ai, Color::Black);
    test.decide("h8 h9 j10 3 white g7");

    for name in ["i9", "i8", "i7", "i6"] {
        test.place(name);
    }
    assert_eq!(
        test.app.notice().unwrap().kind,
        RuleNoticeKind::EnoughOffers
    );
    assert_eq!(test.app.move_task(), None);

    test.place("i9");
    test.act(PlayAction::ConfirmOffers);
    assert_eq!(test.live().offers(), ["i8", "i7"].map(point));
    assert_eq!(test.restarted().live().offers(), ["i8", "i7"].map(point));

    test.place("i6");
    test.act(PlayAction::ConfirmOffers);
    assert_eq!(
        test.live().opening().offers(),
        ["i8", "i7", "i6"].map(point)
    );
    assert!(test.app.move_task().is_some());
}

#[test]
fn names_follow_their_players_through_a_swap_and_into_the_next_game() {
    let mut test = renju(OpeningRule::Swap1, Mode::HotSeat, Color::Black);
    let players =
        |test: &Harness| Color::BOTH.map(|color| test.saved_record().player(color).unwrap());

    test.act(Action::Write(
        TextTarget::LiveSeatName(Seat::First),
        "小明".into(),
    ));
    test.decide("h8 black");
    assert_eq!(players(&test), ["Player 2", "小明"]);

    test.act(Action::Write(
        TextTarget::SeatName(Seat::Second),
        "Ann]".into(),
    ));
    assert_eq!(players(&test), ["Ann]", "小明"]);

    let mut test = test.restarted();
    test.act(PlayAction::Resign);
    test.act(PlayAction::Restart);
    test.decide("h8 white");
    assert_eq!(players(&test), ["Ann]", "小明"]);
}
