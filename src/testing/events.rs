//! Events as the platform would send them, made with no threads or files.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::decision;
use crate::ai::{Engine, KeptEngine, Limits};
use crate::app::{Event, IndexState, TaskId, TaskOutput};
use crate::coach::{
    AnalysisLimits, Answer, CoachReply, CoachRequest, LineSearch, Question, assess,
    assess_verified, judge,
};
use crate::explorer::GameIndex;
use crate::game::Position;
use crate::model::{DocumentId, LibraryEntry, SourceFile};
use crate::record::{self, ReadOptions, Record};
use crate::task::Update;

/// Enough for the coach to see the short wins in the tests' positions.
const QUICK_NODES: u64 = 5_000;

/// A file with this text has been imported.
pub fn opened(text: &str) -> Event {
    Event::Imported {
        source: Some(SourceFile::new("study.sgf".into())),
        parsed: record::read(text.as_bytes(), ReadOptions::default()).unwrap(),
    }
}

/// The library's entry for a file with this text.
pub fn entry(text: &str) -> LibraryEntry {
    let parsed = record::read(text.as_bytes(), ReadOptions::default()).unwrap();

    LibraryEntry::new(
        DocumentId::unique(),
        &parsed.games,
        Timestamp::UNIX_EPOCH,
        &TimeZone::UTC,
    )
}

/// The explorer's task has finished its index of these games.
pub fn indexed(task: TaskId, games: &[Record]) -> Event {
    let index = GameIndex::new(games, &mut |_| true).unwrap();
    let state = IndexState::Ready(Arc::new(index));

    Event::Task(task, Update::Item(TaskOutput::Index(state)))
}

/// The AI has made these decisions, which are separated by spaces.
pub fn ai_decided(task: TaskId, script: &str) -> Event {
    let decisions = script.split_whitespace().map(decision).collect();
    Event::Task(task, Update::Item(TaskOutput::Move(decisions)))
}

/// All that a coach's task would send. Many tests visit the same screens, so each request is
/// worked out only once, and with a small budget.
pub fn coach_events(task: TaskId, request: CoachRequest) -> Vec<Event> {
    static KNOWN: LazyLock<Mutex<HashMap<String, Vec<CoachReply>>>> = LazyLock::new(Mutex::default);

    let mut known = KNOWN.lock().unwrap();
    let replies = known
        .entry(format!("{request:?}"))
        .or_insert_with(|| quick_replies(request));

    let updates = replies
        .iter()
        .map(|reply| Update::Item(TaskOutput::Coach(reply.clone())));
    updates
        .chain([Update::Finished])
        .map(|update| Event::Task(task, update))
        .collect()
}

fn quick_replies(request: CoachRequest) -> Vec<CoachReply> {
    let stop = AtomicBool::new(false);
    let limits = AnalysisLimits::new(QUICK_NODES, &stop);
    let replies = Mutex::new(Vec::new());
    let reply = |reply| replies.lock().unwrap().push(reply);

    match request {
        CoachRequest::Hint(position) => {
            reply(CoachReply::Assessed(assess_verified(&position, limits)));
        }
        CoachRequest::Analyse(position, question) => {
            reply(CoachReply::Answered(quick_answer(
                &position, &question, limits,
            )));
        }
        CoachRequest::DrawOffer(position) => {
            reply(CoachReply::Assessed(assess(&position, limits)));
        }
        CoachRequest::Attempt(position, goal, point) => {
            reply(CoachReply::Judged(judge(&position, goal, point, limits)));
        }
        CoachRequest::Review(mut report) => report.complete(limits, 1, &|index, assessment| {
            reply(CoachReply::Reviewed(index, assessment.clone()));
        }),
        CoachRequest::ReviewOpening(line) => {
            reply(CoachReply::OpeningReviewed(line.review(limits)))
        }
        other => other.run(&KeptEngine::default(), &stop, &reply),
    }

    replies.into_inner().unwrap()
}

/// The last answer to a question. It is the same on any machine.
fn quick_answer(position: &Position, question: &Question, limits: AnalysisLimits) -> Answer {
    if let Question::BestLines { count, excluded } = question {
        let search = LineSearch {
            position,
            excluded,
            limits: Limits {
                nodes: limits.nodes,
                lines: *count,
                ..Limits::default()
            },
        };

        let mut lines = search.run(&mut Engine::new(1 << 18), limits.stop, |_| {});
        lines.elapsed = Duration::from_millis(4);
        return Answer::BestLines(lines);
    }

    let last = Mutex::new(None);
    question.answer(position, &KeptEngine::default(), limits, &|answer| {
        *last.lock().unwrap() = Some(answer);
    });
    last.into_inner().unwrap().unwrap()
}
