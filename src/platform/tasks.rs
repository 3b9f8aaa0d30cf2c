//! Runs the app's tasks, such as the AI's moves and the coach's work, off the window's thread.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::engines::{self, EngineSeat};
use crate::ai::{KeptEngine, respond};
use crate::app::{
    CoachTask, EngineTurn, Event, IndexState, IndexTask, MoveTask, Task, TaskId, TaskOutput,
    TaskSlot,
};
use crate::explorer::GameIndex;
use crate::game::Decision;
use crate::task::{self, Reporter, TaskHandle};

/// Finds the AI's decisions for one turn.
pub type FindMove = fn(&MoveTask, &KeptEngine, &AtomicBool) -> Vec<Decision>;

/// The thread of each slot. Dropping the runner cancels them all.
pub struct TaskRunner {
    /// Tests replace it, to make the AI fail.
    pub find_move: FindMove,
    handles: [Option<TaskHandle>; TaskSlot::COUNT],
    /// There are two, because the player may analyse while the AI thinks.
    playing_engine: KeptEngine,
    analysing_engine: KeptEngine,
    /// The other engines of the live game, by the colour that they play.
    engine_seats: [EngineSeat; 2],
}

impl TaskRunner {
    pub fn new(is_repeatable: bool) -> TaskRunner {
        TaskRunner {
            find_move: if is_repeatable {
                find_repeatable_move
            } else {
                find_move
            },
            handles: Default::default(),
            playing_engine: KeptEngine::default(),
            analysing_engine: KeptEngine::default(),
            engine_seats: Default::default(),
        }
    }

    /// Starts a task in place of the one in its slot. Its updates go to `send`.
    pub fn start(&mut self, id: TaskId, task: Task, send: impl Fn(Event) + Send + Sync + 'static) {
        let send = move |update| send(Event::Task(id, update));
        let find_move = self.find_move;

        self.handles[id.slot as usize] = Some(match task {
            Task::Move(task) => {
                let engine = self.playing_engine.clone();
                let seat = self.engine_seats[task.game.game().to_move() as usize].clone();
                task::spawn("ai", send, move |reporter| match &task.engine {
                    Some(turn) => run_engine(&task, turn, &seat, reporter),
                    None => run_ai(&task, find_move, &engine, reporter),
                })
            }
            Task::Engine(task) => task::spawn("engine", send, move |reporter| {
                lower_priority();
                if let Err(error) = engines::analyse(&task, reporter) {
                    reporter.report(TaskOutput::EngineFailed(error));
                }
            }),
            Task::Coach(task) => {
                let engine = self.analysing_engine.clone();
                task::spawn("coach", send, move |reporter| {
                    run_coach(task, &engine, reporter)
                })
            }
            Task::Index(task) => {
                task::spawn("index", send, move |reporter| run_index(&task, reporter))
            }
        });
    }

    pub fn cancel(&mut self, slot: TaskSlot) {
        self.handles[slot as usize] = None;
    }

    /// Killing an engine waits for it, so that is left to another thread.
    pub fn close_engines(&mut self) {
        let seats = std::mem::take(&mut self.engine_seats);
        task::spawn("engine", |_| {}, |_: &Reporter<()>| drop(seats)).detach();
    }

    pub fn cancel_all(&mut self) {
        self.handles = Default::default();
    }
}

pub fn find_move(task: &MoveTask, engine: &KeptEngine, stop: &AtomicBool) -> Vec<Decision> {
    engine.respond(&task.game, task.level, task.seed, task.deadline, stop)
}

/// One thread that starts afresh and counts nodes does the same in every run.
fn find_repeatable_move(task: &MoveTask, _: &KeptEngine, stop: &AtomicBool) -> Vec<Decision> {
    respond(&task.game, task.level, task.seed, task.deadline, stop)
}

fn run_ai(
    task: &MoveTask,
    find_move: FindMove,
    engine: &KeptEngine,
    reporter: &Reporter<TaskOutput>,
) {
    lower_priority();

    let decisions = find_move(task, engine, reporter.stop_flag());
    log::debug!("level {} decides {decisions:?}", task.level.number());

    reporter.sleep_until(task.not_before);
    reporter.report(TaskOutput::Move(decisions));
}

fn run_engine(
    task: &MoveTask,
    turn: &EngineTurn,
    seat: &EngineSeat,
    reporter: &Reporter<TaskOutput>,
) {
    lower_priority();

    let output = match seat.find_move(turn, task.game.game().position(), reporter.stop_flag()) {
        Ok(point) => TaskOutput::Move(vec![Decision::Point(point)]),
        Err(error) => TaskOutput::EngineFailed(error),
    };

    reporter.sleep_until(task.not_before);
    reporter.report(output);
}

fn run_coach(task: CoachTask, engine: &KeptEngine, reporter: &Reporter<TaskOutput>) {
    lower_priority();

    task.request.run(engine, reporter.stop_flag(), &|reply| {
        reporter.sleep_until(task.not_before);
        reporter.report(TaskOutput::Coach(reply));
    });
}

fn run_index(task: &IndexTask, reporter: &Reporter<TaskOutput>) {
    let mut progress = |share: f32| {
        let percent = (100.0 * share) as u8;
        reporter.report(TaskOutput::Index(IndexState::Building { percent }));
        !reporter.is_cancelled()
    };

    if let Some(index) = GameIndex::new(&task.games, &mut progress) {
        reporter.report(TaskOutput::Index(IndexState::Ready(Arc::new(index))));
    }
}

/// The top level and the coach take every core, which a software adapter needs too. On Linux,
/// `nice` affects only the calling thread, and the threads and engines that it starts.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    // SAFETY: it takes no pointer, and a failure only leaves the priority as it was.
    unsafe {
        libc::nice(10);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::Ordering;
    use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
    use std::time::{Duration, Instant};

    use super::*;
    use crate::app::{App, AppAction, Effect};
    use crate::model::{GameSetup, Language, Settings};
    use crate::task::Update;
    use crate::testing::{decision, game};

    const PATIENCE: Duration = Duration::from_secs(20);

    /// Starts the AI's reply to a first move.
    fn start(find_move: FindMove) -> (TaskRunner, Receiver<Update<TaskOutput>>) {
        let settings = Settings::new(Language::English);
        let mut app = App::new(GameSetup::default(), game("h8"), settings, 0);
        let mut effects = app.update(AppAction::Close.into(), Instant::now());
        let Effect::Start(id, task) = effects.remove(0) else {
            panic!("the AI was not asked");
        };

        let (sender, updates) = mpsc::channel();
        let mut runner = TaskRunner::new(false);
        runner.find_move = find_move;
        runner.start(id, *task, move |event| {
            if let Event::Task(_, update) = event {
                sender.send(update).unwrap();
            }
        });

        (runner, updates)
    }

    #[test]
    fn a_move_waits_for_its_time() {
        let start_time = Instant::now();
        let (_runner, updates) = start(|_, _, _| vec![decision("i9")]);

        let expected = Update::Item(TaskOutput::Move(vec![decision("i9")]));
        assert_eq!(updates.recv_timeout(PATIENCE), Ok(expected));
        assert!(start_time.elapsed() >= Duration::from_millis(300));
    }

    #[test]
    fn a_panic_is_reported_as_a_failure() {
        let (_runner, updates) = start(|_, _, _| panic!("on purpose"));

        assert_eq!(updates.recv_timeout(PATIENCE), Ok(Update::Failed));
    }

    #[test]
    fn a_cancelled_search_stops_without_a_move() {
        let (mut runner, updates) = start(|_, _, stop| {
            let give_up = Instant::now() + 2 * PATIENCE;
            while !stop.load(Ordering::Relaxed) && Instant::now() < give_up {
                std::thread::yield_now();
            }
            vec![decision("i9")]
        });
        runner.cancel(TaskSlot::Move);

        assert_eq!(
            updates.recv_timeout(PATIENCE),
            Err(RecvTimeoutError::Disconnected)
        );
    }
}
