//! Puts the explorer's findings into words.

use std::rc::Rc;

use super::game;
use crate::app::{Explorer, GameSource, IndexState};
use crate::explorer::NextMove;
use crate::i18n::Translations;

/// How many games there are, or why there are none.
pub fn status(translations: &Translations, explorer: &Explorer) -> Rc<str> {
    let Some(collection) = explorer.collection() else {
        return translations.get(match explorer.source() {
            GameSource::Own => "reading",
            GameSource::Opened => "no-collection",
        });
    };

    match (&collection.index, explorer.findings()) {
        (IndexState::Failed, _) => translations.get("indexing-failed"),
        (_, None) => translations.get("indexing"),
        (_, Some(findings)) if findings.total.games > 0 => {
            translations.fill("game-count", [("count", findings.total.games.into())])
        }
        _ if explorer.is_filtered() => translations.get("no-games-match"),
        _ => translations.get("position-not-found"),
    }
}

/// A next move and its results, for a screen reader.
pub fn next_move(translations: &Translations, next: &NextMove) -> Rc<str> {
    let variables = [
        ("point", game::move_name(translations, next.point).into()),
        ("games", next.tally.games.into()),
        ("black", next.tally.black_wins.into()),
        ("draws", next.tally.draws.into()),
        ("white", next.tally.white_wins.into()),
    ];

    translations.fill("explored-move", variables)
}

/// A count in at most four characters, to fit on a point of the board.
pub fn short_count(count: usize) -> String {
    match count {
        0..10_000 => count.to_string(),
        10_000..1_000_000 => format!("{}k", count / 1_000),
        _ => format!("{}M", count / 1_000_000),
    }
}
