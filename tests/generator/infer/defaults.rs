//! A default supplies the one digit that a font's cases lack.

use pretty_assertions::assert_eq;

use super::*;

/// A `row` for each digit but `missing`.
fn build_rows_without(missing: usize, row: impl Fn(usize, u8) -> String) -> String {
    rows(10, |digit, code| if digit == missing { String::new() } else { row(digit, code) })
}

#[test]
fn a_default_supplies_any_one_missing_digit() {
    for (missing, default) in HEX[..10].iter().enumerate() {
        let build = |template: &str| {
            build_rows_without(missing, |digit, code| {
                template.replace('N', &digit.to_string()).replace('C', &format!("{code:02X}"))
            })
        };
        for source in [
            format!(
                "switch (n) {{ {} default: return {default}; }}",
                build("case N: return 0xC; ")
            ),
            format!(
                "switch (c) {{ default: s = {default}; break; {} }}",
                build("case 'N': s = 0xC; break; ")
            ),
            format!("match n {{ {} _ => {default} }}", build("N => 0xC, ")),
            format!("case (n) {} default: s = 8'd{default}; endcase", build("4'dN: s = 8'hC; ")),
            format!(
                "with n select s <= {} x\"{default:02X}\" when others;",
                build("x\"C\" when N, ")
            ),
            format!("s = {} {default};", build("n == N ? 0xC : ")),
        ] {
            let found = infer(&source);
            assert_eq!((glyphs(&found.table), found.notes), (DIGITS.into(), vec![]), "{source}");
        }
    }
}

#[test]
fn the_default_decides_between_wirings_that_fit_nine_digits() {
    // Only the 7 tells segment a from segment d.
    let cases = build_rows_without(7, |digit, code| format!("case {digit}: return {code}; "));
    for (default, order) in [(0x07, "pgfedcba"), (0x0E, "pgfeacbd")] {
        let table = infer(&format!("switch (n) {{ {cases} default: return {default}; }}")).table;
        assert!(table.to_toml().contains(order), "{}", table.to_toml());
    }
}

#[test]
fn nine_cases_are_no_font_unless_the_default_draws_the_tenth_digit() {
    let cases = build_rows_without(0, |digit, code| format!("case {digit}: return {code}; "));
    for end in ["}", "default: return 0; }", "default: return 0x40; }", "} send(0x3F);"] {
        let source = format!("switch (n) {{ {cases} {end}");
        let error = Inference::from_source(source.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with("found no ten codes"), "{end}: {error}");
    }
    let source = format!("switch (n) {{ {cases} }}\nchar f[] = {{{}}};", inverted());
    assert_eq!(infer(&source).table.code("0"), Some(0xC0));
}

#[test]
fn an_underscore_key_is_no_default() {
    let items = rows(10, |digit, code| format!("{digit}: {code}, "));
    let notes = infer(&format!("const font = {{{items}\n_: 8}};")).notes;
    assert!(notes[0].starts_with("line 2: `_` and 1 more could be part of the font"), "{notes:?}");

    let arms = rows(10, |digit, code| format!("{digit} => {code}, "));
    assert_eq!(infer(&format!("match n {{ {arms} _ => 8 }}")).notes, [""; 0]);
    let arms = rows(10, |digit, code| format!("  case {digit}: return {code}\n"));
    assert_eq!(infer(&format!("match n:\n{arms}  case _: return 8")).notes, [""; 0]);
}
