//! Samples and loads.

use std::mem::MaybeUninit;

use crate::{
    TilemuDevice, TilemuResource, TilemuResult, TilemuSite,
    instance::call,
    pointers::{array, array_if_wanted, bounded, required, store_all},
    shader_types::*,
    status::Outcome,
};

/// The caller's arrays for a batch. One that was NULL is empty.
struct BatchOutputs<'a> {
    values: &'a mut [MaybeUninit<TilemuValue>],
    fully_mapped: &'a mut [MaybeUninit<i32>],
}

impl BatchOutputs<'_> {
    unsafe fn new(values: *mut TilemuValue, fully_mapped: *mut i32, count: usize) -> Outcome<Self> {
        // SAFETY: each is NULL or has `count` entries.
        unsafe {
            let values = array_if_wanted(values, count, "values")?;
            Ok(Self { values, fully_mapped: array_if_wanted(fully_mapped, count, "fully_mapped")? })
        }
    }

    /// Status feedback is a feature of Tier 2, so it is asked for only if it is wanted.
    fn fill<T: Copy + Into<TilemuValue>>(
        self,
        plain: impl FnOnce() -> tilemu::Result<Vec<T>>,
        with_status: impl FnOnce() -> tilemu::Result<Vec<tilemu::Feedback<T>>>,
    ) -> Outcome {
        let values = if self.fully_mapped.is_empty() {
            plain()?
        } else {
            let store = |(feedback, out): (tilemu::Feedback<T>, &mut MaybeUninit<i32>)| {
                out.write(feedback.fully_mapped.into());
                feedback.value
            };
            with_status()?.into_iter().zip(self.fully_mapped).map(store).collect()
        };
        store_all(self.values, values.into_iter().map(Into::into));
        Ok(())
    }
}

/// Takes `count` samples as one access; if one fails, the whole call does. `values` may be NULL.
/// `fully_mapped` is NULL, or on Tier 2 gets what CheckAccessFullyMapped says of each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_sample_at(
    device: TilemuDevice,
    texture: TilemuResource,
    view: Option<&TilemuView>,
    sampler: Option<&TilemuSamplerDesc>,
    samples: *const TilemuSample,
    count: usize,
    values: *mut TilemuValue,
    fully_mapped: *mut i32,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let (texture, count) = (call.get(texture)?, bounded(count, "count")?);
        // SAFETY: the sampler is one that Direct3D could read, and the array has `count` entries.
        let (sampler, samples) =
            unsafe { (required(sampler, "sampler")?.convert()?, array(samples, count, "samples")?) };
        let samples = samples.iter().map(TilemuSample::convert).collect::<Outcome<Vec<_>>>()?;
        let view = texture.view(view_desc(view)?);
        // SAFETY: each is NULL or has `count` entries.
        unsafe { BatchOutputs::new(values, fully_mapped, count) }?.fill(
            || call.device.sample_batch(view, &sampler, &samples),
            || call.device.sample_batch_with_status(view, &sampler, &samples),
        )
    })
}

/// Makes `count` loads as one access. The results are as for `tilemu_sample`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_load_at(
    device: TilemuDevice,
    resource: TilemuResource,
    view: Option<&TilemuView>,
    loads: *const TilemuLoad,
    count: usize,
    values: *mut TilemuValue,
    fully_mapped: *mut i32,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let (resource, count) = (call.get(resource)?, bounded(count, "count")?);
        // SAFETY: the array has `count` entries.
        let loads = unsafe { array(loads, count, "loads") }?;
        let loads = loads.iter().map(TilemuLoad::convert).collect::<Outcome<Vec<_>>>()?;
        let view = resource.view(view_desc(view)?);
        // SAFETY: each is NULL or has `count` entries.
        unsafe { BatchOutputs::new(values, fully_mapped, count) }?.fill(
            || call.device.load_batch(view, &loads),
            || call.device.load_batch_with_status(view, &loads),
        )
    })
}

/// GenerateMips.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_generate_mips_at(
    device: TilemuDevice,
    texture: TilemuResource,
    view: Option<&TilemuView>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| Ok(call.device.generate_mips(call.get(texture)?.view(view_desc(view)?))?))
}

/// SetResourceMinLOD, which also stands for the ResourceMinLODClamp of Direct3D 12's views.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_set_resource_min_lod_at(
    device: TilemuDevice,
    texture: TilemuResource,
    min_lod: f32,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| Ok(call.device.set_resource_min_lod(&call.get(texture)?, min_lod)?))
}
