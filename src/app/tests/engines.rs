//! Games and analyses with other engines.

use std::path::Path;
use std::time::Duration;

use super::harness::{Effects, Harness};
use crate::app::*;
use crate::game::{Color, OpeningRule};
use crate::gomocup::EngineError;
use crate::model::{EngineFile, GameSetup, GameSummary, Mode, PlayerResult, Program, StoreEvent};
use crate::record;
use crate::task::Update;
use crate::testing::opened;

fn file() -> EngineFile {
    EngineFile::new(Path::new("/opt/pbrain-pela.exe")).unwrap()
}

fn against_engine() -> GameSetup {
    GameSetup {
        rival: Program::Engine(file().id),
        ..GameSetup::default()
    }
}

/// A run of the program in which the engine is in the list.
fn with_engine() -> Harness {
    let mut test = Harness::against_ai(Color::Black, "");
    test.receive(Event::Store(StoreEvent::EnginesLoaded(vec![file()])));
    test
}

fn playing(setup: GameSetup) -> Harness {
    let mut test = with_engine();
    test.act(PlayAction::Start(setup));
    test
}

fn asked_file(effects: &Effects) -> Option<EngineFile> {
    effects.move_task()?.engine.clone()?.file
}

#[test]
fn an_added_engine_is_stored_and_becomes_the_opponent() {
    let mut test = Harness::against_ai(Color::Black, "");
    test.act(AppAction::Open(Dialog::NewGame(GameSetup::default())));
    test.act(AppAction::Open(Dialog::Engines(EngineRole::Opponent)));

    let effects = test.receive(Event::EnginePicked(file()));
    assert_eq!(effects.store.len(), 1);
    assert_eq!(test.app.dialog(), Some(Dialog::NewGame(against_engine())));

    test.act(PlayAction::Start(against_engine()));
    let effects = test.place("h8");
    let turn = effects.move_task().unwrap().engine.clone().unwrap();
    assert_eq!(turn.file, Some(file()));
    assert_eq!(turn.time, Duration::from_secs(3));
    assert_eq!(test.saved_record().player(Color::White).unwrap(), "pela");
}

#[test]
fn a_game_against_an_engine_counts_for_no_level_and_ends_its_process() {
    let mut test = playing(against_engine());
    test.decide("h8 i9");

    let effects = test.act(PlayAction::Resign);
    assert!(matches!(effects.others[..], [Effect::CloseEngines]));

    let summary = GameSummary::from_record(test.saved_record());
    assert_eq!(summary.result(), Some(PlayerResult::Lost));
    assert_eq!(summary.against_ai(), None);
}

#[test]
fn after_a_failure_the_game_stands_and_wuzi_can_take_the_engines_place() {
    let mut test = playing(against_engine());
    test.place("h8");

    let failure = Update::Item(TaskOutput::EngineFailed(EngineError::Hung));
    test.receive(Event::Task(test.app.move_task().unwrap(), failure));
    assert_eq!(test.app.dialog(), Some(Dialog::AiFailed));
    assert_eq!(test.app.play().engine_error(), Some(&EngineError::Hung));
    assert_eq!(test.move_count(), 1);

    let effects = test.act(PlayAction::ReplaceEngine);
    assert!(effects.move_task().unwrap().engine.is_none());
    assert_eq!(
        test.saved_record().player(Color::White).unwrap(),
        "Wuzi level 3"
    );
}

#[test]
fn a_record_never_starts_a_program() {
    let mut first_run = playing(against_engine());
    first_run.place("h8");
    let saved = first_run.last_save.clone().unwrap();
    let text = record::write_sgf(saved.games());
    assert!(!text.contains("/opt"), "{text}");

    let mut test = with_engine();
    assert!(test.receive(opened(&text)).started.is_empty());

    let resumed = StoreEvent::Loaded(saved, crate::model::LoadPurpose::Resume);
    assert!(test.receive(Event::Store(resumed)).started.is_empty());
    assert_eq!(asked_file(&test.act(PlayAction::Pause)), Some(file()));

    // Without the engine in the list, the saved game leads to no file at all.
    let effects = first_run.restarted().act(PlayAction::Pause);
    assert!(effects.move_task().unwrap().engine.is_some());
    assert_eq!(asked_file(&effects), None);
}

#[test]
fn two_programs_take_turns_and_swap_for_the_next_game() {
    let mut test = playing(GameSetup {
        mode: Mode::Watch,
        ..against_engine()
    });

    assert_eq!(asked_file(&test.ai_plays("h8")), Some(file()));
    assert!(test.ai_plays("a1").move_task().unwrap().engine.is_none());
    assert!(test.place("b2").saved().is_none());

    test.decide("i8 a3 j8 a5 k8 a7 l8");
    assert_eq!(asked_file(&test.act(PlayAction::Restart)), Some(file()));
}

#[test]
fn wuzi_makes_the_decisions_of_an_opening_for_an_engine() {
    let mut test = playing(GameSetup {
        opening: OpeningRule::Swap1,
        ..against_engine()
    });

    assert!(test.place("h8").move_task().unwrap().engine.is_none());
    assert_eq!(asked_file(&test.ai_plays("white")), Some(file()));
}

#[test]
fn the_chosen_engine_analyses_until_it_is_removed() {
    let mut test = with_engine();
    test.act(AppAction::Show(Tab::Review));
    test.act(AnalysisAction::Toggle);
    test.act(AppAction::Open(Dialog::Engines(EngineRole::Analyst)));

    let effects = test.act(AppAction::Choose(Program::Engine(file().id)));
    assert!(matches!(effects.started[..], [(_, Task::Engine(_))]));
    assert_eq!(effects.cancelled, [TaskSlot::Quick]);

    let effects = test.act(AppAction::RemoveEngine(file().id));
    assert!(matches!(effects.started[..], [(_, Task::Coach(_))]));
    assert_eq!(effects.cancelled, [TaskSlot::Engine]);
}
