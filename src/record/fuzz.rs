//! What must hold for any bytes at all. The fuzz targets call this, and so does a seeded test.

use super::{Format, ReadOptions, Record, read, write};
use crate::game::{NodeId, Position};

/// Panics if the bytes make a reader panic, or if what was read does not survive being written. True if they were read.
pub fn check(bytes: &[u8]) -> bool {
    let games = match read(bytes, ReadOptions::default()) {
        Ok(reading) => reading.games,
        Err(error) => return error.to_string().is_empty(),
    };
    let again = |format| {
        read(
            write(&games, format).0.as_bytes(),
            ReadOptions {
                size: Some(games[0].size),
                rule: None,
            },
        )
    };
    let sgf = again(Format::Sgf).expect("SGF that was written is read");
    assert_eq!(sgf.warnings, []);
    assert_eq!(
        write(&sgf.games, Format::Sgf).0,
        write(&games, Format::Sgf).0
    );

    let (record, end) = (&games[0], games[0].final_position());
    record.pre_order().take(50).for_each(|node| {
        _ = (
            record.position(node),
            record.marks(node),
            record.comment(node),
        )
    });
    record.winner();
    let last = record.end(NodeId::ROOT);
    let (opening, mut bout) = (
        record.opening(last),
        record.replay(record.path(last).into_iter().skip(1)),
    );
    assert_eq!(bout.opening(), &opening);
    while bout.undo() {}
    assert!(bout.game().moves().is_empty() && bout.opening().history().is_empty());
    record.opening_name(last);
    let points = record.in_turns(last).0;
    if !points.is_empty() {
        let moves = again(Format::Moves).expect("move text that was written is read");
        assert_eq!(stones(&moves.games[0].final_position()), stones(&end));
    }
    let psq = again(Format::Psq).expect("a .psq that was written is read");
    let before_a_pass: Vec<_> = points.into_iter().take_while(Option::is_some).collect();
    assert_eq!(
        (main_points(&psq.games[0]), psq.games[0].rule),
        (before_a_pass, record.rule)
    );
    true
}

fn stones(position: &Position) -> impl PartialEq + std::fmt::Debug + use<> {
    (
        position
            .size
            .points()
            .map(|point| position.stone(point))
            .collect::<Vec<_>>(),
        position.to_move,
    )
}

fn main_points(record: &Record) -> Vec<Option<crate::game::Point>> {
    record.main_moves().map(|step| step.point).collect()
}
