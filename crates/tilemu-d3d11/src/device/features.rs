//! CheckFeatureSupport. Whatever is not named here is FALSE or zero.

use std::ffi::c_void;

use tilemu::Tier;
use tilemu_d3d11_bindings::*;

use super::formats;
use crate::{
    com::{Owner, required},
    emulator::{Failure, Fallible},
    objects::require,
};

const TRUE: BOOL = BOOL(1);

/// The program's structure, whose type depends on the feature.
struct Answer {
    data: *mut c_void,
    size: u32,
}

impl Answer {
    fn typed<T>(&self) -> Fallible<Out<'_, T>> {
        let (size, expected) = (self.size, size_of::<T>());
        require!(
            size as usize == expected,
            "FeatureSupportDataSize is {size}, and must be {expected} for this feature"
        );
        required((!self.data.is_null()).then_some(()), "pFeatureSupportData")?;
        // SAFETY: the program promises `size` bytes, which is a `T`.
        Ok(unsafe { Out::new(self.data.cast()) })
    }

    /// Gives a structure of zeros, but for what `change` sets.
    fn give<T: Default>(&self, change: impl FnOnce(&mut T)) -> Fallible {
        let mut value = T::default();
        change(&mut value);
        self.typed()?.write(value);
        Ok(())
    }

    fn give_zeros<T: Default>(&self) -> Fallible {
        self.give::<T>(|_| {})
    }

    /// Both structures about a format hold the format, and then the flags.
    fn give_format_flags(&self, flags_of: impl FnOnce(DXGI_FORMAT) -> Fallible<u32>) -> Fallible {
        let out = self.typed::<D3D11_FEATURE_DATA_FORMAT_SUPPORT>()?;
        let format = out.read().unwrap_or_default().InFormat;
        let flags = flags_of(format);
        out.write(D3D11_FEATURE_DATA_FORMAT_SUPPORT {
            InFormat: format,
            OutFormatSupport: *flags.as_ref().unwrap_or(&0),
        });
        flags.map(drop)
    }
}

fn tier(owner: &Owner) -> D3D11_TILED_RESOURCES_TIER {
    match owner.emulator().device().capabilities().tier {
        _ if !owner.is_at_least(D3D_FEATURE_LEVEL_11_0) => D3D11_TILED_RESOURCES_NOT_SUPPORTED,
        Tier::One => D3D11_TILED_RESOURCES_TIER_1,
        _ => D3D11_TILED_RESOURCES_TIER_2,
    }
}

/// # Safety
/// `data` is NULL, or has `size` bytes.
pub(super) unsafe fn check(owner: &Owner, feature: D3D11_FEATURE, data: *mut c_void, size: u32) -> Fallible {
    let answer = Answer { data, size };
    match feature {
        D3D11_FEATURE_FORMAT_SUPPORT => answer.give_format_flags(|format| formats::support(owner, format)),
        D3D11_FEATURE_FORMAT_SUPPORT2 => answer.give_format_flags(|format| formats::support2(owner, format)),
        D3D11_FEATURE_THREADING => answer.give(|it: &mut D3D11_FEATURE_DATA_THREADING| {
            (it.DriverConcurrentCreates, it.DriverCommandLists) = (TRUE, TRUE);
        }),
        D3D11_FEATURE_D3D10_X_HARDWARE_OPTIONS => {
            answer.give(|it: &mut D3D11_FEATURE_DATA_D3D10_X_HARDWARE_OPTIONS| {
                it.ComputeShaders_Plus_RawAndStructuredBuffers_Via_Shader_4_x = TRUE;
            })
        }
        D3D11_FEATURE_D3D11_OPTIONS => answer.give(|it: &mut D3D11_FEATURE_DATA_D3D11_OPTIONS| {
            (it.DiscardAPIsSeenByDriver, it.FlagsForUpdateAndCopySeenByDriver) = (TRUE, TRUE);
            (it.UAVOnlyRenderingForcedSampleCount, it.MultisampleRTVWithForcedSampleCountOne) = (TRUE, TRUE);
            (it.ClearView, it.CopyWithOverlap) = (TRUE, TRUE);
            (it.ConstantBufferPartialUpdate, it.ConstantBufferOffsetting) = (TRUE, TRUE);
            (it.MapNoOverwriteOnDynamicConstantBuffer, it.MapNoOverwriteOnDynamicBufferSRV) = (TRUE, TRUE);
        }),
        D3D11_FEATURE_D3D11_OPTIONS1 => answer.give(|it: &mut D3D11_FEATURE_DATA_D3D11_OPTIONS1| {
            it.TiledResourcesTier = tier(owner);
            it.MapOnDefaultBuffers = owner.is_at_least(D3D_FEATURE_LEVEL_11_0).into();
            it.ClearViewAlsoSupportsDepthOnlyFormats = TRUE;
            it.MinMaxFiltering = (tier(owner) == D3D11_TILED_RESOURCES_TIER_2).into();
        }),
        D3D11_FEATURE_D3D11_OPTIONS2 => {
            answer.give(|it: &mut D3D11_FEATURE_DATA_D3D11_OPTIONS2| it.TiledResourcesTier = tier(owner))
        }
        D3D11_FEATURE_GPU_VIRTUAL_ADDRESS_SUPPORT => {
            answer.give(|it: &mut D3D11_FEATURE_DATA_GPU_VIRTUAL_ADDRESS_SUPPORT| {
                (it.MaxGPUVirtualAddressBitsPerResource, it.MaxGPUVirtualAddressBitsPerProcess) = (40, 40);
            })
        }
        D3D11_FEATURE_D3D9_OPTIONS => {
            answer.give(|it: &mut D3D11_FEATURE_DATA_D3D9_OPTIONS| it.FullNonPow2TextureSupport = TRUE)
        }
        D3D11_FEATURE_D3D9_SHADOW_SUPPORT => {
            answer.give(|it: &mut D3D11_FEATURE_DATA_D3D9_SHADOW_SUPPORT| {
                it.SupportsDepthAsTextureWithLessEqualComparisonFilter = TRUE;
            })
        }
        D3D11_FEATURE_D3D9_SIMPLE_INSTANCING_SUPPORT => {
            answer.give(|it: &mut D3D11_FEATURE_DATA_D3D9_SIMPLE_INSTANCING_SUPPORT| {
                it.SimpleInstancingSupported = TRUE
            })
        }
        D3D11_FEATURE_D3D9_OPTIONS1 => answer.give(|it: &mut D3D11_FEATURE_DATA_D3D9_OPTIONS1| {
            (it.FullNonPow2TextureSupported, it.SimpleInstancingSupported) = (TRUE, TRUE);
            it.DepthAsTextureWithLessEqualComparisonFilterSupported = TRUE;
            it.TextureCubeFaceRenderTargetWithNonCubeDepthStencilSupported = TRUE;
        }),
        D3D11_FEATURE_DOUBLES => answer.give_zeros::<D3D11_FEATURE_DATA_DOUBLES>(),
        D3D11_FEATURE_ARCHITECTURE_INFO => answer.give_zeros::<D3D11_FEATURE_DATA_ARCHITECTURE_INFO>(),
        D3D11_FEATURE_SHADER_MIN_PRECISION_SUPPORT => {
            answer.give_zeros::<D3D11_FEATURE_DATA_SHADER_MIN_PRECISION_SUPPORT>()
        }
        D3D11_FEATURE_MARKER_SUPPORT => answer.give_zeros::<D3D11_FEATURE_DATA_MARKER_SUPPORT>(),
        D3D11_FEATURE_D3D11_OPTIONS3 => answer.give_zeros::<D3D11_FEATURE_DATA_D3D11_OPTIONS3>(),
        D3D11_FEATURE_D3D11_OPTIONS4 => answer.give_zeros::<D3D11_FEATURE_DATA_D3D11_OPTIONS4>(),
        D3D11_FEATURE_D3D11_OPTIONS5 => answer.give_zeros::<D3D11_FEATURE_DATA_D3D11_OPTIONS5>(),
        D3D11_FEATURE_SHADER_CACHE => answer.give_zeros::<D3D11_FEATURE_DATA_SHADER_CACHE>(),
        // This is how a program learns that the runtime is older than a feature.
        _ => Err(Failure::quiet(E_INVALIDARG)),
    }
}
