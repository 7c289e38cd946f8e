//! The instruction sets that the scan loops are compiled for.
//!
//! All of the library's `unsafe` is here, and a lint denies it elsewhere but in the unit tests' helper.

#[cfg(target_arch = "x86_64")]
pub mod avx2;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
pub mod neon;
pub mod vector;

/// Proof that this processor has some instruction set.
pub trait Cpu: Copy {
    /// Runs `job`, compiled for that set. [`run_on`] is the way to call it.
    fn run<T>(self, job: impl FnOnce() -> T) -> T;
}

/// What every processor has.
#[derive(Clone, Copy)]
pub struct Portable;

impl Cpu for Portable {
    fn run<T>(self, job: impl FnOnce() -> T) -> T {
        job()
    }
}

/// Evaluates an expression, compiled for a [`Cpu`]'s instruction set.
///
/// The set reaches only code that is inlined here, so the loops are full of `#[inline(always)]`.
macro_rules! run_on {
    ($cpu:expr, $job:expr) => {
        $crate::cpu::Cpu::run(
            $cpu,
            #[inline(always)]
            || $job,
        )
    };
}

/// Evaluates an expression with `$cpu` bound to the best instruction set that this processor has.
macro_rules! with_best {
    ($cpu:ident => $job:expr) => {
        'best: {
            #[cfg(target_arch = "x86_64")]
            if let Some($cpu) = $crate::cpu::avx2::Avx2::detect() {
                break 'best $job;
            }
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            if let Some($cpu) = $crate::cpu::neon::Neon::detect() {
                break 'best $job;
            }
            let $cpu = $crate::cpu::Portable;
            break 'best $job;
        }
    };
}

// This comes last, because it uses the macros above.
#[cfg(test)]
mod tests;
