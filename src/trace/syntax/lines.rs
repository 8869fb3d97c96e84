//! Cuts a stream into numbered lines of bounded length.

use std::io::{BufRead, Read};

use super::error::{Cause, MAX_LINE_BYTES, ReadError, shorten};

pub(crate) struct Lines<R> {
    reader: R,
    buffer: Vec<u8>,
    pub number: u64,
    pub bytes_read: u64,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, buffer: Vec::new(), number: 0, bytes_read: 0 }
    }

    /// Moves to the next line, if there is one.
    pub fn advance(&mut self) -> Result<bool, Cause> {
        self.buffer.clear();
        self.number += 1;
        let most = (MAX_LINE_BYTES + "\r\n".len()) as u64;
        let read = (&mut self.reader).take(most).read_until(b'\n', &mut self.buffer)?;
        self.bytes_read += read as u64;
        self.number -= u64::from(read == 0);
        let ending = [&b"\r\n"[..], b"\n"].into_iter().find(|ending| self.buffer.ends_with(ending));
        if read - ending.map_or(0, <[u8]>::len) > MAX_LINE_BYTES {
            return Err(Cause::LineTooLong);
        }
        Ok(read > 0)
    }

    /// The line, without a byte-order mark or the space around it.
    pub fn text(&self) -> Result<&str, Cause> {
        let text = str::from_utf8(&self.buffer).map_err(|_| Cause::NotUtf8)?;
        Ok(text.trim_start_matches('\u{feff}').trim_ascii())
    }

    pub fn error(&self, cause: Cause) -> ReadError {
        ReadError { line: self.number, text: shorten(self.text().unwrap_or_default()), cause: cause.into() }
    }
}
