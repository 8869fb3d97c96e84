//! Sends each notice to standard error, the debugger, the info queue and `tilemu run`.

use std::{
    collections::HashMap,
    panic::catch_unwind,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use parking_lot::Mutex;
use serde_json::json;
use tilemu::Level;

use super::{
    message_queue::{Message, MessageQueue},
    notice::{Identity, Notice, OTHER_ID},
    options::path_in,
    run_folder::{Count, RunFolder},
};

/// The different notices that are shown of one code, so that a flood of one fault cannot hide another.
const MAX_SHOWN_OF_A_CODE: usize = 100;

const CATEGORY_MISCELLANEOUS: i32 = 1;
const CATEGORY_EXECUTION: i32 = 9;
const SEVERITY_ERROR: i32 = 1;
const SEVERITY_WARNING: i32 = 2;
const SEVERITY_INFO: i32 = 3;

#[derive(Debug)]
pub(super) struct Reporter {
    pub queue: Mutex<MessageQueue>,
    pub run: Option<RunFolder>,
    is_json: bool,
    /// Whether `tilemu run` will print the reports where standard error goes.
    is_quiet: bool,
    shown: Mutex<HashMap<&'static str, Vec<Identity>>>,
    /// How many notices were not repeats.
    pub distinct: AtomicU64,
}

impl Reporter {
    pub fn new(run: Option<RunFolder>, is_json: bool) -> Self {
        Self {
            is_quiet: run.is_some() && path_in("TILEMU_RUN_QUIET").is_some(),
            run,
            is_json,
            queue: Mutex::default(),
            shown: Mutex::default(),
            distinct: AtomicU64::new(0),
        }
    }

    pub fn count(&self, count: Count) {
        self.run.iter().for_each(|run| run.count(count));
    }

    /// The info queue gets every repeat, as a test that empties it between calls expects. The rest get only the first.
    pub fn publish(&self, notice: &Notice<'_>) {
        let message = Message {
            category: if notice.rule().is_some() { CATEGORY_EXECUTION } else { CATEGORY_MISCELLANEOUS },
            severity: if notice.level() == Level::Error { SEVERITY_ERROR } else { SEVERITY_WARNING },
            id: notice.message_id(),
            text: notice.text(),
        };
        let is_first = self.is_first(notice.identity());
        if is_first {
            self.distinct.fetch_add(1, Relaxed);
            let is_delivered = self.run.as_ref().is_some_and(|run| run.add_notice(&notice.json()).is_ok());
            if !(is_delivered && self.is_quiet) {
                print(&if self.is_json { notice.json().to_string() } else { format!("{}\n", message.text) });
            }
        }
        self.add_message(&message, is_first);
    }

    pub fn announce(&self, text: String) {
        print(&if self.is_json {
            json!({ "level": "note", "message": text }).to_string()
        } else {
            text.clone()
        });
        self.add_message(
            &Message { category: CATEGORY_MISCELLANEOUS, severity: SEVERITY_INFO, id: OTHER_ID, text },
            true,
        );
    }

    /// Offers a message to the info queue and the debugger alone.
    pub fn add_message(&self, message: &Message, is_news: bool) {
        let attention = self.queue.lock().add(message);
        if attention.shows && is_news {
            debugger::print(&message.text);
        }
        if attention.breaks {
            debugger::stop();
        }
    }

    fn is_first(&self, identity: Identity) -> bool {
        let (code, mut shown) = (identity.0, self.shown.lock());
        let of_code = shown.entry(code).or_default();
        if of_code.len() > MAX_SHOWN_OF_A_CODE || of_code.contains(&identity) {
            return false;
        }
        of_code.push(identity);
        let has_room = of_code.len() <= MAX_SHOWN_OF_A_CODE;
        if !(has_room || self.is_quiet || self.is_json) {
            print(&format!(
                "note: {code} is shown for its first {MAX_SHOWN_OF_A_CODE} causes, and has more\n"
            ));
        }
        has_room
    }
}

/// One write, so that the lines of two processes do not mix. Only this macro's output is captured in a Rust test,
/// and it panics if standard error is a closed pipe.
fn print(text: &str) {
    let line = format!("{text}\n");
    _ = catch_unwind(|| eprint!("{line}"));
}

#[cfg(windows)]
mod debugger {
    windows_core::link!("kernel32.dll" "system" fn OutputDebugStringW(text: *const u16));
    windows_core::link!("kernel32.dll" "system" fn DebugBreak());

    pub fn print(text: &str) {
        let text: Vec<u16> = text.encode_utf16().chain("\n\0".encode_utf16()).collect();
        // SAFETY: the text ends with a zero.
        unsafe { OutputDebugStringW(text.as_ptr()) }
    }

    pub fn stop() {
        // SAFETY: it has no precondition.
        unsafe { DebugBreak() }
    }
}

#[cfg(unix)]
mod debugger {
    /// A debugger here shows standard error, and has no output of its own.
    pub fn print(_: &str) {}

    pub fn stop() {
        // SAFETY: it has no precondition.
        unsafe { libc::raise(libc::SIGTRAP) };
    }
}
