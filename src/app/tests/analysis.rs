//! Live analysis in the Review tab.

use super::harness::Harness;
use crate::app::*;
use crate::coach::{Answer, Ending, Verdict};
use crate::game::{Color, Point};
use crate::testing::point;

/// Black must block White's open three, at F7 or J7.
const THREATENED: &str = "h8 h7 i9 g7 h9 i7";

fn analysing(moves: &str) -> Harness {
    let mut test = Harness::against_ai(Color::Black, moves);
    test.act(AppAction::Show(Tab::Review));
    test.ask_coach(AnalysisAction::Toggle);
    test
}

fn best_moves(test: &Harness) -> Vec<Point> {
    let candidates = test.app.diagram().overlay.candidates;
    candidates.iter().map(|one| one.point()).collect()
}

#[test]
fn it_shows_from_one_to_ten_lines() {
    let mut test = analysing("h8 i9");
    assert_eq!(best_moves(&test).len(), 3);

    for (asked, shown) in [(10, 10), (11, 10), (1, 1), (0, 1)] {
        test.ask_coach(AnalysisAction::SetLineCount(asked));
        assert_eq!(best_moves(&test).len(), shown);
    }
}

#[test]
fn a_click_excludes_a_point_until_it_is_clicked_again_or_the_position_changes() {
    let mut test = analysing("h8 i9");
    let best = best_moves(&test)[0];
    let node = test.app.review().cursor().node();

    test.ask_coach(AnalysisAction::ToggleExcluding);
    test.ask_coach(ReviewAction::Place(point("h8")));
    test.ask_coach(ReviewAction::Place(best));
    assert_eq!(test.app.diagram().overlay.excluded, [best]);
    assert!(!best_moves(&test).contains(&best));
    assert_eq!(test.app.review().cursor().node(), node);

    test.ask_coach(ReviewAction::Place(best));
    assert_eq!(best_moves(&test)[0], best);

    test.ask_coach(ReviewAction::Place(best));
    test.ask_coach(CursorAction::Step(-1));
    assert_eq!(test.app.diagram().overlay.excluded, []);
}

#[test]
fn a_line_says_how_soon_it_wins() {
    let mut test = analysing(THREATENED);
    test.ask_coach(ReviewAction::Place(point("a1")));

    let Some(Answer::BestLines(best)) = &test.app.review().analysis().answer else {
        panic!("there are no lines");
    };
    assert_eq!(best.lines[0].ending, Some(Ending::WinIn(2)));
}

#[test]
fn a_tool_follows_the_board_and_shows_the_win_that_it_finds() {
    let mut test = analysing(THREATENED);

    test.ask_coach(AnalysisAction::ToggleTool(AnalysisTool::Vcf));
    assert_eq!(test.app.diagram().overlay.ghosts, []);
    assert!(test.app.review().analysis().is_finished);

    test.ask_coach(ReviewAction::Place(point("a1")));
    assert_eq!(test.app.diagram().overlay.ghosts.len(), 3);
}

#[test]
fn the_map_gives_every_legal_move_a_verdict() {
    let mut test = analysing(THREATENED);
    test.ask_coach(AnalysisAction::ToggleTool(AnalysisTool::Defences));

    let mut defences = test.app.diagram().overlay.defences;
    assert_eq!(defences.len(), 15 * 15 - 6);

    defences.retain(|_, verdict| *verdict != Verdict::Loses);
    assert_eq!(
        defences,
        [(point("f7"), Verdict::Holds), (point("j7"), Verdict::Holds)].into()
    );
}

#[test]
fn a_finished_game_is_not_analysed() {
    let mut test = Harness::reviewing("(;B[aa];W[hh];B[ab];W[hi];B[ac];W[hj];B[ad];W[hk];B[ae])");

    assert!(test.act(AnalysisAction::Toggle).started.is_empty());
}
