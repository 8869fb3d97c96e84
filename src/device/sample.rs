//! Samples and loads. A batch finds its taps with no lock, locks once to have their tiles judged
//! and to take their contents, and filters with no lock.

use std::sync::atomic::Ordering::Relaxed;

use super::{Device, command::Command, handles::Resource, sample_access::Batch};
use crate::{
    report::Result,
    sampling::{
        Feedback, Load, MapDesc, ResidencyMap, Sample, SampleKind, Sampler, TexelValue, ViewDesc,
        codec::Codec,
        filter::{Page, Reader},
        plan::Plan,
        taps::{Tap, Taps},
        view::Surface,
    },
    tier1::{self, SamplerFeature},
    types::{Format, InvalidArgument, MiscFlags, require},
};

const MAX_BATCH: u32 = 1 << 24;

/// A shader resource view. A `&Resource` converts into the view of all of it.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(crate) resource: &'a Resource,
    pub(crate) desc: ViewDesc,
}

impl<'a> From<&'a Resource> for View<'a> {
    fn from(resource: &'a Resource) -> Self {
        resource.view(ViewDesc::default())
    }
}

impl<'a> View<'a> {
    pub(super) fn surface(&self) -> Result<Surface<'a>, InvalidArgument> {
        Surface::new(self.resource.tiling(), &self.desc, self.resource.min_lod())
    }
}

impl Resource {
    /// A view of it, which is judged when it is used.
    pub fn view(&self, desc: ViewDesc) -> View<'_> {
        View { resource: self, desc }
    }

    /// GetResourceMinLOD.
    pub fn min_lod(&self) -> f32 {
        f32::from_bits(self.min_lod_bits().load(Relaxed))
    }

    pub(super) fn check_misc_flag(&self, needs: MiscFlags) -> Result<(), InvalidArgument> {
        let misc = match &self.tiling().desc {
            crate::ResourceDesc::Buffer(buffer) => buffer.misc,
            crate::ResourceDesc::Texture(texture) => texture.misc,
        };
        require!(misc.contains(needs), MissingMiscFlag { needs, misc });
        Ok(())
    }
}

/// What a call asks of a view.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "trace"), allow(dead_code, reason = "only a recorder reads the arguments"))]
pub(crate) enum ViewCall<'a> {
    Sample { sampler: &'a Sampler, samples: &'a [Sample], with_status: bool },
    Load { loads: &'a [Load], with_status: bool },
    GenerateMips,
    ProveResidency { sampler: &'a Sampler, map: &'a ResidencyMap },
    FinestSafeMap { sampler: &'a Sampler, desc: MapDesc },
}

impl ViewCall<'_> {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Sample { .. } => "sample",
            Self::Load { .. } => "load",
            Self::GenerateMips => "generate_mips",
            Self::ProveResidency { .. } => "prove_residency",
            Self::FinestSafeMap { .. } => "finest_safe_map",
        }
    }
}

fn with_status<T>(values: Vec<T>, reader: &Reader<'_>, taps: &[Tap]) -> Vec<Feedback<T>> {
    let status = reader.fully_mapped(taps, values.len());
    values.into_iter().zip(status).map(|(value, fully_mapped)| Feedback { value, fully_mapped }).collect()
}

impl Device {
    /// One SampleLevel, SampleGrad or Gather: red, green, blue and alpha.
    ///
    /// ```
    /// # use tilemu::*;
    /// let device = Device::new();
    /// let pool = device.create_tile_pool("pool", PoolDesc::tiles(1))?;
    /// let texture = device.create_texture("terrain", TextureDesc::new(Format::R8G8B8A8_UNORM, 256, 128))?;
    /// device.map(&texture, TileCoord::new(0, 0, 0), &pool, 0)?;
    /// device.update_tiles(&texture, TileCoord::new(0, 0, 0), Data::repeat(&[255, 0, 0, 255]))?;
    ///
    /// let at = |u| device.sample(&texture, &Sampler::linear(), Sample::level([u, 0.5], 0.0));
    /// assert_eq!(at(0.25)?, [1.0, 0.0, 0.0, 1.0]);
    /// assert!(at(0.499).is_err(), "the filter reaches the unmapped tile to the right");
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// The view, the sampler or the sample is invalid, or needs Tier 2.
    #[track_caller]
    pub fn sample<'a>(
        &self,
        view: impl Into<View<'a>>,
        sampler: &Sampler,
        sample: Sample,
    ) -> Result<[f32; 4]> {
        Ok(self.sample_batch(view, sampler, &[sample])?[0])
    }

    /// Many samples as one access, which is much faster. If one fails, the whole call does.
    ///
    /// # Errors
    /// As [`sample`](Self::sample), or there are more than 2^24.
    #[track_caller]
    pub fn sample_batch<'a>(
        &self,
        view: impl Into<View<'a>>,
        sampler: &Sampler,
        samples: &[Sample],
    ) -> Result<Vec<[f32; 4]>> {
        let call = ViewCall::Sample { sampler, samples, with_status: false };
        self.shade(view.into(), call, |reader, taps| reader.sample(taps, sampler, samples))
    }

    /// Samples with status feedback.
    ///
    /// # Errors
    /// As [`sample_batch`](Self::sample_batch), and always on Tier 1.
    #[track_caller]
    pub fn sample_batch_with_status<'a>(
        &self,
        view: impl Into<View<'a>>,
        sampler: &Sampler,
        samples: &[Sample],
    ) -> Result<Vec<Feedback<[f32; 4]>>> {
        let call = ViewCall::Sample { sampler, samples, with_status: true };
        self.shade(view.into(), call, |reader, taps| {
            with_status(reader.sample(taps, sampler, samples), reader, taps)
        })
    }

    /// One Load: a texel with no filter, and in an integer format its exact integers.
    ///
    /// # Errors
    /// The view is invalid.
    #[track_caller]
    pub fn load<'a>(&self, view: impl Into<View<'a>>, load: Load) -> Result<TexelValue> {
        Ok(self.load_batch(view, &[load])?[0])
    }

    /// Many loads as one access, which is much faster. If one fails, the whole call does.
    ///
    /// # Errors
    /// The view is invalid, or there are more than 2^24.
    #[track_caller]
    pub fn load_batch<'a>(&self, view: impl Into<View<'a>>, loads: &[Load]) -> Result<Vec<TexelValue>> {
        let call = ViewCall::Load { loads, with_status: false };
        self.shade(view.into(), call, |reader, taps| reader.load(taps, loads.len()))
    }

    /// Loads with status feedback.
    ///
    /// # Errors
    /// As [`load_batch`](Self::load_batch), and always on Tier 1.
    #[track_caller]
    pub fn load_batch_with_status<'a>(
        &self,
        view: impl Into<View<'a>>,
        loads: &[Load],
    ) -> Result<Vec<Feedback<TexelValue>>> {
        let call = ViewCall::Load { loads, with_status: true };
        self.shade(view.into(), call, |reader, taps| {
            with_status(reader.load(taps, loads.len()), reader, taps)
        })
    }

    /// SetResourceMinLOD: no view of the texture reads a finer LOD, counted from the texture's mip 0.
    ///
    /// # Errors
    /// The texture lacks `RESOURCE_CLAMP`, or the LOD is not from 0 to its number of mips.
    #[track_caller]
    pub fn set_resource_min_lod(&self, resource: &Resource, min_lod: f32) -> Result<()> {
        self.call(Command::SetResourceMinLod { resource, min_lod }, |_| {
            resource.check_misc_flag(MiscFlags::RESOURCE_CLAMP)?;
            let mip_levels = resource.tiling().mip_levels();
            require!((0.0..=mip_levels as f32).contains(&min_lod), ResourceMinLod { min_lod, mip_levels });
            resource.min_lod_bits().store(min_lod.to_bits(), Relaxed);
            Ok(())
        })
    }

    #[track_caller]
    fn shade<T>(
        &self,
        view: View<'_>,
        call: ViewCall<'_>,
        read: impl FnOnce(&mut Reader<'_>, &[Tap]) -> T,
    ) -> Result<T> {
        let batch = self.batch(view, call);
        let (batch, tiles) = self.call(Command::OnView { view, call }, |engine| {
            let batch = batch?;
            let tiles = batch.perform(engine, view.resource.id(), call)?;
            Ok((batch, tiles))
        })?;
        let pages: Vec<_> =
            tiles.iter().map(|(view, is_mapped)| Page::new(view.as_ref(), *is_mapped)).collect();
        let pitch = view.resource.tiling().element.tile_pitch();
        Ok(read(&mut Reader::new(batch.codec, pitch, &batch.slots, &pages), &batch.taps.taps))
    }

    fn batch<'a>(&self, view: View<'a>, call: ViewCall<'_>) -> Result<Batch<'a>, InvalidArgument> {
        let (surface, tier) = (view.surface()?, self.capabilities().tier);
        let codec = view.desc.codec(surface.tiling, self.capabilities().api);
        let check = |length: usize, with_status: bool| {
            require!(length <= MAX_BATCH as usize, BatchTooLarge { length, max: MAX_BATCH });
            if with_status {
                tier1::check_sampler_feature(SamplerFeature::StatusFeedback, tier)
            } else {
                Ok(())
            }
        };
        let taps = match call {
            ViewCall::Sample { sampler, samples, with_status } => {
                check(samples.len(), with_status)?;
                let plan = Plan::new(surface.clone(), sampler, tier)?;
                check_sampled_format(&codec.clone()?, sampler, samples)?;
                plan.taps(samples)?
            }
            ViewCall::Load { loads, with_status } => {
                check(loads.len(), with_status)?;
                Taps::of_loads(&surface, &codec.clone()?, loads)
            }
            _ => Taps::default(),
        };
        Ok(Batch::new(surface, codec?, taps))
    }
}

fn check_sampled_format(codec: &Codec, sampler: &Sampler, samples: &[Sample]) -> Result<(), InvalidArgument> {
    let (format, gathers) = (codec.format, |sample: &Sample| matches!(sample.kind, SampleKind::Gather(_)));
    require!(format.can_filter() || samples.iter().all(gathers), UnfilterableFormat { format });
    require!(
        !sampler.compares() || matches!(format, Format::R32_FLOAT | Format::R16_UNORM),
        ComparisonFormat { format }
    );
    Ok(())
}
