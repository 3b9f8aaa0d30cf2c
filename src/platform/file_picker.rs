//! The system's file dialogs. They block, so they are shown from worker threads.

use std::path::{Path, PathBuf};

use rfd::FileDialog;
use winit::window::Window;

use crate::model::ExportFormat;
use crate::store::files;
use crate::ui::Translations;

const EXTENSIONS: [(ExportFormat, &str); 3] = [
    (ExportFormat::Sgf, "sgf"),
    (ExportFormat::Psq, "psq"),
    (ExportFormat::Picture, "png"),
];

pub struct FilePicker(FileDialog);

pub struct Destination {
    pub path: PathBuf,
    pub format: ExportFormat,
    pub had_dialog: bool,
}

impl FilePicker {
    pub fn to_open(window: &Window, words: &Translations) -> FilePicker {
        let dialog = FileDialog::new()
            .set_parent(window)
            .set_title(&*words.get("choose-record"));
        let dialog = dialog.add_filter(
            &*words.get("game-records"),
            &["sgf", "psq", "lib", "txt", "SGF", "PSQ", "LIB", "TXT"],
        );
        // On macOS filters add up, and `*` matches nothing.
        FilePicker(if cfg!(target_os = "macos") {
            FileDialog::new().set_parent(window)
        } else {
            dialog.add_filter(&*words.get("all-files"), &["*"])
        })
    }

    pub fn to_save(window: &Window, words: &Translations) -> FilePicker {
        FilePicker(
            FileDialog::new()
                .set_parent(window)
                .set_title(&*words.get("choose-destination")),
        )
    }

    /// `None` if the player cancels.
    pub fn pick(self) -> Option<PathBuf> {
        self.0.pick_file()
    }

    /// With no dialog to ask by, it is a new file in the folder `Wuzi` among the player's documents.
    pub fn destination(self, name: &str, wanted: ExportFormat) -> Option<Destination> {
        let extension = EXTENSIONS
            .iter()
            .find(|(format, _)| *format == wanted)
            .map_or("sgf", |it| it.1);
        let name = format!("{name}.{extension}");
        if !is_available() {
            let folder = dirs::document_dir()
                .or_else(dirs::home_dir)
                .unwrap_or_default()
                .join("Wuzi");
            return Some(Destination {
                path: files::unused_name(&folder.join(name)),
                format: wanted,
                had_dialog: false,
            });
        }
        let path = self
            .0
            .set_file_name(name)
            .add_filter(extension.to_uppercase(), &[extension])
            .save_file()?;
        let format = format_of(&path).unwrap_or(wanted);
        // The dialog has asked about replacing only the name as it was typed.
        let path = if path.extension().is_some() || path.exists() {
            path
        } else {
            files::unused_name(&path.with_extension(extension))
        };
        Some(Destination {
            path,
            format,
            had_dialog: true,
        })
    }
}

fn format_of(path: &Path) -> Option<ExportFormat> {
    let extension = path.extension()?;
    EXTENSIONS
        .iter()
        .find(|(_, known)| extension.eq_ignore_ascii_case(known))
        .map(|&(format, _)| format)
}

/// rfd answers alike for Cancel and for having no dialog to show, so this looks for the two that it can use.
#[cfg(target_os = "linux")]
pub fn is_available() -> bool {
    let has_zenity = std::env::var_os("PATH")
        .is_some_and(|path| std::env::split_paths(&path).any(|it| it.join("zenity").is_file()));
    let portal_version = || {
        let bus = zbus::blocking::Connection::session()?;
        let (name, path) = (
            "org.freedesktop.portal.Desktop",
            "/org/freedesktop/portal/desktop",
        );
        zbus::blocking::Proxy::new(&bus, name, path, "org.freedesktop.portal.FileChooser")?
            .get_property::<u32>("version")
    };
    has_zenity || portal_version().is_ok()
}

#[cfg(not(target_os = "linux"))]
pub fn is_available() -> bool {
    true
}
