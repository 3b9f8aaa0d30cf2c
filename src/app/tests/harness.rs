//! Drives an `App` as the platform would, and sorts the effects that come back.

use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use crate::ai::KeptEngine;
use crate::app::*;
use crate::coach::CoachRequest;
use crate::game::{Color, Game, Rule};
use crate::model::*;
use crate::record::{self, ReadOptions, Record};
use crate::task::Update;
use crate::testing::{ai_decided, coach_events, decision, game, game_under, opened, point};

pub struct Harness {
    pub app: App,
    /// Time stands still unless a test lets it pass.
    pub now: Instant,
    /// The document that was saved most recently.
    pub last_save: Option<Document>,
    /// Every sound so far.
    pub sounds: Vec<Sound>,
}

/// The effects of one update, by kind.
#[derive(Debug, Default)]
pub struct Effects {
    pub started: Vec<(TaskId, Task)>,
    pub cancelled: Vec<TaskSlot>,
    pub sounds: Vec<Sound>,
    pub store: Vec<StoreRequest>,
    pub others: Vec<Effect>,
}

impl Harness {
    pub fn new(setup: GameSetup, game: Game) -> Harness {
        let mut harness = Harness {
            app: App::new(setup, game, Settings::new(Language::English), 0),
            now: Instant::now(),
            last_save: None,
            sounds: Vec::new(),
        };

        harness.act(AppAction::Begin);
        harness
    }

    /// A game against the AI, in which the player has `side`.
    pub fn against_ai(side: Color, moves: &str) -> Harness {
        Harness::new(
            GameSetup {
                side,
                ..GameSetup::default()
            },
            game(moves),
        )
    }

    /// A game against the AI under this rule, in which the player has Black.
    pub fn under(rule: Rule, moves: &str) -> Harness {
        Harness::new(
            GameSetup {
                rule,
                ..GameSetup::default()
            },
            game_under(rule, moves),
        )
    }

    /// A new game with this setup.
    pub fn starting(setup: GameSetup) -> Harness {
        let mut harness = Harness::against_ai(Color::Black, "");
        harness.act(PlayAction::Start(setup));
        harness
    }

    /// The Review tab with a file of this text, while the live game is C3 D4.
    pub fn reviewing(text: &str) -> Harness {
        let mut harness = Harness::against_ai(Color::Black, "c3 d4");
        harness.receive(opened(text));
        harness
    }

    /// The next run of the program, which has only the bytes of the document to go by.
    pub fn resuming(document: &Document) -> Harness {
        let text = record::write_sgf(document.games());
        let parsed = record::read(text.as_bytes(), ReadOptions::default()).unwrap();
        let document = Document::new(DocumentId::unique(), parsed.games);

        let mut harness = Harness::against_ai(Color::Black, "");
        harness.receive(Event::Store(StoreEvent::Loaded(
            document,
            LoadPurpose::Resume,
        )));
        harness
    }

    /// The next run of the program after the latest save.
    pub fn restarted(&self) -> Harness {
        Harness::resuming(self.last_save.as_ref().unwrap())
    }

    pub fn live(&self) -> &LiveGame {
        self.app.play().live()
    }

    pub fn game(&self) -> &Game {
        self.live().game()
    }

    pub fn move_count(&self) -> usize {
        self.game().moves().len()
    }

    pub fn saved_record(&self) -> &Record {
        &self.last_save.as_ref().unwrap().games()[0]
    }

    pub fn act(&mut self, action: impl Into<Action>) -> Effects {
        let effects = self.app.update(action.into(), self.now);
        self.sort(effects)
    }

    pub fn receive(&mut self, event: Event) -> Effects {
        let effects = self.app.receive(event, self.now);
        self.sort(effects)
    }

    pub fn close(&mut self) {
        let effects = self.app.stop_clocks(self.now);
        self.sort(effects);
    }

    /// The player places a stone in the live game.
    pub fn place(&mut self, name: &str) -> Effects {
        self.act(PlayAction::Place(point(name)))
    }

    /// The AI's running task answers with this decision.
    pub fn ai_plays(&mut self, word: &str) -> Effects {
        self.receive(ai_decided(self.app.move_task().unwrap(), word))
    }

    /// Makes decisions that are separated by spaces, each for whoever has the turn.
    pub fn decide(&mut self, script: &str) {
        for word in script.split_whitespace() {
            let effects = match self.app.move_task() {
                Some(_) => self.ai_plays(word),
                None => self.act(PlayAction::Decide(decision(word))),
            };
            assert!(effects.saved().is_some(), "{word} was refused");
        }
    }

    /// Carries out an action, and lets the real coach finish all that it asks for. Returns the
    /// requests to the store.
    pub fn ask_coach(&mut self, action: impl Into<Action>) -> Vec<StoreRequest> {
        let effects = self.act(action);
        let mut requests = effects.store;

        for (id, task) in effects.started {
            let Task::Coach(task) = task else {
                continue;
            };

            // The real analysis would never finish.
            if let CoachRequest::Analyse(..) = task.request {
                for event in coach_events(id, task.request) {
                    self.receive(event);
                }
                continue;
            }

            let updates = Mutex::new(Vec::new());
            task.request
                .run(&KeptEngine::default(), &AtomicBool::new(false), &|reply| {
                    updates
                        .lock()
                        .unwrap()
                        .push(Update::Item(TaskOutput::Coach(reply)));
                });
            for update in updates
                .into_inner()
                .unwrap()
                .into_iter()
                .chain([Update::Finished])
            {
                requests.extend(self.receive(Event::Task(id, update)).store);
            }
        }

        requests
    }

    /// Lets time pass as the event loop would. Returns how often it had to wake up.
    pub fn wait(&mut self, millis: u64) -> usize {
        const MAX_TICKS: usize = 1_000;
        let end = self.now + Duration::from_millis(millis);

        for ticks in 0..MAX_TICKS {
            match self.live().next_tick() {
                Some(tick) if tick <= end => {
                    self.now = tick;
                    let effects = self.app.tick(tick);
                    self.sort(effects);
                }
                _ => {
                    self.now = end;
                    return ticks;
                }
            }
        }
        panic!("the clocks never stop asking for ticks");
    }

    fn sort(&mut self, effects: Vec<Effect>) -> Effects {
        let mut sorted = Effects::default();
        for effect in effects {
            match effect {
                Effect::Start(id, task) => sorted.started.push((id, *task)),
                Effect::Cancel(slot) => sorted.cancelled.push(slot),
                Effect::Sound { sound, .. } => sorted.sounds.push(sound),
                Effect::Store(request) => sorted.store.push(request),
                other => sorted.others.push(other),
            }
        }

        self.sounds.extend(&sorted.sounds);
        if let Some(document) = sorted.saved() {
            self.last_save = Some(document.clone());
        }
        sorted
    }
}

impl Effects {
    pub fn saved(&self) -> Option<&Document> {
        self.store.iter().find_map(|request| match request {
            StoreRequest::Save(document) => Some(document),
            _ => None,
        })
    }

    /// The AI's task, if one was started.
    pub fn move_task(&self) -> Option<&MoveTask> {
        self.started.iter().find_map(|(_, task)| match task {
            Task::Move(task) => Some(&**task),
            _ => None,
        })
    }

    /// Whether there is nothing but requests to the store.
    pub fn is_quiet(&self) -> bool {
        self.started.is_empty()
            && self.cancelled.is_empty()
            && self.sounds.is_empty()
            && self.others.is_empty()
    }
}

/// The moves of a record as SGF writes them, without the root node.
pub fn tree(record: &Record) -> String {
    let text = record::write_sgf(std::slice::from_ref(record));
    let (_, moves) = text.split_once('\n').unwrap();

    moves
        .replace('\n', "")
        .strip_suffix(')')
        .unwrap()
        .to_owned()
}
