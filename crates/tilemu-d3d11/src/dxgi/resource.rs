//! A resource's faces as an `IDXGIResource1` and an `IDXGISurface2`.

use std::ffi::c_void;

use tilemu_d3d11_bindings::*;

use super::{
    object::{DxgiClass, invalid_call, store, store_as},
    swap_chain_description::BINDINGS,
};
use crate::{
    com::{Object, required},
    emulator::Fallible,
    objects::{Resource, dxgi_format},
};

const GDI: &str = "GDI";

impl DxgiClass for Resource {
    fn dxgi_parent(resource: &Object<Self>) -> Option<IUnknown> {
        resource.owner().device().map(Into::into)
    }
}

impl Object<Resource> {
    fn usage(&self) -> DXGI_USAGE {
        let bind = self
            .texture()
            .map_or_else(|| self.buffer().unwrap_or_default().BindFlags, |texture| texture.bind.bits());
        let usages = BINDINGS.iter().filter(|(_, flag)| bind & flag.0.cast_unsigned() != 0);
        self.back_buffer_usage.get().copied().unwrap_or(DXGI_USAGE(usages.map(|(usage, _)| usage.0).sum()))
    }

    /// A surface is mapped by the immediate context.
    fn with_context(&self) -> Fallible<(ID3D11DeviceContext, ID3D11Resource)> {
        // SAFETY: it takes no pointer.
        let context = unsafe { required(self.owner().device(), "the device")?.GetImmediateContext() }?;
        Ok((context, required(self.interface(), "the resource")?))
    }
}

impl IDXGIResource_Impl for Object<Resource> {
    /// NULL, since no resource is shared.
    fn GetSharedHandle(&self, handle: Out<HANDLE>) -> HRESULT {
        self.give("GetSharedHandle", handle, "pSharedHandle", HANDLE::default())
    }

    fn GetUsage(&self, usage: Out<DXGI_USAGE>) -> HRESULT {
        self.give("GetUsage", usage, "pUsage", self.usage())
    }

    fn SetEvictionPriority(&self, priority: DXGI_RESOURCE_PRIORITY) -> HRESULT {
        ID3D11Resource_Impl::SetEvictionPriority(self, priority.0);
        S_OK
    }

    fn GetEvictionPriority(&self, priority: Out<DXGI_RESOURCE_PRIORITY>) -> HRESULT {
        let value = DXGI_RESOURCE_PRIORITY(ID3D11Resource_Impl::GetEvictionPriority(self));
        self.give("GetEvictionPriority", priority, "pEvictionPriority", value)
    }
}

impl IDXGIResource1_Impl for Object<Resource> {
    fn CreateSubresourceSurface(&self, _: u32, surface: Out<Option<IDXGISurface2>>) -> HRESULT {
        surface.write(None);
        self.lack("CreateSubresourceSurface", "a surface for one subresource of several")
    }

    fn CreateSharedHandle(
        &self,
        _: In<SECURITY_ATTRIBUTES>,
        _: u32,
        _: PCWSTR,
        handle: Out<HANDLE>,
    ) -> HRESULT {
        handle.write(HANDLE::default());
        self.lack("CreateSharedHandle", "shared handles")
    }
}

impl IDXGISurface_Impl for Object<Resource> {
    fn GetDesc(&self, desc: Out<DXGI_SURFACE_DESC>) -> HRESULT {
        let surface = match self.texture() {
            Some(texture) => DXGI_SURFACE_DESC {
                Width: texture.width,
                Height: texture.height,
                Format: dxgi_format(texture.format),
                SampleDesc: DXGI_SAMPLE_DESC { Count: texture.samples, Quality: texture.quality },
            },
            None => DXGI_SURFACE_DESC {
                Width: self.buffer().unwrap_or_default().ByteWidth,
                Height: 1,
                Format: DXGI_FORMAT_UNKNOWN,
                SampleDesc: DXGI_SAMPLE_DESC { Count: 1, Quality: 0 },
            },
        };
        self.give("GetDesc", desc, "pDesc", surface)
    }

    fn Map(&self, rectangle: Out<DXGI_MAPPED_RECT>, flags: DXGI_MAP_FLAGS) -> HRESULT {
        self.respond("Map", || {
            store(rectangle, "pLockedRect", Default::default())?;
            let kinds = [
                (DXGI_MAP_READ, D3D11_MAP_READ),
                (DXGI_MAP_WRITE, D3D11_MAP_WRITE),
                (DXGI_MAP_READ | DXGI_MAP_WRITE, D3D11_MAP_READ_WRITE),
                (DXGI_MAP_WRITE | DXGI_MAP_DISCARD, D3D11_MAP_WRITE_DISCARD),
            ];
            let Some((_, kind)) = kinds.into_iter().find(|(known, _)| *known == flags) else {
                return Err(invalid_call(format!(
                    "MapFlags is {:#x}, which is no way to map a surface",
                    flags.0
                )));
            };
            let ((context, resource), mut mapped) =
                (self.with_context()?, D3D11_MAPPED_SUBRESOURCE::default());
            // SAFETY: the pointer is to a local value.
            unsafe { context.Map(&resource, 0, kind, 0, Some(&mut mapped)) }?;
            let mapped =
                DXGI_MAPPED_RECT { Pitch: mapped.RowPitch.cast_signed(), pBits: mapped.pData.cast() };
            store(rectangle, "pLockedRect", mapped)
        })
    }

    fn Unmap(&self) -> HRESULT {
        self.respond("Unmap", || {
            let (context, resource) = self.with_context()?;
            // SAFETY: it takes no pointer.
            unsafe { context.Unmap(&resource, 0) };
            Ok(())
        })
    }
}

impl IDXGISurface1_Impl for Object<Resource> {
    fn GetDC(&self, _: BOOL, context: Out<HDC>) -> HRESULT {
        context.write(HDC::default());
        self.lack("GetDC", GDI)
    }

    fn ReleaseDC(&self, _: In<RECT>) -> HRESULT {
        self.lack("ReleaseDC", GDI)
    }
}

impl IDXGISurface2_Impl for Object<Resource> {
    fn GetResource(&self, iid: In<GUID>, resource: Out<*mut c_void>, subresource: Out<u32>) -> HRESULT {
        self.respond("GetResource", || {
            store(subresource, "pSubresourceIndex", 0)?;
            store_as(iid, resource, || Ok(self.interface()))
        })
    }
}
