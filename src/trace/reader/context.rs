//! What a line runs on.

use super::{
    changes::Tracker, expect::LineAnswer, failure::LineFailure, objects::Objects, options::ReplayOptions,
};
use crate::{
    device::{Device, Resource},
    report::Site,
    trace::syntax::fields::Fields,
    types::{Area, Runs},
};

pub(crate) struct LineContext<'a> {
    /// Has the line's site, and its NO_OVERWRITE.
    pub device: Device,
    pub site: &'a Site,
    pub options: &'a ReplayOptions,
    pub objects: &'a mut Objects,
    pub tracker: Option<&'a mut Tracker>,
    pub expected_bytes: Option<&'a Runs>,
    pub answer: LineAnswer,
}

impl LineContext<'_> {
    /// The line's `resource`, and the `subresource` and `box` in it.
    pub fn area(&self, fields: &Fields<'_>) -> Result<(&Resource, Area), LineFailure> {
        let resource = self.objects.resource(fields, "resource")?;
        Ok((resource, fields.area("subresource", resource.tiling().desc.is_buffer())?))
    }
}
