//! The interface: it turns the app into a scene, and input into actions.
//!
//! Hover, focus, scrolling and animation live here, and the app knows nothing of them.

mod attention;
mod board;
mod coaching;
mod figures;
mod graph;
mod icons;
mod keyboard;
mod layout;
mod motion;
mod news;
mod node;
mod paint;
mod phrases;
mod pointer;
mod procedure;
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
pub use node::{Id, Kind, Meaning, Node, Role};
pub use pointer::WHEEL_STEP;
pub use screens::{Screen, Situation, Viewport};
pub use words::Words;

use crate::app::{Action, App, Diagram, Dialog, Settings, Tab};
use crate::scene::{Layer, Pos, Scene};
use crate::text::{AllFonts, TextSystem};
use motion::Motion;
use paint::Painter;
use pointer::Pointer;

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
    seen: Seen,
    /// Where the focus returns when the dialogs close.
    main_focus: Id,
    painted: Option<(Situation, Attention)>,
}

/// What of the app's state, when it changes, moves the focus or a scroll offset.
#[derive(Clone, Copy, PartialEq)]
struct Seen {
    dialog: Option<Discriminant<Dialog>>,
    tab: Tab,
    /// The board takes the keys: a position is being set up, or a move is to be found.
    is_placing: bool,
    /// Buttons take them, for the decision of the opening that has this index.
    choice: Option<usize>,
    /// The number of moves made, or the current row of the tab's list.
    row: usize,
}

impl Seen {
    fn of(app: &App) -> Seen {
        let row = match app.tab() {
            Tab::Play => app.play().game().moves().len(),
            Tab::Review => app.review().cursor.index(),
            Tab::Puzzles => app.puzzles().index,
            Tab::Library => app.library().selected(),
        };
        let dialog = app.dialog().as_ref().map(discriminant);
        Seen {
            dialog,
            tab: app.tab(),
            is_placing: app.review().arranging.is_some() || app.exercise().is_some(),
            choice: (app.tab() == Tab::Play && app.play().awaits_choice())
                .then(|| app.play().seated_game().decision_count()),
            row,
        }
    }
}

/// A board with no window around it, at rest.
pub fn picture(
    diagram: Diagram,
    settings: Settings,
    viewport: Viewport,
    text: &mut TextSystem,
) -> Scene {
    let screen = Screen::of_diagram(
        diagram,
        viewport,
        settings.coordinates,
        &Words::new(settings.language),
    );
    let (attention, motion) = (
        Attention::new(screen.board.size.centre()),
        &mut Motion::new(),
    );
    let theme = Theme::named(settings.theme);
    Painter {
        theme,
        scale: screen.scale,
        attention,
        motion,
        text,
        layer: Layer::default(),
    }
    .scene(settings, &screen)
}

impl Ui {
    pub fn new(app: &App, viewport: Viewport) -> Ui {
        let (mut text, words) = (TextSystem::new(), Words::new(app.settings().language));
        let situation = Situation {
            revision: app.revision(),
            ..Situation::new(viewport)
        };
        let screen = Screen::new(app, situation, &words, &mut text);
        Ui {
            attention: Attention {
                focus: screen.first_focus(),
                ..Attention::new(screen.board.size.centre())
            },
            screen,
            text,
            words,
            situation,
            pointer: Pointer::default(),
            motion: Motion::new(),
            seen: Seen::of(app),
            main_focus: Id::BOARD,
            painted: None,
        }
    }

    pub fn resize(&mut self, viewport: Viewport) {
        if viewport != self.situation.viewport {
            self.situation = Situation {
                viewport,
                scrolls: [None; 2],
                ..self.situation
            };
        }
    }

    pub fn viewport(&self) -> Viewport {
        self.situation.viewport
    }

    pub fn use_fonts(&mut self, fonts: AllFonts) {
        self.text.use_fonts(fonts);
        self.situation.fonts += 1;
    }

    pub fn handle(&mut self, input: Input, app: &App, now: Instant) -> Option<Action> {
        self.refresh(app);
        match input {
            Input::PointerMoved(pos) => self.move_pointer(pos),
            Input::PointerGone => self.drop_pointer(),
            Input::Press { touch } => return self.press(touch, now),
            Input::Release => return self.release(app, now),
            Input::Scroll(pixels) => return self.wheel(pixels, app),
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
        painter.scene(app.settings(), &self.screen)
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
        self.situation.seconds = app.shown_seconds();
        self.situation.awaits_tap = self.attention.picked.is_some();
        let (seen, before) = (
            Seen::of(app),
            std::mem::replace(&mut self.seen, Seen::of(app)),
        );
        if seen == before && self.situation == self.screen.situation {
            return;
        }
        let has_turned = (seen.tab, seen.is_placing, seen.choice)
            != (before.tab, before.is_placing, before.choice);
        if seen.row != before.row || has_turned {
            self.situation.scrolls[0] = self.scroll_showing(seen.row).filter(|_| !has_turned);
        }
        if seen.dialog != before.dialog {
            self.situation.scrolls[1] = None;
        }
        if self.words.language() != app.settings().language {
            self.words = Words::new(app.settings().language);
        }
        let old = std::mem::replace(
            &mut self.screen,
            Screen::new(app, self.situation, &self.words, &mut self.text),
        );
        if self.screen.board.size != old.board.size {
            self.attention.cursor = self.screen.board.size.centre();
        }
        if seen.dialog != before.dialog {
            if before.dialog.is_none() {
                self.main_focus = self.attention.focus;
            }
            self.attention.focus = if seen.dialog.is_none() {
                self.main_focus
            } else {
                self.screen.first_focus()
            };
            self.let_go();
        }
        // The focus stays on the tabs while the arrows go along them.
        if has_turned
            && self
                .attention
                .shown_focus()
                .is_none_or(|focus| focus.0 != "tabs")
        {
            self.attention.focus = self.screen.first_focus();
        }
        if self.screen.top().find(self.attention.focus).is_none() {
            self.attention.focus = self.screen.first_focus();
        }
        self.update_hover();
    }

    fn action_of(&self, id: Id) -> Option<Action> {
        let (_, meaning) = self.screen.top().find(id)?;
        if meaning.role == Role::Board {
            Some(Action::Place(self.attention.cursor))
        } else {
            meaning.action
        }
    }

    /// The offset nearest to the present one at which a row of the main screen's list is in view, with some of the next.
    fn scroll_showing(&self, row: usize) -> Option<f32> {
        let area = self.screen.main.scroll_area()?;
        let Kind::Rows(rows) = area.kind else {
            return None;
        };
        let (height, view) = (
            (rows.height * self.screen.scale).round(),
            area.placed.rect.height,
        );
        let (top, margin) = (
            row as f32 * height,
            ((view - height) / 2.0).clamp(0.0, height / 2.0),
        );
        Some(
            area.placed
                .scrolled
                .max(top + height + margin - view)
                .min(top - margin)
                .max(0.0),
        )
    }

    fn scroll_by(&mut self, pixels: f32) {
        if let Some(area) = self.screen.top().scroll_area() {
            // Layouts round the offset, which would swallow a touchpad's small steps.
            let from =
                self.situation.scrolls[self.screen.top_index()].unwrap_or(area.placed.scrolled);
            self.scroll_to(from + pixels);
        }
    }

    fn scroll_to(&mut self, offset: f32) {
        if let Some(area) = self.screen.top().scroll_area().filter(|_| !offset.is_nan()) {
            self.situation.scrolls[self.screen.top_index()] =
                Some(offset.clamp(0.0, area.placed.scroll_range));
        }
    }
}
