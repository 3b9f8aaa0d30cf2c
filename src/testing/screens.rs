//! Every screen, for the tests that must hold on all of them.

use std::io::ErrorKind;

use strum::IntoEnumIterator;

use super::club_rules::club;
use super::coached::coaching;
use super::{DOUBLE_THREE, OVERLINE, Session, entry, game, game_under, opened, point};
use crate::ai::Level;
use crate::app::*;
use crate::game::{Color, Game, MoveError, Rule, Size};
use crate::model::*;
use crate::record::{ExportLoss, Location, RecordErrorKind, Warning};
use crate::ui::Viewport;

/// How a screen is reached from a new session.
pub(super) type Script = Box<dyn Fn(&mut Session)>;

pub(super) const STUDY: &str =
    "(;RU[Renju]PB[A player with a very long name indeed]PW[Another whose name is long too]RE[W+R]EV[Cup]
    ;B[hh]C[First](;W[ig];B[];AB[aa];C[Note]LB[ff:A][hh:12][gf:long label]TR[ig]SQ[cc]CR[dd]MA[ee]
    C[A comment that runs on and on, over more lines than any card has room for, so that it must be cut short.
    It has a second paragraph too, which only the details show in full, and which is no shorter than the first.])
    (;W[hg]C[x])(;W[gg])(;W[aa])(;W[bb])(;W[cc])(;W[dd])(;W[oa]))(;SZ[5])";

/// Every state of every tab and every dialog, each with its longest texts.
pub fn every_screen(
    language: Language,
    size: [u32; 2],
    scale: f32,
) -> impl Iterator<Item = (String, Session)> {
    let others = reviews()
        .into_iter()
        .chain(libraries())
        .chain(messages())
        .chain(coaching())
        .chain(club());
    let others = others.map(|(name, script)| (name, GameSetup::default(), game("h8 i9"), script));
    games()
        .into_iter()
        .chain(others)
        .map(move |(name, setup, game, script)| {
            let settings = Settings {
                move_numbers: true,
                ..Settings::new(language)
            };
            let mut session = Session::new(setup, game, settings, Viewport { size, scale });
            script(&mut session);
            (
                format!(
                    "{name} {:?} in {language:?} at {size:?} x{scale}",
                    session.app.dialog()
                ),
                session,
            )
        })
}

fn acting(actions: &[Action]) -> Script {
    let actions = actions.to_vec();
    Box::new(move |session| actions.iter().for_each(|&action| session.act(action)))
}

fn after(event: impl Fn() -> Event + 'static, actions: &[Action]) -> Script {
    let then = acting(actions);
    Box::new(move |session| {
        session.receive(event());
        then(session);
    })
}

fn games() -> Vec<(&'static str, GameSetup, Game, Script)> {
    let ai = GameSetup {
        level: Level::new(5).unwrap(),
        ..GameSetup::default()
    };
    let (hot_seat, as_white) = (
        GameSetup {
            mode: Mode::HotSeat,
            ..ai
        },
        GameSetup {
            side: Color::White,
            ..ai
        },
    );
    let (empty, open) = (
        |lines| Game::new(Size::new(lines).unwrap()),
        |dialog| acting(&[Action::Open(dialog)]),
    );
    let (won, long) = (
        game("h8 a1 h9 a2 h10 a3 h11 a4 h12"),
        Game::without_five(220),
    );
    let lose_thrice = |session: &mut Session| {
        for _ in 0..3 {
            session.act(Action::Restart);
            session.act(Action::AiMoved(
                session.app.play().job().unwrap(),
                super::plan("h8"),
            ));
            session.act(Action::Resign);
        }
    };
    let mut screens = vec![
        ("first start", ai, empty(15), acting(&[])),
        ("smallest board", hot_seat, empty(5), acting(&[])),
        ("largest board", as_white, empty(22), acting(&[])),
        ("long game", ai, long.clone(), acting(&[])),
        ("thinking", as_white, long.clone(), acting(&[])),
        ("won", ai, won.clone(), acting(&[])),
        ("lost", as_white, won, acting(&[])),
        ("third loss", as_white, empty(15), Box::new(lose_thrice)),
        (
            "resigned",
            hot_seat,
            Game::without_five(221),
            acting(&[Action::Resign]),
        ),
        ("drawn", hot_seat, Game::without_five(225), acting(&[])),
        (
            "refused",
            ai,
            game_under(Rule::Renju, DOUBLE_THREE),
            acting(&[Action::Place(point("h8"))]),
        ),
        (
            "overline",
            ai,
            game_under(Rule::Standard, OVERLINE),
            acting(&[Action::Place(point("d1"))]),
        ),
        (
            "new renju game",
            ai,
            empty(15),
            open(Dialog::NewGame(GameSetup {
                rule: Rule::Renju,
                ..ai
            })),
        ),
        (
            "new game at an unusual size",
            ai,
            empty(22),
            open(Dialog::NewGame(hot_seat)),
        ),
        (
            "resigning hot-seat",
            hot_seat,
            game("h8"),
            open(Dialog::Resign),
        ),
        (
            "looking back",
            ai,
            long.clone(),
            acting(&[Action::LookBack(120)]),
        ),
    ];
    let dialogs = [
        Dialog::Help,
        Dialog::Settings,
        Dialog::Menu,
        Dialog::Files,
        Dialog::Moves,
        Dialog::Resign,
        Dialog::Quit,
    ];
    let dialogs = dialogs
        .into_iter()
        .chain([Dialog::NewGame(ai), Dialog::AiFailed]);
    screens.extend(dialogs.map(|dialog| ("dialog", as_white, long.clone(), open(dialog))));
    screens
}

fn reviews() -> Vec<(&'static str, Script)> {
    let study = |actions: &[Action]| after(|| opened(STUDY), actions);
    let dialogs = [
        Dialog::Details,
        Dialog::Moves,
        Dialog::Menu,
        Dialog::PlayOn(GameSetup::default()),
    ];
    let mut screens = vec![
        ("study", study(&[])),
        ("fork", study(&[Action::Browse(CursorAction::Step(-4))])),
        ("setting up", study(&[Action::Arrange(EditorAction::Begin)])),
    ];
    screens.extend(dialogs.map(|dialog| ("study's dialog", study(&[Action::Open(dialog)]))));
    screens
}

fn libraries() -> Vec<(&'static str, Script)> {
    let listing = |count: usize| {
        let own = "(;WUZI[version:1][mode:ai][side:black][level:5][at:3]RU[Standard]";
        let kinds = ["", "RE[B+]", "RE[W+]", "RE[0]"]
            .map(|result| entry(&format!("{own}{result};B[hh];W[ig];B[aa])")));
        move || {
            Event::Store(StoreEvent::Listed(
                kinds
                    .iter()
                    .cloned()
                    .chain([entry(STUDY)])
                    .cycle()
                    .take(count)
                    .collect(),
            ))
        }
    };
    let games = Action::Show(Tab::Library);
    vec![
        ("library being read", acting(&[games])),
        ("empty library", after(listing(0), &[games])),
        ("library", after(listing(40), &[games])),
        (
            "library's filter",
            after(listing(40), &[games, Action::Open(Dialog::Filter)]),
        ),
        (
            "library with a deletion",
            after(
                listing(40),
                &[games, Action::Shelf(LibraryAction::Delete(0))],
            ),
        ),
    ]
}

fn messages() -> Vec<(&'static str, Script)> {
    let show = |kind| {
        (
            "message",
            after(move || Event::Tell(longest_message(kind)), &[]),
        )
    };
    ToastDiscriminants::iter().map(show).collect()
}

/// The `match` is exhaustive, so a new kind of message cannot be left out of the screen tests.
fn longest_message(kind: ToastDiscriminants) -> Toast {
    let path =
        std::path::PathBuf::from("/home/someone/.local/share/wuzi/games/2026-12-25-103000.sgf");
    let disk_full = FileError::at(&path)(ErrorKind::StorageFull.into());
    let losses = vec![
        ExportLoss::Variations,
        ExportLoss::Comments,
        ExportLoss::Facts,
        ExportLoss::SetUp,
    ];

    match kind {
        ToastDiscriminants::Reading => Toast::Reading(40),
        ToastDiscriminants::Unreadable => Toast::Unreadable(
            Some("a.sgf".into()),
            crate::record::RecordError {
                location: Some(Location::Line(3)),
                kind: RecordErrorKind::NoSize("SZ[30]".into()),
            },
        ),
        ToastDiscriminants::ReadInPart => Toast::ReadInPart(vec![
            Warning::Impossible {
                game: 2,
                number: 67,
                point: "k12".into(),
                cause: MoveError::Occupied,
                lines: 3,
            },
            Warning::Unread(Location::Byte(9)),
            Warning::Title(1),
        ]),
        ToastDiscriminants::CannotOpen => Toast::CannotOpen(disk_full),
        ToastDiscriminants::NoOpenDialog => Toast::NoOpenDialog,
        ToastDiscriminants::Exported => Toast::Exported {
            path,
            losses,
            had_dialog: false,
        },
        ToastDiscriminants::CannotWrite => Toast::CannotWrite(disk_full),
        ToastDiscriminants::Copied => Toast::Copied(vec![
            ExportLoss::SizeAndRule,
            ExportLoss::Opening,
            ExportLoss::SetUp,
        ]),
        ToastDiscriminants::NothingToCopy => Toast::NothingToCopy,
        ToastDiscriminants::NothingToPaste => Toast::NothingToPaste,
        ToastDiscriminants::NoClipboard => Toast::NoClipboard,
        ToastDiscriminants::NotSaved => Toast::NotSaved(disk_full),
        ToastDiscriminants::SetAside => Toast::SetAside {
            count: 3,
            folder: path,
            reason: FormatError::Newer,
        },
        ToastDiscriminants::KeptInLibrary => Toast::KeptInLibrary,
        ToastDiscriminants::TooLargeToKeep => Toast::TooLargeToKeep,
        ToastDiscriminants::GameDeleted => Toast::GameDeleted,
        ToastDiscriminants::LineDeleted => Toast::LineDeleted,
    }
}
