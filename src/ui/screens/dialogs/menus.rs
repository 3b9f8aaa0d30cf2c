//! The menu of what the screen has no room for, and the menus of files and of edits.

use strum::IntoEnumIterator;

use super::frame::{page, scrolling_body};
use crate::app::{
    Action, App, AppAction, CursorAction, Dialog, ImportPurpose, Review, ReviewAction, Tab,
};
use crate::game::Symmetry;
use crate::model::ExportFormat;
use crate::toolkit::background::Background;
use crate::toolkit::label::{BODY, CAPTION};
use crate::toolkit::widgets::{keycap, label};
use crate::ui::node::Node;
use crate::ui::phrases::punctuation::shortcut;
use crate::ui::screens::context::ViewContext;
use crate::ui::screens::shared::header::tab_key;
use crate::ui::screens::{play, review};

const ITEM_HEIGHT: f32 = 34.0;

pub fn main_menu(app: &App, cx: &ViewContext) -> Node {
    let mut rows = vec![Node::row(8.0, Tab::iter().map(|tab| tab_button(tab, cx)))];

    match app.tab() {
        Tab::Play => rows.extend(play::controls::menu_rows(app.play().live(), cx)),
        Tab::Review => rows.extend(review::controls::menu_rows(app.review(), cx)),
        Tab::Puzzles | Tab::Library => {}
    }

    let open = |key, dialog| cx.button(key, AppAction::Open(dialog));
    rows.push(open("files", Dialog::Files));
    rows.push(Node::row(
        8.0,
        [
            open("help", Dialog::Help),
            open("settings", Dialog::Settings),
        ],
    ));

    page("menu", scrolling_body([Node::column(8.0, rows)]), cx)
}

pub fn files_menu(app: &App, cx: &ViewContext) -> Node {
    let imports = [
        menu_item(
            "open-file",
            Some('O'),
            AppAction::OpenFile(ImportPurpose::Open),
            cx,
        ),
        menu_item("open-folder", None, AppAction::OpenFolder, cx),
        menu_item(
            "paste",
            Some('V'),
            AppAction::Paste(ImportPurpose::Open),
            cx,
        ),
    ];

    let has_game = app.tab() != Tab::Library || app.library().row_count() > 0;
    let export = |key, letter, format| {
        menu_item(key, letter, AppAction::Export(format), cx).enabled(has_game)
    };
    let records = [
        export("save-sgf", Some('S'), ExportFormat::Sgf),
        export("save-lib", None, ExportFormat::Lib),
        export("save-psq", None, ExportFormat::Psq),
        export("copy-moves", Some('C'), ExportFormat::Copy),
    ];

    let toggle_numbers = AppAction::Configure(cx.settings.with_numbers_toggled());
    let pictures = [
        export("copy-picture", None, ExportFormat::CopyPicture),
        export("save-picture", None, ExportFormat::Picture),
        export("save-animation", None, ExportFormat::Animation),
        menu_item("make-handout", None, AppAction::Open(Dialog::Handout), cx)
            .enabled(app.tab() != Tab::Library),
        cx.switch("move-numbers", cx.settings.move_numbers, toggle_numbers),
    ];

    let groups = [
        group("group-open", imports, cx),
        group("group-record", records, cx),
        group("group-picture", pictures, cx),
    ];
    page("files", scrolling_body(groups), cx)
}

pub fn edit_menu(review: &Review, cx: &ViewContext) -> Node {
    let record = cx.reviewed_record;
    let cursor = review.cursor();
    let item = |key, action: CursorAction| menu_item(key, None, action, cx);
    let reorder = |key, places| {
        item(key, CursorAction::Reorder(places)).enabled(cursor.can_reorder(record, places))
    };

    let variation = [
        item("promote", CursorAction::Promote).enabled(cursor.is_in_variation(record)),
        reorder("move-earlier", -1),
        reorder("move-later", 1),
        item("add-pass", CursorAction::Pass).enabled(cursor.can_pass()),
        item("delete-line", CursorAction::Delete).enabled(cx.can_delete_line(review)),
    ];
    let whole_record = [
        item(
            "turn-board",
            CursorAction::Transform(Symmetry::CLOCKWISE_TURN),
        ),
        item("mirror-board", CursorAction::Transform(Symmetry::MIRROR)),
        menu_item(
            "merge-file",
            None,
            AppAction::OpenFile(ImportPurpose::Merge),
            cx,
        ),
        menu_item(
            "merge-clipboard",
            None,
            AppAction::Paste(ImportPurpose::Merge),
            cx,
        ),
    ];
    let undo = menu_item("undo-edit", Some('Z'), ReviewAction::Undo, cx).enabled(cursor.can_undo());

    let groups = [
        undo.height(ITEM_HEIGHT),
        group("group-variation", variation, cx),
        group("group-whole-record", whole_record, cx),
    ];
    page("edit", scrolling_body(groups), cx)
}

fn group(title_key: &str, items: impl IntoIterator<Item = Node>, cx: &ViewContext) -> Node {
    let title = Node::row(0.0, [label(cx.text(title_key), CAPTION)])
        .padded(8.0, 4.0)
        .on(Background::TabBar);

    Node::column(2.0, [title]).with_all(items.into_iter().map(|item| item.height(ITEM_HEIGHT)))
}

fn tab_button(tab: Tab, cx: &ViewContext) -> Node {
    cx.button(tab_key(tab), AppAction::Show(tab))
        .enabled(tab != cx.tab)
        .padded(4.0, 0.0)
}

fn menu_item(
    key: &'static str,
    shortcut_letter: Option<char>,
    action: impl Into<Action>,
    cx: &ViewContext,
) -> Node {
    let keys = shortcut_letter.map(|letter| keycap(shortcut(letter)));
    let content = Node::row(8.0, [label(cx.text(key), BODY).wide()]).with(keys);

    cx.custom_button(key, content.wide(), action)
        .padded(8.0, 0.0)
        .on(Background::Quiet)
}
