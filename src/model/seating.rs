//! Who sits in each seat of a game that was played in Wuzi, and what they are called.

use super::{GameSetup, Mode, SaveMetadata};
use crate::game::{Color, NodeId, OpeningRule, Seat};
use crate::record::Record;

#[derive(Clone, Debug, PartialEq)]
pub struct Seating {
    /// `None` unless the game was played in Wuzi.
    pub setup: Option<GameSetup>,
    /// The name that each seat was given, if it was given one.
    names: [Option<String>; 2],
}

impl Seating {
    pub fn new(setup: Option<GameSetup>, record: &Record) -> Seating {
        Seating {
            setup,
            names: Seat::BOTH.map(|seat| record.root_excerpt(Seating::name_property(seat))),
        }
    }

    pub fn read(record: &Record) -> Seating {
        Seating::new(SaveMetadata::read(record).unwrap_or_default().setup, record)
    }

    /// The root property with a seat's name. SGF's own go by colour, which a swap changes.
    pub fn name_property(seat: Seat) -> &'static str {
        match seat {
            Seat::First => "WUZIPA",
            Seat::Second => "WUZIPB",
        }
    }

    pub fn name(&self, seat: Seat) -> Option<&str> {
        self.names[seat as usize].as_deref()
    }

    /// Whether "Black" and "White" say all that there is to say about the players.
    pub fn goes_by_color(&self, opening: OpeningRule) -> bool {
        let Some(setup) = self.setup else {
            return true;
        };

        !opening.has_swaps()
            && match setup.mode {
                Mode::Ai => false,
                Mode::HotSeat => self.names == [None, None],
                Mode::Watch => setup.is_self_play(),
            }
    }

    /// Writes the names that other programs show. It does nothing to a game from elsewhere.
    pub fn write_players(record: &mut Record, node: NodeId) {
        let seating = Seating::read(record);
        let Some(setup) = seating.setup else {
            return;
        };
        let opening = record.opening(node);

        for (color, property) in [(Color::Black, "PB"), (Color::White, "PW")] {
            let seat = opening.seat_of(color);
            let name = match (seating.name(seat), setup.mode) {
                (Some(name), _) => name.to_owned(),
                _ if setup.is_ai(seat) => format!("Wuzi level {}", setup.level.number()),
                (_, Mode::Ai) => "Player".to_owned(),
                _ if seating.goes_by_color(opening.rule) => String::new(),
                _ => format!("Player {}", setup.first_seat_of(seat) as usize + 1),
            };
            record.set_root_property(property, &name);
        }
    }
}
