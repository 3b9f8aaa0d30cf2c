//! The settings dialog. Each control holds the settings as they would be after pressing it, and
//! every change applies at once.

use std::rc::Rc;

use strum::IntoEnumIterator;

use super::frame::{INSET, page};
use crate::app::AppAction;
use crate::model::{Language, Material, Settings, ThemeName};
use crate::toolkit::node::ScrollStart;
use crate::ui::drawings::Drawing;
use crate::ui::materials::BoardStyle;
use crate::ui::node::{ChoiceOption, Node};
use crate::ui::screens::context::ViewContext;

const LANGUAGES_PER_ROW: usize = 3;
/// How far a switch's highlight reaches beyond its text.
const SWITCH_OVERHANG: f32 = 8.0;
const SAMPLE_SIZE: f32 = 44.0;
/// The volumes on offer, in percent.
const VOLUMES: [u8; 4] = [25, 50, 75, 100];

pub fn view(cx: &ViewContext) -> Node {
    let choices = [
        material_choice(cx),
        language_choice(cx),
        theme_choice(cx),
        volume_choice(cx),
    ];
    let switches = [
        switch("teaching", |settings| &mut settings.teaching, cx),
        switch("coordinates", |settings| &mut settings.coordinates, cx),
        switch("move-numbers", |settings| &mut settings.move_numbers, cx),
        switch(
            "reduced-motion",
            |settings| &mut settings.reduced_motion,
            cx,
        ),
        switch("confirm-taps", |settings| &mut settings.confirm_taps, cx),
    ];

    let parts = [
        Node::column(12.0, choices).padded(SWITCH_OVERHANG, 0.0),
        Node::column(0.0, switches),
    ];
    let body = Node::column(12.0, parts)
        .padded(INSET - SWITCH_OVERHANG, 4.0)
        .scrolling(ScrollStart::Top);

    page("settings", body, cx)
}

/// A switch for the setting that `field` picks out.
fn switch(key: &'static str, field: fn(&mut Settings) -> &mut bool, cx: &ViewContext) -> Node {
    let mut settings = cx.settings;
    let on = *field(&mut settings);
    *field(&mut settings) = !on;

    cx.switch(key, on, AppAction::Configure(settings))
}

fn material_choice(cx: &ViewContext) -> Node {
    let mut options = Vec::new();
    for material in Material::iter() {
        let name = cx.text(&format!("material-{}", material.name()));
        let settings = Settings {
            material,
            ..cx.settings
        };

        let style = BoardStyle::new(material, settings.theme);
        let sample = Node::custom(Drawing::Sample(style)).square(SAMPLE_SIZE);
        options.push(option(name, settings, cx).under_picture(sample));
    }

    cx.choice("material", options)
        .captioned_tall(SAMPLE_SIZE + 38.0)
}

fn language_choice(cx: &ViewContext) -> Node {
    let named = |language: Language| {
        option(
            language.name().into(),
            cx.settings.with_language(language),
            cx,
        )
    };

    cx.choice("language", Language::iter().map(named))
        .captioned_grid(LANGUAGES_PER_ROW)
}

fn theme_choice(cx: &ViewContext) -> Node {
    let named = |key, theme| {
        option(
            cx.text(key),
            Settings {
                theme,
                ..cx.settings
            },
            cx,
        )
    };
    let options = [
        named("theme-dark", ThemeName::Dark),
        named("theme-light", ThemeName::Light),
        named("theme-contrast", ThemeName::Contrast),
    ];

    cx.choice("theme", options).captioned()
}

fn volume_choice(cx: &ViewContext) -> Node {
    let muted = Settings {
        muted: true,
        ..cx.settings
    };
    let mut options = vec![option(cx.text("volume-off"), muted, cx)];

    for volume in VOLUMES {
        let settings = Settings {
            volume,
            muted: false,
            ..cx.settings
        };
        options.push(option(format!("{volume}%").into(), settings, cx));
    }

    cx.choice("volume", options).captioned()
}

fn option(name: Rc<str>, settings: Settings, cx: &ViewContext) -> ChoiceOption {
    ChoiceOption::new(
        name,
        settings == cx.settings,
        AppAction::Configure(settings),
    )
}
