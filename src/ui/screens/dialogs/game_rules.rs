//! The dialog for a new game's rules and clock.
//!
//! Each control reopens the dialog with a changed draft of the setup.

use std::rc::Rc;

use strum::{EnumIter, IntoEnumIterator};

use super::frame::{question, scrolling_body};
use crate::app::{AppAction, Dialog, PlayAction, TextTarget, TypedClock};
use crate::game::{OpeningRule, Rule, TimeControl};
use crate::model::{GameSetup, Preset};
use crate::toolkit::field::Field;
use crate::toolkit::label::{BODY, CAPTION, TextColor};
use crate::toolkit::widgets::{label, paragraph};
use crate::ui::node::{ChoiceOption, Node};
use crate::ui::phrases;
use crate::ui::screens::context::ViewContext;
use crate::ui::screens::shared::buttons;

const OPENINGS_PER_ROW: usize = 3;

#[derive(Clone, Copy, PartialEq, EnumIter)]
enum ClockKind {
    SuddenDeath,
    Increment,
    PerMove,
}

impl ClockKind {
    fn from_control(control: TimeControl) -> ClockKind {
        match control {
            TimeControl::Game { increment: 0, .. } => ClockKind::SuddenDeath,
            TimeControl::Game { .. } => ClockKind::Increment,
            TimeControl::PerMove(_) => ClockKind::PerMove,
        }
    }

    /// The key of the message that names this kind.
    fn key(self) -> &'static str {
        match self {
            ClockKind::SuddenDeath => "sudden-death",
            ClockKind::Increment => "increment",
            ClockKind::PerMove => "per-move",
        }
    }

    fn usual_times(self) -> [TimeControl; 4] {
        let game = |minutes: u32, increment| TimeControl::Game {
            seconds: 60 * minutes,
            increment,
        };

        match self {
            ClockKind::SuddenDeath => [game(3, 0), game(5, 0), game(10, 0), game(30, 0)],
            ClockKind::Increment => [game(3, 2), game(5, 3), game(10, 5), game(30, 30)],
            ClockKind::PerMove => [10, 20, 30, 60].map(TimeControl::PerMove),
        }
    }

    /// The time that choosing this kind starts out with.
    fn default_time(self) -> TimeControl {
        self.usual_times()[2]
    }
}

pub fn view(draft: GameSetup, typed: &TypedClock, cx: &ViewContext) -> Node {
    let body = scrolling_body([
        preset_buttons(draft, cx),
        rule_choice(draft, cx),
        opening_choice(draft, cx),
        Node::column(
            6.0,
            [
                clock_kind_choice(draft, cx),
                time_choice(draft, cx),
                time_field(typed, cx),
            ],
        ),
    ]);

    let back = cx.button("go-back", AppAction::Close);
    let start = cx.primary_button("start", PlayAction::Start(draft));
    question(
        "terms",
        body,
        back,
        start.enabled(!typed.is_unreadable()),
        cx,
    )
}

/// Each button sets the rule and the opening that are commonly played together.
fn preset_buttons(draft: GameSetup, cx: &ViewContext) -> Node {
    let button = |preset| {
        let key = match preset {
            Preset::Casual => "preset-casual",
            Preset::Championship => "preset-championship",
            Preset::Renju => "preset-renju",
        };
        let on = draft.preset() == Some(preset);
        let action = AppAction::Open(Dialog::GameRules(draft.with_preset(preset)));

        buttons::toggle(key, cx.text(key), BODY, on, action, cx)
            .wide()
            .tall()
    };

    let row = Node::row(6.0, Preset::iter().map(button)).height(34.0);
    Node::column(6.0, [label(cx.text("preset"), CAPTION), row])
}

fn rule_choice(draft: GameSetup, cx: &ViewContext) -> Node {
    let mut options = Vec::new();
    for rule in Rule::iter() {
        let name = phrases::game::rule_name(cx.translations, rule);
        options.push(option(name, GameSetup { rule, ..draft }, draft));
    }

    let gist = phrases::game::rule_gist(cx.translations, draft.rule);
    cx.choice("rule", options).captioned_with_remark(Some(gist))
}

fn opening_choice(draft: GameSetup, cx: &ViewContext) -> Node {
    let mut options = Vec::new();
    for opening in OpeningRule::iter() {
        let name = phrases::game::opening_rule_name(cx.translations, opening);
        options.push(option(name, GameSetup { opening, ..draft }, draft));
    }

    // The height fits the longest description, so that the dialog keeps still.
    let height = if cx.is_large { 62.0 } else { 80.0 };
    let text = phrases::game::opening_rule_text(cx.translations, draft.opening);
    let description = Node::column(0.0, [paragraph(text, CAPTION)]).height(height);

    cx.choice("opening", options)
        .captioned_grid(OPENINGS_PER_ROW)
        .with(description)
}

fn clock_kind_choice(draft: GameSetup, cx: &ViewContext) -> Node {
    let chosen = draft.clock.map(ClockKind::from_control);
    let named = |key, clock| option(cx.text(key), GameSetup { clock, ..draft }, draft);

    let mut options = vec![named("no-clock", None)];
    for kind in ClockKind::iter() {
        let clock = if chosen == Some(kind) {
            draft.clock
        } else {
            Some(kind.default_time())
        };
        options.push(named(kind.key(), clock));
    }

    let gist = chosen.map(|kind| cx.text(&format!("gist-{}", kind.key())));
    cx.choice("clock", options).captioned_with_remark(gist)
}

/// Without a clock the times are disabled, but stay in place.
fn time_choice(draft: GameSetup, cx: &ViewContext) -> Node {
    let kind = draft
        .clock
        .map_or(ClockKind::SuddenDeath, ClockKind::from_control);
    let mut times = kind.usual_times();

    // An unusual time, which was typed, takes the last place.
    if let Some(time) = draft.clock
        && !times.contains(&time)
    {
        times[times.len() - 1] = time;
    }

    let mut options = Vec::new();
    for time in times {
        let name = match time {
            TimeControl::PerMove(seconds) => cx.fill("seconds", [("count", seconds.into())]),
            TimeControl::Game { .. } => phrases::clock::time_control(cx.translations, time),
        };
        let clock = Some(time);
        let option = option(name, GameSetup { clock, ..draft }, draft);
        options.push(option.enabled(draft.clock.is_some()));
    }

    cx.choice("time", options).bare()
}

fn time_field(typed: &TypedClock, cx: &ViewContext) -> Node {
    let field = cx.text_field("other-time", TextTarget::TimeControl, &typed.text, |text| {
        Field::single_line(text).with_placeholder(cx.text("other-time"))
    });
    let help_style = CAPTION.colored_if(typed.is_unreadable(), TextColor::Bad);

    Node::row(
        10.0,
        [
            field.width(120.0),
            paragraph(cx.text("other-time-help"), help_style),
        ],
    )
}

/// An option that changes the draft to `setup`, with the rest of it adjusted to suit.
fn option(name: Rc<str>, setup: GameSetup, draft: GameSetup) -> ChoiceOption {
    let action = AppAction::Open(Dialog::GameRules(setup.made_playable()));
    ChoiceOption::new(name, setup == draft, action)
}
