//! The builder. `tests/cli/languages/` runs the code that it writes.

use std::error::Error;

use numtab::generator::{Emit, Language, Table};

#[test]
fn a_bad_option_is_an_error_from_render() {
    let (hex, diputs) = (Table::builtin("hex").unwrap(), Table::builtin("diputs").unwrap());
    let rust = || Emit::new(&hex, Language::Rust);
    for (emit, message) in [
        (rust().order("abc"), "the order lacks segment 'd'"),
        (rust().order("é"), "unknown segment 'é'"),
        (rust().prefix(""), "must be an identifier"),
        (rust().prefix(&"é".repeat(30)), "must be an identifier"),
        (rust().progmem(true), "but only with c"),
        (Emit::new(&diputs, Language::C).active_low(false), "need a segments table"),
    ] {
        let error: Box<dyn Error + Send + Sync> = emit.render().unwrap_err().into();
        assert!(error.to_string().contains(message), "{error}");
    }
    assert!(Table::builtin("roman").is_none());
}

#[test]
fn c_takes_its_default_prefix_from_the_name() {
    let hex = Table::builtin("hex").unwrap();
    let parsed = Table::parse(hex.to_toml().as_bytes()).unwrap();
    for (table, name) in [
        (hex, " hex_codes["),
        (parsed.clone(), " table_codes["),
        (parsed.named("My Board"), " my_board_codes["),
    ] {
        assert!(Emit::new(&table, Language::C).render().unwrap().contains(name), "{name}");
    }
}

#[test]
fn a_command_cannot_leave_its_comment() {
    let hex = Table::builtin("hex").unwrap();
    let emit = Emit::new(&hex, Language::C).regenerate_with(["make", "", "a b", "\n\\"]);
    let code = emit.render().unwrap();
    assert_eq!(code.lines().nth(1), Some(r"// Regenerate with: make '' 'a b' $'\012\134'"));
    assert_eq!(Emit::new(&hex, Language::C).is_current(&code), Ok(true));
    assert_eq!(emit.is_current(&format!("\u{FEFF}{code}")), Ok(true));
    assert_eq!(emit.active_low(true).is_current(&code), Ok(false));
}
