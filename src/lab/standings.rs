//! The results of a match, as its log keeps them and as they are reported.

use std::fmt;
use std::time::Duration;

/// One program's use of time in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    moves: u64,
    total_micros: u64,
    longest_micros: u64,
    overruns: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameResult {
    /// Of the first program.
    pub half_points: u32,
    pub clocks: [Clock; 2],
    pub moves: String,
    /// What the loser did to forfeit, if it did.
    pub fault: String,
}

impl Clock {
    pub fn add(&mut self, time: Duration, limit: Duration) {
        let micros = time.as_micros() as u64;
        self.merge(&Clock {
            moves: 1,
            total_micros: micros,
            longest_micros: micros,
            overruns: (time > limit).into(),
        });
    }

    fn merge(&mut self, other: &Clock) {
        self.moves += other.moves;
        self.total_micros += other.total_micros;
        self.longest_micros = self.longest_micros.max(other.longest_micros);
        self.overruns += other.overruns;
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.half_points)?;
        for Clock {
            moves,
            total_micros,
            longest_micros,
            overruns,
        } in self.clocks
        {
            write!(f, " {moves} {total_micros} {longest_micros} {overruns}")?;
        }
        write!(f, " {} {}", self.moves, self.fault)
    }
}

impl GameResult {
    pub fn read(line: &str) -> Option<GameResult> {
        let mut words = line.splitn(11, ' ');
        let half_points = words.next()?.parse().ok().filter(|&points| points <= 2)?;
        let mut number = || words.next()?.parse().ok();
        let mut clock = || {
            Some(Clock {
                moves: number()?,
                total_micros: number()?,
                longest_micros: number()?,
                overruns: number()?,
            })
        };
        let clocks = [clock()?, clock()?];
        Some(GameResult {
            half_points,
            clocks,
            moves: words.next()?.to_owned(),
            fault: words.next()?.to_owned(),
        })
    }
}

pub fn report(results: &[GameResult]) -> String {
    let [losses, draws, wins] =
        [0, 1, 2].map(|points| results.iter().filter(|it| it.half_points == points).count());
    let (score, margin) = score_and_margin(results);
    let [low, middle, high] = [score - margin, score, score + margin].map(elo);
    let mut lines = vec![format!(
        "+{wins} ={draws} -{losses}: {:.1}%, {middle:+.0} Elo (95%: {low:+.0} to {high:+.0})",
        100.0 * score
    )];
    for (seat, name) in ["first", "second"].into_iter().enumerate() {
        let mut clock = Clock::default();
        results
            .iter()
            .for_each(|result| clock.merge(&result.clocks[seat]));
        let (mean, longest) = (
            clock.total_micros / clock.moves.max(1) / 1000,
            clock.longest_micros / 1000,
        );
        let forfeits = results
            .iter()
            .filter(|it| !it.fault.is_empty() && it.half_points == 2 * seat as u32)
            .count();
        lines.push(format!(
            "{name}: {mean} ms a move, longest {longest} ms, {} overruns, {forfeits} forfeits",
            clock.overruns
        ));
    }
    lines.join("\n")
}

/// The two games of an opening are not independent, so the margin comes from the spread of the pairs.
fn score_and_margin(results: &[GameResult]) -> (f64, f64) {
    let score = |games: &[GameResult]| {
        games
            .iter()
            .map(|it| f64::from(it.half_points))
            .sum::<f64>()
            / (2 * games.len()) as f64
    };
    let (mean, pairs) = (score(results), results.len().div_ceil(2) as f64);
    let variance = results
        .chunks(2)
        .map(|pair| (score(pair) - mean).powi(2))
        .sum::<f64>()
        / (pairs - 1.0).max(1.0);
    (mean, 1.96 * (variance / pairs).sqrt())
}

fn elo(score: f64) -> f64 {
    -400.0 * (1.0 / score.clamp(0.0, 1.0) - 1.0).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_quarters_of_the_points_are_191_elo() {
        let results = [2, 2, 2, 0]
            .repeat(25)
            .into_iter()
            .map(|half_points| GameResult {
                half_points,
                ..Default::default()
            });
        assert!(
            report(&results.collect::<Vec<_>>())
                .starts_with("+75 =0 -25: 75.0%, +191 Elo (95%: +131 to +263)")
        );
    }

    #[test]
    fn a_result_comes_back_from_its_line() {
        let mut result = GameResult {
            half_points: 2,
            moves: "h8i9".into(),
            fault: "answered \"no way\"".into(),
            ..Default::default()
        };
        result.clocks[1].add(Duration::from_millis(140), Duration::from_millis(130));
        assert!(
            report(&[result.clone()])
                .ends_with("second: 140 ms a move, longest 140 ms, 1 overruns, 1 forfeits")
        );
        assert_eq!(GameResult::read(&result.to_string()), Some(result));
    }
}
