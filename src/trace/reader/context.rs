//! What a line runs on.

use super::{
    changes::Tracker, expect::LineAnswer, failure::LineFailure, objects::Objects, options::ReplayOptions,
};
use crate::{
    device::{Device, Resource},
    report::Site,
    sampling::MapExcess,
    trace::syntax::{error::Parsed, fields::Fields},
    types::{Api, Area, MapMode, Runs, Usage},
};

pub(crate) struct LineContext<'a> {
    /// Has the line's site, and its NO_OVERWRITE.
    pub device: Device,
    pub site: &'a Site,
    pub options: &'a ReplayOptions,
    pub objects: &'a mut Objects,
    pub tracker: Option<&'a mut Tracker>,
    pub expected_bytes: Option<&'a Runs>,
    /// The total so far, if maps are being measured and any has been.
    pub map_excess: &'a mut Option<MapExcess>,
    pub answer: LineAnswer,
}

impl LineContext<'_> {
    /// The line's `mode`, or else the only one in which the resource can be mapped in part.
    pub fn map_mode(&self, fields: &Fields<'_>, resource: &Resource) -> Parsed<MapMode> {
        let waits = self.device.capabilities().api == Api::D3D11
            && resource.tiling().desc.usage().0 == Usage::Staging;
        Ok(fields.named("mode")?.unwrap_or(if waits { MapMode::Wait } else { MapMode::NoWait }))
    }

    /// The line's `resource`, and the `subresource` and `box` in it.
    pub fn area(&self, fields: &Fields<'_>) -> Result<(&Resource, Area), LineFailure> {
        let resource = self.objects.resource(fields, "resource")?;
        Ok((resource, fields.area("subresource", resource.tiling().desc.is_buffer())?))
    }
}
