//! The tiles that samples need, which is what a streamer asks.

use tilemu::{Footprint, SampleRegion};

use crate::{
    TILEMU_FALSE, TILEMU_OK, TilemuCoordinate, TilemuDevice, TilemuResource, TilemuResult, TilemuSite,
    instance::call,
    pointers::{Out, array, array_if_wanted, bounded, check_reserved, required, store_all},
    shader_types::*,
    status::{Outcome, require},
};

/// A flag of a footprint: only the tiles that its samples read with weight, where NULL is an error and not
/// a warning. Regions add none.
pub const TILEMU_FOOTPRINT_FLAG_WEIGHTED: u32 = 1;

/// Every SampleLevel in a rectangle of uv and a range of LODs; with an anisotropic sampler, every SampleGrad
/// whose LOD is in the range. Zero it, then set what it needs.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct TilemuSampleRegion {
    /// The uv of one corner.
    pub corner: [f32; 2],
    /// The uv of the opposite one.
    pub opposite: [f32; 2],
    /// The finest LOD, before the sampler's bias and clamps.
    pub min_lod: f32,
    /// The coarsest.
    pub max_lod: f32,
    /// Counted from the view's first slice.
    pub slice: u32,
    /// Whether the slice is a cube's face, `6 * cube + face`, so that filters cross onto its neighbours.
    pub is_cube: i32,
    /// Zeros. Later versions may give them a meaning.
    pub reserved: [u32; 4],
}

impl TilemuSampleRegion {
    fn convert(&self) -> Outcome<SampleRegion> {
        check_reserved(&self.reserved, "regions")?;
        let region = SampleRegion::new(self.corner, self.opposite, self.min_lod..=self.max_lod);
        Ok(if self.is_cube != 0 { region.cube_face(self.slice) } else { region.slice(self.slice) })
    }
}

/// The tiles that some samples and regions need, in the resource's order. With all of them mapped, none of
/// those samples raises null-access or possible-null-access. A packed mip needs the whole tail.
///
/// `*tile_count` gets their number. `tiles` is NULL, or gets the first `capacity` of them; the result is
/// `TILEMU_FALSE` if there are more. `samples` and `regions` may be NULL if their count is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_get_footprint_at(
    device: TilemuDevice,
    texture: TilemuResource,
    view: Option<&TilemuView>,
    sampler: Option<&TilemuSamplerDesc>,
    samples: *const TilemuSample,
    sample_count: usize,
    regions: *const TilemuSampleRegion,
    region_count: usize,
    flags: u32,
    tiles: *mut TilemuCoordinate,
    capacity: u32,
    tile_count: Out<'_, u32>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    let mut is_cut_short = false;
    let result = call(device, site, |call| {
        const KNOWN: u32 = TILEMU_FOOTPRINT_FLAG_WEIGHTED;
        require!(flags & !KNOWN == 0, "`flags` is {flags:#x}, but only the bits {KNOWN:#x} have a meaning");
        let (texture, tile_count) = (call.get(texture)?, required(tile_count, "tile_count")?);
        // SAFETY: the sampler is one that Direct3D could read, and each array is as long as its count says.
        let (sampler, samples, regions, out) = unsafe {
            (
                required(sampler, "sampler")?.convert()?,
                array(samples, bounded(sample_count, "sample_count")?, "samples")?,
                array(regions, bounded(region_count, "region_count")?, "regions")?,
                array_if_wanted(tiles, capacity as usize, "tiles")?,
            )
        };
        let mut footprint = Footprint::of_view(texture.tiling(), &view_desc(view)?, &sampler)?;
        for sample in samples {
            footprint.add_sample(sample.convert()?)?;
        }
        for region in regions {
            footprint.add_region(&region.convert()?)?;
        }
        let found: Vec<_> = match flags & TILEMU_FOOTPRINT_FLAG_WEIGHTED {
            0 => footprint.tiles().collect(),
            _ => footprint.weighted_tiles().collect(),
        };
        is_cut_short = !tiles.is_null() && found.len() > out.len();
        tile_count.write(found.len() as u32);
        store_all(out, found.into_iter().map(TilemuCoordinate::from));
        Ok(())
    });
    if result == TILEMU_OK && is_cut_short { TILEMU_FALSE } else { result }
}
