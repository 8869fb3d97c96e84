//! The file that a page goes to. Nothing but an earlier page is replaced, and never by half a page.

use std::{
    fs::{self, File, Metadata},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use crate::status::Fatal;

/// Every version's page starts with the first, and has the second within `HEAD_BYTES`.
const SIGNATURE: [&str; 2] = ["<!doctype html>", "<title>tilemu replay</title>"];
const HEAD_BYTES: u64 = 1024;

pub struct PageFile<'a> {
    path: &'a Path,
}

/// What the path names now.
enum Destination {
    Nothing,
    /// With links followed, so that a link to a page stays a link.
    EarlierPage(PathBuf, Metadata),
    /// Such as `/dev/stdout`, which keeps nothing that a write could destroy.
    Stream,
}

impl<'a> PageFile<'a> {
    /// Fails now if [`write`](Self::write) would, so that no replay is run in vain.
    pub fn check(path: &'a Path) -> Result<Self, Fatal> {
        let file = Self { path };
        let checked = file.destination().and_then(|destination| match destination {
            Destination::Nothing => temporary_beside(path).map(drop),
            Destination::EarlierPage(path, _) => temporary_beside(&path).map(drop),
            Destination::Stream => Ok(()),
        });
        checked.map_err(|cause| file.failure(cause))?;
        Ok(file)
    }

    pub fn write(&self, page: &str) -> Result<(), Fatal> {
        self.try_write(page).map_err(|cause| self.failure(cause))
    }

    pub fn failure(&self, cause: impl ToString) -> Fatal {
        Fatal::file(self.path, cause)
    }

    fn try_write(&self, page: &str) -> io::Result<()> {
        let written_beside = |path| -> io::Result<_> {
            let mut temporary = temporary_beside(path)?;
            temporary.write_all(page.as_bytes()).map(|()| temporary)
        };
        // Asked again, since the program that feeds the replay may have made the file meanwhile.
        match &self.destination()? {
            Destination::Nothing => _ = written_beside(self.path)?.persist_noclobber(self.path)?,
            Destination::EarlierPage(path, metadata) => {
                let temporary = written_beside(path)?;
                temporary.as_file().set_permissions(metadata.permissions())?;
                temporary.persist(path)?;
            }
            Destination::Stream => fs::write(self.path, page)?,
        }
        Ok(())
    }

    fn destination(&self) -> io::Result<Destination> {
        let refuse =
            |why| Err(io::Error::other(format!("{why}; --html takes the name of the page to write")));
        if self.path.extension().is_some_and(|extension| extension == "jsonl") {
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
            Ok(metadata) if metadata.is_file() && is_page(self.path)? => {
                Ok(Destination::EarlierPage(fs::canonicalize(self.path)?, metadata))
            }
            Ok(_) => refuse("this file is not an earlier page of tilemu's, so it is not replaced"),
        }
    }
}

fn is_page(path: &Path) -> io::Result<bool> {
    let mut head = Vec::new();
    File::open(path)?.take(HEAD_BYTES).read_to_end(&mut head)?;
    let head = String::from_utf8_lossy(&head);
    Ok(head.starts_with(SIGNATURE[0]) && head.contains(SIGNATURE[1]))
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
