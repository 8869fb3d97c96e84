//! A tiling as the page draws it.

use serde::Serialize;
use tilemu::{MiscFlags, SubresourceTiling, Tiling};

use crate::describe;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Layout {
    text: String,
    buffer: bool,
    cube: bool,
    tiled: bool,
    slices: u32,
    slice_tiles: u32,
    mips: Vec<Mip>,
}

/// A standard mip of slice 0, or the whole tail.
#[derive(Debug, PartialEq, Eq, Serialize)]
struct Mip {
    name: String,
    first: u32,
    tiles: u32,
    columns: u32,
    packed: bool,
}

impl Layout {
    pub fn of(tiling: &Tiling) -> Self {
        let standard = (0..tiling.standard_mips()).filter_map(|mip| {
            let SubresourceTiling::Standard(grid) = tiling.subresource_tiling(mip)? else { return None };
            let (first, tiles, columns) = (grid.first_tile, grid.width * grid.height, grid.width);
            Some(Mip { name: format!("mip {mip}"), first, tiles, columns, packed: false })
        });
        let slices = tiling.subresource_count() / tiling.mip_levels();
        Self {
            text: describe::resource(tiling.desc()),
            buffer: tiling.desc().is_buffer(),
            cube: tiling.desc().texture().is_some_and(|desc| desc.misc.contains(MiscFlags::TEXTURECUBE)),
            tiled: tiling.desc().is_tiled(),
            slices,
            slice_tiles: tiling.total_tiles() / slices,
            mips: standard.chain(tail(tiling)).filter(|_| tiling.desc().is_tiled()).collect(),
        }
    }
}

/// A tail is one row, and can be thousands of tiles, so a long one is wrapped.
fn tail(tiling: &Tiling) -> Option<Mip> {
    let (tiles, first_mip) = (tiling.packed_tiles(), tiling.standard_mips());
    let name = match tiling.packed_mips() {
        0 => return None,
        1 => format!("mip tail (mip {first_mip})"),
        mips => format!("mip tail (mips {first_mip}–{})", first_mip + mips - 1),
    };
    let columns = tiles.min(16).max(tiles.isqrt());
    Some(Mip { name, first: tiling.first_packed_tile(), tiles, columns, packed: true })
}
