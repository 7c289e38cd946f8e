//! What a font's own declaration does to all of its codes gets a note.
//!
//! In each source, `$D` stands for the digits, `$B` for those as a byte string, and `$M` for those as
//! the arms of a `match`, with their braces.

use pretty_assertions::assert_eq;

use super::*;

/// The notes on a source, which must give the digits as they are written.
#[track_caller]
fn notes(source: &str) -> Vec<String> {
    let bytes = format!("b\"{}\"", rows(10, |_, code| format!("\\x{code:02X}")));
    let arms = format!("{{ {} _ => 0 }}", rows(10, |n, code| format!("{n} => {code:#04X}, ")));
    let found = infer(&source.replace("$D", D).replace("$B", &bytes).replace("$M", &arms));
    assert_eq!(glyphs(&found.table), DIGITS, "{source}");
    found.notes
}

#[test]
fn a_call_that_may_change_the_codes_gets_a_note() {
    for (source, callee) in [
        ("FONT = np.invert([$D])", "invert"),
        ("np.invert([$D])", "invert"),
        ("FONT = np.invert(np.array([$D], dtype=np.uint8))", "invert"),
        ("FONT = bytes(reversed(($D)))", "reversed"),
        ("FONT = list(map(flip, [$D]))", "map"),
        ("FONT = [flip(code) for code in [$D]]", "flip"),
        ("FONT = flip($B)", "flip"),
        ("FONT = $B.translate(table)", "translate"),
        ("const font = [$D].reverse();", "reverse"),
        ("const font = Uint8Array.from([$D])\n  .map(flip);", "map"),
        ("def font(): return flip([$D]);", "flip"),
        ("byte[] font() { return flip(new byte[] {$D}); }", "flip"),
        ("fn font() -> Font { flip([$D]) }", "flip"),
        ("const FONT: Font = [$D].map(u8::reverse_bits);", "map"),
        ("const FONT: Font = flip![$D];", "flip"),
        ("const byte font[] = { FLIP_ALL($D) };", "FLIP_ALL"),
        ("let code = flip(match d $M);", "flip"),
        ("let code = flip!(true, match d $M);", "flip"),
        ("let code = Some((match d $M).reverse_bits());", "reverse_bits"),
        ("fn code(d: u8) -> u8 { match d $M.reverse_bits() }", "reverse_bits"),
    ] {
        let line = source.lines().count();
        let note = format!(
            "line {line}: the call of `{callee}` cannot be evaluated, so the table holds the codes \
             as they are written"
        );
        assert_eq!(notes(source), [note], "{source}");
    }
}

#[test]
fn an_operator_around_a_match_gets_a_note() {
    for (source, operator) in [
        ("fn code(d: u8) -> u8 { (match d $M) << 1 }", "<<"),
        ("fn code(d: u8) -> u8 { !match d $M }", "!"),
        ("let code = match d % 10 $M ^ 0xFF;", "^"),
        ("let code = 0x80 | match d $M;", "|"),
        ("let code = Ok(((match d $M) as u8) << 1);", "<<"),
        ("return (byte)~(d switch $M);", "~"),
    ] {
        let note = format!(
            "line 1: the operator `{operator}` is not evaluated, so the table holds the codes as \
             they are written"
        );
        assert_eq!(notes(source), [note], "{source}");
    }
}

#[test]
fn what_only_holds_or_uses_the_codes_gets_no_note() {
    let switch = format!("switch (d - 1) {{ {} }}", cases());
    for source in [
        "FONT = bytearray([$D])",
        "FONT = bytearray($B)",
        "FONT = np.array([$D], dtype=np.uint8)",
        "FONT = $B\nsend(FONT)",
        "def font(): return np.array([$D])",
        "FONT = dict(zip('0123456789', [$D]))",
        "let font: Font = [$D].iter().cloned().collect();",
        "code = [$D][digit(n)]",
        "const font = Object.freeze(new Uint8Array([$D]));",
        "val font = byteArrayOf($D)",
        "List<Integer> font = Arrays.asList($D);",
        "let font = vec![$D];",
        "fn font() -> Font { [$D] }",
        "std::vector<uint8_t> font({$D});",
        "void setup() { display.load({$D}); }",
        "for (const code of [$D]) { send(code) }",
        "#define FONT ($D)",
        "let code = match d - 1 $M;",
        "let code = Some(match d $M);",
        "fn code(d: &u8) -> u8 { match *d & 15 $M }",
        "fn show(d: u8) { self.send(match d $M); }",
        "*cell |= match d $M;",
        "let codes = digits.iter().map(|d| match d $M);",
        &format!("void f() {{ if (a > b) {switch}\n*p = 1; }}"),
    ] {
        assert_eq!(notes(source), [""; 0], "{source}");
    }
}
