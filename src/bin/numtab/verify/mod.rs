//! Checks an input against its statement and an output against its answer, and explains an answer.

pub mod checker;
pub mod explanation;
pub mod origin;
pub mod validator;
