//! Each opening rule, as a list of steps.

use strum::{EnumIter, EnumString, IntoStaticStr};

use crate::game::{Color, Point, Size};

/// How a game begins. It is apart from what wins it.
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
    Soosyrv8,
    Taraguchi10,
}

/// Where a stone may go. A number is the side of a square around the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Anywhere,
    Within(u8),
    Outside(u8),
}

/// What is to be decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecisionKind {
    Stone(Zone),
    /// Which colour to play, unless the third way is taken.
    Choose(Option<ThirdOption>),
    /// How many fifth moves Black is to offer.
    Count,
    Offer,
    /// One of the offers.
    Keep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThirdOption {
    TwoStones,
    TenOffers,
}

/// A duty, and the colour held by the player who has it.
pub(super) type Step = (Color, DecisionKind);

const B: Color = Color::Black;
const W: Color = Color::White;
const STONE: DecisionKind = DecisionKind::Stone(Zone::Anywhere);
const SWAP: DecisionKind = DecisionKind::Choose(None);
const CENTRE: DecisionKind = DecisionKind::Stone(Zone::Within(1));
const IN_3: DecisionKind = DecisionKind::Stone(Zone::Within(3));
const IN_5: DecisionKind = DecisionKind::Stone(Zone::Within(5));

impl OpeningRule {
    /// As in flags and files.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn suits(self, size: Size) -> bool {
        matches!(
            self,
            OpeningRule::Free | OpeningRule::Swap1 | OpeningRule::Swap2
        ) || size.has_room_around_centre()
    }

    pub fn has_swaps(self) -> bool {
        self.steps()
            .iter()
            .any(|(_, duty)| matches!(duty, DecisionKind::Choose(_)))
    }

    pub(super) fn steps(self) -> &'static [Step] {
        match self {
            OpeningRule::Free => &[],
            OpeningRule::Pro => &[
                (B, CENTRE),
                (W, STONE),
                (B, DecisionKind::Stone(Zone::Outside(5))),
            ],
            OpeningRule::LongPro => &[
                (B, CENTRE),
                (W, STONE),
                (B, DecisionKind::Stone(Zone::Outside(7))),
            ],
            OpeningRule::Swap1 => &[(B, STONE), (W, SWAP)],
            OpeningRule::Swap2 => &[
                (B, STONE),
                (B, STONE),
                (B, STONE),
                (W, DecisionKind::Choose(Some(ThirdOption::TwoStones))),
            ],
            OpeningRule::Rif => &[
                (B, CENTRE),
                (B, IN_3),
                (B, IN_5),
                (W, SWAP),
                (W, STONE),
                (B, DecisionKind::Offer),
                (W, DecisionKind::Keep),
            ],
            OpeningRule::Soosyrv8 => &[
                (B, CENTRE),
                (B, IN_3),
                (B, IN_5),
                (W, SWAP),
                (W, STONE),
                (W, DecisionKind::Count),
                (B, SWAP),
                (B, DecisionKind::Offer),
                (W, DecisionKind::Keep),
            ],
            OpeningRule::Taraguchi10 => &[
                (B, CENTRE),
                (W, SWAP),
                (W, IN_3),
                (B, SWAP),
                (B, IN_5),
                (W, SWAP),
                (W, DecisionKind::Stone(Zone::Within(7))),
                (B, DecisionKind::Choose(Some(ThirdOption::TenOffers))),
                (B, DecisionKind::Stone(Zone::Within(9))),
                (W, SWAP),
            ],
        }
    }
}

impl ThirdOption {
    /// They take the place of the rule's remaining ones.
    pub(super) fn steps(self) -> &'static [Step] {
        match self {
            ThirdOption::TwoStones => &[(W, STONE), (W, STONE), (B, SWAP)],
            ThirdOption::TenOffers => &[(B, DecisionKind::Offer), (W, DecisionKind::Keep)],
        }
    }
}

impl Zone {
    pub fn allows(self, size: Size, point: Point) -> bool {
        let side = 2 * size.centre().distance(point) + 1;
        match self {
            Zone::Anywhere => true,
            Zone::Within(limit) => side <= limit,
            Zone::Outside(limit) => side > limit,
        }
    }
}
