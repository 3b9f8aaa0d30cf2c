//! The interface: it turns the app into a scene, and input into actions.
//!
//! Hover, focus, scrolling and animation live here, and the app knows nothing of them.

mod attention;
mod board;
mod icons;
mod keyboard;
mod layout;
mod motion;
mod node;
mod paint;
mod phrases;
mod pointer;
mod screens;
mod scroll;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod words;

use std::mem::{Discriminant, discriminant};
use std::time::Instant;

pub use attention::{Attention, Target};
pub use keyboard::{Key, KeyPress};
pub use motion::NextFrame;
pub use node::{Id, Kind, Length, Meaning, Node, Role};
pub use screens::{Screen, Viewport};
pub use words::Words;

use crate::app::{Action, App, Dialog};
use crate::scene::{Layer, Pos, Scene};
use crate::text::TextSystem;
use motion::Motion;
use paint::Painter;
use pointer::Pointer;
use screens::Situation;
use theme::Theme;

#[derive(Clone, Copy, Debug)]
pub enum Input {
    PointerMoved(Pos),
    /// The pointer has left, or whatever it was doing is called off.
    PointerGone,
    /// Where the pointer last moved to.
    Press {
        touch: bool,
    },
    Release,
    /// In pixels, towards the end.
    Scroll(f32),
    Key(KeyPress),
    /// From a screen reader, as is `Activate`.
    Focus(Id),
    Activate(Id),
}

pub struct Ui {
    pub text: TextSystem,
    words: Words,
    /// What the next layout is to show.
    situation: Situation,
    screen: Screen,
    attention: Attention,
    pointer: Pointer,
    motion: Motion,
    /// The dialog and the number of moves that `screen` shows.
    seen: (Option<Discriminant<Dialog>>, usize),
    /// Where the focus returns when the dialogs close.
    main_focus: Id,
    painted: Option<(Situation, Attention)>,
}

impl Ui {
    pub fn new(app: &App, viewport: Viewport) -> Ui {
        let (mut text, words) = (TextSystem::new(), Words::new(app.settings().language));
        let situation =
            Situation { revision: app.revision(), viewport, scrolls: [None; 2], awaits_tap: false, board_only: false };
        Ui {
            screen: Screen::new(app, situation, &words, &mut text),
            text,
            words,
            situation,
            attention: Attention::new(app.play().game().size().centre()),
            pointer: Pointer::default(),
            motion: Motion::new(),
            seen: (None, 0),
            main_focus: Id::BOARD,
            painted: None,
        }
    }

    pub fn resize(&mut self, viewport: Viewport) {
        if viewport != self.situation.viewport {
            self.situation = Situation { viewport, scrolls: [None; 2], ..self.situation };
        }
    }

    pub fn viewport(&self) -> Viewport {
        self.situation.viewport
    }

    pub fn show_board_only(&mut self) {
        self.situation.board_only = true;
    }

    pub fn handle(&mut self, input: Input, app: &App, now: Instant) -> Option<Action> {
        self.refresh(app);
        match input {
            Input::PointerMoved(pos) => self.move_pointer(pos),
            Input::PointerGone => self.drop_pointer(),
            Input::Press { touch } => return self.press(touch, now),
            Input::Release => return self.release(app, now),
            Input::Scroll(pixels) => self.scroll_by(pixels),
            Input::Key(press) => return self.key(press, app),
            Input::Focus(id) => self.focus(id),
            Input::Activate(id) => return self.action_of(id),
        }
        None
    }

    /// Whether the last scene is out of date, animation apart.
    pub fn has_changed(&mut self, app: &App) -> bool {
        self.refresh(app);
        self.painted != Some((self.situation, self.attention))
    }

    pub fn view(&mut self, app: &App, now: Instant) -> Scene {
        self.text.trim();
        self.refresh(app);
        let animates = self.painted.is_some() && !app.settings().reduced_motion;
        self.painted = Some((self.situation, self.attention));
        self.motion.begin_frame(animates.then_some(now));
        let painter = Painter {
            theme: Theme::named(app.settings().theme),
            scale: self.screen.scale,
            attention: self.attention,
            motion: &mut self.motion,
            text: &mut self.text,
            layer: Layer::default(),
        };
        painter.scene(app, &self.screen)
    }

    pub fn next_frame(&self) -> NextFrame {
        self.motion.next_frame()
    }

    /// As of the last `view` or `has_changed`, as are `attention` and `words`.
    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn attention(&self) -> Attention {
        self.attention
    }

    pub fn words(&self) -> &Words {
        &self.words
    }

    /// Lays the screen out again if anything that it shows has changed.
    fn refresh(&mut self, app: &App) {
        if app.revision() != self.situation.revision {
            self.situation.revision = app.revision();
            self.attention.picked = None;
        }
        self.situation.awaits_tap = self.attention.picked.is_some();
        let game = app.play().game();
        let seen = (app.dialog().as_ref().map(discriminant), game.moves().len());
        let (dialog_before, moves_before) = std::mem::replace(&mut self.seen, seen);
        if seen.1 != moves_before {
            self.situation.scrolls[0] = None;
        }
        if seen.0 != dialog_before {
            self.situation.scrolls[1] = None;
        } else if self.situation == self.screen.situation {
            return;
        }
        if self.words.language() != app.settings().language {
            self.words = Words::new(app.settings().language);
        }
        if game.size() != self.screen.board.size {
            self.attention.cursor = game.size().centre();
        }
        self.screen = Screen::new(app, self.situation, &self.words, &mut self.text);
        if seen.0 != dialog_before {
            if dialog_before.is_none() {
                self.main_focus = self.attention.focus;
            }
            self.attention.focus = if seen.0.is_none() { self.main_focus } else { self.screen.first_focus() };
            self.let_go();
        }
        if self.screen.top().find(self.attention.focus).is_none() {
            self.attention.focus = self.screen.first_focus();
        }
        self.update_hover();
    }

    fn action_of(&self, id: Id) -> Option<Action> {
        let (_, meaning) = self.screen.top().find(id)?;
        if meaning.role == Role::Board { Some(Action::Place(self.attention.cursor)) } else { meaning.action }
    }

    fn scroll_by(&mut self, pixels: f32) {
        if let Some(area) = self.screen.top().scroll_area() {
            // Layouts round the offset, which would swallow a touchpad's small steps.
            let from = self.situation.scrolls[self.screen.top_index()].unwrap_or(area.placed.scrolled);
            self.scroll_to(from + pixels);
        }
    }

    fn scroll_to(&mut self, offset: f32) {
        if let Some(area) = self.screen.top().scroll_area().filter(|_| !offset.is_nan()) {
            self.situation.scrolls[self.screen.top_index()] = Some(offset.clamp(0.0, area.placed.scroll_range));
        }
    }
}
