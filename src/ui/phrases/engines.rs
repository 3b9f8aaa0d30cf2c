//! Puts other engines, their moves and their failures into words.

use std::rc::Rc;

use super::game::point_name;
use crate::app::Engines;
use crate::game::MoveError;
use crate::gomocup::{EngineError, EngineMove};
use crate::i18n::Translations;
use crate::model::Program;
use crate::toolkit::label::shortened;

const MAX_DETAIL_CHARS: usize = 80;

pub fn name(translations: &Translations, program: Program, engines: &Engines) -> Rc<str> {
    match program.engine().map(|id| engines.get(id)) {
        None => translations.get("app-name"),
        Some(Some(file)) => file.name().into(),
        Some(None) => translations.get("unknown-engine"),
    }
}

pub fn failure(translations: &Translations, error: &EngineError) -> Rc<str> {
    let with = |key, detail: &str| {
        translations.fill(key, [("what", shortened(detail, MAX_DETAIL_CHARS).into())])
    };

    match error {
        EngineError::NotAdded => translations.get("engine-not-added"),
        EngineError::CannotStart(cause) => with("engine-cannot-start", cause),
        EngineError::Crashed | EngineError::Stopped => translations.get("engine-crashed"),
        EngineError::Hung => translations.get("engine-hung"),
        EngineError::Flooded => translations.get("engine-flooded"),
        EngineError::WrongAnswer(text) => with("engine-wrong-answer", text),
        EngineError::IllegalMove(point, MoveError::Forbidden(_)) => {
            with("engine-foul", &point_name(*point))
        }
        EngineError::IllegalMove(point, _) => with("engine-on-stone", &point_name(*point)),
    }
}

/// The engine's move, and under it whatever the engine said of it.
pub fn answer(translations: &Translations, answer: &Result<EngineMove, EngineError>) -> Rc<str> {
    let reply = match answer {
        Ok(reply) => reply,
        Err(error) => return failure(translations, error),
    };

    let seconds = format!("{:.1}", reply.elapsed.as_secs_f32());
    let sentence = translations.fill(
        "engine-plays",
        [
            ("point", point_name(reply.point).into()),
            ("seconds", seconds.into()),
        ],
    );

    if reply.messages.is_empty() {
        return sentence;
    }

    let words = reply.messages.join("; ");
    let quotation = translations.fill("engine-says", [("what", words.into())]);
    format!("{sentence}\n{quotation}").into()
}
