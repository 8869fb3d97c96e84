//! The depth and stencil tests.

use tilemu::{
    Comparison, DepthCodec, Format,
    draw::{Draw, Worker},
};

use super::{
    layout::Layout,
    surface::{Surface, Words},
};
use crate::{
    bits::{mask, ones},
    channels::ByteMask,
    error::{DrawError, InvalidState},
    memory::{FixedPart, Memory},
    raster::{
        pattern::MAX_SAMPLES,
        setup::DepthSteps,
        shape::{QuadSamples, each_lane},
    },
    state::{DepthStencilState, Pipeline, StencilFace, StencilOp},
};

pub(super) fn depth_steps(format: Format) -> DepthSteps {
    match format {
        Format::D16_UNORM => DepthSteps::Fixed(16),
        Format::D32_FLOAT | Format::D32_FLOAT_S8X24_UINT => DepthSteps::Float,
        _ => DepthSteps::Fixed(24),
    }
}

/// The tests of one draw.
#[derive(Debug)]
pub(crate) struct DepthTarget {
    layout: Layout,
    codec: DepthCodec,
    /// With what the view lacks or forbids turned off.
    state: DepthStencilState,
    reference: u8,
    range: [f32; 2],
    depth_bytes: ByteMask,
    /// With any padding after the stencil.
    stencil_bytes: ByteMask,
}

impl DepthTarget {
    /// `None` if every sample passes and nothing is written.
    pub(super) fn bind<'a>(pipeline: &'a Pipeline, draw: &mut Draw<'a>) -> Result<Option<Self>, DrawError> {
        let Some(view) = &pipeline.depth_stencil_view else { return Ok(None) };
        let (format, description) = (view.format(), view.description());
        let codec =
            DepthCodec::new(format).ok_or(InvalidState::Format { what: "a depth-stencil view", format })?;
        let mut state = pipeline.depth_stencil;
        state.stencil &= codec.has_stencil();
        state.depth_write &= state.depth && !description.read_only_depth;
        if !state.depth {
            state.depth_test = Comparison::Always;
        }
        if description.read_only_stencil {
            state.stencil_write_mask = 0;
        }
        if !state.stencil && !state.depth_write && state.depth_test == Comparison::Always {
            return Ok(None);
        }
        let depth_bytes = match depth_steps(format) {
            DepthSteps::Fixed(bits) => (1 << (bits / 8)) - 1,
            DepthSteps::Float => 0b1111,
        };
        let mut layout = Layout::bind(draw, view, (FixedPart::DepthStencil, 0), codec.bytes())?;
        layout.reads = codec.has_stencil() || compares(state.depth_test);
        Ok(Some(Self {
            layout,
            codec,
            state,
            reference: pipeline.stencil_reference as u8,
            range: [pipeline.viewport.min_depth, pipeline.viewport.max_depth],
            depth_bytes,
            stencil_bytes: ((1 << codec.bytes()) - 1) & !depth_bytes,
        }))
    }

    pub fn surface(&self) -> Surface {
        Surface::new(self.layout)
    }

    /// Runs both tests and makes their writes. `depths` gives those of one sample in each lane. Returns the samples
    /// that pass.
    #[inline(always)]
    pub fn test(
        &self,
        surface: &mut Surface,
        memory: &mut Memory<'_>,
        quad: QuadSamples,
        is_front: bool,
        depths: impl Fn(usize) -> [f32; 4],
    ) -> [u16; 4] {
        if quad.any() == 0 {
            [0; 4]
        } else if !self.state.stencil
            && let Some(words) = surface.words(memory, quad)
        {
            self.test_depths(words, quad, depths(0))
        } else {
            let mut all = [[0.0; 4]; MAX_SAMPLES];
            ones(quad.any()).for_each(|sample| all[sample] = depths(sample));
            self.test_each(surface, memory, quad, is_front, &all)
        }
    }

    #[inline(always)]
    fn test_depths(&self, mut words: Words<'_>, quad: QuadSamples, depths: [f32; 4]) -> [u16; 4] {
        let (mut texels, depths) = (words.get(), each_lane(|lane| self.clamped(depths[lane])));
        let (stored, depths) = if self.codec.has_stencil() {
            let found = (
                each_lane(|lane| self.codec.depth(&texels[lane])),
                each_lane(|lane| self.codec.quantize(depths[lane])),
            );
            texels.iter_mut().zip(depths).for_each(|(texel, depth)| self.codec.set_depth(depth, texel));
            found
        } else {
            let floats = std::mem::replace(&mut texels, each_lane(|lane| depths[lane].to_le_bytes()));
            (each_lane(|lane| f32::from_le_bytes(floats[lane])), depths)
        };
        let test = self.state.depth_test;
        let passed =
            each_lane(|lane| mask(quad.samples[lane] != 0) & passing(test, depths[lane], stored[lane]));
        if self.state.depth_write {
            words.set(texels, passed);
        }
        each_lane(|lane| passed[lane] as u16 & 1)
    }

    #[inline(never)]
    fn test_each(
        &self,
        surface: &mut Surface,
        memory: &mut Memory<'_>,
        quad: QuadSamples,
        is_front: bool,
        depths: &[[f32; 4]; MAX_SAMPLES],
    ) -> [u16; 4] {
        let (state, face, mut passed) = (&self.state, self.face(is_front), [0; 4]);
        let mut needed = if compares(state.depth_test) { self.depth_bytes } else { 0 };
        if state.stencil && self.needs_stencil(face) {
            needed |= self.depth_bytes + 1;
        }
        surface.update(
            memory,
            quad,
            |_| needed,
            |lane, sample, element| {
                let (depth, mut changed) = (self.codec.quantize(self.clamped(depths[sample][lane])), 0);
                let (passes, operation) = self.judge(element, face, depth);
                passed[lane] |= u16::from(passes) << sample;
                if passes && state.depth_write {
                    self.codec.set_depth(depth, element);
                    changed |= self.depth_bytes;
                }
                if operation != StencilOp::Keep && state.stencil_write_mask != 0 {
                    let (old, writable) = (self.codec.stencil(element), state.stencil_write_mask);
                    self.codec.set_stencil(
                        old & !writable | apply(operation, old, self.reference) & writable,
                        element,
                    );
                    changed |= self.stencil_bytes;
                }
                changed
            },
        );
        passed
    }

    /// Whether a sample of a pixel that the shader discarded would have passed. It is not an access.
    pub fn would_pass(
        &self,
        surface: &Surface,
        scout: &mut Worker<'_>,
        sample: ([i32; 2], usize),
        is_front: bool,
        depth: f32,
    ) -> bool {
        let judge = |element: &[u8]| {
            self.judge(element, self.face(is_front), self.codec.quantize(self.clamped(depth))).0
        };
        surface.peek(scout, sample, judge).unwrap_or(false)
    }

    fn face(&self, is_front: bool) -> &StencilFace {
        if is_front { &self.state.front } else { &self.state.back }
    }

    /// Clamped to the viewport, where NaN becomes the near depth.
    #[inline(always)]
    fn clamped(&self, depth: f32) -> f32 {
        let depth = if depth > self.range[0] { depth } else { self.range[0] };
        if depth < self.range[1] { depth } else { self.range[1] }
    }

    /// Whether both tests pass, and what becomes of the stencil.
    #[inline]
    fn judge(&self, element: &[u8], face: &StencilFace, depth: f32) -> (bool, StencilOp) {
        let passes_depth = passes(self.state.depth_test, depth, self.codec.depth(element));
        let read = self.state.stencil_read_mask;
        match self.state.stencil {
            false => (passes_depth, StencilOp::Keep),
            true if !passes(face.test, self.reference & read, self.codec.stencil(element) & read) => {
                (false, face.fail)
            }
            true => (passes_depth, if passes_depth { face.pass } else { face.depth_fail }),
        }
    }

    /// Whether the old stencil value can matter.
    fn needs_stencil(&self, face: &StencilFace) -> bool {
        let fail = if face.test == Comparison::Always { StencilOp::Keep } else { face.fail };
        let depth_fail =
            if self.state.depth_test == Comparison::Always { StencilOp::Keep } else { face.depth_fail };
        let is_absolute =
            |operation| matches!(operation, StencilOp::Keep | StencilOp::Zero | StencilOp::Replace);
        compares(face.test) && self.state.stencil_read_mask != 0
            || self.state.stencil_write_mask != 0
                && ![fail, depth_fail, face.pass].into_iter().all(is_absolute)
    }
}

fn compares(test: Comparison) -> bool {
    !matches!(test, Comparison::Always | Comparison::Never)
}

/// A [`mask`] of whether a comparison holds. Direct3D's number for one, less 1, has a bit each for less, equal and
/// greater. NaN is only unequal.
#[inline(always)]
fn passing<T: PartialOrd>(test: Comparison, new: T, stored: T) -> u32 {
    let term = |bits: u8, holds: bool| mask((test as u8 - 1) & bits == bits) & mask(holds);
    term(0b001, new < stored)
        | term(0b010, new == stored)
        | term(0b100, new > stored)
        | term(0b101, new != stored)
}

fn passes<T: PartialOrd>(test: Comparison, new: T, stored: T) -> bool {
    passing(test, new, stored) != 0
}

fn apply(operation: StencilOp, old: u8, reference: u8) -> u8 {
    match operation {
        StencilOp::Keep => old,
        StencilOp::Zero => 0,
        StencilOp::Replace => reference,
        StencilOp::IncrementSaturate => old.saturating_add(1),
        StencilOp::DecrementSaturate => old.saturating_sub(1),
        StencilOp::Invert => !old,
        StencilOp::Increment => old.wrapping_add(1),
        StencilOp::Decrement => old.wrapping_sub(1),
    }
}
