//! A swap chain's textures.
//!
//! Most programs see only buffer 0, so the others are created when one is first asked for. Until then Present moves
//! nothing, and buffer 0 keeps the last frame.

use tilemu_d3d11_bindings::*;

use super::{object::invalid_call, swap_chain_description::Description};
use crate::{
    com::{Class, Handle, Object},
    device::Device,
    emulator::Fallible,
    objects::Resource,
};

pub(super) struct BackBuffers {
    pub desc: Description,
    /// Buffer 0 alone; or every buffer, and then a spare through which they rotate.
    textures: Vec<Handle<Resource>>,
}

fn create_texture(
    method: &'static str,
    device: &Object<Device>,
    desc: &Description,
    index: u32,
) -> Fallible<Handle<Resource>> {
    let texture = device.create_resource(method, (&desc.texture()).into(), In::default())?;
    let mut usage = desc.buffers.BufferUsage | DXGI_USAGE_BACK_BUFFER;
    if index > 0 {
        usage |= DXGI_USAGE_READ_ONLY;
    }
    if desc.discards() {
        usage |= DXGI_USAGE_DISCARD_ON_PRESENT;
    }
    _ = texture.back_buffer_usage.set(usage);
    texture.rename(&if index == 0 { "back buffer".into() } else { format!("back buffer {index}") });
    Ok(texture)
}

impl BackBuffers {
    pub fn create(method: &'static str, device: &Object<Device>, desc: Description) -> Fallible<Self> {
        let desc = desc.completed()?;
        Ok(Self { textures: vec![create_texture(method, device, &desc, 0)?], desc })
    }

    /// The buffer that is drawn to.
    pub fn current(&self) -> &Handle<Resource> {
        &self.textures[0]
    }

    pub fn get(&mut self, device: &Object<Device>, index: u32) -> Fallible<&Handle<Resource>> {
        let visible = if self.desc.discards() { 1 } else { self.desc.buffers.BufferCount };
        if index >= visible {
            return Err(invalid_call(format!("Buffer is {index}, and this swap chain lends out {visible}")));
        }
        if index > 0 && self.textures.len() == 1 {
            let others = (1..=visible).map(|index| create_texture("GetBuffer", device, &self.desc, index));
            let others: Vec<_> = others.collect::<Fallible<_>>()?;
            self.textures.extend(others);
        }
        Ok(&self.textures[index as usize])
    }

    /// Whether the program holds one. A view or a binding does not count.
    pub fn are_lent(&self) -> bool {
        self.textures.iter().any(|texture| texture.public_count() > 0)
    }

    /// Gives each buffer the contents of the next, and the last those of buffer 0.
    pub fn rotate(&self, device: &tilemu::Device) -> Fallible {
        let [current, .., spare] = &self.textures[..] else { return Ok(()) };
        let shifts = self.textures.windows(2).map(|pair| (&pair[0], &pair[1]));
        for (to, from) in [(spare, current)].into_iter().chain(shifts) {
            device.copy_resource(to.resource("the back buffer")?, from.resource("the back buffer")?)?;
        }
        Ok(())
    }
}
