//! A recording in memory, and the check that its replay agrees with the run that made it.

use std::{
    fmt::Display,
    io::{self, Write},
    sync::{Arc, Mutex},
};

use tilemu::{
    Device, DeviceBuilder, Error, Result,
    trace::{RecordedData, Step},
};

#[derive(Clone, Default)]
pub struct Tape(Arc<Mutex<Vec<u8>>>);

impl Write for Tape {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Tape {
    pub fn text(&self) -> String {
        String::from_utf8(self.0.lock().unwrap().clone()).unwrap()
    }
}

pub struct Run {
    pub device: Device,
    tape: Tape,
    data: RecordedData,
    /// The words of every report and rejection so far.
    pub faults: Vec<String>,
    pub answers: u64,
}

impl Run {
    pub fn new(builder: DeviceBuilder, data: RecordedData) -> Self {
        let tape = Tape::default();
        Self { device: builder.record(tape.clone(), data), tape, data, faults: Vec::new(), answers: 0 }
    }

    /// Takes down what the latest call raised.
    pub fn note<T>(&mut self, result: Result<T>) -> Option<T> {
        self.faults.extend(self.device.take_reports().iter().map(ToString::to_string));
        match &result {
            Ok(_) | Err(Error::Rule(_)) => {}
            Err(error) => self.faults.push(error.to_string()),
        }
        result.ok()
    }

    /// Makes the latest line expect what its call gave.
    pub fn expect(&mut self, keys: impl Display) {
        self.device.flush_recording().unwrap();
        let mut text = self.tape.0.lock().unwrap();
        let end = text.len() - "}\n".len();
        text.truncate(end);
        writeln!(text, r#", "expect": {{{keys}}}}}"#).unwrap();
        self.answers += 1;
    }

    /// The same, for an answer that only a recording with data promises.
    pub fn expect_of_data(&mut self, keys: impl FnOnce() -> String) {
        if self.data == RecordedData::Full {
            self.expect(keys());
        }
    }

    pub fn trace(&self) -> String {
        self.device.flush_recording().unwrap();
        self.tape.text()
    }

    #[track_caller]
    pub fn assert_replays(&self) {
        let trace = self.trace();
        let (steps, summary) = crate::replay(&trace);
        let replayed: Vec<_> = steps.iter().flat_map(faults_of).collect();
        let fault = |faults: &[String], nth: usize| faults.get(nth).cloned().unwrap_or_default();
        for nth in 0..replayed.len().max(self.faults.len()) {
            let (recorded, replayed) = (fault(&self.faults, nth), fault(&replayed, nth));
            assert!(recorded == replayed, "{}\nrecorded: {recorded}\nreplayed: {replayed}", outline(&trace));
        }
        assert!(summary.expectations_held >= self.answers);
        assert_eq!(summary.accesses, self.device.stats().accesses);
    }
}

fn faults_of(step: &Step) -> impl Iterator<Item = String> {
    (step.reports().iter().map(|raised| raised.report.to_string()))
        .chain(step.rejection().map(|rejection| rejection.error.to_string()))
        .chain(step.failed_expectations().iter().map(|failed| format!("line {}: {failed}", step.line())))
}

fn outline(trace: &str) -> String {
    trace.lines().zip(1..).map(|(line, number)| format!("{number} {line:.300}\n")).collect()
}
