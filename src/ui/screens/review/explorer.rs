//! The opening explorer: the next moves with their results, and then the games.

use std::rc::Rc;

use strum::IntoEnumIterator;

use super::comments;
use crate::app::{
    AppAction, Collection, CursorAction, Dialog, Explorer, ExplorerAction, GameSource,
    ImportPurpose, IndexState, Review, ReviewAction, TextTarget,
};
use crate::explorer::{Findings, NextMove, Tally, year_of};
use crate::game::{Color, Rule};
use crate::model::GameSummary;
use crate::record::Winner;
use crate::toolkit::background::Background;
use crate::toolkit::field::Field;
use crate::toolkit::label::{Align, BODY, CAPTION, SMALL, STRONG, TextColor};
use crate::toolkit::node::{NodeKind, Rows, ScrollStart};
use crate::toolkit::semantics::{Id, Role};
use crate::toolkit::widgets::{elided, label, paragraph, progress_bar};
use crate::ui::drawings::Drawing;
use crate::ui::node::{ChoiceOption, Node};
use crate::ui::phrases::punctuation::dotted;
use crate::ui::phrases::{self, explorer as words};
use crate::ui::screens::context::ViewContext;
use crate::ui::screens::shared::{buttons, notice};

const PADDING: f32 = 10.0;
const ROW_HEIGHT: f32 = 30.0;
const MOVE_WIDTH: f32 = 40.0;
const COUNT_WIDTH: f32 = 52.0;
const BAR_HEIGHT: f32 = 18.0;
/// A strip names this many of the next moves.
const STRIP_MOVES: usize = 4;

pub fn card(review: &Review, cx: &ViewContext) -> Node {
    let remark = notice::card(cx).or_else(|| comments::card(review, 2, cx));
    let remark = remark.map(|remark| Node::column(0.0, [remark]).padded(PADDING, 0.0));

    content(review, PADDING, cx)
        .with(remark)
        .padded(0.0, PADDING)
        .on(Background::Card)
}

/// The controls over the list.
pub fn content(review: &Review, side_padding: f32, cx: &ViewContext) -> Node {
    let explorer = review.explorer();
    let heading = Node::row(6.0, [sources(explorer, cx), filter_button(explorer, cx)])
        .padded(side_padding, 0.0);

    let body = match explorer.findings() {
        Some(findings) if findings.total.games > 0 => list(findings, cx),
        _ => waiting(explorer, cx),
    };
    Node::column(6.0, [heading, body.padded(side_padding, 0.0)]).tall()
}

/// What a window with no room for the list shows. Pressing it opens the list.
pub fn strip(review: &Review, cx: &ViewContext) -> Node {
    let explorer = review.explorer();
    let next = explorer
        .findings()
        .map_or(&[][..], |findings| &findings.next);
    let moves = next.iter().take(STRIP_MOVES).map(|next| {
        let name = phrases::game::move_name(cx.translations, next.point);
        Some(Rc::from(format!("{name} {}", next.tally.games)))
    });

    let status = elided(&words::status(cx.translations, explorer), STRONG, 1);
    let lines = Node::column(1.0, [status, elided(&dotted(moves), CAPTION, 1)]).wide();
    cx.custom_button("explore", lines, AppAction::Open(Dialog::Explorer))
        .padded(12.0, 0.0)
        .tall()
        .on(Background::Card)
}

pub fn keep_button(review: &Review, cx: &ViewContext) -> Node {
    let has_trail = !review.cursor().trail().is_empty();
    cx.button("keep-trail", CursorAction::KeepTrail)
        .enabled(has_trail)
}

/// The rows are the total, each next move, a heading, and each game.
pub fn row(review: &Review, index: usize, cx: &ViewContext) -> Node {
    let explorer = review.explorer();
    let (Some(collection), Some(findings)) = (explorer.collection(), explorer.findings()) else {
        return Node::empty();
    };

    let heading = findings.next.len() + 1;
    let row = match index {
        0 => tally_row(label(cx.text("all"), CAPTION), findings.total),
        _ if index < heading => move_row(&findings.next[index - 1], index, cx),
        _ if index == heading => {
            let name = collection.name.as_deref().map(Rc::from);
            let title = dotted([Some(words::status(cx.translations, explorer)), name]);
            Node::row(0.0, [elided(&title, CAPTION, 1)]).on(Background::TabBar)
        }
        _ => game_row(collection, findings.games[index - heading - 1], cx),
    };
    row.padded(6.0, 0.0)
}

pub fn filter_controls(explorer: &Explorer, cx: &ViewContext) -> [Node; 4] {
    let filter = explorer.filter();
    let captioned =
        |key, color, field| Node::column(6.0, [label(cx.text(key), CAPTION.colored(color)), field]);

    let player = cx.text_field(
        "player",
        TextTarget::ExplorerPlayer,
        &filter.player,
        Field::single_line,
    );
    let years = cx.text_field(
        "years",
        TextTarget::ExplorerYears,
        explorer.years_text(),
        |text| Field::single_line(text).with_placeholder("2015-2020".into()),
    );
    let are_years_unreadable = filter.years.is_none() && !explorer.years_text().trim().is_empty();
    let years = if are_years_unreadable {
        captioned("years-unreadable", TextColor::Bad, years)
    } else {
        captioned("years", TextColor::Muted, years)
    };

    let option =
        |name, rule| ChoiceOption::new(name, rule == filter.rule, ExplorerAction::Rule(rule));
    let rules = Rule::iter()
        .map(|rule| option(phrases::game::rule_name(cx.translations, rule), Some(rule)));
    let options = [option(cx.text("all"), None)].into_iter().chain(rules);

    let status = elided(&words::status(cx.translations, explorer), CAPTION, 2);
    let clear = cx.small_button("clear", ExplorerAction::ClearFilter);
    [
        captioned("player", TextColor::Muted, player.focused_first()),
        years,
        cx.choice("rule", options).captioned_grid(3),
        Node::row(8.0, [status, clear]),
    ]
}

fn sources(explorer: &Explorer, cx: &ViewContext) -> Node {
    let option = |key, source| {
        ChoiceOption::new(
            cx.text(key),
            source == explorer.source(),
            ExplorerAction::Source(source),
        )
    };
    let options = [
        option("own-games", GameSource::Own),
        option("collection", GameSource::Opened),
    ];

    cx.choice("games-from", options).bare().wide().height(32.0)
}

fn filter_button(explorer: &Explorer, cx: &ViewContext) -> Node {
    let open = AppAction::Open(Dialog::ExplorerFilter);

    buttons::toggle(
        "filter",
        cx.text("filter"),
        SMALL,
        explorer.is_filtered(),
        open,
        cx,
    )
    .with_role(Role::Button)
    .padded(7.0, 0.0)
    .height(32.0)
}

/// The list, still without rows. The layout calls [`row`] for those that are in view.
fn list(findings: &Findings, cx: &ViewContext) -> Node {
    let rows = Rows {
        count: findings.next.len() + findings.games.len() + 2,
        height: ROW_HEIGHT,
        current: 0,
    };

    Node::new(NodeKind::Rows(rows)).tall().with_semantics(
        Id("explored", 0),
        Role::List,
        cx.text("explore"),
    )
}

/// Takes the place of the list while there is nothing to list.
fn waiting(explorer: &Explorer, cx: &ViewContext) -> Node {
    let status = paragraph(
        words::status(cx.translations, explorer),
        BODY.colored(TextColor::Muted),
    );
    let mut parts = vec![Node::row(0.0, [status]).padded(4.0, 6.0)];

    match explorer.collection().map(|collection| &collection.index) {
        Some(IndexState::Building { percent }) => {
            parts.push(progress_bar(f32::from(*percent) / 100.0).height(6.0));
        }
        None if explorer.source() == GameSource::Opened => parts.extend([
            cx.button("open-file", AppAction::OpenFile(ImportPurpose::Open)),
            cx.button("open-folder", AppAction::OpenFolder),
        ]),
        _ => {}
    }

    Node::column(8.0, parts).scrolling(ScrollStart::Top)
}

fn tally_row(name: Node, tally: Tally) -> Node {
    let count = label(tally.games.to_string(), SMALL).aligned(Align::Right);
    let bar = tally.shares().map(|shares| {
        Node::custom(Drawing::Results(shares))
            .wide()
            .height(BAR_HEIGHT)
    });

    Node::row(8.0, [name.width(MOVE_WIDTH), count.width(COUNT_WIDTH)]).with(bar)
}

fn move_row(next: &NextMove, index: usize, cx: &ViewContext) -> Node {
    let name = elided(
        &phrases::game::move_name(cx.translations, next.point),
        STRONG,
        1,
    );
    let row = tally_row(name, next.tally)
        .on(Background::Quiet)
        .with_semantics(
            Id("explored-move", index as u32),
            Role::Button,
            words::next_move(cx.translations, next),
        );

    match next.point {
        Some(point) => row.with_action(ReviewAction::Place(point)),
        None => row,
    }
}

fn game_row(collection: &Collection, game: usize, cx: &ViewContext) -> Node {
    let record = &collection.games[game];
    let summary = GameSummary::from_record(record);

    let title =
        phrases::record::title(cx.translations, &summary).unwrap_or_else(|| cx.text("untitled"));
    let year = year_of(record).map(|year| Rc::<str>::from(year.to_string()));
    let score = match summary.winner {
        Some(Winner::Color(Color::Black)) => "1–0",
        Some(Winner::Color(Color::White)) => "0–1",
        Some(Winner::Nobody) => "=",
        None => "",
    };
    let result = phrases::record::result(cx.translations, &summary);
    let name = dotted([Some(title.clone()), result, year.clone()]);

    let score = label(score, SMALL.bold())
        .aligned(Align::Centre)
        .width(26.0);
    Node::row(6.0, [elided(&title, SMALL, 1), score])
        .with(year.map(|year| label(year, CAPTION)))
        .on(Background::Quiet)
        .with_semantics(Id("explored-game", game as u32), Role::Button, name)
        .with_action(ExplorerAction::OpenGame(game))
}
