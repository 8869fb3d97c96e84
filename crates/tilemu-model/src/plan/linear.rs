//! Copies that have rows in a buffer on one side.

use tilemu::{Api, Rule, Usage};

use super::{
    areas,
    reading::bytes_read,
    refusal::{Refusal, reject_if},
};
use crate::{
    call::LinearPart,
    effect::{Access, Effect, Extent, Kind},
    geometry::Rect,
    state::State,
};

pub fn copy(
    state: &State,
    resource: usize,
    part: &LinearPart,
    (buffer, offset): (usize, usize),
    to_buffer: bool,
) -> Result<Effect, Refusal> {
    reject_if(!state.desc(buffer).is_buffer())?;
    let rows_in_buffer = |count: usize, bytes: usize, pitch: usize| {
        let starts = (0..count).map(|row| offset + row * pitch).filter(|_| bytes > 0);
        let rows: Vec<_> =
            starts.map(|start| Rect { subresource: 0, x: start..start + bytes, y: 0..1 }).collect();
        if rows.last().is_some_and(|row| row.x.end > state.desc(buffer).width) {
            return Err(Refusal::OutOfBounds(Rule::RegionOutOfBounds, buffer));
        }
        let kind = if to_buffer { Kind::Upload } else { Kind::CopySource };
        Ok(Access::new(buffer, kind, Extent::ManyBoxes, state.tiling(buffer).runs_of_all(rows)))
    };
    let (in_buffer, in_resource) = match *part {
        LinearPart::Tiles(region) => {
            let runs = state.tiling(resource).tile_runs(&areas::tiles_in(state, resource, region)?);
            let in_buffer = rows_in_buffer(1, runs.last().map_or(0, |run| run.in_caller_memory().end), 0)?;
            let kind = if to_buffer { Kind::ReadTiles } else { Kind::Upload };
            (in_buffer, areas::of_tiles(state, resource, kind, region)?)
        }
        LinearPart::Texels { ref area, row_pitch } => {
            let desc = state.desc(resource);
            reject_if(state.options.api == Api::D3D11 || desc.is_buffer())?;
            reject_if(offset % 512 != 0 || row_pitch % 256 != 0)?;
            reject_if(!to_buffer && desc.usage() == Usage::Dynamic)?;
            areas::check_rows_in_memory(state, resource, area)?;
            let (rect, kind) = (
                areas::in_elements(state, resource, area)?,
                if to_buffer { Kind::CopySource } else { Kind::Upload },
            );
            let (in_resource, row_bytes) =
                (areas::of_rect(state, resource, kind, &rect)?, rect.x.len() * desc.element_bytes());
            reject_if(rect.y.len() > 1 && row_pitch < row_bytes)?;
            (rows_in_buffer(rect.y.len(), row_bytes, row_pitch)?, in_resource)
        }
    };
    let (from, to) = if to_buffer { (in_resource, in_buffer) } else { (in_buffer, in_resource) };
    Ok(Effect { data: bytes_read(state, &from)?, read: Some(from), write: Some(to), ..Effect::default() })
}
