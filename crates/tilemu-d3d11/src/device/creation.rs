//! Creating views, shaders, deferred contexts and context states.

use std::ffi::c_void;

use tilemu_d3d11_bindings::*;

use super::{feature_level::choose_level, object::Device};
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

pub(super) fn check_context_state(
    owner: &Owner,
    flags: u32,
    levels: &[D3D_FEATURE_LEVEL],
    emulated: &GUID,
) -> Fallible {
    let known = D3D11_1_CREATE_DEVICE_CONTEXT_STATE_SINGLETHREADED.0.cast_unsigned();
    require!(flags & !known == 0, "{flags:#x} is not a D3D11_1_CREATE_DEVICE_CONTEXT_STATE_FLAG");
    let level = choose_level(levels)
        .ok_or_else(|| Failure::invalid("pFeatureLevels has no level that the device offers"))?;
    if !ID3D11Device2::is(emulated) {
        return Err(Failure::unsupported("Direct3D 10 interop (CreateDeviceContextState)"));
    }
    if level != owner.feature_level() {
        return Err(Failure::unsupported("a change of feature level (CreateDeviceContextState)"));
    }
    Ok(())
}

impl Object<Device> {
    /// A shader of a stage that cannot run is reported, and still created so that the program goes on.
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
