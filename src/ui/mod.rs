//! The interface: it turns input into actions, and the app's state into a scene.
//!
//! Hover, focus, scrolling and animation live here, and the app knows nothing of them. Each line
//! below uses only the lines under it, and all of them may use `crate::toolkit`.
//!
//! - [`Ui`] is what the platform calls.
//! - `input` finds the action for an [`Input`], and `paint` makes the scene.
//! - `state` keeps the laid-out screen, the focus and the scroll offsets up to date, and `typing`
//!   the focused text field.
//! - `screens` builds the tree of nodes for the current tab and dialog.
//! - `board` and `drawings` paint what the toolkit has no widget for.
//! - `phrases` puts the app's state into words, and `theme` and `materials` have the colours.

pub mod actions;
mod board;
mod drawings;
pub mod ids;
mod input;
mod materials;
pub mod node;
mod paint;
pub mod phrases;
mod screens;
mod state;
#[cfg(test)]
mod tests;
mod theme;
mod typing;
mod viewport;

use std::rc::Rc;
use std::time::Instant;

pub use crate::toolkit::animation::NextFrame;
pub use crate::toolkit::key::{Key, KeyPress};
#[cfg(test)]
pub use crate::toolkit::semantics::Id;
pub use input::Input;
pub use input::pointer::WHEEL_STEP;
pub use paint::{handout, picture};
pub use state::FrameInputs;
pub use typing::ClipboardRequest;
pub use viewport::Viewport;

use crate::app::{Action, App};
use crate::i18n::Translations;
use crate::scene::{Rect, Scene};
use crate::text::{SystemFonts, TextSystem};
use crate::toolkit::input_state::InputState;
use crate::toolkit::semantics::Role;
use board::input::BoardInput;
use input::InputHandler;
use paint::ScenePainter;
use screens::Screen;
use state::UiState;

/// The interface of one window.
///
/// The getters give the state as of the last call to `handle`, `has_changed` or `view`.
pub struct Ui {
    pub text: TextSystem,
    translations: Translations,
    state: UiState,
    input: InputHandler,
    painter: ScenePainter,
    /// What the last scene was made from.
    painted: Option<FrameInputs>,
}

impl Ui {
    pub fn new(app: &App, viewport: Viewport) -> Ui {
        let mut text = TextSystem::new();
        text.set_language(app.settings().language.tag());
        let translations = Translations::new(app.settings().language);
        let state = UiState::new(app, viewport, &translations, &mut text);

        Ui {
            text,
            translations,
            state,
            input: InputHandler::default(),
            painter: ScenePainter::new(),
            painted: None,
        }
    }

    /// Returns the action that an input asks for, if it asks for one.
    pub fn handle(&mut self, input: Input, app: &App, now: Instant) -> Option<Action> {
        self.refresh(app);
        self.input
            .handle(input, &mut self.state, app, now, &mut self.text)
    }

    /// Whether the last scene is out of date, apart from animation.
    pub fn has_changed(&mut self, app: &App) -> bool {
        self.refresh(app);
        self.painted != Some(self.frame_inputs())
    }

    /// Paints the window.
    pub fn view(&mut self, app: &App, now: Instant) -> Scene {
        self.text.trim();
        self.refresh(app);

        // The first frame is painted at rest.
        let animates = self.painted.is_some() && !app.settings().reduced_motion;
        self.painter.begin_frame(animates.then_some(now));
        self.painted = Some(self.frame_inputs());

        let state = &self.state;
        self.painter.paint(
            &state.screen,
            state.controls,
            state.board,
            app.settings(),
            &mut self.text,
        )
    }

    pub fn resize(&mut self, viewport: Viewport) {
        self.state.resize(viewport);
    }

    pub fn use_fonts(&mut self, fonts: SystemFonts) {
        self.text.use_fonts(fonts);
        self.state.layout_inputs.font_revision += 1;
    }

    pub fn viewport(&self) -> Viewport {
        self.state.layout_inputs.viewport
    }

    pub fn next_frame(&self) -> NextFrame {
        self.painter.next_frame()
    }

    /// A value that changes whenever the picture does, apart from animation.
    pub fn frame_inputs(&self) -> FrameInputs {
        self.state.frame_inputs()
    }

    pub fn screen(&self) -> &Screen {
        &self.state.screen
    }

    pub fn input_state(&self) -> InputState {
        self.state.controls
    }

    pub fn board_input(&self) -> BoardInput {
        self.state.board
    }

    /// What the pointer is over, if that can be clicked and is not the board.
    pub fn hovered_role(&self) -> Option<Role> {
        let (_, control) = self.screen().top().find(self.state.controls.hover?)?;
        Some(control.role)
    }

    /// Where the caret is, while a text field has the focus.
    pub fn caret(&self) -> Option<Rect> {
        Some(self.state.typing.editor()?.view()?.caret)
    }

    /// What the last input has asked of the clipboard.
    pub fn take_clipboard_request(&mut self) -> Option<ClipboardRequest> {
        self.state.typing.clipboard_request.take()
    }

    pub fn translations(&self) -> &Translations {
        &self.translations
    }

    pub fn window_title(&self) -> Rc<str> {
        phrases::game::window_title(&self.translations, &self.screen().diagram)
    }

    fn refresh(&mut self, app: &App) {
        let language = app.settings().language;
        if self.translations.language() != language {
            self.translations = Translations::new(language);
            self.text.set_language(language.tag());
        }

        self.state.refresh(app, &self.translations, &mut self.text);
    }
}
