//! A device and a model that are given the same calls.

use std::collections::BTreeSet;

use tilemu::{Device, Error, Level, Report, Rule};
use tilemu_model::{Call, Driver, Model, Options, Prediction, compare_bytes, compare_channels};

pub struct Case {
    pub model: Model,
    device: Device,
    driver: Driver,
    /// The options and the calls so far, to print if one goes wrong.
    script: Vec<String>,
}

/// A call on which the two agreed.
pub struct Agreement {
    /// The error's code, or "ok".
    pub code: &'static str,
    pub warnings: BTreeSet<Rule>,
    pub logged_error: Option<Rule>,
    pub accepted_accesses: u64,
    pub bytes_compared: u64,
    pub channels_compared: u64,
}

impl Case {
    pub fn new(options: Options) -> Self {
        let (device, script) = (options.builder().build(), vec![format!("{options:?}")]);
        Self { model: Model::new(options), device, driver: Driver::default(), script }
    }

    /// Makes the call on both, or describes how the device differs from the prediction.
    pub fn make(&mut self, call: &Call, prediction: Prediction) -> Result<Agreement, String> {
        self.script.push(format!("{call:?}: {}", prediction.outcome.code()));
        let agreement = self.compare(call, &prediction);
        self.model.advance(call, prediction);
        let mappings = if call.may_change_mappings() {
            self.driver.compare_mappings(&self.device, &self.model)
        } else {
            Ok(())
        };
        agreement
            .and_then(|agreement| mappings.map(|()| agreement))
            .map_err(|difference| format!("{}\nthe device gave {difference}", self.script.join("\n")))
    }

    fn compare(&mut self, call: &Call, prediction: &Prediction) -> Result<Agreement, String> {
        let accesses = self.device.stats().accesses;
        let result = self.driver.make(&self.device, call);
        let (code, reports) =
            (result.as_ref().map_or_else(Error::code, |_| "ok"), self.device.take_reports());
        let rules_at = |level| reports.iter().filter(move |report| report.level() == level).map(Report::rule);
        let (warnings, errors) = (rules_at(Level::Warning).collect(), Vec::from_iter(rules_at(Level::Error)));
        let expected = (prediction.outcome.code(), &prediction.warnings, prediction.logged_error.as_slice());
        if (code, &warnings, &errors[..]) != expected {
            let error = result.err().map(|error| error.to_string());
            return Err(format!("{code} {warnings:?} {errors:?}, not {expected:?}\n{error:?}\n{reports}"));
        }
        let accepted_accesses = if result.is_ok() { self.device.stats().accesses - accesses } else { 0 };
        let answer = result.unwrap_or_default();
        let (bytes_compared, channels_compared) =
            (compare_bytes(&answer, prediction)?, compare_channels(&answer, prediction)?);
        Ok(Agreement {
            code,
            warnings,
            logged_error: errors.first().copied(),
            accepted_accesses,
            bytes_compared,
            channels_compared,
        })
    }
}
