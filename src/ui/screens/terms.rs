//! The new game's details, which its dialog keeps folded away: the rules, the board and the clock.

use strum::IntoEnumIterator;

use super::ViewContext;
use crate::app::{Action, AppAction, Dialog};
use crate::game::{OpeningRule, Rule, Size, TimeControl};
use crate::model::GameSetup;
use crate::ui::Node;
use crate::ui::widgets::{CAPTION, ChoiceOption, paragraph};

const USUAL_SIZES: [u8; 4] = [13, 15, 19, 20];
/// Each kind's name, and its usual times. Choosing a kind picks the third.
const CLOCKS: [(&str, [TimeControl; 4]); 3] = [
    (
        "sudden-death",
        [minutes(3, 0), minutes(5, 0), minutes(10, 0), minutes(30, 0)],
    ),
    (
        "increment",
        [
            minutes(3, 2),
            minutes(5, 3),
            minutes(10, 5),
            minutes(30, 30),
        ],
    ),
    (
        "per-move",
        [
            TimeControl::PerMove(10),
            TimeControl::PerMove(20),
            TimeControl::PerMove(30),
            TimeControl::PerMove(60),
        ],
    ),
];
/// In a small window and in a large one. The longest description fits, so that the dialog keeps still.
const PROCEDURE_HEIGHTS: [f32; 2] = [80.0, 62.0];

const fn minutes(minutes: u32, increment: u32) -> TimeControl {
    TimeControl::Game {
        seconds: 60 * minutes,
        increment,
    }
}

/// An index into `CLOCKS`.
fn kind(control: TimeControl) -> usize {
    match control {
        TimeControl::Game { increment, .. } => usize::from(increment > 0),
        TimeControl::PerMove(_) => 2,
    }
}

fn choose(setup: GameSetup) -> Option<Action> {
    Some(Action::App(AppAction::Open(Dialog::GameRules(
        setup.suited(),
    ))))
}

impl ViewContext<'_> {
    pub(super) fn terms(&self, draft: GameSetup) -> Vec<Node> {
        let words = self.translations;
        let rules = Rule::iter().map(|rule| {
            ChoiceOption::new(
                words.rule(rule, "rule"),
                rule == draft.rule,
                choose(GameSetup { rule, ..draft }),
            )
        });
        let openings = OpeningRule::iter().map(|opening| {
            ChoiceOption::new(
                words.opening_rule(opening, "opening"),
                opening == draft.opening,
                choose(GameSetup { opening, ..draft }),
            )
        });
        let procedure = Node::column(
            0.0,
            [paragraph(
                words.opening_rule(draft.opening, "procedure"),
                CAPTION,
            )],
        );
        let is_offered =
            |size: &Size| USUAL_SIZES.contains(&size.lines()) || *size == self.play.setup().size;
        let sizes = (Size::MIN..=Size::MAX)
            .filter_map(Size::new)
            .filter(is_offered)
            .map(|size| {
                let action = choose(GameSetup { size, ..draft }).filter(|_| draft.allows(size));
                ChoiceOption::new(format!("{0}×{0}", size.lines()), size == draft.size, action)
            });
        vec![
            words.choice("rule", Some(words.rule(draft.rule, "gist")), rules),
            words
                .choice_in_rows("opening", 4, openings)
                .with(procedure.height(PROCEDURE_HEIGHTS[usize::from(self.is_large)])),
            words.choice("size", None, sizes),
            self.clock_choices(draft),
        ]
    }

    fn clock_choices(&self, draft: GameSetup) -> Node {
        let (words, chosen) = (self.translations, draft.clock.map(kind));
        let none = ChoiceOption::new(
            words.get("no-clock"),
            chosen.is_none(),
            choose(GameSetup {
                clock: None,
                ..draft
            }),
        );
        let kinds = CLOCKS.iter().enumerate().map(|(index, (key, usual))| {
            let clock = draft
                .clock
                .filter(|_| chosen == Some(index))
                .or(Some(usual[2]));
            ChoiceOption::new(
                words.get(key),
                chosen == Some(index),
                choose(GameSetup { clock, ..draft }),
            )
        });
        // With no clock the times stay in place, disabled. One that a flag gave takes the last place.
        let mut times = CLOCKS[chosen.unwrap_or(0)].1;
        times[3] = draft
            .clock
            .filter(|clock| !times.contains(clock))
            .unwrap_or(times[3]);
        let times = times.map(|time| {
            let clock = Some(time);
            let name = match time {
                TimeControl::PerMove(count) => words.fill("seconds", [("count", count.into())]),
                _ => words.time_control(time),
            };
            ChoiceOption::new(
                name,
                clock == draft.clock,
                chosen.and(choose(GameSetup { clock, ..draft })),
            )
        });
        let gist = chosen.map(|index| words.get(&format!("gist-{}", CLOCKS[index].0)));
        Node::column(
            6.0,
            [
                words.choice("clock", gist, [none].into_iter().chain(kinds)),
                words.segments("time", times),
            ],
        )
    }
}
