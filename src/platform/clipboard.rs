//! The clipboard. Another program may be slow to hand its text over, so it is used from worker
//! threads.

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use copypasta::{ClipboardContext, ClipboardProvider};
use winit::window::Window;

use crate::render::Picture;

/// What was copied lasts only as long as the provider does, so one is kept for the whole run.
#[derive(Clone, Default)]
pub struct Clipboard {
    text: Arc<Mutex<Option<Box<dyn ClipboardProvider>>>>,
    pictures: Arc<Mutex<Option<arboard::Clipboard>>>,
}

impl Clipboard {
    /// On Wayland the clipboard must listen from the start, and be closed before the window is.
    /// Elsewhere it connects when it is first used.
    pub fn new(window: &Window) -> Clipboard {
        Clipboard {
            text: Arc::new(Mutex::new(wayland_provider(window))),
            pictures: Arc::default(),
        }
    }

    /// Returns `None` if there is no clipboard, and an empty string if it holds no text.
    pub fn get(&self) -> Option<String> {
        self.with_provider(|provider| {
            provider
                .get_contents()
                .inspect_err(|error| log::debug!("the clipboard gave no text: {error}"))
                .unwrap_or_default()
        })
    }

    /// The first of the files that were copied in Explorer or the Finder. Linux's file managers
    /// copy a file's address as text too.
    pub fn get_file(&self) -> Option<PathBuf> {
        if cfg!(target_os = "linux") {
            return None;
        }

        let files = arboard::Clipboard::new().and_then(|mut provider| provider.get().file_list());
        files.ok()?.into_iter().next()
    }

    /// Returns whether the text is on the clipboard.
    pub fn set(&self, text: String) -> bool {
        match self.with_provider(|provider| provider.set_contents(text)) {
            Some(Ok(())) => true,
            Some(Err(error)) => {
                log::warn!("cannot write to the clipboard: {error}");
                false
            }
            None => false,
        }
    }

    pub fn set_picture(&self, picture: Picture) -> io::Result<()> {
        let mut slot = self.pictures.lock().unwrap_or_else(PoisonError::into_inner);
        let provider = match &mut *slot {
            Some(provider) => provider,
            empty => empty.insert(arboard::Clipboard::new().map_err(io::Error::other)?),
        };

        let [width, height] = picture.size.map(|side| side as usize);
        let image = arboard::ImageData {
            width,
            height,
            bytes: picture.pixels.into(),
        };
        provider.set_image(image).map_err(io::Error::other)
    }

    /// Does not wait for a thread that is using the clipboard, since that may hang.
    pub fn close(&self) {
        if let Ok(mut provider) = self.text.try_lock() {
            *provider = None;
        }
        if let Ok(mut provider) = self.pictures.try_lock() {
            *provider = None;
        }
    }

    fn with_provider<T>(&self, work: impl FnOnce(&mut dyn ClipboardProvider) -> T) -> Option<T> {
        let mut provider = self.text.lock().ok()?;

        if provider.is_none() {
            match ClipboardContext::new() {
                Ok(context) => *provider = Some(Box::new(context)),
                Err(error) => log::warn!("cannot open the clipboard: {error}"),
            }
        }

        Some(work(provider.as_mut()?.as_mut()))
    }
}

/// The existing file or folder that pasted text names, as an absolute path or a `file://` address.
pub fn named_path(text: &str) -> Option<PathBuf> {
    let text = text.trim();
    let path = match text.strip_prefix("file://") {
        Some(address) => path_of_address(address)?,
        None => PathBuf::from(text.trim_matches('"')),
    };

    let exists = path.is_file() || path.is_dir();
    (path.is_absolute() && exists).then_some(path)
}

fn path_of_address(address: &str) -> Option<PathBuf> {
    let address = address.strip_prefix("localhost").unwrap_or(address);
    let decoded = percent_encoding::percent_decode_str(address);
    let path = decoded.decode_utf8().ok()?;

    // An address puts a slash before the drive, as in `file:///C:/games`.
    match path.strip_prefix('/') {
        Some(from_drive) if cfg!(windows) => Some(from_drive.into()),
        _ => Some(PathBuf::from(&*path)),
    }
}

#[cfg(target_os = "linux")]
fn wayland_provider(window: &Window) -> Option<Box<dyn ClipboardProvider>> {
    use copypasta::wayland_clipboard::create_clipboards_from_external;
    use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

    let RawDisplayHandle::Wayland(handle) = window.display_handle().ok()?.as_raw() else {
        return None;
    };

    // SAFETY: the display is winit's, and stays connected until after `Clipboard::close`.
    let (_primary, clipboard) = unsafe { create_clipboards_from_external(handle.display.as_ptr()) };
    Some(Box::new(clipboard))
}

#[cfg(not(target_os = "linux"))]
fn wayland_provider(_: &Window) -> Option<Box<dyn ClipboardProvider>> {
    None
}

#[cfg(test)]
mod tests {
    use super::named_path;

    #[test]
    fn a_file_is_found_by_its_path_or_its_address() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("棋 1.sgf");
        std::fs::write(&file, "").unwrap();

        let with_slashes = folder.path().to_str().unwrap().replace('\\', "/");
        let in_address = with_slashes.trim_start_matches('/');

        for text in [
            format!("\"{}\"", file.display()),
            format!("file:///{in_address}/%E6%A3%8B%201.sgf\r\n"),
            format!("file://localhost/{in_address}/棋 1.sgf"),
        ] {
            assert_eq!(named_path(&text).as_ref(), Some(&file), "{text}");
        }
        assert_eq!(named_path("h8i9"), None);
    }
}
