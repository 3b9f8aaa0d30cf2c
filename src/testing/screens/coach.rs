//! The screens on which the coach speaks: hints, reviews, puzzles and lessons.

use super::Case;
use crate::app::{
    Action, AnalysisAction, AnalysisTool, AppAction, CoachAction, CursorAction, Dialog, Effect,
    PlayAction, Preview, PuzzleAction, PuzzleSet, ReviewAction, ReviewPanel, Tab, Task,
};
use crate::coach::lessons;
use crate::model::{GameSetup, Mode, Settings};
use crate::testing::{Session, coach_events, point};

/// Black is to move, and must block White's open three.
const THREATENED: &str = "h8 h7 i9 g7 h9 i7";
/// The same game after Black has failed to.
const LOST: &str = "h8 h7 i9 g7 h9 i7 a1 j7 k7 f7";

pub fn cases() -> Vec<Case> {
    let reviewed = |name| hot_seat(name, LOST).ask(CoachAction::ReviewLiveGame);
    let puzzles = |name| hot_seat(name, "").ask(AppAction::Show(Tab::Puzzles));

    let mut cases = vec![
        hot_seat("hint", THREATENED).ask(PlayAction::Hint),
        hot_seat("hint when lost", "a1 h7 a15 g7 o1 i7 o15 j7").ask(PlayAction::Hint),
        hot_seat("warning", THREATENED)
            .then(switch_teaching_on)
            .ask(PlayAction::Place(point("a1"))),
        Case::new("review under way").act(CoachAction::ReviewLiveGame),
        reviewed("review"),
        reviewed("forced win").ask(CoachAction::Preview(Preview::Win)),
        reviewed("graded tree").ask(CoachAction::ShowPanel(ReviewPanel::Moves)),
        reviewed("whole review").open(Dialog::Coach),
        reviewed("analysis")
            .ask(CursorAction::Step(-2))
            .ask(ReviewAction::Hint),
        analysis("ten lines").ask(AnalysisAction::SetLineCount(10)),
        analysis("excluding").ask(AnalysisAction::ToggleExcluding),
        analysis("excluded")
            .ask(AnalysisAction::ToggleExcluding)
            .ask(ReviewAction::Place(point("j7"))),
        analysis("defences").ask(AnalysisAction::ToggleTool(AnalysisTool::Defences)),
        analysis("no VCF").ask(AnalysisAction::ToggleTool(AnalysisTool::Vcf)),
        analysis("VCT")
            .ask(CursorAction::Step(1))
            .ask(AnalysisAction::ToggleTool(AnalysisTool::Vct)),
        reviewed("failed second try")
            .ask(CoachAction::Retry)
            .ask(ReviewAction::Place(point("o15"))),
        reviewed("second try")
            .ask(CoachAction::Retry)
            .ask(ReviewAction::Place(point("j7"))),
        reviewed("own puzzle")
            .ask(AppAction::Show(Tab::Puzzles))
            .ask(PuzzleAction::Enter(PuzzleSet::Own)),
        puzzles("no own puzzle").ask(PuzzleAction::Enter(PuzzleSet::Own)),
        puzzles("puzzle")
            .ask(PuzzleAction::Enter(PuzzleSet::Rated))
            .ask(PuzzleAction::Hint)
            .ask(PuzzleAction::Hint)
            .ask(PuzzleAction::Hint),
        puzzles("solved lesson")
            .ask(PuzzleAction::Place(point("j8")))
            .open(Dialog::Coach),
    ];
    for index in 0..lessons().len() {
        cases.push(puzzles("lesson").ask(PuzzleAction::Go(index)));
    }

    cases
}

/// A new hot-seat game with these moves.
fn hot_seat(name: &'static str, moves: &str) -> Case {
    let setup = GameSetup {
        mode: Mode::HotSeat,
        ..GameSetup::default()
    };

    let mut case = Case::new(name).act(PlayAction::Start(setup));
    for name in moves.split_whitespace() {
        case = case.act(PlayAction::Place(point(name)));
    }
    case
}

pub fn switch_teaching_on(session: &mut Session) {
    let settings = Settings {
        teaching: true,
        ..session.app.settings()
    };
    session.act(AppAction::Configure(settings));
}

impl Case {
    /// Carries out an action, and lets the coach finish whatever it asks for.
    fn ask(self, action: impl Into<Action>) -> Case {
        let action = action.into();

        self.then(|session| {
            for effect in session.app.update(action, session.now) {
                if let Effect::Start(id, task) = effect
                    && let Task::Coach(task) = *task
                {
                    for event in coach_events(id, task.request) {
                        session.app.receive(event, session.now);
                    }
                }
            }
            session.ui.has_changed(&session.app);
        })
    }
}

/// The live analysis of the position in which Black must block a three.
fn analysis(name: &'static str) -> Case {
    hot_seat(name, LOST)
        .act(AppAction::Show(Tab::Review))
        .act(CursorAction::Step(-4))
        .ask(AnalysisAction::Toggle)
}
