//! The event loop's handler. It carries input to the app, and the app's effects out.

use std::path::PathBuf;
use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::{Window, WindowId};

use super::app_window::AppWindow;
use super::clipboard::Clipboard;
use super::file_picker::FilePicker;
use super::file_transfer::FileTransfer;
use super::input::InputMapper;
use super::sound::SoundPlayer;
use super::tasks::TaskRunner;
use super::{PlatformError, StartOptions, UserEvent, accessibility};
use crate::app::{Action, App, AppAction, Effect, Event};
use crate::record::{ReadOptions, move_text};
use crate::render::Gpu;
use crate::store::{StoreWorker, WindowGeometry};
use crate::text::AllFonts;
use crate::ui::{Input, Translations};

pub struct EventHandler {
    pub app: App,
    /// `None` before the window opens, and after it has closed.
    pub stage: Option<AppWindow>,
    /// These three wait here for the window.
    early_gpu: Option<Gpu>,
    shape: Option<WindowGeometry>,
    file: Option<(PathBuf, ReadOptions)>,
    store: StoreWorker,
    courier: FileTransfer,
    pub tasks: TaskRunner,
    translator: InputMapper,
    speaker: SoundPlayer,
    proxy: EventLoopProxy<UserEvent>,
    failure: Option<PlatformError>,
}

impl EventHandler {
    pub fn new(
        launch: StartOptions,
        early_gpu: Option<Gpu>,
        event_loop: &EventLoop<UserEvent>,
    ) -> Result<EventHandler, PlatformError> {
        #[cfg(feature = "probe")]
        super::probe::listen(event_loop.create_proxy());
        let proxy = event_loop.create_proxy();
        Ok(EventHandler {
            app: launch.app,
            stage: None,
            early_gpu,
            shape: launch.window,
            file: launch.file,
            store: StoreWorker::start(launch.storage, move |event| {
                drop(proxy.send_event(UserEvent::Event(Event::Store(event))))
            })?,
            courier: FileTransfer::new(event_loop.create_proxy()),
            tasks: TaskRunner::new(),
            translator: InputMapper::default(),
            speaker: SoundPlayer::default(),
            proxy: event_loop.create_proxy(),
            failure: None,
        })
    }

    /// Waits until all is saved. If that cannot be, the moves are the least that can be handed back.
    pub fn finish(
        self,
        ended: Result<(), PlatformError>,
        warn: impl FnOnce(String),
    ) -> Result<(), PlatformError> {
        if let Err(trouble) = self.store.close() {
            let sheet = self.app.play().record();
            let moves = move_text::write(&sheet.record().in_turns(sheet.node()).0);
            warn(format!(
                "cannot save to {:?}: {}; the moves so far: {moves}",
                trouble.path, trouble.text
            ));
        }
        self.failure.map_or(ended, Err)
    }

    fn input(&mut self, event_loop: &ActiveEventLoop, input: Input) {
        if let Some(action) = self
            .stage
            .as_mut()
            .and_then(|stage| stage.ui.handle(input, &self.app, Instant::now()))
        {
            self.act(event_loop, action);
        }
    }

    fn act(&mut self, event_loop: &ActiveEventLoop, action: Action) {
        self.change(event_loop, |app| app.update(action, Instant::now()));
    }

    fn change(
        &mut self,
        event_loop: &ActiveEventLoop,
        change: impl FnOnce(&mut App) -> Vec<Effect>,
    ) {
        self.app.set_date(jiff::ZonedDateTime::now());
        for effect in change(&mut self.app) {
            let chooser = |make: fn(&Window, &Translations) -> FilePicker| {
                self.stage
                    .as_ref()
                    .map(|it| make(&it.window, it.ui.translations()))
            };
            match effect {
                Effect::Store(chore) => self.store.order(chore),
                Effect::OpenFile => chooser(FilePicker::to_open)
                    .into_iter()
                    .for_each(|it| self.courier.choose_and_open(it)),
                Effect::SaveAs(parcel) => {
                    if let Some(chooser) = chooser(FilePicker::to_save) {
                        self.courier.save_as(chooser, *parcel);
                    }
                }
                Effect::Paste => self.courier.paste(),
                Effect::CancelImport => self.courier.stop_reading(),
                Effect::Copy { text, losses } => self.courier.copy(text, losses),
                Effect::Start(id, task) => {
                    let proxy = self.proxy.clone();
                    // Sending fails only once the loop has ended.
                    let send = move |event| drop(proxy.send_event(UserEvent::Event(event)));
                    self.tasks.start(id, *task, send);
                }
                Effect::Cancel(slot) => self.tasks.cancel(slot),
                Effect::Sound { sound, loudness } => self.speaker.play(sound, loudness),
                Effect::ToggleFullscreen => {
                    self.stage.iter().for_each(AppWindow::toggle_fullscreen)
                }
                Effect::Quit => event_loop.exit(),
            }
        }
    }

    fn keep_shape(&mut self) {
        let Some(shape) = self
            .stage
            .as_ref()
            .and_then(|stage| stage.shape(self.shape))
        else {
            return;
        };
        if self.shape.replace(shape) != Some(shape) {
            self.store.keep_window(shape);
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, failure: PlatformError) {
        self.failure = Some(failure);
        event_loop.exit();
    }
}

impl ApplicationHandler<UserEvent> for EventHandler {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.stage.is_none() {
            match AppWindow::open(
                event_loop,
                &self.app,
                self.shape,
                self.early_gpu.take(),
                self.proxy.clone(),
            ) {
                Ok(stage) => {
                    self.courier.clipboard = Clipboard::of(&self.stage.insert(stage).window)
                }
                Err(failure) => return self.fail(event_loop, failure),
            }
            self.act(event_loop, Action::App(AppAction::Begin));
            self.keep_shape();
            self.file
                .take()
                .into_iter()
                .for_each(|(path, given)| self.courier.open(path, given));
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(stage) = &mut self.stage else { return };
        let inputs = self.translator.translate(&event, stage.ui.viewport().scale);
        if let Err(failure) = stage.window_event(&event, &self.app) {
            return self.fail(event_loop, failure.into());
        }
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::DroppedFile(path) => self.courier.open(path, ReadOptions::default()),
            WindowEvent::Resized(_) => self.keep_shape(),
            _ => {}
        }
        inputs
            .into_iter()
            .for_each(|input| self.input(event_loop, input));
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, signal: UserEvent) {
        match signal {
            UserEvent::Event(event) => {
                self.change(event_loop, |app| app.receive(event, Instant::now()))
            }
            UserEvent::Open(path) => self.courier.open(path, ReadOptions::default()),
            UserEvent::Draw(destination, diagram) => {
                if let Some(stage) = &mut self.stage {
                    let (size, pixels) = stage.picture(*diagram, self.app.settings());
                    self.courier.save_picture(destination, size, pixels);
                }
            }
            UserEvent::Fonts(fonts) => {
                if let Some(stage) = &mut self.stage {
                    stage.use_fonts(*fonts);
                }
            }
            UserEvent::Access(accesskit_winit::WindowEvent::ActionRequested(request)) => {
                if let Some(input) = self
                    .stage
                    .as_ref()
                    .and_then(|stage| accessibility::input(&request, &stage.ui))
                {
                    self.input(event_loop, input);
                }
            }
            UserEvent::Access(_) => self.stage.iter_mut().for_each(AppWindow::describe_again),
            #[cfg(feature = "probe")]
            UserEvent::Probe(command) => super::probe::obey(self, event_loop, &command),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self
            .app
            .play()
            .live()
            .next_tick()
            .is_some_and(|tick| tick <= Instant::now())
        {
            self.change(event_loop, |app| app.tick(Instant::now()));
        }
        let frame = self
            .stage
            .as_mut()
            .and_then(|stage| stage.schedule(&self.app, Instant::now()));
        let wake = frame
            .into_iter()
            .chain(self.app.play().live().next_tick())
            .min();
        if self
            .stage
            .as_mut()
            .is_some_and(|stage| stage.ui.text.take_font_request())
        {
            let proxy = self.proxy.clone();
            // With no thread to spare, the missing characters stay boxes.
            std::thread::Builder::new()
                .spawn(move || {
                    proxy
                        .send_event(UserEvent::Fonts(AllFonts::load().into()))
                        .ok()
                })
                .ok();
        }
        event_loop.set_control_flow(wake.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.change(event_loop, |app| app.close(Instant::now()));
        self.courier.close();
        // The surface must go while the connection to the display is still open.
        self.stage = None;
        self.tasks.cancel_all();
    }
}
