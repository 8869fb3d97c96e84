//! Samples and loads.

use std::mem::MaybeUninit;

use tilemu::{AddressMode, Channel, InvalidArgument, Load, Sample, Sampler, TexelValue, ViewDesc};

use crate::{
    TilemuDevice, TilemuResource, TilemuResult, TilemuSite,
    instance::call,
    pointers::{array, array_mut, bounded, check_reserved, required},
    status::{Outcome, require},
};

/// `D3D11_SAMPLER_DESC` and `D3D12_SAMPLER_DESC`. `AddressW` is never read; `MaxAnisotropy`,
/// `ComparisonFunc` and `BorderColor` are read only if the filter or an address mode uses them.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[allow(non_snake_case, missing_docs, reason = "the fields are Direct3D's")]
pub struct TilemuSamplerDesc {
    pub Filter: u32,
    pub AddressU: u32,
    pub AddressV: u32,
    pub AddressW: MaybeUninit<u32>,
    pub MipLODBias: f32,
    pub MaxAnisotropy: MaybeUninit<u32>,
    pub ComparisonFunc: MaybeUninit<u32>,
    pub BorderColor: [MaybeUninit<f32>; 4],
    pub MinLOD: f32,
    pub MaxLOD: f32,
}

/// A shader resource view. NULL, or all zeros, is the whole resource in its own format.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct TilemuView {
    /// A typed `DXGI_FORMAT`, which a typeless texture and a buffer need; or 0.
    pub format: u32,
    /// The most detailed mip.
    pub first_mip: u32,
    /// 0 or 0xFFFFFFFF for all the rest.
    pub mip_levels: u32,
    /// The first slice.
    pub first_slice: u32,
    /// Six for each cube; 0 or 0xFFFFFFFF for all the rest.
    pub array_size: u32,
    /// Zeros. Later versions may give them a meaning.
    pub reserved: [u32; 7],
}

/// SampleLevel, at `lod`.
pub const TILEMU_SAMPLE_LEVEL: u32 = 0;
/// SampleGrad, with `ddx` and `ddy`. It also stands for a pixel shader's Sample.
pub const TILEMU_SAMPLE_GRAD: u32 = 1;
/// Gather, of `channel`.
pub const TILEMU_SAMPLE_GATHER: u32 = 2;

/// A flag of a sample: its position is a direction, and the view is sampled as cubes.
pub const TILEMU_SAMPLE_FLAG_CUBE: u32 = 1;
/// A flag of a sample: it compares with `reference`, as SampleCmp and GatherCmp do.
pub const TILEMU_SAMPLE_FLAG_COMPARE: u32 = 2;
/// A flag of a sample: it has a `lod_clamp`. Not on Tier 1.
pub const TILEMU_SAMPLE_FLAG_LOD_CLAMP: u32 = 4;

/// One sampling instruction. Zero it, then set what it needs.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct TilemuSample {
    /// `TILEMU_SAMPLE_LEVEL`, `TILEMU_SAMPLE_GRAD` or `TILEMU_SAMPLE_GATHER`.
    pub kind: u32,
    /// Any of `TILEMU_SAMPLE_FLAG_*`.
    pub flags: u32,
    /// u and v, or a direction.
    pub position: [f32; 3],
    /// The slice, or the cube, counted from the view's first.
    pub slice: f32,
    /// The LOD of SampleLevel.
    pub lod: f32,
    /// The position's derivative along the screen's x.
    pub ddx: [f32; 3],
    /// The position's derivative along the screen's y.
    pub ddy: [f32; 3],
    /// Texels added in each mip.
    pub offset: [i32; 2],
    /// What Gather takes: 0 for red to 3 for alpha.
    pub channel: u32,
    /// What a comparison sampler compares with.
    pub reference: f32,
    /// The finest LOD of this sample.
    pub lod_clamp: f32,
    /// Zeros. Later versions may give them a meaning.
    pub reserved: [u32; 2],
}

/// One Load. Zero it, then set what it needs. Anything out of range gives zero, and touches no tile.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct TilemuLoad {
    /// The column, or a buffer's element.
    pub x: i32,
    /// The row.
    pub y: i32,
    /// Counted from the view's first mip.
    pub mip: u32,
    /// Counted from the view's first slice.
    pub slice: u32,
    /// The sample of a multisampled texel.
    pub sample: u32,
    /// Zeros. Later versions may give them a meaning.
    pub reserved: [u32; 3],
}

/// Red, green, blue and alpha, as a shader gets them.
#[repr(C)]
#[derive(Clone, Copy)]
#[allow(missing_debug_implementations, reason = "only the caller knows which member is meant")]
pub union TilemuValue {
    /// From a sample, or a load of any format that is not an integer one.
    pub f: [f32; 4],
    /// From a load of a UINT format.
    pub u: [u32; 4],
    /// From a load of a SINT format.
    pub i: [i32; 4],
}

impl From<[f32; 4]> for TilemuValue {
    fn from(f: [f32; 4]) -> Self {
        Self { f }
    }
}

impl From<TexelValue> for TilemuValue {
    fn from(value: TexelValue) -> Self {
        match value {
            TexelValue::Float(f) => Self { f },
            TexelValue::Uint(u) => Self { u },
            TexelValue::Sint(i) => Self { i },
        }
    }
}

impl TilemuSamplerDesc {
    /// # Safety
    /// The fields that its filter and address modes use are set.
    unsafe fn convert(&self) -> Outcome<Sampler> {
        let (u, v) = (self.AddressU.try_into()?, self.AddressV.try_into()?);
        let (is_anisotropic, compares) = (self.Filter & 0x40 != 0, self.Filter >> 7 == 1);
        // SAFETY: each is read only if it is used.
        let (anisotropy, comparison, border) = unsafe {
            (
                if is_anisotropic { self.MaxAnisotropy.assume_init() } else { 0 },
                if compares { self.ComparisonFunc.assume_init() } else { 0 },
                [u, v]
                    .contains(&AddressMode::Border)
                    .then(|| self.BorderColor.map(|part| part.assume_init())),
            )
        };
        let sampler = Sampler::from_d3d(self.Filter, anisotropy, comparison)?.address_uv(u, v);
        let sampler = sampler.border_color(border.unwrap_or_default());
        Ok(sampler.bias(self.MipLODBias).min_lod(self.MinLOD).max_lod(self.MaxLOD))
    }
}

fn view_desc(view: Option<&TilemuView>) -> Outcome<ViewDesc> {
    let (view, mut desc) = (view.copied().unwrap_or_default(), ViewDesc::default());
    check_reserved(&view.reserved, "view")?;
    let count = |count| (!matches!(count, 0 | u32::MAX)).then_some(count);
    desc.format = (view.format != 0).then(|| view.format.try_into()).transpose()?;
    (desc.first_mip, desc.mip_levels) = (view.first_mip, count(view.mip_levels));
    (desc.first_slice, desc.array_size) = (view.first_slice, count(view.array_size));
    Ok(desc)
}

impl TilemuSample {
    fn convert(&self) -> Outcome<Sample> {
        const KNOWN: u32 =
            TILEMU_SAMPLE_FLAG_CUBE | TILEMU_SAMPLE_FLAG_COMPARE | TILEMU_SAMPLE_FLAG_LOD_CLAMP;
        let (flags, has) = (self.flags, |flag| self.flags & flag != 0);
        require!(
            flags & !KNOWN == 0,
            "a sample's flags are {flags:#x}, but only the bits {KNOWN:#x} have a meaning"
        );
        check_reserved(&self.reserved, "samples")?;
        let mut sample =
            if has(TILEMU_SAMPLE_FLAG_CUBE) { self.in_axes::<3>() } else { self.in_axes::<2>() }?;
        sample.reference = has(TILEMU_SAMPLE_FLAG_COMPARE).then_some(self.reference);
        sample.lod_clamp = has(TILEMU_SAMPLE_FLAG_LOD_CLAMP).then_some(self.lod_clamp);
        Ok(sample.slice(self.slice).offset(self.offset[0], self.offset[1]))
    }

    fn in_axes<const AXES: usize>(&self) -> Result<Sample, InvalidArgument> {
        const CHANNELS: [Channel; 4] = [Channel::Red, Channel::Green, Channel::Blue, Channel::Alpha];
        let [position, ddx, ddy]: [[f32; AXES]; 3] =
            [self.position, self.ddx, self.ddy].map(|vector| std::array::from_fn(|axis| vector[axis]));
        match (self.kind, CHANNELS.get(self.channel as usize)) {
            (TILEMU_SAMPLE_LEVEL, _) => Ok(Sample::level(position, self.lod)),
            (TILEMU_SAMPLE_GRAD, _) => Ok(Sample::grad(position, ddx, ddy)),
            (TILEMU_SAMPLE_GATHER, Some(&channel)) => Ok(Sample::gather(position, channel)),
            (TILEMU_SAMPLE_GATHER, None) => {
                Err(InvalidArgument::UnknownValue { what: "channel", value: self.channel })
            }
            (value, _) => Err(InvalidArgument::UnknownValue { what: "kind of sample", value }),
        }
    }
}

impl TilemuLoad {
    fn convert(&self) -> Outcome<Load> {
        check_reserved(&self.reserved, "loads")?;
        Ok(Load::texel([self.x, self.y], self.mip).slice(self.slice).sample(self.sample))
    }
}

/// The caller's arrays for a batch. One that was NULL is empty.
struct BatchOutputs<'a> {
    values: &'a mut [MaybeUninit<TilemuValue>],
    fully_mapped: &'a mut [MaybeUninit<i32>],
}

impl BatchOutputs<'_> {
    unsafe fn new(values: *mut TilemuValue, fully_mapped: *mut i32, count: usize) -> Outcome<Self> {
        let wanted = |is_null: bool| if is_null { 0 } else { count };
        // SAFETY: each is NULL or has `count` entries.
        unsafe {
            let values = array_mut(values.cast(), wanted(values.is_null()), "values")?;
            let fully_mapped =
                array_mut(fully_mapped.cast(), wanted(fully_mapped.is_null()), "fully_mapped")?;
            Ok(Self { values, fully_mapped })
        }
    }

    /// Status feedback is a feature of Tier 2, so it is asked for only if it is wanted.
    fn fill<T: Copy + Into<TilemuValue>>(
        self,
        plain: impl FnOnce() -> tilemu::Result<Vec<T>>,
        with_status: impl FnOnce() -> tilemu::Result<Vec<tilemu::Feedback<T>>>,
    ) -> Outcome {
        let values = if self.fully_mapped.is_empty() {
            plain()?
        } else {
            let store = |(feedback, out): (tilemu::Feedback<T>, &mut MaybeUninit<i32>)| {
                out.write(feedback.fully_mapped.into());
                feedback.value
            };
            with_status()?.into_iter().zip(self.fully_mapped).map(store).collect()
        };
        self.values.iter_mut().zip(values).for_each(|(out, value)| _ = out.write(value.into()));
        Ok(())
    }
}

/// Takes `count` samples as one access; if one fails, the whole call does. `values` may be NULL.
/// `fully_mapped` is NULL, or on Tier 2 gets what CheckAccessFullyMapped says of each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_sample_at(
    device: TilemuDevice,
    texture: TilemuResource,
    view: Option<&TilemuView>,
    sampler: Option<&TilemuSamplerDesc>,
    samples: *const TilemuSample,
    count: usize,
    values: *mut TilemuValue,
    fully_mapped: *mut i32,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let (texture, count) = (call.get(texture)?, bounded(count, "count")?);
        // SAFETY: the sampler is one that Direct3D could read, and the array has `count` entries.
        let (sampler, samples) =
            unsafe { (required(sampler, "sampler")?.convert()?, array(samples, count, "samples")?) };
        let samples = samples.iter().map(TilemuSample::convert).collect::<Outcome<Vec<_>>>()?;
        let view = texture.view(view_desc(view)?);
        // SAFETY: each is NULL or has `count` entries.
        unsafe { BatchOutputs::new(values, fully_mapped, count) }?.fill(
            || call.device.sample_batch(view, &sampler, &samples),
            || call.device.sample_batch_with_status(view, &sampler, &samples),
        )
    })
}

/// Makes `count` loads as one access. The results are as for `tilemu_sample`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_load_at(
    device: TilemuDevice,
    resource: TilemuResource,
    view: Option<&TilemuView>,
    loads: *const TilemuLoad,
    count: usize,
    values: *mut TilemuValue,
    fully_mapped: *mut i32,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let (resource, count) = (call.get(resource)?, bounded(count, "count")?);
        // SAFETY: the array has `count` entries.
        let loads = unsafe { array(loads, count, "loads") }?;
        let loads = loads.iter().map(TilemuLoad::convert).collect::<Outcome<Vec<_>>>()?;
        let view = resource.view(view_desc(view)?);
        // SAFETY: each is NULL or has `count` entries.
        unsafe { BatchOutputs::new(values, fully_mapped, count) }?.fill(
            || call.device.load_batch(view, &loads),
            || call.device.load_batch_with_status(view, &loads),
        )
    })
}

/// GenerateMips.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_generate_mips_at(
    device: TilemuDevice,
    texture: TilemuResource,
    view: Option<&TilemuView>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| Ok(call.device.generate_mips(call.get(texture)?.view(view_desc(view)?))?))
}

/// SetResourceMinLOD, which also stands for the ResourceMinLODClamp of Direct3D 12's views.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_set_resource_min_lod_at(
    device: TilemuDevice,
    texture: TilemuResource,
    min_lod: f32,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| Ok(call.device.set_resource_min_lod(&call.get(texture)?, min_lod)?))
}
