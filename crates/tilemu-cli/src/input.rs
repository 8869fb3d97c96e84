//! Where a trace's bytes come from, and the progress bar that follows them.

use std::{
    env,
    fs::File,
    io::{self, BufRead, BufReader, IsTerminal, Read, Seek},
    path::Path,
    time::{Duration, Instant},
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::{
    interrupt::InterruptiblePipe,
    terminal::{MAX_SENTENCE, printable},
};

/// Work that takes less time than this shows no progress.
pub const QUIET_START: Duration = Duration::from_millis(500);
const BUFFER_BYTES: usize = 1 << 16;

/// What messages call the trace at `path`.
pub fn name_of(path: &Path) -> String {
    if path == Path::new("-") { "<stdin>".into() } else { printable(&path.to_string_lossy(), MAX_SENTENCE) }
}

pub enum Input {
    /// It can be read again from its start.
    File {
        file: File,
        bytes: u64,
    },
    Pipe(InterruptiblePipe),
}

impl Input {
    /// A pipe that is needed more than once is first copied to a temporary file.
    pub fn open(path: &Path, is_needed_again: bool) -> io::Result<Self> {
        let mut pipe = if path == Path::new("-") {
            InterruptiblePipe::new(io::stdin())
        } else {
            let file = File::open(path)?;
            match file.metadata()? {
                metadata if metadata.is_file() => return Ok(Self::File { file, bytes: metadata.len() }),
                metadata if metadata.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
                _ => InterruptiblePipe::new(file),
            }
        };
        if !is_needed_again {
            return Ok(Self::Pipe(pipe));
        }
        let copied = tempfile::tempfile()
            .and_then(|mut file| io::copy(&mut pipe, &mut file).map(|bytes| Self::File { file, bytes }));
        copied.map_err(|cause| {
            let (folder, variable) = (env::temp_dir(), if cfg!(windows) { "TMP" } else { "TMPDIR" });
            io::Error::other(format!(
                "cannot copy the pipe to a temporary file in {folder:?}: {cause}; set {variable} to a \
                 folder with room for it, or give the trace as a file"
            ))
        })
    }

    /// The trace from its start, as UTF-8. `first_bytes` gets a copy of up to `kept` bytes.
    pub fn reader<'a>(
        &'a mut self,
        name: &str,
        first_bytes: &'a mut Vec<u8>,
        kept: usize,
    ) -> io::Result<impl BufRead + use<'a>> {
        let (source, length): (&mut dyn Read, _) = match self {
            Self::File { file, bytes } => (file.rewind().map(|()| file)?, Some(*bytes)),
            Self::Pipe(pipe) => (pipe, None),
        };
        let source = WithProgress::new(source, name, length);
        // Bad UTF-8 is passed on for the replay to refuse, and not replaced in silence.
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
        Ok(BufReader::with_capacity(BUFFER_BYTES, KeepFirstBytes { source: text, first_bytes, kept }))
    }
}

struct KeepFirstBytes<'a, R> {
    source: R,
    first_bytes: &'a mut Vec<u8>,
    kept: usize,
}

impl<R: Read> Read for KeepFirstBytes<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        let room = self.kept - self.first_bytes.len();
        self.first_bytes.extend(&buffer[..length.min(room)]);
        Ok(length)
    }
}

/// Shows a bar on standard error, if that is a terminal. Dropping it clears the bar.
struct WithProgress<R> {
    source: R,
    bar: Option<ProgressBar>,
    started: Instant,
    bytes_read: u64,
}

impl<R> WithProgress<R> {
    fn new(source: R, name: &str, length: Option<u64>) -> Self {
        let bar = io::stderr().is_terminal().then(|| {
            let (bar, template) = match length {
                Some(bytes) => (ProgressBar::new(bytes), "{msg} [{wide_bar}] {percent}%, {eta} left"),
                None => (ProgressBar::no_length(), "{msg}: {bytes} read"),
            };
            let style =
                ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
            bar.with_style(style.progress_chars("=> "))
                .with_message(name.to_owned())
                .with_finish(ProgressFinish::AndClear)
        });
        Self { source, bar, started: Instant::now(), bytes_read: 0 }
    }
}

impl<R: Read> Read for WithProgress<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(bar) = self.bar.as_ref().filter(|_| self.started.elapsed() > QUIET_START) {
            bar.set_position(self.bytes_read);
        }
        self.source.read(buffer).inspect(|&length| self.bytes_read += length as u64)
    }
}
