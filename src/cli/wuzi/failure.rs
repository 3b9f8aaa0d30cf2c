//! Tells a player who has no terminal why the window did not open, or had to close.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::model::Language;
use crate::platform::{PlatformError, alert};

/// A log that has grown past this size is emptied at the next start.
const MAX_LOG_BYTES: u64 = 256 * 1024;

const GRAPHICS_ADVICE: &str = if cfg!(windows) {
    "failure-graphics-windows"
} else if cfg!(target_os = "macos") {
    "failure-graphics-macos"
} else {
    "failure-graphics-linux"
};

/// Shows message boxes, where standard error is hidden.
#[derive(Clone)]
pub struct FailureReporter {
    language: Language,
    /// It is `None` if the log goes elsewhere.
    log_file: Option<PathBuf>,
}

impl FailureReporter {
    /// Starts logging to the file, unless there is a log already.
    pub fn start(language: Language, log_file: PathBuf) -> FailureReporter {
        let is_logging = start_log(&log_file)
            .inspect_err(|error| log::debug!("not logging to {log_file:?}: {error}"))
            .is_ok();

        log::info!("Wuzi {} starts", env!("CARGO_PKG_VERSION"));
        FailureReporter {
            language,
            log_file: is_logging.then_some(log_file),
        }
    }

    pub fn report_window_failure(&self, error: &PlatformError) {
        let advice = match error {
            PlatformError::Gpu(_) => GRAPHICS_ADVICE,
            #[cfg(target_os = "linux")]
            PlatformError::MissingLibraries { .. } => "failure-libraries",
            _ => "failure-other",
        };

        self.report(advice, &error.to_string());
    }

    /// `advice` names a message. The details are in English, as they are on standard error.
    pub fn report(&self, advice: &str, details: &str) {
        log::error!("{details}");
        if !alert::is_stderr_hidden() {
            return;
        }

        alert::show(self.language, |translations| {
            let mut paragraphs = vec![
                translations.get(advice),
                translations.fill("failure-details", [("details", details.into())]),
            ];
            if let Some(file) = &self.log_file {
                let path = file.display().to_string();
                paragraphs.push(translations.fill("failure-log", [("path", path.into())]));
            }

            paragraphs.join("\n\n")
        });
    }
}

/// The file gets every warning and panic, and the steps of starting.
fn start_log(path: &Path) -> io::Result<()> {
    env_logger::Builder::new()
        .parse_filters("warn,wuzi=info")
        .target(env_logger::Target::Pipe(Box::new(open_log(path)?)))
        .try_init()
        .map_err(io::Error::other)?;

    let print_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        log::error!("{panic}");
        print_panic(panic);
    }));
    Ok(())
}

/// Appending lets several windows share the file.
fn open_log(path: &Path) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    if fs::metadata(path).is_ok_and(|file| file.len() > MAX_LOG_BYTES) {
        File::create(path)?;
    }

    File::options().create(true).append(true).open(path)
}
