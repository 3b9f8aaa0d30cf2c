//! The store's thread.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::home::Home;
use super::window::Window;
use crate::app::{Action, App, AppAction, Effect};
use crate::model::{GameSetup, ProgressUpdate, Settings, StoreEvent, StoreRequest};
use crate::store::{StoreWorker, WindowGeometry};
use crate::testing::game;

const TIMEOUT: Duration = Duration::from_secs(30);

#[test]
fn closing_waits_for_all_that_was_requested() {
    let home = Home::new();
    let store = StoreWorker::start(home.storage(), |_| {}).unwrap();
    let mut app = App::new(GameSetup::default(), game("h8 i9"), Settings::default(), 0);
    let geometry = WindowGeometry {
        size: [700, 500],
        maximised: true,
    };

    for effect in app.update(Action::App(AppAction::Begin), Instant::now()) {
        let Effect::Store(request) = effect else {
            panic!("{effect:?}")
        };
        store.request(request);
    }
    store.save_window_geometry(geometry);
    store.close().unwrap();

    let window = Window::open(&home);
    assert_eq!(window.moves().len(), 2);
    assert_eq!(window.geometry, Some(geometry));
}

#[test]
fn closing_reports_what_could_not_be_written() {
    let home = Home::new();
    home.write(&home.path().join("data"), "");
    let store = StoreWorker::start(home.storage(), |_| {}).unwrap();

    store.request(StoreRequest::UpdateProgress(ProgressUpdate::LessonDone(0)));

    assert_eq!(
        store.close().unwrap_err().cause.path,
        home.folders().progress()
    );
}

#[test]
#[should_panic(expected = "the store's thread panicked")]
fn a_panic_on_the_thread_does_not_look_like_a_successful_save() {
    let home = Home::from_sample("v1");
    let store = StoreWorker::start(home.storage(), |_| panic!("on purpose")).unwrap();

    store.request(StoreRequest::LoadProgress);

    store.close().ok();
}

#[test]
fn a_listing_arrives_as_an_event() {
    let home = Home::from_sample("v1");
    let (sender, events) = mpsc::channel();
    let send_event = move |event| sender.send(event).unwrap();
    let store = StoreWorker::start(home.storage(), send_event).unwrap();

    store.request(StoreRequest::ListGames);
    let event = events.recv_timeout(TIMEOUT).unwrap();
    store.close().unwrap();

    let StoreEvent::Listed(entries) = event else {
        panic!("{event:?}")
    };
    assert_eq!(entries.len(), 3);
}
