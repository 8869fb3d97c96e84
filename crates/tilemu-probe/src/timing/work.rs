//! The textures that are sampled, and where. `benches/ratios` compiles this file too, so that tilemu and
//! a driver are timed at the same work.

use fastrand::Rng;
use tilemu::{
    AddressMode, Device, Format, Load, PoolDesc, Resource, Result, Sample, Sampler, TextureDesc, TileRegion,
};

/// The width and height of the sampled texture.
pub const SIDE: u32 = 4096;

/// The pixels across and down the screen whose pixels sample neighbouring places.
const SCREEN_SIDE: u32 = 256;

/// The reads in one timed round.
pub const ROUND: u32 = SCREEN_SIDE * SCREEN_SIDE;

/// A kind of read. The numbers are the shader's `ACCESS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Fetch = 0,
    Bilinear = 1,
    Trilinear = 2,
    Neighbouring = 3,
}

impl Access {
    pub fn figure_name(self) -> &'static str {
        match self {
            Self::Fetch => "fetch_random_ns",
            Self::Bilinear => "bilinear_random_ns",
            Self::Trilinear => "trilinear_random_ns",
            Self::Neighbouring => "trilinear_neighbouring_ns",
        }
    }

    pub fn blends_mips(self) -> bool {
        matches!(self, Self::Trilinear | Self::Neighbouring)
    }

    pub fn sampler(self) -> Sampler {
        let trilinear = Sampler::linear().address(AddressMode::Wrap);
        if self.blends_mips() { trilinear } else { trilinear.mip_filter(tilemu::Filter::Point) }
    }

    /// One seed for each of `count` reads. Neighbouring places share theirs, which places the screen.
    pub fn seeds(self, count: u32, rng: &mut Rng) -> impl Iterator<Item = u32> {
        let shared = (self == Self::Neighbouring).then(|| rng.u32(..));
        (0..count).map(move |_| shared.unwrap_or_else(|| rng.u32(..)))
    }

    /// The `nth` sample of a round, as `shaders/sample.comp` takes it from this seed.
    pub fn sample(self, seed: u32, nth: u32) -> Sample {
        let [u, v, lod] = fractions(seed);
        match self {
            Self::Fetch | Self::Bilinear => Sample::level([u, v], 0.0),
            Self::Trilinear => Sample::level([u, v], lod),
            Self::Neighbouring => {
                // The screen is turned against the texture, and its pixels lie 1.4 texels apart.
                let (x, y) = ((nth % SCREEN_SIDE) as f32, (nth / SCREEN_SIDE) as f32);
                let [across, down] = [1.25 * x - 0.625 * y, 0.625 * x + 1.25 * y];
                Sample::level([u + across / SIDE as f32, v + down / SIDE as f32], 0.25 + (x + y) / 1024.0)
            }
        }
    }
}

/// The texel that [`Access::Fetch`] takes from this seed.
pub fn load(seed: u32) -> Load {
    let [u, v, _] = fractions(seed);
    Load::texel([u, v].map(|fraction| (fraction * SIDE as f32) as i32), 0)
}

/// The shader's first three random numbers.
fn fractions(seed: u32) -> [f32; 3] {
    let mut state = seed;
    std::array::from_fn(|_| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 8) as f32 / 16_777_216.0
    })
}

/// The sampled texture.
pub fn texture_desc(format: Format) -> TextureDesc {
    TextureDesc::new(format, SIDE, SIDE).full_mip_chain()
}

/// A texture with every tile mapped to a pool tile of its own, and filled with [`noise`].
pub fn filled_texture(device: &Device, desc: TextureDesc) -> Result<Resource> {
    let texture = device.create_texture("texture", desc)?;
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(texture.tiling().total_tiles()))?;
    device.map(&texture, TileRegion::Whole, &pool, 0)?;
    for subresource in 0..texture.tiling().subresource_count() {
        let side = desc.width >> (subresource % texture.tiling().mip_levels());
        device.update_subresource(&texture, subresource, &noise(desc.format, side, subresource))?;
    }
    Ok(texture)
}

/// A square subresource, row by row. No two blocks are alike, so a read of the wrong texel shows, and a
/// decoder meets every mode and partition. Every colour lies between 0 and 1.
pub fn noise(format: Format, side: u32, subresource: u32) -> Vec<u8> {
    let element_bytes = format.element_bytes().expect("the format can be tiled") as usize;
    let mut bytes = vec![0; (side.div_ceil(format.block_size()) as usize).pow(2) * element_bytes];
    let mut rng = Rng::with_seed(subresource.into());
    rng.fill(&mut bytes);
    match format {
        Format::R32_FLOAT => bytes.as_chunks_mut().0.fill_with(|| rng.f32().to_le_bytes()),
        // The halves from 1/16 up to 1.
        Format::R16G16B16A16_FLOAT => {
            bytes.as_chunks_mut().0.fill_with(|| rng.u16(0x2c00..0x3c00).to_le_bytes());
        }
        // The lowest set bit names the mode. Left to chance, half of the blocks would be in mode 0.
        Format::BC7_UNORM => {
            bytes.iter_mut().step_by(element_bytes).for_each(|first| *first = (*first | 1) << rng.u8(..8));
        }
        _ => {}
    }
    bytes
}
