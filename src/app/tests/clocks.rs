use std::time::Duration;

use super::saving::resumed;
use super::*;
use crate::coach::{Assessment, CoachReply};
use crate::game::{OpeningRule, Seat};
use crate::model::*;
use crate::testing::decision;

struct Timed {
    app: App,
    now: Instant,
    last_save: Option<Document>,
    sounds: Vec<Sound>,
}

impl Timed {
    fn new(control: &str, setup: GameSetup) -> Timed {
        let mut timed = Timed {
            app: against_ai(Color::Black, ""),
            now: Instant::now(),
            last_save: None,
            sounds: Vec::new(),
        };
        timed.act(Action::Start(GameSetup {
            clock: Some(control.parse().unwrap()),
            ..setup
        }));
        timed
    }

    fn hot_seat(control: &str) -> Timed {
        Timed::new(
            control,
            GameSetup {
                mode: Mode::HotSeat,
                ..GameSetup::default()
            },
        )
    }

    fn change(&mut self, change: impl FnOnce(&mut App, Instant) -> Vec<Effect>) -> Option<Job> {
        let mut job = None;
        for effect in change(&mut self.app, self.now) {
            match effect {
                Effect::Store(StoreRequest::Save(document)) => self.last_save = Some(document),
                Effect::Sound { sound, .. } if sound != Sound::Click => self.sounds.push(sound),
                Effect::Think(new) => job = Some(*new),
                _ => {}
            }
        }
        job
    }

    fn act(&mut self, action: Action) -> Option<Job> {
        self.change(|app, now| app.update(action, now))
    }

    fn decide(&mut self, script: &str) -> Option<Job> {
        script
            .split(' ')
            .map(|word| self.act(Action::Decide(decision(word))))
            .last()?
    }

    /// As the event loop waits. Returns how often it woke.
    fn wait(&mut self, millis: u64) -> usize {
        let (end, mut ticks) = (self.now + Duration::from_millis(millis), 0);
        while let Some(tick) = self.app.next_tick().filter(|&tick| tick <= end) {
            (self.now, ticks) = (tick, ticks + 1);
            self.change(App::tick);
        }
        self.now = end;
        ticks
    }

    fn shown(&self) -> [u64; 2] {
        self.app.shown_seconds().unwrap()
    }
}

#[test]
fn the_clocks_start_at_the_first_move_and_wake_the_program_once_for_each_digit() {
    let mut timed = Timed::hot_seat("1+5");
    assert_eq!(timed.wait(90_000), 0);
    timed.decide("h8");
    let revision = timed.app.revision();
    assert_eq!(
        (timed.wait(10_500), timed.shown(), timed.app.revision()),
        (10, [65, 50], revision)
    );
    timed.decide("i9");
    assert_eq!((timed.wait(2_000), timed.shown()), (2, [63, 55]));
}

#[test]
fn a_clock_stays_with_its_player_through_a_swap_warns_once_and_loses_the_game() {
    let mut timed = Timed::new(
        "1",
        GameSetup {
            mode: Mode::HotSeat,
            opening: OpeningRule::Swap1,
            ..GameSetup::default()
        },
    );
    timed.decide("h8");
    timed.wait(7_000);
    timed.decide("black");
    timed.wait(59_999);
    assert_eq!(
        (
            timed.shown(),
            timed.app.play().game().outcome(),
            &timed.sounds[..]
        ),
        ([1, 53], None, &[Sound::LowTime][..])
    );
    timed.wait(1);
    assert_eq!(
        (timed.app.play().game().outcome(), timed.app.next_tick()),
        (Some(Outcome::TimedOut(Color::White)), None)
    );
    let document = timed.last_save.clone().unwrap();
    assert_eq!(document.games()[0].root_property("RE").unwrap(), "B+T");
    assert_eq!(
        resumed(&document).play().game().outcome(),
        Some(Outcome::TimedOut(Color::White))
    );
    timed.act(Action::Undo);
    assert_eq!(
        (timed.shown(), timed.app.play().game().outcome()),
        ([30, 53], None)
    );
}

#[test]
fn a_move_that_comes_after_the_time_is_up_does_not_count() {
    let mut timed = Timed::hot_seat("10/move");
    timed.decide("h8");
    timed.now += Duration::from_secs(10);
    timed.decide("i9");
    let game = timed.app.play().game();
    assert_eq!(
        (game.moves().len(), game.outcome()),
        (1, Some(Outcome::TimedOut(Color::White)))
    );
}

#[test]
fn a_pause_a_dialog_and_another_tab_each_stop_the_clocks() {
    for [stop, go_on] in [
        [Action::Pause; 2],
        [Action::Open(Dialog::Help), Action::Close],
        [Tab::Library, Tab::Play].map(Action::Show),
    ] {
        let mut timed = Timed::hot_seat("1");
        timed.decide("h8");
        timed.act(stop);
        assert_eq!(timed.wait(100_000), 0);
        timed.act(go_on);
        assert_eq!(
            (timed.wait(3_000), timed.shown()),
            (3, [60, 57]),
            "{stop:?}"
        );
    }
}

#[test]
fn a_pause_stops_the_ai_and_the_stones_and_outlasts_a_restart() {
    let mut timed = Timed::new("1", GameSetup::default());
    let job = timed.decide("h8").unwrap();
    timed.act(Action::Pause);
    timed.act(Action::AiMoved(job.id, plan("i9")));
    let again = resumed(timed.last_save.as_ref().unwrap());
    assert!(
        again.play().is_paused()
            && again.play().job().is_none()
            && timed.app.play().game().moves().len() == 1
    );
    let job = timed.act(Action::Pause).unwrap();
    timed.act(Action::AiMoved(job.id, plan("i9")));
    timed.act(Action::Pause);
    timed.decide("a1");
    assert_eq!(timed.app.play().game().moves().len(), 2);
}

#[test]
fn the_clocks_come_back_exactly_after_a_quit_and_within_five_seconds_after_a_crash() {
    let mut timed = Timed::hot_seat("1+0");
    timed.decide("h8");
    timed.wait(14_250);
    let left = |timed: &Timed| {
        resumed(timed.last_save.as_ref().unwrap())
            .play()
            .clocks()
            .unwrap()
            .left(Seat::Second)
            .as_millis()
    };
    assert_eq!(left(&timed), 49_000);
    timed.change(App::close);
    assert_eq!(left(&timed), 45_750);
}

#[test]
fn the_ai_gets_a_part_of_its_time_and_a_stalled_window_does_not_cost_it_the_game() {
    let mut timed = Timed::new("0.05", GameSetup::default());
    let job = timed.decide("h8").unwrap();
    assert_eq!(
        (job.deadline, job.not_before),
        (
            Some(timed.now + Duration::from_millis(150)),
            job.deadline.unwrap()
        )
    );
    timed.wait(60_000);
    timed.act(Action::AiMoved(job.id, plan("i9")));
    assert_eq!(
        (
            timed.app.play().game().moves().len(),
            timed
                .app
                .play()
                .clocks()
                .unwrap()
                .left(Seat::Second)
                .as_millis()
        ),
        (2, 2_850)
    );
}

#[test]
fn a_friend_is_asked_about_a_draw_and_undo_takes_the_agreement_back() {
    let mut timed = Timed::hot_seat("1");
    timed.decide("h8");
    [Action::AcceptDraw, Action::OfferDraw, Action::Close]
        .into_iter()
        .for_each(|action| _ = timed.act(action));
    assert_eq!(timed.app.play().game().outcome(), None);
    [Action::OfferDraw, Action::AcceptDraw]
        .into_iter()
        .for_each(|action| _ = timed.act(action));
    assert_eq!(
        (
            timed.app.dialog(),
            resumed(timed.last_save.as_ref().unwrap())
                .play()
                .game()
                .outcome()
        ),
        (None, Some(Outcome::Agreed))
    );
    timed.act(Action::Undo);
    assert_eq!(
        (
            timed.app.play().game().outcome(),
            timed.app.play().game().moves().len()
        ),
        (None, 1)
    );
}

#[test]
fn the_ai_takes_a_draw_when_it_stands_worse_or_the_game_is_long_and_level() {
    for (stones, black_chances, accepts) in [
        (2, 0.9, false),
        (20, 0.7, true),
        (20, 0.5, false),
        (80, 0.5, true),
        (80, 0.2, false),
    ] {
        let mut app = App::new(
            GameSetup::default(),
            Game::without_five(stones),
            Settings::new(Language::English),
            0,
        );
        let Some(Effect::Ask(task)) = send(&mut app, Action::OfferDraw).pop() else {
            panic!("nothing was asked")
        };
        let assessment = Assessment {
            black_chances,
            winner: None,
            proof: None,
            candidates: Vec::new(),
        };
        app.prepare(Event::Answered(
            task.ticket,
            CoachReply::Assessed(assessment),
        ));
        let expected = if accepts {
            (Some(Outcome::Agreed), None)
        } else {
            (None, Some(&Advice::DrawDeclined))
        };
        assert_eq!(
            (app.play().game().outcome(), app.advice()),
            expected,
            "{stones} {black_chances}"
        );
    }
}
