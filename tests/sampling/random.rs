//! Seeded inputs that favour the places where a sampler goes wrong.

use fastrand::Rng;
use tilemu::{AddressMode, Channel, Filter, Sample, SampleKind, Sampler, TileCoord, Tiling};

/// A vector from its parts across, down and towards a cube's face.
pub fn on_face(face: u32, [s, t]: [f32; 2], m: f32) -> [f32; 3] {
    [[m, -t, -s], [-m, -t, s], [s, m, t], [s, -m, -t], [s, -t, m], [-s, -t, -m]][face as usize]
}

pub struct Random(Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Rng::with_seed(seed))
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        *self.0.choice(choices).unwrap()
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.f32()
    }

    /// Often on, or just off, an eighth: the edge of a tile.
    pub fn edgy(&mut self, low: f32, high: f32) -> f32 {
        let value = self.between(low, high);
        let edge = (value * 8.0).round() / 8.0;
        self.pick(&[value, edge, edge + 1.0 / 2048.0, edge + value.fract() / 512.0])
    }

    pub fn filter(&mut self) -> Filter {
        self.pick(&[Filter::Point, Filter::Linear])
    }

    pub fn address(&mut self) -> AddressMode {
        AddressMode::try_from(self.0.u32(1..=5)).unwrap()
    }

    pub fn sampler(&mut self) -> Sampler {
        Sampler::anisotropic(self.pick(&[1, 1, 1, 4, 16]))
            .min_filter(self.filter())
            .mag_filter(self.filter())
            .mip_filter(self.filter())
            .address_uv(self.address(), self.address())
            .bias(self.pick(&[0.0, 0.0, -0.75, 0.25]))
    }

    /// Of any kind, on a square texture of this size.
    pub fn sample(&mut self, size: f32) -> Sample {
        let (uv, lod) = ([self.edgy(-1.0, 2.0), self.edgy(-1.0, 2.0)], self.edgy(-1.0, 4.0));
        let graded = self.at_lod(&Sampler::anisotropic(16), uv, lod, [size; 2]);
        self.pick(&[
            Sample::level(uv, lod),
            Sample::level(uv, lod).offset(-3, 5),
            Sample::gather(uv, Channel::Red),
            graded,
        ])
    }

    /// With gradients of any direction and ratio if the sampler is anisotropic.
    pub fn at_lod(&mut self, sampler: &Sampler, uv: [f32; 2], lod: f32, [width, height]: [f32; 2]) -> Sample {
        if sampler.max_anisotropy == 1 {
            return Sample::level(uv, lod);
        }
        let (most, (sin, cos)) = (sampler.max_anisotropy as f32, self.between(0.0, 7.0).sin_cos());
        let (minor, some) = (lod.exp2(), self.between(1.0, most));
        let major = minor * self.pick(&[some, most]);
        if self.0.u32(0..8) == 0 {
            let line = [minor * most * cos / width, minor * most * sin / height];
            return Sample::grad(uv, line, line.map(|along| -along));
        }
        Sample::grad(
            uv,
            [major * cos / width, major * sin / height],
            [-minor * sin / width, minor * cos / height],
        )
    }

    /// A sample of a cube at a uv of a face, as [`Self::at_lod`] makes them.
    pub fn on_face(&mut self, sampler: &Sampler, face: u32, uv: [f32; 2], lod: f32, size: f32) -> Sample {
        let position = on_face(face, uv.map(|along| 2.0 * along - 1.0), 1.0);
        match self.at_lod(sampler, uv, lod, [size; 2]).kind {
            SampleKind::Grad(gradients) => {
                let [ddx, ddy] = gradients.map(|[du, dv, _]| on_face(face, [2.0 * du, 2.0 * dv], 0.0));
                Sample::grad(position, ddx, ddy)
            }
            _ => Sample::level(position, lod),
        }
    }

    /// A standard tile.
    pub fn tile(&mut self, tiling: &Tiling) -> TileCoord {
        tiling.tile_coord(self.0.u32(..tiling.total_tiles() - tiling.packed_tiles())).unwrap()
    }

    /// A uv around the outline of one of these tiles, which are 128 texels each way.
    pub fn near(&mut self, tiles: &[TileCoord], tiling: &Tiling) -> [f32; 2] {
        let (tile, desc) = (self.pick(tiles), tiling.desc().texture().unwrap());
        [(tile.x, desc.width), (tile.y, desc.height)].map(|(index, size)| {
            let spread = self.pick(&[0.004, 0.6, 20.0, 128.0]);
            let texel = (index + self.0.u32(..2)) as f32 * 128.0 + self.between(-spread, spread);
            texel / (size >> tile.subresource) as f32
        })
    }
}
