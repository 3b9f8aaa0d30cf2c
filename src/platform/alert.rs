//! The system's own message box, which works when the game's window cannot.

use std::io;

use crate::i18n::Translations;
use crate::model::Language;

/// Whether an error on standard error would go unread, as it does after a double click.
#[cfg(windows)]
pub fn is_stderr_hidden() -> bool {
    std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null()
}

/// Whether an error on standard error would go unread, as it does after a double click.
#[cfg(not(windows))]
pub fn is_stderr_hidden() -> bool {
    // `/dev/tty1` and its like lie behind the desktop, which may have been started from one.
    let target = std::fs::read_link("/proc/self/fd/2").unwrap_or_default();
    let is_behind_desktop = target.to_string_lossy().starts_with("/dev/tty");

    is_behind_desktop || !io::IsTerminal::is_terminal(&io::stderr())
}

/// Shows what `compose` writes, and waits until the box is closed.
#[cfg(not(target_os = "linux"))]
pub fn show(language: Language, compose: impl Fn(&Translations) -> String) {
    let translations = Translations::new(language);

    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title(&*translations.get("app-name"))
        .set_description(compose(&translations))
        .show();
}

/// Shows what `compose` writes, and leaves the box open, so that a script still gets the exit status
/// at once.
///
/// rfd would wait, and knows only zenity, which KDE and the smaller desktops lack.
#[cfg(target_os = "linux")]
pub fn show(language: Language, compose: impl Fn(&Translations) -> String) {
    use std::process::{Command, Stdio};

    let translations = Translations::new(language);
    let title = &*translations.get("app-name");
    let text = compose(&translations);

    // kdialog takes a text with tags in it for HTML, and a backslash for the start of an escape.
    let untagged = text.replace('<', "‹").replace('\\', "\\\\");
    // xmessage has only Latin letters.
    let english = compose(&Translations::new(Language::English));

    let programs: [(&str, &[&str]); 4] = [
        (
            "zenity",
            &["--error", "--no-markup", "--title", title, "--text", &text],
        ),
        ("kdialog", &["--title", title, "--error", &untagged]),
        (
            "xmessage",
            &[
                "-center",
                "-xrm",
                "*message.wrap: word",
                "-geometry",
                "760x340",
                &english,
            ],
        ),
        (
            "notify-send",
            &["--urgency=critical", "--", title, &untagged],
        ),
    ];

    for (program, arguments) in programs {
        let mut command = Command::new(program);
        command.args(arguments);
        command.stdin(Stdio::null());
        command.stdout(Stdio::null());
        command.stderr(Stdio::null());

        match command.spawn() {
            Ok(_) => return,
            Err(error) => log::info!("cannot show a message with {program}: {error}"),
        }
    }
}
