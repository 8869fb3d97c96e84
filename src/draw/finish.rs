//! A draw from its start to the one call that it makes.

use std::{borrow::Cow, fmt};

use super::{
    bindings::Bindings,
    evidence::{Request, Witness},
    merge::Merged,
    terms::{Binding, Origin, Position, Slot, ViewSlot},
    worker::{Work, Worker},
};
use crate::{
    commands::{Command, DrawCommand, DrawnBytes, draw_name, footprint_and_route},
    device::{Device, Resource, View},
    report::{Error, Report, Result, Rule},
    sampling::SampleKind,
    tier1,
    types::InvalidArgument,
};

/// A draw or a dispatch in progress. See the [module](super).
///
/// Each tile is pinned when a worker first meets it, so no other call should change a bound resource meanwhile.
#[must_use = "a draw has no effect until it is finished"]
pub struct Draw<'a> {
    bindings: Bindings<'a>,
    is_dispatch: bool,
}

impl Device {
    /// Starts a [draw](crate::draw), which reports and traces call `draw`.
    pub fn begin_draw(&self) -> Draw<'_> {
        Draw { bindings: Bindings::new(self), is_dispatch: false }
    }

    /// The same for a compute shader, which they call `dispatch`.
    pub fn begin_dispatch(&self) -> Draw<'_> {
        Draw { bindings: Bindings::new(self), is_dispatch: true }
    }
}

impl<'a> Draw<'a> {
    /// Binds a view, to sample or load it.
    ///
    /// # Errors
    /// The view is invalid, or of another device's resource.
    pub fn bind_view(&mut self, view: impl Into<View<'a>>) -> Result<ViewSlot> {
        self.bindings.add_view(view.into())
    }

    /// Binds a resource, to read or write its bytes. The same resource and binding give the same slot again.
    ///
    /// # Errors
    /// The resource lacks the bind flag that writing needs, or is another device's.
    pub fn bind(&mut self, resource: &'a Resource, binding: Binding) -> Result<Slot> {
        self.bindings.add_resource(resource, binding)
    }

    /// Whether an access that is only [possible](super::Reach::Possible) could be reported. If not, a pixel that
    /// fails an early depth test need not be shaded.
    pub fn may_meet_null_tiles(&self) -> bool {
        let Bindings { device, views, resources, .. } = &self.bindings;
        let shaders_read = resources.iter().filter(|bound| bound.binding != Binding::Target);
        let mut subjects =
            views.iter().map(|view| view.subject).chain(shaders_read.map(|bound| bound.subject));
        !tier1::null_reads_zero(device.capabilities().tier)
            && subjects
                .any(|it| it.resource.tiling().desc.is_tiled() && it.rules.contains(Rule::PossibleNullAccess))
    }

    /// A worker for one thread.
    pub fn worker(&self) -> Worker<'_> {
        Worker::new(&self.bindings)
    }

    /// Judges and commits the work, as one call. `describe` puts an origin into words for a report, such as
    /// `pixel shader "terrain", instruction 12, t0, pixel (10, 20)`; the uv and LOD, or the texel, are added. It runs
    /// with the device locked, so it must not use the device.
    ///
    /// # Errors
    /// A worker's read or write was invalid, or the draw does not fit the memory budget.
    #[track_caller]
    pub fn finish(
        self,
        works: impl IntoIterator<Item = Work>,
        describe: impl Fn(Origin) -> String + Sync,
    ) -> Result<()> {
        let (device, name) = (self.bindings.device, draw_name(self.is_dispatch));
        let merged = match Merged::new(&self.bindings, works) {
            Ok(merged) => merged,
            Err(Error::InvalidArgument(cause)) => return Err(device.fail(name, cause)),
            Err(error) => {
                // It is still counted and recorded, so that the run does not replay as passed.
                device.fail(name, InvalidArgument::described(&error.to_string()));
                return Err(error);
            }
        };
        let explain = |report: &Report| {
            let witness = witness_of(&merged, report)?;
            let words = format!("{}: {}", describe(witness.origin), self.words(&witness.request, report)?);
            Some(InvalidArgument::escaped(&words))
        };
        let command = DrawCommand {
            is_dispatch: self.is_dispatch,
            accesses: (&merged.accesses[..]).into(),
            bytes: DrawnBytes::Known(Cow::Borrowed(&merged.bytes)),
            explain: &explain,
        };
        device.execute(&Command::Draw(command)).map(drop)
    }

    /// How a request came to a report's tile.
    fn words(&self, request: &Request, report: &Report) -> Option<String> {
        let place = |at: &Position| match report.finding.resource.tiling.desc.is_buffer() {
            true => format!("byte {}", at.x + u64::from(at.skipped)),
            false => format!("texel ({}, {})", at.x, at.y),
        };
        Some(match request {
            Request::Sample(view, asked) => {
                let (plan, sample) = (self.bindings.view(*view).ok()?.plan(&asked.0).ok()?, &asked.1);
                let is_certain = report.rule() != Rule::PossibleNullAccess;
                let (footprint, route) =
                    footprint_and_route(&plan, sample, report.finding.tile?, is_certain)?;
                match sample.kind {
                    SampleKind::Gather(_) => format!("the {footprint} {route}"),
                    _ => format!("the {footprint} and LOD {:.2} {route}", plan.lods(sample).ok()?[0]),
                }
            }
            Request::Load(load) => format!("the load is at ({}, {})", load.position[0], load.position[1]),
            Request::Read(at) => format!("the read starts at {}", place(at)),
            Request::Write(at) => format!("the write starts at {}", place(at)),
        })
    }
}

/// The access that was blamed for a report's rule, or else the first to its tile, or else to its resource.
fn witness_of<'m>(merged: &'m Merged, report: &Report) -> Option<&'m Witness> {
    let (resource, tile) = (report.finding.resource.id, report.finding.tile);
    let blamed = merged.faults.0.iter().find(|it| (it.resource, it.read.rule) == (resource, report.rule()));
    let first = || {
        let accesses = merged.first_accesses.iter().filter(|first| first.resource == resource);
        accesses.min_by_key(|first| {
            let is_read = !matches!(first.witness.request, Request::Write(_));
            (Some(first.tile) != tile, is_read, first.witness.part, first.tile)
        })
    };
    blamed.map(|fault| &fault.witness).or_else(|| first().map(|first| &first.witness))
}

impl fmt::Debug for Draw<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Draw").field("is_dispatch", &self.is_dispatch).finish_non_exhaustive()
    }
}
