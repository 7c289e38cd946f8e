use std::path::Path;

use pretty_assertions::assert_eq;

use super::print::print_tokens;
use super::prune::prune_tokens;
use super::rename::shorten_identifiers;
use super::{Solver, bundle_solver, tokenize};

fn prune_source(source: &str) -> String {
    print_tokens(prune_tokens(tokenize(source).unwrap())).trim_end().to_owned()
}

fn rename_source(source: &str) -> String {
    let bundle = shorten_identifiers(tokenize(source).unwrap(), tokenize("entry").unwrap());
    print_tokens(bundle).trim_end().to_owned()
}

#[test]
fn pruning_is_independent_of_layout() {
    for (source, expected) in [
        ("//! Inner.\n/// Outer.\n#[allow(x)] #[inline] fn f() {} // After.", "#[inline]fn f(){}"),
        ("{ debug_assert!(\n a,\n \"b\"\n ); debug_assert_eq!(a, b); c }", "{c}"),
        ("#[inline] #[cfg(\ntest\n)] fn f() {} fn g() {}", "fn g(){}"),
        ("#[cfg(test)] use a::{b, c}; use d;", "use d;"),
        ("#[cfg(all(unix, target_arch = \"aarch64\"))] if a {} else {} b", "b"),
        ("#[cfg(not(test))] mod a;", "#[cfg(not(test))]mod a;"),
        ("#[cfg(target_arch = \"x86_64\")] mod a;", "#[cfg(target_arch=\"x86_64\")]mod a;"),
    ] {
        assert_eq!(prune_source(source), expected);
    }
}

#[test]
fn printing_keeps_literals_and_token_boundaries() {
    for (source, expected) in [
        ("f(\"a  // b\n  c\", b' ')", "f(\"a  // b\n  c\",b' ')"),
        ("a & &b < -c / *d", "a& &b< -c/ *d"),
        ("let a: Vec<u8> = [(1,),];", "let a:Vec<u8> =[(1,)];"),
        ("break 'outer value", "break 'outer value"),
    ] {
        assert_eq!(prune_source(source), expected);
    }
}

#[test]
fn renaming_shortens_declared_identifiers_by_frequency() {
    assert_eq!(
        rename_source("fn entry(rare: u8) { let (common, _) = (rare, 0); common + common }"),
        "fn entry(b:u8){let(a,_)=(b,0);a+a}"
    );
    assert_eq!(
        rename_source("impl Tape { fn inline(&self) { #[inline] self.inline() } }"),
        "impl Tape{fn a(&self){#[inline]self.a()}}"
    );
}

#[test]
fn renaming_keeps_identifiers_that_refer_to_std() {
    for source in [
        "fn take(){x.take(1)}",
        "fn len(self){x.len()}",
        "fn new(){Vec::new()}",
        "fn write(){write!(x)}",
        "use std::io::{self,Error};enum Error{}",
        "const MAX:u8=u8::MAX;",
        "let width=1;print!(\"{:width$}\")",
        "fn entry()->&'static str{}",
    ] {
        assert_eq!(rename_source(source), source);
    }
}

#[test]
fn missing_module_error_names_its_path() {
    let solver = Solver { name: "diputs", constants: "", parent_items: "" };
    let error = bundle_solver(Path::new("missing"), &solver).unwrap_err();
    assert!(error.replace('\\', "/").starts_with("missing/cpu/mod.rs: "), "{error}");
}
