//! Ctrl-C, which stops a replay so that its reports so far can be printed.

use std::{
    io::{self, Cursor, Read},
    process,
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use crate::status::Status;

/// How long the command gets to end by itself, in case it is stuck in one call or on its output.
const GRACE: Duration = Duration::from_secs(3);
const POLL_INTERVAL: Duration = Duration::from_millis(50);
const CHUNK_BYTES: usize = 1 << 16;

static IS_REQUESTED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C sets [`is_requested`] and does not end the process at once.
pub fn catch() {
    // If this fails, Ctrl-C keeps its usual effect.
    _ = ctrlc::set_handler(|| {
        IS_REQUESTED.store(true, Relaxed);
        thread::sleep(GRACE);
        process::exit(Status::Interrupted as i32);
    });
}

pub fn is_requested() -> bool {
    IS_REQUESTED.load(Relaxed)
}

/// A pipe that is read on a thread of its own, so that Ctrl-C can end a wait for its next bytes.
pub struct InterruptiblePipe {
    chunks: Receiver<io::Result<Vec<u8>>>,
    current: Cursor<Vec<u8>>,
}

impl InterruptiblePipe {
    pub fn new(mut pipe: impl Read + Send + 'static) -> Self {
        let (sender, chunks) = mpsc::sync_channel(4);
        thread::spawn(move || {
            let mut buffer = vec![0; CHUNK_BYTES];
            loop {
                let chunk = match pipe.read(&mut buffer) {
                    Ok(0) => return,
                    read => read.map(|length| buffer[..length].to_vec()),
                };
                if sender.send(chunk).is_err() {
                    return;
                }
            }
        });
        Self { chunks, current: Cursor::default() }
    }
}

impl Read for InterruptiblePipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.current.position() == self.current.get_ref().len() as u64 {
            if is_requested() {
                return Err(io::Error::other("interrupted"));
            }
            match self.chunks.recv_timeout(POLL_INTERVAL) {
                Ok(chunk) => self.current = Cursor::new(chunk?),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            }
        }
        self.current.read(buffer)
    }
}
