use std::time::Duration;

use strum::VariantArray;

use super::*;
use crate::game::{Color, Foul, OpeningRule, Outcome, Point, Rule, Size};
use crate::model::*;
use crate::testing::{DOUBLE_THREE, OVERLINE, game, game_under, point};

fn move_count(app: &App) -> usize {
    app.play().game().moves().len()
}

#[test]
fn a_stone_clicks_and_asks_the_ai_for_an_answer_no_sooner_than_300_ms() {
    let (mut app, now) = (against_ai(Color::Black, ""), Instant::now());
    let effects = app.update(Action::Place(point("h8")), now);
    let [
        Effect::Sound {
            sound: Sound::Click,
            ..
        },
        Effect::Think(job),
        ..,
    ] = &effects[..]
    else {
        panic!("{effects:?}")
    };
    assert!(job.not_before >= now + Duration::from_millis(300));
    assert!(
        send(&mut app, Action::Place(point("a1"))).is_empty(),
        "it is the AI's turn"
    );
    assert_eq!(move_count(&app), 1);
}

#[test]
fn undo_while_the_ai_thinks_stops_it_and_drops_its_answer() {
    let mut app = against_ai(Color::Black, "h8 i9 j8");
    let stale = app.play().job().unwrap();
    assert!(matches!(
        send(&mut app, Action::Undo)[..],
        [Effect::StopThinking]
    ));
    send(&mut app, Action::Place(point("g8")));
    send(&mut app, Action::AiMoved(stale, plan("a1")));
    assert_eq!(app.play().game().moves(), ["h8", "i9", "g8"].map(point));
}

#[test]
fn undo_returns_to_the_players_turn_and_redo_retraces_it() {
    let won = "h8 a1 h9 a2 h10 a3 h11 a4 h12";
    for (side, moves, left) in [
        (Color::Black, "h8 i9", 0),
        (Color::Black, won, 8),
        (Color::White, won, 7),
        (Color::White, "h8", 1),
    ] {
        let mut app = against_ai(side, moves);
        send(&mut app, Action::Undo);
        assert_eq!(
            (
                move_count(&app),
                app.play().game().to_move(),
                app.play().job()
            ),
            (left, side, None),
            "{moves}"
        );
        send(&mut app, Action::Redo);
        assert_eq!(app.play().game().moves(), game(moves).moves());
    }
}

#[test]
fn resigning_on_the_ais_turn_loses_for_the_player_and_can_be_taken_back() {
    let mut app = against_ai(Color::Black, "h8 i9 j8");
    send(&mut app, Action::Resign);
    assert_eq!(
        (app.play().game().outcome(), app.play().job()),
        (Some(Outcome::Resigned(Color::Black)), None)
    );
    send(&mut app, Action::Undo);
    assert_eq!(
        (app.play().game().outcome(), app.play().game().to_move()),
        (None, Color::Black)
    );
}

#[test]
fn a_loss_sounds_unlike_a_win_and_mute_silences_both() {
    let ending = "h8 a1 h9 a2 h10 a3 h11 a4";
    let lost = answer(&mut against_ai(Color::White, ending), "h12");
    assert!(matches!(
        lost[0],
        Effect::Sound {
            sound: Sound::Ending { happy: false, .. },
            ..
        }
    ));
    let mut app = against_ai(Color::Black, ending);
    let won = send(&mut app, Action::Place(point("h12")));
    assert!(matches!(
        won[0],
        Effect::Sound {
            sound: Sound::Ending { happy: true, .. },
            ..
        }
    ));
    let muted = app.settings().with_mute_toggled();
    for action in [Action::Configure(muted), Action::Undo, Action::Redo] {
        assert!(send(&mut app, action).is_empty());
    }
}

#[test]
fn after_a_failure_the_ai_waits_until_the_player_has_chosen() {
    for (choice, asks_again) in [(Action::Close, true), (Action::TakeOver, false)] {
        let mut app = against_ai(Color::Black, "h8");
        let job = app.play().job().unwrap();
        send(&mut app, Action::AiFailed(job));
        assert_eq!(
            (app.dialog(), app.play().job()),
            (Some(Dialog::AiFailed), None)
        );
        send(&mut app, choice);
        assert_eq!(
            (app.dialog(), app.play().job().is_some(), move_count(&app)),
            (None, asks_again, 1)
        );
        assert_eq!(app.diagram().can_place(point("a1")), !asks_again);
    }
}

fn under(rule: Rule, moves: &str) -> App {
    App::new(
        GameSetup {
            rule,
            ..GameSetup::default()
        },
        game_under(rule, moves),
        Settings::new(Language::English),
        0,
    )
}

#[test]
fn a_forbidden_point_takes_no_stone_and_shows_its_rows_until_the_next_move() {
    let mut app = under(Rule::Renju, DOUBLE_THREE);
    assert!(send(&mut app, Action::Place(point("h8"))).is_empty());
    let rows = [["f8", "g8", "h8"], ["h6", "h7", "h8"]]
        .map(|row| row.map(point).to_vec())
        .to_vec();
    assert_eq!(
        (app.notice(), move_count(&app)),
        (
            Some(&RuleNotice {
                kind: RuleNoticeKind::Foul(Foul::DoubleThree),
                point: point("h8"),
                rows
            }),
            8
        )
    );
    send(&mut app, Action::Place(point("o15")));
    assert_eq!(app.notice(), None);
}

#[test]
fn an_overline_that_does_not_win_is_pointed_out_until_its_player_moves_again() {
    let mut app = under(Rule::Standard, OVERLINE);
    send(&mut app, Action::Place(point("d1")));
    answer(&mut app, "o15");
    assert_eq!(
        app.notice()
            .map(|notice| (notice.kind, notice.rows[0].len())),
        Some((RuleNoticeKind::Overline, 6))
    );
    send(&mut app, Action::Place(point("h8")));
    assert_eq!((app.notice(), app.play().game().outcome()), (None, None));
}

#[test]
fn three_like_results_in_a_row_suggest_the_next_level() {
    let suggestions = |level: u8, results: &str| {
        let mut app = against_ai(Color::Black, "");
        let play = |result: char| {
            send(
                &mut app,
                Action::Start(GameSetup {
                    level: Level::new(level).unwrap(),
                    ..GameSetup::default()
                }),
            );
            for row in 1..=5 {
                assert_eq!(app.suggested_level(), None);
                send(
                    &mut app,
                    if result == 'L' && row == 2 {
                        Action::Resign
                    } else {
                        Action::Place(point(&format!("a{row}")))
                    },
                );
                if app.play().game().outcome().is_some() {
                    break;
                }
                answer(&mut app, &format!("c{row}"));
            }
            app.suggested_level()
                .map_or('-', |level| char::from(b'0' + level.number()))
        };
        results.chars().map(play).collect::<String>()
    };
    assert_eq!(suggestions(3, "WWLWWWWLLL"), "-----44--2");
    assert_eq!(
        [suggestions(8, "WWW"), suggestions(1, "LLL")],
        ["---", "---"]
    );
}

#[test]
fn locales_name_their_language() {
    let found = ["zh_TW.UTF-8", "zh-Hans-CN", "EN", "fr-FR", "C", ""].map(Language::of_locale);
    assert_eq!(
        found,
        [
            Some(Language::Chinese),
            Some(Language::Chinese),
            Some(Language::English),
            None,
            None,
            None
        ]
    );
}

fn random_action(rng: &mut StdRng, app: &App, jobs: &[Job]) -> Action {
    let anywhere = Point::new(rng.random_range(0..7), rng.random_range(0..7));
    let setup = GameSetup {
        mode: *[Mode::Ai, Mode::HotSeat].choose(rng).unwrap(),
        side: Color::of_move(rng.random_range(0..2)),
        size: Size::new(*[5, 6, 7, 11].choose(rng).unwrap()).unwrap(),
        rule: *Rule::VARIANTS.choose(rng).unwrap(),
        opening: *[OpeningRule::Free, OpeningRule::Swap1, OpeningRule::Swap2]
            .choose(rng)
            .unwrap(),
        clock: "60+1".parse().ok().filter(|_| rng.random()),
        ..GameSetup::default()
    };
    let choice = crate::testing::decision(["black", "white", "more"].choose(rng).unwrap());
    // Mostly the newest, and sometimes a stale one.
    let job = jobs.iter().rev().find(|_| rng.random_bool(0.8));
    let dialogs = [
        Dialog::NewGame(setup),
        Dialog::Help,
        Dialog::Settings,
        Dialog::Menu,
        Dialog::Resign,
        Dialog::Quit,
    ];
    match (rng.random_range(0..200), job) {
        (0, _) => *[
            Action::Restart,
            Action::SwitchMode,
            Action::Start(setup),
            Action::TakeOver,
        ]
        .choose(rng)
        .unwrap(),
        (1, _) => Action::Resign,
        (2, Some(job)) => Action::AiFailed(job.id),
        (3..15, _) => Action::Undo,
        (15..25, _) => Action::Redo,
        (25..30, _) => Action::Open(*dialogs.choose(rng).unwrap()),
        (30..45, _) => Action::Close,
        (45..48, _) => Action::Configure(app.settings().with_mute_toggled()),
        (48..51, _) => Action::Show(
            *[Tab::Play, Tab::Play, Tab::Play, Tab::Review]
                .choose(rng)
                .unwrap(),
        ),
        (51..54, _) if app.tab() == Tab::Review => Action::Browse(
            *[
                CursorAction::Step(-2),
                CursorAction::Sideways(1),
                CursorAction::Promote,
                CursorAction::Delete,
            ]
            .choose(rng)
            .unwrap(),
        ),
        (54..56, _) => *[Action::Pause, Action::OfferDraw, Action::AcceptDraw]
            .choose(rng)
            .unwrap(),
        (56..62, Some(job)) => Action::AiMoved(job.id, Plan::of(&[choice])),
        (62..68, _) => Action::Decide(choice),
        (68..120, Some(job)) => Action::AiMoved(job.id, Plan::of(&[Decision::Point(anywhere)])),
        _ => Action::Place(anywhere),
    }
}

#[test]
fn random_actions_never_break_it() {
    let mut endings = 0;
    for seed in 0..80 {
        let (mut rng, size) = (StdRng::seed_from_u64(seed), Size::new(6).unwrap());
        let mut app = App::new(
            GameSetup {
                size,
                ..GameSetup::default()
            },
            Game::new(size),
            Settings::new(Language::English),
            seed,
        );
        let (mut jobs, mut running) = (Vec::new(), None);
        for _ in 0..1000 {
            let (action, before) = (random_action(&mut rng, &app, &jobs), move_count(&app));
            let may_move = match action {
                Action::Place(_) => !app.play().is_ai_turn(),
                Action::AiMoved(job, _) => running
                    .as_ref()
                    .is_some_and(|running: &Job| running.id == job),
                _ => action == Action::Redo,
            };
            for effect in app.update(action, Instant::now()) {
                match effect {
                    Effect::Store(StoreRequest::Save(document))
                        if document.id == app.play().sheet.id() && rng.random_ratio(1, 8) =>
                    {
                        let (again, play) = (super::saving::resumed(&document), app.play());
                        let state = |it: &Play| {
                            (
                                it.setup(),
                                it.game().moves().to_vec(),
                                it.game().outcome(),
                                it.opening().clone(),
                                it.is_paused(),
                            )
                        };
                        assert_eq!(state(again.play()), state(play), "seed {seed}, {action:?}");
                    }
                    Effect::Think(job) => jobs.push(running.insert(*job).clone()),
                    Effect::StopThinking => running = None,
                    _ => {}
                }
            }
            let (play, context) = (app.play(), format!("seed {seed}, {action:?}"));
            assert!(may_move || move_count(&app) <= before, "{context}");
            assert_eq!(
                running.is_some(),
                play.is_ai_turn() && !play.is_paused() && !app.dialogs.contains(&Dialog::AiFailed),
                "{context}"
            );
            assert!(
                running
                    .as_ref()
                    .is_none_or(|job| job.game.game().moves() == play.game().moves()),
                "{context}"
            );
            assert_eq!(
                (play.game().size(), play.game().rule()),
                (play.setup().size, play.setup().rule),
                "{context}"
            );
            assert!(
                app.dialog() != Some(Dialog::Resign) || play.game().outcome().is_none(),
                "{context}"
            );
            endings += usize::from(move_count(&app) > before && play.game().outcome().is_some());
        }
    }
    assert!(
        endings > 100,
        "only {endings} games were played to their end"
    );
}
