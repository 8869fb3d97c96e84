//! One thing that the device tells the user: a report of the library's, or something that only this crate sees.

use serde_json::{Value, json};
use tilemu::{Level, Report, Rule, Site};

/// Message ids start here, above Direct3D's own and inside the range of its C++ enum.
const FIRST_RULE_ID: i32 = 0x3F_0000;
/// The id of every message that is not about a rule.
pub(super) const OTHER_ID: i32 = 0x3F_1000;

pub(super) enum Notice<'a> {
    Report(&'a Report),
    Own(OwnNotice),
}

pub(super) struct OwnNotice {
    pub level: Level,
    pub code: &'static str,
    pub message: String,
    pub site: Site,
    pub frame: u64,
}

pub(super) const UNSUPPORTED: &str = "unsupported";

/// What notices have in common if one only repeats the other: the code, the site and the subject.
pub(super) type Identity = (&'static str, Option<Site>, String);

impl Notice<'_> {
    pub fn level(&self) -> Level {
        match self {
            Self::Report(report) => report.level(),
            Self::Own(own) => own.level,
        }
    }

    pub fn rule(&self) -> Option<Rule> {
        if let Self::Report(report) = self { Some(report.rule()) } else { None }
    }

    pub fn message_id(&self) -> i32 {
        self.rule().map_or(OTHER_ID, |rule| FIRST_RULE_ID + rule as i32)
    }

    /// A resource counts by its label, since a loop may make a new one each time round.
    pub fn identity(&self) -> Identity {
        match self {
            Self::Report(report) => {
                // One helper may have calls rejected for several reasons. Numbers vary, and are no new reason.
                let mut subject = String::from(report.label());
                if report.rule() == Rule::RejectedCall {
                    subject.extend(report.message().chars().filter(|c| !c.is_ascii_digit()));
                }
                (report.rule().code(), Some(report.call().site().clone()), subject)
            }
            Self::Own(OwnNotice { code, site, message, .. }) => {
                (code, (*code != UNSUPPORTED).then(|| site.clone()), message.clone())
            }
        }
    }

    pub fn text(&self) -> String {
        match self {
            Self::Report(report) => report.to_string(),
            Self::Own(OwnNotice { level, code, message, site, frame }) => {
                format!("{level}[{code}]: {}\n  at {site}, frame {frame}", printable(message))
            }
        }
    }

    pub fn json(&self) -> Value {
        let place =
            |site: &Site, frame: u64| json!({ "file": site.file(), "line": site.line(), "frame": frame });
        match self {
            Self::Report(report) => json!({
                "level": report.level().to_string(),
                "code": report.rule().code(),
                "message": report.message(),
                "at": place(report.call().site(), report.call().frame()),
                "earlier": report.earlier_call().map(|call| place(call.site(), call.frame())),
                "notes": report.notes(),
                "help": report.help(),
            }),
            Self::Own(OwnNotice { level, code, message, site, frame }) => {
                json!({ "level": level.to_string(), "code": code, "message": message, "at": place(site, *frame) })
            }
        }
    }
}

/// Text with its control characters escaped, so that it cannot drive a terminal.
fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { c.escape_debug().collect() } else { String::from(c) }).collect()
}
