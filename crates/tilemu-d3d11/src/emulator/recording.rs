//! Opens the file of a recording that `TILEMU_RECORD` asks for.

use std::{
    fs::{File, TryLockError},
    io::{self, Read},
    path::{Path, PathBuf},
};

/// How every recording starts.
const SIGNATURE: &[u8] = br#"{"trace": "#;

/// The path for the `nth` device: the first has it as it is, and the second has `run-2.jsonl` for `run.jsonl`.
fn numbered(path: &Path, nth: u64) -> PathBuf {
    let Some(stem) = path.file_stem().filter(|_| nth > 1) else { return path.into() };
    let mut name = stem.to_owned();
    name.push(format!("-{nth}"));
    path.extension().into_iter().for_each(|extension| name.extend([".".as_ref(), extension]));
    path.with_file_name(name)
}

/// Takes the first file, from the `nth` on, that no living device of another process is writing. Only an empty file
/// or an earlier recording is replaced.
pub(super) fn open(path: &Path, nth: u64) -> io::Result<File> {
    let mut nth = nth;
    loop {
        let path = numbered(path, nth);
        let mut file = File::options().read(true).write(true).create(true).truncate(false).open(&path)?;
        if !file.metadata()?.is_file() {
            return Ok(file);
        }
        // A file system that has no locks is no reason to give up.
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            nth += 1;
            continue;
        }
        let mut start = Vec::new();
        (&file).take(SIGNATURE.len() as u64).read_to_end(&mut start)?;
        if !SIGNATURE.starts_with(&start) {
            return Err(io::Error::other(format!("{path:?} is not a recording, so it is not replaced")));
        }
        file.set_len(0)?;
        io::Seek::rewind(&mut file)?;
        return Ok(file);
    }
}
