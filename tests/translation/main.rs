//! Address translation: one at a time and on every back end that this CPU has.

mod addresses;
mod bytes;
mod faults;
mod miri;
mod oracle;
mod snapshots;

use proptest::test_runner::{Config, RngSeed};
use tilemu::{
    Address, Backend, Device, Fault, Format, PoolDesc, PoolTile, Resource, Result, Texel, TextureDesc,
    TilePool, Translation, Translator,
};

type Answer = Result<Address, Fault>;

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0x7113), failure_persistence: None, ..Config::default() }
}

fn pool(device: &Device, tiles: u32) -> TilePool {
    device.create_tile_pool("pool", PoolDesc::tiles(tiles)).unwrap()
}

/// Its tiles are 128x128.
fn rgba8(width: u32, height: u32) -> TextureDesc {
    TextureDesc::new(Format::R8G8B8A8_UNORM, width, height)
}

/// Asserts that every back end gives the same bits, which mean what one at a time gives.
fn agreed<Q: Copy + std::fmt::Debug>(
    translator: &Translator,
    queries: &[Q],
    one: impl Fn(&Translator, Q) -> Answer,
    batch: impl Fn(&Translator, &[Q], &mut [Translation]) -> Result<()>,
) -> Vec<Answer> {
    let answers: Vec<_> = queries.iter().map(|&query| one(translator, query)).collect();
    let mut first_results = None;
    for backend in Backend::supported() {
        let mut results = vec![Translation::default(); queries.len()];
        batch(&translator.with_backend(backend).unwrap(), queries, &mut results).unwrap();
        for ((result, answer), query) in results.iter().zip(&answers).zip(queries) {
            assert_eq!(result.address(), *answer, "{query:?} on {backend}");
        }
        assert_eq!(*first_results.get_or_insert_with(|| results.clone()), results, "bits on {backend}");
    }
    answers
}

fn of_texels(translator: &Translator, texels: &[Texel]) -> Vec<Answer> {
    agreed(translator, texels, Translator::translate, Translator::translate_batch)
}

fn of_offsets(translator: &Translator, offsets: &[u64]) -> Vec<Answer> {
    agreed(translator, offsets, Translator::translate_offset, Translator::translate_offset_batch)
}

/// The pool tile of a texel, asked often enough to fill a group of the widest vectors.
fn tile_at(translator: &Translator, subresource: u32, x: u32, y: u32) -> Result<PoolTile, Fault> {
    const COPIES: usize = if cfg!(miri) { 9 } else { 81 };
    of_texels(translator, &[Texel::new(subresource, x, y); COPIES])[0].map(Address::tile)
}

fn tile_now(
    device: &Device,
    texture: &Resource,
    subresource: u32,
    x: u32,
    y: u32,
) -> Result<PoolTile, Fault> {
    tile_at(&device.translator(texture).unwrap(), subresource, x, y)
}
