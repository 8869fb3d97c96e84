//! A statistic of a residency map.

use super::{context::Device, sampling::View};
use crate::{
    report::Result,
    sampling::{MapExcess, ResidencyMap, Sampler},
};

impl Device {
    /// How much coarser a residency map is than the [finest safe one](Self::finest_safe_map). `None` if no map is
    /// safe. It does not say whether this map is: [`prove_residency`](Self::prove_residency) does.
    ///
    /// # Errors
    /// As [`finest_safe_map`](Self::finest_safe_map).
    #[track_caller]
    pub fn residency_excess<'a>(
        &self,
        view: impl Into<View<'a>>,
        sampler: &Sampler,
        map: &ResidencyMap,
    ) -> Result<Option<MapExcess>> {
        let view = view.into();
        let finest = self.finest_safe_map(view, sampler, *map.desc())?;
        let mips = view.desc.mip_levels.unwrap_or(view.resource.tiling().mip_levels() - view.desc.first_mip);
        Ok(finest.map(|finest| MapExcess::between(map, &finest, mips - 1)))
    }
}
