//! From a call to its effect: the arguments are checked, and the bytes worked out. Nothing changes.

mod areas;
mod copies;
mod cpu;
mod linear;
mod mappings;
mod mips;
mod reading;
mod refusal;
mod sampling;
mod texels;
mod transfers;

pub use refusal::Refusal;
use refusal::reject_if;
use tilemu::{Api, BindFlags, Usage};
use transfers::{read, write};

use crate::{
    call::{Call, Payload},
    effect::{Effect, Kind, Release},
    geometry::TARGET,
    state::{Bytes, PoolTile, State, UNDEFINED},
};

pub fn plan(state: &State, call: &Call) -> Result<Effect, Refusal> {
    const UNORDERED: BindFlags = BindFlags::UNORDERED_ACCESS;
    Ok(match *call {
        Call::NoOverwrite(ref call) => Effect { no_overwrite: true, ..plan(state, call)? },

        Call::CreateHeap { .. } => {
            reject_if(state.options.api == Api::D3D11)?;
            Effect::default()
        }
        Call::ReleasePool(pool) => Effect { release: Some(Release::Pool(pool)), ..Effect::default() },
        Call::ReleaseResource(resource) => {
            Effect { release: Some(Release::Resource(resource)), ..Effect::default() }
        }
        Call::Resize { pool, tiles } => {
            reject_if(state.options.api == Api::D3D12)?;
            let end = if tiles < state.pools[pool].size { state.pools[pool].memory.len() } else { tiles };
            Effect {
                cut_off: (tiles..end).map(|index| PoolTile { pool, index }).collect(),
                ..Effect::default()
            }
        }
        Call::MarkScratch { pool, tile } | Call::MarkDummy { pool, tile } => {
            reject_if(tile >= state.pools[pool].size)?;
            Effect::default()
        }
        Call::Map { resource, ref regions, pool, ref ranges } => {
            mappings::update(state, resource, regions, pool, ranges)?
        }
        Call::CopyMappings { destination, start, source, region } => {
            mappings::copy(state, destination, start, source, region)?
        }

        Call::UpdateTiles { resource, region, payload } => {
            write(areas::of_tiles(state, resource, Kind::Upload, region)?, payload)
        }
        Call::ReadTiles { resource, region } => {
            read(state, areas::of_tiles(state, resource, Kind::ReadTiles, region)?)?
        }
        Call::Update { resource, ref area, payload } => {
            reject_if(state.desc(resource).usage() == Usage::Dynamic)?;
            areas::check_rows_in_memory(state, resource, area)?;
            write(areas::exact(state, resource, Kind::Upload, area)?, payload)
        }
        Call::Read { resource, ref area } => read(state, areas::exact(state, resource, Kind::Read, area)?)?,
        Call::DrawRead { resource, ref area } => {
            let area = area.widened_to(state.desc(resource).block());
            Effect { read: Some(areas::exact(state, resource, Kind::Read, &area)?), ..Effect::default() }
        }
        Call::Discard { resource, ref area } => {
            let access = areas::discarded(state, resource, area.as_ref())?;
            Effect { data: Bytes::new(access.length(), UNDEFINED), write: Some(access), ..Effect::default() }
        }
        Call::Clear { resource, ref area, texel } => {
            let desc = state.desc(resource);
            reject_if(!desc.is_buffer() && texel.len() != desc.sample_bytes())?;
            let payload = Payload::Pattern { bytes: texel, in_memory: false };
            write(areas::clipped(state, resource, Kind::Clear, area, TARGET | UNORDERED)?, payload)
        }
        Call::Render { resource, ref area, payload } => {
            write(areas::clipped(state, resource, Kind::Render, area, TARGET)?, payload)
        }
        Call::ShaderWrite { resource, ref area, payload } => {
            write(areas::clipped(state, resource, Kind::ShaderWrite, area, UNORDERED)?, payload)
        }
        Call::ShaderRead { resource, ref area } => {
            read(state, areas::clipped(state, resource, Kind::Read, area, UNORDERED)?)?
        }
        Call::CopyRegion { destination, subresource, x, y, source, ref area } => {
            copies::region(state, destination, subresource, (x, y), source, area)?
        }
        Call::CopyResource { destination, source } => copies::resource(state, destination, source)?,
        Call::LinearCopy { resource, ref part, buffer, offset, to_buffer } => {
            linear::copy(state, resource, part, (buffer, offset), to_buffer)?
        }

        Call::CpuWrite { resource, ref area, payload, mode } => {
            cpu::write(state, resource, area, payload, mode)?
        }
        Call::CpuRead { resource, ref area, mode } => cpu::read(state, resource, area, mode)?,

        Call::Sample { ref view, ref sampler, ref samples } => {
            sampling::sample(state, view, sampler, samples)?
        }
        Call::Load { ref view, ref loads } => sampling::load(state, view, loads)?,
        Call::GenerateMips(ref view) => mips::generate(state, view)?,

        Call::CreatePool { .. }
        | Call::CreateResource(_)
        | Call::Barrier { .. }
        | Call::Submit
        | Call::Signal
        | Call::Wait { .. }
        | Call::SetLevel { .. }
        | Call::BeginScope { .. }
        | Call::EndScope(_) => Effect::default(),
    })
}
