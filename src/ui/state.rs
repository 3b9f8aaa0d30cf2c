//! The laid-out screen with its focus, hover and scroll offsets, and how they follow the app.

use std::mem::{self, Discriminant};

use super::board::input::BoardInput;
use super::screens::{LayoutInputs, Screen};
use super::typing::Typing;
use super::viewport::Viewport;
use super::{actions, ids};
use crate::app::{Action, App, Dialog, Tab};
use crate::i18n::Translations;
use crate::text::TextSystem;
use crate::toolkit::input_state::InputState;
use crate::toolkit::pointer::Pointer;
use crate::toolkit::scroll;
use crate::toolkit::semantics::{Id, Role};

pub struct UiState {
    /// What the next layout is to show.
    pub layout_inputs: LayoutInputs,
    pub screen: Screen,
    pub controls: InputState,
    pub board: BoardInput,
    pub pointer: Pointer,
    pub typing: Typing,
    pub last_shown: LastShown,
    /// Where the focus returns to when the last dialog closes.
    main_focus: Id,
}

/// All that a scene depends on, apart from animation.
#[derive(Clone, Copy, PartialEq)]
pub struct FrameInputs {
    layout: LayoutInputs,
    controls: InputState,
    board: BoardInput,
    typing_revision: u32,
}

/// The parts of the app's state that move the focus or a scroll offset when they change.
#[derive(Clone, Copy, PartialEq)]
pub struct LastShown {
    pub dialog: Option<Discriminant<Dialog>>,
    pub tab: Tab,
    /// Whether the board takes the keys, because a position is being edited or a move is sought.
    pub is_placing: bool,
    is_writing: bool,
    /// The index of the opening's decision, while buttons are offering a choice for it.
    pub opening_choice: Option<usize>,
    /// The number of moves made, or the current row of the tab's list.
    row: usize,
    /// The fingerprint of the position that the explorer lists.
    explored: Option<u64>,
}

impl LastShown {
    fn new(app: &App) -> LastShown {
        let live = app.play().live();
        let is_choosing = app.tab() == Tab::Play && live.awaits_choice();
        let row = match app.tab() {
            Tab::Play => live.game().turns().len(),
            Tab::Review => app.review().cursor().index(),
            Tab::Puzzles => app.puzzles().index(),
            Tab::Library => app.library().selected(),
        };

        let review = app.review();
        let explored = review
            .is_exploring()
            .then(|| review.cursor().position().fingerprint());

        LastShown {
            explored,
            dialog: app.dialog().as_ref().map(mem::discriminant),
            tab: app.tab(),
            is_placing: app.review().editor().is_some() || app.exercise().is_some(),
            is_writing: app.review().pen().is_some(),
            opening_choice: is_choosing.then(|| live.seated_game().decision_count()),
            row,
        }
    }

    /// Whether the main screen has other controls than before.
    fn is_other_page(self, before: LastShown) -> bool {
        self.tab != before.tab
            || self.is_placing != before.is_placing
            || self.is_writing != before.is_writing
            || self.opening_choice != before.opening_choice
    }
}

impl UiState {
    pub fn new(
        app: &App,
        viewport: Viewport,
        translations: &Translations,
        text: &mut TextSystem,
    ) -> UiState {
        let layout_inputs = LayoutInputs {
            revision: app.revision(),
            ..LayoutInputs::new(viewport)
        };
        let screen = Screen::new(app, layout_inputs, translations, text);

        UiState {
            layout_inputs,
            controls: InputState::new(screen.initial_focus()),
            board: BoardInput::new(screen.board.size.centre()),
            screen,
            pointer: Pointer::default(),
            typing: Typing::default(),
            last_shown: LastShown::new(app),
            main_focus: ids::BOARD,
        }
    }

    pub fn frame_inputs(&self) -> FrameInputs {
        FrameInputs {
            layout: self.layout_inputs,
            controls: self.controls,
            board: self.board,
            typing_revision: self.typing.revision(),
        }
    }

    pub fn resize(&mut self, viewport: Viewport) {
        if viewport == self.layout_inputs.viewport {
            return;
        }

        self.layout_inputs.viewport = viewport;
        self.layout_inputs.main_scroll = None;
        self.layout_inputs.dialog_scroll = None;
    }

    pub fn refresh(&mut self, app: &App, translations: &Translations, text: &mut TextSystem) {
        self.refresh_screen(app, translations, text);
        self.update_typing(text);
    }

    pub fn update_typing(&mut self, text: &mut TextSystem) {
        let Screen {
            main,
            dialog,
            scale,
            ..
        } = &mut self.screen;
        let top = dialog.as_mut().unwrap_or(main);

        self.typing
            .follow_focus(top, self.controls.focus, *scale, text);
    }

    /// Lays the screen out again if anything that it shows has changed.
    fn refresh_screen(&mut self, app: &App, translations: &Translations, text: &mut TextSystem) {
        if app.revision() != self.layout_inputs.revision {
            self.layout_inputs.revision = app.revision();
            self.board.tapped = None;
        }
        self.layout_inputs.clock_seconds = app.play().live().shown_seconds();
        self.layout_inputs.awaits_tap = self.board.tapped.is_some();

        let before = mem::replace(&mut self.last_shown, LastShown::new(app));
        if self.last_shown == before && self.layout_inputs == self.screen.inputs {
            return;
        }

        self.update_scroll_offsets(before);

        let screen = Screen::new(app, self.layout_inputs, translations, text);
        if screen.board.size != self.screen.board.size {
            self.board.cursor = screen.board.size.centre();
        }
        if screen.diagram.overlay.ghosts != self.screen.diagram.overlay.ghosts {
            self.board.line_step = None;
        }
        self.screen = screen;

        self.update_focus(before);
        self.update_hover();
    }

    /// The action of the control with this id. The board's is a stone at its cursor.
    pub fn action_of(&self, id: Id) -> Option<Action> {
        let (_, control) = self.screen.top().find(id)?;

        match control.role {
            Role::Grid => Some(actions::place(self.last_shown.tab, self.board.cursor)),
            // A field sends its action only when it is edited.
            Role::TextField => None,
            _ => control.action.clone(),
        }
    }

    /// Gives a control the visible focus, and scrolls it into view.
    pub fn focus(&mut self, id: Id) {
        let root = self.screen.top();
        let Some((node, _)) = root.find(id) else {
            return;
        };

        let is_in_scroll_area =
            id != ids::LIST && root.scroll_area().is_some_and(|area| area.has(id));
        if is_in_scroll_area {
            self.scroll_by(scroll::distance_to_reveal(node.placed, self.screen.scale));
        }

        self.controls.focus = id;
        self.controls.is_focus_visible = true;
        self.board.tapped = None;
        self.rest_pointer();
    }

    /// Makes the pointer point at nothing until it moves again.
    pub fn rest_pointer(&mut self) {
        self.pointer.is_resting = true;
        self.cancel_press();
        self.update_hover();
    }

    pub fn update_hover(&mut self) {
        let pos = self.pointer.hover_pos();

        self.board.hover = pos.and_then(|pos| self.screen.point_at(pos));
        self.controls.hover = match self.board.hover {
            Some(_) => None,
            None => pos.and_then(|pos| self.screen.control_at(pos)),
        };
    }

    pub fn scroll_by(&mut self, pixels: f32) {
        let Some(area) = self.screen.top().scroll_area() else {
            return;
        };

        // The layout rounds its offset, so starting from that would swallow a touchpad's small
        // steps.
        let rounded_offset = area.placed.scroll_offset;
        let offset = self.top_scroll_mut().unwrap_or(rounded_offset);
        self.scroll_to(offset + pixels);
    }

    pub fn scroll_to(&mut self, offset: f32) {
        if offset.is_nan() {
            return;
        }

        if let Some(area) = self.screen.top().scroll_area() {
            *self.top_scroll_mut() = Some(offset.clamp(0.0, area.placed.scroll_range));
        }
    }

    /// The scroll offset of the dialog if there is one, and otherwise that of the main screen.
    fn top_scroll_mut(&mut self) -> &mut Option<f32> {
        if self.screen.dialog.is_some() {
            &mut self.layout_inputs.dialog_scroll
        } else {
            &mut self.layout_inputs.main_scroll
        }
    }

    fn cancel_press(&mut self) {
        self.pointer.press = None;
        self.controls.pressed = None;
    }

    /// This runs before the new layout, and measures the old one.
    fn update_scroll_offsets(&mut self, before: LastShown) {
        let shown = self.last_shown;

        let has_other_findings = shown.explored != before.explored;

        if shown.is_other_page(before) || has_other_findings {
            self.layout_inputs.main_scroll = None;
        } else if shown.row != before.row {
            let area = self.screen.main.scroll_area();
            self.layout_inputs.main_scroll = area
                .and_then(|area| scroll::offset_showing_row(area, shown.row, self.screen.scale));
        }

        if shown.dialog != before.dialog || has_other_findings {
            self.layout_inputs.dialog_scroll = None;
        }
    }

    fn update_focus(&mut self, before: LastShown) {
        let shown = self.last_shown;

        if shown.dialog != before.dialog {
            if before.dialog.is_none() {
                self.main_focus = self.controls.focus;
            }
            self.controls.focus = match shown.dialog {
                Some(_) => self.screen.initial_focus(),
                None => self.main_focus,
            };
            self.cancel_press();
        }

        // The focus stays on the tabs while the arrow keys go along them.
        let visible_focus = self.controls.visible_focus();
        let is_on_tabs = visible_focus.is_some_and(|id| id.group() == ids::TABS_GROUP);
        let starts_over = shown.is_other_page(before) && !is_on_tabs;

        if starts_over || !self.screen.top().has(self.controls.focus) {
            self.controls.focus = self.screen.initial_focus();
        }
    }
}
