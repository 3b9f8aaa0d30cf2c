//! A seeded random walk through the whole program, by mouse and keyboard, with no window, threads
//! or files.

use std::collections::{HashMap, VecDeque};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use rand::prelude::*;
use strum::VariantArray;

use super::screens::ANNOTATED_RECORD;
use super::{Session, coach_events, game, indexed, opened};
use crate::ai::{Level, respond};
use crate::app::*;
use crate::game::{OpeningRule, Point, Rule};
use crate::model::*;
use crate::record;
use crate::scene::Pos;
use crate::task::Update;
use crate::ui::{Input, Key, KeyPress, Viewport};

const RECORDS: [&str; 3] = [
    ANNOTATED_RECORD,
    "h8 h7 i9 g7 g10 i7 a1 j7 k7 f7",
    "(;RU[Renju];B[fh];W[ao];B[gh];W[co];B[hj];W[eo];B[hi];W[go])",
];

struct Walk {
    session: Session,
    rng: SmallRng,
    /// The AI's answer, until the walk chooses to deliver it.
    reply: Option<Event>,
    /// Results of the coach and of the store that are on their way. Some are stale when they
    /// arrive.
    events: VecDeque<Event>,
    /// Stands in for the library's folder, oldest first.
    files: Vec<Document>,
    deleted_files: HashMap<DocumentId, Document>,
    /// What the current step has asked of the outside world.
    output: Vec<String>,
}

/// Takes `steps` random steps. After each, `observe` gets the session and what was saved, played or
/// exported.
pub fn random_walk(seed: u64, steps: usize, mut observe: impl FnMut(&mut Session, &[String])) {
    let mut walk = Walk::new(seed);

    for _ in 0..steps {
        walk.step();
        observe(&mut walk.session, &walk.output);
        walk.output.clear();
    }
}

impl Walk {
    fn new(seed: u64) -> Walk {
        let mut rng = SmallRng::seed_from_u64(seed);
        let setup = GameSetup {
            mode: [Mode::Ai, Mode::HotSeat][seed as usize % 2],
            rule: Rule::VARIANTS[seed as usize % 3],
            opening: *[
                OpeningRule::Free,
                OpeningRule::Free,
                OpeningRule::Swap2,
                OpeningRule::Rif,
            ]
            .choose(&mut rng)
            .unwrap(),
            clock: ["", "", "1+1", "20/move"]
                .choose(&mut rng)
                .unwrap()
                .parse()
                .ok(),
            ..GameSetup::default()
        };
        let settings = Settings {
            teaching: rng.random_bool(0.3),
            reduced_motion: true,
            ..Settings::new(Language::English)
        };
        let size = *[[1160, 820], [1160, 820], [400, 640], [800, 520]]
            .choose(&mut rng)
            .unwrap();

        let mut session = Session::new(setup, game(""), settings, Viewport { size, scale: 1.0 });
        session.act(Action::Play(PlayAction::Start(GameSetup {
            mode: Mode::HotSeat,
            ..setup
        })));

        let mut walk = Walk {
            session,
            rng,
            reply: None,
            events: VecDeque::new(),
            files: Vec::new(),
            deleted_files: HashMap::new(),
            output: Vec::new(),
        };
        walk.act(Action::Play(PlayAction::Start(setup)));
        walk
    }

    fn step(&mut self) {
        self.session.now += Duration::from_millis(self.rng.random_range(0..900));

        match self.rng.random_range(0..100) {
            0..25 => self.click_point(),
            25..50 => self.click_control(),
            50..68 => self.press_key(),
            68..96 => self.deliver(),
            96 => {
                let record = RECORDS.choose(&mut self.rng).unwrap();
                self.receive(opened(record));
            }
            97 => self.input(Input::Scroll(120.0)),
            _ => {
                self.session.now += Duration::from_secs(9);
                let effects = self.session.app.tick(self.session.now);
                self.carry_out(effects);
            }
        }
    }

    /// Follows the coach's pointer where there is one, and otherwise stays near the centre, so that
    /// games end.
    fn click_point(&mut self) {
        let screen = self.session.ui.screen();
        let middle = screen.board.size.centre().column();
        let nearby = Point::new(
            self.rng.random_range(middle - 2..=middle + 2),
            self.rng.random_range(middle - 1..=middle + 1),
        );
        let point = screen
            .diagram
            .overlay
            .pointer
            .map_or(nearby, |(point, ..)| point);

        self.click(screen.board.centre(point));
    }

    fn click_control(&mut self) {
        let controls = self
            .session
            .ui
            .screen()
            .top()
            .semantic_nodes()
            .filter(|(_, control)| control.is_clickable());
        let centres: Vec<_> = controls
            .map(|(node, _)| node.placed.rect.centre())
            .collect();

        if let Some(&centre) = centres.choose(&mut self.rng) {
            self.click(centre);
        }
    }

    fn click(&mut self, pos: Pos) {
        self.input(Input::PointerMoved(pos));
        self.input(Input::Press { touch: false });
        self.input(Input::Release);
    }

    fn press_key(&mut self) {
        let plain = "hhhhhprlam"
            .chars()
            .map(Key::Letter)
            .chain((1..=4).chain(1..=4).map(Key::Digit))
            .chain([
                Key::Arrow(-1, 0),
                Key::Arrow(-1, 0),
                Key::Arrow(1, 0),
                Key::Arrow(0, -1),
                Key::Confirm,
                Key::Tab,
                Key::Escape,
                Key::Delete,
                Key::Delete,
                Key::End,
            ]);
        let with_command = "zzzzyycs".chars().map(|letter| (Key::Letter(letter), true));
        let keys: Vec<_> = plain.map(|key| (key, false)).chain(with_command).collect();

        let &(key, command) = keys.choose(&mut self.rng).unwrap();
        self.input(Input::Key(KeyPress {
            key,
            command,
            shift: false,
            repeat: false,
        }));
    }

    /// Hands over the AI's answer, and some or all of the other results.
    fn deliver(&mut self) {
        if let Some(reply) = self.reply.take() {
            self.receive(reply);
        }

        let count = *[2, 100, 100].choose(&mut self.rng).unwrap();
        for _ in 0..count {
            let Some(event) = self.events.pop_front() else {
                break;
            };
            self.receive(event);
        }
    }

    fn input(&mut self, input: Input) {
        let Session { app, ui, now } = &mut self.session;
        if let Some(action) = ui.handle(input, app, *now) {
            self.act(action);
        }
    }

    fn act(&mut self, action: Action) {
        let effects = self.session.app.update(action, self.session.now);
        self.carry_out(effects);
    }

    fn receive(&mut self, event: Event) {
        let effects = self.session.app.receive(event, self.session.now);
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        self.session.ui.has_changed(&self.session.app);

        for effect in effects {
            match effect {
                Effect::Start(id, task) => match *task {
                    Task::Move(task) => self.reply = Some(Event::Task(id, reply_to(&task))),
                    Task::Coach(task) => self.events.extend(coach_events(id, task.request)),
                    Task::Index(task) => self.events.push_back(indexed(id, &task.games)),
                    Task::Engine(_) => unreachable!("the walk adds no engine"),
                },
                Effect::Store(request) => self.store(request),
                Effect::Sound {
                    sound, loudness, ..
                } => self.output.push(format!("sound {sound:?} {loudness}")),
                Effect::Copy { text, losses } => {
                    self.output.push(format!("copy {text} {}", losses.len()))
                }
                Effect::SaveAs(export) => {
                    let text = record::write_sgf(&export.games);
                    self.output
                        .push(format!("export {} {} {text}", export.name, export.shown));
                }
                _ => {}
            }
        }
    }

    fn store(&mut self, request: StoreRequest) {
        match request {
            StoreRequest::Save(document) => {
                let text = record::write_sgf(document.games());
                self.output.push(format!("save {text}"));
                self.files.retain(|file| file.id != document.id);
                self.files.push(document);
            }
            StoreRequest::SaveSession(SessionState {
                game: id, setup, ..
            }) => {
                let file = self.files.iter().position(|file| file.id == id);
                self.output.push(format!(
                    "session {file:?} {:?} {:?} {:?}",
                    setup.mode, setup.rule, setup.opening
                ));
            }
            StoreRequest::ListGames => {
                let entry = |file: &Document| {
                    LibraryEntry::new(file.id, file.games(), Timestamp::UNIX_EPOCH, &TimeZone::UTC)
                };
                self.events.push_back(Event::Store(StoreEvent::Listed(
                    self.files.iter().map(entry).collect(),
                )));
            }
            StoreRequest::Load(id, purpose) => {
                if let Some(file) = self.files.iter().find(|file| file.id == id) {
                    self.events
                        .push_back(Event::Store(StoreEvent::Loaded(file.clone(), purpose)));
                }
            }
            StoreRequest::LoadAllGames => {
                let games = self
                    .files
                    .iter()
                    .flat_map(|file| file.games().iter().cloned());
                self.events
                    .push_back(Event::Store(StoreEvent::AllGames(games.collect())));
            }
            StoreRequest::Delete(id) => {
                if let Some(index) = self.files.iter().position(|file| file.id == id) {
                    self.deleted_files.insert(id, self.files.remove(index));
                }
            }
            StoreRequest::Restore(id) => self.files.extend(self.deleted_files.remove(&id)),
            StoreRequest::UpdateProgress(_) => self.output.push("progress".to_owned()),
            StoreRequest::SaveSettings { .. } => self.output.push("settings".to_owned()),
            StoreRequest::LoadProgress
            | StoreRequest::LoadUnsaved
            | StoreRequest::AddEngine(_)
            | StoreRequest::RemoveEngine(_) => {}
        }
    }
}

/// The AI plays at a low level whatever was chosen, to keep the walk quick, and now and then it
/// fails.
fn reply_to(task: &MoveTask) -> Update<TaskOutput> {
    if (task.seed % 40) as usize == task.game.decision_count() {
        return Update::Failed;
    }

    let level = Level::new(2).unwrap();
    let decisions = respond(&task.game, level, task.seed, None, &AtomicBool::new(false));
    Update::Item(TaskOutput::Move(decisions))
}
