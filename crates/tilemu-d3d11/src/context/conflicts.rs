//! A subresource that is bound for writing is bound nowhere else. An output wins over an input, and over an older output.

use std::ptr;

use tilemu::Format;
use tilemu_shader::Slots;

use super::bound::Bound;
use crate::{
    com::{Handle, Object, Owner},
    objects::{Resource, View},
};

/// The code of the warning that Direct3D's debug layer gives too.
const CONFLICT: &str = "binding-conflict";

/// What a slot holds.
#[derive(Clone, Copy)]
pub(super) enum Binding<'a> {
    Buffer(&'a Object<Resource>),
    View(&'a Object<View>),
}

impl<'a> Binding<'a> {
    fn resource(self) -> &'a Object<Resource> {
        match self {
            Self::Buffer(buffer) => buffer,
            Self::View(view) => &view.resource,
        }
    }

    /// Whether this output writes something that `other` reaches.
    pub fn writes_to(self, other: Self) -> bool {
        match (self, other) {
            (Self::View(output), Self::View(other)) => {
                output.typed.overlaps(&other.typed) && !only_reads(output, other.typed.format())
            }
            _ => ptr::eq(self.resource(), other.resource()),
        }
    }
}

/// Whether a depth-stencil view is read-only in the part, depth or stencil, that a view of this format shows.
fn only_reads(view: &View, shown: Format) -> bool {
    let description = view.typed.description();
    match shown {
        Format::X24_TYPELESS_G8_UINT | Format::X32_TYPELESS_G8X24_UINT => description.read_only_stencil,
        _ => description.read_only_depth,
    }
}

/// Empties the slots whose contents conflict, and says whether there were any.
fn unbind<T, const N: usize>(slots: &mut Slots<T, N>, conflicts: impl Fn(&T) -> bool) -> bool {
    let mut found = false;
    slots.retain(|_, held| {
        let conflicts = conflicts(held);
        found |= conflicts;
        !conflicts
    });
    found
}

impl Bound {
    fn outputs(&self) -> impl Iterator<Item = Binding<'_>> {
        let outputs = [&self.render_targets, &self.pixel_uavs, &self.compute_uavs];
        let views = outputs.into_iter().flat_map(|slots| slots.iter().map(|(_, view)| view));
        let buffers = self.stream_outputs.iter().map(|(_, buffer)| Binding::Buffer(buffer));
        views.chain(&self.depth_stencil_view).map(|view| Binding::View(view)).chain(buffers)
    }

    /// Whether something may be bound for reading. If not, it warns that the slot gets NULL.
    pub fn admits_input(&self, owner: &Owner, input: Binding<'_>) -> bool {
        let is_written = self.outputs().any(|output| output.writes_to(input));
        if is_written {
            let label = input.resource().quoted_label();
            let message = format!("{label} is still bound as an output, so its input slot is set to NULL");
            owner.emulator().warn(CONFLICT, message);
        }
        !is_written
    }

    /// Unbinds whatever conflicts with an output that is about to be bound. It warns if that was an input.
    pub fn make_room_for(&mut self, owner: &Owner, output: Binding<'_>) {
        let hits_view = |view: &Handle<View>| output.writes_to(Binding::View(view));
        let hits_buffer = |buffer: &Handle<Resource>| output.writes_to(Binding::Buffer(buffer));
        for slots in [&mut self.render_targets, &mut self.pixel_uavs, &mut self.compute_uavs] {
            unbind(slots, hits_view);
        }
        self.depth_stencil_view.take_if(|view| hits_view(view));
        unbind(&mut self.stream_outputs, hits_buffer);

        let mut was_input = self.index.buffer.take_if(|buffer| hits_buffer(buffer)).is_some();
        was_input |= unbind(&mut self.vertex_buffers, |binding| hits_buffer(&binding.buffer));
        for stage in &mut self.stages {
            was_input |= unbind(&mut stage.views, hits_view);
        }
        if was_input {
            let label = output.resource().quoted_label();
            let message = format!("{label} is still bound as an input, whose slot is set to NULL");
            owner.emulator().warn(CONFLICT, message);
        }
    }
}
