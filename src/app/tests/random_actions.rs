//! Random actions and AI replies, checked against what must always hold.

use rand::prelude::*;
use strum::VariantArray;

use super::harness::Harness;
use crate::app::*;
use crate::game::{Color, Decision, Game, OpeningRule, Point, Rule, Size};
use crate::model::{GameSetup, Mode};
use crate::task::Update;
use crate::testing::decision;

#[derive(Clone, Debug)]
enum Step {
    Act(Action),
    AiDecides(TaskId, Decision),
    AiFails(TaskId),
}

fn pick<T: Clone>(rng: &mut StdRng, choices: &[T]) -> T {
    choices.choose(rng).unwrap().clone()
}

/// The boards are small, so that random moves end many games.
fn random_setup(rng: &mut StdRng) -> GameSetup {
    GameSetup {
        mode: pick(rng, &[Mode::Ai, Mode::HotSeat]),
        side: pick(rng, &Color::BOTH),
        size: Size::new(pick(rng, &[5, 6, 7, 11])).unwrap(),
        rule: pick(rng, Rule::VARIANTS),
        opening: pick(
            rng,
            &[OpeningRule::Free, OpeningRule::Swap1, OpeningRule::Swap2],
        ),
        clock: pick(rng, &[None, "60+1".parse().ok()]),
        ..GameSetup::default()
    }
}

fn random_step(rng: &mut StdRng, app: &App, tasks: &[TaskId]) -> Step {
    use CursorAction::{Delete, Promote, Sideways};
    use Dialog::{Help, Menu, NewGame, Quit, Resign, Settings};
    use PlayAction::{AcceptDraw, OfferDraw, Pause, Restart, Start, SwitchMode, TakeOver};

    let point = Point::new(rng.random_range(0..7), rng.random_range(0..7));
    let setup = random_setup(rng);
    let choice = decision(pick(rng, &["black", "white", "more"]));
    let is_review = app.tab() == Tab::Review;

    // Mostly the newest task, and sometimes a stale one.
    let task = tasks.iter().rev().copied().find(|_| rng.random_bool(0.8));

    Step::Act(match (rng.random_range(0..200), task) {
        (0, _) => pick(rng, &[Restart, SwitchMode, Start(setup), TakeOver]).into(),
        (1, _) => PlayAction::Resign.into(),
        (2, Some(task)) => return Step::AiFails(task),
        (3..15, _) if is_review => ReviewAction::Undo.into(),
        (3..15, _) => PlayAction::Undo.into(),
        (15..25, _) => PlayAction::Redo.into(),
        (25..30, _) => {
            let dialog = pick(rng, &[NewGame(setup), Help, Settings, Menu, Resign, Quit]);
            AppAction::Open(dialog).into()
        }
        (30..45, _) => AppAction::Close.into(),
        (45..48, _) => AppAction::Configure(app.settings().with_mute_toggled()).into(),
        (48..51, _) => {
            AppAction::Show(pick(rng, &[Tab::Play, Tab::Play, Tab::Play, Tab::Review])).into()
        }
        (51..54, _) if is_review => {
            pick(rng, &[CursorAction::Step(-2), Sideways(1), Promote, Delete]).into()
        }
        (54..56, _) => pick(rng, &[Pause, OfferDraw, AcceptDraw]).into(),
        (56..62, Some(task)) => return Step::AiDecides(task, choice),
        (62..68, _) => PlayAction::Decide(choice).into(),
        (68..120, Some(task)) => return Step::AiDecides(task, Decision::Point(point)),
        _ if is_review => ReviewAction::Place(point).into(),
        _ => PlayAction::Place(point).into(),
    })
}

fn may_add_a_stone(step: &Step, test: &Harness) -> bool {
    match step {
        Step::Act(Action::Play(PlayAction::Place(_))) => !test.live().is_ai_turn(),
        Step::Act(action) => *action == Action::Play(PlayAction::Redo),
        Step::AiDecides(task, _) => test.app.move_task() == Some(*task),
        Step::AiFails(_) => false,
    }
}

fn assert_resumes_as_it_stands(test: &Harness, context: &str) {
    let restarted = test.restarted();
    let (before, after) = (test.live(), restarted.live());

    assert_eq!(after.setup(), before.setup(), "{context}");
    assert_eq!(after.game().moves(), before.game().moves(), "{context}");
    assert_eq!(after.game().outcome(), before.game().outcome(), "{context}");
    assert_eq!(after.opening(), before.opening(), "{context}");
    assert_eq!(after.is_paused(), before.is_paused(), "{context}");
}

/// `running` is the AI's task according to the effects so far.
fn assert_consistent(test: &Harness, running: Option<&MoveTask>, context: &str) {
    let live = test.live();
    let ai_may_think = live.is_ai_turn() && !live.is_paused();

    match running {
        Some(task) => {
            assert!(ai_may_think, "{context}");
            assert_ne!(test.app.dialog(), Some(Dialog::AiFailed), "{context}");
            assert_eq!(task.game.game().moves(), live.game().moves(), "{context}");
        }
        // Only the dialog about its failure, which may lie under others, keeps the AI waiting.
        None => assert!(!ai_may_think || test.app.dialog().is_some(), "{context}"),
    }

    assert_eq!(live.game().size(), live.setup().size, "{context}");
    assert_eq!(live.game().rule(), live.setup().rule, "{context}");
    if live.game().outcome().is_some() {
        assert_ne!(test.app.dialog(), Some(Dialog::Resign), "{context}");
    }
}

/// Takes a thousand steps, and returns how many games were ended by a stone.
fn run(seed: u64) -> usize {
    let mut rng = StdRng::seed_from_u64(seed);
    let size = Size::new(6).unwrap();
    let mut test = Harness::new(
        GameSetup {
            size,
            ..GameSetup::default()
        },
        Game::new(size),
    );

    let mut tasks = Vec::new();
    let mut running = None;
    let mut endings = 0;

    for _ in 0..1000 {
        let step = random_step(&mut rng, &test.app, &tasks);
        let context = format!("seed {seed}, {step:?}");
        let may_add_a_stone = may_add_a_stone(&step, &test);
        let moves_before = test.move_count();

        let effects = match step {
            Step::Act(action) => test.act(action),
            Step::AiDecides(task, decision) => test.receive(Event::Task(
                task,
                Update::Item(TaskOutput::Move(vec![decision])),
            )),
            Step::AiFails(task) => test.receive(Event::Task(task, Update::Failed)),
        };

        if effects.cancelled.contains(&TaskSlot::Move) {
            running = None;
        }
        if let Some(task) = effects.move_task() {
            running = Some(task.clone());
            tasks.extend(test.app.move_task());
        }

        assert_consistent(&test, running.as_ref(), &context);
        if effects.saved().is_some() && rng.random_ratio(1, 8) {
            assert_resumes_as_it_stands(&test, &context);
        }
        if test.move_count() > moves_before {
            assert!(may_add_a_stone, "{context}");
            endings += usize::from(test.game().outcome().is_some());
        }
    }

    endings
}

#[test]
fn random_actions_never_break_it() {
    let endings: usize = (0..80).map(run).sum();

    assert!(
        endings > 100,
        "only {endings} games were played to their end"
    );
}
