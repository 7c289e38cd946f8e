use itertools::Itertools;

use super::cases::{Probe, cases};
use crate::common::Scratch;

fn literal(text: &str) -> String {
    format!("bytes({:?}).decode()", text.as_bytes())
}

#[test]
#[ignore = "needs python3, Python 3.8 as PYTHON_3_8, micropython, ruff and mypy"]
fn python_is_clean_and_answers() {
    let scratch = Scratch::new();
    let mut driver =
        "def attempt(function, argument):\n    try:\n        return function(argument)\n    \
                      except ValueError:\n        return None\n"
            .to_owned();
    let mut files = Vec::new();
    for case in cases(&scratch) {
        files.push(case.emit(&scratch, "--lang python", "py"));
        driver += &format!("from {} import *\n", case.name);
        for probe in case.probes() {
            let (function, argument, answer) = match probe {
                Probe::EncodeValue(value, text) => {
                    ("encode", value.to_string(), text.as_deref().map(literal))
                }
                Probe::DecodeText(text, value) => {
                    ("decode", literal(&text), value.map(|value| value.to_string()))
                }
                Probe::EncodeGlyph(glyph, code) => {
                    ("encode", literal(&glyph), code.map(|code| code.to_string()))
                }
                Probe::DecodeCode(code, glyph) => {
                    ("decode", code.to_string(), glyph.as_deref().map(literal))
                }
                Probe::CharCode(c, code) => {
                    ("char_code", literal(&c.to_string()), Some(code.to_string()))
                }
                Probe::Render(text, cells) => {
                    ("render", literal(text), Some(format!("bytes({cells:?})")))
                }
                Probe::Constant(constant, value) => {
                    driver +=
                        &format!("assert {}_{constant} == {value}\n", case.name.to_uppercase());
                    continue;
                }
            };
            let answer = answer.as_deref().unwrap_or("None");
            driver +=
                &format!("assert attempt({}_{function}, {argument}) == {answer}\n", case.name);
        }
        driver += &format!("assert attempt({}_encode, -1) is None\n", case.name);
    }
    scratch.write("driver.py", driver);
    scratch.run("python3", "-W error driver.py").ok();
    let oldest = std::env::var("PYTHON_3_8").expect("PYTHON_3_8 names the interpreter");
    assert!(scratch.run(&oldest, "--version").ok().starts_with("Python 3.8."));
    scratch.run(oldest, "-W error driver.py").ok();
    scratch.run("micropython", "-X heapsize=16M driver.py").ok();
    let files = files.iter().join(" ");
    scratch.run("ruff", &format!("check {files}")).ok();
    scratch.run("mypy", &format!("--strict {files}")).ok();
}
