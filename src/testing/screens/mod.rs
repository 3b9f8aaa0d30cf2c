//! Every screen, for the tests that must hold on all of them. Add a new screen to one of the lists
//! in this folder, and it is checked for fit, contrast, tab order and names.

mod club_rules;
mod coach;
mod engines;
mod explorer;
mod play;
mod records;
mod toasts;

use super::{Session, game};
use crate::app::{Action, AppAction, Dialog, Event};
use crate::game::Game;
use crate::model::{GameSetup, Language, Settings};
use crate::ui::Viewport;

pub(super) use records::ANNOTATED_RECORD;

/// A screen, and how to reach it.
struct Case {
    name: &'static str,
    setup: GameSetup,
    game: Game,
    /// What happens after the start.
    steps: Vec<Step>,
}

type Step = Box<dyn FnOnce(&mut Session)>;

/// Every state of every tab and every dialog, each with its longest texts. The name of each
/// describes it for a test's failure message.
pub fn every_screen(
    language: Language,
    size: [u32; 2],
    scale: f32,
) -> impl Iterator<Item = (String, Session)> {
    let cases = [
        play::cases(),
        records::review_cases(),
        records::library_cases(),
        explorer::cases(),
        engines::cases(),
        toasts::cases(),
        coach::cases(),
        club_rules::cases(),
    ];
    let settings = Settings {
        move_numbers: true,
        ..Settings::new(language)
    };

    cases.into_iter().flatten().map(move |case| {
        let mut session = Session::new(case.setup, case.game, settings, Viewport { size, scale });
        for step in case.steps {
            step(&mut session);
        }

        let dialog = session.app.dialog();
        let name = format!(
            "{} {dialog:?} in {language:?} at {size:?} x{scale}",
            case.name
        );
        (name, session)
    })
}

impl Case {
    /// Starts two moves into a game against the AI.
    fn new(name: &'static str) -> Case {
        Case::playing(name, GameSetup::default(), game("h8 i9"))
    }

    fn playing(name: &'static str, setup: GameSetup, game: Game) -> Case {
        Case {
            name,
            setup,
            game,
            steps: Vec::new(),
        }
    }

    fn then(mut self, step: impl FnOnce(&mut Session) + 'static) -> Case {
        self.steps.push(Box::new(step));
        self
    }

    fn act(self, action: impl Into<Action>) -> Case {
        let action = action.into();
        self.then(|session| session.act(action))
    }

    fn receive(self, event: Event) -> Case {
        self.then(|session| session.receive(event))
    }

    fn open(self, dialog: Dialog) -> Case {
        self.act(AppAction::Open(dialog))
    }
}
