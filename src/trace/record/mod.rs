//! Writes each call that a device receives as a line of a trace.

mod bytes;
mod calls;
mod line;
mod sampling;
mod summary;

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, Write},
};

use line::{JsonObject, Name, Output, Quoted};
use summary::Hashed;

use super::header::VERSION;
use crate::{
    device::{Device, DeviceBuilder, Journal, JournalEntry},
    layout::Profile,
    report::Error,
    state::Limits,
    types::{InvalidArgument, Limit, PoolId, ResourceId},
};

/// How much of the bytes that a program writes goes into a recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RecordedData {
    /// All of them. A replay reads the same bytes.
    Full,
    /// What the rules need: for each tile, its one colour or a hash. A replay gives the same reports,
    /// with the exceptions that the manual's page on traces lists, and needs no 64 KB a tile.
    Summary,
}

impl DeviceBuilder {
    /// Makes a device that writes every call to `writer` as a [trace](crate::trace), with its site.
    ///
    /// Lines are buffered. They are flushed after each call that fails, by
    /// [`Device::flush_recording`], which also tells of any write error, and when the last handle to the
    /// device or to anything that it made is dropped. The writer runs inside calls, so it must not use
    /// the device.
    ///
    /// ```
    /// use tilemu::{Device, PoolDesc, trace::RecordedData};
    ///
    /// # let file = std::io::sink();
    /// let device = Device::builder().record(file, RecordedData::Summary);
    /// let pool = device.create_tile_pool("pool", PoolDesc::tiles(16))?;
    /// device.flush_recording()?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn record(self, writer: impl Write + Send + 'static, data: RecordedData) -> Device {
        let mut recorder = Recorder {
            out: Output::new(Box::new(writer)),
            ids: Ids::default(),
            has_custom_profile: matches!(self.capabilities.profile, Profile::Custom(_)),
            hashed: (data == RecordedData::Summary).then(Hashed::default),
        };
        recorder.header(&self);
        self.build_with_journal(Some(Box::new(recorder)))
    }
}

struct Recorder {
    out: Output,
    ids: Ids,
    has_custom_profile: bool,
    /// `None` if all data is recorded.
    hashed: Option<Hashed>,
}

impl Recorder {
    fn header(&mut self, options: &DeviceBuilder) {
        let (capabilities, limits, default) = (&options.capabilities, options.limits, Limits::default());
        let mut levels = JsonObject::default();
        options.levels.iter().for_each(|(rule, &level)| _ = levels.field(rule.code(), Name(level)));
        let line = self.out.line.field("trace", VERSION);
        line.optional("profile", (!self.has_custom_profile).then(|| Name(capabilities.profile.clone())))
            .field("tier", capabilities.tier as u32)
            .field("api", Name(capabilities.api))
            .unless("seed", options.seed, 0)
            .unless("device_removal", options.removes_device, false)
            .optional("levels", (!options.levels.is_empty()).then_some(levels))
            .unless("address_space", limits.address_space, default.address_space)
            .unless("max_pool_size", limits.pool_size, default.pool_size)
            .unless("memory_budget", limits.memory_budget, default.memory_budget);
        self.out.end_line();
    }
}

/// Whether the fault is in the caller's own memory or raw arrays, or in the host's memory, of which a
/// recording says nothing.
fn cannot_be_replayed(error: &Error) -> bool {
    use InvalidArgument::*;
    match error {
        Error::InvalidArgument(cause) => {
            matches!(cause, DataTooShort { .. } | RowPitch { .. } | TexelSize { .. } | EmptyPattern)
                || matches!(
                    cause,
                    ListLength { .. }
                        | RegionsWithoutCoordinates { .. }
                        | RangeFlags { .. }
                        | RangeWithoutOffset { .. }
                )
        }
        Error::OutOfMemory(cause) => cause.limit == Limit::MemoryBudget,
        _ => false,
    }
}

impl Journal for Recorder {
    fn record(&mut self, entry: JournalEntry<'_>) {
        if self.out.has_failed() {
            return;
        }
        match entry.outcome {
            Err(error) if cannot_be_replayed(error) => {
                self.out.line.field("note", Quoted(&format!("{} failed with {error}", entry.call.name)));
            }
            _ => self.command(&entry),
        }
        self.out.site(&entry.call.site);
        self.out.end_line();
        self.note_solid_tiles(&entry);
        if entry.outcome.is_err() {
            // The program may be about to abort.
            _ = self.out.flush();
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Handle {
    Pool(PoolId),
    Resource(ResourceId),
}

/// The id of each live pool and resource, as JSON: its label, if that is short and not taken.
#[derive(Default)]
struct Ids {
    of: BTreeMap<Handle, String>,
    taken: BTreeSet<String>,
}

impl Ids {
    const MAX_LABEL: usize = 64;

    fn create(&mut self, line: &mut JsonObject, handle: Handle, label: &str, succeeded: bool) {
        let quoted = Quoted(label).to_string();
        // A creation that failed is never released, yet may succeed under another profile.
        let is_free = succeeded && !label.starts_with('#') && !self.taken.contains(&quoted);
        let id = match handle {
            _ if is_free && label.len() <= Self::MAX_LABEL => quoted.clone(),
            Handle::Pool(pool) => format!("\"#pool{}\"", pool.get()),
            Handle::Resource(resource) => format!("\"#{}\"", resource.get()),
        };
        line.field("id", &id).unless("label", &quoted, &id);
        if succeeded {
            self.taken.insert(id.clone());
            self.of.insert(handle, id);
        }
    }

    fn release(&mut self, handle: Handle) -> Option<String> {
        self.of.remove(&handle).inspect(|id| _ = self.taken.remove(id))
    }

    fn resource(&self, resource: &crate::Resource) -> &str {
        &self.of[&Handle::Resource(resource.id())]
    }

    fn pool(&self, pool: &crate::TilePool) -> &str {
        &self.of[&Handle::Pool(pool.id())]
    }
}
