//! Tables of kind `numerals`: a mixed-radix notation that repeats symbols.

use super::document::Node;
use super::text::ParseError;

/// The scanner looks this far back, within one 64-bit mask, for a repeat too many.
const MAX_REPEATS: u8 = 63;

/// A notation and what follows from it. The three lists run in step, least significant first.
#[derive(Clone, Debug, PartialEq)]
pub struct Numerals {
    pub zero: u8,
    pub symbols: Vec<u8>,
    pub max_counts: Vec<u8>,
    pub place_values: Vec<u32>,
    pub max_value: u32,
}

impl Numerals {
    pub(super) fn parse(root: Node<'_>) -> Result<Numerals, ParseError> {
        root.allow_only(&["kind", "zero", "digits"])?;
        let mut table = Numerals {
            zero: parse_symbol(root.required("zero")?)?,
            symbols: Vec::new(),
            max_counts: Vec::new(),
            place_values: Vec::new(),
            max_value: 0,
        };
        let digits = root.required("digits")?;
        for digit in digits.items()? {
            table.push_digit(digit)?;
        }
        if table.symbols.is_empty() {
            return Err(digits.error("`digits` needs at least one symbol"));
        }
        Ok(table)
    }

    /// Adds the next more significant symbol.
    fn push_digit(&mut self, digit: Node<'_>) -> Result<(), ParseError> {
        digit.allow_only(&["symbol", "max"])?;
        let (symbol_node, max_node) = (digit.required("symbol")?, digit.required("max")?);
        let symbol = parse_symbol(symbol_node)?;
        if symbol == self.zero || self.symbols.contains(&symbol) {
            return Err(symbol_node.error(format!("symbol `{}` is repeated", char::from(symbol))));
        }
        let max = max_node.byte()?.filter(|max| (1..=MAX_REPEATS).contains(max));
        let max =
            max.ok_or_else(|| max_node.error(format!("`max` must be from 1 to {MAX_REPEATS}")))?;

        let largest = (u64::from(self.max_value) + 1) * (u64::from(max) + 1) - 1;
        let largest = u32::try_from(largest).map_err(|_| {
            digit.error(format!("the largest value reaches {largest}, past u32 ({})", u32::MAX))
        })?;
        self.symbols.push(symbol);
        self.max_counts.push(max);
        self.place_values.push(self.max_value + 1);
        self.max_value = largest;
        Ok(())
    }

    /// The length of the longest numeral, which is that of the largest value.
    pub fn max_len(&self) -> usize {
        self.max_counts.iter().copied().map(usize::from).sum()
    }
}

fn parse_symbol(node: Node<'_>) -> Result<u8, ParseError> {
    let text = node.string()?;
    let fault = match *text.as_bytes() {
        [b'0'..=b'9'] => "is a decimal digit",
        [byte] if byte.is_ascii_graphic() => return Ok(byte),
        [_] => "is not a visible character",
        _ if !text.is_ascii() => "is not ASCII",
        _ => "is not exactly one character",
    };
    Err(node.error(format!("symbol {text:?} {fault}")))
}
