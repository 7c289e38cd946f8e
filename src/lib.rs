//! Fast, exact solvers for two odd ways of writing numbers.
//!
//! - [`diputs`]: the Diputs notation of contest problem SGU 436.
//! - [`sevens`]: the seven-segment display codes of ANARC 2008's "Adding Sevens".
//! - [`tables`]: the constants behind both, which the build script derives from table files.
//! - [`generator`]: turns table files into source code, for a `build.rs`.
//!
//! ```
//! assert_eq!(numtab::diputs::encode(20)?, ",..__");
//! assert_eq!(numtab::sevens::decode("010079")?, 13);
//!
//! let mut answer = Vec::new();
//! numtab::diputs::solve(&b"2 O _"[..], &mut answer)?;
//! assert_eq!(answer, b"O 1 2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! - `generator` adds the module of that name.
//! - `cli`, the default, adds that and the `numtab` binary. A dependent has no use for the binary,
//!   and so should set `default-features = false`.
//!
#![cfg_attr(not(feature = "generator"), doc = "[`generator`]: #features")]
// docs.rs builds with a nightly Rust, which can show the feature that an item needs.
#![cfg_attr(docsrs, feature(doc_cfg))]

#[allow(unsafe_code)]
#[clippy::msrv = "1.78"]
#[macro_use]
mod cpu;
pub mod diputs;
#[cfg(feature = "generator")]
#[cfg_attr(docsrs, doc(cfg(feature = "generator")))]
pub mod generator;
pub mod sevens;
pub mod tables;
#[cfg(test)]
#[allow(unsafe_code)]
mod testing;
mod utf16;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
