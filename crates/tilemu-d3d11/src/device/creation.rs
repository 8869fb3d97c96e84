//! Creating views, shaders and deferred contexts.

use std::ffi::c_void;

use tilemu_d3d11_bindings::*;

use super::object::Device;
use crate::{
    com::{Handle, Object, Owner, bytes},
    context::{self, Context},
    emulator::{Failure, Fallible},
    objects::{PlainDescription, Shader, ShaderStage, View, ViewKind, require},
};

pub(super) fn create_view<'a, D>(
    owner: &Owner,
    kind: ViewKind,
    resource: Ref<ID3D11Resource>,
    desc: In<'a, D>,
) -> Fallible<Handle<View>>
where
    PlainDescription: From<&'a D>,
{
    View::create(kind, owner.find(resource.as_ref(), "pResource")?, desc.get().map(PlainDescription::from))
}

pub(super) fn create_deferred_context(owner: &Owner, flags: u32) -> Fallible<Handle<Context>> {
    require!(flags == 0, "ContextFlags is {flags:#x}, and must be 0");
    if owner.flags().contains(D3D11_CREATE_DEVICE_SINGLETHREADED) {
        let failure = Failure::invalid("the device was created with D3D11_CREATE_DEVICE_SINGLETHREADED");
        return Err(failure.returning(DXGI_ERROR_INVALID_CALL));
    }
    Ok(context::create_deferred(owner, flags))
}

impl Object<Device> {
    /// A shader that cannot run is reported, and still created so that the program goes on.
    pub(super) fn create_shader<I: Interface>(
        &self,
        method: &'static str,
        stage: ShaderStage,
        (bytecode, length): (*const c_void, usize),
        linkage: Ref<ID3D11ClassLinkage>,
        out: Out<Option<I>>,
    ) -> HRESULT {
        self.create(method, out, |owner| {
            require!(linkage.is_null(), "pClassLinkage is an object that tilemu did not create");
            // SAFETY: the program promises `length` bytes.
            let shader =
                Shader::create(owner, stage, unsafe { bytes(bytecode, length as u64, "pShaderBytecode") }?)?;
            if let Err(feature) = shader.program {
                self.emulator().report(method, Failure::unsupported(format!("{feature} ({method})")));
            }
            Ok(shader)
        })
    }
}
