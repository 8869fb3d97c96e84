//! What a shader asks about a view or the rasteriser, and a UAV's counter.

use std::sync::atomic::Ordering;

use tilemu::TextureDesc;

use super::{
    code::{QueryOp, Question},
    machine::Machine,
    rows::lanes_of,
};
use crate::{bytecode::Shape, error::DrawError, view::View};

/// Direct3D's standard pattern: where each sample lies, in sixteenths of a pixel from its centre.
#[rustfmt::skip]
pub(crate) fn sample_offsets(samples: u32) -> &'static [[i8; 2]] {
    match samples {
        2 => &[[4, 4], [-4, -4]],
        4 => &[[-2, -6], [6, -2], [-6, 2], [2, 6]],
        8 => &[[1, -3], [-1, 3], [5, 1], [-3, -5], [-5, 5], [-7, -1], [3, 7], [7, -7]],
        16 => &[
            [1, 1], [-1, -3], [-3, 2], [4, -1], [-5, -2], [2, 5], [5, 3], [3, -5],
            [-2, 6], [0, -7], [-4, -6], [-6, 4], [-8, 0], [7, -4], [6, 7], [-7, -8],
        ],
        _ => &[[0, 0]],
    }
}

fn texture_size(view: &View, shape: Shape, mip: u32) -> [u32; 4] {
    let description = view.description();
    let mut size = [0, 0, 0, description.mip_levels];
    if mip < description.mip_levels {
        let axes = if shape.is_cube { 2 } else { shape.axes };
        let [width, height] = view.size();
        for (size, side) in size.iter_mut().zip([width, height, description.array_size]).take(axes) {
            *size = (side >> mip).max(1);
        }
        if shape.is_array {
            size[axes] = description.array_size / if shape.is_cube { 6 } else { 1 };
        }
    }
    size
}

impl Machine<'_, '_> {
    pub fn query(&mut self, op: &QueryOp) -> Result<(), DrawError> {
        self.clear_results(&op.results);
        let view = match op.resource.map(|resource| self.table.get(resource)).transpose()? {
            Some(bound) if bound.view().is_none() => return Ok(()),
            bound => bound.and_then(|bound| bound.view()),
        };
        let texture = view.and_then(|view| view.resource().tiling().desc().texture());
        let samples = texture.map_or(self.group.samples, |texture| texture.samples);
        let mut lanes = self.wave.active;
        match op.question {
            Question::TextureSize { mip: row, .. } | Question::SamplePosition(row) => {
                self.use_as_address(&[row])
            }
            Question::Count { .. } => lanes = self.wave.live(),
            Question::BufferSize { .. } | Question::SampleCount => {}
        }
        for lane in lanes_of(lanes) {
            let answer = match (op.question, op.resource.zip(view)) {
                (Question::TextureSize { shape, mip }, Some((_, view))) => {
                    texture_size(view, shape, self.wave.row(mip)[lane])
                }
                (Question::BufferSize { is_raw }, Some((_, view))) => {
                    [view.description().elements.wrapping_mul(if is_raw { view.element_bytes() } else { 1 });
                        4]
                }
                (Question::SampleCount, _) => [samples, 0, 0, 0],
                (Question::SamplePosition(index), _) => {
                    let is_centred =
                        texture.is_some_and(|texture| texture.quality == TextureDesc::CENTER_PATTERN);
                    let offset = sample_offsets(samples).get(self.wave.row(index)[lane] as usize);
                    let offset = offset.filter(|_| !is_centred).copied().unwrap_or_default();
                    let [x, y] = offset.map(|sixteenths| (f32::from(sixteenths) / 16.0).to_bits());
                    [x, y, 0, 0]
                }
                (Question::Count { is_increment: true }, Some((uav, _))) => {
                    [self.table.counter(uav)?.fetch_add(1, Ordering::Relaxed); 4]
                }
                (Question::Count { is_increment: false }, Some((uav, _))) => {
                    [self.table.counter(uav)?.fetch_sub(1, Ordering::Relaxed).wrapping_sub(1); 4]
                }
                _ => [0; 4],
            };
            for (component, row) in op.results.wanted() {
                self.wave.row_mut(row)[lane] = answer[component];
            }
        }
        Ok(())
    }
}
