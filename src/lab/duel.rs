//! Quick games between two settings of the engine, within this process.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::common::{CommonOptions, best_variation, seeded_rng};
use super::openings::{BalanceCheck, balanced_opening};
use crate::ai::training::Weights;
use crate::ai::{Engine, Limits, Params, TimeShare, chances, is_decisive};
use crate::cli::CliError;
use crate::game::{Color, Game, Outcome};

const OPENING_CHECK: BalanceCheck = BalanceCheck::new(1_000, 0.2);
/// A game that lasts this long is nearly always drawn, and playing it out would double the cost.
const MAX_MOVES: usize = 90;
/// The table is sized for this speed, and for the moves that come after.
const NODES_PER_MILLISECOND: u64 = 2_000;

#[derive(clap::Args, Clone, Copy)]
pub struct DuelOptions {
    /// The time for each move
    #[arg(long, default_value_t = 10)]
    move_ms: u64,
    /// Give each side this time for the whole game instead, to spend as it sees fit
    #[arg(long, conflicts_with = "move_ms")]
    game_ms: Option<u64>,
    /// Each seed gives other openings
    #[arg(long, default_value_t = 0)]
    pub seed: u32,
    #[command(flatten)]
    pub common: CommonOptions,
}

#[derive(Clone, Default)]
pub struct Player {
    pub params: Params,
    pub weights: Option<Arc<Weights>>,
}

impl DuelOptions {
    /// Plays the opening with this index from both sides, and returns the first player's points.
    pub fn play_pair(self, index: usize, players: [&Player; 2]) -> Result<f64, CliError> {
        let mut rng = seeded_rng(self.seed, index);
        let mut judge = self.new_engine(&Player::default());
        let empty = self.common.new_game()?;
        let opening = balanced_opening(&empty, &mut rng, &mut judge, &[OPENING_CHECK]);

        let [first, second] = players;
        let as_black = self.black_points(opening.clone(), [first, second]);
        let as_white = 1.0 - self.black_points(opening, [second, first]);
        Ok(as_black + as_white)
    }

    fn black_points(self, game: Game, players: [&Player; 2]) -> f64 {
        match self.winner(game, players.map(|player| self.new_engine(player))) {
            Some(Color::Black) => 1.0,
            Some(Color::White) => 0.0,
            None => 0.5,
        }
    }

    /// Plays on, with the engines of Black and White, until one of them sees the end.
    fn winner(self, mut game: Game, mut engines: [Engine; 2]) -> Option<Color> {
        let mut time_used = [Duration::ZERO; 2];

        while game.outcome().is_none() && game.moves().len() < MAX_MOVES {
            let mover = game.to_move();
            let start = Instant::now();
            let limits = self.limits(start, time_used[mover as usize]);

            let best = best_variation(&mut engines[mover as usize], game.position(), limits)?;
            time_used[mover as usize] += start.elapsed();
            if is_decisive(best.score) && chances(best.score) > 0.5 {
                return Some(mover);
            }
            game.play(best.moves[0])
                .expect("the engine's move is legal");
        }

        game.outcome().and_then(Outcome::winner)
    }

    /// The limits for a move that begins at `start`, by a side that has used so much time before.
    fn limits(self, start: Instant, time_used: Duration) -> Limits {
        let share = self.time_share(time_used);

        Limits {
            deadline: start.checked_add(share.most),
            usual_time: self.game_ms.map(|_| share.usual),
            stops_if_forced: true,
            ..Limits::default()
        }
    }

    fn time_share(self, time_used: Duration) -> TimeShare {
        if let Some(game_ms) = self.game_ms {
            return TimeShare::of(Duration::from_millis(game_ms).saturating_sub(time_used));
        }

        let move_time = Duration::from_millis(self.move_ms);
        TimeShare {
            usual: move_time,
            most: move_time,
        }
    }

    fn new_engine(self, player: &Player) -> Engine {
        let move_ms = self.time_share(Duration::ZERO).usual.as_millis() as u64;
        let nodes = move_ms.saturating_mul(NODES_PER_MILLISECOND);
        let mut engine = Engine::new(Engine::table_bytes_for(nodes));
        engine.params = player.params;
        engine.weights = player.weights.clone();
        engine
    }
}

/// Parses a list such as `futility_base=40,pv_discount=9`. The others keep their built-in values.
pub fn parse_params(text: &str) -> Result<Params, String> {
    let mut params = Params::default();

    for setting in text.split(',').filter(|setting| !setting.is_empty()) {
        let (name, value) = setting.split_once('=').ok_or("write name=number")?;
        let Some(index) = Params::LIST.iter().position(|&(known, _)| known == name) else {
            return Err(format!("the search has no parameter {name:?}"));
        };

        let value: i16 = value.parse().map_err(|_| "write name=number")?;
        *params.values_mut()[index] = value.into();
    }

    Ok(params)
}

/// Writes the parameters as `parse_params` reads them.
pub fn format_params(mut params: Params) -> String {
    let settings: Vec<String> = Params::LIST
        .iter()
        .zip(params.values_mut())
        .map(|((name, _), value)| format!("{name}={value}"))
        .collect();
    settings.join(",")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parameters_are_read_as_they_were_written() {
        let params = parse_params("pv_discount=-3").unwrap();

        assert_eq!(params.pv_discount, -3);
        assert_eq!(parse_params(&format_params(params)), Ok(params));
        assert!(parse_params("luck=3").unwrap_err().contains("luck"));
    }
}
