//! Address translation: from a texel or a buffer offset to a byte of pool memory.
//!
//! `geometry` finds the resource's tile and the offset in it, and one load from `table` then gives
//! the pool tile or the fault. `vector` does the same for many lanes at once.

mod address;
mod backend;
mod geometry;
mod scalar;
mod shortcuts;
mod snapshot;
mod table;
#[cfg_attr(not(target_arch = "x86_64"), path = "no_vector.rs")]
mod vector;
#[cfg(feature = "sampling")]
pub(crate) use vector::prefetch;

use std::{fmt, sync::Arc};

pub use address::{Address, Fault, Texel, Translation};
pub use backend::Backend;
use geometry::Geometry;
pub(crate) use snapshot::Snapshot;
use table::Table;

use crate::{layout::Tiling, report::Result, types::require};

/// A snapshot of one resource's mappings, from [`Device::translator`](crate::Device::translator).
///
/// Like work already sent to a GPU, it keeps seeing the mappings and rule levels that it was taken with.
/// It checks bounds and each rule that [may remove a device](crate::Rule::removes_device), but records no
/// access and logs no report. Using it takes no lock and allocates nothing; clones share its tables.
#[derive(Clone)]
pub struct Translator {
    geometry: Geometry,
    plan: Arc<vector::Plan>,
    table: Arc<Table>,
    backend: Backend,
}

impl Translator {
    /// A translator in which every tile answers `null`.
    pub(crate) fn new(tiling: &Tiling, null: Fault) -> Self {
        let geometry = Geometry::new(tiling, null.to_bits());
        let plan = Arc::new(vector::Plan::new(tiling, &geometry));
        Self {
            geometry,
            plan,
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
        let done = vector::translate(self.backend, &self.plan, self.table.entries(), texels, results);
        scalar::texels(&self.geometry, self.table.entries(), &texels[done..], &mut results[done..]);
        Ok(())
    }

    /// As [`Self::translate_batch`], for byte offsets in a buffer.
    ///
    /// # Errors
    /// The resource is a texture, or the slices differ in length. No result is then written.
    pub fn translate_offset_batch(&self, offsets: &[u64], results: &mut [Translation]) -> Result<()> {
        require!(self.geometry.is_buffer(), OffsetsOfTexture);
        check_lengths(offsets.len(), results.len())?;
        let done = vector::translate(self.backend, &self.plan, self.table.entries(), offsets, results);
        scalar::bytes(&self.geometry, self.table.entries(), &offsets[done..], &mut results[done..]);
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

fn check_lengths(expected: usize, length: usize) -> Result<()> {
    require!(length == expected, ListLength { list: "results", length, expected });
    Ok(())
}

/// Marks a branch as rare, so that the other gets the registers and the straight path.
#[cold]
#[inline]
fn unlikely() {}

impl fmt::Debug for Translator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Translator").field("backend", &self.backend).finish_non_exhaustive()
    }
}
