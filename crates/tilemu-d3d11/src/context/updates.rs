//! UpdateSubresource, and the flags that it shares with CopySubresourceRegion1.

use std::ffi::c_void;

use tilemu::{Area, Device, Resource, Tiling};
use tilemu_d3d11_bindings::*;

use super::{
    arguments::{flags, resource},
    call::{Call, skips},
    execution::Execution,
    extent::{block_size, box_areas, is_empty, whole_box},
    source::{Source, SourceLayout},
};
use crate::{com, emulator::Fallible, objects::require};

/// `D3D11_COPY_FLAGS`.
#[derive(Clone, Copy)]
pub(super) struct CopyFlags {
    no_overwrite: bool,
    pub discard: bool,
}

impl CopyFlags {
    pub fn new(given: u32) -> Fallible<Self> {
        let [no_overwrite, discard] =
            flags(given, [D3D11_COPY_NO_OVERWRITE.0, D3D11_COPY_DISCARD.0], "CopyFlags")?;
        require!(!(no_overwrite && discard), "CopyFlags has both NO_OVERWRITE and DISCARD");
        Ok(Self { no_overwrite, discard })
    }

    /// Runs a write to a box of one of Direct3D's subresources under these flags.
    pub fn write(
        self,
        execution: &mut Execution<'_>,
        (destination, subresource, part): (&Resource, u32, Option<&D3D11_BOX>),
        write: impl Fn(&Device) -> Fallible,
    ) -> Fallible {
        execution.begin_write(destination, Some(subresource))?;
        write(&execution.device_with(self.no_overwrite))?;
        // The discard comes second, since a call that is rejected must change nothing.
        part.filter(|_| self.discard)
            .map_or(Ok(()), |part| execution.discard_around(destination, subresource, part))
    }
}

/// The program's memory, as UpdateSubresource names it.
pub(super) struct Rows {
    pub data: *const c_void,
    pub row_pitch: u32,
    pub depth_pitch: u32,
}

/// How the data of a box lies in the program's memory. `None` for a box that is empty or leaves its subresource,
/// whose data must not be read.
fn source_layout(
    tiling: &Tiling,
    subresource: u32,
    part: Option<&D3D11_BOX>,
    rows: &Rows,
) -> Option<SourceLayout> {
    let (whole, mip) = (whole_box(tiling, subresource)?, subresource % tiling.mip_levels());
    let part = part.unwrap_or(&whole);
    let element_bytes =
        tiling.desc().texture().map_or(Some(1), |texture| texture.format.bytes_per_element())?;
    let block = block_size(tiling);
    // A row ends with a whole block or pair of texels, even where the mip does not.
    let width = u32::try_from(tiling.row_bytes(mip)? / u64::from(element_bytes)).ok()?;
    let columns =
        part.left / block..if part.right == whole.right { width } else { part.right.div_ceil(block) };
    let lines = part.top / block..part.bottom.div_ceil(block);
    let is_inside = columns.end <= width && lines.end <= tiling.row_count(mip)? && part.back <= whole.back;
    (is_inside && !is_empty(part)).then(|| SourceLayout {
        row_bytes: columns.len() as u64 * u64::from(element_bytes),
        row_pitch: rows.row_pitch.into(),
        rows: lines.len() as u64,
        depth_pitch: rows.depth_pitch.into(),
        slices: (part.back - part.front).into(),
    })
}

impl Call<'_> {
    /// # Safety
    /// The data is NULL, or has the rows of the box.
    pub unsafe fn update_subresource(
        &mut self,
        destination: Ref<ID3D11Resource>,
        subresource: u32,
        part: In<D3D11_BOX>,
        rows: Rows,
        given_flags: u32,
    ) -> Fallible {
        let destination = resource(self.owner, destination, "pDstResource")?;
        let (flags, tiling) = (CopyFlags::new(given_flags)?, destination.tiling());
        let areas = box_areas(tiling, subresource, part.get())?;
        let layout = source_layout(tiling, subresource, part.get(), &rows).unwrap_or_default();
        let bytes = match part.get().is_some_and(is_empty) {
            true => &[],
            // SAFETY: the caller's promise.
            false => unsafe { com::bytes(rows.data, layout.length(), "pSrcData") }?,
        };
        if layout.has_overlapping_rows() {
            let SourceLayout { row_pitch, row_bytes, .. } = layout;
            let message =
                format!("SrcRowPitch is {row_pitch} and a row has {row_bytes} bytes, so the rows overlap");
            self.owner.emulator().warn("short-pitch", message);
        }
        let part = part.get().copied();
        let predication = self.predication();
        self.submit_upload(Source { bytes, layout }, move |execution, source| {
            if skips(&predication) {
                return Ok(());
            }
            flags.write(execution, (&destination, subresource, part.as_ref()), |device| {
                let update = |(z, area): (usize, &Area)| {
                    device.update_subresource(&destination, area.clone(), source.slice(z))
                };
                Ok(areas.iter().enumerate().try_for_each(update)?)
            })
        })
    }
}
