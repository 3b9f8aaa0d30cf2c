mod clocks;
mod coaching;
mod opening;
mod playing;
mod reviewing;
mod saving;

use super::*;
use crate::game::{Color, Decision, Game};
use crate::model::*;
use crate::testing::{game, plan, point};

fn against_ai(side: Color, moves: &str) -> App {
    let mut app = App::new(
        GameSetup {
            side,
            ..GameSetup::default()
        },
        game(moves),
        Settings::new(Language::English),
        0,
    );
    send(&mut app, Action::Begin);
    app
}

/// The effects, but for the chores.
fn send(app: &mut App, action: Action) -> Vec<Effect> {
    app.update(action, Instant::now())
        .into_iter()
        .filter(|effect| !matches!(effect, Effect::Store(_)))
        .collect()
}

fn chores(app: &mut App, action: Action) -> Vec<StoreRequest> {
    let effects = app.update(action, Instant::now()).into_iter();
    effects
        .filter_map(|effect| {
            if let Effect::Store(chore) = effect {
                Some(chore)
            } else {
                None
            }
        })
        .collect()
}

fn saved(app: &mut App, action: Action) -> Option<Document> {
    chores(app, action).into_iter().find_map(|chore| {
        if let StoreRequest::Save(document) = chore {
            Some(document)
        } else {
            None
        }
    })
}

fn answer(app: &mut App, name: &str) -> Vec<Effect> {
    send(app, Action::AiMoved(app.play().job().unwrap(), plan(name)))
}

/// The moves of a record as SGF has them, with no header.
fn tree(record: &crate::record::Record) -> String {
    let text = crate::record::write(std::slice::from_ref(record), crate::record::Format::Sgf).0;
    text.split_once('\n')
        .unwrap()
        .1
        .replace('\n', "")
        .strip_suffix(')')
        .unwrap()
        .to_owned()
}
