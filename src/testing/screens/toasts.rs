//! Every kind of toast.

use std::io::ErrorKind;
use std::path::PathBuf;

use strum::IntoEnumIterator;

use super::Case;
use crate::app::{AppAction, Event, Toast, ToastDiscriminants as Kind};
use crate::game::MoveError;
use crate::model::{DocumentId, FileError, FormatError, StoreEvent};
use crate::record::{
    ExportError, ExportLoss, Location, MergeError, RecordError, RecordErrorKind, Warning,
};
use crate::testing::opened;

pub fn cases() -> Vec<Case> {
    let showing = |kind| Case::new("message").receive(event_showing(longest_toast(kind)));

    let mut cases: Vec<Case> = Kind::iter().map(showing).collect();
    cases.push(showing(Kind::NotSaved).act(AppAction::Quit));
    cases.push(
        Case::new("edited copy")
            .receive(opened("h8 i9"))
            .receive(Event::Toast(longest_toast(Kind::HasEditedCopy))),
    );
    cases
}

fn event_showing(toast: Toast) -> Event {
    match toast {
        // Coming from the store, it also changes what the screen says about saving.
        Toast::NotSaved(error) => Event::Store(StoreEvent::NotSaved(error)),
        toast => Event::Toast(toast),
    }
}

/// The `match` is exhaustive, so a new kind of toast cannot be left out of the screen tests.
fn longest_toast(kind: Kind) -> Toast {
    use ExportLoss::{Comments, Details, Opening, SetUp, SizeAndRule, Variations};

    let path = PathBuf::from("/home/someone/.local/share/wuzi/games/2026-12-25-103000.sgf");
    let disk_full = FileError::at(&path)(ErrorKind::StorageFull.into());

    match kind {
        Kind::Loading => Toast::Loading { percent: 40 },
        Kind::ParseFailed => Toast::ParseFailed {
            file_name: Some("a.sgf".into()),
            error: RecordError {
                location: Some(Location::Line(3)),
                kind: RecordErrorKind::BadSize("SZ[30]".into()),
            },
        },
        Kind::ReadInPart => Toast::ReadInPart(vec![
            Warning::ImpossibleMove {
                game: 2,
                number: 67,
                point: "k12".into(),
                cause: MoveError::Occupied,
                lines: 3,
            },
            Warning::Unread(Location::Byte(9)),
            Warning::Title(1),
        ]),
        Kind::CannotOpen => Toast::CannotOpen(disk_full),
        Kind::NoOpenDialog => Toast::NoOpenDialog,
        Kind::NoEngineDialog => Toast::NoEngineDialog,
        Kind::Exported => Toast::Exported {
            path,
            losses: vec![Variations, Comments, Details, SetUp],
            had_dialog: false,
        },
        Kind::CannotWrite => Toast::CannotWrite(disk_full),
        Kind::CannotExport => Toast::CannotExport(ExportError::LateSetUp),
        Kind::Copied => Toast::Copied(vec![SizeAndRule, Opening, SetUp]),
        Kind::PictureCopied => Toast::PictureCopied,
        Kind::TooLongToAnimate => Toast::TooLongToAnimate,
        Kind::CannotCopyPicture => Toast::CannotCopyPicture,
        Kind::NothingToCopy => Toast::NothingToCopy,
        Kind::NothingToPaste => Toast::NothingToPaste,
        Kind::NoClipboard => Toast::NoClipboard,
        Kind::TextTooLong => Toast::TextTooLong { max_chars: 20_000 },
        Kind::NotSaved => Toast::NotSaved(disk_full),
        Kind::SetAside => Toast::SetAside {
            count: 3,
            folder: path,
            reason: FormatError::Newer,
        },
        Kind::KeptInLibrary => Toast::KeptInLibrary,
        Kind::HasEditedCopy => Toast::HasEditedCopy(DocumentId::unique()),
        Kind::PutAway => Toast::PutAway(DocumentId::unique()),
        Kind::GameDeleted => Toast::GameDeleted,
        Kind::Merged => Toast::Merged { moves: 1_234 },
        Kind::CannotMerge => Toast::CannotMerge(MergeError::OtherStart),
        Kind::LineDeleted => Toast::LineDeleted,
    }
}
