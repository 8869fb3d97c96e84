//! The CPU's accesses through Map.

use tilemu::{Api, CpuAccess, MapMode, Usage};

use super::{
    areas,
    refusal::{Refusal, reject_if},
    transfers,
};
use crate::{
    call::{Area, Payload},
    effect::{Access, Effect, Extent, Kind},
    geometry::Run,
    state::{Bytes, State, UNDEFINED},
};

fn check_map(state: &State, resource: usize, needs: CpuAccess, mode: MapMode) -> Result<(), Refusal> {
    let desc = state.desc(resource);
    let offered: &[_] = match (state.options.api, desc.usage()) {
        (Api::D3D12, _) => &[MapMode::NoWait],
        (_, Usage::Staging) => &[MapMode::Wait],
        _ => &[MapMode::Discard, MapMode::NoWait],
    };
    let suffices = if state.options.api == Api::D3D12 { CpuAccess::all() } else { needs };
    reject_if(!desc.cpu_access().intersects(suffices) || !offered.contains(&mode))
}

pub fn read(state: &State, resource: usize, area: &Area, mode: MapMode) -> Result<Effect, Refusal> {
    check_map(state, resource, CpuAccess::READ, mode)?;
    let effect = transfers::read(state, areas::exact(state, resource, Kind::Read, area)?)?;
    Ok(Effect { map: Some((mode, area.subresource)), ..effect })
}

pub fn write(
    state: &State,
    resource: usize,
    area: &Area,
    payload: Payload,
    mode: MapMode,
) -> Result<Effect, Refusal> {
    check_map(state, resource, CpuAccess::WRITE, mode)?;
    let mut effect = transfers::write(areas::exact(state, resource, Kind::Upload, area)?, payload);
    if let Some(written) = effect.write.take_if(|_| mode == MapMode::Discard) {
        // All of the subresource becomes undefined, and then the box is written.
        let all = areas::of_subresources(state, resource, Kind::Discard, [area.subresource].into_iter());
        let (start, mut data) = (all.length(), Bytes::new(all.length(), UNDEFINED));
        data.extend(&effect.data, 0..written.length());
        let later = written.runs.into_iter().map(|run| Run { position: start + run.position, ..run });
        let runs = all.runs.into_iter().chain(later).collect();
        (effect.write, effect.data) =
            (Some(Access::new(resource, Kind::Upload, Extent::ManyBoxes, runs)), data);
    }
    Ok(Effect { map: Some((mode, area.subresource)), ..effect })
}
