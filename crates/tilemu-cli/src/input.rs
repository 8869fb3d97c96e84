//! Where a trace's bytes come from, and the progress bar that follows them.

use std::{
    fs::File,
    io::{self, BufReader, IsTerminal, Read, Seek},
    path::Path,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A trace shorter than this shows no bar.
const QUIET_START: Duration = Duration::from_millis(500);

pub enum Input {
    /// It can be read again from its start.
    File {
        file: File,
        bytes: u64,
    },
    Stream(Box<dyn Read>),
}

impl Input {
    /// A pipe that is needed more than once is first copied to a temporary file.
    pub fn open(path: &Path, is_needed_again: bool) -> io::Result<Self> {
        let mut stream: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            let file = File::open(path)?;
            match file.metadata()? {
                metadata if metadata.is_file() => return Ok(Self::File { file, bytes: metadata.len() }),
                metadata if metadata.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
                _ => Box::new(file),
            }
        };
        if !is_needed_again {
            return Ok(Self::Stream(stream));
        }
        let mut file = tempfile::tempfile()?;
        let bytes = io::copy(&mut stream, &mut file)?;
        Ok(Self::File { file, bytes })
    }

    pub fn reader(&mut self) -> io::Result<BufReader<&mut dyn Read>> {
        let source: &mut dyn Read = match self {
            Self::File { file, .. } => file.rewind().map(|()| file)?,
            Self::Stream(stream) => stream,
        };
        Ok(BufReader::with_capacity(1 << 16, source))
    }

    pub fn progress(&self, name: &str) -> Progress {
        Progress(io::stderr().is_terminal().then(|| {
            let (bar, template) = match self {
                Self::File { bytes, .. } => {
                    (ProgressBar::new(*bytes), "{msg} [{wide_bar}] {percent}%, {eta} left")
                }
                Self::Stream(_) => (ProgressBar::no_length(), "{msg}: {bytes} read"),
            };
            let style =
                ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
            bar.with_style(style.progress_chars("=> "))
                .with_message(name.to_owned())
                .with_finish(ProgressFinish::AndClear)
        }))
    }
}

/// A bar on standard error, if that is a terminal. Dropping it clears it.
pub struct Progress(Option<ProgressBar>);

impl Progress {
    pub fn show(&self, bytes_read: u64) {
        if let Some(bar) = self.0.as_ref().filter(|bar| bar.elapsed() > QUIET_START) {
            bar.set_position(bytes_read);
        }
    }
}
