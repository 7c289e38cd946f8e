//! Editing a table file and rebuilding is all that it takes to change the solvers and the submissions.

use crate::common::oracle::{Display, Notation};
use crate::common::random_tables::{Font, font_file, notation_file};
use crate::common::{Ran, Scratch, root, run};
use itertools::izip;
use oorandom::Rand32;

fn build(copy: &Scratch) -> Ran {
    run(copy.command("cargo").args(["build", "--offline"]).env("CARGO_TARGET_DIR", "target"), "")
}

/// Numerals, long runs and decimals around the largest value, with and without gaps.
fn text_for(notation: &Notation, random: &mut Rand32, pieces: usize) -> Vec<u8> {
    let mut below = |limit: u64| u64::from(random.rand_u32()) % limit;
    let largest = notation.largest();
    let piece = |_| {
        let (symbol, max) = notation.digits[below(notation.digits.len() as u64) as usize];
        match below(8) {
            0 => notation.encode(below(largest + 1)),
            1 => notation.encode(largest),
            2 => vec![symbol; below(3 * u64::from(max)) as usize],
            3 => (largest - 2 + below(5)).to_string().into_bytes(),
            4 => below(12).to_string().repeat(below(30) as usize).into_bytes(),
            5 => vec![below(256) as u8],
            6 => (0..below(99)).flat_map(|_| notation.encode(below(largest.min(300)))).collect(),
            _ => b" ".to_vec(),
        }
    };
    std::iter::once(b' ').chain((0..pieces).flat_map(piece)).collect()
}

#[test]
#[ignore = "needs cp, gcc and a few minutes to rebuild the crate"]
fn both_solvers_follow_their_tables() {
    let copy = Scratch::new();
    let parts = ["Cargo.toml", "Cargo.lock", "build.rs", "benches", "src", "tables", "tests"];
    run(copy.command("cp").arg("-R").args(parts.map(|part| root().join(part))).arg("."), "").ok();
    let numtab = |arguments: &str, input: &[u8]| {
        copy.feed(copy.path("target/debug/numtab"), arguments, input)
    };

    let notation = |zero, symbols: &[u8], maxes: &[u8]| Notation {
        zero,
        digits: symbols.iter().copied().zip(maxes.iter().copied().cycle()).collect(),
    };
    let font = |order: &str, active_low, codes: [u8; 10]| {
        (Font { order: order.to_owned(), active_low, codes: codes.into() }, Display(codes))
    };
    let anode =
        font("pgfedcba", true, [0xC0, 0xF9, 0xA4, 0xB0, 0x99, 0x92, 0x82, 0xF8, 0x80, 0x90]);
    let crowded = font("abcdefg", false, [0, 1, 2, 10, 11, 12, 100, 101, 110, 111]);
    let mut random = Rand32::new(436);
    for (notation, (font, display)) in [
        (notation(b'N', b"IVXLCDM", &[4, 1]), &anode),
        (notation(b'\\', b"a?*\"'", &[63]), &crowded),
        (notation(b'~', b"!#/:@ABCDEFGHIJKLMNPQRSTUVWXYZ`z", &[1]), &anode),
        (notation(b'o', b"|", &[9]), &crowded),
    ] {
        copy.write("tables/diputs.toml", notation_file(&notation));
        copy.write("tables/sevens.toml", font_file(font));
        build(&copy).ok();

        for pieces in (0..40).map(|round| 5 * round * round) {
            let input = text_for(&notation, &mut random, pieces);
            for input in [&input[..], &[b"1", &input[..]].concat()] {
                assert!(numtab("diputs", input).stdout == notation.solve(input), "{notation:?}");
            }
        }
        let mut operand =
            || display.encode(u64::from(random.rand_u32()) >> random.rand_range(0..32));
        let sums: String = (0..2000).map(|_| format!("{}+{}=\n", operand(), operand())).collect();
        assert!(numtab("sevens", sums.as_bytes()).ok() == display.solve(sums.as_bytes()).0);
        numtab("sevens", b"063+063=\n").ends(1, "063 is no digit's code");

        let (text, sums) = (text_for(&notation, &mut random, 2000), sums.into_bytes());
        let answers = [notation.solve(&text), display.solve(&sums).0.into_bytes()];
        for (problem, input, answer) in izip!(["diputs", "sevens"], [text, sums], answers) {
            numtab(&format!("generate {problem} --out {problem} --force"), b"").ok();
            for (language, compiler, arguments) in
                [("rust", "rustc", "-o main main.rust"), ("c", "gcc", "-o main main.c")]
            {
                let source = numtab(&format!("submission {problem} --lang {language}"), b"").ok();
                copy.write(&format!("main.{language}"), source);
                copy.run(compiler, arguments).ok();
                let output = copy.feed(copy.path("main"), "", &input).stdout;
                assert!(output == answer, "{problem} in {language}: {notation:?}");
            }
        }
    }

    copy.write("tables/diputs.toml", "kind = 'numerals'\n\nzero = '0'\n");
    build(&copy).ends(101, "tables/diputs.toml:3: symbol \"0\" is a decimal digit");
}
