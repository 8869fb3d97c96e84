//! A fault as the page's history keeps it.

use tilemu::Level;

use super::{
    finding::{Excerpt, Finding, Occurrence},
    source::SourceFiles,
};
use crate::history::{Fault, Quote, Severity, Words};

/// `report` is the position of the finding that it went into.
pub fn fault(occurrence: Occurrence<'_>, report: Option<usize>) -> Fault {
    let severity = match occurrence.level() {
        _ if occurrence.is_expected() => Severity::Expected,
        Level::Error => Severity::Error,
        _ => Severity::Warning,
    };
    let (resource, tile) = occurrence.subject().unzip();
    let other = occurrence.report().and_then(|report| report.other_tile());
    Fault {
        severity,
        code: occurrence.code(),
        report,
        resource: resource.map(|resource| resource.get()),
        tile: tile.flatten(),
        other: other.map(|other| (other.resource().get(), other.index())),
    }
}

/// With `sources`, a call is quoted from the program's source where that can be read.
pub fn words(finding: Finding, mut sources: Option<&mut SourceFiles>) -> Words<String> {
    let mut quote = |call: Excerpt| {
        let source =
            sources.as_mut().zip(call.source.as_ref()).and_then(|(all, (path, line))| all.line(path, *line));
        Quote {
            line: call.line,
            when: call.when(),
            text: source.map_or(call.text, |text| text.trim_start().into()),
        }
    };
    let Finding { message, notes, help, at, earlier, .. } = finding;
    let earlier = earlier.filter(|earlier| earlier.line < at.line).map(&mut quote);
    Words { message, notes, help, earlier, at: quote(at) }
}
