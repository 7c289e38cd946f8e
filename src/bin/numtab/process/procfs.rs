//! This process's descendants, as Linux's `/proc` shows them.

use std::path::Path;
use std::time::Duration;
use std::{fs, process};

use itertools::Itertools;
use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::Pid;

use super::usage::{Sample, Usage};

struct Process {
    pid: i32,
    parent: i32,
    /// A thread that has not exited, through which `/proc` shows the memory of the process.
    live_thread: i32,
    /// The CPU time of the process and of the children that it has reaped.
    ticks: u64,
    mapped_bytes: u64,
    resident_pages: u64,
}

impl Process {
    fn read(pid: i32) -> Option<Process> {
        let (process, is_zombie) = Process::read_stat(pid, format!("/proc/{pid}/stat"))?;
        if !is_zombie {
            return Some(process);
        }
        // After `pthread_exit` in `main`, the first thread is a zombie with no memory, while the
        // others run on.
        let read_thread = |id: i32| Process::read_stat(id, format!("/proc/{pid}/task/{id}/stat"));
        let live = list_threads(pid).filter_map(read_thread).find(|(_, is_zombie)| !is_zombie);
        Some(match live {
            Some((thread, _)) => Process { pid, ticks: process.ticks, ..thread },
            None => process,
        })
    }

    /// Parses the `stat` file of the process or thread `id`, and tells whether that is a zombie.
    fn read_stat(id: i32, path: String) -> Option<(Process, bool)> {
        let stat = stat_after_name(path)?;
        let fields = stat.split_whitespace().collect_vec();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let process = Process {
            pid: id,
            parent: field(4)? as i32,
            live_thread: id,
            ticks: (14..=17).map(field).sum::<Option<u64>>()?,
            mapped_bytes: field(23)?,
            resident_pages: field(24)?,
        };
        Some((process, stat.starts_with('Z')))
    }

    fn resident_size(&self) -> u64 {
        self.resident_pages * page_size() as u64
    }

    /// Whether it runs in its parent's memory, as a child of `vfork` or `posix_spawn` does until
    /// it execs. `/proc` then shows the whole of that memory for both.
    fn borrows_memory(&self) -> bool {
        const KCMP_VM: libc::c_long = 1;
        let [child, parent] = [self.live_thread, self.parent].map(libc::c_long::from);
        // SAFETY: with `KCMP_VM`, `kcmp` takes no pointer and ignores its other arguments.
        let order = unsafe { libc::syscall(libc::SYS_kcmp, child, parent, KCMP_VM) };
        if order != -1 {
            return order == 0;
        }
        // Containers often forbid `kcmp`. One memory has one size, whichever process is asked.
        let sizes = |pid: i32| Process::read(pid).map(|now| [now.mapped_bytes, now.resident_pages]);
        sizes(self.pid) == sizes(self.parent)
    }

    /// Its part of a family's memory. A plain sum would count what is shared once for each sharer.
    fn share(&self) -> u64 {
        if self.borrows_memory() {
            return 0;
        }
        // Read anew, since the memory that it was first seen with may have been borrowed.
        let resident_size = || Some(Process::read(self.pid)?.resident_size());
        self.proportional_size().or_else(resident_size).unwrap_or(0)
    }

    /// Resident bytes, with each page that is shared divided among its sharers.
    fn proportional_size(&self) -> Option<u64> {
        let path = format!("/proc/{}/task/{}/smaps_rollup", self.pid, self.live_thread);
        let sizes = fs::read_to_string(path).ok()?;
        let kibibytes = sizes.lines().find_map(|line| line.strip_prefix("Pss:"))?;
        Some(1024 * kibibytes.split_whitespace().next()?.parse::<u64>().ok()?)
    }
}

/// Whether `/proc` is there, and numbers the processes as this PID namespace does.
pub fn is_ours() -> bool {
    let has_our_number =
        fs::read_link("/proc/self").is_ok_and(|pid| pid.as_os_str() == &*process::id().to_string());
    // In an outer namespace's `/proc`, we may have the same number by chance. But `NSpid` then lists
    // two numbers, one for each namespace.
    let lists_several = |line: &str| line.starts_with("NSpid:") && line.split('\t').count() > 2;
    let is_outer = |status: Vec<u8>| String::from_utf8_lossy(&status).lines().any(lists_several);
    has_our_number && !fs::read("/proc/self/status").is_ok_and(is_outer)
}

/// A `stat` file from field 3 of proc(5), the state. The name before that may hold anything.
fn stat_after_name(path: impl AsRef<Path>) -> Option<String> {
    let stat = fs::read(path).ok()?;
    Some(String::from_utf8_lossy(&stat).rsplit_once(") ")?.1.to_owned())
}

fn list_threads(pid: i32) -> impl Iterator<Item = i32> {
    let entries = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

/// Whether a thread of process `pid` wants a core, other than the one that is asking.
fn has_runnable_thread(pid: i32) -> bool {
    list_threads(pid)
        .filter(|&id| id != process::id().cast_signed())
        .filter_map(|id| stat_after_name(format!("/proc/{pid}/task/{id}/stat")))
        .any(|stat| stat.starts_with('R'))
}

/// All descendants of this process, each after its parent.
fn family() -> Vec<Process> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let all = entries.filter_map(|entry| Process::read(entry.file_name().to_str()?.parse().ok()?));
    let mut children = all.into_group_map_by(|process| process.parent);
    let mut family = children.remove(&process::id().cast_signed()).unwrap_or_default();
    let mut next = 0;
    while let Some(parent) = family.get(next) {
        family.extend(children.remove(&parent.pid).unwrap_or_default());
        next += 1;
    }
    family
}

pub fn descendants() -> impl Iterator<Item = Pid> {
    family().into_iter().filter_map(|process| Pid::from_raw(process.pid))
}

/// Measures all descendants at this moment. Only the main thread may call this, since that is the
/// thread which [`has_runnable_thread`] leaves out.
pub fn sample() -> Sample {
    let family = family();
    let ticks: u64 = family.iter().map(|process| process.ticks).sum();
    let time = Duration::from_millis(1000 * ticks / clock_ticks_per_second());
    let memory = match &family[..] {
        [only] => only.resident_size(),
        several => several.iter().map(Process::share).sum(),
    };
    let usage = Usage { time, memory };
    // Our own threads count too, since the program waits for the one that feeds it.
    let mut pids = family.iter().map(|process| process.pid).chain([process::id().cast_signed()]);
    Sample { usage, is_runnable: pids.any(has_runnable_thread) }
}
