//! The view of a source that all stages share: tokens, literals, brackets and statements.

mod definitions;
pub mod literal;
mod outline;
mod region;
mod token;

pub use definitions::{Definition, body_from, definitions};
pub use literal::{
    LeadingZero, Notation, Number, Operator, fits, has_doubtful_zero, is_word_char, unescape,
};
pub use outline::{Group, Outline};
pub use region::{Declared, Region, is_adder, is_branching};
pub use token::{Kind, Neighbours, Quote, Token, is_macro_mark};
