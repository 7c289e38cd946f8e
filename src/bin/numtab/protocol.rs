//! The verdicts, exit codes and file formats of judging systems, which `validate` and `check` share.

use clap::ValueEnum;
use itertools::Itertools;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Protocol {
    Testlib,
    Icpc,
}

#[derive(Clone, Copy)]
pub enum ProtocolVerdict {
    Accepted,
    WrongAnswer,
    NoOutput,
    /// The jury is at fault.
    Fail,
}

impl Protocol {
    /// The exit code which says that the jury, and not the contestant, is at fault. testlib sets it
    /// to 3. An ICPC judge takes any code but 42 and 43 in that sense, so 3 serves for both.
    pub const FAIL_CODE: u8 = 3;

    pub fn exit_code(self, verdict: ProtocolVerdict) -> u8 {
        match (self, verdict) {
            (Protocol::Testlib, ProtocolVerdict::Accepted) => 0,
            (Protocol::Testlib, ProtocolVerdict::WrongAnswer) => 1,
            (Protocol::Testlib, ProtocolVerdict::NoOutput) => 2,
            (Protocol::Icpc, ProtocolVerdict::Accepted) => 42,
            (Protocol::Icpc, ProtocolVerdict::WrongAnswer | ProtocolVerdict::NoOutput) => 43,
            (_, ProtocolVerdict::Fail) => Protocol::FAIL_CODE,
        }
    }
}

impl ProtocolVerdict {
    /// Puts the words with which testlib names this verdict, such as `wrong answer`, before `message`.
    pub fn line(self, message: &str) -> String {
        let label = match self {
            ProtocolVerdict::Accepted => "ok",
            ProtocolVerdict::WrongAnswer => "wrong answer",
            ProtocolVerdict::NoOutput => "wrong output format",
            ProtocolVerdict::Fail => "FAIL",
        };
        format!("{label} {message}\n")
    }
}

/// The report for `-appes`. It is ASCII, so it is well-formed in the encoding that it declares.
pub fn format_xml_report(verdict: ProtocolVerdict, message: &str) -> String {
    let outcome = match verdict {
        ProtocolVerdict::Accepted => "accepted",
        ProtocolVerdict::WrongAnswer => "wrong-answer",
        ProtocolVerdict::NoOutput => "presentation-error",
        ProtocolVerdict::Fail => "fail",
    };
    let escape = |c: char| match c {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '"' => "&quot;".to_owned(),
        '\0'..' ' | '\u{FFFE}' | '\u{FFFF}' => ".".to_owned(),
        ' '..='~' => c.to_string(),
        _ => format!("&#{};", u32::from(c)),
    };
    format!(
        "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"{outcome}\">{}</result>\n",
        message.chars().map(escape).format("")
    )
}

/// testlib's signature, and then the text with its two special bytes escaped.
pub fn format_markup(text: &[u8]) -> Vec<u8> {
    let escaped = text
        .iter()
        .flat_map(|&byte| b"\\!".contains(&byte).then_some(b'\\').into_iter().chain([byte]));
    b"MU\xF3\x01".iter().copied().chain(escaped).collect()
}
