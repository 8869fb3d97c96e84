//! The residency proof, on the holes that a texture has now.

use super::{
    Device,
    command::Command,
    sample::{View, ViewCall},
};
use crate::{
    report::Result,
    sampling::{
        MapDesc, Proof, ResidencyMap, Sampler,
        plan::Plan,
        residency::{Scan, holes},
    },
};

impl Device {
    /// Whether any sample that obeys a residency map, at any coordinate and any LOD, can reach a NULL
    /// or unwritten texel. It is not an access, and raises no rule.
    ///
    /// The shader reads a LOD from the map and asks for none finer: with SampleLevel, or under an
    /// anisotropic sampler by scaling the gradients of SampleGrad. It uses no offsets.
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
    /// The view or the sampler is invalid, or the map's layers do not match the view's slices.
    #[track_caller]
    pub fn prove_residency<'a>(
        &self,
        view: impl Into<View<'a>>,
        sampler: &Sampler,
        map: &ResidencyMap,
    ) -> Result<Proof> {
        self.scan(view.into(), ViewCall::ProveResidency { sampler, map }, sampler, *map.desc(), |scan| {
            scan.prove(map)
        })
    }

    /// A safe map of whole LODs, none of which can be lowered. `None` if no map is safe, as when the
    /// coarsest mip has a hole; [`prove_residency`](Self::prove_residency) then shows where.
    ///
    /// # Errors
    /// As [`prove_residency`](Self::prove_residency), or the map's description is invalid.
    #[track_caller]
    pub fn finest_safe_map<'a>(
        &self,
        view: impl Into<View<'a>>,
        sampler: &Sampler,
        desc: MapDesc,
    ) -> Result<Option<ResidencyMap>> {
        self.scan(view.into(), ViewCall::FinestSafeMap { sampler, desc }, sampler, desc, |scan| scan.finest())
    }

    #[track_caller]
    fn scan<T>(
        &self,
        view: View<'_>,
        call: ViewCall<'_>,
        sampler: &Sampler,
        desc: MapDesc,
        ask: impl FnOnce(&Scan<'_>) -> T,
    ) -> Result<T> {
        self.call(Command::OnView { view, call }, |engine| {
            let (gpu, plan) = (&*engine.gpu, Plan::new(view.surface()?, sampler, engine.gpu.tier)?);
            let holes = |subresource| holes(gpu, &gpu[view.resource.id()], subresource);
            Ok(ask(&Scan::new(&plan, desc, &holes)?))
        })
    }
}
