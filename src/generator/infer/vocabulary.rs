//! The sets of marks and words that `infer` knows. Most mean the same in whatever language, and some
//! belong to one language or show which one a source is in.
//!
//! A mark or a word that only one rule looks for, such as `endcase`, stands in that rule instead.

/// Marks or words. A token matches one in any letter case.
type Words = &'static [&'static str];

// Brackets and punctuation

pub const OPENERS: Words = &["(", "[", "{"];

pub const CLOSERS: Words = &[")", "]", "}"];

pub const PARENTHESES: Words = &["(", ")"];

pub const ARRAY_OPENERS: Words = &["{", "["];

pub const ARRAY_CLOSERS: Words = &["}", "]"];

/// What stands between a table's name and a key, as in `font[7]` and `font.put(7, 0x07)`.
pub const KEY_OPENERS: Words = &["[", "("];

pub const SEPARATORS: Words = &[",", ";"];

/// What stands between the values of a record.
pub const FIELD_MARKS: Words = &[",", ".", "="];

/// What a pasted list may hold besides codes and brackets.
pub const PASTED_MARKS: Words = &[",", ";", "&"];

/// What stands before the name of a member.
pub const MEMBER_MARKS: Words = &[".", "->"];

/// What follows a name that is not used as a plain value.
pub const SELECTORS: Words = &[".", "(", "["];

/// What follows an array's name where only a part of it is meant.
pub const PART_SELECTORS: Words = &["[", "."];

/// What ends the type in `(byte)` and `static_cast<byte>`.
pub const TYPE_CLOSERS: Words = &[")", ">"];

/// The marks that have several characters, besides the [`ASSIGNING_OPERATORS`].
pub const LONG_MARKS: Words = &["=>", "==", "<=", ">=", "!=", "->", "<<", ">>", "++", "//"];

// Operators

pub const OPERATORS: Words = &["&", "|", "^", "+", "-", "*", "/", "//", "%", "<", ">", "<<", ">>"];

/// The operators that Python, assemblers and hardware languages spell out.
pub const WORD_OPERATORS: Words =
    &["and", "mod", "nand", "nor", "or", "shl", "shr", "sll", "srl", "xnor", "xor"];

/// What may make a reference or a pointer, where it has no operand before it.
pub const REFERENCES: Words = &["&", "*"];

/// What encloses a type's parameters.
pub const TYPE_BRACKETS: Words = &["<", ">", ">>"];

pub const INVERTERS: Words = &["~", "!", "not"];

/// The operators that could join masks, and are not evaluated.
pub const UNKNOWN_OPERATORS: Words = &["+", "^", "-"];

/// What joins two lists or two dicts.
pub const JOINERS: Words = &["+", "|"];

/// What spreads one list into another, in `*font` and `...font`.
pub const SPREADERS: Words = &["*", "."];

/// How tightly an operator binds in C. It is 0 for any other token. `evaluate/operators.rs` knows
/// where other languages differ.
pub fn precedence(mark: &str) -> u8 {
    match mark {
        "|" => 1,
        "^" => 2,
        "&" => 3,
        "<<" | ">>" | ">" => 4,
        "+" | "-" | "*" | "/" | "//" | "%" | "as" => 5,
        _ => 0,
    }
}

// Definitions and assignments

pub const DEFINERS: Words = &["=", "equ"];

/// What assigns a value. The second does so only in hardware languages.
pub const ASSIGNERS: Words = &["=", "<="];

/// The operators that work out a new value from the old one, and assign it.
pub const ASSIGNING_OPERATORS: Words = &["|=", "&=", "^=", "+=", "-=", "<<=", ">>=", "//="];

/// What gives a list its items, or more of them.
pub const LIST_ASSIGNERS: Words = &["=", "+="];

/// What follows a list's name where it grows.
pub const EXTENDERS: Words = &["+=", "|=", "<<"];

/// What may stand before a name that is declared with its type, as in `let font: Font`.
pub const DECLARERS: Words = &["let", "mut", "const", "static", "val", "var"];

/// How a method names its own object.
pub const SELVES: Words = &["self", "this", "cls"];

/// How the names of the methods start that add to a list or a map.
pub const ADDERS: Words =
    &["add", "append", "chain", "concat", "extend", "insert", "push", "put", "set", "update"];

/// The methods that put a list's own items in another order.
pub const REORDERERS: Words = &["reverse", "sort", "sort_unstable"];

/// The functions that take the list to which they add, as in `append(font` or `push @font`.
pub const APPENDERS: Words = &["append", "push"];

pub const APPENDER_OPENERS: Words = &["(", "@"];

// Branches

/// What opens a branching in braces.
pub const SWITCHES: Words = &["switch", "match", "when"];

/// What opens a branching in a hardware language, which `endcase` or `end case` closes.
pub const HARDWARE_CASES: Words = &["case", "casez", "casex"];

pub const BRANCHES: Words = &["switch", "match", "when", "case", "casez", "casex", "if", "select"];

/// What stands before an arm's key.
pub const KEY_LEADS: Words = &["case", "when"];

/// What stands before a key that a condition tests.
pub const KEY_TESTS: Words = &["case", "when", "=="];

/// What stands beside a key that is one end of a range.
pub const RANGE_MARKS: Words = &[".", "<=", ">=", "!=", "to"];

/// What stands before the code that a key gives.
pub const CODE_LEADS: Words = &["=", "<=", ":", "=>", "->", "?", ",", "(", "{", "return"];

/// What follows an arm's key.
pub const KEY_ENDS: Words = &[":", "=>"];

/// What shows that another arm has begun.
pub const ARM_STARTS: Words = &["case", "when", "if", "elif", "elsif", "==", "?"];

/// What starts the arm for all other keys.
pub const DEFAULTS: Words = &["default", "others", "_", "else"];

pub const ELSES: Words = &["else", "elif", "elsif"];

// Where statements and values start and end

/// A statement goes on after a line that ends in one of these, or in an operator or open bracket.
pub const OPEN_ENDS: Words = &[",", "=", "<=", "=>", ":", "?", "else", "when", "select"];

/// A statement also goes on if the next line starts with one of these, or with an operator.
pub const OPEN_STARTS: Words = &[",", ".", ":", "?", "{"];

pub const BEFORE_STATEMENT: Words = &[":", ";", "{", ")"];

/// What stands before a `switch` or a `match` that is no operand.
pub const BEFORE_SWITCH_STATEMENT: Words = &[":", "{", "}", ")", "else"];

/// What stands before a value that is kept.
pub const RESULT_TAKERS: Words = &["=", "=>", "return"];

/// What follows the brackets of a function's or a loop's header.
pub const BEFORE_BODY: Words = &["{", "->"];

/// What ends the target of an assignment, where the rest of the statement is a font.
pub const HEAD_ENDS: Words = &["=", "<=", "select"];

pub const BEFORE_EXPRESSION: Words = &[",", "=", ":", "=>", "->", "return"];

pub const AFTER_EXPRESSION: Words = &[",", ";", ":"];

/// What stands before a value that may become a part of a list.
pub const BEFORE_OPERAND: Words = &["+", "|", ",", "?", "==", "return", "when", "case"];

pub const BEFORE_ITEM: Words = &[",", "{", "["];

/// What stands before an arm's code.
pub const BEFORE_CODE: Words = &[":", "=", "<=", "=>", "~", "return"];

pub const AFTER_CODE: Words = &[",", "}", "]", ";", "("];

// Words of the languages

/// Words that never stand for a code, and that a bracket may follow without being a call.
pub const KEYWORDS: Words = &[
    "and", "begin", "break", "case", "elif", "else", "elsif", "end", "equ", "if", "in", "is",
    "new", "not", "null", "or", "return", "then", "when", "yield",
];

/// The types and wrappers that leave a code's value alone.
pub const CASTS: Words = &[
    "Ok", "Some", "byte", "char", "const", "int", "int8_t", "std", "u16", "u8", "uchar",
    "uint16_t", "uint8", "uint8_t", "unsigned",
];

/// The calls that only hold the codes that they are given, or pick one. Here the letter case counts,
/// since `Map` holds and `map` changes.
pub const HOLDERS: Words = &[
    "Array",
    "Map",
    "OrderedDict",
    "Uint8Array",
    "array",
    "arrayOf",
    "asList",
    "asarray",
    "byteArrayOf",
    "bytearray",
    "bytes",
    "cloned",
    "collect",
    "dict",
    "enumerate",
    "freeze",
    "from",
    "get",
    "intArrayOf",
    "into",
    "iter",
    "list",
    "listOf",
    "mapOf",
    "memoryview",
    "of",
    "to_array",
    "to_vec",
    "tuple",
    "vec",
    "zip",
];

/// The calls whose one argument is the size of a new array.
pub const ALLOCATORS: Words = &["Array", "ByteArray", "IntArray", "Uint8Array", "zeros"];

/// What stands before a call of one of the `ALLOCATORS` if that call makes the font's array. After
/// anything else, such as `+`, it would add items to the font.
pub const BEFORE_NEW_ARRAY: Words = &["=", "new", "."];

/// The ways to write nothing, besides the number 0.
pub const NULLS: Words = &["NULL", "nullptr", "None", "nil"];

/// The macros that give one bit.
pub const BIT_MACROS: Words = &["BIT", "_BV"];

/// What may stand from a function's name to its result, besides names, casts and round brackets.
pub const HEADER_PARTS: Words = &[":", ",", ".", "->", "=>", "{", "function", "return"];

pub const HIGH_LEVELS: Words = &["HIGH", "true"];

pub const LOW_LEVELS: Words = &["LOW", "false"];

/// The preprocessor's lines that matter, besides `#define`.
pub const DIRECTIVES: Words =
    &["if", "ifdef", "ifndef", "elif", "elifdef", "elifndef", "else", "endif", "include", "embed"];

/// The assembler directives that list bytes.
pub const DATA: Words =
    &["db", ".ascii", ".db", ".byte", "dc.b", "dc8", "dcb", "defb", "dfb", "fcb", "dt", "retlw"];

pub const ASSEMBLER_IFS: Words = &["IF", "if", ".if", ".ifdef"];

/// What may stand before a quote.
pub const QUOTE_PREFIXES: Words = &["b", "d", "h", "l", "o", "r", "u", "u8", "x"];

/// The types that may end a number in Rust.
pub const TYPE_SUFFIXES: Words = &["u8", "u16", "u32", "i32"];

// Signs of a language

/// What starts a line that ends in a colon, in Python alone.
pub const PYTHON_BLOCKS: Words = &["def", "elif"];

/// What starts a declaration, besides a type and the [`DECLARERS`].
pub const OTHER_DECLARERS: Words = &["export", "fn", "fun", "func", "function", "package"];

/// What JavaScript assigns to with no declaration, as in `module.exports =`.
pub const SCRIPT_OBJECTS: Words = &["exports", "this"];

/// What may start the operand after Python's `//`, besides a number or a name.
pub const VALUE_LEADS: Words = &["(", "-", "~"];

pub const VERILOG_ENDS: Words = &["endcase", "endmodule"];

pub const C_WORDS: Words = &["PROGMEM", "constexpr", "int8_t", "uint8_t"];

/// Words that are common in other languages, and rare in Rust.
pub const NON_RUST_WORDS: Words =
    &["byte", "char", "func", "function", "int", "uint8", "var", "void"];

// Words in a constant's name

/// A name with one of these in it, or with a sign's word, is probably a glyph's.
pub const GLYPH_WORDS: Words = &["char_", "empty", "glyph", "letter"];

/// A name with one of these parts is no glyph's.
pub const OTHER_WORDS: Words = &["count", "len", "length", "mask", "max", "pin", "port", "size"];

/// The words that name a sign, in a comment or a constant's name.
pub const SIGN_WORDS: [(char, Words); 6] = [
    (' ', &["blank", "space"]),
    ('-', &["minus", "dash", "hyphen"]),
    ('°', &["degree", "degrees"]),
    ('_', &["underscore"]),
    ('.', &["dot", "point", "period", "dp"]),
    ('?', &["question", "questionmark"]),
];

// Comments

pub const COMMENT_OPENERS: Words = &["/*", "//", "--", "#", ";", "@"];

/// What may stand between an entry's index and its name, as in `17 = H`.
pub const NAME_LEADS: Words = &[":", "-", "=", "->", "=>"];
