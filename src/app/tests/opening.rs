use rand::prelude::*;
use strum::IntoEnumIterator;

use super::saving::resumed;
use super::*;
use crate::game::{DecisionKind, Opening, OpeningRule, Rule, Seat, Size};
use crate::model::*;
use crate::record::{ExportLoss, Format, write};
use crate::testing::{decision, opened};

fn under(opening: OpeningRule, mode: Mode, side: Color) -> App {
    let mut app = against_ai(Color::Black, "");
    send(
        &mut app,
        Action::Start(GameSetup {
            opening,
            mode,
            side,
            rule: Rule::Renju,
            ..GameSetup::default()
        }),
    );
    app
}

/// Each decision is made by whoever has it. Returns the last save.
fn follow(app: &mut App, script: &str) -> Document {
    let step = |word| match app.play().job() {
        Some(job) => saved(app, Action::AiMoved(job, plan(word))),
        None => saved(app, Action::Decide(decision(word))),
    };
    script
        .split(' ')
        .map(step)
        .map(Option::unwrap)
        .last()
        .unwrap()
}

fn random_decision(rng: &mut StdRng, app: &App) -> Decision {
    let words = ["black", "white", "more"]
        .map(decision)
        .into_iter()
        .chain(Opening::COUNTS.map(Decision::Count));
    let all = words.chain(app.play().game().size().points().map(Decision::Point));
    all.filter(|&decision| app.play().seated_game().check(decision).is_ok())
        .choose(rng)
        .unwrap()
}

#[test]
fn every_rule_survives_random_decisions_with_an_undo_and_a_save_at_each_step() {
    let state = |app: &App| {
        (
            app.play().setup(),
            app.play().opening().clone(),
            app.play().game().position().clone(),
        )
    };
    for (opening, seed) in
        OpeningRule::iter().flat_map(|rule| (0..25).map(move |seed| (rule, seed)))
    {
        let rng = &mut StdRng::seed_from_u64(seed);
        let size = *[5, 11, 15, 20]
            .map(|lines| Size::new(lines).unwrap())
            .choose(rng)
            .unwrap();
        let mut app = against_ai(Color::Black, "");
        send(
            &mut app,
            Action::Start(
                GameSetup {
                    opening,
                    size,
                    mode: Mode::HotSeat,
                    ..GameSetup::default()
                }
                .suited(),
            ),
        );
        while app.play().game().moves().len() < 8 {
            let (before, decision) = (state(&app), random_decision(rng, &app));
            let context = format!("{opening:?}, seed {seed}, {decision:?}");
            let document = saved(&mut app, Action::Decide(decision)).unwrap();
            let after = state(&app);
            assert!(
                after != before && state(&resumed(&document)) == after,
                "{context}"
            );
            let document = saved(&mut app, Action::Undo).unwrap();
            assert!(
                state(&app) == before && state(&resumed(&document)) == before,
                "{context}"
            );
            // On by redo, or in another run and perhaps by another way.
            if rng.random() {
                send(&mut app, Action::Redo);
                assert_eq!(state(&app), after, "{context}");
            } else {
                app = resumed(&document);
                let decision = random_decision(rng, &app);
                send(&mut app, Action::Decide(decision));
            }
        }
        assert_eq!(app.play().opening().next_kind(), None);
    }
}

#[test]
fn after_a_swap_the_result_goes_to_the_player_and_not_to_the_first_colour() {
    let mut app = under(OpeningRule::Swap2, Mode::Ai, Color::Black);
    let document = follow(&mut app, "a1 h8 c1 black h9 e1 h10 g1 h11 j1 h12");
    let (record, level) = (&document.games()[0], GameSetup::default().level);
    assert_eq!(
        GameSummary::of(record).against_ai(),
        Some((Color::White, level))
    );
    assert_eq!(GameSummary::of(record).result(), Some(PlayerResult::Won));
    assert_eq!(
        [
            record.root_property("PB").unwrap(),
            record.root_property("PW").unwrap()
        ],
        ["Wuzi level 3", "Player"]
    );
    send(&mut app, Action::Undo);
    let document = saved(&mut app, Action::Resign).unwrap();
    assert_eq!(document.games()[0].root_property("RE").unwrap(), "B+R");
    assert_eq!(
        GameSummary::of(&document.games()[0]).result(),
        Some(PlayerResult::Lost)
    );
}

#[test]
fn against_the_ai_undo_goes_back_to_the_players_last_decision_and_redo_returns() {
    let mut app = under(OpeningRule::Rif, Mode::Ai, Color::White);
    follow(&mut app, "h8 h9 j10");
    assert!(!app.play().can_undo() && app.play().awaits_choice());
    follow(&mut app, "black g7 i9 i8 i8 j9");
    send(&mut app, Action::Undo);
    assert_eq!(
        (
            app.play().opening().next_kind(),
            app.play().opening().offers()
        ),
        (Some(DecisionKind::Offer), &[point("i9")][..])
    );
    (0..2).for_each(|_| _ = send(&mut app, Action::Undo));
    assert_eq!(
        (
            app.play().game().moves().len(),
            app.play().seated_game().decider()
        ),
        (3, Some(Seat::Second))
    );
    (0..3).for_each(|_| _ = send(&mut app, Action::Redo));
    assert_eq!(
        (app.play().game().moves().len(), app.play().own_color()),
        (6, Color::Black)
    );
}

#[test]
fn a_symmetric_offer_is_refused_with_its_twin_until_another_is_made() {
    let mut app = under(OpeningRule::Rif, Mode::HotSeat, Color::Black);
    follow(&mut app, "h8 h9 h10 white h7 g9");
    assert!(
        saved(&mut app, Action::Place(point("i9"))).is_none()
            && !app.diagram().can_place(point("i9"))
    );
    assert_eq!(
        app.notice().map(|notice| notice.kind),
        Some(RuleNoticeKind::SymmetricTo(point("g9")))
    );
    send(&mut app, Action::Place(point("g8")));
    assert_eq!(
        (app.notice(), app.diagram().offers),
        (None, vec![point("g9"), point("g8")])
    );
}

#[test]
fn an_sgf_file_carries_the_swaps_and_offers_into_a_review_and_other_formats_say_that_they_cannot() {
    let mut app = under(OpeningRule::Soosyrv8, Mode::HotSeat, Color::Black);
    let document = follow(&mut app, "h8 h9 j10 black g7 2 black i9 i8 i8 j9");
    let notes = ";B[hh];W[hg];B[jf]WUZIO[take:black];W[gi]WUZIO[count:2][take:black][offer:i9][offer:i8];B[ih];W[jg]";
    assert_eq!(tree(&document.games()[0]), notes);
    assert!(
        write(document.games(), Format::Psq)
            .1
            .contains(&ExportLoss::Opening)
    );
    app.prepare(opened(&write(document.games(), Format::Sgf).0));
    send(&mut app, Action::Browse(CursorAction::Step(-2)));
    assert_eq!(app.diagram().offers, [point("i9"), point("i8")]);
    assert_eq!(
        GameReview::of(app.reviewed()).unwrap().report.line.opening,
        5
    );
}

#[test]
fn a_file_whose_opening_makes_no_sense_still_opens() {
    for text in [
        "(;WUZIO[rule:rif];B[aa]WUZIO[take:black][offer:z99][count:200];W[bb])",
        "(;WUZIO[rule:rif]SZ[6];B[aa];W[bb];B[cc];W[dd])",
        "(;WUZIO[rule:swap2]AB[hh];W[aa];B[];W[cc]WUZIO[take:neither][take:neither][nonsense])",
        "(;WUZIO[rule:rif];B[hh];W[hg];B[hf];W[gi]WUZIO[offer:a1];B[oo];W[nn])",
    ] {
        let mut app = against_ai(Color::Black, "");
        app.prepare(opened(text));
        let stones = app.reviewed().final_position();
        assert!(
            app.diagram().position == stones
                && GameSummary::of(app.reviewed()).black == Seat::First,
            "{text}"
        );
    }
}

#[test]
fn the_other_seats_choice_is_news_until_the_player_has_answered_it() {
    let mut app = under(OpeningRule::Taraguchi10, Mode::Ai, Color::White);
    let mut news_after = |script| {
        follow(&mut app, script);
        app.play()
            .seated_game()
            .last_opposing_choice()
            .map(|deed| deed.decision)
    };
    assert_eq!(news_after("h8"), None);
    assert_eq!(news_after("white h9 black j10"), Some(decision("black")));
    assert_eq!(news_after("black g7"), None);
    assert_eq!(news_after("black i9 white i8"), Some(decision("white")));
    assert_eq!(news_after("a1 a2"), None);
}
