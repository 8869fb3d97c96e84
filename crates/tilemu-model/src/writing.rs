//! What a write leaves in the pool tiles behind it.

use std::ops::Range;

use crate::{
    effect::{Access, Effect, Kind},
    geometry::TILE,
    state::{
        ByteSet, Bytes, Contents, KNOWN, PastWrite, PoolTile, ResourceTile, State, UNDEFINED, UNKNOWN,
        Unpredictable,
    },
};

/// The tiles of a write, grouped by the pool tile behind them.
pub fn by_pool_tile(state: &State, write: &Access) -> Vec<(PoolTile, Vec<ResourceTile>)> {
    let mut groups: Vec<(PoolTile, Vec<_>)> = Vec::new();
    for &tile in &write.tiles {
        let Some(pool_tile) = state.judged_pool_tile(tile) else { continue };
        match groups.iter_mut().find(|(other, _)| *other == pool_tile) {
            Some((_, tiles)) => tiles.push(tile),
            None => groups.push((pool_tile, vec![tile])),
        }
    }
    groups
}

/// What comes of writing one pool tile through several tiles at once.
#[derive(Default)]
pub struct Duplicates {
    pub left_undefined: Vec<Range<usize>>,
    /// Padding is never reported, nor are bytes that were undefined to begin with.
    pub is_reported: bool,
    /// Some texels cannot be compared, since their values are unknown.
    pub may_be_more: bool,
}

/// `tiles` share a pool tile.
pub fn duplicates(state: &State, write: &Access, data: &Bytes, tiles: &[ResourceTile]) -> Duplicates {
    let mut found = Duplicates::default();
    if tiles.len() == 1 {
        return found;
    } else if write.kind == Kind::Render {
        let left_undefined = tiles.iter().flat_map(|&tile| write.bytes_in(tile)).collect();
        return Duplicates { left_undefined, is_reported: true, may_be_more: false };
    }
    let (mut earlier, mut written, mut real) =
        (Bytes::new(TILE, UNDEFINED), ByteSet::default(), ByteSet::default());
    let size = state.desc(write.resource).sample_bytes();
    for &tile in tiles {
        write.texel_bytes_in(state, tile).into_iter().for_each(|bytes| real.insert(bytes));
        for run in write.runs_in(tile) {
            let new = (&data.values[run.in_caller_memory()], &data.states[run.in_caller_memory()]);
            let old = (&earlier.values[run.bytes.clone()], &earlier.states[run.bytes.clone()]);
            if written.contains_any(run.bytes.clone()) && (old != new || new.1.contains(&UNKNOWN)) {
                for start in (0..run.bytes.len()).step_by(size) {
                    let (byte, end) = (run.bytes.start + start, start + size);
                    let is_undefined = old.1[start] == UNDEFINED || new.1[start] == UNDEFINED;
                    if !written.contains(byte) {
                        continue;
                    }
                    // The rules do not say whether a texel that is partly undefined is compared.
                    let is_partly_defined = |states: &[u8]| {
                        states.contains(&UNDEFINED) && states.iter().any(|&state| state != UNDEFINED)
                    };
                    found.may_be_more |=
                        is_partly_defined(&old.1[start..end]) || is_partly_defined(&new.1[start..end]);
                    match if is_undefined { Ok(true) } else { differ(old, new, start..end) } {
                        Ok(true) => {
                            found.left_undefined.push(byte..byte + size);
                            found.is_reported |= !is_undefined && real.contains(byte);
                        }
                        Ok(false) => {}
                        Err(Unpredictable) => found.may_be_more = true,
                    }
                }
            }
            earlier.copy_from(run.bytes.clone(), data, run.in_caller_memory());
            written.insert(run.bytes.clone());
        }
    }
    found
}

/// Whether two defined texels differ. Each side is its values and their states.
fn differ(old: (&[u8], &[u8]), new: (&[u8], &[u8]), bytes: Range<usize>) -> Result<bool, Unpredictable> {
    let mut answer = Ok(false);
    for byte in bytes {
        if old.1[byte] != KNOWN || new.1[byte] != KNOWN {
            answer = Err(Unpredictable);
        } else if old.0[byte] != new.0[byte] {
            return Ok(true);
        }
    }
    answer
}

/// The new contents of each pool tile that the write changes.
pub fn contents_after(state: &State, effect: &Effect) -> Result<Vec<(PoolTile, Contents)>, Unpredictable> {
    let (Some(write), data) = (&effect.write, &effect.data) else { return Ok(Vec::new()) };
    let mut changed = Vec::new();
    for (pool_tile, tiles) in by_pool_tile(state, write) {
        let mut contents = state.memory(pool_tile).contents.clone();
        for &tile in &tiles {
            write_through(&mut contents, state, write, data, tile, effect.sources_of(tile))?;
        }
        let duplicates = duplicates(state, write, data, &tiles);
        if duplicates.may_be_more {
            return Err(Unpredictable);
        }
        for bytes in duplicates.left_undefined {
            contents.bytes.states[bytes].fill(UNDEFINED);
        }
        changed.push((pool_tile, contents));
    }
    Ok(changed)
}

fn write_through(
    contents: &mut Contents,
    state: &State,
    write: &Access,
    data: &Bytes,
    tile: ResourceTile,
    copied_from: Vec<ResourceTile>,
) -> Result<(), Unpredictable> {
    let (layout, remaining) = (state.layout(tile), ByteSet::of(write.bytes_in(tile)));
    if remaining.contains_all(0..TILE) || !(contents.suits(layout)? || contents.bytes.is_zero()?) {
        *contents = Contents::default();
    }
    for run in write.runs_in(tile) {
        contents.bytes.copy_from(run.bytes.clone(), data, run.in_caller_memory());
        contents.writes.iter_mut().for_each(|earlier| earlier.remaining.remove(run.bytes.clone()));
    }
    contents.writes.retain(|earlier| earlier.remaining.contains_any(0..TILE));
    let is_rendered = write.kind == Kind::Render;
    contents.writes.push(PastWrite { through: tile, time: state.now, is_rendered, copied_from, remaining });
    contents.layout = Some(layout);
    Ok(())
}
