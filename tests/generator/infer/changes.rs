//! `infer` says when a source changes its font after writing it out.

use pretty_assertions::assert_eq;

use super::*;

fn changed(line: usize) -> String {
    format!(
        "line {line}: this line seems to change `F`, and the table holds the codes as they were first written"
    )
}

fn notes_below(statement: &str) -> Vec<String> {
    let found = infer(&format!("F = [{D}]\n{statement}\n"));
    assert_eq!(glyphs(&found.table), DIGITS, "{statement}");
    found.notes
}

fn notes_above(statement: &str) -> Vec<String> {
    infer(&format!("{statement}\nF = [{D}]\n")).notes
}

#[test]
fn a_font_that_is_made_anew_gets_a_note_only_below_it() {
    for statement in [
        "F = [~x & 255 for x in F]",
        "F = [~x for x in F]",
        "F = [flip(x) for x in F]",
        "if anode: F = np.invert(F)",
        "F = F[::-1]",
        "F = ~F",
        "F = F.set_inverted()",
        "F := invert(F)",
        "F: list = [~x & 255 for x in F]",
        "F: dict[str, int] = {k: ~v for k, v in F.items()}",
        "let F = F.map(|x| !x);",
        "let F: [u8; 10] = F.map(|x| !x);",
        "let mut F: Vec<u8> = F.iter().map(|x| !x).collect();",
        "int g(int F) { F = h(F); return F; }",
    ] {
        assert_eq!(notes_below(statement), [changed(2)], "{statement}");
        assert_eq!(notes_above(statement), [""; 0], "{statement}");
    }
}

#[test]
fn any_other_change_gets_the_note_wherever_it_stands() {
    let assigning = ["&=", "|=", "^=", "+=", "-=", "<<=", ">>="].map(|op| format!("F[i] {op} 1;"));
    let others = [
        "F ^= 0xFF",
        "F |= 0x80",
        "F <<= 1",
        "F[i] = ~F[i];",
        "F[i][j] ^= 1;",
        "self.F = [x ^ MASK for x in self.F]",
        "self.F: list = [x ^ MASK for x in self.F]",
        "def flip(): global F; F = [~x for x in F]",
    ];
    for statement in assigning.iter().map(String::as_str).chain(others) {
        assert_eq!(notes_below(statement), [changed(2)], "{statement}");
        assert_eq!(notes_above(statement), [changed(1)], "{statement}");
    }
}

#[test]
fn a_font_that_is_only_read_or_copied_gets_no_note() {
    for statement in [
        "self.F = F",
        "show(F=F)",
        "F = Display.F",
        "G = [~x for x in F]",
        "F = None",
        "F =",
        "F: list = Display.F",
        "if key in F:\n    code = ~F[key]",
        "if self.F: code = ~self.F[key]",
        "def show(F: list, n=len(F)): pass",
        "code &= F[i]; code <<= 1;",
        "if (F[i] <= 3 || F[i] == F[j]) {}",
    ] {
        assert_eq!(notes_below(statement), [""; 0], "{statement}");
    }
    assert_eq!(infer(&format!("#define F {D}\nchar f[] = {{F}};")).notes, [""; 0]);
}

#[test]
fn an_addition_is_no_change_and_hides_none() {
    for statement in [
        "F = F + [0x76]",
        "F |= {10: 0x76}",
        "F[10] = 0x76;",
        "F << 0x76",
        "F += [LETTER_H]",
        "F += [encode(c) for c in LETTERS]",
        "F.extend([x for x in LETTERS])",
    ] {
        let notes = notes_below(statement);
        let notes = notes.iter().filter(|note| !note.contains("would draw")).collect_vec();
        assert!(
            notes.len() == 1 && notes[0].contains("could be part of"),
            "{statement}: {notes:?}"
        );
    }
    let notes = notes_below("F += [0x48]\nF = [~x for x in F]");
    assert!(notes.len() == 2 && notes.contains(&changed(3)), "{notes:?}");
    let notes = notes_below("F[0] ^= 1\nF[1] ^= 1");
    assert!(
        notes[0].starts_with("line 2: this statement and 1 more seem to change `F`"),
        "{notes:?}"
    );
}

#[test]
fn the_rows_of_a_font_are_no_changes_to_it() {
    let font = rows(10, |n, code| format!("F[{n}] |= {code};\n"));
    assert_eq!(infer(&font).notes, [""; 0]);
    assert_eq!(infer(&format!("{font}F[7] &= 0xFE;")).notes, [changed(11)]);
}

/// A Verilog `case` on 12 lines. Each arm is `assignment` and then its code.
fn verilog_case(assignment: &str) -> String {
    let arms = rows(10, |n, code| format!("4'd{n}: {assignment} {code};\n"));
    format!("case (digit)\n{arms}endcase\n")
}

#[test]
fn the_selector_of_a_case_is_not_the_font() {
    for statement in ["digit = digit >> 4;", "digit = digit + 1;"] {
        assert_eq!(infer(&(verilog_case("F =") + statement)).notes, [""; 0], "{statement}");
    }
}

fn c_switch(target: &str) -> String {
    let arms = rows(10, |n, code| format!("case {n}: {target} = {code}; break;\n"));
    format!("switch (digit) {{\n{arms}}}\n")
}

#[test]
fn a_change_to_the_variable_that_the_arms_set_gets_the_note_only_below_them() {
    let vhdl_arms = rows(10, |n, code| format!("when {n} => F := {code};\n"));
    let vhdl = format!("case digit is\n{vhdl_arms}end case;\n");
    let chain_arms = rows(10, |n, code| format!("else if (digit == {n}) F = {code};\n"));
    let chain = format!("show();\n{}else F = 0;\n", &chain_arms["else ".len()..]);
    for (arms, statement) in [
        (verilog_case("F ="), "F = ~F;"),
        (verilog_case("F ="), "if (anode) F = F ^ 7'h7F;"),
        (verilog_case("F ="), "F = anode ? ~F : F;"),
        (verilog_case("F[6:0] ="), "F[6:0] = ~F[6:0];"),
        (verilog_case("F <="), "F <= ~F;"),
        (vhdl.clone(), "F := not F;"),
        (vhdl, "if anode then F := not F; end if;"),
        (c_switch("F"), "F = ~F;"),
        (c_switch("F"), "F ^= 0xFF;"),
        (c_switch("F"), "F |= POINT;"),
        (c_switch("F"), "F = F + 128;"),
        (c_switch("F[i]"), "F[i] = ~F[i];"),
        (c_switch("p->F"), "p->F = ~p->F;"),
        (chain, "if (anode) F = ~F;"),
    ] {
        let found = infer(&format!("{arms}{statement}"));
        assert_eq!(found.notes, [changed(13)], "{arms}{statement}");
        assert_eq!(glyphs(&found.table), DIGITS, "{statement}");
        assert_eq!(infer(&format!("{statement}\nshow();\n{arms}")).notes, [""; 0], "{statement}");
    }
}

#[test]
fn the_variable_that_the_arms_set_may_be_read_or_set_anew() {
    for statement in [
        "assign out = F;",
        "out = F | point;",
        "if (blank) F = 0;",
        "F[7] = point;",
        "F = F;",
        "if (F <= top - F) show(F + 1);",
        "G = ~G;",
    ] {
        for arms in [verilog_case("F ="), c_switch("F")] {
            assert_eq!(infer(&(arms + statement)).notes, [""; 0], "{statement}");
        }
    }
    let records = rows(10, |n, code| format!("{{{n}, .F = {code}}},\n"));
    let notes = |statement| infer(&format!("row t[] = {{{records}}};\n{statement}")).notes;
    assert_eq!(notes("F = ~F;"), notes(""));
}

#[test]
fn a_change_below_two_parts_gets_one_note() {
    let letters = "switch (c) {\ncase 'H': F = 0x76; break;\ncase 'L': F = 0x38; break;\n}\n";
    let source = format!("{}{letters}F = ~F;", c_switch("F"));
    let found = Inference::from_source_lines(source.as_bytes(), &[2, 14]).unwrap();
    assert_eq!(found.notes, [changed(17)]);
}

#[test]
fn a_font_that_is_put_in_another_order_gets_the_note() {
    for statement in ["F.reverse()", "if flip: self.F.reverse()", "F.sort(key=g)", "F.Reverse();"] {
        assert_eq!(notes_below(statement), [changed(2)], "{statement}");
    }
    for statement in ["cells.reverse()", "cells.sort(key=F.index)", "G = sorted(F)", "F.index(6)"] {
        assert_eq!(notes_below(statement), [""; 0], "{statement}");
    }
}
