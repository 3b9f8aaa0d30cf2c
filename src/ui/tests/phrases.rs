//! The game's state is put into the right words.

use super::{ALMOST_WON, LARGE_WINDOW, screen_named};
use crate::app::{AppAction, Tab};
use crate::model::{Language, Settings};
use crate::scene::Rect;
use crate::testing::{Session, every_screen};
use crate::ui::{Key, phrases};

/// The third moves of the direct openings, which follow h8 h9, and their names.
const DIRECT_OPENINGS: &str = "h10 寒星, i10 溪月, j10 疏星, i9 花月, j9 残月, i8 雨月, j8 金星, \
    h7 松月, i7 丘月, j7 新月, h6 瑞星, i6 山月, j6 游星";
/// The same for the indirect openings, which follow h8 i9.
const INDIRECT_OPENINGS: &str = "j10 长星, j9 峡月, j8 恒星, j7 水月, j6 流星, i8 云月, i7 浦月, \
    i6 岚月, h7 银月, h6 明星, g7 斜月, g6 名月, f6 彗星";

#[test]
fn the_title_follows_the_game_and_the_language() {
    let mut session = Session::hot_seat(ALMOST_WON);
    assert_eq!(&*session.ui.window_title(), "Wuzi — Black to move");

    session.click(session.on_board("h12"));
    assert_eq!(&*session.ui.window_title(), "Wuzi — Black wins");

    session.key(Key::Letter('l'));
    assert_eq!(&*session.ui.window_title(), "五子棋 — 黑方胜");
}

#[test]
#[ignore = "slow"]
fn the_result_card_speaks_to_the_player() {
    let mut results = Vec::new();
    for (_, session) in every_screen(Language::English, LARGE_WINDOW, 1.0) {
        let live = session.app.play().live();
        if session.app.tab() == Tab::Play && live.game().outcome().is_some() {
            results.push(phrases::play::status(session.ui.translations(), live).to_string());
        }
    }

    let expected = [
        "You win!",
        "The AI wins",
        "Black wins",
        "Draw",
        "Draw",
        "Player 2 wins",
    ];
    assert_eq!(results, expected);
}

#[test]
fn the_26_openings_have_their_chinese_names() {
    for (second_move, openings) in [("h9", DIRECT_OPENINGS), ("i9", INDIRECT_OPENINGS)] {
        for opening in openings.split(", ") {
            let (third_move, name) = opening.split_once(' ').unwrap();
            let mut session = Session::hot_seat(&format!("h8 {second_move} {third_move}"));
            session.key(Key::Letter('l'));

            let caption = session.ui.screen().board_texts.caption.as_deref().unwrap();
            assert!(caption.ends_with(name), "{opening} is called {caption}");
        }
    }
}

#[test]
fn an_opening_is_named_in_any_orientation() {
    let session = Session::hot_seat("h8 g7 g9");
    let caption = session.ui.screen().board_texts.caption.as_deref();

    assert_eq!(caption, Some("Hogetsu 浦月 · indirect opening 7"));
}

/// The texts that the main screen shows.
fn texts(session: &mut Session) -> Vec<String> {
    let scene = session.settled_view();
    let texts = scene.layers[0].texts.iter();
    texts
        .map(|placed| placed.text.content.to_string())
        .collect()
}

#[test]
fn teaching_mode_names_each_outline_on_a_label_that_hides_no_stone() {
    let mut session = Session::hot_seat("a1 h8 a3 i9 a5 j10");
    session.act(AppAction::Configure(Settings {
        teaching: true,
        ..session.app.settings()
    }));

    let sentence = "White has an open three. Block it now, unless you can make a four.";
    assert!(texts(&mut session).iter().any(|text| text == sentence));

    let scene = session.view();
    let mut texts = scene.layers[0].texts.iter();
    let label = texts
        .find(|placed| &*placed.text.content == "Open three")
        .unwrap();

    let radius = session.ui.screen().board.stone_radius();
    for name in ["g7", "h8", "i9", "j10", "k11"] {
        assert!(
            !label
                .rect
                .overlaps(Rect::around(session.on_board(name), radius)),
            "{name}"
        );
    }
}

#[test]
fn a_wrong_try_keeps_the_task_and_the_colour_on_screen() {
    let mut session = screen_named("failed second try");
    let texts = texts(&mut session);

    for expected in [
        "You play Black",
        "Black to play and defend",
        "O15 does not work.",
    ] {
        assert!(
            texts.iter().any(|text| text.starts_with(expected)),
            "{texts:?}"
        );
    }
}
