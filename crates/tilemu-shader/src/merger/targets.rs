//! The targets of one draw, checked against each other and bound.

use smallvec::SmallVec;
use tilemu::{Format, TextureDesc, draw::Draw};

use super::{
    color::ColorTarget,
    depth::{DepthTarget, depth_steps},
};
use crate::{
    bytecode::Declarations,
    error::{DrawError, InvalidState},
    raster::{pattern::Pattern, setup::DepthSteps},
    state::Pipeline,
    view::View,
};

/// The side of the largest texture, which also bounds a draw that has no target.
const MAX_SIDE: u32 = 16384;

pub(crate) struct Targets {
    pub colors: SmallVec<[ColorTarget; 2]>,
    pub depth: Option<DepthTarget>,
    pub depth_steps: DepthSteps,
    /// The pixels that every target has.
    pub size: [u32; 2],
    /// The rasteriser's samples. They are the targets' unless `is_forced`.
    pub pattern: Pattern,
    pub is_forced: bool,
    /// The targets' number of samples.
    pub samples: u32,
    /// Which of those may be written.
    pub sample_mask: u16,
}

impl Targets {
    pub fn bind<'a>(
        pipeline: &'a Pipeline,
        shader: Option<&Declarations>,
        draw: &mut Draw<'a>,
    ) -> Result<Self, DrawError> {
        let colors = pipeline.render_targets.iter().map(|(_, view)| &**view);
        let views: SmallVec<[&View; 9]> = colors.chain(pipeline.depth_stencil_view.as_deref()).collect();
        let (samples, forced) =
            (views.first().map_or(1, |view| view.samples()), pipeline.rasterizer.forced_sample_count);
        check(pipeline, shader, &views, samples)?;

        let is_centered = |view: &&View| {
            view.resource()
                .tiling()
                .desc()
                .texture()
                .is_some_and(|desc| desc.quality == TextureDesc::CENTER_PATTERN)
        };
        let own = Pattern::standard(samples);
        let pattern = match forced {
            0 if views.iter().any(is_centered) => own.centered(),
            0 => own,
            _ => Pattern::standard(forced),
        };

        let is_written = |slot: usize| {
            shader.is_some_and(|shader| shader.outputs.iter().any(|output| output.register as usize == slot))
        };
        let mut colors = SmallVec::new();
        for (slot, view) in pipeline.render_targets.iter().filter(|&(slot, _)| is_written(slot)) {
            colors.extend(ColorTarget::bind(pipeline, draw, slot, view)?);
        }
        Ok(Self {
            colors,
            depth: DepthTarget::bind(pipeline, draw)?,
            depth_steps: depth_steps(
                pipeline.depth_stencil_view.as_ref().map_or(Format::UNKNOWN, |view| view.format()),
            ),
            size: [0, 1].map(|axis| views.iter().map(|view| view.size()[axis]).fold(MAX_SIDE, u32::min)),
            pattern,
            is_forced: forced != 0,
            samples,
            sample_mask: if views.is_empty() && forced != 0 {
                1
            } else {
                pipeline.sample_mask as u16 & own.all()
            },
        })
    }
}

fn check(
    pipeline: &Pipeline,
    shader: Option<&Declarations>,
    views: &[&View],
    samples: u32,
) -> Result<(), InvalidState> {
    InvalidState::check(
        views.iter().all(|view| view.samples() == samples),
        "the bound targets have different numbers of samples",
    )?;
    InvalidState::check(
        views.iter().enumerate().all(|(at, view)| !views[..at].iter().any(|other| view.overlaps(other))),
        "one subresource is bound as two targets",
    )?;
    let forced = pipeline.rasterizer.forced_sample_count;
    if forced != 0 {
        InvalidState::check(
            pipeline.depth_stencil_view.is_none(),
            "a forced sample count allows no depth-stencil view",
        )?;
        InvalidState::check(
            forced == 1 || samples == 1,
            "a forced sample count above 1 allows no multisampled target",
        )?;
        InvalidState::check(
            !shader.is_some_and(|shader| shader.per_sample),
            "a forced sample count allows no pixel shader that runs for each sample",
        )?;
    }
    // The second source is register 1, so what reaches another target is undefined (specification 17.6).
    let is_written = |slot: usize| slot > 0 && pipeline.blend.targets[slot].write_mask != 0;
    InvalidState::check(
        !(pipeline.blend.targets[0].is_dual_source()
            && pipeline.render_targets.iter().any(|(slot, _)| is_written(slot))),
        "dual-source blending allows only render target 0 to be written",
    )
}
