//! Predicates on tokens, which the passes share.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

pub fn is_ident(token: &TokenTree, name: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == name)
}

pub fn is_punct(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == character)
}

/// The contents of `token`, if it is a group with this `delimiter`.
pub fn get_contents(token: &TokenTree, delimiter: Delimiter) -> Option<Vec<TokenTree>> {
    match token {
        TokenTree::Group(group) if group.delimiter() == delimiter => {
            Some(Vec::from_iter(group.stream()))
        }
        _ => None,
    }
}

/// Applies `transform` to the contents of `group`, and keeps its delimiter.
pub fn map_group(group: &Group, transform: impl FnOnce(TokenStream) -> TokenStream) -> TokenTree {
    Group::new(group.delimiter(), transform(group.stream())).into()
}

/// An outer or inner attribute. A doc comment is one too.
pub struct Attribute {
    /// The tokens between its brackets.
    pub contents: Vec<TokenTree>,
    /// How many tokens it takes, with its `#`.
    pub token_count: usize,
}

impl Attribute {
    /// The attribute that starts `tokens`, if one does.
    pub fn parse(tokens: &[TokenTree]) -> Option<Attribute> {
        let token_count = match tokens {
            [hash, bang, ..] if is_punct(hash, '#') && is_punct(bang, '!') => 3,
            [hash, ..] if is_punct(hash, '#') => 2,
            _ => return None,
        };
        let contents = get_contents(tokens.get(token_count - 1)?, Delimiter::Bracket)?;
        Some(Attribute { contents, token_count })
    }
}
