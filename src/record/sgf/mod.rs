//! The Smart Game Format, which is the only one that holds everything in a record.
//!
//! In `(;SZ[15];B[hh](;W[ig])(;W[ii]))`, parentheses enclose the game and each variation, a
//! semicolon starts a node, and a property is a name followed by values in brackets.
//!
//! Few programs follow the specification closely, so the reader is lenient and the writer is not.

mod builder;
mod go;
mod header;
mod read;
mod rule_names;
mod tokens;
mod value_end;
mod values;
mod write;

pub use read::read;
pub use tokens::find_start;
pub use values::{
    parse_point, parse_rectangle, point_letters, setup_stones, side_to_move, write_setup,
};
pub use write::write;

/// Wuzi's own property that keeps the value of `RU` when that said more than a winning rule, as
/// `Soosyrv-8` does.
pub const ORIGINAL_RULE: &str = "WUZIRU";
