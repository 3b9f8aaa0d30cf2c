//! The event loop's handler. It carries input to the app, and carries out the app's effects.

use std::time::{Duration, Instant};

use jiff::ZonedDateTime;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use super::alarm::Alarm;
use super::app_window::AppWindow;
use super::clipboard::Clipboard;
use super::file_picker::FilePicker;
use super::file_transfer::FileTransfer;
use super::input::InputMapper;
use super::sound::SoundPlayer;
use super::studio::PictureOrder;
use super::tasks::TaskRunner;
use super::user_event::{EventSender, UserEvent};
use super::{PlatformError, StartOptions, accessibility, rescue};
use crate::app::{Action, App, AppAction, Effect, Event, ImportPurpose};
use crate::model::SourceFile;
use crate::render::Gpu;
use crate::store::{StoreWorker, WindowGeometry};
use crate::task::{self, Update};
use crate::text::SystemFonts;
use crate::ui::{ClipboardRequest, Input};

/// A clock's tick is this late only if the computer was asleep or the program was stopped.
const SLEEP_DELAY: Duration = Duration::from_secs(3);

pub struct EventHandler {
    pub app: App,
    /// It is `None` before the window opens and after it has closed.
    pub app_window: Option<AppWindow>,
    pub tasks: TaskRunner,
    /// It is `None` once everything is saved.
    store: Option<StoreWorker>,
    file_transfer: FileTransfer,
    sound_player: SoundPlayer,
    input_mapper: InputMapper,
    sender: EventSender,
    /// While a window is dragged or resized, Windows runs a loop of its own, in which winit neither
    /// keeps its timer nor calls `about_to_wait`. This wakes the handler instead.
    alarm: Option<Alarm>,
    #[cfg(target_os = "macos")]
    menu_bar: super::macos::menu_bar::MenuBar,
    warn: Box<dyn Fn(String)>,
    /// The window's size as it was last saved.
    geometry: Option<WindowGeometry>,
    /// A device that was opened during start-up, until the window takes it.
    early_gpu: Option<Gpu>,
    /// The record named on the command line, until the window can show its progress.
    file_to_open: Option<SourceFile>,
    /// Why the event loop was ended, if it was not the player's wish.
    failure: Option<PlatformError>,
}

impl ApplicationHandler<UserEvent> for EventHandler {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.app_window.is_none()
            && let Err(failure) = self.open_window(event_loop)
        {
            self.fail(event_loop, failure);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = &mut self.app_window else {
            return;
        };

        // Several keys can arrive between two frames, and one of them may have moved the focus.
        if matches!(event, WindowEvent::KeyboardInput { .. }) {
            window.ui.has_changed(&self.app);
            self.input_mapper.is_typing = window.ui.caret().is_some();
        }

        let inputs =
            self.input_mapper
                .translate(&event, window.ui.viewport().scale, Instant::now());
        if let Err(failure) = window.handle_event(&event, &self.app) {
            return self.fail(event_loop, failure.into());
        }

        match event {
            WindowEvent::CloseRequested => self.handle_action(event_loop, AppAction::Quit.into()),
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::DroppedFile(path) => self.file_transfer.open(SourceFile::new(path)),
            WindowEvent::Resized(_) => self.save_geometry(),
            WindowEvent::RedrawRequested => self.keep_going_during_drag(event_loop),
            _ => {}
        }

        for input in inputs {
            self.handle_input(event_loop, input);
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        match (event, &mut self.app_window) {
            (UserEvent::App(event), _) => self.handle_app_event(event_loop, event),
            (UserEvent::FilePicked(path, purpose), _) => {
                self.file_transfer
                    .import_file(SourceFile::new(path), purpose);
            }
            (UserEvent::FontsLoaded(fonts), Some(window)) => window.use_fonts(*fonts),
            (UserEvent::Accessibility(event), Some(window)) => {
                let accesskit_winit::WindowEvent::ActionRequested(request) = event else {
                    // A screen reader has come or gone.
                    return window.describe_again();
                };
                if let Some(input) = accessibility::input(&request, &window.ui) {
                    self.handle_input(event_loop, input);
                }
            }
            (UserEvent::Terminate, _) => event_loop.exit(),
            (UserEvent::Alarm, Some(window)) => {
                if let Err(failure) = window.draw_if_overdue(&self.app) {
                    return self.fail(event_loop, failure.into());
                }
            }
            #[cfg(target_os = "macos")]
            (UserEvent::MenuAction(action), _) => self.handle_action(event_loop, action.into()),
            (UserEvent::Input(input), _) => self.handle_input(event_loop, input),
            #[cfg(feature = "probe")]
            (UserEvent::Probe(command), _) => super::probe::run_command(self, event_loop, &command),
            // The others are for the window, which has closed.
            (_, None) => {}
        }

        self.keep_going_during_drag(event_loop);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.do_what_is_due(event_loop);
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        let now = self.read_time(event_loop);
        let effects = self.app.stop_clocks(now);
        self.carry_out(event_loop, effects);

        self.file_transfer.close();
        self.tasks.cancel_all();

        // The surface must go while the connection to the display is still open.
        self.app_window = None;

        // On macOS, the process may end as soon as this returns.
        self.close_store();
    }
}

impl EventHandler {
    pub fn new(
        options: StartOptions,
        early_gpu: Option<Gpu>,
        event_loop: &EventLoop<UserEvent>,
        warn: Box<dyn Fn(String)>,
    ) -> Result<EventHandler, PlatformError> {
        #[cfg(feature = "probe")]
        super::probe::listen(event_loop.create_proxy());

        let sender = EventSender(event_loop.create_proxy());
        #[cfg(unix)]
        super::signals::listen(sender.clone())?;
        #[cfg(windows)]
        super::session_end::listen(sender.clone())?;
        #[cfg(target_os = "macos")]
        {
            super::macos::documents::listen(sender.clone());
            super::macos::menu_bar::listen(sender.clone());
        }

        let alarm_sender = sender.clone();
        let ring = move || alarm_sender.send(UserEvent::Alarm);

        let store_sender = sender.clone();
        let store = StoreWorker::start(options.storage, move |event| {
            store_sender.send_to_app(Event::Store(event));
        })?;

        Ok(EventHandler {
            app: options.app,
            app_window: None,
            tasks: TaskRunner::new(options.is_repeatable),
            store: Some(store),
            file_transfer: FileTransfer::new(sender.clone()),
            sound_player: SoundPlayer::start(),
            input_mapper: InputMapper::default(),
            sender,
            alarm: cfg!(windows).then(|| Alarm::start(ring)),
            #[cfg(target_os = "macos")]
            menu_bar: Default::default(),
            warn,
            geometry: options.window,
            early_gpu,
            file_to_open: options.file,
            failure: None,
        })
    }

    /// Takes the result of the event loop, and returns that of the whole run.
    pub fn finish(mut self, result: Result<(), PlatformError>) -> Result<(), PlatformError> {
        self.close_store();

        // After a panic the window is still there, but the connection that its surface and the
        // clipboard need in order to close is gone.
        if self.app_window.is_some() {
            std::mem::forget(self);
            return result;
        }

        self.failure.map_or(result, Err)
    }

    /// Waits until everything is saved. If that fails, `warn` is told what became of the games.
    fn close_store(&mut self) {
        if let Some(store) = self.store.take()
            && let Err(error) = store.close()
        {
            (self.warn)(rescue::save_elsewhere(&error));
        }
    }

    /// Ticks the clocks, asks for a frame, and sets the time at which to do so again.
    fn do_what_is_due(&mut self, event_loop: &ActiveEventLoop) {
        if self.next_tick().is_some_and(|tick| tick <= Instant::now()) {
            let now = self.read_time(event_loop);
            let effects = self.app.tick(now);
            self.carry_out(event_loop, effects);
        }

        let mut next_frame = None;
        if let Some(window) = &mut self.app_window {
            next_frame = window.schedule_frame(&self.app, Instant::now());
            #[cfg(target_os = "macos")]
            self.menu_bar.translate(window.ui.translations());

            if window.ui.text.take_font_request() {
                self.load_system_fonts();
            }
        }

        // With nothing due, the loop sleeps until the next event and uses no CPU.
        let wake_time = [next_frame, self.next_tick()].into_iter().flatten().min();
        event_loop.set_control_flow(wake_time.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        if let Some(alarm) = &self.alarm {
            let deadline = self
                .app_window
                .as_ref()
                .and_then(AppWindow::redraw_deadline);
            alarm.set([wake_time, deadline].into_iter().flatten().min());
        }
    }

    fn keep_going_during_drag(&mut self, event_loop: &ActiveEventLoop) {
        if self.alarm.is_some() {
            self.do_what_is_due(event_loop);
        }
    }

    /// Tells the app the date, and returns the time for the next call to it.
    fn read_time(&mut self, event_loop: &ActiveEventLoop) -> Instant {
        let now = Instant::now();
        self.app.set_date(ZonedDateTime::now());

        // On Windows, `Instant` runs on while the computer sleeps. Nobody is charged for that.
        if let Some(tick) = self.next_tick()
            && now > tick + SLEEP_DELAY
        {
            let effects = self.app.stop_clocks(tick);
            self.carry_out(event_loop, effects);
        }

        now
    }

    /// The interface turns the input into an action, if it means one.
    fn handle_input(&mut self, event_loop: &ActiveEventLoop, input: Input) {
        let Some(window) = &mut self.app_window else {
            return;
        };

        let action = window.ui.handle(input, &self.app, Instant::now());
        match window.ui.take_clipboard_request() {
            Some(ClipboardRequest::Copy(text)) => self.file_transfer.copy_text(text),
            Some(ClipboardRequest::Paste) => self.file_transfer.paste_text(),
            None => {}
        }

        if let Some(action) = action {
            self.handle_action(event_loop, action);
        }
    }

    fn handle_action(&mut self, event_loop: &ActiveEventLoop, action: Action) {
        // What the player types stays out of the log.
        if !matches!(action, Action::Write(..)) {
            log::debug!("{action:?}");
        }

        let now = self.read_time(event_loop);
        let effects = self.app.update(action, now);
        self.carry_out(event_loop, effects);
    }

    fn handle_app_event(&mut self, event_loop: &ActiveEventLoop, event: Event) {
        let now = self.read_time(event_loop);
        let effects = self.app.receive(event, now);
        self.carry_out(event_loop, effects);
    }

    fn carry_out(&mut self, event_loop: &ActiveEventLoop, effects: Vec<Effect>) {
        for effect in effects {
            match (effect, &self.app_window) {
                (Effect::Store(request), _) => {
                    if let Some(store) = &self.store {
                        store.request(request);
                    }
                }
                (Effect::Start(id, task), _) => {
                    let sender = self.sender.clone();
                    self.tasks
                        .start(id, *task, move |event| sender.send_to_app(event));
                }
                (Effect::Cancel(slot), _) => self.tasks.cancel(slot),
                (Effect::CloseEngines, _) => self.tasks.close_engines(),
                (
                    Effect::Sound {
                        sound,
                        material,
                        loudness,
                    },
                    _,
                ) => self.sound_player.play(sound, material, loudness),
                (Effect::Import(source), _) => self.file_transfer.open(source),
                (Effect::Paste(purpose), _) => self.file_transfer.paste(purpose),
                (Effect::CancelImport, _) => self.file_transfer.cancel_import(),
                (Effect::Copy { text, losses }, _) => self.file_transfer.copy(text, losses),
                (Effect::Quit, _) => event_loop.exit(),
                (Effect::OpenFile(purpose), Some(parent)) => {
                    let picker = FilePicker::for_opening(&parent.window, parent.ui.translations());
                    self.file_transfer
                        .pick_to_import(|| picker.pick_file(), purpose);
                }
                (Effect::OpenFolder, Some(parent)) => {
                    let picker = FilePicker::titled(
                        "choose-folder",
                        &parent.window,
                        parent.ui.translations(),
                    );
                    self.file_transfer
                        .pick_to_import(|| picker.pick_folder(), ImportPurpose::Open);
                }
                (Effect::PickEngine, Some(parent)) => {
                    let picker = FilePicker::titled(
                        "choose-engine",
                        &parent.window,
                        parent.ui.translations(),
                    );
                    self.file_transfer.pick_engine(picker);
                }
                (Effect::SaveAs(request), Some(parent)) => {
                    let picker = FilePicker::titled(
                        "choose-destination",
                        &parent.window,
                        parent.ui.translations(),
                    );
                    let order = PictureOrder::new(parent.gpu(), self.app.settings());
                    self.file_transfer.save_as(picker, *request, order);
                }
                (Effect::CopyPicture(figure), Some(window)) => {
                    let order = PictureOrder::new(window.gpu(), self.app.settings());
                    self.file_transfer.copy_picture(*figure, order);
                }
                (Effect::ToggleFullscreen, Some(window)) => window.toggle_fullscreen(),
                (
                    Effect::OpenFile(_)
                    | Effect::OpenFolder
                    | Effect::PickEngine
                    | Effect::SaveAs(_)
                    | Effect::CopyPicture(_)
                    | Effect::ToggleFullscreen,
                    None,
                ) => {}
            }
        }
    }

    fn open_window(&mut self, event_loop: &ActiveEventLoop) -> Result<(), PlatformError> {
        let early_gpu = self.early_gpu.take();
        let opened = AppWindow::open(
            event_loop,
            &self.app,
            self.geometry,
            early_gpu,
            &self.sender,
        )?;
        self.file_transfer.clipboard = Clipboard::new(&opened.window);
        self.app_window = Some(opened);

        self.handle_action(event_loop, AppAction::Begin.into());
        self.save_geometry();

        if let Some(source) = self.file_to_open.take() {
            self.file_transfer.open(source);
        }
        Ok(())
    }

    fn save_geometry(&mut self) {
        if let Some(window) = &self.app_window
            && let Some(geometry) = window.geometry(self.geometry)
            && self.geometry != Some(geometry)
            && let Some(store) = &self.store
        {
            self.geometry = Some(geometry);
            store.save_window_geometry(geometry);
        }
    }

    /// Some text needs a character that the built-in fonts lack. If loading fails, it stays a box.
    fn load_system_fonts(&self) {
        let sender = self.sender.clone();
        let send = move |update| {
            if let Update::Item(fonts) = update {
                sender.send(UserEvent::FontsLoaded(fonts));
            }
        };

        task::spawn("fonts", send, |reporter| {
            reporter.report(Box::new(SystemFonts::load()))
        })
        .detach();
    }

    fn next_tick(&self) -> Option<Instant> {
        self.app.play().live().next_tick()
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, failure: PlatformError) {
        self.failure = Some(failure);
        event_loop.exit();
    }
}
