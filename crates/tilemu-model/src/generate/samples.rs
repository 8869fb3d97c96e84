//! Random samples, loads and mip generation, mostly at the edges of tiles and mips.

use std::ops::Range;

use tilemu::{AddressMode::*, Channel::*, Filter, Format, Load, Sample, Sampler};

use super::dice::Dice;
use crate::{
    call::{Call, View},
    geometry::Desc,
    state::State,
};

/// Distances in texels from a texel's edge: on it, on a centre, within rounding of either, and clear of both.
const FRACTIONS: [f32; 11] = [0.0, 0.0, 0.5, -0.5, 0.001, -0.001, 0.499, -0.499, 0.25, -0.75, -0.504];

impl Dice {
    /// On a resource that mostly suits the call.
    pub(super) fn sampling_call(&mut self, state: &State, resources: &[usize]) -> Call {
        let resource = self.pick(resources);
        let (desc, ignores_limits) = (state.desc(resource), self.one_in(30));
        match self.below(7) {
            0..2 if desc.can_generate_mips() || ignores_limits => {
                Call::GenerateMips(self.view(resource, desc))
            }
            0..5 if !desc.is_buffer() && desc.samples == 1 || ignores_limits => self.sample(resource, desc),
            _ => self.load(resource, desc),
        }
    }

    /// Usually all of `0..count`.
    fn part_of(&mut self, count: usize) -> Range<usize> {
        let start = if self.one_in(4) { self.below(count) } else { 0 };
        let end = if self.one_in(4) { start + 1 + self.below(count - start) } else { count };
        start..end + self.slip()
    }

    fn view(&mut self, resource: usize, desc: Desc) -> View {
        View { resource, mips: self.part_of(desc.mips), slices: self.part_of(desc.slices) }
    }

    /// A boundary between texels along each axis of a mip, often that of a tile or of the mip itself.
    fn texel_edge(&mut self, desc: Desc, mip: usize) -> [usize; 2] {
        let ((width, height), (columns, rows)) = (desc.texels(mip), desc.tile_size());
        [(width, columns), (height, rows)].map(|(size, tile)| {
            let (tile_edge, anywhere) = ((tile * desc.block()).min(size - 1), self.below(size));
            self.pick(&[0, size, tile_edge, tile_edge, anywhere, anywhere])
        })
    }

    fn sample(&mut self, resource: usize, desc: Desc) -> Call {
        let view = self.view(resource, desc);
        let [filter, mip_filter] = [(); 2].map(|()| self.pick(&[Filter::Point, Filter::Linear]));
        let [u, v] = [(); 2].map(|()| self.pick(&[Wrap, Mirror, Clamp, Border, MirrorOnce]));
        let sampler = Sampler::linear().filter(filter).mip_filter(mip_filter).address_uv(u, v);
        let samples = (0..self.pick(&[1, 1, 2, 4])).map(|_| self.one_sample(&view, desc)).collect();
        Call::Sample { view, sampler: sampler.border_color([0.2, 0.4, 0.6, 0.8]), samples }
    }

    fn one_sample(&mut self, view: &View, desc: Desc) -> Sample {
        let can_filter = matches!(desc.format, Some(Format::R8G8B8A8_UNORM | Format::BC1_UNORM));
        let gathers = if can_filter { self.one_in(4) } else { !self.one_in(20) };
        let lod: f32 =
            if gathers { 0.0 } else { self.pick(&[0.0, 0.0, 0.0, 0.25, 0.75, 1.0, 1.25, 2.0, 9.0]) };
        let mip = (view.mips.start + lod as usize).min(desc.mips - 1);
        let ([x, y], (width, height)) = (self.texel_edge(desc, mip), desc.texels(mip));
        let uv = [(x, width), (y, height)].map(|(edge, size)| {
            let repeats = if self.one_in(8) { self.pick(&[-1.0, 1.0, 2.0]) } else { 0.0 };
            (edge as f32 + self.pick(&FRACTIONS)) / size as f32 + repeats
        });
        let mut sample = match gathers {
            true => Sample::gather(uv, self.pick(&[Red, Green, Blue, Alpha])),
            false => Sample::level(uv, lod),
        };
        if self.one_in(6) {
            sample.offset = [(); 2].map(|()| self.below(16) as i32 - 8);
        }
        sample.slice(self.below(desc.slices + 1) as f32 - 0.25)
    }

    fn load(&mut self, resource: usize, desc: Desc) -> Call {
        let view = self.view(resource, desc);
        let loads = (0..self.pick(&[1, 2, 4])).map(|_| self.one_load(&view, desc)).collect();
        Call::Load { view, loads }
    }

    fn one_load(&mut self, view: &View, desc: Desc) -> Load {
        let mip = self.below(view.mips.len()) + self.slip();
        let [x, y] = self.texel_edge(desc, view.mips.start + mip);
        if desc.is_buffer() {
            return Load::element((x / 4) as i32 - self.below(2) as i32);
        }
        Load::texel([x, y].map(|edge| edge as i32 - self.below(2) as i32), mip as u32)
            .slice((self.below(view.slices.len()) + self.slip()) as u32)
            .sample((self.below(desc.samples) + self.slip()) as u32)
    }
}
