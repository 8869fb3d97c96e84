//! The calls that fill one resource from another, or from itself.

use smallvec::SmallVec;
use tilemu::{Area, BufferDesc, Corner, Data, Initial, Tiling, ViewDesc};
use tilemu_d3d11_bindings::*;

use super::{
    arguments::{resource, view},
    call::Call,
    execution::Execution,
    extent::{block_size, box_areas, depth_slices, is_empty, is_volume, whole_box},
    updates::CopyFlags,
};
use crate::{
    emulator::Fallible,
    objects::{TypedView, ViewKind, format, require},
};

/// Where CopySubresourceRegion puts its box.
pub(super) struct Destination<'a> {
    pub resource: Ref<'a, ID3D11Resource>,
    pub subresource: u32,
    pub corner: [u32; 3],
}

/// The corner at which each of a box's depth slices lands.
fn corners(
    tiling: &Tiling,
    subresource: u32,
    [x, y, z]: [u32; 3],
    depth: usize,
) -> Fallible<SmallVec<[Corner; 1]>> {
    if !is_volume(tiling) {
        return Ok([Corner::from_xyz(subresource, x.into(), y, z)].into());
    }
    let slices = depth_slices(tiling, subresource, z.into()..u64::from(z) + depth as u64)?;
    Ok(slices.into_iter().map(|slice| Corner::texel(slice, x, y)).collect())
}

/// The box that a copy fills. Between BC and another format, a block stands for a texel.
fn filled_box(source: &Tiling, part: &D3D11_BOX, destination: &Tiling, corner: [u32; 3]) -> D3D11_BOX {
    let [left, top, front] = corner;
    let scaled = |start: u32, end: u32| {
        end.saturating_sub(start).div_ceil(block_size(source)).saturating_mul(block_size(destination))
    };
    let right = left.saturating_add(scaled(part.left, part.right));
    let bottom = top.saturating_add(scaled(part.top, part.bottom));
    D3D11_BOX {
        left,
        top,
        front,
        right,
        bottom,
        back: front.saturating_add(part.back.saturating_sub(part.front)),
    }
}

impl Call<'_> {
    pub fn copy_region(
        &mut self,
        to: Destination<'_>,
        source: Ref<ID3D11Resource>,
        source_subresource: u32,
        part: In<D3D11_BOX>,
        given_flags: u32,
    ) -> Fallible {
        let (destination, subresource) = (resource(self.owner, to.resource, "pDstResource")?, to.subresource);
        let (source, part) = (resource(self.owner, source, "pSrcResource")?, part.get());
        let mut flags = CopyFlags::new(given_flags)?;
        // A copy within one subresource keeps its source.
        flags.discard &= (destination.id(), subresource) != (source.id(), source_subresource);

        let areas = box_areas(source.tiling(), source_subresource, part)?;
        let corners = match part.is_some_and(is_empty) {
            true => [Corner::from(subresource)].into(),
            false => corners(destination.tiling(), subresource, to.corner, areas.len())?,
        };
        let mut slices: SmallVec<[_; 1]> = corners.into_iter().zip(areas).collect();
        // Within one volume, a depth slice is read before it is overwritten.
        if to.corner[2] > part.map_or(0, |part| part.front) {
            slices.reverse();
        }
        let filled = part.copied().or(whole_box(source.tiling(), source_subresource));
        let filled = filled.map(|part| filled_box(source.tiling(), &part, destination.tiling(), to.corner));
        if flags.discard {
            self.allow_no_overwrite(&destination);
        }
        self.submit_predicated(move |execution: &mut Execution<'_>| {
            execution.check_unmapped(&source, Some(source_subresource))?;
            flags.write(execution, (&destination, subresource, filled.as_ref()), |device| {
                let copy = |(corner, area): &(Corner, Area)| {
                    device.copy_subresource_region(&destination, *corner, &source, area.clone())
                };
                Ok(slices.iter().try_for_each(copy)?)
            })
        })
    }

    pub fn copy_resource(
        &mut self,
        destination: Ref<ID3D11Resource>,
        source: Ref<ID3D11Resource>,
    ) -> Fallible {
        let destination = resource(self.owner, destination, "pDstResource")?;
        let source = resource(self.owner, source, "pSrcResource")?;
        self.submit_predicated(move |execution: &mut Execution<'_>| {
            execution.check_unmapped(&source, None)?;
            execution.begin_write(&destination, None)?;
            Ok(execution.device.copy_resource(&destination, &source)?)
        })
    }

    pub fn copy_structure_count(
        &mut self,
        destination: Ref<ID3D11Buffer>,
        offset: u32,
        source: Ref<ID3D11UnorderedAccessView>,
    ) -> Fallible {
        let destination = resource(self.owner, destination, "pDstBuffer")?;
        let source = view(self.owner, source, ViewKind::UnorderedAccess, "pSrcView")?;
        require!(offset.is_multiple_of(4), "DstAlignedByteOffset is {offset}, and must be a multiple of 4");
        require!(source.typed.description().counter, "pSrcView has neither of the flags APPEND and COUNTER");
        self.submit_predicated(move |execution: &mut Execution<'_>| {
            let TypedView::UnorderedAccess(source) = &source.typed else { return Ok(()) };
            execution.begin_write(&destination, None)?;
            // Through a buffer, since a copy can fill a resource of any usage and an update cannot.
            let count = source.counter().unwrap_or(0).to_le_bytes();
            let (device, data) = (execution.device, [Data::bytes(&count)]);
            let counter =
                device.create_untiled_with("counter", BufferDesc::bytes(4), Initial::Data(&data))?;
            Ok(device.copy_subresource_region(&destination, Corner::byte(offset.into()), &counter, 0)?)
        })
    }

    pub fn resolve(
        &mut self,
        destination: Ref<ID3D11Resource>,
        to: u32,
        source: Ref<ID3D11Resource>,
        from: u32,
        given_format: DXGI_FORMAT,
    ) -> Fallible {
        let destination = resource(self.owner, destination, "pDstResource")?;
        let (source, format) = (resource(self.owner, source, "pSrcResource")?, format(given_format)?);
        self.submit_predicated(move |execution: &mut Execution<'_>| {
            Ok(execution.device.resolve_subresource(&destination, to, &source, from, format)?)
        })
    }

    pub fn generate_mips(&mut self, given: Ref<ID3D11ShaderResourceView>) -> Fallible {
        let view = view(self.owner, given, ViewKind::ShaderResource, "pShaderResourceView")?;
        let (resource, seen) = (view.typed.resource().clone(), view.typed.description());
        let mut desc =
            ViewDesc::default().format(seen.format).mips(seen.first_mip..seen.first_mip + seen.mip_levels);
        if !is_volume(resource.tiling()) {
            desc = desc.slices(seen.first_slice..seen.first_slice + seen.array_size);
        }
        self.submit_predicated(move |execution: &mut Execution<'_>| {
            Ok(execution.device.generate_mips(resource.view(desc))?)
        })
    }

    pub fn set_min_lod(&mut self, given: Ref<ID3D11Resource>, min_lod: f32) -> Fallible {
        let resource = resource(self.owner, given, "pResource")?;
        self.submit(move |execution: &mut Execution<'_>| {
            Ok(execution.device.set_resource_min_lod(&resource, min_lod)?)
        })
    }
}
