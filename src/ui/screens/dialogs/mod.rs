//! The dialogs. This file picks the contents of each, and the small ones are written out here.

mod details;
mod engines;
mod frame;
mod game_rules;
mod handout;
mod help;
mod level;
mod menus;
mod names;
mod new_game;
pub mod placement;
mod players;
mod settings;

use super::context::ViewContext;
use super::{library, play, puzzles, review};
use crate::app::{App, AppAction, Dialog, LiveGame, Play, PlayAction, Tab};
use crate::i18n::join_sentences;
use crate::model::Mode;
use crate::toolkit::label::BODY;
use crate::toolkit::widgets::paragraph;
use crate::ui::node::Node;
use crate::ui::phrases;
use frame::{INSET, page, page_of_fields, question, scrolling_body, text_body};

const COMMENT_HEIGHT: f32 = 240.0;

pub fn view(dialog: Dialog, app: &App, cx: &ViewContext) -> Node {
    match dialog {
        Dialog::NewGame(setup) => new_game::view(setup, cx),
        Dialog::GameRules(setup) => game_rules::view(setup, app.typed_clock(), cx),
        Dialog::PlayOn(setup) => new_game::play_on_view(setup, cx),
        Dialog::Level => level::view(cx),
        Dialog::Names => names::view(app.play().live(), cx),
        Dialog::Engines(role) => engines::view(app.program_as(role), cx),
        Dialog::Help => help::view(cx),
        Dialog::Settings => settings::view(cx),
        Dialog::Menu => menus::main_menu(app, cx),
        Dialog::Files => menus::files_menu(app, cx),
        Dialog::Handout => handout::view(app, cx),
        Dialog::Edit => menus::edit_menu(app.review(), cx),
        Dialog::Moves => moves(app, cx),
        Dialog::Details => details::view(app.review(), cx),
        Dialog::Comment => comment(app, cx),
        Dialog::Explorer => explorer(app, cx),
        Dialog::ExplorerFilter => explorer_filter(app, cx),
        Dialog::Filter => filter(app, cx),
        Dialog::PuzzleFilter => puzzle_filter(app, cx),
        Dialog::Coach => coach(app, cx),
        Dialog::Resign => resign(app.play().live(), cx),
        Dialog::Draw => draw_offer(app.play().live(), cx),
        Dialog::Quit => quit(cx),
        Dialog::AiFailed => ai_failed(app.play(), cx),
    }
}

/// Whether the player looks at the position in order to answer the dialog.
pub fn needs_board(dialog: Dialog) -> bool {
    matches!(
        dialog,
        Dialog::Resign
            | Dialog::Draw
            | Dialog::PlayOn(_)
            | Dialog::Coach
            | Dialog::Moves
            | Dialog::Explorer
            | Dialog::ExplorerFilter
            | Dialog::Edit
    )
}

/// The width of a dialog in the middle of a window that has room for it.
pub fn preferred_width(dialog: Dialog) -> f32 {
    match dialog {
        Dialog::Help => 540.0,
        Dialog::Details | Dialog::Comment => 520.0,
        Dialog::GameRules(_) | Dialog::NewGame(_) | Dialog::Engines(_) => 460.0,
        Dialog::Settings | Dialog::Handout => 420.0,
        Dialog::Menu | Dialog::Files | Dialog::Edit => 340.0,
        _ => 380.0,
    }
}

fn moves(app: &App, cx: &ViewContext) -> Node {
    let list = match app.tab() {
        Tab::Review => review::tree::view(app.review(), INSET, cx),
        _ => play::moves::list(app.play().live().game(), INSET, cx),
    };

    page("moves", list, cx)
}

fn comment(app: &App, cx: &ViewContext) -> Node {
    let review = app.review();
    let mut parts = Vec::new();

    if review.cursor().trail().is_empty() {
        let note = review::comments::opening_note(review, review.cursor().node(), cx);
        parts.extend(note.map(|note| paragraph(note, BODY)));
        parts.push(review::writing::comment_field(review, cx).height(COMMENT_HEIGHT));
    }
    for comment in review::comments::from_other_lines(review, cx) {
        parts.push(paragraph(comment, BODY));
    }

    page_of_fields("comment", scrolling_body(parts), cx)
}

fn explorer(app: &App, cx: &ViewContext) -> Node {
    page(
        "explore",
        review::explorer::content(app.review(), INSET, cx),
        cx,
    )
}

fn explorer_filter(app: &App, cx: &ViewContext) -> Node {
    let controls = review::explorer::filter_controls(app.review().explorer(), cx);
    page_of_fields("filter", scrolling_body(controls), cx)
}

fn filter(app: &App, cx: &ViewContext) -> Node {
    let choices = library::filter::choices(app.library(), cx);
    let tally =
        library::filter::level_tally(app.library(), library::filter::MIN_TALLY_ROW_HEIGHT, cx);

    page("filter", scrolling_body([choices, tally]), cx)
}

fn puzzle_filter(app: &App, cx: &ViewContext) -> Node {
    let choices = puzzles::filter::choices(app.puzzles(), cx);
    page("filter", scrolling_body(choices), cx)
}

fn coach(app: &App, cx: &ViewContext) -> Node {
    let cards = match app.tab() {
        Tab::Puzzles => puzzles::cards(app.puzzles(), cx),
        _ => review::coach::cards(app.review(), cx),
    };

    page("coach", scrolling_body(cards), cx)
}

fn resign(live: &LiveGame, cx: &ViewContext) -> Node {
    let text = match live.setup().mode {
        Mode::Ai => cx.text("resign-to-ai"),
        Mode::HotSeat | Mode::Watch => {
            phrases::players::about_both(cx.translations, "resign-to-friend", live)
        }
    };
    let cancel = cx.button("cancel", AppAction::Close);
    let resign = cx.primary_button("resign", PlayAction::Resign);

    question("resign-title", text_body(text), cancel, resign, cx)
}

fn draw_offer(live: &LiveGame, cx: &ViewContext) -> Node {
    let text = phrases::players::about_both(cx.translations, "draw-text", live);
    let decline = cx.button("decline", AppAction::Close);
    let accept = cx.primary_button("accept", PlayAction::AcceptDraw);

    question("draw-title", text_body(text), decline, accept, cx)
}

fn quit(cx: &ViewContext) -> Node {
    let cancel = cx.button("cancel", AppAction::Close);
    if cx.is_saving {
        let quit = cx.primary_button("quit", AppAction::Quit);
        return question(
            "quit-title",
            text_body(cx.text("quit-text")),
            cancel,
            quit,
            cx,
        );
    }

    // Enter must not throw the games away, so saving is the default.
    let quit = cx.button("quit-anyway", AppAction::Quit);
    let save = cx.primary_button("save-unsaved", AppAction::ExportUnsaved);
    let text = text_body(cx.text("quit-unsaved"));

    let quit_row = Node::row(0.0, [quit]).padded(INSET, 0.0);
    question("quit-title", text, cancel, save, cx).with(quit_row)
}

fn ai_failed(play: &Play, cx: &ViewContext) -> Node {
    let take_over = cx.button("take-over", PlayAction::TakeOver);
    let try_again = cx.primary_button("try-again", AppAction::Close);

    let Some(error) = play.engine_error() else {
        let text = text_body(cx.text("ai-failed-text"));
        return question("ai-failed-title", text, take_over, try_again, cx);
    };

    let failure = phrases::engines::failure(cx.translations, error);
    let text = text_body(join_sentences([failure, cx.text("game-unharmed")]));
    let replace = cx.button("replace-engine", PlayAction::ReplaceEngine);

    question("engine-failed-title", text, take_over, try_again, cx)
        .with(Node::row(0.0, [replace]).padded(INSET, 0.0))
}
