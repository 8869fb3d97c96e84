//! The rules about dummies, and about tiles that show another place's data.

use super::touch::{IsBroken, Touch, any_broken};
use crate::{
    call::UNSPECIFIED_TILE,
    effect::Kind,
    geometry::TILE,
    state::{ByteSet, Bytes, KNOWN, PastWrite, UNDEFINED, UNKNOWN, Unpredictable},
};

pub fn dummy_read(touch: &Touch<'_>) -> IsBroken {
    let is_on_dummy = touch.memory.is_some_and(|memory| memory.is_dummy);
    Ok(is_on_dummy && !touch.bytes_read.is_empty() && touch.access.kind != Kind::CopySource)
}

pub fn dummy_write(&Touch { state, effect, access, tile, memory, .. }: &Touch<'_>) -> IsBroken {
    let writes_here = access.is_write() && access.tiles.contains(&tile);
    let Some(memory) = memory.filter(|memory| memory.is_dummy && writes_here) else { return Ok(false) };
    let (old, is_whole) = (&memory.contents.bytes, ByteSet::of(access.bytes_in(tile)).contains_all(0..TILE));
    let has_any = |states: &[u8]| states.contains(&KNOWN) || states.contains(&UNKNOWN);
    let layout = state.layout(tile);
    if (!is_whole || layout.tail_position.is_some()) && !memory.contents.suits(layout)? && !old.is_zero()? {
        // A takeover makes the rest undefined. The rules do not say whether a packed tile is written in one piece.
        return if is_whole { Err(Unpredictable) } else { Ok(has_any(&old.states)) };
    } else if !access.bytes_in(tile).any(|bytes| has_any(&old.states[bytes])) {
        return Ok(false);
    } else if effect.is_unspecified {
        return Ok(true);
    }

    let mut new = old.clone();
    access
        .runs_in(tile)
        .for_each(|run| new.copy_from(run.bytes.clone(), &effect.data, run.in_caller_memory()));
    let texel_bytes = state.desc(tile.resource).sample_bytes();
    if is_whole && memory.is_recycled && new.is_one_colour(texel_bytes)? && !old.is_zero()? {
        return Ok(false);
    }
    any_broken(&Vec::from_iter(access.bytes_in(tile).map(|bytes| changes(old, &new, bytes))))
}

/// Whether any of these bytes was defined, and is now otherwise.
fn changes(old: &Bytes, new: &Bytes, bytes: std::ops::Range<usize>) -> IsBroken {
    let [before, after] = [old, new].map(|side| (&side.values[bytes.clone()], &side.states[bytes.clone()]));
    // The rules do not say whether a copy of unspecified data is unspecified data.
    let mut known = bytes.clone().filter(|&byte| new.states[byte] == KNOWN).peekable();
    let is_unspecified =
        known.peek().is_some() && known.all(|byte| new.values[byte] == UNSPECIFIED_TILE[byte]);
    let mut is_open = is_unspecified || before.1.contains(&UNKNOWN);
    for byte in bytes.take_while(|_| before != after) {
        match (old.states[byte], new.states[byte]) {
            (UNDEFINED, _) => {}
            (_, UNDEFINED) => return Ok(true),
            (KNOWN, KNOWN) if old.values[byte] != new.values[byte] => return Ok(true),
            (KNOWN, KNOWN) => {}
            _ => is_open = true,
        }
    }
    if is_open { Err(Unpredictable) } else { Ok(false) }
}

pub fn stale_mapping_read(touch: &Touch<'_>) -> IsBroken {
    let Some(memory) = touch.memory.filter(|memory| !memory.is_dummy) else { return Ok(false) };
    let first_after = |times: &[_], earlier| times.iter().copied().find(|&time| time > earlier);
    let written = first_after(&memory.written_at, touch.state.entry(touch.tile).mapped_at);
    let given_away = written.and_then(|written| first_after(&memory.newly_mapped_at, written));
    Ok(given_away.is_some_and(|given| {
        touch.writes_read().any(|write| write.through != touch.tile && write.time > given)
    }))
}

pub fn recycled_tile_read(touch: &Touch<'_>) -> IsBroken {
    let Some(memory) = touch.memory.filter(|memory| !memory.is_dummy) else { return Ok(false) };
    if leftovers_read(touch).next().is_none() || memory.contents.bytes.is_zero()? {
        return Ok(false);
    }
    // The rules do not say what a copy is that came only in part from this tile.
    let is_foreign = leftovers_read(touch).any(|write| !write.copied_from.contains(&touch.tile));
    if is_foreign { Ok(true) } else { Err(Unpredictable) }
}

/// The writes that it reads which were made for another tile before this one was mapped, and not copied from it.
pub fn leftovers_read<'a>(touch: &Touch<'a>) -> impl Iterator<Item = &'a PastWrite> {
    let mapped_at = touch.state.entry(touch.tile).mapped_at;
    touch.writes_read().filter(move |write| {
        write.through != touch.tile && write.time < mapped_at && write.copied_from != [touch.tile]
    })
}
