//! Puts toasts into words, along with the errors and warnings that they carry.

use std::io::ErrorKind;
use std::path::Path;
use std::rc::Rc;

use crate::app::{MAX_FRAMES, Toast};
use crate::game::MoveError;
use crate::i18n::{Translations, join_sentences};
use crate::model::{FileError, FormatError};
use crate::record::{
    ExportError, ExportLoss, Location, MAX_MEGABYTES, MAX_NODES, MergeError, RecordError,
    RecordErrorKind, Warning,
};

/// A toast mentions no more of a record's warnings than this.
const MAX_WARNINGS: usize = 3;
const MAX_PATH_CHARS: usize = 160;

pub fn text(translations: &Translations, toast: &Toast) -> Rc<str> {
    match toast {
        Toast::Loading { .. } => translations.get("reading"),
        Toast::ParseFailed { file_name, error } => {
            parse_failed(translations, file_name.as_deref(), error)
        }
        Toast::ReadInPart(warnings) => {
            let first_warnings = warnings.iter().take(MAX_WARNINGS);
            join_sentences(first_warnings.map(|warning| record_warning(translations, warning)))
        }
        Toast::CannotOpen(error) => file_error(translations, "cannot-open", error),
        Toast::NoOpenDialog => translations.get("no-open-dialog"),
        Toast::NoEngineDialog => translations.get("no-engine-dialog"),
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
            let news = translations.fill(key, [("path", path_ending(path).into())]);
            with_losses(translations, news, losses)
        }
        Toast::CannotWrite(error) => file_error(translations, "cannot-write", error),
        Toast::CannotExport(ExportError::Pass) => translations.get("export-pass"),
        Toast::CannotExport(ExportError::LateSetUp) => translations.get("export-late-set-up"),
        Toast::CannotExport(ExportError::Size) => translations.get("export-size"),
        Toast::CannotExport(ExportError::TooLarge) => translations.get("export-too-large"),
        Toast::Copied(losses) => with_losses(translations, translations.get("copied"), losses),
        Toast::PictureCopied => translations.get("picture-copied"),
        Toast::TooLongToAnimate => {
            translations.fill("too-long-to-animate", [("count", MAX_FRAMES.into())])
        }
        Toast::CannotCopyPicture => translations.get("cannot-copy-picture"),
        Toast::NothingToCopy => translations.get("nothing-to-copy"),
        Toast::NothingToPaste => translations.get("nothing-to-paste"),
        Toast::NoClipboard => translations.get("no-clipboard"),
        Toast::TextTooLong { max_chars } => {
            translations.fill("text-too-long", [("count", (*max_chars).into())])
        }
        Toast::NotSaved(error) => file_error(translations, "cannot-save", error),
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
            let path = path_ending(folder);
            translations.fill(key, [("count", (*count).into()), ("path", path.into())])
        }
        Toast::KeptInLibrary => translations.get("kept-in-library"),
        Toast::HasEditedCopy(_) => translations.get("has-edited-copy"),
        Toast::PutAway(_) => translations.get("put-away"),
        Toast::GameDeleted => translations.get("game-deleted"),
        Toast::LineDeleted => translations.get("line-deleted"),
        Toast::Merged { moves } => translations.fill("merged", [("count", (*moves).into())]),
        Toast::CannotMerge(MergeError::OtherSize) => translations.get("merge-size"),
        Toast::CannotMerge(MergeError::OtherStart) => translations.get("merge-start"),
        Toast::CannotMerge(MergeError::TooLarge) => translations.get("export-too-large"),
    }
}

fn parse_failed(
    translations: &Translations,
    file_name: Option<&str>,
    error: &RecordError,
) -> Rc<str> {
    let cause = record_error(translations, error).into();

    match file_name {
        Some(name) => translations.fill("cannot-open", [("path", name.into()), ("cause", cause)]),
        None => translations.fill("cannot-paste", [("cause", cause)]),
    }
}

/// Fills in a message that names a file and says why it could not be used.
fn file_error(translations: &Translations, key: &str, error: &FileError) -> Rc<str> {
    let cause = match error.kind {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => translations.get("disk-full"),
        ErrorKind::PermissionDenied => translations.get("no-permission"),
        ErrorKind::ReadOnlyFilesystem => translations.get("read-only"),
        ErrorKind::NotFound => translations.get("not-found"),
        ErrorKind::IsADirectory => translations.get("is-a-folder"),
        ErrorKind::NotADirectory => translations.get("not-a-folder"),
        ErrorKind::FileTooLarge if key == "cannot-open" => {
            record_error_kind(translations, &RecordErrorKind::TooLarge)
        }
        _ => error.text.as_str().into(),
    };
    let path = path_ending(&error.path);

    translations.fill(key, [("path", path.into()), ("cause", cause.into())])
}

fn record_error(translations: &Translations, error: &RecordError) -> Rc<str> {
    let cause = record_error_kind(translations, &error.kind);
    let Some(location) = error.location else {
        return cause;
    };

    let place = location_name(translations, location);
    translations.fill(
        "cause-at",
        [("place", place.into()), ("cause", cause.into())],
    )
}

fn record_error_kind(translations: &Translations, kind: &RecordErrorKind) -> Rc<str> {
    let quoting = |key, text: &str| translations.fill(key, [("text", text.into())]);

    match kind {
        RecordErrorKind::NoRecord | RecordErrorKind::Stopped => translations.get("no-record"),
        RecordErrorKind::NoRecordInFolder => translations.get("no-record-in-folder"),
        RecordErrorKind::Empty => translations.get("empty-file"),
        RecordErrorKind::Go => translations.get("game-of-go"),
        RecordErrorKind::TooLarge => {
            translations.fill("too-large", [("megabytes", MAX_MEGABYTES.into())])
        }
        RecordErrorKind::TooManyMoves => {
            translations.fill("too-many-moves", [("count", MAX_NODES.into())])
        }
        RecordErrorKind::EndsEarly => translations.get("ends-early"),
        RecordErrorKind::Unexpected(text) => quoting("unexpected", text),
        RecordErrorKind::BadPoint(text) => quoting("no-point", text),
        RecordErrorKind::BadSize(text) => quoting("no-size", text),
        RecordErrorKind::OtherGame(text) => quoting("other-game", text),
    }
}

fn record_warning(translations: &Translations, warning: &Warning) -> Rc<str> {
    match warning {
        Warning::ImpossibleMove {
            game,
            number,
            point,
            cause,
            lines,
        } => {
            let key = match cause {
                MoveError::OffBoard => "move-off-board",
                _ => "move-on-stone",
            };
            let variables = [
                ("game", (*game).into()),
                ("number", (*number).into()),
                ("point", point.to_uppercase().into()),
            ];

            let mut sentences = vec![translations.fill(key, variables)];
            if *lines > 1 {
                let others = lines - 1;
                sentences.push(translations.fill("more-lines-cut", [("count", others.into())]));
            }
            join_sentences(sentences)
        }
        Warning::Unread(location) => {
            let place = location_name(translations, *location);
            translations.fill("unread", [("place", place.into())])
        }
        Warning::Truncated => translations.get("truncated"),
        Warning::Title(line) => translations.fill("taken-as-title", [("number", (*line).into())]),
        Warning::Garbled => translations.get("garbled"),
        Warning::Skipped {
            location,
            quotation,
        } => {
            let place = location_name(translations, *location);
            let variables = [("place", place.into()), ("text", quotation.as_str().into())];
            translations.fill("skipped", variables)
        }
        Warning::NoSemicolon(location) => {
            let place = location_name(translations, *location);
            translations.fill("no-semicolon", [("place", place.into())])
        }
        Warning::UnknownRule(name) => {
            translations.fill("unknown-rule", [("text", name.as_str().into())])
        }
        Warning::TakenAsOpenings(count) => {
            translations.fill("taken-as-openings", [("count", (*count).into())])
        }
        Warning::GamesSkipped(count) => {
            translations.fill("games-skipped", [("count", (*count).into())])
        }
        Warning::FilesSkipped(count) => {
            translations.fill("files-skipped", [("count", (*count).into())])
        }
        Warning::FilesReadInPart(count) => {
            translations.fill("files-read-in-part", [("count", (*count).into())])
        }
    }
}

fn location_name(translations: &Translations, location: Location) -> Rc<str> {
    let (key, number) = match location {
        Location::Line(number) => ("place-line", number),
        Location::Byte(number) => ("place-byte", number),
        Location::Move(number) => ("place-move", number),
    };

    translations.fill(key, [("number", number.into())])
}

/// Adds a line that says what an export had to leave out, if anything.
fn with_losses(translations: &Translations, news: Rc<str>, losses: &[ExportLoss]) -> Rc<str> {
    if losses.is_empty() {
        return news;
    }

    let lost = join_sentences(losses.iter().map(|loss| translations.get(loss_key(loss))));
    format!("{news}\n{lost}").into()
}

fn loss_key(loss: &ExportLoss) -> &'static str {
    match loss {
        ExportLoss::OtherGames => "loss-games",
        ExportLoss::Variations => "loss-variations",
        ExportLoss::Comments => "loss-comments",
        ExportLoss::Details => "loss-facts",
        ExportLoss::SizeAndRule => "loss-size",
        ExportLoss::SetUp => "loss-set-up",
        ExportLoss::Opening => "loss-opening",
        ExportLoss::Symbols => "loss-symbols",
        ExportLoss::CodePage => "loss-code-page",
    }
}

/// A path, of which only the end is kept if it is very long, since the end says most.
fn path_ending(path: &Path) -> String {
    let text = path.display().to_string();

    match text.char_indices().nth_back(MAX_PATH_CHARS) {
        Some((start, _)) => format!("…{}", &text[start..]),
        None => text,
    }
}
