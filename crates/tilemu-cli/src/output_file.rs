//! A file that the command writes. Only an empty file or an earlier output of the same kind is replaced, and an
//! earlier output never by half a new one.

use std::{
    fs::{self, File, Metadata},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use crate::status::Fatal;

const HEAD_BYTES: u64 = 1024;

pub struct OutputKind {
    /// The option that names the file.
    pub option: &'static str,
    pub noun: &'static str,
    /// Every version's output starts with the first, and has the second within `HEAD_BYTES`.
    pub signature: [&'static str; 2],
    pub is_trace: bool,
}

pub struct OutputFile<'a> {
    path: &'a Path,
    kind: &'a OutputKind,
}

/// What the path names now.
enum Destination {
    Nothing,
    /// Such as `mktemp` makes. It is written in place, since its maker may hold it open.
    Empty,
    /// With links followed, so that a link stays a link.
    EarlierOutput(PathBuf, Metadata),
    /// Such as `/dev/stdout`, which keeps nothing that a write could destroy.
    Stream,
}

impl<'a> OutputFile<'a> {
    /// Fails now if [`write`](Self::write) would, so that no replay is run in vain.
    pub fn check(path: &'a Path, kind: &'a OutputKind) -> Result<Self, Fatal> {
        let file = Self { path, kind };
        let checked = file.destination().and_then(|destination| match destination {
            Destination::Nothing => temporary_beside(path).map(drop),
            Destination::EarlierOutput(path, _) => temporary_beside(&path).map(drop),
            Destination::Empty => File::options().write(true).open(path).map(drop),
            Destination::Stream => Ok(()),
        });
        checked.map_err(|cause| file.failure(cause))?;
        Ok(file)
    }

    pub fn write(&self, text: &str) -> Result<(), Fatal> {
        self.try_write(text).map_err(|cause| self.failure(cause))
    }

    pub fn failure(&self, cause: impl ToString) -> Fatal {
        Fatal::file(self.path, cause)
    }

    fn try_write(&self, text: &str) -> io::Result<()> {
        let written_beside = |path| -> io::Result<_> {
            let mut temporary = temporary_beside(path)?;
            temporary.write_all(text.as_bytes()).map(|()| temporary)
        };
        // Asked again, since the program that feeds the replay may have made the file meanwhile.
        match &self.destination()? {
            Destination::Nothing => _ = written_beside(self.path)?.persist_noclobber(self.path)?,
            Destination::EarlierOutput(path, metadata) => {
                let temporary = written_beside(path)?;
                temporary.as_file().set_permissions(metadata.permissions())?;
                temporary.persist(path)?;
            }
            Destination::Empty | Destination::Stream => fs::write(self.path, text)?,
        }
        Ok(())
    }

    fn destination(&self) -> io::Result<Destination> {
        let OutputKind { option, noun, is_trace, .. } = self.kind;
        let refuse = |why: &str| {
            Err(io::Error::other(format!("{why}; {option} takes the name of the {noun} to write")))
        };
        if !is_trace && self.path.extension().is_some_and(|extension| extension == "jsonl") {
            return refuse("this is a trace");
        }
        match fs::metadata(self.path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            Err(_) if self.path.is_symlink() => refuse("this is a link to nothing"),
            Err(_) if self.path.to_string_lossy().ends_with(std::path::is_separator) => {
                refuse("this is a folder's name")
            }
            Err(_) => Ok(Destination::Nothing),
            Ok(metadata) if metadata.is_dir() => refuse("this is a folder"),
            Ok(metadata) if is_stream(&metadata) => Ok(Destination::Stream),
            Ok(metadata) if metadata.is_file() && metadata.len() == 0 => Ok(Destination::Empty),
            Ok(metadata) if metadata.is_file() && has_signature(self.path, self.kind.signature)? => {
                Ok(Destination::EarlierOutput(fs::canonicalize(self.path)?, metadata))
            }
            Ok(_) => {
                refuse(&format!("this file is not an earlier {noun} of tilemu's, so it is not replaced"))
            }
        }
    }
}

fn has_signature(path: &Path, [start, mark]: [&str; 2]) -> io::Result<bool> {
    let mut head = Vec::new();
    File::open(path)?.take(HEAD_BYTES).read_to_end(&mut head)?;
    let head = String::from_utf8_lossy(&head);
    Ok(head.starts_with(start) && head.contains(mark))
}

#[cfg(unix)]
fn is_stream(metadata: &Metadata) -> bool {
    use std::os::unix::fs::FileTypeExt;
    metadata.file_type().is_fifo() || metadata.file_type().is_char_device()
}

#[cfg(not(unix))]
fn is_stream(metadata: &Metadata) -> bool {
    !metadata.is_file()
}

/// In the same folder, since a rename cannot cross file systems. It has a new file's usual permissions.
fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let temporary = tempfile::Builder::new().prefix(".tilemu").make_in(folder, |path| File::create_new(path));
    temporary.map_err(|cause| io::Error::new(cause.kind(), format!("cannot write in {folder:?}: {cause}")))
}
