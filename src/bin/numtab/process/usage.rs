//! The time and the memory that a program uses.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A mebibyte.
pub const MIB: u64 = 1 << 20;

/// What a program and its children used.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Usage {
    pub time: Duration,
    /// Peak resident bytes, or 0 where the system does not tell.
    pub memory: u64,
}

impl Usage {
    pub fn max(self, other: Usage) -> Usage {
        Usage { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }

    pub fn seconds(self) -> String {
        format!("{:.3} s", self.time.as_secs_f64())
    }

    pub fn mebibytes(self) -> String {
        match self.memory {
            0 => "unknown".to_owned(),
            bytes => format!("{:.1} MiB", bytes as f64 / MIB as f64),
        }
    }
}

/// A look at the running processes.
#[derive(Default)]
pub struct Sample {
    /// What they have used so far.
    pub usage: Usage,
    /// Whether one is on a core, or waits for nothing but one.
    pub is_runnable: bool,
}
