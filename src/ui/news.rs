//! The app's messages, put into words.

use std::io::ErrorKind;
use std::path::Path;
use std::rc::Rc;

use super::words::Translations;
use crate::app::Toast;
use crate::game::MoveError;
use crate::model::{FileError, FormatError};
use crate::record::{
    ExportLoss, Location, MAX_MEGABYTES, MAX_NODES, RecordError, RecordErrorKind, Warning,
};

impl Translations {
    pub fn toast(&self, message: &Toast) -> Rc<str> {
        match message {
            Toast::Loading { .. } => self.get("reading"),
            Toast::ParseFailed {
                file_name: name,
                error,
            } => {
                let cause = ("cause", self.record_error(error).to_string().into());
                match name {
                    Some(name) => self.fill("cannot-open", [("path", name.as_str().into()), cause]),
                    None => self.fill("cannot-paste", [cause]),
                }
            }
            Toast::ReadInPart(warnings) => {
                self.sentences(warnings.iter().take(3).map(|warning| self.warning(warning)))
            }
            Toast::CannotOpen(trouble) => self.trouble("cannot-open", trouble),
            Toast::NoOpenDialog => self.get("no-open-dialog"),
            Toast::Exported {
                path,
                losses,
                had_dialog,
            } => {
                let key = if *had_dialog {
                    "exported"
                } else {
                    "exported-without-dialog"
                };
                self.with_losses(self.fill(key, [("path", shown(path).into())]), losses)
            }
            Toast::CannotWrite(trouble) => self.trouble("cannot-write", trouble),
            Toast::Copied(losses) => self.with_losses(self.get("copied"), losses),
            Toast::NothingToCopy => self.get("nothing-to-copy"),
            Toast::NothingToPaste => self.get("nothing-to-paste"),
            Toast::NoClipboard => self.get("no-clipboard"),
            Toast::NotSaved(trouble) => self.trouble("cannot-save", trouble),
            Toast::SetAside {
                count,
                folder,
                reason,
            } => {
                let key = match reason {
                    _ if *count > 1 => "set-aside-several",
                    FormatError::Damaged => "set-aside-damaged",
                    FormatError::Newer => "set-aside-newer",
                };
                self.fill(
                    key,
                    [("count", (*count).into()), ("path", shown(folder).into())],
                )
            }
            Toast::KeptInLibrary => self.get("kept-in-library"),
            Toast::TooLargeToKeep => self.get("too-large-to-keep"),
            Toast::GameDeleted => self.get("game-deleted"),
            Toast::LineDeleted => self.get("line-deleted"),
        }
    }

    fn trouble(&self, key: &str, trouble: &FileError) -> Rc<str> {
        let cause = match trouble.kind {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => self.get("disk-full"),
            ErrorKind::PermissionDenied => self.get("no-permission"),
            ErrorKind::ReadOnlyFilesystem => self.get("read-only"),
            ErrorKind::NotFound => self.get("not-found"),
            ErrorKind::IsADirectory => self.get("is-a-folder"),
            ErrorKind::FileTooLarge if key == "cannot-open" => {
                self.record_error(&RecordErrorKind::TooLarge.into())
            }
            _ => trouble.text.as_str().into(),
        };
        self.fill(
            key,
            [
                ("path", shown(&trouble.path).into()),
                ("cause", (*cause).into()),
            ],
        )
    }

    fn record_error(&self, error: &RecordError) -> Rc<str> {
        let quoting = |key, text: &str| self.fill(key, [("text", text.into())]);
        let cause = match &error.kind {
            RecordErrorKind::NoRecord | RecordErrorKind::Stopped => self.get("no-record"),
            RecordErrorKind::TooLarge => {
                self.fill("too-large", [("megabytes", MAX_MEGABYTES.into())])
            }
            RecordErrorKind::TooManyMoves => {
                self.fill("too-many-moves", [("count", MAX_NODES.into())])
            }
            RecordErrorKind::EndsEarly => self.get("ends-early"),
            RecordErrorKind::Unexpected(text) => quoting("unexpected", text),
            RecordErrorKind::NoPoint(text) => quoting("no-point", text),
            RecordErrorKind::NoSize(text) => quoting("no-size", text),
            RecordErrorKind::OtherGame(text) => quoting("other-game", text),
        };
        let placed = |place| {
            self.fill(
                "cause-at",
                [
                    ("place", (*self.place(place)).into()),
                    ("cause", (*cause).into()),
                ],
            )
        };
        error.location.map_or(cause.clone(), placed)
    }

    fn place(&self, place: Location) -> Rc<str> {
        let (key, number) = match place {
            Location::Line(number) => ("place-line", number),
            Location::Byte(number) => ("place-byte", number),
            Location::Move(number) => ("place-move", number),
        };
        self.fill(key, [("number", number.into())])
    }

    fn warning(&self, warning: &Warning) -> Rc<str> {
        match warning {
            Warning::Impossible {
                game,
                number,
                point,
                cause,
                lines,
            } => {
                let key = if *cause == MoveError::OffBoard {
                    "move-off-board"
                } else {
                    "move-on-stone"
                };
                let first = self.fill(
                    key,
                    [
                        ("game", (*game).into()),
                        ("number", (*number).into()),
                        ("point", point.to_uppercase().into()),
                    ],
                );
                let others = (*lines > 1)
                    .then(|| self.fill("more-lines-cut", [("count", (lines - 1).into())]));
                self.sentences([first].into_iter().chain(others))
            }
            Warning::Unread(place) => {
                self.fill("unread", [("place", (*self.place(*place)).into())])
            }
            Warning::Truncated => self.get("truncated"),
            Warning::Title(line) => self.fill("taken-as-title", [("number", (*line).into())]),
            Warning::Garbled => self.get("garbled"),
        }
    }

    fn with_losses(&self, news: Rc<str>, losses: &[ExportLoss]) -> Rc<str> {
        let key = |loss: &ExportLoss| match loss {
            ExportLoss::OtherGames => "loss-games",
            ExportLoss::Variations => "loss-variations",
            ExportLoss::Comments => "loss-comments",
            ExportLoss::Facts => "loss-facts",
            ExportLoss::SizeAndRule => "loss-size",
            ExportLoss::SetUp => "loss-set-up",
            ExportLoss::Pass => "loss-pass",
            ExportLoss::Opening => "loss-opening",
        };
        let lost = self.sentences(losses.iter().map(|loss| self.get(key(loss))));
        if lost.is_empty() {
            news
        } else {
            format!("{news}\n{lost}").into()
        }
    }

    /// Each has its full stop already. Chinese puts no space after one.
    pub fn sentences(&self, sentences: impl IntoIterator<Item = Rc<str>>) -> Rc<str> {
        sentences
            .into_iter()
            .collect::<Vec<_>>()
            .join(" ")
            .replace("。 ", "。")
            .into()
    }
}

/// Of a very long path, the end says most.
fn shown(path: &Path) -> String {
    let text = path.display().to_string();
    text.char_indices()
        .nth_back(160)
        .map_or(text.clone(), |(start, _)| format!("…{}", &text[start..]))
}
