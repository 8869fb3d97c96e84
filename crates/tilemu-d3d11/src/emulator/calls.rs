//! The path of every method: it is counted, its caller is found, a panic is caught, and a failure is reported.

use std::{
    cell::Cell,
    fs::File,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
};

use parking_lot::{Mutex, MutexGuard};
use tilemu::{Device, Error, Level, Report, Resource, Rule, Site, trace::RecordedData};

use super::{
    caller::caller,
    failure::{Cause, Failure, Fallible},
    message_queue::{Message, MessageQueue},
    notice::{Notice, OwnNotice, UNSUPPORTED},
    options::Options,
    pictures::{Pictures, Progress},
    recording,
    reporter::Reporter,
    run_folder::{Count, RunFolder},
};

thread_local! {
    /// How many rejections the library has reported on this thread.
    static REJECTIONS: Cell<u64> = const { Cell::new(0) };
    /// Set while a rejection is made only for the recording's sake.
    static IS_MUTED: Cell<bool> = const { Cell::new(false) };
    /// How many methods this thread is inside.
    static DEPTH: Cell<u32> = const { Cell::new(0) };
}

/// One device of the library, which every COM object of a Direct3D device shares.
#[derive(Debug)]
pub(crate) struct Emulator {
    device: Device,
    reporter: Arc<Reporter>,
    is_recording: AtomicBool,
    frames: AtomicU64,
    pictures: Option<Mutex<Pictures>>,
}

impl Emulator {
    /// Makes a device with the options of the environment. If that fails, the reason has been reported.
    pub fn from_environment() -> windows_core::Result<Arc<Self>> {
        Self::without_device("D3D11CreateDevice", || {
            let options = Options::from_environment().map_err(|why| Failure::trouble("bad-option", why))?;
            Self::new(options).map(Arc::new)
        })
    }

    fn new(options: Options) -> Fallible<Self> {
        static DEVICES: AtomicU64 = AtomicU64::new(0);
        let nth = DEVICES.fetch_add(1, Relaxed) + 1;
        let unwritable =
            |what: &str, error| Failure::trouble("output", format!("cannot write {what}: {error}"));
        let run = RunFolder::create().map_err(|error| unwritable("the results for `tilemu run`", error))?;
        let file = match (&run, &options.recording) {
            (Some(run), _) => Some(File::create_new(run.path.join("trace.jsonl"))),
            (None, path) => path.as_ref().map(|path| recording::open(path, nth)),
        };
        let file = file.transpose().map_err(|error| unwritable("the recording (TILEMU_RECORD)", error))?;
        let pictures = Pictures::new(run.as_ref(), &options, nth)
            .map_err(|error| unwritable("the frames (TILEMU_FRAMES)", error))?;
        Ok(Self::assemble(options, run, file, pictures))
    }

    /// Reports for the calls that have no device. It records nothing.
    fn stand_in() -> Self {
        Self::assemble(
            Options::from_environment().unwrap_or_default(),
            RunFolder::create().ok().flatten(),
            None,
            None,
        )
    }

    fn assemble(
        options: Options,
        run: Option<RunFolder>,
        recording: Option<File>,
        pictures: Option<Pictures>,
    ) -> Self {
        let reporter = Arc::new(Reporter::new(run, options.is_json));
        let listener = reporter.clone();
        let builder = options.device.keep_going(true).on_report(move |report: &Report| {
            if IS_MUTED.get() {
                return;
            }
            REJECTIONS.set(REJECTIONS.get() + u64::from(report.rule() == Rule::RejectedCall));
            listener.publish(&Notice::Report(report));
        });
        Self {
            is_recording: recording.is_some().into(),
            device: match recording {
                Some(file) if options.records_bytes => builder.record(file, RecordedData::Full),
                Some(file) => builder.record(file, RecordedData::Summary),
                None => builder.build(),
            },
            reporter,
            frames: AtomicU64::new(0),
            pictures: pictures.map(Mutex::new),
        }
    }

    /// The library's device, for questions. A call that can be reported goes through [`call`](Self::call).
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// The place from which the program called the method that is running.
    pub fn caller() -> Site {
        caller()
    }

    /// Runs the body of a method, whose calls to the library are reported with the caller's line. It may be nested.
    pub fn call<T>(
        &self,
        method: &'static str,
        body: impl FnOnce(&Device) -> Fallible<T>,
    ) -> windows_core::Result<T> {
        self.call_at(caller(), method, body)
    }

    /// The same for a call that was made earlier, on a deferred context.
    pub fn call_at<T>(
        &self,
        site: Site,
        method: &'static str,
        body: impl FnOnce(&Device) -> Fallible<T>,
    ) -> windows_core::Result<T> {
        let result = self.run(method, || site.clone(), || body(&self.device.at(site.clone())));
        self.flush_recording();
        result
    }

    /// Runs the body of a method that makes no call to the library. Its caller is found only if it fails.
    pub fn guard<T>(
        &self,
        method: &'static str,
        body: impl FnOnce() -> Fallible<T>,
    ) -> windows_core::Result<T> {
        self.run(method, caller, body)
    }

    /// Runs the body of a function that belongs to no device, such as one of a DXGI factory.
    pub fn without_device<T>(
        method: &'static str,
        body: impl FnOnce() -> Fallible<T>,
    ) -> windows_core::Result<T> {
        static STAND_IN: LazyLock<Emulator> = LazyLock::new(Emulator::stand_in);
        caught(body).map_err(|failure| {
            if !matches!(*failure.cause, Cause::NoFault) {
                STAND_IN.report(method, failure.clone());
            }
            windows_core::Error::from_hresult(failure.code())
        })
    }

    fn run<T>(
        &self,
        method: &'static str,
        site: impl FnOnce() -> Site,
        body: impl FnOnce() -> Fallible<T>,
    ) -> windows_core::Result<T> {
        let (depth, rejections) = (DEPTH.replace(DEPTH.get() + 1), REJECTIONS.get());
        if depth == 0 {
            self.reporter.count(Count::Calls);
        }
        let result = caught(body);
        DEPTH.set(depth);
        result.map_err(|failure| {
            let is_reported = matches!(*failure.cause, Cause::Library(_)) && REJECTIONS.get() != rejections;
            let code = failure.code();
            if !(is_reported || matches!(*failure.cause, Cause::NoFault)) {
                self.report_at(site(), method, *failure.cause);
            }
            windows_core::Error::from_hresult(code)
        })
    }

    /// Reports a failure after which the method goes on, such as one bad entry of an array.
    pub fn report(&self, method: &'static str, failure: Failure) {
        self.report_at(caller(), method, *failure.cause);
    }

    #[cold]
    fn report_at(&self, site: Site, method: &'static str, cause: Cause) {
        let (code, message) = match cause {
            // The library reports and records a rejection.
            Cause::Invalid(reason) => return drop(self.device.at(site).reject(method, &reason)),
            Cause::Library(Error::InvalidArgument(cause)) => {
                return drop(self.device.at(site).reject(method, &cause.to_string()));
            }
            Cause::Library(Error::OutOfMemory(cause)) => {
                ("out-of-memory", format!("{method} failed: {cause}"))
            }
            Cause::Unsupported(what) => (UNSUPPORTED, format!("tilemu does not support {what}")),
            Cause::Trouble(code, message) => (code, format!("{method} failed: {message}")),
            // The library has reported the broken rule that removed the device.
            Cause::Library(_) | Cause::NoFault => return,
        };
        self.record_failure(&site, code, &message);
        self.notify(site, Level::Error, code, message);
    }

    /// Leaves a rejected call in the recording, so that it does not replay as passed. `tilemu run` adds its own.
    fn record_failure(&self, site: &Site, code: &str, message: &str) {
        if self.is_recording.load(Relaxed) && self.reporter.run.is_none() {
            IS_MUTED.set(true);
            self.device.at(site.clone()).reject("program", &format!("{code}: {message}"));
            IS_MUTED.set(false);
        }
    }

    /// Warns of something that Direct3D does in silence and its debug layer would mention.
    pub fn warn(&self, code: &'static str, message: impl ToString) {
        self.notify(caller(), Level::Warning, code, message.to_string());
    }

    fn notify(&self, site: Site, level: Level, code: &'static str, message: String) {
        let frame = self.frames.load(Relaxed);
        self.reporter.publish(&Notice::Own(OwnNotice { level, code, message, site, frame }));
    }

    /// After every call, since the program may crash or exit before the next.
    fn flush_recording(&self) {
        if self.is_recording.load(Relaxed)
            && let Err(error) = self.device.flush_recording()
        {
            self.is_recording.store(false, Relaxed);
            self.notify(caller(), Level::Error, "output", format!("the recording is cut short: {error}"));
        }
    }

    /// Counts a draw or a dispatch: one that ran with every check, or one that could not be run.
    pub fn count_draw(&self, was_checked: bool) {
        self.reporter.count(if was_checked { Count::DrawsRun } else { Count::DrawsUnchecked });
    }

    /// Whether [`mark_pixels`](Self::mark_pixels) has any effect.
    pub fn saves_pictures(&self) -> bool {
        self.pictures.is_some()
    }

    /// Notes that a draw has run on a target, and the pixels, if any, at which it broke a rule.
    pub fn mark_pixels(
        &self,
        target: &Resource,
        subresource: u32,
        pixels: impl IntoIterator<Item = [u32; 2]>,
    ) {
        if let Some(pictures) = &self.pictures {
            let saved = pictures.lock().mark(&self.device, self.progress(), target, subresource, pixels);
            self.check_saved(saved);
        }
    }

    /// Ends a frame, as Present does, and saves its picture if that was asked for.
    pub fn end_frame(&self, device: &Device, back_buffer: Option<&Resource>) -> Fallible {
        self.save_frame(back_buffer);
        device.end_frame();
        self.frames.fetch_add(1, Relaxed);
        Ok(device.check_not_removed()?)
    }

    fn save_frame(&self, back_buffer: Option<&Resource>) {
        if let Some(pictures) = &self.pictures {
            let saved = pictures.lock().end_frame(&self.device, self.progress(), back_buffer);
            self.check_saved(saved);
        }
    }

    fn progress(&self) -> Progress {
        Progress { frame: self.frames.load(Relaxed), reports: self.reporter.distinct.load(Relaxed) }
    }

    fn check_saved(&self, saved: Result<(), String>) {
        saved.unwrap_or_else(|why| self.warn("output", format_args!("a picture was not saved: {why}")));
    }

    /// The state of `ID3D11InfoQueue`. Nothing can be reported while it is held.
    pub fn messages(&self) -> MutexGuard<'_, MessageQueue> {
        self.reporter.queue.lock()
    }

    /// Tells the user something that the program asked for, and that is no fault.
    pub fn announce(&self, text: String) {
        self.reporter.announce(text);
    }

    /// Gives a message of the program's own to the info queue and the debugger.
    pub fn add_message(&self, message: &Message) {
        self.reporter.add_message(message, true);
    }
}

/// A program that never presents has drawn one frame.
impl Drop for Emulator {
    fn drop(&mut self) {
        _ = catch_unwind(AssertUnwindSafe(|| self.save_frame(None)));
    }
}

fn caught<T>(body: impl FnOnce() -> Fallible<T>) -> Fallible<T> {
    catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|panic| {
        let words =
            panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        let message = format!("this is a bug in tilemu, which panicked: {}", words.unwrap_or("no message"));
        Err(Failure::trouble("internal", message))
    })
}
