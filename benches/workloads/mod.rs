//! Resources with shuffled mappings, and a batch of random places in each.

mod shapes;

use std::hint::black_box;

use fastrand::Rng;
use shapes::Mapping;
pub use shapes::{Shape, shapes};
use tilemu::{
    Address, Api, Device, PoolDesc, Profile, ResourceDesc, Result, Texel, TextureDesc, TileCoord, Tiling,
    Translation, Translator,
};

/// The addresses in one batch.
pub const BATCH: usize = 8192;

pub enum Queries {
    Texels(Vec<Texel>),
    Offsets(Vec<u64>),
}

pub struct Workload {
    pub translator: Translator,
    pub queries: Queries,
    /// The pool tile of each tile, and the tile of each query: the floor's inputs.
    page_table: Vec<u32>,
    tiles: Vec<u32>,
}

impl Workload {
    pub fn new(shape: &Shape, profile: Profile) -> Result<Self> {
        let mut random = Rng::with_seed(1);
        let (translator, tiling, page_table) = map_shuffled(shape, profile, &mut random)?;
        let (queries, tiles) = match tiling.desc().texture() {
            Some(texture) => {
                let texels: Vec<_> =
                    (0..BATCH).map(|_| random_texel(texture, shape.mips, &mut random)).collect();
                let tiles = texels.iter().map(|&texel| tile_of(texel, &tiling)).collect();
                (Queries::Texels(texels), tiles)
            }
            None => {
                let offsets: Vec<_> = (0..BATCH).map(|_| random.u64(..tiling.total_bytes())).collect();
                let tiles = offsets.iter().map(|offset| (offset >> 16) as u32).collect();
                (Queries::Offsets(offsets), tiles)
            }
        };
        Ok(Self { translator, queries, page_table, tiles })
    }

    #[inline(never)]
    pub fn floor(&self, results: &mut [u64]) {
        let page_table = self.page_table.as_slice();
        for (result, &tile) in results.iter_mut().zip(&self.tiles) {
            *result = page_table[tile as usize].into();
        }
    }

    #[inline(never)]
    pub fn one_at_a_time(&self, results: &mut [u64]) {
        match &self.queries {
            Queries::Texels(texels) => {
                for (result, &texel) in results.iter_mut().zip(texels) {
                    *result = self.translator.translate(texel).map_or(0, Address::to_bits);
                }
            }
            Queries::Offsets(offsets) => {
                for (result, &offset) in results.iter_mut().zip(offsets) {
                    *result = self.translator.translate_offset(offset).map_or(0, Address::to_bits);
                }
            }
        }
    }

    pub fn batch(&self, translator: &Translator, results: &mut [Translation]) {
        match black_box(&self.queries) {
            Queries::Texels(texels) => translator.translate_batch(texels, results),
            Queries::Offsets(offsets) => translator.translate_offset_batch(offsets, results),
        }
        .expect("the batch suits the resource");
    }
}

/// The numbers below `count`, shuffled.
pub fn permutation(count: u32, random: &mut Rng) -> Vec<u32> {
    let mut numbers: Vec<_> = (0..count).collect();
    random.shuffle(&mut numbers);
    numbers
}

/// For a packed texel, the tail's first tile stands in.
fn tile_of(texel: Texel, tiling: &Tiling) -> u32 {
    let shape = tiling.tile_shape();
    let (x, y) = (texel.x() / shape.width, texel.y() / shape.height);
    tiling.tile_index(TileCoord::new(x, y, texel.subresource())).unwrap_or(tiling.first_packed_tile())
}

/// Also gives the pool tile of each tile. Unmapping goes by the pool tile, so it is as random as that.
fn map_shuffled(
    &Shape { desc, mapping, .. }: &Shape,
    profile: Profile,
    random: &mut Rng,
) -> Result<(Translator, Tiling, Vec<u32>)> {
    let (api, heaps) = if mapping == Mapping::ManyHeaps { (Api::D3D12, 64) } else { (Api::D3D11, 1) };
    let device = Device::builder().api(api).profile(profile).build();
    let resource = match desc {
        ResourceDesc::Buffer(desc) => device.create_buffer("buffer", desc)?,
        ResourceDesc::Texture(desc) => device.create_texture("texture", desc)?,
        _ => unreachable!("each workload is a buffer or a texture"),
    };
    let (tiling, tiles) = (resource.tiling(), resource.tiling().total_tiles());
    let pools = (0..heaps).map(|_| device.create_tile_pool("pool", PoolDesc::tiles(tiles.div_ceil(heaps))));
    let pools = pools.collect::<Result<Vec<_>>>()?;

    let page_table = permutation(tiles, random);
    for (index, &target) in (0..).zip(&page_table) {
        let is_standard = index < tiles - tiling.packed_tiles();
        if !(mapping == Mapping::HalfUnmapped && is_standard && target % 2 == 1) {
            let tile = tiling.tile_coord(index).expect("the index is below the total");
            device.map(&resource, tile, &pools[(target % heaps) as usize], target / heaps)?;
        }
    }
    Ok((device.translator(&resource)?, tiling.clone(), page_table))
}

/// A texel of one of the first `mips` mips of any slice.
fn random_texel(desc: &TextureDesc, mips: u32, random: &mut Rng) -> Texel {
    let (mip, slice) = (random.u32(..mips), random.u32(..desc.array_size));
    Texel::new(
        mip + slice * desc.mip_levels,
        random.u32(..desc.width >> mip),
        random.u32(..desc.height >> mip),
    )
    .with_sample(random.u32(..desc.samples))
}
