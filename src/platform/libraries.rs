//! Checks for the libraries that winit loads at run time on Linux. It panics without some of them.

use super::PlatformError;

/// Each library is listed with the Debian package that provides it.
const X11: [(&str, &str); 7] = [
    ("libX11.so.6", "libx11-6"),
    ("libX11-xcb.so.1", "libx11-xcb1"),
    ("libxcb.so.1", "libxcb1"),
    ("libXcursor.so.1", "libxcursor1"),
    ("libXi.so.6", "libxi6"),
    ("libxkbcommon.so.0", "libxkbcommon0"),
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
];
const WAYLAND: [(&str, &str); 2] = [
    ("libwayland-client.so.0", "libwayland-client0"),
    ("libxkbcommon.so.0", "libxkbcommon0"),
];

/// Names every missing library that the display in use needs.
pub fn check() -> Result<(), PlatformError> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());

    // winit prefers Wayland in the same way.
    let needed: &[_] = if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
        &WAYLAND
    } else if is_set("DISPLAY") {
        &X11
    } else {
        return Err(PlatformError::NoDisplay("none is set".to_owned()));
    };

    let mut libraries = Vec::new();
    let mut packages = Vec::new();
    for &(library, package) in needed {
        if !load(library) {
            libraries.push(library);
            packages.push(package);
        }
    }

    if libraries.is_empty() {
        return Ok(());
    }
    Err(PlatformError::MissingLibraries {
        libraries: libraries.join(", "),
        packages: packages.join(" "),
    })
}

/// Loads a library and leaves it loaded for winit. Returns whether that worked.
fn load(name: &str) -> bool {
    // SAFETY: winit loads the same libraries next, and so runs the same initialisers.
    match unsafe { libloading::Library::new(name) } {
        Ok(library) => {
            std::mem::forget(library);
            true
        }
        Err(error) => {
            log::warn!("cannot load {name}: {error}");
            false
        }
    }
}
