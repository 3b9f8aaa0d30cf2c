//! Puts clocks and time controls into words.

use std::rc::Rc;

use crate::game::TimeControl;
use crate::i18n::Translations;

/// The time as a clock shows it, such as "4:07" or "1:04:07".
pub fn face(total_seconds: u64) -> String {
    let hours = total_seconds / 3600;
    let minutes = total_seconds / 60 % 60;
    let seconds = total_seconds % 60;

    if hours == 0 {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{hours}:{minutes:02}:{seconds:02}")
    }
}

pub fn time_control(translations: &Translations, control: TimeControl) -> Rc<str> {
    match control {
        TimeControl::PerMove(seconds) => {
            translations.fill("seconds-a-move", [("count", seconds.into())])
        }
        TimeControl::Game { seconds, increment } if increment == 0 && seconds % 60 == 0 => {
            translations.fill("minutes", [("count", (seconds / 60).into())])
        }
        TimeControl::Game { .. } => control.to_string().into(),
    }
}
