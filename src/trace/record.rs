//! Writes each call that a device receives as a line of a trace.

use super::{
    calls::{objects::write_solid_tiles, table},
    header,
    syntax::output::Output,
    writer::{ids::Ids, recording::Recording, summary::HashedTiles},
};
use crate::{
    commands::{Executed, Hook},
    device::{Device, DeviceBuilder, ProfileFailures, failure_of},
    layout::Profile,
};
use std::{
    fmt::Display,
    fs,
    io::{self, Write},
    path::Path,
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
    /// Lines are buffered. They are flushed after the header and after each call that fails or warns, by
    /// [`Device::ensure_clean`], by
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
        let mut recording = Recording {
            out: Output::new(Box::new(writer)),
            ids: Ids::default(),
            has_custom_profile: matches!(self.capabilities.profile, Profile::Custom(_)),
            hashed: (data == RecordedData::Summary).then(HashedTiles::default),
        };
        header::record_header(&mut recording.out, &self);
        _ = recording.out.flush();
        self.build_with_hook(Some(Box::new(recording)))
    }

    /// [`for_each_profile`](Self::for_each_profile), which leaves the recording of each failure in `folder` as
    /// `PROFILE.jsonl`, and names it in the error. The recording of a run that passes is removed.
    ///
    /// # Errors
    /// Each profile that failed, with the reason. One whose recording cannot be created fails without being run.
    pub fn for_each_profile_recorded<E: Display>(
        self,
        folder: impl AsRef<Path>,
        data: RecordedData,
        mut test: impl FnMut(&Device) -> Result<(), E>,
    ) -> Result<(), ProfileFailures> {
        let folder = folder.as_ref();
        self.failures_by_profile(|options| {
            let path = folder.join(format!("{}.jsonl", options.capabilities.profile));
            let device = match fs::create_dir_all(folder).and_then(|()| fs::File::create(&path)) {
                Ok(file) => options.record(file, data),
                Err(error) => return Some(format!("cannot record to {}: {error}", path.display())),
            };
            let (failure, written) = (failure_of(&device, &mut test), device.flush_recording());
            drop(device);
            match (failure, written) {
                (None, _) => fs::remove_file(&path)
                    .err()
                    .map(|error| format!("cannot remove {}: {error}", path.display())),
                // The folder alone is named, so that profiles which fail alike are still told once.
                (Some(reason), Ok(())) => Some(format!("{reason}\nthe recording is in {}", folder.display())),
                (Some(reason), Err(error)) => {
                    Some(format!("{reason}\nthe recording in {} is cut short: {error}", path.display()))
                }
            }
        })
    }
}

impl Hook for Recording {
    fn after(&mut self, executed: &Executed<'_>) {
        if self.out.has_failed() {
            return;
        }
        table::record(self, executed);
        self.out.site(&executed.call.site);
        self.out.end_line();
        write_solid_tiles(self, executed);
        if !matches!(executed.outcome, Ok([])) {
            // The program may be about to abort.
            _ = self.out.flush();
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
