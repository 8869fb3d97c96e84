//! Calls that did nothing.

use std::sync::Arc;

use super::context::Violation;
use crate::{
    report::{Call, Detail, Error, Finding, Identity, Level, Report, Rule},
    types::{Limit, RegionSize, TileRegion},
};

/// A rejection as a broken rule, so that it reaches the log.
#[cold]
pub(crate) fn rejected_call(call: &Call, error: &Error) -> Option<Violation> {
    let reason = match error {
        Error::InvalidArgument(cause) => cause.to_string(),
        Error::OutOfMemory(cause) if !matches!(cause.limit, Limit::Injected | Limit::VideoMemory) => {
            cause.to_string()
        }
        _ => return None,
    };
    let resource = call.resource.clone().unwrap_or_else(|| Arc::new(Identity::nothing()));
    Some(Violation::new(
        Rule::RejectedCall,
        Finding::new(&resource, Detail::Rejected { code: error.code(), reason }),
    ))
}

/// The reason that a device gives once it has been removed on purpose.
pub(crate) fn removal_on_purpose(call: &Arc<Call>) -> Report {
    Violation::new(Rule::RejectedCall, Finding::new(&Arc::new(Identity::nothing()), Detail::RemovedOnPurpose))
        .report(Level::Error, call)
}

/// The first of a mapping call's boxes that has a side of zero.
#[inline]
pub(crate) fn empty_box(resource: &Arc<Identity>, regions: &[TileRegion]) -> Option<Violation> {
    regions.iter().find_map(|region| match *region {
        TileRegion::At(start, size @ RegionSize::Box(sides)) if sides.contains(&0) => {
            Some(Violation::new(Rule::EmptyRegion, Finding::new(resource, Detail::EmptyBox(start, size))))
        }
        TileRegion::At(..) | TileRegion::Whole => None,
    })
}
