use super::*;
use crate::model::*;
use crate::testing::{DOUBLE_THREE, game_under, opened};

const FORKED: &str = "(;B[hh](;W[ig];B[jf])(;W[aa]C[odd];B[bb])(;W[oo]))";

fn reviewing(text: &str) -> App {
    let mut app = against_ai(Color::Black, "c3 d4");
    app.prepare(opened(text));
    app
}

fn browse(app: &mut App, browse: CursorAction) -> String {
    send(app, Action::Browse(browse));
    app.diagram()
        .position
        .order()
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_record_opens_at_its_end_and_stepping_back_and_on_stays_in_a_variation() {
    let mut app = reviewing(FORKED);
    for (step, expected) in [
        (CursorAction::Step(1), "h8 i9 j10"),
        (CursorAction::Step(-1), "h8 i9"),
        (CursorAction::Sideways(-1), "h8 i9"),
        (CursorAction::Sideways(1), "h8 a15"),
        (CursorAction::Step(isize::MIN), ""),
        (CursorAction::Step(isize::MAX), "h8 a15 b14"),
        (CursorAction::CloseRecord, "c3 d4"),
    ] {
        assert_eq!(browse(&mut app, step), expected, "{step:?}");
    }
}

#[test]
fn a_move_from_an_earlier_position_makes_a_variation_and_every_edit_can_be_undone() {
    let mut app = reviewing(FORKED);
    let mut trees = vec![tree(app.reviewed())];
    browse(&mut app, CursorAction::Step(-2));
    assert!(
        saved(&mut app, Action::Place(point("a15"))).is_none(),
        "that move is there already"
    );
    for (edit, expected) in [
        (
            Action::Place(point("c13")),
            ";B[hh](;W[ig];B[jf])(;W[aa]C[odd](;B[bb])(;B[cc]))(;W[oo])",
        ),
        (
            Action::Browse(CursorAction::Promote),
            ";B[hh](;W[aa]C[odd](;B[cc])(;B[bb]))(;W[ig];B[jf])(;W[oo])",
        ),
        (
            Action::Browse(CursorAction::Delete),
            ";B[hh](;W[aa]C[odd];B[bb])(;W[ig];B[jf])(;W[oo])",
        ),
    ] {
        assert_eq!(tree(&saved(&mut app, edit).unwrap().games()[0]), expected);
        trees.push(expected.to_owned());
    }
    for expected in trees.iter().rev().skip(1) {
        assert_eq!(
            &tree(&saved(&mut app, Action::Undo).unwrap().games()[0]),
            expected
        );
    }
    assert_eq!(app.play().game().moves(), game("c3 d4").moves());
}

#[test]
fn reviewing_the_game_in_play_never_moves_it_or_deletes_its_moves() {
    let mut app = against_ai(Color::Black, "h8 i9 j10");
    send(&mut app, Action::LookBack(1));
    assert!(!app.can_delete_line() && browse(&mut app, CursorAction::Delete) == "h8");
    send(&mut app, Action::Place(point("a15")));
    answer(&mut app, "o1");
    assert_eq!(browse(&mut app, CursorAction::Step(0)), "h8 a15");
    assert_eq!(tree(app.reviewed()), ";B[hh](;W[ig];B[jf];W[oo])(;W[aa])");
    assert!(app.can_delete_line() && app.play().game().moves().len() == 4);
}

#[test]
fn either_side_can_be_taken_over_from_any_position() {
    for (text, moves) in [
        (FORKED, 2),
        ("(;AB[aa][bb]PL[B];B[hh];W[ii];B[cc])", 2),
        ("(;B[aa];W[];B[hh];W[ii])", 0),
    ] {
        for side in Color::BOTH {
            let mut app = reviewing(text);
            browse(&mut app, CursorAction::Step(-1));
            let (position, setup) = (
                app.diagram().position,
                GameSetup {
                    side,
                    ..app.play_on_setup().unwrap()
                },
            );
            let effects = send(&mut app, Action::PlayOn(setup));
            assert_eq!(
                (
                    app.tab(),
                    app.play().game().position(),
                    app.play().game().moves().len()
                ),
                (Tab::Play, &position, moves)
            );
            assert_eq!(
                matches!(effects[..], [Effect::Think(_)]),
                side != position.to_move
            );
        }
    }
    assert_eq!(reviewing("a1b1a2b2a3b3a4b4a5").play_on_setup(), None);
}

#[test]
fn a_position_is_set_up_freely_and_kept() {
    let mut app = reviewing("h8");
    let (arrange, place) = (Action::Arrange, |name| Action::Place(point(name)));
    let brush = |brush| arrange(EditorAction::Brush(brush));
    let steps = [
        arrange(EditorAction::Begin),
        place("a1"),
        place("a2"),
        place("a2"),
        brush(Some(Color::White)),
        place("h8"),
    ];
    for action in steps.into_iter().chain([
        place("b1"),
        brush(None),
        place("b1"),
        arrange(EditorAction::ToMove(Color::Black)),
    ]) {
        assert!(saved(&mut app, action).is_none());
    }
    let position = saved(&mut app, arrange(EditorAction::Finish))
        .unwrap()
        .games()[0]
        .final_position();
    assert_eq!(
        position.stones().collect::<Vec<_>>(),
        [(point("a1"), Color::Black), (point("h8"), Color::White)]
    );
    assert_eq!(
        (position.to_move, &app.diagram().position),
        (Color::Black, &position)
    );
}

#[test]
fn a_foul_is_refused_and_explained_in_a_review_too() {
    let settings = Settings::new(Language::English);
    let mut app = App::new(
        GameSetup::default(),
        game_under(crate::game::Rule::Renju, DOUBLE_THREE),
        settings,
        0,
    );
    send(&mut app, Action::Show(Tab::Review));
    assert!(saved(&mut app, Action::Place(point("h8"))).is_none() && app.notice().is_some());
    browse(&mut app, CursorAction::Step(-1));
    assert!(app.notice().is_none());
}

#[test]
fn a_copy_goes_as_far_as_the_board_and_a_file_name_is_made_safe() {
    let mut app = reviewing("(;PB[../a/b]PW[五\n:];B[hh];W[ig];B[jf])");
    browse(&mut app, CursorAction::Step(-1));
    assert!(
        matches!(&send(&mut app, Action::Export(ExportFormat::Copy))[..], [Effect::Copy(text, _)] if text == "h8i9")
    );
    assert!(
        matches!(&send(&mut app, Action::Export(ExportFormat::Sgf))[..], [Effect::SaveAs(it)] if it.name == "a-b-五")
    );
}
