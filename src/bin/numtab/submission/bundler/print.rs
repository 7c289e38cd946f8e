//! Writes tokens in long lines, with a space only where two would otherwise merge.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

use super::syntax::is_punct;

/// A line ends at the first token boundary past this many bytes. Some editors hang on longer ones.
const LINE_LEN: usize = 1000;

/// The operators and comment openers of two characters, except those that end in `=`.
const DIGRAPHS: [&str; 11] = ["::", "->", "=>", "<-", "&&", "||", "<<", ">>", "..", "//", "/*"];

pub fn print_tokens(stream: TokenStream) -> String {
    let mut printer = Printer::default();
    printer.write_tokens(&Vec::from_iter(stream));
    printer.text + "\n"
}

#[derive(Default)]
struct Printer {
    text: String,
    /// The offset in `text` of the current line.
    line_start: usize,
    /// Whether the last token and the next are one operator or lifetime.
    is_joint: bool,
}

impl Printer {
    fn write_tokens(&mut self, tokens: &[TokenTree]) {
        for token in tokens {
            let TokenTree::Group(group) = token else {
                self.write_token(&token.to_string());
                self.is_joint =
                    matches!(token, TokenTree::Punct(punct) if punct.spacing() == Spacing::Joint);
                continue;
            };
            let (open, close) = match group.delimiter() {
                Delimiter::Parenthesis => ("(", ")"),
                Delimiter::Bracket => ("[", "]"),
                Delimiter::Brace | Delimiter::None => ("{", "}"),
            };
            let mut contents = Vec::from_iter(group.stream());
            // In parentheses a trailing comma can make a tuple.
            contents.pop_if(|last| is_punct(last, ',') && open != "(");
            self.write_token(open);
            self.write_tokens(&contents);
            self.write_token(close);
        }
    }

    fn write_token(&mut self, token: &str) {
        if !self.is_joint {
            if self.text.len() - self.line_start > LINE_LEN {
                self.text.push('\n');
                self.line_start = self.text.len();
            } else if would_merge(&self.text, token) {
                self.text.push(' ');
            }
        }
        self.text += token;
        self.is_joint = false;
    }
}

fn would_merge(before: &str, after: &str) -> bool {
    let (Some(last), Some(next)) = (before.chars().next_back(), after.chars().next()) else {
        return false;
    };
    // A quote or a `#` makes a prefix of the word before it, and a suffix of the one after it.
    let is_word_part = |character: char| character.is_alphanumeric() || "_'\"#".contains(character);
    (is_word_part(last) && is_word_part(next))
        || (next == '=' && "!%&*+-./<=>^|".contains(last))
        || DIGRAPHS.iter().any(|digraph| digraph.chars().eq([last, next]))
}
