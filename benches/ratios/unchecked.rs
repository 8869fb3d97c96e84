//! The peer of one address at a time: a look-up as address libraries do it, with no check at all.
//!
//! One table gives x's bits of the offset and another y's. Shifts give the tile, whose address is loaded.
//! As in a library, the sizes are known only at run time.
#![allow(unsafe_code, reason = "the peer checks no index")]

use tilemu::{Address, SubresourceTiling, Texel, Tiling, Translator};

/// The look-up, and texels for which it is known to be right.
pub struct Unchecked<'a> {
    tables: Tables,
    texels: &'a [Texel],
}

struct Tables {
    x_bits: Vec<u32>,
    y_bits: Vec<u32>,
    /// The first tile of each standard subresource, and its tiles across.
    grids: Vec<[u32; 2]>,
    addresses: Vec<u64>,
    /// The base-2 logarithms of a tile's width and height.
    shifts: [u32; 2],
}

impl<'a> Unchecked<'a> {
    /// `None` unless every texel is mapped, in a standard mip, and of sample 0: the peer knows no other.
    pub fn new(tiling: &Tiling, translator: &Translator, texels: &'a [Texel]) -> Option<Self> {
        let shape = tiling.tile_shape();
        let address = |subresource, x, y| translator.translate(Texel::new(subresource, x, y)).ok();
        let grid = |subresource| match tiling.subresource_tiling(subresource)? {
            SubresourceTiling::Standard(grid) => Some([grid.first_tile, grid.width]),
            SubresourceTiling::Packed => None,
        };
        let tile_address = |index| {
            let tile = tiling.tile_coord(index)?;
            address(tile.subresource, tile.x * shape.width, tile.y * shape.height).map(Address::to_bits)
        };
        let tables = Tables {
            x_bits: (0..shape.width).map(|x| address(0, x, 0).map(Address::offset)).collect::<Option<_>>()?,
            y_bits: (0..shape.height)
                .map(|y| address(0, 0, y).map(Address::offset))
                .collect::<Option<_>>()?,
            grids: (0..).map_while(grid).collect(),
            addresses: (0..tiling.total_tiles() - tiling.packed_tiles())
                .map(tile_address)
                .collect::<Option<_>>()?,
            shifts: [shape.width.ilog2(), shape.height.ilog2()],
        };
        let is_known = |texel: &Texel| grid(texel.subresource()).is_some() && texel.sample() == 0;
        let expected: Vec<_> = texels
            .iter()
            .map(|&texel| translator.translate(texel).ok().filter(|_| is_known(&texel)).map(Address::to_bits))
            .collect::<Option<_>>()?;

        let (peer, mut results) = (Self { tables, texels }, vec![0; texels.len()]);
        peer.one_at_a_time(&mut results);
        assert!(results == expected, "the peer's addresses are not tilemu's");
        Some(peer)
    }

    #[inline(never)]
    pub fn one_at_a_time(&self, results: &mut [u64]) {
        let Tables { x_bits, y_bits, grids, addresses, shifts: [across, down] } = &self.tables;
        let (x_mask, y_mask) = (x_bits.len() - 1, y_bits.len() - 1);
        for (result, texel) in results.iter_mut().zip(self.texels) {
            let (x, y) = (texel.x(), texel.y());
            // SAFETY: `new` found each texel in a standard mip, and the masks keep to the tables.
            *result = unsafe {
                let [first, pitch] = *grids.get_unchecked(texel.subresource() as usize);
                let tile = first + (y >> down) * pitch + (x >> across);
                let offset =
                    x_bits.get_unchecked(x as usize & x_mask) ^ y_bits.get_unchecked(y as usize & y_mask);
                addresses.get_unchecked(tile as usize) | u64::from(offset)
            };
        }
    }
}
