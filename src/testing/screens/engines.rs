//! The screens that have to do with other engines.

use std::path::Path;
use std::time::Duration;

use super::Case;
use crate::app::{
    AnalysisAction, AppAction, Dialog, Effect, EngineRole, Event, PlayAction, Tab, TaskOutput,
};
use crate::game::Color;
use crate::gomocup::{EngineError, EngineMove};
use crate::model::{EngineFile, GameSetup, Mode, Program};
use crate::task::Update;
use crate::testing::{Session, point};

pub fn cases() -> Vec<Case> {
    let file = EngineFile::new(Path::new("/opt/engines/pbrain-embryo-26-avx2-renju")).unwrap();
    let engine = Program::Engine(file.id);
    let against = GameSetup {
        rival: engine,
        side: Color::White,
        ..GameSetup::default()
    };
    let watched = GameSetup {
        mode: Mode::Watch,
        ..against
    };
    let added = |name| Case::new(name).receive(Event::EnginePicked(file.clone()));

    vec![
        added("engine form").open(Dialog::NewGame(against)),
        added("watch form").open(Dialog::NewGame(watched)),
        added("watch form")
            .act(AppAction::Show(Tab::Review))
            .open(Dialog::PlayOn(watched)),
        added("engine list").open(Dialog::Engines(EngineRole::Opponent)),
        added("watching").act(PlayAction::Start(watched)),
        added("engine failed")
            .act(PlayAction::Start(against))
            .then(fail),
        added("engine analysis")
            .act(AppAction::Show(Tab::Review))
            .open(Dialog::Engines(EngineRole::Analyst))
            .act(AppAction::Choose(engine))
            .then(analyse),
    ]
}

fn fail(session: &mut Session) {
    let error = EngineError::WrongAnswer("ERROR this board is not supported ".repeat(4));
    let update = Update::Item(TaskOutput::EngineFailed(error));

    session.receive(Event::Task(session.app.move_task().unwrap(), update));
}

fn analyse(session: &mut Session) {
    let effects = session
        .app
        .update(AnalysisAction::Toggle.into(), session.now);
    let [Effect::Start(task, _)] = effects[..] else {
        panic!("the engine was not asked");
    };

    let reply = EngineMove {
        point: point("i8"),
        elapsed: Duration::from_secs(15),
        messages: vec!["Depth 21-34 | Eval 85 | Node 12M | Time 15000ms".to_owned()],
    };
    session.receive(Event::Task(task, Update::Item(TaskOutput::Analysed(reply))));
}
