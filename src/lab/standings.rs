//! The results of a match, as its log keeps them and as they are reported.

use std::fmt;
use std::time::Duration;

/// A result's line has this many fields. The last is the forfeit, which may hold spaces itself.
const FIELDS_PER_LINE: usize = 11;
/// A 95% confidence interval reaches this many standard errors to either side.
const STANDARD_ERRORS_FOR_95_PERCENT: f64 = 1.96;

/// One of the two programs of a match, in the order of the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Program {
    First,
    Second,
}

/// One program's use of time, in a game or in the whole match.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TimeUsage {
    moves: u64,
    total_micros: u64,
    longest_micros: u64,
    overruns: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameResult {
    /// A draw has no winner.
    pub winner: Option<Program>,
    /// This is indexed by [`Program`].
    pub time_usage: [TimeUsage; 2],
    pub moves: String,
    /// What the loser did to forfeit. It is empty if the game was played to its end.
    pub forfeit: String,
}

impl Program {
    pub const BOTH: [Program; 2] = [Program::First, Program::Second];

    pub fn opponent(self) -> Program {
        match self {
            Program::First => Program::Second,
            Program::Second => Program::First,
        }
    }
}

impl TimeUsage {
    pub fn add_move(&mut self, elapsed: Duration, limit: Duration) {
        let micros = elapsed.as_micros() as u64;

        self.merge(&TimeUsage {
            moves: 1,
            total_micros: micros,
            longest_micros: micros,
            overruns: u64::from(elapsed > limit),
        });
    }

    fn merge(&mut self, other: &TimeUsage) {
        self.moves += other.moves;
        self.total_micros += other.total_micros;
        self.longest_micros = self.longest_micros.max(other.longest_micros);
        self.overruns += other.overruns;
    }

    fn parse<'a>(fields: &mut impl Iterator<Item = &'a str>) -> Option<TimeUsage> {
        Some(TimeUsage {
            moves: fields.next()?.parse().ok()?,
            total_micros: fields.next()?.parse().ok()?,
            longest_micros: fields.next()?.parse().ok()?,
            overruns: fields.next()?.parse().ok()?,
        })
    }
}

impl fmt::Display for TimeUsage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} {} {} {}",
            self.moves, self.total_micros, self.longest_micros, self.overruns
        )
    }
}

impl GameResult {
    /// Reads a result as `Display` writes it.
    pub fn parse(line: &str) -> Option<GameResult> {
        let mut fields = line.splitn(FIELDS_PER_LINE, ' ');

        let half_points: u32 = fields.next()?.parse().ok()?;
        let winner = match half_points {
            0 => Some(Program::Second),
            1 => None,
            2 => Some(Program::First),
            _ => return None,
        };

        Some(GameResult {
            winner,
            time_usage: [
                TimeUsage::parse(&mut fields)?,
                TimeUsage::parse(&mut fields)?,
            ],
            moves: fields.next()?.to_owned(),
            forfeit: fields.next()?.to_owned(),
        })
    }

    /// Returns the first program's score in half points.
    fn half_points(&self) -> u32 {
        match self.winner {
            Some(Program::First) => 2,
            None => 1,
            Some(Program::Second) => 0,
        }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let half_points = self.half_points();
        let [first, second] = self.time_usage;
        let GameResult { moves, forfeit, .. } = self;

        write!(f, "{half_points} {first} {second} {moves} {forfeit}")
    }
}

/// Writes a line on the first program's score, and a line on each program's conduct.
pub fn report(results: &[GameResult]) -> String {
    let score = score_summary(results);
    let first = conduct_summary(results, Program::First);
    let second = conduct_summary(results, Program::Second);

    format!("{score}\nfirst: {first}\nsecond: {second}")
}

fn score_summary(results: &[GameResult]) -> String {
    let wins = count_results(results, Some(Program::First));
    let draws = count_results(results, None);
    let losses = count_results(results, Some(Program::Second));

    let elo = format_elo(mean_score(results), standard_error(results));

    format!("+{wins} ={draws} -{losses}: {elo}")
}

/// Writes a share of the points with its Elo difference, and the confidence interval of that.
pub fn format_elo(score: f64, standard_error: f64) -> String {
    let margin = STANDARD_ERRORS_FOR_95_PERCENT * standard_error;
    let percent = 100.0 * score;
    let elo = elo_difference(score);
    let low = elo_difference(score - margin);
    let high = elo_difference(score + margin);

    format!("{percent:.1}%, {elo:+.0} Elo (95%: {low:+.0} to {high:+.0})")
}

fn conduct_summary(results: &[GameResult], program: Program) -> String {
    let mut usage = TimeUsage::default();
    let mut forfeits = 0;

    for result in results {
        usage.merge(&result.time_usage[program as usize]);
        if !result.forfeit.is_empty() && result.winner == Some(program.opponent()) {
            forfeits += 1;
        }
    }

    let mean = usage.total_micros / usage.moves.max(1) / 1000;
    let longest = usage.longest_micros / 1000;
    let overruns = usage.overruns;

    format!("{mean} ms a move, longest {longest} ms, {overruns} overruns, {forfeits} forfeits")
}

fn count_results(results: &[GameResult], winner: Option<Program>) -> usize {
    results
        .iter()
        .filter(|result| result.winner == winner)
        .count()
}

/// Returns the first program's share of the points.
fn mean_score(results: &[GameResult]) -> f64 {
    let half_points: f64 = results
        .iter()
        .map(|result| f64::from(result.half_points()))
        .sum();

    half_points / (2 * results.len()) as f64
}

/// The two games of an opening are not independent, so the error comes from the spread of the
/// pairs.
fn standard_error(results: &[GameResult]) -> f64 {
    let mean = mean_score(results);
    let pairs = results.len().div_ceil(2) as f64;

    let squared_deviations: f64 = results
        .chunks(2)
        .map(|pair| (mean_score(pair) - mean).powi(2))
        .sum();
    let variance = squared_deviations / (pairs - 1.0).max(1.0);

    (variance / pairs).sqrt()
}

fn elo_difference(score: f64) -> f64 {
    -400.0 * (1.0 / score.clamp(0.0, 1.0) - 1.0).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn won_by(program: Program) -> GameResult {
        GameResult {
            winner: Some(program),
            ..GameResult::default()
        }
    }

    /// The second program overruns its time once, and then forfeits.
    fn forfeited_game() -> GameResult {
        let mut result = won_by(Program::First);
        result.moves = "h8i9".to_owned();
        result.forfeit = "answered \"no way\"".to_owned();

        let usage = &mut result.time_usage[Program::Second as usize];
        usage.add_move(Duration::from_millis(140), Duration::from_millis(130));

        result
    }

    #[test]
    fn three_quarters_of_the_points_are_191_elo() {
        let winners = [
            Program::First,
            Program::First,
            Program::First,
            Program::Second,
        ];
        let results: Vec<GameResult> = winners.repeat(25).into_iter().map(won_by).collect();

        assert_eq!(
            report(&results).lines().next(),
            Some("+75 =0 -25: 75.0%, +191 Elo (95%: +131 to +263)")
        );
    }

    #[test]
    fn the_report_counts_overruns_and_forfeits() {
        assert_eq!(
            report(&[forfeited_game()]).lines().last(),
            Some("second: 140 ms a move, longest 140 ms, 1 overruns, 1 forfeits")
        );
    }

    #[test]
    fn a_result_is_parsed_as_it_was_written() {
        let result = forfeited_game();

        assert_eq!(GameResult::parse(&result.to_string()), Some(result));
    }
}
