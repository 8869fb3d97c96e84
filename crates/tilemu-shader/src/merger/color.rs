//! Writes a pixel shader's output to one render target.

use tilemu::{TexelCodec, TexelKind, draw::Draw};

use super::{
    blend::{self, Operand},
    layout::Layout,
    surface::Surface,
};
use crate::{
    bits::{mask, ones},
    channels::{ByteMask, MAX_TEXEL_BYTES, bytes_of},
    error::{DrawError, InvalidState},
    executor::LANES,
    memory::{FixedPart, Memory},
    raster::shape::{QuadSamples, each_lane},
    state::{Pipeline, TargetBlend},
    view::View,
};

/// One render target in one draw.
#[derive(Debug)]
pub(crate) struct ColorTarget {
    layout: Layout,
    codec: TexelCodec,
    equations: Option<TargetBlend>,
    constant: [f32; 4],
    /// The channels that are written.
    channels: u8,
    written_bytes: ByteMask,
    /// The old bytes on which the result depends.
    needed_bytes: ByteMask,
    /// Whether an antialiased line scales the alpha that it is given.
    pub takes_opacity: bool,
    /// The shader's output register.
    pub register: u32,
    /// The components that reach the target: of that register, and of register 1 as a second source.
    pub used_components: [u8; 2],
}

impl ColorTarget {
    /// `None` if the write mask leaves it alone.
    pub(super) fn bind<'a>(
        pipeline: &Pipeline,
        draw: &mut Draw<'a>,
        slot: usize,
        view: &'a View,
    ) -> Result<Option<Self>, DrawError> {
        let (format, state) = (view.format(), pipeline.blend.targets[slot]);
        let codec =
            TexelCodec::new(format).ok_or(InvalidState::Format { what: "a render target view", format })?;
        let present =
            (0..4).filter(|&channel| codec.has_channel(channel)).fold(0, |all, channel| all | 1 << channel);
        let channels = state.write_mask & present;
        if channels == 0 {
            return Ok(None);
        }
        let equations = Some(state).filter(|state| state.enabled && codec.kind() == TexelKind::Float);
        let needs = equations.map_or([channels, 0, 0, 0], |state| blend::dependencies(&state, channels));
        let needed_bytes = bytes_of(codec, needs[Operand::Destination as usize]);
        let mut layout = Layout::bind(draw, view, (FixedPart::RenderTarget, slot as u32), codec.bytes())?;
        layout.reads = needed_bytes != 0 || channels != present;
        Ok(Some(Self {
            layout,
            codec,
            equations,
            constant: clamped(codec, pipeline.blend_factor),
            channels,
            written_bytes: if channels == present {
                u16::MAX >> (16 - codec.bytes())
            } else {
                bytes_of(codec, channels)
            },
            needed_bytes,
            takes_opacity: slot == 0
                && pipeline.rasterizer.antialiased_lines
                && codec.kind() == TexelKind::Float,
            register: slot as u32,
            used_components: [needs[Operand::Source as usize], needs[Operand::Second as usize]],
        }))
    }

    pub fn surface(&self) -> Surface {
        Surface::new(self.layout)
    }

    /// Writes a group's quads in order. The outputs have four lanes for each.
    pub fn write(
        &self,
        surface: &mut Surface,
        memory: &mut Memory<'_>,
        [outputs, seconds]: [&[[u32; 4]]; 2],
        quads: impl Iterator<Item = QuadSamples>,
    ) {
        if self.equations.is_none() && !self.layout.reads {
            return self.replace(surface, memory, outputs, quads);
        }
        for (first, quad) in (0..).step_by(4).zip(quads).filter(|(_, quad)| quad.any() != 0) {
            let needed = |lane: usize| self.needed_by(outputs[first + lane], seconds[first + lane]);
            surface.update(memory, quad, needed, |lane, _, element| {
                self.merge(outputs[first + lane], seconds[first + lane], element);
                self.written_bytes
            });
        }
    }

    /// With no blend and no mask, the whole group is converted at once.
    fn replace(
        &self,
        surface: &mut Surface,
        memory: &mut Memory<'_>,
        outputs: &[[u32; 4]],
        quads: impl Iterator<Item = QuadSamples>,
    ) {
        let (size, mut texels) = (self.layout.element_bytes, [0; LANES * MAX_TEXEL_BYTES]);
        self.codec.encode_row(outputs, &mut texels[..outputs.len() * size]);
        for (quad, texels) in quads.zip(texels.chunks_exact(4 * size)).filter(|(quad, _)| quad.any() != 0) {
            if let Some(mut words) = surface.words(memory, quad) {
                words.set(
                    each_lane(|lane| texels.as_chunks().0[lane]),
                    each_lane(|lane| mask(quad.samples[lane] != 0)),
                );
                continue;
            }
            surface.update(
                memory,
                quad,
                |_| 0,
                |lane, _, element| {
                    element.copy_from_slice(&texels[lane * size..][..size]);
                    self.written_bytes
                },
            );
        }
    }

    /// The old bytes on which one pixel's result depends. A float could be a NaN, which no weight drops.
    fn needed_by(&self, output: [u32; 4], second: [u32; 4]) -> ByteMask {
        let Some(equations) = self.equations.as_ref().filter(|_| self.codec.range().is_some()) else {
            return self.needed_bytes;
        };
        let [source, second] = [output, second].map(|bits| clamped(self.codec, bits.map(f32::from_bits)));
        let opaque =
            blend::opaque_channels(equations, self.channels, &[source, second, [0.0; 4], self.constant]);
        bytes_of(
            self.codec,
            blend::dependencies(equations, self.channels & !opaque)[Operand::Destination as usize],
        )
    }

    fn merge(&self, output: [u32; 4], second: [u32; 4], element: &mut [u8]) {
        let old = self.codec.decode(element);
        let new = self.equations.as_ref().map_or(output, |equations| {
            let [source, second] = [output, second].map(|bits| clamped(self.codec, bits.map(f32::from_bits)));
            blend::blend(equations, &[source, second, old.map(f32::from_bits), self.constant])
                .map(f32::to_bits)
        });
        let masked =
            std::array::from_fn(
                |channel| if self.channels >> channel & 1 == 0 { old[channel] } else { new[channel] },
            );
        let mut texel = [0; MAX_TEXEL_BYTES];
        self.codec.encode(masked, &mut texel[..element.len()]);
        ones(self.written_bytes).for_each(|byte| element[byte] = texel[byte]);
    }
}

/// What enters a blend is clamped to a UNORM or SNORM target's range, with NaN as 0.
fn clamped(codec: TexelCodec, color: [f32; 4]) -> [f32; 4] {
    codec.range().map_or(color, |[min, max]| {
        color.map(|value| if value.is_nan() { 0.0 } else { value.clamp(min, max) })
    })
}
