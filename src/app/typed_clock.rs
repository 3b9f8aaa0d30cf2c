//! A time control as the player types it.

use crate::game::TimeControl;
use crate::record::to_half_width;

#[derive(Default)]
pub struct TypedClock {
    pub text: String,
}

impl TypedClock {
    /// Is like the flag `--clock`, but allows for spaces, full-width digits and a decimal comma, and
    /// for any language's word after the slash.
    pub fn control(&self) -> Option<TimeControl> {
        let text = to_half_width(&self.text).replace(' ', "").replace(',', ".");

        match text.split_once('/') {
            Some((_, word)) if !word.chars().all(char::is_alphabetic) => None,
            Some((seconds, _)) => format!("{seconds}/move").parse().ok(),
            None => text.parse().ok(),
        }
    }

    pub fn is_unreadable(&self) -> bool {
        !self.text.trim().is_empty() && self.control().is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_as_people_type_it() {
        for (text, flag) in [
            (" 15 + 10 ", "15+10"),
            ("１５＋１０", "15+10"),
            ("1,5", "1.5"),
            ("45/步", "45/move"),
            ("45 / Move", "45/move"),
            ("40/120", "refused"),
            ("15+", "refused"),
        ] {
            let typed = TypedClock {
                text: text.to_owned(),
            };
            assert_eq!(typed.control(), flag.parse().ok(), "{text}");
        }
    }
}
