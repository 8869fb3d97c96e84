//! Runs the search on a thread of its own, so that Ctrl-C and the time limit need not wait for a slow replay.

use std::{
    io, panic,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressFinish};

use super::{
    judge::{Judge, Reproduction},
    search::Search,
};
use crate::{input::QUIET_START, interrupt, terminal::counted};

const POLL_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    OutOfTime,
    Interrupted,
}

pub struct Effort {
    pub best: Reproduction,
    pub replays: u64,
    pub time: Duration,
    pub ending: Ending,
}

/// A search that has not finished ends with the process.
pub fn search(mut best: Reproduction, judge: Judge, time_limit: Duration) -> io::Result<Effort> {
    let (sender, results) = mpsc::channel();
    let search = Search::new(best.script.clone(), judge, move |result| _ = sender.send(result));
    let worker = thread::Builder::new().name("search".into()).spawn(|| search.run())?;
    let bar = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    let (started, mut replays) = (Instant::now(), 0);
    let ending = loop {
        let elapsed = started.elapsed();
        if interrupt::is_requested() {
            break Ending::Interrupted;
        } else if elapsed >= time_limit {
            break Ending::OutOfTime;
        } else if elapsed > QUIET_START {
            let [calls, replays] =
                [counted(best.script.calls.len() as u64, "call"), counted(replays, "replay")];
            let (spent, limit) = (elapsed.as_secs(), time_limit.as_secs());
            bar.set_message(format!("{calls} left after {replays}, {spent} s of {limit}; Ctrl-C keeps them"));
        }
        match results.recv_timeout(POLL_INTERVAL) {
            Ok(result) => (best, replays) = (result.unwrap_or(best), replays + 1),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => match worker.join() {
                Ok(()) => break Ending::Finished,
                Err(payload) => panic::resume_unwind(payload),
            },
        }
    };
    Ok(Effort { best, replays, time: started.elapsed(), ending })
}
