//! The coach's screens. Its answers are worked out once, and briefly, since every test goes through all screens.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::sync::{LazyLock, Mutex};

use super::screens::Script;
use super::{Session, point};
use crate::app::*;
use crate::coach::{AnalysisLimits, CoachReply, CoachRequest, assess, judge, lessons};
use crate::model::*;

const LOST: &str = "h8 h7 i9 g7 g10 i7 a1 j7 k7 f7";

pub(super) fn coaching() -> Vec<(&'static str, Script)> {
    let (coach, place) = (Action::Coach, |name| Action::Place(point(name)));
    let (review, puzzles) = (coach(CoachAction::ReviewGame), Action::Show(Tab::Puzzles));
    let (retry, enter) = (coach(CoachAction::Retry), |section| {
        Action::Train(PuzzleAction::Enter(section))
    });
    let (mid_game, teaching) = (
        &LOST[..18],
        Settings {
            teaching: true,
            ..Settings::new(Language::English)
        },
    );
    let mut screens = vec![
        ("hint", answered(mid_game, &[Action::Hint])),
        (
            "warning",
            answered(mid_game, &[Action::Configure(teaching), place("a1")]),
        ),
        (
            "review under way",
            Box::new(move |session: &mut Session| session.act(review)),
        ),
        ("review", answered(LOST, &[review])),
        (
            "forced win",
            answered(LOST, &[review, coach(CoachAction::Preview(Preview::Win))]),
        ),
        (
            "graded tree",
            answered(LOST, &[review, coach(CoachAction::Show(false))]),
        ),
        (
            "whole review",
            answered(LOST, &[review, Action::Open(Dialog::Coach)]),
        ),
        (
            "analysis",
            answered(
                LOST,
                &[review, Action::Browse(CursorAction::Step(-2)), Action::Hint],
            ),
        ),
        (
            "failed second try",
            answered(LOST, &[review, retry, place("o15")]),
        ),
        ("second try", answered(LOST, &[review, retry, place("j7")])),
        (
            "own puzzle",
            answered(LOST, &[review, puzzles, enter(PuzzleSet::Own)]),
        ),
        (
            "no own puzzle",
            answered("", &[puzzles, enter(PuzzleSet::Own)]),
        ),
        (
            "puzzle",
            answered(
                "",
                &[
                    puzzles,
                    enter(PuzzleSet::Rated),
                    Action::Hint,
                    Action::Hint,
                    Action::Hint,
                ],
            ),
        ),
        (
            "solved lesson",
            answered("", &[puzzles, place("j8"), Action::Open(Dialog::Coach)]),
        ),
    ];
    screens.extend((0..lessons().len()).map(|index| {
        (
            "lesson",
            answered("", &[puzzles, Action::Train(PuzzleAction::Go(index))]),
        )
    }));
    screens
}

/// A hot-seat game of these moves, and then these actions.
fn answered(moves: &'static str, actions: &[Action]) -> Script {
    let actions = actions.to_vec();
    Box::new(move |session| {
        session.act(Action::Start(GameSetup {
            mode: Mode::HotSeat,
            ..GameSetup::default()
        }));
        moves
            .split_whitespace()
            .for_each(|name| session.act(Action::Place(point(name))));
        for &action in &actions {
            let action = match action {
                Action::Configure(new) => Action::Configure(Settings {
                    teaching: new.teaching,
                    ..session.app.settings()
                }),
                other => other,
            };
            for effect in session.app.update(action, session.now) {
                let Effect::Ask(task) = effect else { continue };
                let Task {
                    ticket, question, ..
                } = *task;
                answers(question).into_iter().for_each(|answer| {
                    _ = session
                        .app
                        .receive(Event::Answered(ticket, answer), session.now)
                });
            }
            session.ui.has_changed(&session.app);
        }
    })
}

pub(super) fn answers(question: CoachRequest) -> Vec<CoachReply> {
    static KNOWN: LazyLock<Mutex<HashMap<String, Vec<CoachReply>>>> = LazyLock::new(Mutex::default);
    let (stop, key) = (AtomicBool::new(false), format!("{question:?}"));
    let work = || {
        let (told, effort) = (Mutex::new(Vec::new()), AnalysisLimits::new(5_000, &stop));
        let tell = |answer| told.lock().unwrap().push(answer);
        match question {
            CoachRequest::Hint(position)
            | CoachRequest::DrawOffer(position)
            | CoachRequest::Analyse(position) => {
                tell(CoachReply::Assessed(assess(&position, None, effort)))
            }
            CoachRequest::Attempt(position, goal, point) => {
                tell(CoachReply::Judged(judge(&position, goal, point, effort)))
            }
            CoachRequest::Review(mut report) => report.complete(effort, 1, &|index, it| {
                tell(CoachReply::Reviewed(index, it.clone()))
            }),
            other => other.run(&stop, &tell),
        }
        [told.into_inner().unwrap(), vec![CoachReply::Done]].concat()
    };
    KNOWN
        .lock()
        .unwrap()
        .entry(key)
        .or_insert_with(work)
        .clone()
}
