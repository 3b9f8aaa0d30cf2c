//! The controls that narrow down the library's list.

use std::rc::Rc;

use strum::IntoEnumIterator;

use crate::ai::Level;
use crate::app::{Filter, Library, LibraryAction};
use crate::game::Rule;
use crate::model::{Opponent, PlayerResult};
use crate::toolkit::background::Background;
use crate::toolkit::label::{CAPTION, SMALL, TextColor};
use crate::toolkit::semantics::{Id, Role};
use crate::toolkit::widgets::{centred, elided};
use crate::ui::node::{ChoiceOption, Node};
use crate::ui::phrases;
use crate::ui::screens::context::ViewContext;

pub const MIN_TALLY_ROW_HEIGHT: f32 = 26.0;

const RESULTS: [PlayerResult; 4] = [
    PlayerResult::Won,
    PlayerResult::Lost,
    PlayerResult::Drawn,
    PlayerResult::Unfinished,
];

pub fn choices(library: &Library, cx: &ViewContext) -> Node {
    let current = library.filter();
    let choices = [
        opponent_choice(current, cx),
        result_choice(current, cx),
        rule_choice(current, cx),
    ];

    Node::column(8.0, choices)
}

/// A table of the player's results against each level. Pressing a row filters by its level.
pub fn level_tally(library: &Library, row_height: f32, cx: &ViewContext) -> Node {
    let title = elided(&cx.text("against-levels"), CAPTION, 1);
    let column_names = ["won", "drawn", "lost"].map(|key| centred(cx.text(key), CAPTION));
    let heading = table_row(title, column_names).height(22.0);

    let rows = Level::all().map(|level| level_row(library, level, cx).height(row_height));
    Node::column(0.0, [heading]).with_all(rows)
}

fn opponent_choice(current: Filter, cx: &ViewContext) -> Node {
    let named = |key, opponent| {
        option(
            cx.text(key),
            Filter {
                opponent,
                ..current
            },
            current,
        )
    };
    let options = [
        named("all", None),
        named("ai", Some(Opponent::Ai)),
        named("friend", Some(Opponent::Friend)),
        named("imported", Some(Opponent::Other)),
    ];

    cx.choice("opponent", options).captioned()
}

fn result_choice(current: Filter, cx: &ViewContext) -> Node {
    let named = |name, result| option(name, Filter { result, ..current }, current);

    let mut options = vec![named(cx.text("all"), None)];
    for result in RESULTS {
        let name = phrases::record::player_result(cx.translations, result);
        options.push(named(name, Some(result)));
    }

    cx.choice("result", options).captioned()
}

fn rule_choice(current: Filter, cx: &ViewContext) -> Node {
    let named = |name, rule| option(name, Filter { rule, ..current }, current);

    let mut options = vec![named(cx.text("all"), None)];
    for rule in Rule::iter() {
        let name = phrases::game::rule_name(cx.translations, rule);
        options.push(named(name, Some(rule)));
    }

    cx.choice("rule", options).captioned_grid(3)
}

fn option(name: Rc<str>, filter: Filter, current: Filter) -> ChoiceOption {
    ChoiceOption::new(name, filter == current, LibraryAction::Filter(filter))
}

fn level_row(library: &Library, level: Level, cx: &ViewContext) -> Node {
    let level_name = phrases::players::level(cx.translations, level);
    let [won, drawn, lost] = library.tally(level);

    let title = elided(&level_name, SMALL, 1);
    let counts = [
        count_cell(won, TextColor::Good),
        count_cell(drawn, TextColor::Normal),
        count_cell(lost, TextColor::Bad),
    ];
    let variables = [
        ("level", level_name.into()),
        ("won", won.into()),
        ("drawn", drawn.into()),
        ("lost", lost.into()),
    ];
    let name = cx.fill("tally", variables);

    let on = library.filter().level == Some(level);
    let toggled = Filter {
        level: if on { None } else { Some(level) },
        ..library.filter()
    };

    table_row(title, counts)
        .on(Background::list_row(on))
        .with_semantics(
            Id("tally", level.number().into()),
            Role::Switch { on },
            name,
        )
        .with_action(LibraryAction::Filter(toggled))
}

fn table_row(title: Node, cells: [Node; 3]) -> Node {
    Node::row(0.0, [title])
        .with_all(cells.map(|cell| cell.width(34.0)))
        .padded(8.0, 0.0)
}

fn count_cell(count: usize, color: TextColor) -> Node {
    match count {
        0 => centred("–", CAPTION),
        _ => centred(count.to_string(), CAPTION.colored(color)),
    }
}
