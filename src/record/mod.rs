//! Game records: text in, games out.

pub mod move_text;
