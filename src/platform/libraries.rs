//! The libraries that winit loads at run time. It panics without some of them, so they are tried first.

use super::PlatformError;

/// Each with its Debian package.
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

pub fn check() -> Result<(), PlatformError> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    // The order in which winit chooses.
    let needed: &[_] = if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
        &WAYLAND
    } else if is_set("DISPLAY") {
        &X11
    } else {
        return Err(PlatformError::NoDisplay("none is set".to_owned()));
    };
    // SAFETY: winit loads the same libraries next, and runs the same initialisers. They stay loaded for it.
    let loads = |name: &str| {
        unsafe { libloading::Library::new(name) }
            .map(std::mem::forget)
            .is_ok()
    };
    let (libraries, packages): (Vec<_>, Vec<_>) = needed
        .iter()
        .copied()
        .filter(|(name, _)| !loads(name))
        .unzip();
    if libraries.is_empty() {
        return Ok(());
    }
    Err(PlatformError::MissingLibraries {
        libraries: libraries.join(", "),
        packages: packages.join(" "),
    })
}
