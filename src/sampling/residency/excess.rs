//! How much coarser a residency map is than it need be.

use super::map::ResidencyMap;

/// The detail that a map gives away, against the finest map that is safe.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MapExcess {
    /// The cells of the map.
    pub cells: u64,
    /// Those whose LOD is coarser than it need be.
    pub coarser_cells: u64,
    /// By how many LODs, averaged over every cell.
    pub mean: f32,
    /// By how many LODs, in the worst cell.
    pub max: f32,
}

impl MapExcess {
    /// A LOD past the last mip gives nothing more away.
    pub(crate) fn between(map: &ResidencyMap, finest: &ResidencyMap, last_mip: u32) -> Self {
        let excess = || {
            map.lods()
                .iter()
                .zip(finest.lods())
                .map(|(lod, finest)| (lod.min(last_mip as f32) - finest).max(0.0))
        };
        let cells = map.lods().len() as u64;
        Self {
            cells,
            coarser_cells: excess().filter(|&lods| lods > 0.0).count() as u64,
            mean: (excess().map(f64::from).sum::<f64>() / cells as f64) as f32,
            max: excess().fold(0.0, f32::max),
        }
    }

    /// The two as one map.
    #[cfg(feature = "trace")]
    pub(crate) fn with(self, other: Self) -> Self {
        let (cells, sum) =
            (self.cells + other.cells, |excess: Self| f64::from(excess.mean) * excess.cells as f64);
        let mean = ((sum(self) + sum(other)) / cells as f64) as f32;
        Self {
            cells,
            coarser_cells: self.coarser_cells + other.coarser_cells,
            mean,
            max: self.max.max(other.max),
        }
    }
}
