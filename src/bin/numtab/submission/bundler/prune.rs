//! Removes what a judge does not need: documentation, lint attributes, debug assertions, and the
//! items for tests and for Arm. On Arm a submission still works, with the portable kernel.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::syntax::{Attribute, get_contents, is_ident, is_punct, map_group};

const REMOVED_ATTRIBUTES: [&str; 3] = ["allow", "doc", "expect"];
const DEBUG_ASSERTIONS: [&str; 3] = ["debug_assert", "debug_assert_eq", "debug_assert_ne"];

pub fn prune_tokens(stream: TokenStream) -> TokenStream {
    let tokens = Vec::from_iter(stream);
    let mut kept = Vec::new();
    let mut rest = &tokens[..];
    while let [token, after @ ..] = rest {
        if let Some(count) = count_removable_tokens(rest) {
            rest = &rest[count..];
            continue;
        }
        kept.push(match token {
            TokenTree::Group(group) => map_group(group, prune_tokens),
            other => other.clone(),
        });
        rest = after;
    }
    TokenStream::from_iter(kept)
}

/// How many tokens to remove from the start of `tokens`, if any.
fn count_removable_tokens(tokens: &[TokenTree]) -> Option<usize> {
    if let [name, bang, _, semicolon, ..] = tokens
        && DEBUG_ASSERTIONS.iter().any(|assertion| is_ident(name, assertion))
    {
        return (is_punct(bang, '!') && is_punct(semicolon, ';')).then_some(4);
    }
    let first = Attribute::parse(tokens)?;
    if has_false_condition(tokens) {
        return Some(count_item_tokens(tokens));
    }
    let name = first.contents.first()?;
    REMOVED_ATTRIBUTES.iter().any(|removed| is_ident(name, removed)).then_some(first.token_count)
}

/// Whether one of the attributes that start `tokens` is a `cfg` that is false on a judge.
fn has_false_condition(tokens: &[TokenTree]) -> bool {
    Attribute::parse(tokens).is_some_and(|Attribute { contents, token_count }| {
        is_false(&contents) || has_false_condition(&tokens[token_count..])
    })
}

/// Whether `predicate` is known to be false. The judge's compiler evaluates any other.
fn is_false(predicate: &[TokenTree]) -> bool {
    match predicate {
        [option] => is_ident(option, "test"),
        [key, _, value] => is_ident(key, "target_arch") && value.to_string() == "\"aarch64\"",
        [name, operands] if is_ident(name, "cfg") || is_ident(name, "all") => {
            let operands = get_contents(operands, Delimiter::Parenthesis).unwrap_or_default();
            operands.split(|token| is_punct(token, ',')).any(is_false)
        }
        _ => false,
    }
}

/// The length of the item or statement that starts `tokens`. It ends with a `;`, or with a block
/// that neither a `;` nor an `else` follows.
fn count_item_tokens(tokens: &[TokenTree]) -> usize {
    let continues_item = |next: &TokenTree| is_punct(next, ';') || is_ident(next, "else");
    let is_last = |index: &usize| {
        let is_block = get_contents(&tokens[*index], Delimiter::Brace).is_some();
        is_punct(&tokens[*index], ';')
            || (is_block && !tokens.get(index + 1).is_some_and(continues_item))
    };
    (0..tokens.len()).find(is_last).map_or(tokens.len(), |last| last + 1)
}
