//! The screens of the opening explorer.

use super::Case;
use crate::app::{
    Action, CoachAction, CursorAction, Dialog, Effect, ExplorerAction, GameSource, ReviewAction,
    ReviewPanel, Task, TextTarget,
};
use crate::testing::{Session, indexed, opened, point};

const COLLECTION: &str = "
    (;PB[A player with a very long name indeed]PW[Another whose name is long too]DT[2019]RE[B+]
    ;B[hh](;W[hg];B[jf])(;W[ig];B[aa]C[A comment on this position]))
    (;RE[0];B[hh];W[gh])(;RE[W+];B[hh];W[ii];B[ao])(;B[hh];W[])";

pub fn cases() -> Vec<Case> {
    let show = || CoachAction::ShowPanel(ReviewPanel::Explorer);
    let exploring = |name| {
        let case = Case::new(name).receive(opened(COLLECTION));
        case.then(show_indexed).act(CursorAction::Step(-2))
    };

    vec![
        Case::new("explorer with no collection")
            .receive(opened("h8"))
            .act(show())
            .act(ExplorerAction::Source(GameSource::Opened)),
        Case::new("explorer indexing")
            .receive(opened(COLLECTION))
            .act(show()),
        exploring("explorer"),
        exploring("explorer's trail")
            .act(ReviewAction::Place(point("i7")))
            .act(ReviewAction::Place(point("a1"))),
        exploring("explorer's list").open(Dialog::Explorer),
        exploring("explorer's menu").open(Dialog::Menu),
        exploring("explorer's filter")
            .act(Action::Write(TextTarget::ExplorerYears, "19".to_owned()))
            .open(Dialog::ExplorerFilter),
    ]
}

fn show_indexed(session: &mut Session) {
    let show = CoachAction::ShowPanel(ReviewPanel::Explorer);

    for effect in session.app.update(show.into(), session.now) {
        if let Effect::Start(id, task) = effect
            && let Task::Index(task) = *task
        {
            session.receive(indexed(id, &task.games));
        }
    }
}
