//! Samples, loads, GenerateMips and the residency proof.

use std::borrow::Cow;

use super::{context::Device, handles::Resource};
use crate::{
    commands::{Answer, Command, ViewAnswer, ViewCall, ViewCommand},
    report::Result,
    sampling::{
        Feedback, Load, MapDesc, Proof, ResidencyMap, Sample, Sampler, TexelValue, ViewDesc,
        entries::{Results, Wanted},
    },
};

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

impl Resource {
    /// A view of it, which is judged when it is used.
    pub fn view(&self, desc: ViewDesc) -> View<'_> {
        View { resource: self, desc }
    }

    /// GetResourceMinLOD.
    pub fn min_lod(&self) -> f32 {
        self.device().state().gpu[self.id()].min_lod
    }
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
        Ok(self.take_samples(view.into(), sampler, samples, Wanted::Values)?.colors)
    }

    /// The same access as [`sample_batch`](Self::sample_batch), with the same reports and no values. It reads
    /// and decodes no texel, so it is quicker.
    ///
    /// # Errors
    /// As [`sample_batch`](Self::sample_batch).
    #[track_caller]
    pub fn check_samples<'a>(
        &self,
        view: impl Into<View<'a>>,
        sampler: &Sampler,
        samples: &[Sample],
    ) -> Result<()> {
        self.take_samples(view.into(), sampler, samples, Wanted::Nothing).map(drop)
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
        let results = self.take_samples(view.into(), sampler, samples, Wanted::ValuesAndStatus)?;
        Ok(with_status(results.colors, results.fully_mapped))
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
        Ok(self.take_loads(view.into(), loads, Wanted::Values)?.texels)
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
        let results = self.take_loads(view.into(), loads, Wanted::ValuesAndStatus)?;
        Ok(with_status(results.texels, results.fully_mapped))
    }

    /// SetResourceMinLOD: no view of the texture reads a finer LOD, counted from the texture's mip 0.
    ///
    /// # Errors
    /// The texture lacks `RESOURCE_CLAMP`, or the LOD is not from 0 to its number of mips.
    #[track_caller]
    pub fn set_resource_min_lod(&self, resource: &Resource, min_lod: f32) -> Result<()> {
        self.execute(&self.on_view(resource.into(), ViewCall::SetResourceMinLod(min_lod))?).map(drop)
    }

    /// Fills each of a view's mips but the first from the one before it, packed mips too. A texel is
    /// a bilinear sample at its centre, which for even sizes is the mean of four. It counts as a copy,
    /// not as rendering.
    ///
    /// # Errors
    /// The texture lacks `GENERATE_MIPS`, the view is invalid, or its format does not support this.
    /// The new mips do not fit the memory budget.
    #[track_caller]
    pub fn generate_mips<'a>(&self, view: impl Into<View<'a>>) -> Result<()> {
        self.execute(&self.on_view(view.into(), ViewCall::GenerateMips)?).map(drop)
    }

    /// Whether any sample that obeys a residency map, at any coordinate and any LOD, can reach a NULL
    /// or unwritten texel. It is not an access, and raises no rule.
    ///
    /// The shader reads a LOD from the map and asks for none finer: with SampleLevel, or under an
    /// anisotropic sampler by scaling the gradients of SampleGrad. The map's [`MapDesc`] says whether it
    /// also uses offsets and gathers.
    ///
    /// ```
    /// # use tilemu::*;
    /// let device = Device::new();
    /// let pool = device.create_tile_pool("pool", PoolDesc::tiles(1))?;
    /// let desc = TextureDesc::new(Format::R8G8B8A8_UNORM, 256, 128).mip_levels(2);
    /// let texture = device.create_texture("terrain", desc)?;
    /// device.map_to_single(&texture, TileRegion::Whole, &pool, 0)?;
    /// device.update_tiles(&texture, TileCoord::new(0, 0, 0), Data::repeat(&[0]))?;
    /// device.unmap(&texture, TileCoord::new(1, 0, 0))?;
    ///
    /// // Mip 0 is resident on the left, but a filter at the middle also reads the right.
    /// let (sampler, desc) = (Sampler::linear(), MapDesc::new(4, 1));
    /// let naive = ResidencyMap::new(desc, [0u8, 0, 1, 1])?;
    /// assert!(!device.prove_residency(&texture, &sampler, &naive)?.is_safe());
    /// let finest = device.finest_safe_map(&texture, &sampler, desc)?;
    /// assert_eq!(finest, Some(ResidencyMap::new(desc, [0u8, 1, 1, 1])?));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// The view or the sampler is invalid, or the map's layers do not match the view's slices, or the
    /// search would take more than 2^31 reads of the map.
    #[track_caller]
    pub fn prove_residency<'a>(
        &self,
        view: impl Into<View<'a>>,
        sampler: &Sampler,
        map: &ResidencyMap,
    ) -> Result<Proof> {
        let command = self
            .on_view(view.into(), ViewCall::ProveResidency { sampler: *sampler, map: Cow::Borrowed(map) })?;
        let Answer::View(ViewAnswer::Proof(proof)) = self.execute(&command)? else {
            unreachable!("a proof answers with its verdict")
        };
        Ok(*proof)
    }

    /// A safe map of whole LODs, none of which can be lowered. `None` if no map is safe, as when the
    /// coarsest mip has a hole; [`prove_residency`](Self::prove_residency) then shows where.
    ///
    /// # Errors
    /// As [`prove_residency`](Self::prove_residency), or the map's description is invalid, or the
    /// search does not fit the memory budget.
    #[track_caller]
    pub fn finest_safe_map<'a>(
        &self,
        view: impl Into<View<'a>>,
        sampler: &Sampler,
        desc: MapDesc,
    ) -> Result<Option<ResidencyMap>> {
        let command = self.on_view(view.into(), ViewCall::FinestSafeMap { sampler: *sampler, desc })?;
        let Answer::View(ViewAnswer::FinestMap(map)) = self.execute(&command)? else {
            unreachable!("a search answers with its map")
        };
        Ok(map)
    }

    fn on_view<'a>(&self, view: View<'_>, call: ViewCall<'a>) -> Result<Command<'a>> {
        self.id_of(view.resource)?;
        Ok(Command::View(ViewCommand { resource: view.resource.identity().clone(), view: view.desc, call }))
    }

    #[track_caller]
    fn take_samples(
        &self,
        view: View<'_>,
        sampler: &Sampler,
        samples: &[Sample],
        wanted: Wanted,
    ) -> Result<Results> {
        self.take_batch(view, ViewCall::Sample { sampler: *sampler, samples: samples.into(), wanted })
    }

    #[track_caller]
    pub(crate) fn take_loads(&self, view: View<'_>, loads: &[Load], wanted: Wanted) -> Result<Results> {
        self.take_batch(view, ViewCall::Load { loads: loads.into(), wanted })
    }

    #[track_caller]
    fn take_batch(&self, view: View<'_>, call: ViewCall<'_>) -> Result<Results> {
        let command = self.on_view(view, call)?;
        let Answer::View(ViewAnswer::Texels(mut batch)) = self.execute(&command)? else {
            unreachable!("a batch answers with its texels")
        };
        batch.take_results()
    }
}

fn with_status<T>(values: Vec<T>, status: Option<Vec<bool>>) -> Vec<Feedback<T>> {
    let status = status.unwrap_or_default();
    values.into_iter().zip(status).map(|(value, fully_mapped)| Feedback { value, fully_mapped }).collect()
}
