//! The opening rules, each written out as a list of steps.

use strum::{EnumIter, EnumString, IntoStaticStr};

use crate::game::{Color, Point, Size};
use DecisionKind::{Choose, Count, Keep, Offer, Stone};
use Zone::{Anywhere, Outside, Within};

/// How a game begins. It is independent of the [`Rule`](crate::game::Rule) that says what wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, IntoStaticStr, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum OpeningRule {
    #[default]
    Free,
    Pro,
    LongPro,
    Swap1,
    Swap2,
    Rif,
    Yamaguchi,
    Soosyrv8,
    Taraguchi10,
}

/// Where a stone may go. The number is the side of a square around the centre of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Anywhere,
    Within(u8),
    Outside(u8),
}

/// What a step of an opening asks a player to decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecisionKind {
    /// Place the next stone in this zone.
    Stone(Zone),
    /// Choose which colour to play, or take the third option if there is one.
    Choose(Option<ThirdOption>),
    /// Say how many fifth moves Black has to offer.
    Count,
    /// Offer a fifth move.
    Offer,
    /// Pick the offer that becomes the fifth move.
    Keep,
}

/// What some rules allow in place of choosing a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThirdOption {
    /// In Swap2, place two more stones and leave the choice of colour to the opponent.
    TwoStones,
    /// In Taraguchi-10, offer ten fifth moves.
    TenOffers,
}

/// One step of an opening rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    /// The colour that the deciding player holds at this step. It need not be the colour of a stone
    /// that the step places.
    pub decider: Color,
    pub kind: DecisionKind,
}

impl Step {
    pub fn is_stone(&self) -> bool {
        matches!(self.kind, Stone(_))
    }

    pub fn is_color_choice(&self) -> bool {
        matches!(self.kind, Choose(_))
    }
}

const fn black(kind: DecisionKind) -> Step {
    Step {
        decider: Color::Black,
        kind,
    }
}

const fn white(kind: DecisionKind) -> Step {
    Step {
        decider: Color::White,
        kind,
    }
}

const CENTRE: Zone = Within(1);
const MAY_SWAP: DecisionKind = Choose(None);

const PRO: &[Step] = &[
    black(Stone(CENTRE)),
    white(Stone(Anywhere)),
    black(Stone(Outside(5))),
];

const LONG_PRO: &[Step] = &[
    black(Stone(CENTRE)),
    white(Stone(Anywhere)),
    black(Stone(Outside(7))),
];

const SWAP1: &[Step] = &[black(Stone(Anywhere)), white(MAY_SWAP)];

const SWAP2: &[Step] = &[
    black(Stone(Anywhere)),
    black(Stone(Anywhere)),
    black(Stone(Anywhere)),
    white(Choose(Some(ThirdOption::TwoStones))),
];

const SWAP2_TWO_STONES: &[Step] = &[
    white(Stone(Anywhere)),
    white(Stone(Anywhere)),
    black(MAY_SWAP),
];

const RIF: &[Step] = &[
    black(Stone(CENTRE)),
    black(Stone(Within(3))),
    black(Stone(Within(5))),
    white(MAY_SWAP),
    white(Stone(Anywhere)),
    black(Offer),
    white(Keep),
];

const YAMAGUCHI: &[Step] = &[
    black(Stone(CENTRE)),
    black(Stone(Within(3))),
    black(Stone(Within(5))),
    black(Count),
    white(MAY_SWAP),
    white(Stone(Anywhere)),
    black(Offer),
    white(Keep),
];

const SOOSYRV8: &[Step] = &[
    black(Stone(CENTRE)),
    black(Stone(Within(3))),
    black(Stone(Within(5))),
    white(MAY_SWAP),
    white(Stone(Anywhere)),
    white(Count),
    black(MAY_SWAP),
    black(Offer),
    white(Keep),
];

const TARAGUCHI10: &[Step] = &[
    black(Stone(CENTRE)),
    white(MAY_SWAP),
    white(Stone(Within(3))),
    black(MAY_SWAP),
    black(Stone(Within(5))),
    white(MAY_SWAP),
    white(Stone(Within(7))),
    black(Choose(Some(ThirdOption::TenOffers))),
    black(Stone(Within(9))),
    white(MAY_SWAP),
];

const TARAGUCHI10_TEN_OFFERS: &[Step] = &[black(Offer), white(Keep)];

impl OpeningRule {
    /// The spelling that flags and files use.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether the rule can be played on this board. Rules with zones need room around a centre.
    pub fn suits(self, size: Size) -> bool {
        match self {
            OpeningRule::Free | OpeningRule::Swap1 | OpeningRule::Swap2 => true,
            _ => size.has_room_around_centre(),
        }
    }

    pub fn has_swaps(self) -> bool {
        self.steps().iter().any(Step::is_color_choice)
    }

    /// Whether Black may come to offer several fifth moves.
    pub fn has_offers(self) -> bool {
        use OpeningRule::*;

        matches!(self, Rif | Yamaguchi | Soosyrv8 | Taraguchi10)
    }

    pub(super) fn steps(self) -> &'static [Step] {
        match self {
            OpeningRule::Free => &[],
            OpeningRule::Pro => PRO,
            OpeningRule::LongPro => LONG_PRO,
            OpeningRule::Swap1 => SWAP1,
            OpeningRule::Swap2 => SWAP2,
            OpeningRule::Rif => RIF,
            OpeningRule::Yamaguchi => YAMAGUCHI,
            OpeningRule::Soosyrv8 => SOOSYRV8,
            OpeningRule::Taraguchi10 => TARAGUCHI10,
        }
    }
}

impl ThirdOption {
    /// The steps that replace the rest of the rule once this option is taken.
    pub(super) fn steps(self) -> &'static [Step] {
        match self {
            ThirdOption::TwoStones => SWAP2_TWO_STONES,
            ThirdOption::TenOffers => TARAGUCHI10_TEN_OFFERS,
        }
    }
}

impl Zone {
    pub fn allows(self, size: Size, point: Point) -> bool {
        // This is the side of the smallest square around the centre that contains the point.
        let side = 2 * size.centre().distance(point) + 1;

        match self {
            Anywhere => true,
            Within(limit) => side <= limit,
            Outside(limit) => side > limit,
        }
    }
}
