//! The public face of translation: it checks a call's arguments, and hands them to `scalar` or `vector`.

use std::{fmt, sync::Arc};

use super::{
    address::{Address, Fault, Texel, Translation},
    backend::Backend,
    geometry::Geometry,
    scalar,
    table::Table,
    vector,
};
use crate::{layout::Tiling, report::Result, types::require};

/// A snapshot of one resource's mappings, from [`Device::translator`](crate::Device::translator).
///
/// Like work already sent to a GPU, it keeps seeing the mappings and rule levels that it was taken with.
/// It checks bounds and each rule that [may remove a device](crate::Rule::removes_device), but records no
/// access and logs no report. Using it takes no lock and allocates nothing; clones share its tables.
#[derive(Clone)]
pub struct Translator {
    geometry: Geometry,
    lane_geometry: Arc<vector::LaneGeometry>,
    table: Arc<Table>,
    backend: Backend,
}

impl Translator {
    /// A translator in which every tile is NULL, and so gives the fault `null`.
    pub(crate) fn new(tiling: &Tiling, null: Fault) -> Self {
        let geometry = Geometry::new(tiling, null.to_bits());
        let lane_geometry = Arc::new(vector::LaneGeometry::new(tiling, &geometry));
        Self {
            geometry,
            lane_geometry,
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
        let done =
            vector::translate(self.backend, &self.lane_geometry, self.table.entries(), texels, results);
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
        let done =
            vector::translate(self.backend, &self.lane_geometry, self.table.entries(), offsets, results);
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

impl fmt::Debug for Translator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Translator").field("backend", &self.backend).finish_non_exhaustive()
    }
}
