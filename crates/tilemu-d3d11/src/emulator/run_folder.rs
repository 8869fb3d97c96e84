//! What a device leaves for `tilemu run`, which reads it in `run/results.rs` of its own crate.
//!
//! Each device of each process makes a numbered folder in the one that `TILEMU_RUN_FOLDER` names. Nothing in it
//! waits for the device's release or the program's exit, so it is whole after a crash.
//!
//! | File | Holds |
//! |---|---|
//! | `counts` | Three little-endian `u64`, in the order of [`Count`] |
//! | `notices.jsonl` | The first of each kind of report |
//! | `trace.jsonl` | The recording. A folder without one is of calls that had no device |
//! | `frames/` | Pictures, if `TILEMU_RUN_PICTURES` is `all` or `some` |

use std::{
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use memmap2::MmapRaw;
use serde_json::Value;

use super::options::path_in;

#[derive(Clone, Copy)]
pub(super) enum Count {
    Calls,
    DrawsRun,
    DrawsUnchecked,
}

const COUNTS_BYTES: u64 = 3 * 8;

#[derive(Debug)]
pub(super) struct RunFolder {
    pub path: PathBuf,
    /// Mapped, so that counting a call takes no system call.
    counts: MmapRaw,
    notices: File,
}

impl RunFolder {
    /// `None` if the program was not started by `tilemu run`.
    pub fn create() -> io::Result<Option<Self>> {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        let Some(root) = path_in("TILEMU_RUN_FOLDER") else { return Ok(None) };
        // A Windows program gets a Unix path when the command starts it under Wine.
        let root = match root.to_str() {
            Some(unix) if cfg!(windows) && unix.starts_with('/') => {
                format!(r"\\?\unix{}", unix.replace('/', r"\")).into()
            }
            _ => root,
        };
        let path = loop {
            let path = root.join(NEXT.fetch_add(1, Relaxed).to_string());
            match fs::create_dir(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                created => break created.map(|()| path)?,
            }
        };
        let counts = File::create_new(path.join("counts"))?;
        counts.set_len(COUNTS_BYTES)?;
        let notices = File::create_new(path.join("notices.jsonl"))?;
        Ok(Some(Self { path, counts: MmapRaw::map_raw(&counts)?, notices }))
    }

    pub fn count(&self, count: Count) {
        // SAFETY: the mapping starts on a page, has a word for each count, and is only ever used through atomics.
        unsafe { AtomicU64::from_ptr(self.counts.as_mut_ptr().cast::<u64>().add(count as usize)) }
            .fetch_add(1, Relaxed);
    }

    pub fn add_notice(&self, notice: &Value) -> io::Result<()> {
        (&self.notices).write_all(format!("{notice}\n").as_bytes())
    }
}
