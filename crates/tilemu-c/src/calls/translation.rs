//! Batch translation from texels and buffer offsets to pool memory.

use std::{ffi::c_void, mem::MaybeUninit, slice, sync::Arc};

use tilemu::{Texel, Translation, Translator};

use crate::{
    TilemuDevice, TilemuResource, TilemuResult, TilemuSite, TilemuTranslator,
    instance::{Instance, call, create},
    pointers::{Out, array, array_mut, store_all},
    readback::zeroed,
    status::{Failure, guard, require},
};

/// One sample of one texel. In a BC texture it stands for the block that holds the texel.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TilemuTexel {
    /// `mip + slice * MipLevels`.
    pub subresource: u16,
    /// The column, in texels of its mip.
    pub x: u16,
    /// The row, in texels of its mip.
    pub y: u16,
    /// 0 unless the texture is multisampled.
    pub sample: u16,
}

// A batch is handed over in place, as `Texel` is four little-endian `u16`s in the same order.
const _: () = assert!(cfg!(target_endian = "little") && size_of::<Texel>() == size_of::<TilemuTexel>());

/// A byte of pool memory. From the top: the pool's id in 24 bits, the tile in 24, and the offset in that
/// tile in 16. Pool 0 marks a fault, whose number takes the tile's place. See `tilemu_address_fault`.
pub type TilemuAddress = u64;

/// The tile is NULL, which is legal on Tier 2 or with null-access off.
pub const TILEMU_FAULT_UNMAPPED: u32 = 1;
/// An access would break null-access.
pub const TILEMU_FAULT_NULL_ACCESS: u32 = 2;
/// An access would break partial-mip-tail.
pub const TILEMU_FAULT_PARTIAL_MIP_TAIL: u32 = 3;
/// An access would break released-heap-access.
pub const TILEMU_FAULT_RELEASED_HEAP_ACCESS: u32 = 4;
/// An access would break buffer-texture-switch.
pub const TILEMU_FAULT_BUFFER_TEXTURE_SWITCH: u32 = 5;
/// The texture has no such subresource.
pub const TILEMU_FAULT_SUBRESOURCE_OUT_OF_BOUNDS: u32 = 6;
/// x is past the mip's width.
pub const TILEMU_FAULT_X_OUT_OF_BOUNDS: u32 = 7;
/// y is past the mip's height.
pub const TILEMU_FAULT_Y_OUT_OF_BOUNDS: u32 = 8;
/// The texture has no such sample.
pub const TILEMU_FAULT_SAMPLE_OUT_OF_BOUNDS: u32 = 9;
/// The offset is past the buffer's end.
pub const TILEMU_FAULT_OFFSET_OUT_OF_BOUNDS: u32 = 10;

/// Takes a snapshot of a resource's mappings, which later calls do not change. Any number of threads may
/// translate with it at once. That records no access and makes no report.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_create_translator_at(
    device: TilemuDevice,
    resource: TilemuResource,
    translator: Out<'_, TilemuTranslator>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    create(device, translator, site, |call| Ok(Arc::new(call.device.translator(&call.get(resource)?)?)))
}

/// Releases a snapshot.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_release_translator_at(
    device: TilemuDevice,
    translator: TilemuTranslator,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| call.take(translator).map(drop))
}

/// Few enough addresses to stay in the first-level cache between their zeroing and their translation.
const CHUNK: usize = 2048;

fn initialised(addresses: &mut [MaybeUninit<TilemuAddress>]) -> &mut [Translation] {
    addresses.fill(MaybeUninit::new(0));
    // SAFETY: every entry has just been written, and a `Translation` is a transparent `u64`.
    unsafe { slice::from_raw_parts_mut(addresses.as_mut_ptr().cast(), addresses.len()) }
}

/// Translation takes no lock of the device, so it does not go through [`call`].
unsafe fn translate<T>(
    (device, translator): (TilemuDevice, TilemuTranslator),
    (inputs, name): (*const T, &str),
    count: usize,
    addresses: *mut TilemuAddress,
    batch: fn(&Translator, &[T], &mut [Translation]) -> tilemu::Result<()>,
) -> TilemuResult {
    guard(|| {
        let translator = Instance::find(device)?.get(translator)?;
        let gap = inputs.addr().abs_diff(addresses.addr()) / size_of::<TilemuAddress>();
        require!(inputs.is_null() || gap >= count, "`{name}` and `addresses` overlap");
        // SAFETY: both have `count` entries and lie apart.
        let (inputs, results) =
            unsafe { (array(inputs, count, name)?, array_mut(addresses, count, "addresses")?) };
        // Asked first with no input, so that a call that fails writes nothing.
        batch(&translator, &[], &mut [])?;
        for (inputs, results) in inputs.chunks(CHUNK).zip(results.chunks_mut(CHUNK)) {
            batch(&translator, inputs, initialised(results))?;
        }
        Ok(())
    })
}

/// Translates `count` texels of a texture. A fault affects only its own address, and is no failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_translate_texels(
    device: TilemuDevice,
    translator: TilemuTranslator,
    texels: *const TilemuTexel,
    count: usize,
    addresses: *mut TilemuAddress,
) -> TilemuResult {
    let texels = (texels.cast::<Texel>(), "texels");
    // SAFETY: both arrays have `count` entries, and any eight bytes are a `Texel`.
    unsafe { translate((device, translator), texels, count, addresses, Translator::translate_batch) }
}

/// Translates `count` byte offsets in a buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_translate_offsets(
    device: TilemuDevice,
    translator: TilemuTranslator,
    offsets: *const u64,
    count: usize,
    addresses: *mut TilemuAddress,
) -> TilemuResult {
    let offsets = (offsets, "offsets");
    // SAFETY: both arrays have `count` entries.
    unsafe { translate((device, translator), offsets, count, addresses, Translator::translate_offset_batch) }
}

/// Copies pool memory from `address` on, within one tile and in the vendor's layout. It is no access and
/// breaks no rule.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_peek_at(
    device: TilemuDevice,
    address: TilemuAddress,
    bytes: *mut c_void,
    size: u32,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let address = Translation::from_bits(address)
            .address()
            .map_err(|fault| Failure::Argument(format!("the address is a fault: {fault}")))?;
        // SAFETY: the caller gives the memory's size.
        let destination = unsafe { array_mut(bytes.cast::<u8>(), size as usize, "bytes") }?;
        let mut staging = zeroed(destination.len())?;
        call.device.peek(address, &mut staging)?;
        store_all(destination, staging);
        Ok(())
    })
}
