//! The last stage names the chosen font's glyphs and makes its table, or says why there is none.

mod comments;
pub mod refusal;
mod resolution;
mod slots;
mod table;

pub use table::{Reading, name};
