//! Whole games, between two people and against the AI.

use crate::harness::Cell::{Black, Empty, White};
use crate::harness::{Desktop, State, Wuzi};

#[test]
fn a_hot_seat_game_by_clicks_and_keys_with_a_resize() {
    let desktop = Desktop::x11("1400x1000");
    let mut wuzi = Wuzi::start(&desktop, "--mode hotseat");
    wuzi.expect_title("Wuzi — Black to move");

    // The second click on h8 lands on a stone.
    wuzi.click_each(&["h8", "a1", "h8", "h9"]);
    wuzi.expect("moves", "h8 a1 h9");
    wuzi.expect_title("Wuzi — White to move");
    wuzi.expect_on_screen(&[("h8", Black), ("a1", White), ("c3", Empty)]);

    wuzi.resize(400, 700);
    wuzi.expect_on_screen(&[("h8", Black), ("a1", White), ("c3", Empty)]);

    wuzi.press("Right Return Left Up space Right Return");
    wuzi.expect("moves", "h8 a1 h9 i9 h10 i10");

    wuzi.click("undo-0");
    wuzi.expect("moves", "h8 a1 h9 i9 h10");
    wuzi.press("ctrl+y");
    wuzi.expect("moves", "h8 a1 h9 i9 h10 i10");

    // Black wins at h12, so the click on c3 comes too late. The L key switches the language.
    wuzi.click_each(&["h11", "o15", "h12", "c3"]);
    wuzi.press("l");
    wuzi.expect_title("五子棋 — 黑方胜");
    wuzi.expect("moves", "h8 a1 h9 i9 h10 i10 h11 o15 h12");
    wuzi.expect_on_screen(&[("h12", Black), ("o15", White), ("c3", Empty)]);

    wuzi.click("play-again-0");
    wuzi.expect("moves", "");

    wuzi.press("Escape");
    wuzi.expect("dialog", "退出五子棋？");
    wuzi.press("Return");
    wuzi.expect_clean_exit();
}

#[test]
fn a_game_against_the_ai_with_a_resize_an_undo_and_a_change_of_sides() {
    let desktop = Desktop::x11("1400x1000");
    let mut wuzi = Wuzi::start(&desktop, "--level 5 --seed 1");

    let lost_game = lose_with_a_resize(&mut wuzi);
    let moves = lost_game.moves();
    wuzi.expect_title("Wuzi — White wins");
    wuzi.expect_on_screen(&[(moves[0], Black), (moves[1], White)]);

    // Undo takes back the AI's reply together with the move before it.
    wuzi.press("ctrl+z");
    wuzi.expect("moves", moves[..moves.len() - 2].join(" "));

    // In a new game on a smaller board, the AI has Black and opens in the centre.
    wuzi.resize(1000, 800);
    wuzi.press("ctrl+n");
    wuzi.expect("dialog", "New game");
    wuzi.click_each(&["side-2", "size-3", "terms-0"]);
    wuzi.expect("dialog", "Rules and clock");
    wuzi.click("start-0");
    wuzi.expect("moves", "g7");

    // The A key switches the mode, which starts the game again with no AI to open it.
    wuzi.press("a");
    wuzi.expect("moves", "");
    wuzi.quit();
}

#[test]
fn renju_refuses_a_forbidden_point() {
    let desktop = Desktop::x11("1400x1000");
    let arguments = "--mode hotseat --rule renju --moves f8a1g8c1h6e1h7g1";
    let mut wuzi = Wuzi::start(&desktop, arguments);

    // h8 would be a double three for Black, but White may play there.
    wuzi.click_each(&["h8", "c3", "h8"]);

    wuzi.expect("moves", "f8 a1 g8 c1 h6 e1 h7 g1 c3 h8");
    wuzi.expect_on_screen(&[("c3", Black), ("h8", White)]);
}

/// Plays until the AI has won, and resizes the window on the way. Returns the final state.
fn lose_with_a_resize(wuzi: &mut Wuzi) -> State {
    // Points so far apart make no row.
    let scattered_points = [
        "h8", "a1", "o15", "a15", "o1", "a8", "o8", "h1", "h15", "d1", "l1", "d15", "l15",
    ];

    let mut state = wuzi.state();
    for point in scattered_points {
        let moves = state.moves();
        if moves.contains(&point) {
            continue;
        }
        if moves.len() == 4 {
            wuzi.resize(700, 500);
        }

        wuzi.click(point);
        state = wuzi.expect_move_count(moves.len() + 2);

        if state.position("play-again-0").is_some() {
            return state;
        }
    }

    panic!("the AI should have won");
}
