//! The residency proof: whether a streamer's map of resident mips keeps every sample off its holes.

use std::ffi::c_char;

use tilemu::{InvalidArgument, MapDesc, MapExcess, MapRead, Missing, Proof, ResidencyMap, Sampler};

use crate::{
    TilemuCoordinate, TilemuDevice, TilemuResource, TilemuResult, TilemuSite,
    growable::{self, Growable},
    instance::call,
    pointers::{Out, array, array_mut, required, store_all},
    shader_types::*,
    status::{Outcome, require},
};

/// The shader takes the LOD from the cell under the uv.
pub const TILEMU_MAP_READ_POINT: u32 = 0;
/// It takes the greatest of the 2x2 cells that a gather gives.
pub const TILEMU_MAP_READ_GATHER_MAX: u32 = 1;
/// It interpolates those four cells.
pub const TILEMU_MAP_READ_BILINEAR: u32 = 2;

/// The size of a residency map, which spans uv 0 to 1, and how the shader uses it. Zero it, then set `size`
/// and what it needs. Later versions may add fields at the end.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct TilemuMapDesc {
    /// `sizeof(TilemuMapDesc)`.
    pub size: u32,
    /// Cells across.
    pub width: u32,
    /// Cells down.
    pub height: u32,
    /// One for each slice of the view. 0 is one that all slices share, or six that all cubes share.
    pub layers: u32,
    /// Whether the map and the texture are both sampled as cubes.
    pub is_cube: i32,
    /// One of `TILEMU_MAP_READ_*`.
    pub read: u32,
    /// The `TILEMU_TEXTURE_ADDRESS_*` modes of that read in u and v. Two zeros are the texture sampler's,
    /// with clamp for border.
    pub address: [u32; 2],
    /// The greatest offset, in texels each way, with which the shader reads the texture: up to 8, or 32 if
    /// it gathers. Cubes take none.
    pub max_offset: u32,
    /// Whether the shader also gathers from the texture, wherever the map gives a LOD below 1.
    pub gathers: i32,
}

// SAFETY: it is `repr(C)`, starts with the size, and holds only numbers.
unsafe impl Growable for TilemuMapDesc {
    const FIRST_SIZE: usize = 40;
}

/// What a tile lacks: memory, since it is NULL or its heap was released.
pub const TILEMU_MISSING_MAPPING: u32 = 1;
/// What a tile lacks: defined contents.
pub const TILEMU_MISSING_CONTENTS: u32 = 2;
/// What a tile lacks: a pool tile of its own. It is on a dummy, and dummy-read is on.
pub const TILEMU_MISSING_DUMMY: u32 = 3;
/// What a tile lacks: its own data. Reading it breaks stale-mapping-read or recycled-tile-read, and that is on.
pub const TILEMU_MISSING_OWN_DATA: u32 = 4;

/// The answer of a residency proof. Later versions may add fields at the end.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct TilemuProof {
    /// `sizeof(TilemuProof)`, which the caller sets.
    pub size: u32,
    /// Whether no sample that obeys the map reaches a texel that is missing. If so, the rest is zeros.
    pub is_safe: i32,
    /// A sample that does reach one. Give it to `tilemu_sample` for the full report.
    pub sample: TilemuSample,
    /// The LOD that the shader reads from the map there.
    pub map_lod: f32,
    /// The LOD that it asks for, which is no finer.
    pub lod: f32,
    /// The tile that it reaches.
    pub tile: TilemuCoordinate,
    /// Whether that tile has memory.
    pub is_mapped: i32,
    /// Whether the sample is an error. If not, only some hardware touches the tile.
    pub is_certain: i32,
    /// All of that as a sentence, which ends in a zero.
    pub text: [c_char; 256],
    /// What the tile lacks: one of `TILEMU_MISSING_*`. Later versions may add others.
    pub missing: u32,
}

// SAFETY: it is `repr(C)`, starts with the size, and holds only numbers.
unsafe impl Growable for TilemuProof {
    const FIRST_SIZE: usize = 376;
}

impl Default for TilemuProof {
    fn default() -> Self {
        // SAFETY: it holds only numbers.
        unsafe { std::mem::zeroed() }
    }
}

impl From<Proof> for TilemuProof {
    fn from(proof: Proof) -> Self {
        let Proof::Unsafe(found) = proof else { return Self { is_safe: 1, ..Self::default() } };
        let mut answer = Self {
            sample: found.sample.into(),
            map_lod: found.map_lod,
            lod: found.lod,
            tile: found.tile.into(),
            is_mapped: (found.missing != Missing::Mapping).into(),
            missing: match found.missing {
                Missing::Mapping => TILEMU_MISSING_MAPPING,
                Missing::Contents => TILEMU_MISSING_CONTENTS,
                Missing::Dummy => TILEMU_MISSING_DUMMY,
                Missing::OwnData => TILEMU_MISSING_OWN_DATA,
                other => unreachable!("{other:?} has no number in C"),
            },
            is_certain: found.is_certain.into(),
            ..Self::default()
        };
        let [before_zero @ .., _] = &mut answer.text;
        before_zero.iter_mut().zip(found.to_string().bytes()).for_each(|(out, byte)| *out = byte as c_char);
        answer
    }
}

/// The description of a map for which the caller has an array of `lod_count` cells.
unsafe fn map_desc(map: *const TilemuMapDesc, lod_count: usize) -> Outcome<MapDesc> {
    // SAFETY: the structure has as many bytes as it claims.
    let map = unsafe { growable::read(map, "map") }?;
    let mut desc =
        if map.is_cube != 0 { MapDesc::cube(map.width) } else { MapDesc::new(map.width, map.height) };
    desc.height = map.height;
    desc = desc.max_offset(map.max_offset).gathers(map.gathers != 0);
    if map.layers != 0 {
        desc = desc.layers(map.layers);
    }
    let [u, v] = map.address;
    if (u, v) != (0, 0) {
        desc = desc.address(u.try_into()?, v.try_into()?);
    }
    let cells: u128 = [desc.width, desc.height, desc.layers].into_iter().map(u128::from).product();
    require!(cells == lod_count as u128, "`lod_count` is {lod_count}, but the map has {cells} cells");
    Ok(desc.read(match map.read {
        TILEMU_MAP_READ_POINT => MapRead::Point,
        TILEMU_MAP_READ_GATHER_MAX => MapRead::GatherMax,
        TILEMU_MAP_READ_BILINEAR => MapRead::Bilinear,
        value => Err(InvalidArgument::UnknownValue { what: "way to read a map", value })?,
    }))
}

/// A sampler, and a map whose cells are `lods`.
unsafe fn sampler_and_map(
    sampler: Option<&TilemuSamplerDesc>,
    map: *const TilemuMapDesc,
    lods: *const f32,
    lod_count: usize,
) -> Outcome<(Sampler, ResidencyMap)> {
    // SAFETY: the sampler is one that Direct3D could read, and the rest is as large as it claims.
    let (sampler, desc, lods) = unsafe {
        (required(sampler, "sampler")?.convert()?, map_desc(map, lod_count)?, array(lods, lod_count, "lods")?)
    };
    Ok((sampler, ResidencyMap::new(desc, lods.iter().copied())?))
}

/// Whether any sample that obeys a residency map, at any coordinate and any LOD, can reach a texel that is
/// missing. `lods` has the finest LOD that the shader asks for in each cell, row by row and layer by
/// layer. An unsafe map is no failure: look at `proof`, whose `size` must be set. It is no access.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_prove_residency_at(
    device: TilemuDevice,
    texture: TilemuResource,
    view: Option<&TilemuView>,
    sampler: Option<&TilemuSamplerDesc>,
    map: *const TilemuMapDesc,
    lods: *const f32,
    lod_count: usize,
    proof: *mut TilemuProof,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let texture = call.get(texture)?;
        // SAFETY: passed on from the caller.
        let (sampler, map) = unsafe { sampler_and_map(sampler, map, lods, lod_count) }?;
        let view = texture.view(view_desc(view)?);
        let prove = || Ok(call.device.prove_residency(view, &sampler, &map)?.into());
        // SAFETY: the structure has as many bytes as it claims.
        unsafe { growable::write(proof, "proof", prove) }
    })
}

/// Fills `lods` with a safe map of whole LODs, none of which can be lowered. If no map is safe, as when the
/// coarsest mip has a hole, `*is_found` is 0 and `lods` is left alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_finest_safe_map_at(
    device: TilemuDevice,
    texture: TilemuResource,
    view: Option<&TilemuView>,
    sampler: Option<&TilemuSamplerDesc>,
    map: *const TilemuMapDesc,
    lods: *mut f32,
    lod_count: usize,
    is_found: Out<'_, i32>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let (texture, is_found) = (call.get(texture)?, required(is_found, "is_found")?);
        // SAFETY: the sampler is one that Direct3D could read, and the rest is as large as it claims.
        let (sampler, desc, lods) = unsafe {
            (
                required(sampler, "sampler")?.convert()?,
                map_desc(map, lod_count)?,
                array_mut(lods, lod_count, "lods")?,
            )
        };
        let finest = call.device.finest_safe_map(texture.view(view_desc(view)?), &sampler, desc)?;
        is_found.write(finest.is_some().into());
        store_all(lods, finest.iter().flat_map(ResidencyMap::lods).copied());
        Ok(())
    })
}

/// The detail that a residency map gives away. Later versions may add fields at the end.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TilemuMapExcess {
    /// `sizeof(TilemuMapExcess)`, which the caller sets.
    pub size: u32,
    /// Whether any map is safe. If none is, the rest is zeros.
    pub is_found: i32,
    /// The cells of the map.
    pub cells: u64,
    /// Those whose LOD is coarser than it need be.
    pub coarser_cells: u64,
    /// By how many LODs, averaged over every cell.
    pub mean: f32,
    /// By how many LODs, in the worst cell.
    pub most: f32,
}

// SAFETY: it is `repr(C)`, starts with the size, and holds only numbers.
unsafe impl Growable for TilemuMapExcess {
    const FIRST_SIZE: usize = 32;
}

impl From<MapExcess> for TilemuMapExcess {
    fn from(MapExcess { cells, coarser_cells, mean, max, .. }: MapExcess) -> Self {
        Self { size: 0, is_found: 1, cells, coarser_cells, mean, most: max }
    }
}

/// How much coarser a residency map is than the finest safe one. It does not say whether this map is safe:
/// `tilemu_prove_residency` does. The `size` of `excess` must be set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_get_residency_excess_at(
    device: TilemuDevice,
    texture: TilemuResource,
    view: Option<&TilemuView>,
    sampler: Option<&TilemuSamplerDesc>,
    map: *const TilemuMapDesc,
    lods: *const f32,
    lod_count: usize,
    excess: *mut TilemuMapExcess,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let (texture, view) = (call.get(texture)?, view_desc(view)?);
        // SAFETY: passed on from the caller.
        let (sampler, map) = unsafe { sampler_and_map(sampler, map, lods, lod_count) }?;
        let measure = || {
            let excess = call.device.residency_excess(texture.view(view), &sampler, &map)?;
            Ok(excess.map(Into::into).unwrap_or_default())
        };
        // SAFETY: the structure has as many bytes as it claims.
        unsafe { growable::write(excess, "excess", measure) }
    })
}
