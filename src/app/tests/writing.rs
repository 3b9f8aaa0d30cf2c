//! Writing comments, marks and details into a record.

use super::harness::{Harness, tree};
use crate::app::*;
use crate::game::{Color, NodeId};
use crate::record::{self, Format, ReadOptions, Winner};
use crate::testing::point;

const GAME: &str = "(;B[hh];W[ig]C[Old])";
/// It has what ends a text or starts a move in one format or another.
const TRICKY: &str = "黑 ];B[aa] \\ a1,2";

fn write(test: &mut Harness, target: TextTarget, text: &str) {
    test.act(Action::Write(target, text.to_owned()));
}

fn shown_tree(test: &Harness) -> String {
    tree(test.app.reviewed_record())
}

#[test]
fn typing_is_saved_at_once_and_undone_as_one_edit() {
    let mut test = Harness::reviewing(GAME);
    for text in ["Old ", "Old n", ""] {
        write(&mut test, TextTarget::Comment, text);
        assert_eq!(test.app.review().comment(test.saved_record()), text);
    }
    assert_eq!(shown_tree(&test), ";B[hh];W[ig]");

    test.act(ReviewAction::Undo);
    assert_eq!(tree(test.saved_record()), ";B[hh];W[ig]C[Old]");
}

#[test]
fn letters_count_on_and_a_second_click_removes_a_mark() {
    let mut test = Harness::reviewing("(;B[hh]CR[aa:ab])");
    test.act(WritingAction::Begin);
    for name in ["b15", "c15", "b15", "d15"] {
        test.act(ReviewAction::Place(point(name)));
    }

    test.act(WritingAction::Tool(MarkTool::Triangle));
    test.act(ReviewAction::Place(point("a15")));
    write(&mut test, TextTarget::Label, " 好:] ");
    test.act(ReviewAction::Place(point("h8")));
    assert_eq!(
        shown_tree(&test),
        r";B[hh]LB[ca:B][da:A][hh:好:\]]CR[ab]TR[aa]"
    );

    for _ in 0..6 {
        test.act(ReviewAction::Undo);
    }
    assert_eq!(shown_tree(&test), ";B[hh]CR[aa:ab]");
}

#[test]
fn what_is_typed_stays_text_in_every_format() {
    let mut test = Harness::reviewing(GAME);
    write(&mut test, TextTarget::Comment, TRICKY);
    write(&mut test, TextTarget::Detail(Detail::Black), TRICKY);

    for format in [Format::Sgf, Format::Lib, Format::Psq, Format::Moves] {
        let games = test.last_save.as_ref().unwrap().games();
        let (bytes, _) = record::write(games, format, encoding_rs::GBK).unwrap();
        let copy = &record::read(&bytes, ReadOptions::default()).unwrap().games[0];

        assert!(copy.main_moves().eq(games[0].main_moves()), "{format:?}");
        if matches!(format, Format::Sgf | Format::Lib) {
            let comment = copy.comment(copy.main_line_end(NodeId::ROOT));
            assert_eq!(comment.as_deref(), Some(TRICKY), "{format:?}");
        }
    }
}

#[test]
fn a_text_past_its_limit_is_refused_with_a_message() {
    let mut test = Harness::reviewing(GAME);
    test.last_save = None;
    write(&mut test, TextTarget::Comment, &"五".repeat(20_001));

    assert_eq!(
        test.app.toast(),
        Some(&Toast::TextTooLong { max_chars: 20_000 })
    );
    assert!(test.last_save.is_none());
}

#[test]
fn the_result_can_be_set_only_in_a_game_from_elsewhere() {
    let white_wins = Some(Winner::Color(Color::White));
    let mut test = Harness::reviewing(GAME);
    test.act(WritingAction::SetWinner(white_wins));
    assert_eq!(test.saved_record().stated_winner(), white_wins);

    test.act(CursorAction::CloseRecord);
    test.act(WritingAction::SetWinner(white_wins));
    assert_eq!(test.app.reviewed_record().stated_winner(), None);
}
