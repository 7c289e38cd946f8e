//! The tests that run the real binary.

mod access;
#[path = "../common/mod.rs"]
mod common;
mod contents;
mod convert;
mod diagnosis;
mod docs;
mod goldens;
#[allow(unsafe_code)]
mod judge;
mod jury;
mod languages;
mod layers;
mod output;
mod package;
mod paths;
mod protocols;
mod rebuild;
mod released;
mod reruns;
mod sandbox;
mod scale;
mod solvers;
#[allow(unsafe_code)]
mod stress;
mod submissions;
mod vendoring;
