use super::line::{Line, Star};

/// What a stone would threaten, over all four lines together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    Quiet,
    Three,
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

impl Threat {
    pub const COUNT: usize = Threat::Five as usize + 1;

    pub fn of(star: Star) -> Threat {
        let lines = star.lines();
        let count = |from: Line, to: Line| lines.iter().filter(|line| (from..=to).contains(line)).count();
        let (fours, threes) = (count(Line::Four, Line::Four), count(Line::OpenThree, Line::WideThree));
        match (fours, threes) {
            _ if lines.contains(&Line::Five) => Threat::Five,
            _ if lines.contains(&Line::StraightFour) => Threat::WinningFour,
            (2.., _) => Threat::WinningFour,
            (1, 1..) => Threat::FourThree,
            (1, 0) if count(Line::OpenTwo, Line::ClosedThree) > 0 => Threat::BuildingFour,
            (1, 0) => Threat::Four,
            (0, 2..) => Threat::DoubleThree,
            (0, 1) => Threat::Three,
            (0, 0) => Threat::Quiet,
        }
    }
}
