mod home;
mod toml_reading;
mod toml_writing;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use tempfile::TempDir;

use super::*;
use crate::app::*;
use crate::game::{Color, OpeningRule, Rule, SeatedGame};
use crate::model::*;
use crate::testing::{game, point, seated_game};

/// An app and its clerk, with no thread between them.
struct Window {
    app: App,
    clerk: Storage,
    shape: Option<WindowGeometry>,
}

fn folders(home: &TempDir) -> Folders {
    Folders::new(&home.path().join("data"), &home.path().join("config"))
}

impl Window {
    fn open(home: &TempDir) -> Window {
        let mut clerk = Storage::new(folders(home));
        let kept = clerk.load(Language::English);
        let mut app = App::new(
            kept.setup,
            SeatedGame::new(kept.setup.opening, kept.setup.size, kept.setup.rule),
            kept.settings,
            0,
        );
        kept.game.into_iter().for_each(|document| {
            app.preload(Event::Store(StoreEvent::Loaded(
                document,
                LoadPurpose::Resume,
            )))
        });
        let mut window = Window {
            app,
            clerk,
            shape: kept.window,
        };
        window.act(Action::App(AppAction::Begin));
        window
    }

    fn hot_seat(home: &TempDir, moves: &str) -> Window {
        let mut window = Window::open(home);
        window.act(Action::Play(PlayAction::Start(GameSetup {
            mode: Mode::HotSeat,
            ..GameSetup::default()
        })));
        window.play(moves);
        window
    }

    fn play(&mut self, moves: &str) {
        moves
            .split_whitespace()
            .for_each(|name| self.act(Action::Play(PlayAction::Place(point(name)))));
    }

    fn act(&mut self, action: Action) {
        for effect in self.app.update(action, Instant::now()) {
            match effect {
                Effect::Store(StoreRequest::ListGames) => self
                    .clerk
                    .receive_listing(library::list(&self.clerk.folders.games())),
                Effect::Store(chore) => self.clerk.handle_request(chore),
                _ => {}
            }
        }
        self.clerk.flush().ok();
        self.clerk
            .take_events()
            .into_iter()
            .for_each(|event| drop(self.app.receive(Event::Store(event), Instant::now())));
    }

    /// The stones of each game in the library, in order of their names.
    fn library(&mut self) -> Vec<String> {
        self.act(Action::App(AppAction::Show(Tab::Library)));
        let entries = (0..).map_while(|row| self.app.library().row(row));
        let mut games: Vec<String> = entries
            .map(|it| it.stones.iter().map(|stone| stone.0.to_string()).collect())
            .collect();
        games.sort();
        games
    }
}

fn files_under(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_under(&path)
            } else {
                [(path.clone(), fs::read(path).unwrap())].into()
            }
        })
        .collect()
}

fn home_from_sample(version: &str) -> TempDir {
    let (home, sample) = (
        TempDir::new().unwrap(),
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/stored")
            .join(version),
    );
    for kind in ["data", "config"] {
        for (path, bytes) in files_under(&sample.join(kind)) {
            let path = home
                .path()
                .join(kind)
                .join("wuzi")
                .join(path.strip_prefix(sample.join(kind)).unwrap());
            files::write_in_folder(&path, &bytes).unwrap();
        }
    }
    home
}

#[test]
fn version_1_opens_whole_and_unchanged() {
    let home = home_from_sample("v1");
    let (before, mut window) = (files_under(home.path()), Window::open(&home));
    let (setup, play) = (window.app.play().live().setup(), window.app.play().live());
    assert_eq!(
        (setup.mode, setup.side, setup.level.number()),
        (Mode::Ai, Color::White, 5)
    );
    assert_eq!((setup.size.lines(), setup.rule), (13, Rule::Renju));
    assert!(
        play.game().moves() == ["g7", "h8", "h6"].map(point)
            && play.can_redo()
            && window.app.play().record().record().leaves() == 2
    );
    let settings = Settings {
        language: Language::Chinese,
        theme: ThemeName::Light,
        coordinates: false,
        move_numbers: true,
        volume: 50,
        muted: true,
        reduced_motion: true,
        confirm_taps: true,
        teaching: true,
    };
    assert_eq!(
        (window.app.settings(), window.shape),
        (
            settings,
            Some(WindowGeometry {
                size: [900, 600],
                maximised: false
            })
        )
    );
    let progress = &window.app.puzzles().progress();
    assert_eq!(
        (
            progress.rating,
            progress.tries,
            progress.lessons.iter().collect()
        ),
        (532, 2, vec![&0, &2])
    );
    assert_eq!(
        progress.results.values().collect::<Vec<_>>(),
        [&PuzzleStatus::Due(7), &PuzzleStatus::Solved]
    );
    assert_eq!(
        progress
            .own
            .iter()
            .map(|puzzle| format!("{:016x}", puzzle.id()))
            .collect::<Vec<_>>(),
        ["49f3e7e5481d8353"]
    );
    assert_eq!(
        GameReview::new(window.app.play().record().record())
            .unwrap()
            .report
            .assessments[1]
            .as_ref()
            .unwrap()
            .black_chances,
        0.75
    );
    assert_eq!(window.library(), ["g7h8h6", "h8h9j10g7i8", "h8i8g9j8g8"]);
    assert!(
        before
            .iter()
            .all(|(path, bytes)| fs::read(path).unwrap() == *bytes)
            && window.app.toast().is_none()
    );
    window.act(Action::Library(LibraryAction::Load {
        row: 1,
        purpose: LoadPurpose::Resume,
    }));
    assert_eq!(
        window.app.play().live().game().outcome(),
        Some(crate::game::Outcome::Resigned(Color::White))
    );
    window.act(Action::Library(LibraryAction::Load {
        row: 2,
        purpose: LoadPurpose::Resume,
    }));
    let (play, expected) = (
        window.app.play().live(),
        seated_game(OpeningRule::Soosyrv8, "h8 h9 j10 black g7 2 black i9 i8 i8"),
    );
    assert!(
        play.opening() == expected.opening()
            && play.own_color() == Color::Black
            && play.is_paused()
    );
    assert_eq!(
        (play.setup().clock, window.app.play().live().shown_seconds()),
        ("10+5".parse().ok(), Some([599, 572]))
    );
}

#[test]
fn the_game_and_the_settings_come_back_and_an_abandoned_game_stays_in_the_library() {
    let home = TempDir::new().unwrap();
    let mut window = Window::hot_seat(&home, "a1 b2");
    let settings = Settings {
        theme: ThemeName::Contrast,
        volume: 25,
        ..window.app.settings().with_other_language()
    };
    [
        Action::Play(PlayAction::Restart),
        Action::App(AppAction::Configure(settings)),
    ]
    .into_iter()
    .for_each(|action| window.act(action));
    assert_eq!(
        Window::open(&home).app.play().live().setup().mode,
        Mode::HotSeat
    );
    window.play("h8");
    let mut again = Window::open(&home);
    assert_eq!(
        (again.app.play().live().game().moves(), again.app.settings()),
        (game("h8").moves(), settings)
    );
    assert_eq!(again.library(), ["a1b2", "h8"]);
}

#[test]
fn two_windows_on_one_game_lose_neither_line_nor_each_others_settings() {
    let home = TempDir::new().unwrap();
    let (mut one, mut other) = (Window::hot_seat(&home, "h8"), Window::open(&home));
    for (mine, theirs) in [("a1", "o1"), ("a2", "o2")] {
        one.play(mine);
        other.play(theirs);
    }
    one.act(Action::App(AppAction::Configure(
        one.app.settings().with_mute_toggled(),
    )));
    other.act(Action::App(AppAction::Configure(
        other.app.settings().with_numbers_toggled(),
    )));
    let mut third = Window::open(&home);
    assert!(third.app.settings().muted && third.app.settings().move_numbers);
    assert_eq!(
        third.app.play().live().game().moves(),
        game("h8 o1 o2").moves()
    );
    assert_eq!(third.library(), ["h8a1a2", "h8o1o2"]);
}

#[test]
fn a_damaged_or_newer_file_is_set_aside_unchanged_and_the_player_is_told() {
    let in_play = "data/wuzi/games/2026-12-25-103000.sgf";
    type Spoil = fn(String) -> String;
    let spoilings: [(Spoil, _); 4] = [
        (|_| String::new(), FormatError::Damaged),
        (|text| text[..40].to_owned() + "\0\0", FormatError::Damaged),
        (
            |text| text.replace("level:5", "level:50").replace("= 5", "= -5"),
            FormatError::Damaged,
        ),
        (
            |text| {
                text.replace("version = 1", "version = 2")
                    .replace("version:1", "version:2")
            },
            FormatError::Newer,
        ),
    ];
    for name in [
        in_play,
        "data/wuzi/session.toml",
        "data/wuzi/progress.toml",
        "config/wuzi/settings.toml",
    ] {
        for (spoil, reason) in spoilings {
            let home = home_from_sample("v1");
            let spoiled = spoil(fs::read_to_string(home.path().join(name)).unwrap());
            fs::write(home.path().join(name), &spoiled).unwrap();
            let mut window = Window::hot_seat(&home, "c3");
            window.act(Action::App(AppAction::Configure(
                window.app.settings().with_mute_toggled(),
            )));
            let folder = folders(&home).set_aside_folder();
            assert_eq!(
                files_under(&folder).into_values().collect::<Vec<_>>(),
                [spoiled.as_bytes()],
                "{name}"
            );
            assert_eq!(
                window.app.toast(),
                Some(&Toast::SetAside {
                    count: 1,
                    folder,
                    reason
                }),
                "{name}"
            );
            assert_eq!(
                Window::open(&home).app.play().live().game().moves(),
                [point("c3")]
            );
        }
    }
}

#[test]
fn what_is_spoiled_while_the_window_is_open_is_not_overwritten_either() {
    let home = TempDir::new().unwrap();
    let mut window = Window::hot_seat(&home, "h8");
    let paths: Vec<_> = files_under(&folders(&home).games())
        .into_keys()
        .chain([folders(&home).session()])
        .collect();
    paths
        .iter()
        .for_each(|path| fs::write(path, "spoiled").unwrap());
    window.play("a1");
    assert_eq!(window.library(), ["h8a1"]);
    assert_eq!(
        files_under(&folders(&home).set_aside_folder())
            .into_values()
            .collect::<Vec<_>>(),
        [b"spoiled"; 2]
    );
}

#[test]
fn while_nothing_can_be_written_play_goes_on_and_all_is_written_once_it_can_be() {
    let home = TempDir::new().unwrap();
    // A file in the folder's place stops even a user who may write anywhere.
    fs::write(home.path().join("data"), "").unwrap();
    let mut window = Window::hot_seat(&home, "a1 b2");
    window.act(Action::Play(PlayAction::Restart));
    window.play("h8");
    assert!(matches!(window.app.toast(), Some(Toast::NotSaved(_))) && !window.app.is_saving());
    fs::remove_file(home.path().join("data")).unwrap();
    window.play("i9");
    assert!(window.app.toast().is_none() && window.app.is_saving());
    assert_eq!(Window::open(&home).library(), ["a1b2", "h8i9"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named() {
    assert_eq!(
        files::write_in_folder("/dev/full".as_ref(), b"x")
            .unwrap_err()
            .kind,
        std::io::ErrorKind::StorageFull
    );
}

#[test]
fn a_deleted_game_comes_back_byte_for_byte() {
    let home = home_from_sample("v1");
    let (before, mut window) = (files_under(&folders(&home).games()), Window::open(&home));
    window.library();
    (0..3).for_each(|_| window.act(Action::Library(LibraryAction::Delete { row: 0 })));
    assert!(window.library().is_empty() && files_under(&folders(&home).games()).is_empty());
    (0..3).for_each(|_| window.act(Action::Library(LibraryAction::Undo)));
    assert_eq!(
        (
            files_under(&folders(&home).games()),
            window.app.library().row_count()
        ),
        (before, 3)
    );
}

#[test]
fn closing_the_store_waits_for_all_that_was_ordered() {
    let (home, shape) = (
        TempDir::new().unwrap(),
        WindowGeometry {
            size: [700, 500],
            maximised: true,
        },
    );
    let store = StoreWorker::start(Storage::new(folders(&home)), drop).unwrap();
    let mut app = App::new(
        GameSetup::default(),
        game("h8 i9"),
        Settings::new(Language::English),
        0,
    );
    for effect in app.update(Action::App(AppAction::Begin), Instant::now()) {
        let Effect::Store(chore) = effect else {
            panic!("{effect:?}")
        };
        store.order(chore);
    }
    store.keep_window(shape);
    store.close().unwrap();
    let window = Window::open(&home);
    assert_eq!(
        (window.app.play().live().game().moves().len(), window.shape),
        (2, Some(shape))
    );
}

#[test]
fn the_opening_rule_and_the_clock_of_a_game_with_no_moves_come_back() {
    let (home, setup) = (
        TempDir::new().unwrap(),
        GameSetup {
            opening: OpeningRule::Rif,
            clock: "0.5+2".parse().ok(),
            ..GameSetup::default()
        },
    );
    Window::open(&home).act(Action::Play(PlayAction::Start(setup)));
    assert_eq!(Window::open(&home).app.play().live().setup(), setup);
}

#[test]
fn a_game_that_cannot_be_deleted_comes_back_into_the_list() {
    let home = TempDir::new().unwrap();
    let mut window = Window::hot_seat(&home, "a1 b2");
    window.act(Action::Play(PlayAction::Restart));
    assert_eq!(window.library(), ["a1b2"]);
    let (path, bytes) = files_under(&folders(&home).games()).pop_first().unwrap();
    // Even root cannot remove a folder as if it were a file.
    fs::remove_file(&path)
        .and_then(|()| fs::create_dir(&path))
        .unwrap();
    window.act(Action::Library(LibraryAction::Delete { row: 0 }));
    assert!(matches!(window.app.toast(), Some(Toast::CannotWrite(_))));
    fs::remove_dir(&path)
        .and_then(|()| fs::write(&path, bytes))
        .unwrap();
    assert_eq!(window.library(), ["a1b2"]);
}
