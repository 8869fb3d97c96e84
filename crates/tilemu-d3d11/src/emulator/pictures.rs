//! Saves frames and targets as PNGs, with the pixels at fault marked.

use std::{
    collections::{BTreeMap, HashSet},
    fs, io, mem,
    path::PathBuf,
};

use tilemu::{Device, Resource, ResourceId};
use tilemu_shader::Picture;

use super::{
    options::{Options, path_in},
    run_folder::RunFolder,
};

/// How far a run has come.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    pub frame: u64,
    /// The different reports so far.
    pub reports: u64,
}

#[derive(Debug)]
pub(super) struct Pictures {
    folder: PathBuf,
    /// Off when the frames are only for a page, which has no room for them all.
    saves_every_frame: bool,
    saves_targets: bool,
    /// The subresources that this frame has drawn to.
    targets: BTreeMap<(ResourceId, u32), Target>,
    reports_at_last_draw: u64,
    reports_at_last_frame: u64,
}

#[derive(Debug)]
struct Target {
    /// Held only if it is to be saved, since a handle keeps it alive.
    resource: Option<Resource>,
    faulting_pixels: HashSet<[u32; 2]>,
}

impl Pictures {
    /// `None` if nobody wants pictures of the `nth` device.
    pub fn new(run: Option<&RunFolder>, options: &Options, nth: u64) -> io::Result<Option<Self>> {
        let (folder, saves_every_frame) = match (run.zip(path_in("TILEMU_RUN_PICTURES")), &options.frames) {
            (Some((run, which)), _) => (run.path.join("frames"), which.as_os_str() == "all"),
            (None, Some(folder)) if nth > 1 => (folder.join(format!("device-{nth}")), true),
            (None, Some(folder)) => (folder.clone(), true),
            (None, None) => return Ok(None),
        };
        fs::create_dir_all(&folder)?;
        Ok(Some(Self {
            folder,
            saves_every_frame,
            saves_targets: options.saves_targets,
            targets: BTreeMap::new(),
            reports_at_last_draw: 0,
            reports_at_last_frame: 0,
        }))
    }

    /// A draw with a fault that is no repeat has its target saved at once, which may never reach the screen.
    pub fn mark(
        &mut self,
        device: &Device,
        Progress { frame, reports }: Progress,
        resource: &Resource,
        subresource: u32,
        pixels: impl IntoIterator<Item = [u32; 2]>,
    ) -> Result<(), String> {
        let mut pixels = pixels.into_iter().peekable();
        let is_new_fault =
            pixels.peek().is_some() && mem::replace(&mut self.reports_at_last_draw, reports) != reports;
        let target = self.targets.entry((resource.id(), subresource)).or_insert_with(|| Target {
            resource: self.saves_targets.then(|| resource.clone()),
            faulting_pixels: HashSet::new(),
        });
        target.faulting_pixels.extend(pixels);
        if is_new_fault {
            self.save(device, resource, subresource, &format!("frame-{frame:05}-fault-{reports}"))?;
        }
        Ok(())
    }

    pub fn end_frame(
        &mut self,
        device: &Device,
        Progress { frame, reports }: Progress,
        back_buffer: Option<&Resource>,
    ) -> Result<(), String> {
        let has_new_report = mem::replace(&mut self.reports_at_last_frame, reports) != reports;
        // The first 16 frames, and then 8 each time that the count doubles.
        let is_sample = frame.is_multiple_of(((frame + 1).next_power_of_two() / 16).max(1));
        let name = format!("frame-{frame:05}");
        let mut saved = back_buffer
            .filter(|_| self.saves_every_frame || has_new_report || is_sample)
            .map_or(Ok(()), |back_buffer| self.save(device, back_buffer, 0, &name));
        for (&(id, subresource), target) in &self.targets {
            if let Some(resource) =
                target.resource.as_ref().filter(|_| Some(id) != back_buffer.map(Resource::id))
            {
                let label =
                    resource.label().chars().take(60).map(|c| if c.is_alphanumeric() { c } else { '_' });
                let name = format!("{name}-target-{}-{}-{subresource}", id.get(), String::from_iter(label));
                saved = saved.and(self.save(device, resource, subresource, &name));
            }
        }
        self.targets.clear();
        saved
    }

    fn save(&self, device: &Device, resource: &Resource, subresource: u32, name: &str) -> Result<(), String> {
        let mut picture = Picture::of(device, resource, subresource).map_err(|error| error.to_string())?;
        if let Some(target) = self.targets.get(&(resource.id(), subresource)) {
            picture.mark(target.faulting_pixels.iter().copied());
        }
        fs::write(self.folder.join(format!("{name}.png")), picture.to_png())
            .map_err(|error| format!("cannot write in {:?}: {error}", self.folder))
    }
}
