//! Bundles a solver into one Rust source file, within a judge's limit on source size.
//!
//! Only `build.rs` and the unit tests compile this. Each pass works on tokens, so the layout of the
//! solver's source does not matter: `prune` removes what a judge does not need, `inline_modules`
//! joins the files, `rename` shortens identifiers and `print` writes the result.

mod print;
mod prune;
mod rename;
mod syntax;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use syntax::{is_ident, is_punct};

/// The problem-specific parts of a submission.
pub struct Solver<'a> {
    /// The problem's module in the library.
    pub name: &'a str,
    /// The source of its module in `numtab::tables`.
    pub constants: &'a str,
    /// Source that replaces the items which the solver imports from the problem's module.
    pub parent_items: &'a str,
}

/// Returns a whole program. Its modules have the paths that they have below `source_directory`.
pub fn bundle_solver(source_directory: &Path, solver: &Solver<'_>) -> Result<String, String> {
    let Solver { name, constants, parent_items } = solver;
    let modules = format!(
        "#[macro_use] mod cpu;
         mod {name} {{ pub mod solver; {parent_items} }}
         mod tables {{ pub mod {name} {{ {constants} }} }}"
    );
    let modules = inline_modules(prune::prune_tokens(tokenize(&modules)?), source_directory)?;

    // `main` stays readable, since a contestant may edit it.
    let main = include_str!("main.rs.in").replace("@problem@", name);
    let modules = rename::shorten_identifiers(modules, tokenize(&main)?);
    Ok(main + &print::print_tokens(modules))
}

fn tokenize(source: &str) -> Result<TokenStream, String> {
    source.parse::<TokenStream>().map_err(|error| error.to_string())
}

/// Replaces the `;` of each `mod name;` with the pruned contents of its file in `directory`.
fn inline_modules(stream: TokenStream, directory: &Path) -> Result<TokenStream, String> {
    let mut tokens = Vec::from_iter(stream);
    for index in 2..tokens.len() {
        if !is_ident(&tokens[index - 2], "mod") {
            continue;
        }
        let module_path = directory.join(tokens[index - 1].to_string());
        let body = match &tokens[index] {
            TokenTree::Group(body) => body.stream(),
            token if is_punct(token, ';') => prune::prune_tokens(read_module(&module_path)?),
            _ => continue,
        };
        tokens[index] = Group::new(Delimiter::Brace, inline_modules(body, &module_path)?).into();
    }
    Ok(TokenStream::from_iter(tokens))
}

/// Tokenizes `MODULE_PATH.rs` or `MODULE_PATH/mod.rs`.
fn read_module(module_path: &Path) -> Result<TokenStream, String> {
    let file = module_path.with_extension("rs");
    let file = if file.exists() { file } else { module_path.join("mod.rs") };
    let source = fs::read_to_string(&file).map_err(|error| error.to_string());
    source
        .and_then(|source| tokenize(&source))
        .map_err(|cause| format!("{}: {cause}", file.display()))
}
