//! Notices UTF-16 with a byte order mark, which PowerShell's `>` writes.

use std::io::{self, Read};

use encoding_rs::Encoding;

/// Finds the UTF-16 that `input` declares, if any, and gives back all of `input`.
///
/// `encoding_rs_io` would wait for a third byte, and so take an empty UTF-16 file for bytes.
pub fn sniff(mut input: impl Read) -> io::Result<(Option<&'static Encoding>, impl Read)> {
    let mut head = Vec::new();
    input.by_ref().take(2).read_to_end(&mut head)?;
    let encoding = Encoding::for_bom(&head).map(|(encoding, _)| encoding);
    // A terminal reports its end only once, so it must not be asked again.
    let rest = input.take(if head.len() < 2 { 0 } else { u64::MAX });
    Ok((encoding, io::Cursor::new(head).chain(rest)))
}
