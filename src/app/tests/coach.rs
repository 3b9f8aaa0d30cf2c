//! The coach in play and in a review.

use super::harness::Harness;
use crate::app::*;
use crate::coach::{Assessment, CoachReply, Grade, MovePurpose, OpeningFinding, PuzzleTheme};
use crate::game::Color;
use crate::model::{Settings, StoreRequest};
use crate::task::Update;
use crate::testing::{game, point};

/// Black, the player, must block White's open three.
const THREATENED: &str = "h8 h7 i9 g7 h9 i7";
/// Black has left that three alone at move 7.
const LOST: &str = "h8 h7 i9 g7 h9 i7 a1 j7 k7 f7";

fn game_review(test: &Harness) -> &GameReview {
    test.app.review().coach().game_review.as_ref().unwrap()
}

fn reviewed_loss() -> Harness {
    let mut test = Harness::against_ai(Color::Black, LOST);
    test.ask_coach(CoachAction::ReviewLiveGame);
    test
}

#[test]
fn a_hint_names_its_reason_and_goes_with_the_next_move() {
    let mut test = Harness::against_ai(Color::Black, THREATENED);

    test.ask_coach(PlayAction::Hint);
    let Some(Advice::Hint(hint)) = test.app.play().advice().cloned() else {
        panic!("there is no hint");
    };
    let (pointed_at, ..) = test.app.diagram().overlay.pointer.unwrap();
    assert_eq!(hint.best_move.purpose, MovePurpose::BlocksThree);
    assert_eq!(pointed_at, hint.best_move.point);

    test.act(PlayAction::Place(hint.best_move.point));
    assert_eq!(test.app.play().advice(), None);
}

#[test]
fn teaching_mode_outlines_threats_and_offers_a_losing_move_back_even_after_the_reply() {
    let mut test = Harness::against_ai(Color::Black, THREATENED);
    assert!(test.app.diagram().overlay.outlines.is_empty());

    test.act(AppAction::Configure(Settings {
        teaching: true,
        ..test.app.settings()
    }));
    let three = ["g7", "h7", "i7"].map(point).to_vec();
    assert_eq!(
        test.app.diagram().overlay.outlines,
        [(three, HighlightKind::Danger)]
    );

    test.ask_coach(PlayAction::Place(point("a1")));
    test.ai_plays("j7");
    let advice = test.app.play().advice();
    assert!(matches!(advice, Some(Advice::Losing(at, _)) if *at == point("a1")));

    test.act(PlayAction::Undo);
    test.ask_coach(PlayAction::Place(point("j7")));
    assert_eq!(test.app.play().advice(), None);
    assert_eq!(test.move_count(), 7);
}

#[test]
#[ignore = "slow"]
fn a_review_opens_at_the_turning_point_and_lets_the_player_try_again() {
    let mut test = reviewed_loss();
    let feedback = test.app.review().coach().feedback.as_ref().unwrap();
    assert_eq!(feedback.index, 6);
    assert_eq!(feedback.grade, Grade::Blunder);
    assert_eq!(test.app.diagram().last, Some(point("a1")));

    test.act(CoachAction::Preview(Preview::Win));
    assert_eq!(test.app.diagram().overlay.ghosts.len(), 3);

    test.act(CoachAction::Retry);
    test.ask_coach(ReviewAction::Place(point("o15")));
    assert!(matches!(
        test.app.exercise().unwrap().state,
        ExerciseState::Wrong(..)
    ));
    assert_eq!(test.app.diagram().overlay.ghosts.len(), 3);

    test.ask_coach(ReviewAction::Place(point("j7")));
    assert!(test.app.exercise().unwrap().is_solved());
    assert_eq!(test.app.reviewed_record().leaf_count(), 1);
}

#[test]
#[ignore = "slow"]
fn a_review_is_saved_and_makes_puzzles_of_the_players_mistakes() {
    let test = reviewed_loss();

    let own = &test.app.puzzles().progress().own_puzzles;
    assert!(
        own.iter()
            .all(|puzzle| puzzle.position.to_move == Color::Black)
    );
    assert!(
        own.iter()
            .any(|puzzle| puzzle.theme == PuzzleTheme::StopThree)
    );

    let mut restarted = test.restarted();
    let saves = restarted.ask_coach(CoachAction::ReviewLiveGame);
    assert!(
        !saves
            .iter()
            .any(|request| matches!(request, StoreRequest::Save(_)))
    );
    assert_eq!(game_review(&restarted).grades, game_review(&test).grades);
    assert_eq!(restarted.app.diagram().last, Some(point("a1")));
}

#[test]
#[ignore = "slow"]
fn the_summary_accounts_for_every_move() {
    let test = reviewed_loss();
    let [black, white] = &game_review(&test).tallies;

    assert_eq!(black.grades.len(), 4);
    assert_eq!(black.grades.last(), Some(&Grade::Blunder));
    assert_eq!(black.too_late, 1);
    assert_eq!([black.total(), white.total()], [5, 5]);
}

#[test]
#[ignore = "slow"]
fn a_second_try_goes_on_after_a_spite_four_and_refuses_the_move_of_the_game() {
    let mut test = Harness::reviewing("(;AB[hh][ig][gf][hj][ao][an][am]AW[gi][hi][ii][aj];B[oo])");
    test.ask_coach(CoachAction::ShowPanel(ReviewPanel::Coach));
    test.act(CoachAction::Retry);

    test.ask_coach(ReviewAction::Place(point("o1")));
    let state = &test.app.exercise().unwrap().state;
    assert!(matches!(state, ExerciseState::Wrong(..)), "{state:?}");

    test.ask_coach(ReviewAction::Place(point("a4")));
    let exercise = test.app.exercise().unwrap();
    assert_eq!(exercise.state, ExerciseState::Open);
    assert_eq!(exercise.played, ["a4", "a5"].map(point));

    let defence = exercise.answer.point;
    test.ask_coach(ReviewAction::Place(defence));
    assert!(test.app.exercise().unwrap().is_solved());

    // The AI takes White from there.
    let effects = test.act(ReviewAction::PlayOnFromRetry(test.live().setup()));
    assert_eq!(test.app.tab(), Tab::Play);
    assert_eq!(test.game().moves(), [point("a4"), point("a5"), defence]);
    assert!(effects.move_task().is_some());
}

#[test]
fn leaving_stops_the_work_and_a_late_reply_is_dropped() {
    let mut test = Harness::against_ai(Color::Black, LOST);
    let (review_task, _) = test.act(CoachAction::ReviewLiveGame).started[0];

    assert!(
        test.act(CursorAction::Step(-1)).is_quiet(),
        "it goes on undisturbed"
    );
    assert_eq!(test.act(ReviewAction::Hint).started.len(), 1);

    let effects = test.act(AppAction::Show(Tab::Play));
    assert_eq!(effects.cancelled, [TaskSlot::Review, TaskSlot::Quick]);

    let assessment = Assessment {
        black_chances: 0.5,
        winner: None,
        proof: None,
        candidates: Vec::new(),
    };
    let reply = TaskOutput::Coach(CoachReply::Reviewed(0, assessment));
    test.receive(Event::Task(review_task, Update::Item(reply)));
    assert_eq!(game_review(&test).progress()[0], 0);
}

#[test]
fn reviewing_somebodys_file_stores_nothing_and_believes_no_false_proof() {
    let empty_board = game("").position().fingerprint();
    let findings = format!(
        "WUZIA[coach:2][position:{empty_board:x}][black:1][winner:black][proof:h8][choice:1 h8]"
    );
    let mut test = Harness::reviewing(&format!("(;{findings};B[hh])"));

    let unreviewed = GameReview::new(test.app.reviewed_record()).unwrap();
    assert_eq!(unreviewed.progress(), [0, 2]);

    let requests = test.ask_coach(CoachAction::ShowPanel(ReviewPanel::Coach));
    assert!(requests.is_empty());
    assert_eq!(game_review(&test).progress(), [2, 2]);
}

#[test]
fn findings_of_an_older_coach_are_worked_out_again() {
    let empty_board = game("").position().fingerprint();

    for (version, known) in [("", 0), ("[coach:2]", 1)] {
        let findings =
            format!("WUZIA{version}[position:{empty_board:x}][black:0.6][choice:0.6 h8]");
        let test = Harness::reviewing(&format!("(;{findings};B[hh])"));

        let review = GameReview::new(test.app.reviewed_record()).unwrap();
        assert_eq!(review.progress(), [known, 2]);
    }
}

#[test]
fn the_analysis_starts_no_review_and_leaves_the_cursor_alone() {
    let mut test = Harness::against_ai(Color::Black, LOST);
    test.act(AppAction::Show(Tab::Review));
    test.act(CursorAction::Step(-7));
    let node = test.app.review().cursor().node();

    let started = test.act(ReviewAction::Hint).started;
    assert_eq!(started.len(), 1);
    assert_eq!(started[0].0.slot, TaskSlot::Quick);
    assert!(test.app.review().is_analysing());
    assert_eq!(test.app.review().cursor().node(), node);

    assert!(test.act(ReviewAction::Hint).started.is_empty());
    assert!(!test.app.review().is_coaching());
}

#[test]
fn asking_for_a_review_ends_the_analysis() {
    for action in [
        CoachAction::ReviewLiveGame,
        CoachAction::ShowPanel(ReviewPanel::Coach),
    ] {
        let mut test = Harness::against_ai(Color::Black, LOST);
        test.act(AppAction::Show(Tab::Review));
        test.act(AnalysisAction::Toggle);

        test.act(action);
        assert!(test.app.review().is_reviewing());
        assert!(!test.app.review().is_analysing());
    }
}

#[test]
fn the_analysis_does_not_carry_over_to_another_game() {
    let mut test = Harness::reviewing("(;B[hh])");
    test.act(AnalysisAction::Toggle);

    test.act(CursorAction::CloseRecord);
    assert!(!test.app.review().is_analysing());
}

/// Reviews a record with the real coach, and returns the review.
fn reviewed(test: &mut Harness) -> &GameReview {
    test.ask_coach(CoachAction::ShowPanel(ReviewPanel::Coach));
    test.app.review().coach().game_review.as_ref().unwrap()
}

#[test]
fn a_game_that_was_lost_by_a_swap_turns_on_that_swap() {
    let moves = ";B[hh];W[aa];B[ih]WUZIO[take:white];W[ac];B[jh];W[gh];B[ig];W[ae];B[if];W[ag];B[ie];W[id];B[ii]";
    let mut test = Harness::reviewing(&format!("(;WUZIO[rule:swap2]{moves})"));
    let review = reviewed(&mut test);

    let [verdict] = review.opening_verdicts() else {
        panic!("{:?}", review.opening_verdicts());
    };
    assert_eq!(
        (verdict.color, verdict.grade),
        (Color::White, Grade::Blunder)
    );
    assert_eq!(
        review.tallies[Color::White as usize].count(Grade::Blunder),
        1
    );
    assert_eq!(review.turning_point(), Some(2));
}

#[test]
fn a_worthless_offer_is_blamed_and_so_is_not_keeping_it() {
    let moves = ";B[hh];W[hg];B[ig];W[gi]WUZIO[offer:a1][offer:i7];B[ii]";
    let mut test = Harness::reviewing(&format!("(;RU[Renju]{moves})"));

    let [offered, kept] = reviewed(&mut test).opening_verdicts() else {
        panic!("there are no two verdicts");
    };
    assert!(
        offered.color == Color::Black && offered.grade.is_faulty(),
        "{offered:?}"
    );
    assert_eq!(
        kept.finding,
        OpeningFinding::Kept {
            point: point("i7"),
            better: Some(point("a1"))
        }
    );
}
