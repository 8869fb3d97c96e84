//! Collects what a call reported while its device is locked, and delivers it after.

use std::sync::Arc;

use tilemu::{Device, Error, Level, Report, Reports, Rule, Site};

use crate::status::{Failure, Outcome};

/// One thing to tell the callback.
pub(crate) struct Notice<'a> {
    pub code: &'a str,
    pub text: String,
    pub site: &'a Site,
    /// `None` if the call failed without breaking a rule.
    pub report: Option<&'a Report>,
}

pub(crate) type Callback = Arc<dyn Fn(Notice<'_>) + Send + Sync>;

/// A device's callback. While there is one, the device's log is emptied into it after each call.
#[derive(Default)]
pub(crate) struct Listener {
    pub callback: Option<Callback>,
    /// Kept so that a callback which only prints does not make the run look clean.
    pub first_delivered: Option<Reports>,
}

impl Listener {
    /// Fails if a rule has been broken, whether its report is in the log or went to the callback.
    pub fn ensure_clean(&self, device: &Device) -> Outcome {
        device.ensure_clean()?;
        self.first_delivered.clone().map_or(Ok(()), |reports| Err(Error::Reported(reports).into()))
    }

    /// `None` if there is no callback to deliver to.
    pub fn collect(&mut self, device: &Device) -> Option<Delivery> {
        let (callback, reports) = (self.callback.clone()?, device.take_reports());
        if self.first_delivered.is_none() && !reports.is_empty() {
            self.first_delivered = Some(reports.clone());
        }
        Some(Delivery { callback, reports })
    }
}

/// The reports of one call, and who gets them.
pub(crate) struct Delivery {
    callback: Callback,
    reports: Reports,
}

impl Delivery {
    pub fn deliver(self, site: &Site, failure: Option<&Failure>) {
        for report in &self.reports {
            let (code, site) = (report.rule().code(), report.call().site());
            (self.callback)(Notice { code, text: report.to_string(), site, report: Some(report) });
        }
        // Other failures are delivered too: Direct3D 12's calls return nothing, so its users ignore results.
        let has_no_report =
            |failure: &&Failure| !matches!(failure, Failure::Device(Error::Rule(_) | Error::Reported(_)));
        let stands_for_failure =
            |report: &Report| (report.rule(), report.level()) == (Rule::RejectedCall, Level::Error);
        if let Some(failure) =
            failure.filter(has_no_report).filter(|_| !self.reports.iter().any(stands_for_failure))
        {
            let text = format!("{failure}\n  called at {site}");
            (self.callback)(Notice { code: failure.code(), text, site, report: None });
        }
    }
}
