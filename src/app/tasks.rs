//! Keeps the background tasks at work on exactly what the tabs want.
//!
//! A tab never starts a task. After every change it names the one that it wants, and `Tasks`
//! starts or cancels whatever differs from what is running.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::context::Output;
use super::{Effect, IndexState};
use crate::ai::Level;
use crate::coach::{CoachReply, CoachRequest};
use crate::game::{Decision, Position, SeatedGame};
use crate::gomocup::{EngineError, EngineMove};
use crate::model::{DocumentId, EngineFile};
use crate::record::Record;
use crate::task::Update;

/// The defence to a puzzle move is easier to follow if it does not land together with that move.
const DEFENCE_PAUSE: Duration = Duration::from_millis(300);

/// Each slot holds at most one task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskSlot {
    /// The AI's move in the live game.
    Move,
    /// The coach's review of a whole game.
    Review,
    /// Whatever else the player is waiting for from the coach, such as a hint.
    Quick,
    /// The explorer's index of a collection.
    Index,
    /// Another engine's analysis.
    Engine,
}

/// Tells a task from the earlier ones in its slot, whose results may still be on their way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TaskId {
    pub slot: TaskSlot,
    number: u64,
}

/// Work for another thread. It owns all of its input.
#[derive(Clone, Debug)]
pub enum Task {
    Move(Box<MoveTask>),
    Coach(CoachTask),
    Index(IndexTask),
    Engine(EngineTask),
}

/// All that the AI needs for one turn.
#[derive(Clone, Debug)]
pub struct MoveTask {
    pub game: SeatedGame,
    pub level: Level,
    pub seed: u64,
    /// The move must not be reported sooner.
    pub not_before: Instant,
    /// When the AI's clock wants it to have moved.
    pub deadline: Option<Instant>,
    /// The other engine that is to move in the AI's place. The protocol knows no opening
    /// rule, so the AI makes the decisions of an opening for it.
    pub engine: Option<EngineTurn>,
}

#[derive(Clone, Debug)]
pub struct EngineTurn {
    /// It is `None` if the engine is not in the player's list.
    pub file: Option<EngineFile>,
    pub time: Duration,
}

/// Asks another engine for its move, again and again with ever more time.
#[derive(Clone, Debug, PartialEq)]
pub struct EngineTask {
    pub file: EngineFile,
    pub position: Position,
}

#[derive(Clone, Debug)]
pub struct CoachTask {
    pub request: CoachRequest,
    /// No reply must be reported sooner.
    pub not_before: Instant,
}

#[derive(Clone, Debug)]
pub struct IndexTask {
    /// It names the collection.
    pub id: DocumentId,
    pub games: Arc<Vec<Record>>,
}

/// What a task reports.
#[derive(Clone, Debug, PartialEq)]
pub enum TaskOutput {
    /// One decision, or several offers of a fifth move.
    Move(Vec<Decision>),
    Coach(CoachReply),
    Index(IndexState),
    /// A step of another engine's analysis.
    Analysed(EngineMove),
    EngineFailed(EngineError),
}

/// An update of a task that is still wanted, as its tab gets it.
pub(super) enum TaskResult {
    /// There are no decisions if the AI failed.
    Move(Vec<Decision>),
    Coach(Box<CoachResult>),
    Index(DocumentId, IndexState),
    Analysed(EngineMove),
    EngineFailed(EngineError),
}

pub(super) struct CoachResult {
    pub request: CoachRequest,
    /// `None` when the coach has finished or failed, and has no more to say.
    pub reply: Option<CoachReply>,
}

/// The task in each slot. A coach's task stays after it has finished, so that it is not repeated.
#[derive(Default)]
pub(super) struct Tasks {
    slots: [Option<(TaskId, Task)>; TaskSlot::COUNT],
    started: u64,
    /// The game whose engines may be running, even between their tasks.
    game_with_engine: Option<DocumentId>,
}

impl TaskSlot {
    pub const COUNT: usize = 5;
}

impl Tasks {
    pub fn running(&self, slot: TaskSlot) -> Option<TaskId> {
        self.slots[slot as usize].as_ref().map(|(id, _)| *id)
    }

    pub fn move_deadline(&self) -> Option<Instant> {
        match self.task_in(TaskSlot::Move)? {
            Task::Move(task) => task.deadline,
            Task::Coach(_) | Task::Index(_) | Task::Engine(_) => None,
        }
    }

    /// A move task that is running goes on, because any change to the game has cancelled it.
    pub fn want_move(&mut self, wanted: Option<MoveTask>, out: &mut Output) {
        let Some(task) = wanted else {
            return self.cancel(TaskSlot::Move, out);
        };

        if self.running(TaskSlot::Move).is_none() {
            self.start(TaskSlot::Move, Task::Move(Box::new(task)), out);
        }
    }

    pub fn want_index(&mut self, wanted: Option<IndexTask>, out: &mut Output) {
        let Some(task) = wanted else {
            return self.cancel(TaskSlot::Index, out);
        };

        if !matches!(self.task_in(TaskSlot::Index), Some(Task::Index(running)) if running.id == task.id)
        {
            self.start(TaskSlot::Index, Task::Index(task), out);
        }
    }

    pub fn keep_engines_for(&mut self, game: Option<DocumentId>, out: &mut Output) {
        let before = std::mem::replace(&mut self.game_with_engine, game);
        if before.is_some() && before != game {
            out.effect(Effect::CloseEngines);
        }
    }

    pub fn want_engine(&mut self, wanted: Option<EngineTask>, out: &mut Output) {
        let Some(task) = wanted else {
            return self.cancel(TaskSlot::Engine, out);
        };

        if !matches!(self.task_in(TaskSlot::Engine), Some(Task::Engine(running)) if *running == task)
        {
            self.start(TaskSlot::Engine, Task::Engine(task), out);
        }
    }

    pub fn want_coach(
        &mut self,
        slot: TaskSlot,
        wanted: Option<CoachRequest>,
        now: Instant,
        out: &mut Output,
    ) {
        let Some(request) = wanted else {
            return self.cancel(slot, out);
        };

        if let Some(Task::Coach(running)) = self.task_in(slot)
            && is_same_work(&running.request, &request)
        {
            return;
        }

        let not_before = match request {
            CoachRequest::Attempt(..) => now + DEFENCE_PAUSE,
            _ => now,
        };
        self.start(
            slot,
            Task::Coach(CoachTask {
                request,
                not_before,
            }),
            out,
        );
    }

    pub fn cancel(&mut self, slot: TaskSlot, out: &mut Output) {
        if self.slots[slot as usize].take().is_some() {
            out.effect(Effect::Cancel(slot));
        }
    }

    /// Returns `None` for a task that has been cancelled or replaced.
    pub fn accept(
        &mut self,
        id: TaskId,
        update: Update<TaskOutput>,
        out: &mut Output,
    ) -> Option<TaskResult> {
        if self.running(id.slot) != Some(id) {
            return None;
        }

        match self.task_in(id.slot)? {
            Task::Move(_) => {
                // The AI reports only once, so its slot is free again.
                self.cancel(id.slot, out);

                Some(match update {
                    Update::Item(TaskOutput::Move(decisions)) => TaskResult::Move(decisions),
                    Update::Item(TaskOutput::EngineFailed(error)) => {
                        TaskResult::EngineFailed(error)
                    }
                    _ => TaskResult::Move(Vec::new()),
                })
            }
            Task::Engine(_) => match update {
                Update::Item(TaskOutput::Analysed(reply)) => Some(TaskResult::Analysed(reply)),
                Update::Item(TaskOutput::EngineFailed(error)) => {
                    Some(TaskResult::EngineFailed(error))
                }
                Update::Failed => Some(TaskResult::EngineFailed(EngineError::Crashed)),
                _ => None,
            },
            // Once the index is ready the task is cancelled, so any other end is a failure.
            Task::Index(task) => Some(match update {
                Update::Item(TaskOutput::Index(state)) => TaskResult::Index(task.id, state),
                _ => TaskResult::Index(task.id, IndexState::Failed),
            }),
            Task::Coach(task) => {
                let request = task.request.clone();
                let reply = match update {
                    Update::Item(TaskOutput::Coach(reply)) => Some(reply),
                    _ => None,
                };

                Some(TaskResult::Coach(Box::new(CoachResult { request, reply })))
            }
        }
    }

    fn task_in(&self, slot: TaskSlot) -> Option<&Task> {
        self.slots[slot as usize].as_ref().map(|(_, task)| task)
    }

    fn start(&mut self, slot: TaskSlot, task: Task, out: &mut Output) {
        self.started += 1;
        let id = TaskId {
            slot,
            number: self.started,
        };

        self.slots[slot as usize] = Some((id, task.clone()));
        out.effect(Effect::Start(id, Box::new(task)));
    }
}

/// A review's request includes the results so far, so only its moves are compared.
fn is_same_work(running: &CoachRequest, wanted: &CoachRequest) -> bool {
    match (running, wanted) {
        (CoachRequest::Review(running), CoachRequest::Review(wanted)) => {
            running.line == wanted.line
        }
        _ => running == wanted,
    }
}
