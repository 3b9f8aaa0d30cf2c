//! The Smart Game Format.

mod read;
mod tokens;
mod values;
mod write;

pub use read::read;
pub use tokens::start;
pub use values::{point_name, rectangle, set_up_stones, side_to_move, write_set_up};
pub use write::write;

/// Keeps what `RU` said when that was more than a winning rule, such as `Soosyrv-8`.
const ORIGINAL_RULE: &str = "WUZIRU";
