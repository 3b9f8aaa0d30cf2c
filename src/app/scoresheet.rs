//! The record of the game in play. It follows the referee, and keeps every line that was taken back.

use jiff::ZonedDateTime;

use super::{Document, GameKey, Mode, Setup, Stamp};
use crate::game::{Color, Game, NodeId, Outcome};
use crate::record::{Move, Record, Winner};

pub struct Scoresheet {
    pub(super) document: Document,
    live: NodeId,
    stamp: Stamp,
    /// The game has changed since the last save, and not just its notes.
    has_moved_on: bool,
}

impl Scoresheet {
    pub(super) fn new(game: &Game) -> Scoresheet {
        let mut start = game.clone();
        while start.undo() {}
        let document = Document::new(GameKey::unused(), vec![Record::starting_from(start.position())]);
        let stamp = Stamp { from_position: !game.position().order().is_empty(), ..Stamp::default() };
        let mut sheet = Scoresheet { document, live: NodeId::ROOT, stamp, has_moved_on: false };
        if stamp.from_position {
            sheet.follow(game);
        }
        sheet
    }

    /// With the game as it stood, as far as its moves are legal, and ready to redo what was undone.
    pub(super) fn reopen(document: Document, stamp: Stamp) -> (Scoresheet, Game) {
        let record = &document.games()[0];
        let at = stamp.node_in(record);
        let (mut game, path) = (Game::starting_from(record.position(NodeId::ROOT)), record.path(at));
        let mut is_played = |&node: &NodeId| match record.step(node) {
            Some(Move { color, point: Some(point) }) => color == game.to_move() && game.play(point).is_ok(),
            _ => false,
        };
        let played = path[1..].iter().copied().chain(record.onward(at).skip(1)).take_while(&mut is_played).count();
        let live = played.min(path.len() - 1);
        (live..played).for_each(|_| _ = game.undo());
        if let Some(Winner::Color(winner)) = record.stated_winner().filter(|_| record.ends_by_resignation()) {
            game.resign(winner.opponent());
        }
        (Scoresheet { document, live: path[live], stamp, has_moved_on: false }, game)
    }

    pub fn record(&self) -> &Record {
        &self.document.games()[0]
    }

    pub fn key(&self) -> GameKey {
        self.document.key
    }

    pub fn live(&self) -> NodeId {
        self.live
    }

    /// The line that is played becomes the main one.
    pub(super) fn follow(&mut self, game: &Game) {
        let record = self.document.edit(0);
        self.live = game.moves().iter().fold(NodeId::ROOT, |node, &point| {
            let step = Move { color: game.stone(point).unwrap_or(Color::Black), point: Some(point) };
            record.child_by(node, step).unwrap_or_else(|| record.add(node, Some(step)))
        });
        record.make_main_line(self.live);
        match game.outcome() {
            Some(Outcome::Resigned(loser)) => record.set_resignation(loser),
            outcome => record.set_winner(outcome.map(Winner::from)),
        }
        self.has_moved_on = true;
    }

    pub(super) fn take_unsaved(&mut self, setup: Setup, now: &ZonedDateTime) -> Option<Document> {
        self.document.take_unsaved(|record| {
            if std::mem::take(&mut self.has_moved_on) || self.stamp.played.is_none() {
                self.stamp.played = Some(now.timestamp());
                record.set_fact("DT", &now.date().to_string());
            }
            for (name, color) in ["PB", "PW"].into_iter().zip(Color::BOTH) {
                let player = match setup.mode {
                    Mode::Ai if color == setup.side => "Player".to_owned(),
                    Mode::Ai => format!("Wuzi level {}", setup.level.number()),
                    Mode::HotSeat => String::new(),
                };
                record.set_fact(name, &player);
            }
            let at = record.pre_order().position(|node| node == self.live).unwrap_or(0);
            Stamp { setup: Some(setup), at, ..self.stamp }.write(record);
        })
    }
}
