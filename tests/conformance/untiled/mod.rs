//! Untiled resources.

mod copies;
mod creation;
mod mapped;
mod staging;
#[cfg(feature = "sampling")]
mod targets;

use crate::support::*;

#[track_caller]
fn zeroed(rig: &Rig, desc: impl Into<ResourceDesc>) -> Resource {
    rig.create_untiled_with("untiled", desc, Initial::Zeros).unwrap()
}

fn staging(desc: TextureDesc) -> TextureDesc {
    desc.bind(BindFlags::empty()).usage(Usage::Staging).cpu_access(CpuAccess::all())
}
