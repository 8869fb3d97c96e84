//! Choosing the kernel and the instruction set for each part of a batch.

use super::{
    avx2, avx512,
    narrow::Narrow,
    narrow_tables::NarrowTables,
    pipeline::Kernel,
    wide::{Offsets, Texels},
    wide_tables::WideTables,
};
use crate::{
    layout::Tiling,
    translate::{
        address::{Texel, Translation},
        backend::Backend,
        geometry::Geometry,
    },
};

/// The texels that go to the wide kernel after the narrow one has refused some. A batch that the narrow
/// one always refuses then loses little by the attempts.
const DETOUR: usize = 512;

/// What the vector kernels know of one resource.
///
/// Each method translates the leading queries that fill whole vectors, and says how many they were.
#[derive(Debug)]
pub(in crate::translate) struct Kernels {
    narrow: Option<NarrowTables>,
    wide: WideTables,
}

impl Kernels {
    pub fn new(tiling: &Tiling, geometry: &Geometry) -> Self {
        Self { narrow: NarrowTables::new(tiling, geometry), wide: WideTables::new(tiling, geometry) }
    }

    pub fn offsets(
        &self,
        backend: Backend,
        entries: &[u64],
        offsets: &[u64],
        results: &mut [Translation],
    ) -> usize {
        run(backend, &Offsets(&self.wide), entries, offsets, results)
    }

    pub fn texels(
        &self,
        backend: Backend,
        entries: &[u64],
        texels: &[Texel],
        results: &mut [Translation],
    ) -> usize {
        let wide = |texels: &[Texel], results: &mut [Translation]| match self.wide.is_array {
            true => run(backend, &Texels::<true>(&self.wide), entries, texels, results),
            false => run(backend, &Texels::<false>(&self.wide), entries, texels, results),
        };
        let Some(tables) = &self.narrow else { return wide(texels, results) };
        let narrow = |texels: &[Texel], results: &mut [Translation]| match self.wide.is_array {
            true => run(backend, &Narrow::<true>(tables), entries, texels, results),
            false => run(backend, &Narrow::<false>(tables), entries, texels, results),
        };

        let mut done = 0;
        loop {
            done += narrow(&texels[done..], &mut results[done..]);
            let detour = done..texels.len().min(done + DETOUR);
            let translated = wide(&texels[detour.clone()], &mut results[detour]);
            done += translated;
            if translated < DETOUR {
                return done;
            }
        }
    }
}

fn run<K: Kernel<VECTORS>, const VECTORS: usize>(
    backend: Backend,
    kernel: &K,
    entries: &[u64],
    queries: &[K::Query],
    results: &mut [Translation],
) -> usize {
    match backend {
        // SAFETY: the guard has found the features that the function is compiled for.
        Backend::Avx512 if backend.is_supported() => unsafe {
            avx512::run(kernel, entries, queries, results)
        },
        // SAFETY: as above.
        Backend::Avx2 if backend.is_supported() => unsafe { avx2::run(kernel, entries, queries, results) },
        _ => 0,
    }
}
