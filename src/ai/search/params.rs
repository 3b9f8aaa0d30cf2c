//! The numbers that decide where the search spends its depth. `lab tune` fits them.
//!
//! Margins are on the scale of `score`, and depths are in units of `1 / PLY` of a move.

/// The depth of one move. Depths are finer than moves, so that reductions can be fractional.
pub const PLY: i32 = 16;

/// Declares each parameter with its value, and with the step by which tuning tries it either way.
macro_rules! params {
    ($($(#[$doc:meta])* $name:ident = $value:literal, step $step:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Params {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Default for Params {
            fn default() -> Params {
                Params { $($name: $value,)* }
            }
        }

        #[cfg(feature = "lab")]
        impl Params {
            /// The name and the tuning step of each parameter.
            pub const LIST: &[(&str, i32)] = &[$((stringify!($name), $step),)*];

            /// The values, in the order of `LIST`.
            pub fn values_mut(&mut self) -> Vec<&mut i32> {
                vec![$(&mut self.$name,)*]
            }
        }
    };
}

params! {
    /// A hash move is tested for a singular extension in nodes of at least this depth.
    singular_min_depth = 173, step 30;
    singular_margin_per_ply = 5, step 3;
    singular_extension = 7, step 4;

    /// The first aspiration window reaches this far to either side of the last score.
    aspiration_margin = 18, step 14;

    futility_base = 44, step 20;
    futility_per_ply = 74, step 14;
    futility_when_threatened = 88, step 35;
    futility_when_improving = 47, step 20;
    razoring_base = 114, step 45;
    razoring_per_ply = 103, step 30;

    /// The answers to a three are few, so they cost less depth than other moves.
    defence_cost = 3, step 3;
    /// This is for a four and its forced block together.
    four_cost = 6, step 4;

    /// Both move counts are in sixteenths.
    move_count_base = 35, step 22;
    move_count_per_ply = 26, step 10;
    policy_gap_base = 130, step 35;
    policy_gap_per_ply = 53, step 14;
    /// The root allows this much more of a gap than a node with a null window.
    policy_gap_at_root = 4, step 50;
    /// The same for the principal variation below the root.
    policy_gap_at_pv = 40, step 40;
    /// In 64ths of the deficit.
    policy_gap_by_deficit = 21, step 10;

    /// These three are in 1024ths of a unit of depth.
    reduction_by_lateness = 22, step 8;
    reduction_by_policy_gap = 83, step 18;
    reduction_by_deficit = 40, step 20;
    reduction_at_cut_node = 2, step 6;
    pv_discount = 10, step 6;

    /// These are added to the policy's scores. The history's is for a move with a perfect record.
    history_bonus = 105, step 60;
    killer_bonus = 23, step 22;
    countermove_bonus = 64, step 20;

    /// These are percentages of a move's usual time. A settled position deserves the first, a
    /// change of the best move adds the second, and a fall of the score adds at most the third.
    time_when_settled = 70, step 15;
    time_per_change = 100, step 30;
    time_for_fall = 100, step 30;
}

/// The search that found the hash move may have been this much shallower than the node's, for a
/// singular extension.
pub const SINGULAR_ENTRY_SLACK: i32 = 3 * PLY;
/// Aspiration windows are used from this iteration on.
pub const ASPIRATION_MIN_ITERATION: i32 = 4;
/// A position that is further than this below alpha counts as no worse.
const MAX_DEFICIT: i32 = 400;

/// How unlikely a move is to matter.
#[derive(Clone, Copy)]
pub struct Lateness {
    /// The depth of the move's node.
    pub depth: i32,
    /// How many moves were searched before it.
    pub move_count: i32,
    /// How far its ordering score falls short of the best one in its position.
    pub policy_gap: i32,
    /// How far the position's evaluation falls short of alpha.
    pub deficit: i32,
}

impl Params {
    /// How far above beta the evaluation must be for reverse futility pruning.
    pub fn futility_margin(&self, depth: i32, is_threatened: bool, is_improving: bool) -> i32 {
        self.futility_base
            + self.futility_per_ply * depth / PLY
            + self.futility_when_threatened * i32::from(is_threatened)
            - self.futility_when_improving * i32::from(is_improving)
    }

    /// How far below alpha the evaluation must be for razoring.
    pub fn razoring_margin(&self, depth: i32) -> i32 {
        self.razoring_base + self.razoring_per_ply * depth / PLY
    }

    /// How far every other move must fall short of the hash move for it to be singular.
    pub fn singular_margin(&self, depth: i32) -> i32 {
        self.singular_margin_per_ply * depth / PLY
    }

    /// Whether late move pruning gives up on this move and on all that follow it.
    pub fn prunes(&self, late: Lateness, is_pv: bool) -> bool {
        let max_move_count = self.move_count_base + self.move_count_per_ply * late.depth / PLY;
        let narrowing = self.policy_gap_by_deficit * late.deficit.clamp(0, MAX_DEFICIT) / 64;
        let widening = self.policy_gap_at_pv * i32::from(is_pv);

        16 * late.move_count >= max_move_count
            || late.policy_gap > self.max_policy_gap(late.depth) + widening - narrowing
    }

    /// Whether the root leaves out a move with this gap, until the search is deeper.
    pub fn prunes_at_root(&self, depth: i32, policy_gap: i32) -> bool {
        policy_gap > self.max_policy_gap(depth) + self.policy_gap_at_root
    }

    fn max_policy_gap(&self, depth: i32) -> i32 {
        self.policy_gap_base + self.policy_gap_per_ply * depth / PLY
    }

    /// How much less deeply a late or unlikely move is searched at first.
    pub fn reduction(&self, late: Lateness, is_pv: bool, expects_cutoff: bool) -> i32 {
        let lateness = log2_sixteenths(late.move_count + 1) * log2_sixteenths(1 + late.depth / PLY);
        let sum = self.reduction_by_lateness * lateness
            + self.reduction_by_policy_gap * late.policy_gap
            + self.reduction_by_deficit * late.deficit.clamp(0, MAX_DEFICIT);

        let reduction = sum / 1024 + self.reduction_at_cut_node * i32::from(expects_cutoff)
            - self.pv_discount * i32::from(is_pv);
        reduction.max(0)
    }
}

/// The binary logarithm in sixteenths, interpolated linearly between the powers of two.
fn log2_sixteenths(number: i32) -> i32 {
    let number = number.max(1);
    let whole = number.ilog2();
    let fraction = ((number << 4) >> whole) - 16;
    16 * whole as i32 + fraction
}
