//! The Puzzles tab.

pub mod filter;
mod grid;
mod progress;

use super::context::ViewContext;
use super::shared::coach_card::{self, CoachCard};
use super::shared::stacked::{ExtraHeight, StackedParts};
use super::shared::{buttons, exercise};
use crate::app::{AppAction, Dialog, PuzzleAction, PuzzleSet, Puzzles};
use crate::toolkit::background::Background;
use crate::toolkit::widgets::BUTTON_HEIGHT;
use crate::ui::node::{ChoiceOption, Node};

/// With this much extra height, the stacked layout has all the cards in place of a strip.
const CARDS_HEIGHT: f32 = 130.0;

/// The parts of the panel beside the board.
pub fn panel(puzzles: &Puzzles, cx: &ViewContext) -> Vec<Node> {
    vec![
        coach_card::column(cards(puzzles, cx), cx),
        exercise_buttons(puzzles, cx).height(BUTTON_HEIGHT),
    ]
}

pub fn stacked(puzzles: &Puzzles, mut extra: ExtraHeight, cx: &ViewContext) -> StackedParts {
    let mut tools = vec![exercise_buttons(puzzles, cx).tall()];

    let content = if extra.try_take(CARDS_HEIGHT) {
        coach_card::column(cards(puzzles, cx), cx)
    } else {
        // The other cards are then in a dialog.
        let choose = cx.button("choose", AppAction::Open(Dialog::Coach));
        tools.push(choose.padded(8.0, 0.0).snug().tall());
        task_card(puzzles, cx).strip(&mut extra, cx)
    };

    StackedParts {
        content: vec![content],
        toolbar: Node::row(6.0, tools).with(buttons::menu(cx)),
    }
}

/// The choice of a set, the task, and the player's progress in that set.
pub fn cards(puzzles: &Puzzles, cx: &ViewContext) -> Vec<Node> {
    let task = task_card(puzzles, cx).full(cx).on(Background::ActiveCard);
    let mut cards = vec![set_choice(puzzles, cx), task];

    match puzzles.set() {
        PuzzleSet::Lessons => cards.push(progress::lesson_list(puzzles, cx)),
        PuzzleSet::Rated => {
            cards.extend(progress::puzzle_card(puzzles, cx));
            cards.push(filter::button(puzzles, cx));
            cards.push(progress::daily_button(puzzles, cx));
            cards.push(progress::rating_card(puzzles, cx));
        }
        PuzzleSet::Own => cards.extend(progress::puzzle_card(puzzles, cx)),
    }

    cards
}

fn set_choice(puzzles: &Puzzles, cx: &ViewContext) -> Node {
    let option =
        |key, set| ChoiceOption::new(cx.text(key), set == puzzles.set(), PuzzleAction::Enter(set));
    let options = [
        option("lessons", PuzzleSet::Lessons),
        option("rated", PuzzleSet::Rated),
        option("own-puzzles", PuzzleSet::Own),
    ];

    cx.choice("section", options)
        .bare()
        .height(36.0)
        .on(Background::Card)
}

fn task_card(puzzles: &Puzzles, cx: &ViewContext) -> CoachCard {
    let Some(exercise) = puzzles.exercise() else {
        return CoachCard::new(cx.text("no-own-puzzles"), cx.text("no-own-puzzles-text"));
    };

    let lesson = (puzzles.set() == PuzzleSet::Lessons).then_some(puzzles.index() + 1);
    exercise::card(exercise, lesson, cx)
}

fn exercise_buttons(puzzles: &Puzzles, cx: &ViewContext) -> Node {
    exercise::buttons(puzzles.exercise(), "next", PuzzleAction::Next, cx)
}
