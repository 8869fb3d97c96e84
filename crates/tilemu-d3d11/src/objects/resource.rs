//! Buffers, textures and tile pools.

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicU32, Ordering},
};

use parking_lot::Mutex;
use tilemu::{Dimension, PoolDesc, ResourceDesc, TILE_BYTES, TextureDesc, TilePool};
use tilemu_d3d11_bindings::*;

use super::resource_description as describe;
use crate::{
    com::{Class, Face, Handle, Object, Owner, faces},
    emulator::{Emulator, Failure, Fallible},
};

/// A resource as the library has it. To Direct3D a tile pool is a buffer.
pub(crate) enum Memory {
    Resource(tilemu::Resource),
    Pool(TilePool, PoolDesc),
}

pub(crate) struct Resource {
    /// Taken only when the resource is dropped.
    memory: Option<Memory>,
    emulator: Arc<Emulator>,
    debug_name: Mutex<Option<String>>,
    pub(crate) eviction_priority: AtomicU32,
    /// Set by a swap chain, if it is one of its buffers.
    pub(crate) back_buffer_usage: OnceLock<DXGI_USAGE>,
}

impl Resource {
    pub(crate) fn create(owner: &Owner, memory: Memory) -> Handle<Self> {
        let (memory, emulator) = (Some(memory), owner.emulator().clone());
        let (debug_name, eviction_priority, back_buffer_usage) = Default::default();
        Object::new(
            owner.clone(),
            Self { memory, emulator, debug_name, eviction_priority, back_buffer_usage },
        )
    }

    pub(crate) fn memory(&self) -> &Memory {
        self.memory.as_ref().expect("only `drop` takes it")
    }

    /// What reports call it, in quotes.
    pub(crate) fn quoted_label(&self) -> String {
        let first_label = match self.memory() {
            Memory::Resource(resource) => resource.label(),
            Memory::Pool(pool, _) => pool.label(),
        };
        format!("{:?}", self.debug_name.lock().as_deref().unwrap_or(first_label))
    }

    /// The library's resource, or the failure that says that the parameter `name` is a tile pool.
    pub(crate) fn resource(&self, name: &str) -> Fallible<&tilemu::Resource> {
        match self.memory() {
            Memory::Resource(resource) => Ok(resource),
            Memory::Pool(..) => Err(Failure::invalid(format!(
                "{name} is a tile pool, whose tiles are reached only by mapping them"
            ))),
        }
    }

    /// The library's pool, or the failure that says that the parameter `name` is none.
    pub(crate) fn pool(&self, name: &str) -> Fallible<&TilePool> {
        match self.memory() {
            Memory::Pool(pool, _) => Ok(pool),
            Memory::Resource(_) => Err(Failure::invalid(format!("{name} is not a tile pool"))),
        }
    }

    /// The description, if it is a texture.
    pub(crate) fn texture(&self) -> Option<&TextureDesc> {
        match self.memory() {
            Memory::Resource(resource) => resource.tiling().desc().texture(),
            Memory::Pool(..) => None,
        }
    }

    /// The description, if it is a buffer or a pool.
    pub(crate) fn buffer(&self) -> Option<D3D11_BUFFER_DESC> {
        match self.memory() {
            Memory::Pool(pool, desc) => Some(describe::of_pool(desc, u64::from(pool.tiles()) * TILE_BYTES)),
            Memory::Resource(resource) => match resource.tiling().desc() {
                ResourceDesc::Buffer(buffer) => Some(describe::of_buffer(buffer)),
                _ => None,
            },
        }
    }

    pub(crate) fn dimension(&self) -> D3D11_RESOURCE_DIMENSION {
        self.texture().map_or(D3D11_RESOURCE_DIMENSION_BUFFER, |texture| {
            D3D11_RESOURCE_DIMENSION(texture.dimension as i32)
        })
    }

    /// Whether DXGI sees it as a surface: a buffer, or a flat texture of one subresource.
    fn is_surface(&self) -> bool {
        self.texture().is_none_or(|texture| {
            texture.dimension != Dimension::Texture3D && [texture.mip_levels, texture.array_size] == [1, 1]
        })
    }
}

impl Class for Resource {
    type Parent = Owner;

    const FACES: &[Face] = faces![
        ID3D11Buffer,
        ID3D11Texture1D,
        ID3D11Texture2D,
        ID3D11Texture3D,
        IDXGIResource1,
        IDXGISurface2
    ];

    fn offers(&self, face: &GUID) -> bool {
        match *face {
            ID3D11Buffer::IID => self.dimension() == D3D11_RESOURCE_DIMENSION_BUFFER,
            ID3D11Texture1D::IID => self.dimension() == D3D11_RESOURCE_DIMENSION_TEXTURE1D,
            ID3D11Texture2D::IID => self.dimension() == D3D11_RESOURCE_DIMENSION_TEXTURE2D,
            ID3D11Texture3D::IID => self.dimension() == D3D11_RESOURCE_DIMENSION_TEXTURE3D,
            IDXGISurface2::IID => self.is_surface(),
            _ => true,
        }
    }

    fn rename(&self, name: &str) {
        *self.debug_name.lock() = Some(name.into());
        _ = self.emulator.call("SetPrivateData", |device| match self.memory() {
            Memory::Resource(resource) => Ok(device.set_label(resource, name)?),
            Memory::Pool(pool, _) => Ok(device.set_pool_label(pool, name)?),
        });
    }
}

/// The library's release is a call too: reports name its line.
impl Drop for Resource {
    fn drop(&mut self) {
        let (memory, site) = (self.memory.take(), Emulator::caller());
        _ = self.emulator.call_at(site.clone(), "Release", |_| {
            match memory {
                Some(Memory::Resource(resource)) => resource.release_at(site),
                Some(Memory::Pool(pool, _)) => pool.release_at(site),
                None => {}
            }
            Ok(())
        });
    }
}

impl ID3D11Resource_Impl for Object<Resource> {
    fn GetType(&self, dimension: Out<D3D11_RESOURCE_DIMENSION>) {
        self.answer("GetType", dimension, "pResourceDimension", self.dimension());
    }

    fn SetEvictionPriority(&self, priority: u32) {
        self.eviction_priority.store(priority, Ordering::Relaxed);
    }

    fn GetEvictionPriority(&self) -> u32 {
        self.eviction_priority.load(Ordering::Relaxed)
    }
}

impl ID3D11Buffer_Impl for Object<Resource> {
    fn GetDesc(&self, desc: Out<D3D11_BUFFER_DESC>) {
        self.answer("GetDesc", desc, "pDesc", self.buffer().unwrap_or_default());
    }
}

impl ID3D11Texture1D_Impl for Object<Resource> {
    fn GetDesc(&self, desc: Out<D3D11_TEXTURE1D_DESC>) {
        self.answer(
            "GetDesc",
            desc,
            "pDesc",
            self.texture().map(describe::of_texture_1d).unwrap_or_default(),
        );
    }
}

impl ID3D11Texture2D_Impl for Object<Resource> {
    fn GetDesc(&self, desc: Out<D3D11_TEXTURE2D_DESC>) {
        self.answer(
            "GetDesc",
            desc,
            "pDesc",
            self.texture().map(describe::of_texture_2d).unwrap_or_default(),
        );
    }
}

impl ID3D11Texture3D_Impl for Object<Resource> {
    fn GetDesc(&self, desc: Out<D3D11_TEXTURE3D_DESC>) {
        self.answer(
            "GetDesc",
            desc,
            "pDesc",
            self.texture().map(describe::of_texture_3d).unwrap_or_default(),
        );
    }
}
