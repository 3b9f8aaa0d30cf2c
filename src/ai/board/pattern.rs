//! The four lines through a cell, and what they amount to together.

use std::sync::LazyLock;

use crate::ai::board::line::LineClass;

/// A line for each direction, at four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellLines(u16);

/// What a stone would threaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    Quiet,
    /// Certainly forbidden. Two threes are not, since one may be false: see `Board::is_foul`.
    Foul,
    DoubleThree,
    /// A four that builds nothing else.
    Four,
    /// A four that also builds towards another threat.
    BuildingFour,
    FourThree,
    /// A straight four or two fours: only a five beats it.
    WinningFour,
    Five,
}

/// The weights know a star by its pattern: its lines in any order, with a five counted as a straight four.
pub const PATTERN_LINES: usize = LineClass::Five as usize;
pub const PATTERNS: usize =
    PATTERN_LINES * (PATTERN_LINES + 1) * (PATTERN_LINES + 2) * (PATTERN_LINES + 3) / 24;
/// Tables by pattern are this long, so that no index needs checking.
pub const PATTERN_SLOTS: usize = 1 << 12;

/// A star's pattern and its threat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PatternInfo(u16);

pub struct PatternLookup([PatternInfo; 1 << 16]);

impl Threat {
    pub const COUNT: usize = 8;
    /// Strongest first.
    pub const FOURS: [Threat; 4] = [
        Threat::WinningFour,
        Threat::FourThree,
        Threat::BuildingFour,
        Threat::Four,
    ];

    fn from_lines(lines: [LineClass; 4], has_fouls: bool) -> Threat {
        let count = |from: LineClass, to: LineClass| {
            lines
                .iter()
                .filter(|line| (from..=to).contains(line))
                .count()
        };
        match (
            count(LineClass::Four, LineClass::StraightFour),
            count(LineClass::OpenThree, LineClass::WideThree),
        ) {
            _ if lines.contains(&LineClass::Five) => Threat::Five,
            (fours, _) if has_fouls && (fours >= 2 || lines.contains(&LineClass::Foul)) => {
                Threat::Foul
            }
            (fours, _) if fours >= 2 || lines.contains(&LineClass::StraightFour) => {
                Threat::WinningFour
            }
            (1, 1..) => Threat::FourThree,
            (1, _) if count(LineClass::NarrowTwo, LineClass::RoomyThree) > 0 => {
                Threat::BuildingFour
            }
            (1, _) => Threat::Four,
            (_, 2..) => Threat::DoubleThree,
            _ => Threat::Quiet,
        }
    }
}

impl CellLines {
    pub fn line(self, direction: usize) -> LineClass {
        LineClass::ALL[usize::from(self.0 >> (4 * direction) & 0xf).min(LineClass::Five as usize)]
    }

    pub fn lines(self) -> [LineClass; 4] {
        [0, 1, 2, 3].map(|direction| self.line(direction))
    }

    pub fn with(self, direction: usize, line: LineClass) -> CellLines {
        CellLines(self.0 & !(0xf << (4 * direction)) | (line as u16) << (4 * direction))
    }
}

impl PatternInfo {
    pub fn pattern(self) -> usize {
        usize::from(self.0) % PATTERN_SLOTS
    }

    /// `Threat as usize`.
    pub fn threat(self) -> usize {
        usize::from(self.0) / PATTERN_SLOTS % Threat::COUNT
    }
}

impl PatternLookup {
    pub fn shared(has_fouls: bool) -> &'static PatternLookup {
        static TABLES: [LazyLock<PatternLookup>; 2] = [
            LazyLock::new(|| PatternLookup::new(false)),
            LazyLock::new(|| PatternLookup::new(true)),
        ];
        &TABLES[usize::from(has_fouls)]
    }

    pub fn get(&self, star: CellLines) -> PatternInfo {
        self.0[usize::from(star.0)]
    }

    fn new(has_fouls: bool) -> PatternLookup {
        PatternLookup(std::array::from_fn(|bits| {
            let lines = CellLines(bits as u16).lines();
            let mut sorted = lines.map(|line| if line == LineClass::Five { LineClass::StraightFour } else { line } as usize);
            sorted.sort_unstable();
            let [d, c, b, a] = sorted;
            // Its place in `patterns`.
            let pattern = a * (a + 1) * (a + 2) * (a + 3) / 24
                + b * (b + 1) * (b + 2) / 6
                + c * (c + 1) / 2
                + d;
            PatternInfo(
                (Threat::from_lines(lines, has_fouls) as usize * PATTERN_SLOTS + pattern) as u16,
            )
        }))
    }
}

/// The lines of each pattern in turn, strongest first, as `Line as usize`.
pub fn patterns() -> impl Iterator<Item = [usize; 4]> {
    let below = |most: usize| 0..=most;
    (0..PATTERN_LINES).flat_map(move |a| {
        below(a).flat_map(move |b| below(b).flat_map(move |c| below(c).map(move |d| [a, b, c, d])))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_are_numbered_in_order_whatever_the_directions() {
        assert_eq!(patterns().count(), PATTERNS);
        for (number, lines) in patterns().enumerate() {
            let star = (0..4).fold(CellLines::default(), |star, index| {
                star.with((index + number) % 4, LineClass::ALL[lines[index]])
            });
            assert_eq!(PatternLookup::shared(false).get(star).pattern(), number);
        }
    }
}
