//! What the sampling shader reads, and what it should find.

/// The width and height of the sampled texture.
pub(super) const SIDE: u32 = 4096;

/// A kind of read. The numbers are the shader's `ACCESS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Access {
    Fetch = 0,
    Bilinear = 1,
    Trilinear = 2,
}

impl Access {
    pub(super) const ALL: [Self; 3] = [Self::Fetch, Self::Bilinear, Self::Trilinear];

    pub(super) fn figure_name(self) -> &'static str {
        match self {
            Self::Fetch => "fetch_random_ns",
            Self::Bilinear => "bilinear_random_ns",
            Self::Trilinear => "trilinear_random_ns",
        }
    }

    /// The colour at the first position that a lane with this seed visits.
    pub(super) fn first_colour(self, seed: u32) -> [f32; 4] {
        let mut state = seed;
        let [u, v, lod] = std::array::from_fn(|_| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (state >> 8) as f32 / 16_777_216.0
        });
        match self {
            Self::Fetch => colour(0, (u * SIDE as f32) as u32, (v * SIDE as f32) as u32),
            Self::Bilinear => bilinear(0, u, v),
            Self::Trilinear => mix(bilinear(0, u, v), bilinear(1, u, v), lod),
        }
    }
}

/// Noise, so that a read of the wrong texel, or of none, shows.
pub(super) fn texel(mip: u32, x: u32, y: u32) -> u32 {
    fastrand::Rng::with_seed((mip << 24 | y << 12 | x).into()).u32(..)
}

fn colour(mip: u32, x: u32, y: u32) -> [f32; 4] {
    texel(mip, x, y).to_ne_bytes().map(|byte| f32::from(byte) / 255.0)
}

fn bilinear(mip: u32, u: f32, v: f32) -> [f32; 4] {
    let side = SIDE >> mip;
    let [(left, right, across), (top, bottom, down)] = [u, v].map(|coordinate| {
        let position = coordinate * side as f32 - 0.5;
        let first = (position.floor() as i32).rem_euclid(side as i32) as u32;
        (first, (first + 1) % side, position - position.floor())
    });
    let row = |y| mix(colour(mip, left, y), colour(mip, right, y), across);
    mix(row(top), row(bottom), down)
}

fn mix(from: [f32; 4], to: [f32; 4], weight: f32) -> [f32; 4] {
    std::array::from_fn(|channel| from[channel] + (to[channel] - from[channel]) * weight)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_texel_centre_gives_that_texel() {
        assert_eq!(bilinear(1, 7.5 / 2048.0, 9.5 / 2048.0), colour(1, 7, 9));
    }

    #[test]
    fn the_origin_averages_the_four_corners() {
        let corners = [(0, 0), (4095, 0), (0, 4095), (4095, 4095)].map(|(x, y)| colour(0, x, y));
        for (channel, value) in bilinear(0, 0.0, 0.0).into_iter().enumerate() {
            let mean = corners.iter().map(|corner| corner[channel]).sum::<f32>() / 4.0;
            assert!((value - mean).abs() < 1e-6, "{value} is not {mean}");
        }
    }
}
