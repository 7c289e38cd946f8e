//! Gives the identifiers that a bundle declares the shortest free names, most frequent first.
//!
//! One table renames every occurrence of an identifier, whatever its scope, so no two names can
//! collide. That is correct unless some occurrence refers to std. Such an identifier is *pinned*,
//! and keeps its name.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use itertools::{Itertools, iproduct};
use proc_macro2::{Delimiter, Ident, Spacing, TokenStream, TokenTree};

use super::syntax::{Attribute, get_contents, is_ident, is_punct, map_group};

/// The members that both a solver and a std type have. Only type inference could tell their uses
/// apart. If one is missing here, the submission does not compile.
const SHARED_WITH_STD: [&str; 14] = [
    "Item",
    "and",
    "count",
    "fill",
    "flush",
    "fmt",
    "last",
    "len",
    "map",
    "next",
    "or",
    "wrapping_add",
    "wrapping_sub",
    "zip",
];

/// The keywords that precede the name which they declare.
const ITEM_KEYWORDS: [&str; 8] =
    ["const", "enum", "fn", "mod", "static", "struct", "trait", "type"];

/// The keywords that can stand where a declared name does, or that are as short as a new name.
const KEYWORDS: [&str; 10] = ["_", "as", "crate", "do", "fn", "if", "in", "mut", "ref", "self"];

/// The roots of a path within the bundle, besides its declared names.
const LOCAL_ROOTS: [&str; 4] = ["Self", "crate", "self", "super"];

/// Renames the identifiers that `bundle` declares, except those that occur in `verbatim`.
pub fn shorten_identifiers(bundle: TokenStream, verbatim: TokenStream) -> TokenStream {
    let mut symbols = SymbolTable::default();
    visit_tokens(verbatim, &mut |_, tokens| symbols.pinned.extend(get_name(&tokens[0])));
    visit_tokens(bundle.clone(), &mut |before, tokens| symbols.add_declarations(before, tokens));
    visit_tokens(bundle.clone(), &mut |before, tokens| symbols.add_references(before, tokens));
    replace_identifiers(bundle, &symbols.assign_short_names())
}

#[derive(Default)]
struct SymbolTable {
    declared: HashSet<String>,
    /// The declared functions that take `self`.
    methods: HashSet<String>,
    pinned: HashSet<String>,
    occurrence_counts: HashMap<String, usize>,
}

impl SymbolTable {
    /// Records what the first of `tokens` declares, if anything.
    fn add_declarations(&mut self, before: &[TokenTree], tokens: &[TokenTree]) {
        let Some(first) = get_name(&tokens[0]) else { return };
        // `'static` and `*const` are no keywords of an item.
        let is_in_type =
            before.last().is_some_and(|last| is_punct(last, '\'') || is_punct(last, '*'));
        match (first.as_str(), &tokens[1..]) {
            (keyword, [name, signature @ ..])
                if ITEM_KEYWORDS.contains(&keyword) && !is_in_type =>
            {
                self.declared.extend(get_name(name));
                self.methods.extend(get_name(name).filter(|_| takes_self(signature)));
            }
            ("let", rest) => {
                self.add_bindings(rest, |token| is_punct(token, '=') || is_colon(token))
            }
            ("for", rest) => self.add_bindings(rest, |token| is_ident(token, "in")),
            // A field, a parameter or a bounded type parameter.
            (_, [next, ..]) if is_colon(next) => self.declared.extend([first]),
            _ => {}
        }
    }

    /// Records the variables of the pattern that starts `tokens`, and ends before `is_end` holds.
    fn add_bindings(&mut self, tokens: &[TokenTree], is_end: fn(&TokenTree) -> bool) {
        // The `for` of an `impl` has no `in`.
        let Some(end) = tokens.iter().position(is_end) else { return };
        visit_tokens(tokens[..end].iter().cloned().collect(), &mut |_, tokens| {
            let is_variable = |name: &String| name.starts_with(char::is_lowercase);
            self.declared.extend(get_name(&tokens[0]).filter(is_variable));
        });
    }

    /// Counts the first of `tokens`, and pins the names that it shows to be std's.
    fn add_references(&mut self, before: &[TokenTree], tokens: &[TokenTree]) {
        if let TokenTree::Literal(literal) = &tokens[0] {
            self.pinned.extend(list_format_arguments(&literal.to_string()));
        }
        let Some(name) = get_name(&tokens[0]) else { return };
        let is_std_method = is_method_call(before, tokens) && !self.methods.contains(&name);
        let is_macro_call =
            matches!(tokens, [_, bang, TokenTree::Group(_), ..] if is_punct(bang, '!'));
        if is_std_method || is_macro_call {
            self.pinned.insert(name.clone());
        }
        let is_local = self.declared.contains(&name) || LOCAL_ROOTS.contains(&name.as_str());
        if name == "std" || !is_local {
            self.pin_path(&tokens[1..]);
        }
        *self.occurrence_counts.entry(name).or_default() += 1;
    }

    /// Pins each `::segment` that starts `tokens`. A segment may be the braces of a `use`.
    fn pin_path(&mut self, mut tokens: &[TokenTree]) {
        while let [first, second, segment, rest @ ..] = tokens
            && is_punct(first, ':')
            && is_punct(second, ':')
        {
            visit_tokens(segment.clone().into(), &mut |_, tokens| {
                self.pinned.extend(get_name(&tokens[0]));
            });
            tokens = rest;
        }
    }

    fn assign_short_names(&self) -> HashMap<String, String> {
        let is_reserved = |name: &str| {
            self.pinned.contains(name)
                || SHARED_WITH_STD.contains(&name)
                || KEYWORDS.contains(&name)
        };
        let is_renamed = |name: &String| self.declared.contains(name) && !is_reserved(name);
        let is_free = |name: &String| {
            is_renamed(name) || !(is_reserved(name) || self.occurrence_counts.contains_key(name))
        };
        let letters = ('a'..='z').chain('A'..='Z');
        let pairs = iproduct!(letters.clone(), letters.clone()).map(<[char; 2]>::from);
        let short_names = letters.map(String::from).chain(pairs.map(String::from_iter));
        self.occurrence_counts
            .iter()
            .filter(|(name, _)| is_renamed(name))
            .sorted_by_key(|&(name, count)| (Reverse(count), name))
            .map(|(name, _)| name.clone())
            .zip(short_names.filter(is_free))
            .collect()
    }
}

/// Calls `visit` for each token outside an attribute, at any depth. It gets the token's group in two
/// parts: the tokens before it, and those from it on.
fn visit_tokens(stream: TokenStream, visit: &mut dyn FnMut(&[TokenTree], &[TokenTree])) {
    let tokens = Vec::from_iter(stream);
    let mut index = 0;
    while index < tokens.len() {
        let (before, rest) = tokens.split_at(index);
        match &rest[0] {
            TokenTree::Group(group) => visit_tokens(group.stream(), visit),
            _ => visit(before, rest),
        }
        index += Attribute::parse(rest).map_or(1, |attribute| attribute.token_count);
    }
}

fn replace_identifiers(stream: TokenStream, short_names: &HashMap<String, String>) -> TokenStream {
    let mut tokens = Vec::from_iter(stream);
    let mut index = 0;
    while index < tokens.len() {
        match &tokens[index] {
            TokenTree::Group(group) => {
                tokens[index] = map_group(group, |inner| replace_identifiers(inner, short_names));
            }
            TokenTree::Ident(ident) if let Some(name) = short_names.get(&ident.to_string()) => {
                tokens[index] = Ident::new(name, ident.span()).into();
            }
            _ => {}
        }
        index += Attribute::parse(&tokens[index..]).map_or(1, |attribute| attribute.token_count);
    }
    TokenStream::from_iter(tokens)
}

fn get_name(token: &TokenTree) -> Option<String> {
    matches!(token, TokenTree::Ident(_)).then(|| token.to_string())
}

/// Whether `token` is a `:` that starts no `::`.
fn is_colon(token: &TokenTree) -> bool {
    is_punct(token, ':')
        && matches!(token, TokenTree::Punct(colon) if colon.spacing() == Spacing::Alone)
}

/// Whether the first parameter list in `signature` has a `self`.
fn takes_self(signature: &[TokenTree]) -> bool {
    let parameters = signature.iter().find_map(|token| get_contents(token, Delimiter::Parenthesis));
    parameters.unwrap_or_default().iter().any(|token| is_ident(token, "self"))
}

/// Whether the first of `tokens` is the name in `.name(` or `.name::<`.
fn is_method_call(before: &[TokenTree], tokens: &[TokenTree]) -> bool {
    let follows_dot = match before {
        [.., previous, last] => is_punct(last, '.') && !is_punct(previous, '.'),
        _ => false,
    };
    let starts_arguments = |next: &TokenTree| {
        is_punct(next, ':') || get_contents(next, Delimiter::Parenthesis).is_some()
    };
    follows_dot && tokens.get(1).is_some_and(starts_arguments)
}

/// The words between braces in `literal`. If it is a format string, they name variables.
fn list_format_arguments(literal: &str) -> Vec<String> {
    let placeholders = literal.split('{').skip(1).filter_map(|rest| rest.split('}').next());
    let is_separator = |character: char| !character.is_alphanumeric() && character != '_';
    placeholders.flat_map(|placeholder| placeholder.split(is_separator)).map(String::from).collect()
}
