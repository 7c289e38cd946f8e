//! The second stage turns each defined name, and then each constant expression, into one number.

mod bit_macro;
mod constants;
mod fold;
mod operators;

use super::lexer::Source;
use bit_macro::BitMacro;
use fold::Folder;

pub fn evaluate(source: &mut Source<'_>) {
    let bit_macro = BitMacro::survey(&mut source.tokens);
    let folder = Folder { text: source.text, language: source.dialect.language, bit_macro };
    constants::substitute(&folder, &mut source.tokens);
    folder.fold(&mut source.tokens);
}
