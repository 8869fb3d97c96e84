//! CopyTileMappings.

use crate::support::*;

/// Specification 5.9.3.1.
#[test]
fn mapped_and_null_tiles_are_both_copied() -> Result<()> {
    let rig = Rig::new();
    let [source, destination] = [10, 20].map(|first| rig.mapped("buffer", BufferDesc::tiles(5), first));
    rig.unmap(&source, tile(1))?;
    rig.copy_tile_mappings(&destination, tile(1), &source, run(0, 3))?;
    assert_eq!([rig.table(&source), rig.table(&destination)], ["10 - 12 13 14", "20 10 - 12 24"]);
    Ok(())
}

/// Specification 5.9.3.1.
#[test]
fn an_overlapping_copy_of_mappings_reads_its_source_first() -> Result<()> {
    let rig = Rig::new();
    let buffer = rig.mapped("buffer", BufferDesc::tiles(4), 0);
    rig.copy_tile_mappings(&buffer, tile(1), &buffer, run(0, 3))?;
    assert_eq!(rig.table(&buffer), "0 0 1 2");
    rig.copy_tile_mappings(&buffer, tile(0), &buffer, run(1, 3))?;
    assert_eq!(rig.table(&buffer), "0 1 2 2");
    Ok(())
}

/// Guide, Tier 1, which names this call in the rule about buffers and textures.
#[test]
fn one_size_is_walked_separately_in_resources_of_any_shape() -> Result<()> {
    let rig = Rig::new();
    let (source, narrow) = (rig.mapped("source", rgba(384, 256), 0), rig.unmapped("narrow", rgba(256, 384)));
    rig.copy_tile_mappings(&narrow, TileCoord::new(0, 1, 0), &source, TileRegion::rect(tile(1), 2, 2))?;
    assert_eq!(rig.table(&narrow), "- - 1 2 4 5");
    let buffer = rig.unmapped("buffer", BufferDesc::tiles(7));
    rig.silent(rig.copy_tile_mappings(&buffer, tile(1), &source, WHOLE));
    assert_eq!(rig.table(&buffer), "- 0 1 2 3 4 5");
    Ok(())
}

/// Specification 5.9.3.1: a resource keeps its pool even with nothing mapped.
#[test]
fn the_destination_moves_to_the_pool_of_the_source_even_for_null_tiles() -> Result<()> {
    let rig = Rig::new();
    let other = rig.create_tile_pool("other", PoolDesc::tiles(1))?;
    let [source, never_mapped] = ["source", "never mapped"].map(|label| rig.unmapped(label, strip(1)));
    let destination = rig.mapped("destination", strip(3), 0);
    rig.copy_tile_mappings(&destination, tile(0), &never_mapped, WHOLE)?;
    assert_eq!(rig.table(&destination), "- 1 2");

    rig.map(&source, WHOLE, &other, 0)?;
    rig.copy_tile_mappings(&destination, tile(1), &source, WHOLE)?;
    assert_eq!(rig.residency(&destination)?.mapped(), [(1, other.tile(0))]);

    rig.map(&destination, WHOLE, &rig.pool, 0)?;
    rig.unmap(&source, WHOLE)?;
    rig.copy_tile_mappings(&destination, tile(0), &source, WHOLE)?;
    assert_eq!(rig.table(&destination), "- - -");
    rig.ensure_clean()
}

/// Specification 5.9.2.2.2: such mappings keep their memory.
#[test]
fn mappings_past_the_end_of_a_shrunk_pool_are_copied_with_their_contents() -> Result<()> {
    let rig = Rig::with_level(Rule::MappedPastPoolEnd, Level::Off);
    let buffer = rig.mapped("buffer", BufferDesc::tiles(2), 4);
    rig.update_tiles(&buffer, tile(1), Data::repeat(b"kept"))?;
    rig.resize_tile_pool(&rig.pool, 0)?;
    rig.copy_tile_mappings(&buffer, tile(0), &buffer, tile(1))?;
    assert_eq!(rig.silent(rig.read(&buffer, Area::bytes(0..4))), b"kept");
    Ok(())
}
