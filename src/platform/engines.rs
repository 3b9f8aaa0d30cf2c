//! Runs the player's other engines, on the threads of the tasks that need them.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::app::{EngineTask, EngineTurn, TaskOutput};
use crate::game::{Point, Position};
use crate::gomocup::{EngineClient, EngineError};
use crate::model::{EngineFile, EngineId};
use crate::task::Reporter;

/// Stepping through a game starts no engine for the positions that are only passed.
const ANALYSIS_DELAY: Duration = Duration::from_millis(200);
/// The protocol gives one move for each question, so an analysis asks with each of these times.
const ANALYSIS_SECONDS: [u64; 5] = [1, 4, 15, 60, 240];
/// Piskvork says this of a game with no limit, and some engines would otherwise hurry.
const UNLIMITED_TIME: &str = "time_left 2147483647";

/// The place of one seat's engine between its moves. Clones share it, and the engine is killed with
/// the last of them.
#[derive(Clone, Default)]
pub struct EngineSeat(Arc<Mutex<Option<(EngineId, EngineClient)>>>);

impl EngineSeat {
    /// The engine goes on from its last move if it can, and otherwise starts afresh.
    pub fn find_move(
        &self,
        turn: &EngineTurn,
        position: &Position,
        stop: &AtomicBool,
    ) -> Result<Point, EngineError> {
        let file = turn.file.as_ref().ok_or(EngineError::NotAdded)?;

        // A task that was cancelled lets go of the lock within moments.
        let mut waiting = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let usable = waiting
            .take()
            .filter(|(id, client)| *id == file.id && client.can_go_on_from(position));
        let mut client = match usable {
            Some((_, client)) => client,
            None => start(file, position, stop)?,
        };

        let reply = client.next_move(position, turn.time, stop)?;
        *waiting = Some((file.id, client));
        Ok(reply.point)
    }
}

pub fn analyse(task: &EngineTask, reporter: &Reporter<TaskOutput>) -> Result<(), EngineError> {
    reporter.sleep_until(Instant::now() + ANALYSIS_DELAY);
    let stop = reporter.stop_flag();

    for seconds in ANALYSIS_SECONDS {
        if reporter.is_cancelled() {
            break;
        }

        let mut client = start(&task.file, &task.position, stop)?;
        let reply = client.next_move(&task.position, Duration::from_secs(seconds), stop)?;
        reporter.report(TaskOutput::Analysed(reply));
    }

    Ok(())
}

/// Engines look for their own files in the working folder.
fn start(
    file: &EngineFile,
    position: &Position,
    stop: &AtomicBool,
) -> Result<EngineClient, EngineError> {
    let path = Path::new(&file.path);
    let mut command = Command::new(path);
    command
        .current_dir(path.parent().unwrap_or(path))
        .stderr(Stdio::null());

    let mut client = EngineClient::spawn(&mut command)?;
    client.start_game(position, &[UNLIMITED_TIME.to_owned()], stop)?;
    Ok(client)
}
