//! The system's file dialogs. They block, so they are shown from worker threads.

use std::path::{Path, PathBuf};

use rfd::FileDialog;
use winit::window::Window;

use crate::i18n::Translations;
use crate::model::ExportFormat;
use crate::store::collection::RECORD_EXTENSIONS;
use crate::store::files;

const EXPORT_EXTENSIONS: [(ExportFormat, &str); 5] = [
    (ExportFormat::Sgf, "sgf"),
    (ExportFormat::Psq, "psq"),
    (ExportFormat::Lib, "lib"),
    (ExportFormat::Picture, "png"),
    (ExportFormat::Animation, "gif"),
];

/// A dialog that is ready to be shown.
pub struct FilePicker(FileDialog);

/// Where an export goes, and in which format.
pub struct Destination {
    pub path: PathBuf,
    pub format: ExportFormat,
    /// False if the desktop has no dialog, so that Wuzi chose the path.
    pub had_dialog: bool,
}

impl FilePicker {
    pub fn for_opening(parent: &Window, translations: &Translations) -> FilePicker {
        let dialog = FileDialog::new().set_parent(parent);

        // On macOS the filters add up and `*` matches nothing, so other files could not be chosen.
        if cfg!(target_os = "macos") {
            return FilePicker(dialog);
        }

        // Some desktops match the letter case exactly.
        let extensions =
            RECORD_EXTENSIONS.map(|extension| [extension.to_owned(), extension.to_uppercase()]);
        FilePicker(
            dialog
                .set_title(&*translations.get("choose-record"))
                .add_filter(
                    &*translations.get("game-records"),
                    extensions.as_flattened(),
                )
                .add_filter(&*translations.get("all-files"), &["*"]),
        )
    }

    /// A dialog with no filter.
    pub fn titled(title_key: &str, parent: &Window, translations: &Translations) -> FilePicker {
        let dialog = FileDialog::new().set_parent(parent);

        FilePicker(dialog.set_title(&*translations.get(title_key)))
    }

    /// Returns `None` if the user cancels.
    pub fn pick_file(self) -> Option<PathBuf> {
        self.0.pick_file()
    }

    /// Returns `None` if the user cancels.
    pub fn pick_folder(self) -> Option<PathBuf> {
        self.0.pick_folder()
    }

    /// Returns `None` if the user cancels. Where the desktop has no dialog, it chooses a new file
    /// in the folder `Wuzi` among the user's documents.
    pub fn pick_destination(self, name: &str, format: ExportFormat) -> Option<Destination> {
        let extension = extension_of(format);
        let file_name = format!("{name}.{extension}");

        if !is_available() {
            let path = path_among_documents(&file_name);
            return Some(Destination {
                path,
                format,
                had_dialog: false,
            });
        }

        let dialog = self
            .0
            .set_file_name(file_name)
            .add_filter(extension.to_uppercase(), &[extension]);
        let mut path = dialog.save_file()?;
        let format = format_of(&path).unwrap_or(format);

        // The dialog has asked about replacing only the name as it was typed, so a name to which
        // the extension is added must be a new one.
        let lacks_extension = path.extension().is_none() && !path.exists();
        if lacks_extension || files::names_another_format(&path, extension_of(format)) {
            path = files::unused_path(&path.with_added_extension(extension_of(format)));
        }
        Some(Destination {
            path,
            format,
            had_dialog: true,
        })
    }
}

/// The path for a new file in the folder `Wuzi` among the user's documents.
pub fn path_among_documents(file_name: &str) -> PathBuf {
    let documents = dirs::document_dir()
        .or_else(dirs::home_dir)
        .unwrap_or_default();

    files::unused_path(&documents.join("Wuzi").join(file_name))
}

fn extension_of(format: ExportFormat) -> &'static str {
    let found = EXPORT_EXTENSIONS.iter().find(|(known, _)| *known == format);
    found.map_or("sgf", |&(_, extension)| extension)
}

fn format_of(path: &Path) -> Option<ExportFormat> {
    let found = EXPORT_EXTENSIONS
        .iter()
        .find(|(_, known)| files::has_extension(path, known));
    found.map(|&(format, _)| format)
}

/// Whether the desktop can show a file dialog. rfd gives the same answer for Cancel as for having
/// no dialog, so this looks for the two that it can use: zenity and the desktop portal.
#[cfg(target_os = "linux")]
pub fn is_available() -> bool {
    let search_path = std::env::var_os("PATH");
    let mut folders = search_path.iter().flat_map(std::env::split_paths);
    if folders.any(|folder| folder.join("zenity").is_file()) {
        return true;
    }

    portal_version()
        .inspect_err(|error| log::debug!("there is no file chooser portal: {error}"))
        .is_ok()
}

#[cfg(not(target_os = "linux"))]
pub fn is_available() -> bool {
    true
}

#[cfg(target_os = "linux")]
fn portal_version() -> zbus::Result<u32> {
    let bus = zbus::blocking::Connection::session()?;
    let portal = zbus::blocking::Proxy::new(
        &bus,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.FileChooser",
    )?;

    portal.get_property("version")
}

/// Ends the zenity that rfd has started, which would outlive the game. rfd keeps no handle on it,
/// so it is looked for among this process's children.
#[cfg(target_os = "linux")]
pub fn close_zenity() {
    let own_id = std::process::id().to_string();

    for process in std::fs::read_dir("/proc").into_iter().flatten().flatten() {
        let status = std::fs::read_to_string(process.path().join("stat")).unwrap_or_default();
        let fields: Vec<&str> = status.split(' ').collect();

        if let [id, "(zenity)", _state, parent_id, ..] = fields[..]
            && parent_id == own_id
            && let Ok(id) = id.parse()
        {
            // SAFETY: The call takes no pointer.
            unsafe { libc::kill(id, libc::SIGTERM) };
        }
    }
}
