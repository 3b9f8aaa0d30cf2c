//! The settings page. Every change applies at once.

use strum::IntoEnumIterator;

use super::ViewContext;
use super::dialogs::INSET;
use crate::app::{Action, AppAction};
use crate::model::{Language, Settings, ThemeName};
use crate::ui::Node;
use crate::ui::widgets::ChoiceOption;

/// How far a switch's highlight reaches beyond its text.
const SWITCH_OVERHANG: f32 = 8.0;

impl ViewContext<'_> {
    pub(super) fn settings_page(&self) -> Node {
        let (words, now) = (self.translations, self.settings);
        let alternative = |name, settings: Settings| {
            ChoiceOption::new(
                name,
                settings == now,
                Some(Action::App(AppAction::Configure(settings))),
            )
        };
        let languages = Language::iter().zip(["language-en", "language-zh"]);
        let languages = languages
            .map(|(language, key)| alternative(words.get(key), Settings { language, ..now }));
        let themes = ThemeName::iter().zip(["theme-dark", "theme-light", "theme-contrast"]);
        let themes =
            themes.map(|(theme, key)| alternative(words.get(key), Settings { theme, ..now }));
        let off = alternative(words.get("volume-off"), Settings { muted: true, ..now });
        let volumes = [25, 50, 75, 100].map(|volume| {
            alternative(
                format!("{volume}%").into(),
                Settings {
                    volume,
                    muted: false,
                    ..now
                },
            )
        });
        let choices = [
            words.choice("language", None, languages),
            words.choice("theme", None, themes),
            words.choice("volume", None, [off].into_iter().chain(volumes)),
        ];
        let switches = [
            (
                "teaching",
                now.teaching,
                Settings {
                    teaching: !now.teaching,
                    ..now
                },
            ),
            (
                "coordinates",
                now.coordinates,
                Settings {
                    coordinates: !now.coordinates,
                    ..now
                },
            ),
            ("move-numbers", now.move_numbers, now.with_numbers_toggled()),
            (
                "reduced-motion",
                now.reduced_motion,
                Settings {
                    reduced_motion: !now.reduced_motion,
                    ..now
                },
            ),
            (
                "confirm-taps",
                now.confirm_taps,
                Settings {
                    confirm_taps: !now.confirm_taps,
                    ..now
                },
            ),
        ];
        let switches = switches.map(|(key, on, toggled)| {
            words.switch(key, on, Action::App(AppAction::Configure(toggled)))
        });
        let parts = [
            Node::column(12.0, choices).padded(SWITCH_OVERHANG, 0.0),
            Node::column(0.0, switches),
        ];
        Node::column(12.0, parts)
            .padded(INSET - SWITCH_OVERHANG, 4.0)
            .scrolling(false)
    }
}
