//! `--stats` as a table.

use std::io::{self, Write};

use indicatif::BinaryBytes;

use crate::{
    outcome::Statistics,
    terminal::{BLUE, counted, grouped},
};

const LISTED_OBJECTS: usize = 20;

/// A Direct3D program has no call that measures its map, so it is not told that none did.
pub fn print(stats: &Statistics, is_of_program: bool, out: &mut impl Write) -> io::Result<()> {
    let mut row = |name: &str, value: String| writeln!(out, "  {BLUE}{name:16}{BLUE:#}{value}");
    row("tiles mapped", grouped(stats.tiles_mapped))?;
    row("tiles uploaded", grouped(stats.tiles_uploaded))?;
    row("uploaded again", grouped(stats.tiles_uploaded_again))?;
    row("evicted unread", grouped(stats.tiles_evicted_unread))?;
    let (peak, now) = (counted(stats.peak_pool_tiles_in_use, "tile"), grouped(stats.pool_tiles_in_use));
    row("peak pool use", format!("{peak}; {now} at the end"))?;
    let excess = stats.map_excess.as_ref().map(|excess| {
        let (coarser, cells) = (grouped(excess.coarser_cells), counted(excess.cells, "cell"));
        format!(
            "{coarser} of {cells} coarser than need be; mean {:.2} LOD, most {:.2}",
            excess.mean, excess.max
        )
    });
    let unmeasured = "not measured: no prove_residency line had a safe map to compare with";
    if let Some(excess) = excess.or((!is_of_program).then(|| unmeasured.into())) {
        row("map excess", excess)?;
    }
    row("live objects", grouped(stats.live_object_count))?;
    for object in stats.live_objects.iter().take(LISTED_OBJECTS) {
        let bytes = BinaryBytes(object.bytes);
        writeln!(out, "    {} \"{}\", {bytes}, created at {}", object.kind, object.label, object.created_at)?;
    }
    match stats.live_object_count.saturating_sub(LISTED_OBJECTS as u64) {
        0 => Ok(()),
        more => writeln!(out, "    and {} more", grouped(more)),
    }
}
