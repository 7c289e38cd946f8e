//! The flags that judging systems pass to `validate` and `check`.

use clap::{Arg, Args};

use crate::protocol::Protocol;

/// `--protocol`, and the flags that testlib passes to every program.
#[derive(Args)]
pub struct JudgingSystem {
    /// The calling convention
    #[arg(long, default_value = "testlib")]
    pub protocol: Protocol,
    /// The name of the test set, which is ignored
    #[arg(long, value_name = "NAME", testlib_option = "testset")]
    testset: Option<String>,
    /// The name of the test group, which is ignored
    #[arg(long, value_name = "NAME", testlib_option = "group")]
    group: Option<String>,
}

/// Lets `#[arg(testlib_option = ID)]` mark an option of testlib's.
pub trait TestlibOption {
    /// Makes the option accept any value, and be given more than once. `id` is the field's name.
    fn testlib_option(self, id: &'static str) -> Arg;
}

impl TestlibOption for Arg {
    fn testlib_option(self, id: &'static str) -> Arg {
        self.allow_hyphen_values(true).overrides_with(id).help_heading("As testlib takes them")
    }
}
