//! DiscardResource, DiscardView, and what the DISCARD flag of a copy or an update does.

use std::ops::Range;

use tilemu::{Area, Data, Device, MapMode, Resource, Usage};
use tilemu_d3d11_bindings::*;

use super::{
    arguments::{resource, usage},
    call::{Call, Queue},
    clears::{rectangles, write_areas},
    execution::Execution,
    extent::{box_areas, boxes_around},
    shadow::Shadow,
};
use crate::{
    emulator::Fallible,
    objects::{View, require},
};

fn is_dynamic_buffer(resource: &Resource) -> bool {
    resource.tiling().desc().is_buffer() && usage(resource) == Usage::Dynamic
}

impl Execution<'_> {
    /// Gives a dynamic buffer new memory, as WRITE_DISCARD does, so that a WRITE_NO_OVERWRITE can follow without a
    /// wait. It holds zeros, but for the bytes that are `kept`.
    fn renew(&mut self, buffer: &Resource, kept: &[Range<u64>]) -> Fallible {
        self.begin_write(buffer, None)?;
        if kept.iter().all(Range::is_empty) {
            return Ok(self.device.cpu_write(buffer, 0, Data::zeros(), MapMode::Discard)?);
        }
        let mut new = Shadow::zeroed(byte_width(buffer) as usize)?;
        for range in kept.iter().filter(|range| !range.is_empty()) {
            let bytes = &mut new.bytes_mut()[range.start as usize..range.end as usize];
            self.device.inspect(buffer, Area::bytes(range.clone()), bytes)?;
        }
        Ok(self.device.cpu_write(buffer, 0, &*new.bytes_mut(), MapMode::Discard)?)
    }

    /// Discards all of a subresource but the box that has just been written (specification 5.6.9).
    pub fn discard_around(&mut self, resource: &Resource, subresource: u32, written: &D3D11_BOX) -> Fallible {
        let tiling = resource.tiling();
        // A box that is empty or leaves the subresource has not been written.
        let Some(around) = boxes_around(tiling, subresource, written) else { return Ok(()) };
        if is_dynamic_buffer(resource) {
            let kept = written.left.into()..written.right.into();
            return self.renew(resource, &[kept]);
        }
        for part in around {
            let areas = box_areas(tiling, subresource, Some(&part))?;
            areas.into_iter().try_for_each(|area| self.device.discard(resource, area))?;
        }
        Ok(())
    }
}

fn byte_width(buffer: &Resource) -> u64 {
    buffer.tiling().row_bytes(0).unwrap_or(0)
}

fn check_usage(resource: &Resource) -> Fallible {
    require!(
        matches!(usage(resource), Usage::Default | Usage::Dynamic),
        "only a resource of default or dynamic usage can be discarded"
    );
    Ok(())
}

impl Call<'_> {
    pub fn discard_resource(&mut self, given: Ref<ID3D11Resource>) -> Fallible {
        let resource = resource(self.owner, given, "pResource")?;
        check_usage(&resource)?;
        self.allow_no_overwrite(&resource);
        self.submit(move |execution: &mut Execution<'_>| match is_dynamic_buffer(&resource) {
            true => execution.renew(&resource, &[]),
            false => Ok(execution.device.discard_resource(&resource)?),
        })
    }

    pub fn discard_view(&mut self, given: Ref<ID3D11View>, rects: In<RECT>, count: u32) -> Fallible {
        let view = self.owner.find::<View>(given.as_ref(), "pResourceView")?;
        let (resource, rects) = (view.typed.resource().clone(), rectangles(rects, count)?);
        check_usage(&resource)?;
        self.allow_no_overwrite(&resource);
        if !is_dynamic_buffer(&resource) {
            let discard = |device: &Device, resource: &Resource, area| device.discard(resource, area);
            return self.submit(write_areas(&view, rects, discard));
        }
        // A discard may keep what it likes, so with rectangles all is kept.
        let lost = if rects.is_empty() { view.typed.bytes() } else { 0..0 };
        let kept = [0..lost.start, lost.end..byte_width(&resource)];
        self.submit(move |execution: &mut Execution<'_>| execution.renew(&resource, &kept))
    }

    /// After any kind of discard, a deferred context may map with WRITE_NO_OVERWRITE (specification 5.6.1.2).
    pub fn allow_no_overwrite(&mut self, discarded: &Resource) {
        if let Queue::Deferred(recording) = self.queue {
            recording.discarded.insert(discarded.id());
        }
    }
}
