//! The event loop's handler. It carries input to the app, and the app's effects out.

use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use super::input::Translator;
use super::sound::Speaker;
use super::stage::Stage;
use super::thinker::{self, Think, Thinking};
use super::{Message, PlatformError, access};
use crate::app::{Action, App, Effect};
use crate::render::Gpu;
use crate::ui::Input;

pub struct Shell {
    pub app: App,
    /// `None` before the window opens, and after it has closed.
    pub stage: Option<Stage>,
    /// Waits here for the window.
    early_gpu: Option<Gpu>,
    pub think: Think,
    thinking: Option<Thinking>,
    translator: Translator,
    speaker: Speaker,
    proxy: EventLoopProxy<Message>,
    failure: Option<PlatformError>,
}

impl Shell {
    pub fn new(app: App, early_gpu: Option<Gpu>, event_loop: &EventLoop<Message>) -> Shell {
        #[cfg(feature = "probe")]
        super::probe::listen(event_loop.create_proxy());
        Shell {
            app,
            stage: None,
            early_gpu,
            think: thinker::think,
            thinking: None,
            translator: Translator::default(),
            speaker: Speaker::default(),
            proxy: event_loop.create_proxy(),
            failure: None,
        }
    }

    /// How the program ends. A failure carries the flags that bring its game back.
    pub fn finish(self, ended: Result<(), PlatformError>) -> Result<(), PlatformError> {
        let game = self.app.play().game();
        let moves: String = game.moves().iter().map(ToString::to_string).collect();
        match self.failure.or(ended.err()) {
            None => Ok(()),
            Some(failure) if moves.is_empty() => Err(failure),
            Some(failure) => Err(PlatformError::InMidGame(
                failure.into(),
                format!("--rule {} --size {} --moves {moves}", game.rule().name(), game.size().lines()),
            )),
        }
    }

    fn input(&mut self, event_loop: &ActiveEventLoop, input: Input) {
        if let Some(action) = self.stage.as_mut().and_then(|stage| stage.ui.handle(input, &self.app, Instant::now())) {
            self.act(event_loop, action);
        }
    }

    fn act(&mut self, event_loop: &ActiveEventLoop, action: Action) {
        for effect in self.app.update(action, Instant::now()) {
            match effect {
                Effect::Think(job) => {
                    let proxy = self.proxy.clone();
                    // Sending fails only once the loop has ended.
                    let answer = move |action| drop(proxy.send_event(Message::Act(action)));
                    self.thinking = Some(Thinking::start(job, self.think, answer));
                }
                Effect::StopThinking => self.thinking = None,
                Effect::Sound { sound, loudness } => self.speaker.play(sound, loudness),
                Effect::ToggleFullscreen => self.stage.iter().for_each(Stage::toggle_fullscreen),
                Effect::Quit => event_loop.exit(),
            }
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, failure: PlatformError) {
        self.failure = Some(failure);
        event_loop.exit();
    }
}

impl ApplicationHandler<Message> for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.stage.is_none() {
            match Stage::open(event_loop, &self.app, self.early_gpu.take(), self.proxy.clone()) {
                Ok(stage) => self.stage = Some(stage),
                Err(failure) => return self.fail(event_loop, failure),
            }
            self.act(event_loop, Action::Begin);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(stage) = &mut self.stage else { return };
        let inputs = self.translator.translate(&event, stage.ui.viewport().scale);
        if let Err(failure) = stage.window_event(&event, &self.app) {
            return self.fail(event_loop, failure.into());
        }
        if matches!(event, WindowEvent::CloseRequested | WindowEvent::Destroyed) {
            event_loop.exit();
        }
        inputs.into_iter().for_each(|input| self.input(event_loop, input));
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match message {
            Message::Act(action) => self.act(event_loop, action),
            Message::Access(accesskit_winit::WindowEvent::ActionRequested(request)) => {
                if let Some(input) = self.stage.as_ref().and_then(|stage| access::input(&request, &stage.ui)) {
                    self.input(event_loop, input);
                }
            }
            Message::Access(_) => self.stage.iter_mut().for_each(Stage::describe_again),
            #[cfg(feature = "probe")]
            Message::Probe(command) => super::probe::obey(self, event_loop, &command),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let wake = self.stage.as_mut().and_then(|stage| stage.schedule(&self.app, Instant::now()));
        event_loop.set_control_flow(wake.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go while the connection to the display is still open.
        (self.thinking, self.stage) = (None, None);
    }
}
