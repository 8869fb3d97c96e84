//! Waits for the program, unless the run is stopped first. A program that hangs must not take its reports with it.

use std::{
    io,
    process::{Command, ExitStatus},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use crate::interrupt;

const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// The polls that a program gets to end by itself, since it has usually had the same signal.
const POLLS_OF_GRACE: u32 = 50;

/// Ctrl-C, or the SIGTERM of a time limit.
pub struct Stop {
    is_terminated: Arc<AtomicBool>,
}

impl Stop {
    pub fn catch() -> Self {
        interrupt::catch();
        let is_terminated = Arc::default();
        // If this fails, the signal keeps its usual effect.
        _ = signal_hook::flag::register(signal_hook::consts::SIGTERM, Arc::clone(&is_terminated));
        Self { is_terminated }
    }

    pub fn is_requested(&self) -> bool {
        interrupt::is_requested() || self.is_terminated.load(Relaxed)
    }

    /// Runs the program to its end, or kills it soon after a stop is requested.
    pub fn run_until(&self, command: &mut Command) -> io::Result<ExitStatus> {
        let (mut program, mut late_polls) = (command.spawn()?, 0);
        loop {
            if let Some(exit) = program.try_wait()? {
                return Ok(exit);
            }
            late_polls += u32::from(self.is_requested());
            if late_polls > POLLS_OF_GRACE {
                program.kill()?;
            }
            thread::sleep(POLL_INTERVAL);
        }
    }
}
