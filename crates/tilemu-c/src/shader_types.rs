//! Samplers, views, samples and loads as C gives them.

use std::mem::MaybeUninit;

use tilemu::{
    AddressMode, Channel, InvalidArgument, Load, Sample, SampleKind, Sampler, TexelValue, ViewDesc,
};

use crate::{
    pointers::check_reserved,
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
    pub(crate) unsafe fn convert(&self) -> Outcome<Sampler> {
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

pub(crate) fn view_desc(view: Option<&TilemuView>) -> Outcome<ViewDesc> {
    let (view, mut desc) = (view.copied().unwrap_or_default(), ViewDesc::default());
    check_reserved(&view.reserved, "view")?;
    let count = |count| (!matches!(count, 0 | u32::MAX)).then_some(count);
    desc.format = (view.format != 0).then(|| view.format.try_into()).transpose()?;
    (desc.first_mip, desc.mip_levels) = (view.first_mip, count(view.mip_levels));
    (desc.first_slice, desc.array_size) = (view.first_slice, count(view.array_size));
    Ok(desc)
}

impl TilemuSample {
    pub(crate) fn convert(&self) -> Outcome<Sample> {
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

impl From<Sample> for TilemuSample {
    fn from(sample: Sample) -> Self {
        let flag = |flag, is_set: bool| if is_set { flag } else { 0 };
        let common = Self {
            flags: flag(TILEMU_SAMPLE_FLAG_CUBE, sample.is_cube)
                | flag(TILEMU_SAMPLE_FLAG_COMPARE, sample.reference.is_some())
                | flag(TILEMU_SAMPLE_FLAG_LOD_CLAMP, sample.lod_clamp.is_some()),
            position: sample.position,
            slice: sample.slice,
            offset: sample.offset,
            reference: sample.reference.unwrap_or_default(),
            lod_clamp: sample.lod_clamp.unwrap_or_default(),
            ..Self::default()
        };
        match sample.kind {
            SampleKind::Level(lod) => Self { kind: TILEMU_SAMPLE_LEVEL, lod, ..common },
            SampleKind::Grad([ddx, ddy]) => Self { kind: TILEMU_SAMPLE_GRAD, ddx, ddy, ..common },
            SampleKind::Gather(channel) => {
                Self { kind: TILEMU_SAMPLE_GATHER, channel: channel as u32, ..common }
            }
            other => unreachable!("{other:?} has no form in C"),
        }
    }
}

impl TilemuLoad {
    pub(crate) fn convert(&self) -> Outcome<Load> {
        check_reserved(&self.reserved, "loads")?;
        Ok(Load::texel([self.x, self.y], self.mip).slice(self.slice).sample(self.sample))
    }
}
