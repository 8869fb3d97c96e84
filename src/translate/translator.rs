//! The public face of translation: it checks a call's arguments, and hands them to `scalar` or `vector`.

use std::{fmt, sync::Arc};

use super::{
    address::{Address, Fault, Texel, Translation},
    backend::Backend,
    geometry::Geometry,
    scalar,
    table::Table,
    vector::Kernels,
};
use crate::{layout::Tiling, report::Result, types::require};

const CACHE_LINE: usize = 64;
/// The fewest queries for which aligning the results pays.
const LONG_BATCH: usize = 512;

/// A snapshot of one resource's mappings, from [`Device::translator`](crate::Device::translator).
///
/// Like work already sent to a GPU, it keeps seeing the mappings and rule levels that it was taken with.
/// It checks bounds and each rule that [may remove a device](crate::Rule::removes_device), but records no
/// access and logs no report. Using it takes no lock and allocates nothing; clones share its tables.
#[derive(Clone)]
pub struct Translator {
    geometry: Geometry,
    kernels: Arc<Kernels>,
    table: Arc<Table>,
    backend: Backend,
}

impl Translator {
    /// A translator in which every tile is NULL, and so gives the fault `null`.
    pub(crate) fn new(tiling: &Tiling, null: Fault) -> Self {
        let geometry = Geometry::new(tiling, null.to_bits());
        let kernels = Arc::new(Kernels::new(tiling, &geometry));
        Self {
            geometry,
            kernels,
            table: Table::new(tiling.total_tiles(), null).into(),
            backend: Backend::best(),
        }
    }

    pub(crate) fn null(&self) -> Fault {
        self.table.null()
    }

    /// Copies the table first if another translator shares it.
    pub(crate) fn table_mut(&mut self) -> &mut Table {
        Arc::make_mut(&mut self.table)
    }

    /// The address of a texel's first byte.
    ///
    /// # Errors
    /// The texel is out of bounds or unmapped, or touching it breaks a rule.
    #[inline(always)]
    pub fn translate(&self, texel: Texel) -> Result<Address, Fault> {
        scalar::texel(&self.geometry, self.table.entries(), texel).address()
    }

    /// The address of a byte of a buffer.
    ///
    /// # Errors
    /// As [`Self::translate`].
    #[inline(always)]
    pub fn translate_offset(&self, offset: u64) -> Result<Address, Fault> {
        scalar::byte(&self.geometry, self.table.entries(), offset).address()
    }

    /// Translates each texel into the result at the same index. Subresources may be mixed, and a
    /// fault affects only its own result.
    ///
    /// # Errors
    /// The resource is a buffer, or the slices differ in length. No result is then written.
    pub fn translate_batch(&self, texels: &[Texel], results: &mut [Translation]) -> Result<()> {
        require!(!self.geometry.is_buffer(), TexelsOfBuffer);
        check_lengths(texels.len(), results.len())?;
        let (geometry, entries) = (&self.geometry, self.table.entries());
        in_vectors(
            texels,
            results,
            |texels, results| self.kernels.texels(self.backend, entries, texels, results),
            |texels, results| scalar::texels(geometry, entries, texels, results),
        );
        Ok(())
    }

    /// As [`Self::translate_batch`], for byte offsets in a buffer.
    ///
    /// # Errors
    /// The resource is a texture, or the slices differ in length. No result is then written.
    pub fn translate_offset_batch(&self, offsets: &[u64], results: &mut [Translation]) -> Result<()> {
        require!(self.geometry.is_buffer(), OffsetsOfTexture);
        check_lengths(offsets.len(), results.len())?;
        let (geometry, entries) = (&self.geometry, self.table.entries());
        in_vectors(
            offsets,
            results,
            |offsets, results| self.kernels.offsets(self.backend, entries, offsets, results),
            |offsets, results| scalar::bytes(geometry, entries, offsets, results),
        );
        Ok(())
    }

    /// The back end that batches run on.
    pub fn backend(&self) -> Backend {
        self.backend
    }

    /// The same snapshot on another back end.
    ///
    /// # Errors
    /// This CPU cannot run it.
    pub fn with_backend(&self, backend: Backend) -> Result<Self> {
        require!(backend.is_supported(), UnsupportedBackend { backend: backend.name() });
        Ok(Self { backend, ..self.clone() })
    }
}

/// Gives `vector` as many queries as it takes, and `scalar` those at either end. In a long batch the
/// vectors start on a cache line of the results, since a store across two lines costs double.
fn in_vectors<Q>(
    queries: &[Q],
    results: &mut [Translation],
    vector: impl Fn(&[Q], &mut [Translation]) -> usize,
    scalar: impl Fn(&[Q], &mut [Translation]),
) {
    let mut done = 0;
    if queries.len() >= LONG_BATCH {
        done = results.as_ptr().addr().wrapping_neg() % CACHE_LINE / size_of::<Translation>();
        scalar(&queries[..done], &mut results[..done]);
    }
    done += vector(&queries[done..], &mut results[done..]);
    scalar(&queries[done..], &mut results[done..]);
}

fn check_lengths(expected: usize, length: usize) -> Result<()> {
    require!(length == expected, ListLength { list: "results", length, expected });
    Ok(())
}

impl fmt::Debug for Translator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Translator").field("backend", &self.backend).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Api, BufferDesc, Device, PoolDesc, TileRegion};

    /// A table that is still held is copied before it is written, so one that is shared was not rebuilt.
    #[test]
    fn releasing_a_heap_rebuilds_only_the_tables_that_map_it() {
        let device = Device::builder().api(Api::D3D12).build();
        let [released, kept] = [(); 2].map(|()| device.create_tile_pool("heap", PoolDesc::tiles(1)).unwrap());
        let buffers = [(); 3].map(|()| device.create_buffer("buffer", BufferDesc::tiles(1)).unwrap());
        let take_all = || buffers.each_ref().map(|buffer| device.translator(buffer).unwrap());
        for (buffer, heap) in buffers.iter().zip([&released, &kept, &released]) {
            device.map(buffer, TileRegion::Whole, heap, 0).unwrap();
        }
        take_all();
        // The last buffer has mapped the heap, but no longer does.
        device.map(&buffers[2], TileRegion::Whole, &kept, 0).unwrap();

        let before = take_all();
        released.release();
        let (after, again) = (take_all(), take_all());
        let shared = |a: &[Translator; 3], b: &[Translator; 3]| {
            [0, 1, 2].map(|nth| Arc::ptr_eq(&a[nth].table, &b[nth].table))
        };
        assert_eq!(shared(&before, &after), [false, true, true]);
        assert_eq!(shared(&after, &again), [true; 3]);
        let tiles = after.map(|translator| translator.translate_offset(0).map(Address::tile));
        assert_eq!(tiles, [Err(Fault::ReleasedHeapAccess), Ok(kept.tile(0)), Ok(kept.tile(0))]);
    }
}
