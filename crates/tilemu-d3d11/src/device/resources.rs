//! Creating buffers, textures and tile pools.

use std::{ffi::c_void, sync::atomic::Ordering};

use tilemu::{BindFlags, Data, Dimension, Initial, MiscFlags, ResourceDesc, Tiling, Usage};
use tilemu_d3d11_bindings::*;

use super::object::Device;
use crate::{
    com::{self, Handle, Object, required},
    emulator::{Failure, Fallible},
    objects::{Memory, Request, Resource, ResourceDescription, require},
};

/// Four times what Direct3D guarantees, which leaves room for the largest 2D texture with its mips.
const MAX_UNTILED_BYTES: u64 = 8 << 30;

/// The flags that ask for something which tilemu lacks.
const LACKING: [(MiscFlags, &str); 3] = [
    (
        MiscFlags::SHARED.union(MiscFlags::SHARED_KEYEDMUTEX).union(MiscFlags::SHARED_NTHANDLE),
        "shared resources",
    ),
    (MiscFlags::GDI_COMPATIBLE, "GDI-compatible textures"),
    (MiscFlags::RESTRICTED_CONTENT.union(MiscFlags::HW_PROTECTED), "protected content"),
];

impl Object<Device> {
    /// CreateBuffer, or one of the three for textures.
    pub(crate) fn create_resource<D: ResourceDescription>(
        &self,
        method: &'static str,
        desc: In<D>,
        initial: In<D3D11_SUBRESOURCE_DATA>,
    ) -> Fallible<Handle<Resource>> {
        let memory = self.emulator().call(method, |device| {
            let label =
                |noun| format!("{noun} {}", self.resources_created.fetch_add(1, Ordering::Relaxed) + 1);
            match required(desc.get(), "pDesc")?.request()? {
                Request::Pool(pool) => {
                    self.check_can_tile(initial)?;
                    Ok(Memory::Pool(device.create_tile_pool(&label("pool"), pool)?, pool))
                }
                Request::Resource(desc) if desc.is_tiled() => {
                    self.check_can_tile(initial)?;
                    Ok(Memory::Resource(match desc {
                        ResourceDesc::Buffer(buffer) => device.create_buffer(&label(D::NOUN), buffer)?,
                        _ => device.create_texture(&label(D::NOUN), *required(desc.texture(), "pDesc")?)?,
                    }))
                }
                Request::Resource(desc) => {
                    self.check_untiled(&desc)?;
                    create_untiled(device, &label(D::NOUN), desc, initial).map(Memory::Resource)
                }
            }
        })?;
        Ok(Resource::create(self.owner(), memory))
    }

    fn check_can_tile(&self, initial: In<D3D11_SUBRESOURCE_DATA>) -> Fallible {
        require!(self.owner().is_at_least(D3D_FEATURE_LEVEL_11_0), "tiled resources need feature level 11.0");
        require!(initial.is_null(), "a tiled resource or a tile pool cannot have initial data");
        Ok(())
    }

    fn check_untiled(&self, desc: &ResourceDesc) -> Fallible {
        let misc = match desc {
            ResourceDesc::Buffer(buffer) => buffer.misc,
            _ => desc.texture().map(|texture| texture.misc).unwrap_or_default(),
        };
        let exclusive = MiscFlags::SHARED | MiscFlags::SHARED_KEYEDMUTEX;
        require!(!misc.contains(exclusive), "MiscFlags cannot have both SHARED and SHARED_KEYEDMUTEX");
        if let Some((_, what)) = LACKING.iter().find(|(flags, _)| misc.intersects(*flags)) {
            return Err(Failure::unsupported(what));
        }
        if desc.bind().intersects(BindFlags::DECODER | BindFlags::VIDEO_ENCODER) {
            return Err(Failure::unsupported("video resources"));
        }
        if let ResourceDesc::Buffer(buffer) = desc {
            require!(
                self.owner().is_at_least(D3D_FEATURE_LEVEL_11_0)
                    || buffer.usage != Usage::Default
                    || buffer.cpu_access.is_empty(),
                "CPU access to a buffer of the default usage needs feature level 11.0"
            );
        }
        let Some(texture) = desc.texture() else { return Ok(()) };
        require!(
            self.owner().is_at_least(D3D_FEATURE_LEVEL_11_0)
                || !texture.bind.contains(BindFlags::UNORDERED_ACCESS),
            "a texture with unordered access needs feature level 11.0"
        );
        require!(
            self.owner().is_at_least(D3D_FEATURE_LEVEL_10_1)
                || !misc.contains(MiscFlags::TEXTURECUBE)
                || texture.array_size == 6,
            "an array of cubes needs feature level 10.1"
        );
        Ok(())
    }
}

/// With no data it starts as zeros, as Windows clears the memory that it hands out.
fn create_untiled(
    device: &tilemu::Device,
    label: &str,
    desc: ResourceDesc,
    initial: In<D3D11_SUBRESOURCE_DATA>,
) -> Fallible<tilemu::Resource> {
    let layout = device.capabilities().untiled_layout(desc)?;
    check_size(&layout)?;
    if initial.is_null() {
        return Ok(device.create_untiled_with(label, desc, Initial::Zeros)?);
    }
    let data = initial_data(&layout, initial)?;
    Ok(device.create_untiled_with(label, desc, Initial::Data(&data))?)
}

fn check_size(layout: &Tiling) -> Fallible {
    let bytes_of = |mip| {
        Some(layout.row_bytes(mip)? * u64::from(layout.row_count(mip)?) * u64::from(layout.mip_size(mip)?[2]))
    };
    let bytes: u64 = (0..layout.mip_levels()).filter_map(bytes_of).sum();
    if bytes > MAX_UNTILED_BYTES {
        let reason = format!(
            "an untiled resource may have {MAX_UNTILED_BYTES} bytes of memory, and this needs {bytes}"
        );
        return Err(Failure::invalid(reason).returning(E_OUTOFMEMORY));
    }
    Ok(())
}

/// The data of each of the library's subresources, of which a 3D texture has one for each depth slice.
fn initial_data<'a>(layout: &Tiling, initial: In<'a, D3D11_SUBRESOURCE_DATA>) -> Fallible<Vec<Data<'a>>> {
    let bytes = |start: *const c_void, length| {
        // SAFETY: the program promises the bytes of a subresource, and those are all that is asked for.
        unsafe { com::bytes(start, length, "pSysMem") }
    };
    let texture = match layout.desc() {
        ResourceDesc::Buffer(buffer) => {
            return Ok(vec![Data::bytes(bytes(
                required(initial.get(), "pInitialData")?.pSysMem,
                buffer.bytes,
            )?)]);
        }
        desc => required(desc.texture(), "pDesc")?,
    };
    require!(texture.samples == 1, "a multisampled texture cannot have initial data");
    let (mips, is_volume) = (texture.mip_levels, texture.dimension == Dimension::Texture3D);
    let count = if is_volume { mips } else { layout.subresource_count() };
    // SAFETY: the program promises an entry for each of Direct3D's subresources.
    let entries = required(unsafe { initial.slice(count) }, "pInitialData")?;

    let data_of = |subresource: u32| {
        let (mip, slice) = (subresource % mips, subresource / mips);
        let (Some(_), Some(row_bytes), Some(rows)) =
            (layout.subresource(mip, slice), layout.row_bytes(mip), layout.row_count(mip))
        else {
            // A smaller mip of a volume has fewer depth slices.
            return Ok(Data::unspecified());
        };
        let (entry, depth) =
            if is_volume { (entries[mip as usize], slice) } else { (entries[subresource as usize], 0) };
        let row_pitch = if rows > 1 { entry.SysMemPitch.into() } else { row_bytes };
        let start = u64::from(depth) * u64::from(entry.SysMemSlicePitch);
        let all = bytes(entry.pSysMem, start + row_pitch * u64::from(rows - 1) + row_bytes)?;
        Ok(Data::pitched(&all[start as usize..], row_pitch))
    };
    (0..layout.subresource_count()).map(data_of).collect()
}
