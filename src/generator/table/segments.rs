//! Tables of kind `segments`: the glyphs of a seven-segment display, and its wiring.

use std::collections::HashMap;

use itertools::Itertools;

use super::advice;
use super::document::Node;
use super::names::{MAX_NAME_LEN, digit_named, is_glyph_name};
use super::text::ParseError;
use super::wiring::{Shape, Wiring};

/// The keys that stand above `[glyphs]`.
const SETTINGS: [&str; 4] = ["kind", "order", "active_low", "shared_codes"];

/// Keeps every emitted index within 16 bits, and the C tables within an AVR's reach.
pub const MAX_GLYPHS: usize = 512;

#[derive(Clone, Debug, PartialEq)]
pub struct Glyph {
    pub name: String,
    pub shape: Shape,
    /// The glyph that this one's code decodes to, if that is another.
    pub alias_of: Option<String>,
}

impl Glyph {
    pub fn digit(&self) -> Option<u8> {
        digit_named(&self.name)
    }
}

/// A font that holds the ten digits, and a wiring that can show all of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Segments {
    pub wiring: Wiring,
    /// Whether glyphs may have one code without being aliases.
    pub shared_codes: bool,
    /// In file order.
    pub glyphs: Vec<Glyph>,
}

impl Segments {
    pub(super) fn parse(root: Node<'_>) -> Result<Segments, ParseError> {
        refuse_stray_glyph(root)?;
        root.allow_only(&[&SETTINGS[..], &["glyphs"]].concat())?;
        let flag = |key: &str| root.optional(key)?.map_or(Ok(false), Node::boolean);
        let order = root.required("order")?;
        let wiring = Wiring {
            order: Wiring::parse_order(order.string()?)
                .map_err(|cause| order.error(format!("`order`: {cause}")))?,
            active_low: flag("active_low")?,
        };
        let shared_codes = flag("shared_codes")?;
        let font = root.required("glyphs")?;
        let entries = font.entries()?;
        if let Some(extra) = entries.get(MAX_GLYPHS) {
            return Err(extra.error(format!("a table may hold at most {MAX_GLYPHS} glyphs")));
        }

        let mut glyphs: Vec<Glyph> = Vec::new();
        let mut owners: HashMap<Shape, &str> = HashMap::new();
        for &entry in &entries {
            let glyph = parse_glyph(entry, &entries)?;
            let name = entry.key;
            if !wiring.can_show(glyph.shape) {
                return Err(entry.error(format!("glyph {name:?} lights p, which the order lacks")));
            }
            // Two digits never share a code, or a number could not be read back.
            if glyph.alias_of.is_none()
                && (glyph.digit().is_some() || !shared_codes)
                && let Some(owner) = owners.insert(glyph.shape, name)
            {
                return Err(entry.error(clash(owner, name, wiring.code(glyph.shape))));
            }
            glyphs.push(glyph);
        }
        match (0..10).find(|&digit| glyphs.iter().all(|glyph| glyph.digit() != Some(digit))) {
            Some(digit) => Err(font.error(format!("missing digit {digit}"))),
            None => Ok(Segments { wiring, shared_codes, glyphs }),
        }
    }

    pub fn glyph(&self, name: &str) -> Option<&Glyph> {
        self.glyphs.iter().find(|glyph| glyph.name == name)
    }

    /// Changes the parts of the wiring that are given.
    pub fn rewire(&mut self, order: Option<&str>, active_low: Option<bool>) -> Result<(), String> {
        if let Some(order) = order {
            self.wiring.order = Wiring::parse_order(order)
                .map_err(|cause| format!("--order {order:?}: {cause}"))?;
        }
        self.wiring.active_low = active_low.unwrap_or(self.wiring.active_low);
        match self.glyphs.iter().find(|glyph| !self.wiring.can_show(glyph.shape)) {
            Some(glyph) => Err(format!(
                "glyph {:?} lights p, which --order lacks; give --order p{} and leave the top bit \
                 unused, or, if the indices may change, choose the glyphs with `emit --chars`",
                glyph.name, self.wiring.order
            )),
            None => Ok(()),
        }
    }

    /// The glyphs 0 to 9, so that a digit is its own index, then the rest in file order,
    /// aliases last, so that the first glyph with a code is the one that it decodes to.
    pub fn digits_first(&self) -> impl Iterator<Item = &Glyph> {
        self.glyphs
            .iter()
            .sorted_by_key(|glyph| (glyph.digit().unwrap_or(10), glyph.alias_of.is_some()))
    }

    /// The code of each decimal digit.
    pub fn digit_codes(&self) -> [u8; 10] {
        let mut codes = [0; 10];
        let digits = self.glyphs.iter().filter_map(|glyph| Some((glyph.digit()?, glyph.shape)));
        for (digit, shape) in digits.take(codes.len()) {
            codes[usize::from(digit)] = self.wiring.code(shape);
        }
        codes
    }

    /// The code of each decimal digit, written in three decimal places.
    pub fn triplets(&self) -> [[u8; 3]; 10] {
        let write = |code: u8| [code / 100, code / 10 % 10, code % 10].map(|place| b'0' + place);
        self.digit_codes().map(write)
    }

    /// A Rust expression for the `phf::Map` from triplet to digit.
    ///
    /// A key is the triplet's bytes as a little-endian `u32`. String and array keys hash
    /// differently from one phf version to the next, and then miss without a word.
    pub fn phf_map(&self) -> String {
        let mut map = phf_codegen::Map::new();
        for (digit, [hundreds, tens, units]) in self.triplets().into_iter().enumerate() {
            map.entry(u32::from_le_bytes([hundreds, tens, units, 0]), digit.to_string());
        }
        map.build().to_string()
    }
}

fn parse_glyph(entry: Node<'_>, font: &[Node<'_>]) -> Result<Glyph, ParseError> {
    let name = entry.key;
    if !is_glyph_name(name) {
        return Err(entry.error(format!(
            "glyph name {name:?} must be 1 to {MAX_NAME_LEN} bytes with no control character, \
             or one control character alone"
        )));
    }
    let original = if entry.is_table() { Some(resolve_alias(entry, font)?) } else { None };
    let letters = original.unwrap_or(entry);
    Ok(Glyph {
        name: name.to_owned(),
        shape: parse_shape(letters)?,
        alias_of: original.map(|original| original.key.to_owned()),
    })
}

fn parse_shape(entry: Node<'_>) -> Result<Shape, ParseError> {
    let Ok(letters) = entry.string() else {
        return Err(entry.error(advice::not_letters(entry.key, entry.source())));
    };
    letters
        .parse()
        .map_err(|cause: String| entry.error(advice::bad_letters(entry.key, letters, &cause)))
}

fn resolve_alias<'a>(entry: Node<'_>, font: &[Node<'a>]) -> Result<Node<'a>, ParseError> {
    entry.allow_only(&["alias"])?;
    let (name, target) = (entry.key, entry.required("alias")?);
    let target =
        target.string().map_err(|_| entry.error(advice::alias_form(name, target.source())))?;
    if digit_named(name).is_some() {
        return Err(entry.error(format!("digit {name} needs its own segments, not an alias")));
    }
    match font.iter().find(|other| other.key == target) {
        Some(original) if !original.is_table() => Ok(*original),
        Some(_) => Err(entry.error(format!("alias {name:?} names {target:?}, itself an alias"))),
        None => Err(entry.error(format!("alias {name:?} names {target:?}, which is no glyph"))),
    }
}

fn clash(first: &str, second: &str, code: u8) -> String {
    let cause = format!("glyphs {first:?} and {second:?} have the same code, {code:#04x}");
    let (alias, original) = match (digit_named(first), digit_named(second)) {
        (Some(_), Some(_)) => return cause,
        (None, Some(_)) => (first, second),
        (_, None) => (second, first),
    };
    format!(
        "{cause}; if that is meant, write {alias:?} = {{ alias = {original:?} }}, \
         or `shared_codes = true` above [glyphs]"
    )
}

/// A warning for each glyph that is valid, but is probably a slip.
pub(super) fn warnings(root: Node<'_>) -> Result<Vec<ParseError>, ParseError> {
    let Some(font) = root.optional("glyphs")? else { return Ok(Vec::new()) };
    let warning = |entry: Node<'_>| {
        let doubt = advice::doubtful_glyph(entry.key, entry.string().ok()?)?;
        Some(entry.error(doubt))
    };
    Ok(font.entries()?.into_iter().filter_map(warning).collect())
}

/// Refuses a setting that stands below `[glyphs]`, where TOML would take it for a glyph.
pub(super) fn refuse_stray_setting(root: Node<'_>) -> Result<(), ParseError> {
    let Some(font) = root.optional("glyphs")?.filter(|font| font.is_table()) else { return Ok(()) };
    for entry in font.entries()?.into_iter().filter(|entry| SETTINGS.contains(&entry.key)) {
        // A glyph may have a setting's name, unless that leaves the file without an order.
        let is_glyph =
            entry.is_table() || entry.string().is_ok_and(|text| text.parse::<Shape>().is_ok());
        if !is_glyph || (entry.key == "order" && root.optional("order")?.is_none()) {
            return Err(entry.error(format!("`{}` belongs above the [glyphs] line", entry.key)));
        }
    }
    Ok(())
}

/// Refuses a glyph that stands above the `[glyphs]` line, or in a file without one.
fn refuse_stray_glyph(root: Node<'_>) -> Result<(), ParseError> {
    match root.entries()?.into_iter().find(|entry| entry.key.chars().count() == 1) {
        Some(entry) => Err(entry.error(format!(
            "glyph {:?} belongs below a [glyphs] line, which follows the settings",
            entry.key
        ))),
        None => Ok(()),
    }
}
