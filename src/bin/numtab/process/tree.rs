//! Starts, measures and kills a process together with all of its descendants.
//!
//! Only a supervisor may call `spawn`, `sample` and `kill`: they take every child of this process
//! for the program's.

use std::io;
use std::process::{Child, Command};

#[cfg(unix)]
use rustix::process::{self, Pid, Resource, Rlimit, Signal};
use serde::{Deserialize, Serialize};

#[cfg(target_os = "linux")]
use super::procfs;
use super::usage::{Sample, Usage};

/// How closely this machine lets a program be watched.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum MonitoringMode {
    /// Through Linux's `/proc`, all descendants are measured while they run, and all are killed.
    #[cfg(target_os = "linux")]
    Sampling,
    /// Unix tells what the program used once it has ended, and kills its process group. Elsewhere
    /// only the process itself is killed, and nothing is measured.
    AtExit,
}

impl MonitoringMode {
    pub fn detect() -> MonitoringMode {
        // The numbers in another PID namespace's `/proc` would name other processes here.
        #[cfg(target_os = "linux")]
        if procfs::is_ours() {
            return MonitoringMode::Sampling;
        }
        MonitoringMode::AtExit
    }

    pub fn takes_samples(self) -> bool {
        self != MonitoringMode::AtExit
    }
}

/// Keeps a terminal's Ctrl-C from the process, and lets it be killed as a group.
pub fn own_group(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command
}

/// Starts `command`, with a stack that may grow to `stack_len` bytes.
#[cfg_attr(not(unix), expect(unused_variables, reason = "there, the linker sets the stack"))]
pub fn spawn(
    mut command: Command,
    stack_len: u64,
    monitoring_mode: MonitoringMode,
) -> io::Result<Child> {
    #[cfg(unix)]
    raise_stack_limit(stack_len);
    match monitoring_mode {
        #[cfg(target_os = "linux")]
        MonitoringMode::Sampling => adopt_orphans(&mut command),
        MonitoringMode::AtExit => {}
    }
    own_group(&mut command).spawn()
}

/// Measures the running program. The sample is empty where the system does not tell.
pub fn sample(monitoring_mode: MonitoringMode) -> Sample {
    match monitoring_mode {
        #[cfg(target_os = "linux")]
        MonitoringMode::Sampling => procfs::sample(),
        MonitoringMode::AtExit => Sample::default(),
    }
}

/// Raises this process's limit, which its children inherit, as far as the hard limit allows.
///
/// glibc reserves that much for every thread. A thread cannot start if that is more than the
/// machine's memory, and gets only 2 MiB if there is no limit, so the limit is kept finite.
#[cfg(unix)]
fn raise_stack_limit(len: u64) {
    // `None` means unlimited.
    let Rlimit { current, maximum } = process::getrlimit(Resource::Stack);
    let requested = len.min(largest_stack()).max(current.unwrap_or(0));
    let current = Some(requested.min(maximum.unwrap_or(u64::MAX)));
    // If this fails, the old limit stands.
    let _ = process::setrlimit(Resource::Stack, Rlimit { current, maximum });
}

/// A little less than the machine's memory, and at most a quarter of the address space.
#[cfg(unix)]
fn largest_stack() -> u64 {
    // SAFETY: `sysconf` takes no pointer.
    let page_count = u64::try_from(unsafe { libc::sysconf(libc::_SC_PHYS_PAGES) });
    let page_size = rustix::param::page_size() as u64;
    let memory = page_count.map_or(1 << 30, |count| (count - count / 64) * page_size);
    memory.min(usize::MAX as u64 / 4)
}

/// Kills and reaps whatever is left. Gives what all of it used, where the system tells.
pub fn kill(mut child: Child, monitoring_mode: MonitoringMode) -> Option<Usage> {
    #[cfg(unix)]
    let _ = process::kill_process_group(Pid::from_child(&child), Signal::KILL);
    let _ = child.kill();
    let _ = child.wait();
    match monitoring_mode {
        #[cfg(target_os = "linux")]
        MonitoringMode::Sampling => kill_orphans(),
        MonitoringMode::AtExit => {}
    }
    cfg_select! {
        unix => reaped_usage(),
        _ => None,
    }
}

#[cfg(unix)]
fn reaped_usage() -> Option<Usage> {
    use std::time::Duration;
    // SAFETY: `rusage` is plain integers, and `getrusage` writes nothing but that one.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (libc::getrusage(libc::RUSAGE_CHILDREN, &raw mut usage) == 0).then_some(usage)?
    };
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, 1000 * time.tv_usec as u32);
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    Some(Usage {
        time: time(usage.ru_utime) + time(usage.ru_stime),
        memory: usage.ru_maxrss as u64 * unit,
    })
}

/// Makes orphans our children rather than init's, and ties the child's life to ours.
#[cfg(target_os = "linux")]
fn adopt_orphans(command: &mut Command) {
    // A sandbox may deny either request. The program can still run then.
    let _ = process::set_child_subreaper(Some(process::getpid()));
    // SAFETY: the closure makes one system call, and neither allocates nor locks.
    unsafe {
        std::os::unix::process::CommandExt::pre_exec(command, || {
            let _ = process::set_parent_process_death_signal(Some(Signal::KILL));
            Ok(())
        });
    }
}

#[cfg(target_os = "linux")]
fn kill_orphans() {
    use process::WaitOptions;
    let send_kill = |&pid: &Pid| process::kill_process(pid, Signal::KILL).is_ok();
    // Each death may hand us more orphans.
    while process::wait(WaitOptions::NOHANG).is_ok() {
        let killed: Vec<Pid> = procfs::descendants().filter(send_kill).collect();
        if killed.is_empty() {
            return;
        }
        for pid in killed {
            let _ = process::waitpid(Some(pid), WaitOptions::empty());
        }
    }
}
