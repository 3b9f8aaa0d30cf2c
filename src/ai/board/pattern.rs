//! Combines the four lines through a cell into a pattern and a threat.
//!
//! A pattern is a cell's line classes in any order, with a five counted as a straight four. The
//! weights know a pattern by its number.

use std::sync::LazyLock;

use strum::{EnumCount, VariantArray};

use super::cell::DIRECTIONS;
use super::line::LineClass;

/// How many line classes can occur in a pattern: all but `Five`.
pub const PATTERN_CLASSES: usize = LineClass::Five as usize;
pub const PATTERNS: usize = pattern_number([PATTERN_CLASSES, 0, 0, 0]);
/// The patterns before this one have no line above a one, so no stone that could help is in reach.
pub const FIRST_ACTIVE_PATTERN: usize = pattern_number([LineClass::ClosedTwo as usize, 0, 0, 0]);
/// The next power of two above `PATTERNS`.
const PATTERN_SLOTS: usize = 1 << 12;

/// What a stone would threaten, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumCount)]
pub enum Threat {
    Quiet,
    /// The move is certainly forbidden. Two threes do not count, since one of them may be false:
    /// see `Board::is_foul`.
    Foul,
    DoubleThree,
    /// A four that builds nothing else.
    Four,
    /// A four that also builds towards another threat.
    BuildingFour,
    FourThree,
    /// A straight four or two fours, which only a five beats.
    WinningFour,
    Five,
}

impl Threat {
    /// Every kind of four, strongest first.
    pub const FOURS: [Threat; 4] = [
        Threat::WinningFour,
        Threat::FourThree,
        Threat::BuildingFour,
        Threat::Four,
    ];

    fn from_lines(lines: [LineClass; DIRECTIONS], has_fouls: bool) -> Threat {
        let count = |weakest: LineClass, strongest: LineClass| {
            let range = weakest..=strongest;
            lines.iter().filter(|line| range.contains(line)).count()
        };
        let fours = count(LineClass::Four, LineClass::StraightFour);
        let open_threes = count(LineClass::OpenThree, LineClass::WideThree);
        let building_lines = count(LineClass::NarrowTwo, LineClass::RoomyThree);

        if lines.contains(&LineClass::Five) {
            Threat::Five
        } else if has_fouls && (fours >= 2 || lines.contains(&LineClass::Foul)) {
            Threat::Foul
        } else if fours >= 2 || lines.contains(&LineClass::StraightFour) {
            Threat::WinningFour
        } else if fours == 1 && open_threes > 0 {
            Threat::FourThree
        } else if fours == 1 && building_lines > 0 {
            Threat::BuildingFour
        } else if fours == 1 {
            Threat::Four
        } else if open_threes >= 2 {
            Threat::DoubleThree
        } else {
            Threat::Quiet
        }
    }
}

/// The line class in each direction, packed into one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellLines(u16);

impl CellLines {
    const CLASS_BITS: usize = 4;
    const CLASS_MASK: u16 = (1 << Self::CLASS_BITS) - 1;

    pub fn get(self, direction: usize) -> LineClass {
        LineClass::VARIANTS[self.class_index(direction).min(LineClass::COUNT - 1)]
    }

    /// The class, as `LineClass as usize`.
    #[inline]
    pub fn class_index(self, direction: usize) -> usize {
        usize::from((self.0 >> (Self::CLASS_BITS * direction)) & Self::CLASS_MASK)
    }

    pub fn to_array(self) -> [LineClass; DIRECTIONS] {
        [0, 1, 2, 3].map(|direction| self.get(direction))
    }

    pub fn with(self, direction: usize, class: LineClass) -> CellLines {
        let shift = Self::CLASS_BITS * direction;
        let others = self.0 & !(Self::CLASS_MASK << shift);
        CellLines(others | ((class as u16) << shift))
    }
}

/// The pattern and the threat of a cell's lines, packed into one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PatternInfo(u16);

impl PatternInfo {
    fn new(lines: [LineClass; DIRECTIONS], has_fouls: bool) -> PatternInfo {
        let threat = Threat::from_lines(lines, has_fouls);

        let mut classes = lines.map(|line| match line {
            LineClass::Five => LineClass::StraightFour as usize,
            other => other as usize,
        });
        classes.sort_unstable();
        classes.reverse();

        PatternInfo((threat as usize * PATTERN_SLOTS + pattern_number(classes)) as u16)
    }

    pub fn pattern(self) -> usize {
        usize::from(self.0) % PATTERN_SLOTS
    }

    /// The threat, as `Threat as usize`.
    pub fn threat_index(self) -> usize {
        usize::from(self.0) / PATTERN_SLOTS % Threat::COUNT
    }
}

/// The `PatternInfo` of every possible `CellLines`.
pub struct PatternLookup([PatternInfo; 1 << u16::BITS]);

impl PatternLookup {
    /// The table for a colour that can foul, or for one that cannot. Each is built on first use.
    pub fn shared(has_fouls: bool) -> &'static PatternLookup {
        static TABLES: [LazyLock<PatternLookup>; 2] = [
            LazyLock::new(|| PatternLookup::new(false)),
            LazyLock::new(|| PatternLookup::new(true)),
        ];
        &TABLES[usize::from(has_fouls)]
    }

    fn new(has_fouls: bool) -> PatternLookup {
        PatternLookup(std::array::from_fn(|bits| {
            PatternInfo::new(CellLines(bits as u16).to_array(), has_fouls)
        }))
    }

    pub fn get(&self, lines: CellLines) -> PatternInfo {
        self.0[usize::from(lines.0)]
    }
}

/// Every pattern in order of number. Each lists its lines strongest first, as `LineClass as usize`.
#[cfg(any(test, feature = "lab"))]
pub fn all_patterns() -> impl Iterator<Item = [usize; DIRECTIONS]> {
    (0..PATTERN_CLASSES)
        .flat_map(|a| (0..=a).map(move |b| [a, b]))
        .flat_map(|[a, b]| (0..=b).map(move |c| [a, b, c]))
        .flat_map(|[a, b, c]| (0..=c).map(move |d| [a, b, c, d]))
}

/// How many patterns come before this one in `all_patterns`, by the combinatorial number system.
const fn pattern_number([a, b, c, d]: [usize; DIRECTIONS]) -> usize {
    a * (a + 1) * (a + 2) * (a + 3) / 24 + b * (b + 1) * (b + 2) / 6 + c * (c + 1) / 2 + d
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_are_numbered_in_order_whatever_the_directions() {
        assert_eq!(all_patterns().count(), PATTERNS);

        for (number, classes) in all_patterns().enumerate() {
            let mut lines = CellLines::default();
            for (index, class) in classes.into_iter().enumerate() {
                let direction = (index + number) % DIRECTIONS;
                lines = lines.with(direction, LineClass::VARIANTS[class]);
            }

            assert_eq!(PatternLookup::shared(false).get(lines).pattern(), number);
        }
    }
}
