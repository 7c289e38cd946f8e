//! Advice on the slips that people make in a table file. Each message says what to write instead.
//!
//! Nothing here changes which files are valid.

use super::names::{digit_named, is_printable_name, key, string};

/// A longer line is not quoted back.
const MAX_LINE_LEN: usize = 200;

/// Rewords the TOML parser's `message` about `span`, which starts on `line`.
pub fn syntax(message: &str, span: &str, line: &str) -> String {
    if message.starts_with("duplicate key") && is_printable_name(span) {
        return format!("duplicate key `{span}`; keep one of the two");
    }
    if has_bare_no_break_space(line) {
        return "the line has a no-break space; type an ordinary one".to_owned();
    }
    let advice =
        Some(line.trim()).filter(|line| line.len() <= MAX_LINE_LEN).and_then(missing_quotes);
    advice.unwrap_or_else(|| message.to_owned())
}

/// In a string or a comment, TOML allows one.
fn has_bare_no_break_space(line: &str) -> bool {
    let mut open_quote = None;
    let mut characters = line.chars();
    while let Some(character) = characters.next() {
        match (open_quote, character) {
            (None, '\u{A0}') => return true,
            (None, '#') => return false,
            (None, '"' | '\'') => open_quote = Some(character),
            (Some('"'), '\\') => drop(characters.next()),
            (Some(quote), _) if quote == character => open_quote = None,
            _ => {}
        }
    }
    false
}

fn missing_quotes(line: &str) -> Option<String> {
    // The key itself may be `=`.
    let (name, value) = line
        .rsplit_once('=')
        .filter(|_| line.starts_with(['=', '"', '\'']))
        .or(line.split_once('='))?;
    let (name, value) = (name.trim(), value.split(" #").next()?.trim());
    if !is_printable_name(name) || value.is_empty() || value.contains(char::is_control) {
        return None;
    }
    let unquoted = ['"', '\''].iter().find_map(|&quote| name.strip_circumfix(quote, quote));
    let is_bare = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
    // A word processor curls quotes.
    let text = value.trim_matches(['"', '\'', '“', '”', '‘', '’']);
    let name = unquoted.unwrap_or(name);
    if !is_bare && unquoted.is_none() {
        // A longer text with these in it is an inline table's entry, and no name.
        let is_name = name.chars().count() == 1 || !name.contains(['{', '[']);
        let value = if value.starts_with('{') { value.to_owned() } else { string(text) };
        is_name.then(|| format!("the name `{name}` needs quotes: write {} = {value}", string(name)))
    } else if value.starts_with(['"', '\'', '[', '{']) {
        None
    } else if ["active_low", "shared_codes"].contains(&name) {
        Some(format!("`{name}` must be true or false, in lower case"))
    } else if looks_like_code(text) {
        Some(not_letters(name, text))
    } else {
        Some(format!(
            "the value of `{name}` needs straight quotes: write {} = {}",
            key(name),
            string(text)
        ))
    }
}

/// For a glyph whose value, spelled `source`, is no string of segment letters.
pub fn not_letters(name: &str, source: &str) -> String {
    let advice = format!(
        "glyph {name:?} wants its lit segment letters in quotes, such as \"abc\"; \
         `numtab infer` makes a table from numeric codes"
    );
    match may_mean_alias(name, source) {
        true => format!("{advice}; or for an alias, write {}", alias(name, source)),
        false => advice,
    }
}

/// For a glyph whose string is no segment letters, because of `cause`.
pub fn bad_letters(name: &str, letters: &str, cause: &str) -> String {
    if may_mean_alias(name, letters) {
        format!("glyph {name:?}: {cause}; for an alias, write {}", alias(name, letters))
    } else if looks_like_code(letters) {
        not_letters(name, letters)
    } else {
        format!("glyph {name:?}: {cause}")
    }
}

/// For a valid glyph that lights `letters`, if its author probably meant something else.
pub fn doubtful_glyph(name: &str, letters: &str) -> Option<String> {
    if name.eq_ignore_ascii_case("order") {
        return Some(format!(
            "below [glyphs], `{name}` is a glyph's name and does not change the wiring; edit the \
             `order` above that line, or rename the glyph"
        ));
    }
    let letters = letters.to_ascii_lowercase();
    letters.contains("dp").then(|| {
        format!(
            "glyph {name:?} lights segment d as well as the point; write {} for the point without \
             segment d, or {} if both are meant",
            string(letters.replace("dp", "p")),
            string(letters.replace("dp", "d p"))
        )
    })
}

/// For a line on which a backslash or a quotation mark stands in quotes without its escape.
pub fn unescaped(line: &str) -> Option<String> {
    let code = line.trim_start().split(" #").next().filter(|code| !code.starts_with('#'))?;
    let mut words = code.split(|c: char| c.is_whitespace() || "=,{}".contains(c));
    words.find_map(|word| {
        // At the end of a line, three quotes more likely open or close a long string.
        let is_last = code.trim_end().ends_with(word);
        let character = match word {
            r#""\""# => '\\',
            r#"""""# if !is_last => '"',
            "'''" if !is_last => '\'',
            _ => return None,
        };
        Some(format!(
            "{word} is no string; for the character {character} write {}",
            string(character)
        ))
    })
}

/// For an alias whose target, spelled `source`, is no string.
pub fn alias_form(name: &str, source: &str) -> String {
    let target = if is_printable_name(source) { source } else { "0" };
    format!("alias {name:?} must name its glyph in quotes: write {}", alias(name, target))
}

fn alias(name: &str, target: &str) -> String {
    format!("{} = {{ alias = {} }}", key(name), string(target))
}

fn may_mean_alias(name: &str, value: &str) -> bool {
    digit_named(name).is_none() && value.chars().count() == 1 && is_printable_name(value)
}

fn looks_like_code(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}
