//! The interface: it turns the app into a scene, and input into actions.
//!
//! Hover, focus, scrolling and animation live here, and the app knows nothing of them.

pub mod actions;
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

pub use attention::{InputState, Target};
pub use keyboard::{Key, KeyPress};
pub use motion::NextFrame;
pub use node::{Id, Node, NodeKind, Role, Semantics};
pub use pointer::WHEEL_STEP;
pub use screens::{LayoutInputs, Screen, Viewport};
pub use words::Translations;

use crate::app::{Action, App, Diagram, Dialog, Tab};
use crate::model::Settings;
use crate::scene::{Layer, Pos, Scene};
use crate::text::{AllFonts, TextSystem};
use motion::Animations;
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
    translations: Translations,
    /// What the next layout is to show.
    layout_inputs: LayoutInputs,
    screen: Screen,
    input_state: InputState,
    pointer: Pointer,
    animations: Animations,
    last_shown: LastShown,
    /// Where the focus returns when the dialogs close.
    main_focus: Id,
    painted: Option<(LayoutInputs, InputState)>,
}

/// What of the app's state, when it changes, moves the focus or a scroll offset.
#[derive(Clone, Copy, PartialEq)]
struct LastShown {
    dialog: Option<Discriminant<Dialog>>,
    tab: Tab,
    /// The board takes the keys: a position is being set up, or a move is to be found.
    is_placing: bool,
    /// Buttons take them, for the decision of the opening that has this index.
    choice: Option<usize>,
    /// The number of moves made, or the current row of the tab's list.
    row: usize,
}

impl LastShown {
    fn of(app: &App) -> LastShown {
        let row = match app.tab() {
            Tab::Play => app.play().live().game().moves().len(),
            Tab::Review => app.review().cursor().index(),
            Tab::Puzzles => app.puzzles().index(),
            Tab::Library => app.library().selected(),
        };
        let dialog = app.dialog().as_ref().map(discriminant);
        LastShown {
            dialog,
            tab: app.tab(),
            is_placing: app.review().editor().is_some() || app.exercise().is_some(),
            choice: (app.tab() == Tab::Play && app.play().live().awaits_choice())
                .then(|| app.play().live().seated_game().decision_count()),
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
        &Translations::new(settings.language),
    );
    let (attention, motion) = (
        InputState::new(screen.board.size.centre()),
        &mut Animations::new(),
    );
    let theme = Theme::named(settings.theme);
    Painter {
        theme,
        scale: screen.scale,
        input_state: attention,
        animations: motion,
        text,
        layer: Layer::default(),
    }
    .scene(settings, &screen)
}

impl Ui {
    pub fn new(app: &App, viewport: Viewport) -> Ui {
        let (mut text, words) = (
            TextSystem::new(),
            Translations::new(app.settings().language),
        );
        let situation = LayoutInputs {
            revision: app.revision(),
            ..LayoutInputs::new(viewport)
        };
        let screen = Screen::new(app, situation, &words, &mut text);
        Ui {
            input_state: InputState {
                focus: screen.first_focus(),
                ..InputState::new(screen.board.size.centre())
            },
            screen,
            text,
            translations: words,
            layout_inputs: situation,
            pointer: Pointer::default(),
            animations: Animations::new(),
            last_shown: LastShown::of(app),
            main_focus: Id::BOARD,
            painted: None,
        }
    }

    pub fn resize(&mut self, viewport: Viewport) {
        if viewport != self.layout_inputs.viewport {
            self.layout_inputs = LayoutInputs {
                viewport,
                scrolls: [None; 2],
                ..self.layout_inputs
            };
        }
    }

    pub fn viewport(&self) -> Viewport {
        self.layout_inputs.viewport
    }

    pub fn use_fonts(&mut self, fonts: AllFonts) {
        self.text.use_fonts(fonts);
        self.layout_inputs.fonts += 1;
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
        self.painted != Some((self.layout_inputs, self.input_state))
    }

    pub fn view(&mut self, app: &App, now: Instant) -> Scene {
        self.text.trim();
        self.refresh(app);
        let animates = self.painted.is_some() && !app.settings().reduced_motion;
        self.painted = Some((self.layout_inputs, self.input_state));
        self.animations.begin_frame(animates.then_some(now));
        let painter = Painter {
            theme: Theme::named(app.settings().theme),
            scale: self.screen.scale,
            input_state: self.input_state,
            animations: &mut self.animations,
            text: &mut self.text,
            layer: Layer::default(),
        };
        painter.scene(app.settings(), &self.screen)
    }

    pub fn next_frame(&self) -> NextFrame {
        self.animations.next_frame()
    }

    /// As of the last `view` or `has_changed`, as are `attention` and `words`.
    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn input_state(&self) -> InputState {
        self.input_state
    }

    pub fn translations(&self) -> &Translations {
        &self.translations
    }

    /// Lays the screen out again if anything that it shows has changed.
    fn refresh(&mut self, app: &App) {
        if app.revision() != self.layout_inputs.revision {
            self.layout_inputs.revision = app.revision();
            self.input_state.picked = None;
        }
        self.layout_inputs.seconds = app.play().live().shown_seconds();
        self.layout_inputs.awaits_tap = self.input_state.picked.is_some();
        let (seen, before) = (
            LastShown::of(app),
            std::mem::replace(&mut self.last_shown, LastShown::of(app)),
        );
        if seen == before && self.layout_inputs == self.screen.inputs {
            return;
        }
        let has_turned = (seen.tab, seen.is_placing, seen.choice)
            != (before.tab, before.is_placing, before.choice);
        if seen.row != before.row || has_turned {
            self.layout_inputs.scrolls[0] = self.scroll_showing(seen.row).filter(|_| !has_turned);
        }
        if seen.dialog != before.dialog {
            self.layout_inputs.scrolls[1] = None;
        }
        if self.translations.language() != app.settings().language {
            self.translations = Translations::new(app.settings().language);
        }
        let old = std::mem::replace(
            &mut self.screen,
            Screen::new(app, self.layout_inputs, &self.translations, &mut self.text),
        );
        if self.screen.board.size != old.board.size {
            self.input_state.cursor = self.screen.board.size.centre();
        }
        if seen.dialog != before.dialog {
            if before.dialog.is_none() {
                self.main_focus = self.input_state.focus;
            }
            self.input_state.focus = if seen.dialog.is_none() {
                self.main_focus
            } else {
                self.screen.first_focus()
            };
            self.let_go();
        }
        // The focus stays on the tabs while the arrows go along them.
        if has_turned
            && self
                .input_state
                .shown_focus()
                .is_none_or(|focus| focus.0 != "tabs")
        {
            self.input_state.focus = self.screen.first_focus();
        }
        if self.screen.top().find(self.input_state.focus).is_none() {
            self.input_state.focus = self.screen.first_focus();
        }
        self.update_hover();
    }

    fn action_of(&self, id: Id) -> Option<Action> {
        let (_, meaning) = self.screen.top().find(id)?;
        if meaning.role == Role::Board {
            Some(actions::place(self.last_shown.tab, self.input_state.cursor))
        } else {
            meaning.action.clone()
        }
    }

    /// The offset nearest to the present one at which a row of the main screen's list is in view, with some of the next.
    fn scroll_showing(&self, row: usize) -> Option<f32> {
        let area = self.screen.main.scroll_area()?;
        let NodeKind::Rows(rows) = area.kind else {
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
                self.layout_inputs.scrolls[self.screen.top_index()].unwrap_or(area.placed.scrolled);
            self.scroll_to(from + pixels);
        }
    }

    fn scroll_to(&mut self, offset: f32) {
        if let Some(area) = self.screen.top().scroll_area().filter(|_| !offset.is_nan()) {
            self.layout_inputs.scrolls[self.screen.top_index()] =
                Some(offset.clamp(0.0, area.placed.scroll_range));
        }
    }
}
