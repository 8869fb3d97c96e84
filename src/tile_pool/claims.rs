//! Which write left each byte of a tile.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use super::{byte_set::ByteSet, past_access::PastAccess};
use crate::{
    report::Moment,
    types::{PAGE_BYTES, ResourceId, Span, TILE_BYTES, tree_entry_bytes},
};

/// The writes that were made through one resource tile, in one way.
#[derive(Clone, Debug)]
pub(crate) struct Claim {
    /// The latest of them.
    pub write: PastAccess,
    pub rendered: bool,
    /// The pool tile's [handover](super::WriteHistory::handover) when they were made.
    pub handover: Moment,
    /// The resource tile that a copy took the bytes from.
    pub copied_from: Option<(ResourceId, u32)>,
}

type ClaimKey = (ResourceId, u32, bool, u64, Option<(ResourceId, u32)>);

impl Claim {
    fn key(&self) -> ClaimKey {
        (self.write.resource(), self.write.tile, self.rendered, self.handover.number(), self.copied_from)
    }
}

/// With more claims than this, a write that had to visit each would be slow.
const FEW: usize = 8;

/// Each written byte belongs to exactly one claim.
#[derive(Debug)]
pub(crate) enum Claims {
    Few(SmallVec<[(Claim, ByteSet); 1]>),
    /// For a dummy tile that is written piecemeal through thousands of tiles.
    Many(Box<ClaimTable>),
}

impl Default for Claims {
    fn default() -> Self {
        Self::Few(SmallVec::new())
    }
}

impl Claims {
    const ENTRY_BYTES: u64 = 2 * size_of::<(Claim, ByteSet)>() as u64;

    pub fn add(&mut self, new: Claim, span: Span) {
        match self {
            Self::Few(claims) if span.is_whole() && !claims.spilled() => {
                claims.clear();
                claims.push((new, ByteSet::all()));
            }
            _ if span.is_whole() => *self = Self::Few([(new, ByteSet::all())].into()),
            Self::Many(table) => table.add(new, span.ranges()),
            Self::Few(claims) => {
                claims.retain(|(claim, bytes)| {
                    claim.key() == new.key() || {
                        bytes.remove(span.ranges());
                        !bytes.is_empty()
                    }
                });
                match claims.iter_mut().find(|(claim, _)| claim.key() == new.key()) {
                    Some((claim, bytes)) => {
                        *claim = new;
                        bytes.insert(span.ranges());
                    }
                    None => claims.push((new, span.into())),
                }
                if claims.len() > FEW {
                    let mut table = ClaimTable::new();
                    claims.drain(..).for_each(|(claim, bytes)| table.add(claim, bytes.ranges()));
                    *self = Self::Many(Box::new(table));
                }
            }
        }
    }

    pub fn any_rendered(&self) -> bool {
        match self {
            Self::Few(claims) => claims.iter().any(|(claim, _)| claim.rendered),
            Self::Many(table) => table.rendered > 0,
        }
    }

    /// A claim that is `wanted` and has a byte of the span, which is worked out only if it is needed.
    pub fn find(&self, span: impl Fn() -> Span, wanted: impl Fn(&Claim) -> bool) -> Option<&Claim> {
        match self {
            Self::Few(claims) => claims
                .iter()
                .find(|(claim, bytes)| wanted(claim) && bytes.intersects(span()))
                .map(|(claim, _)| claim),
            Self::Many(table) => {
                span().ranges().flatten().filter_map(|byte| table.owner(byte)).find(|claim| wanted(claim))
            }
        }
    }

    /// Takes the bytes of the claims that are `wanted` out of a set.
    pub fn remove_from(&self, set: &mut ByteSet, wanted: impl Fn(&Claim) -> bool) {
        match self {
            Self::Few(claims) => {
                claims
                    .iter()
                    .filter(|(claim, _)| wanted(claim))
                    .for_each(|(_, bytes)| set.remove(bytes.ranges()));
            }
            Self::Many(table) => {
                let claimed = (0..PAGE_BYTES).filter(|&byte| table.owner(byte).is_some_and(&wanted));
                set.remove(claimed.map(|byte| byte..byte + 1));
            }
        }
    }

    pub fn heap_bytes(&self) -> u64 {
        match self {
            Self::Few(claims) => {
                let list =
                    if claims.spilled() { claims.capacity() * size_of::<(Claim, ByteSet)>() } else { 0 };
                list as u64 + claims.iter().map(|(_, bytes)| bytes.heap_bytes()).sum::<u64>()
            }
            Self::Many(table) => ClaimTable::bytes_for(table.slots.len() as u64),
        }
    }

    /// The most that `heap_bytes` can be after this many writes to parts of the tile.
    pub fn most_heap_bytes(&self, writes: u64) -> u64 {
        match self {
            Self::Few(claims) if claims.len() as u64 + writes <= FEW as u64 => {
                (claims.len() as u64 + writes) * (Self::ENTRY_BYTES + ByteSet::MAX_HEAP_BYTES)
            }
            Self::Few(claims) => ClaimTable::bytes_for(claims.len() as u64 + writes),
            Self::Many(table) => ClaimTable::bytes_for(table.slots.len() as u64 + writes),
        }
    }
}

/// Claims by byte.
#[derive(Debug)]
pub(crate) struct ClaimTable {
    /// For each byte, the slot of its claim.
    owners: Vec<u32>,
    /// Each claim, with the number of its bytes.
    slots: Vec<Option<(Claim, u32)>>,
    free_slots: Vec<u32>,
    slot_of: BTreeMap<ClaimKey, u32>,
    /// How many of the claims are rendered.
    rendered: u32,
}

impl ClaimTable {
    const UNWRITTEN: u32 = u32::MAX;

    fn new() -> Self {
        let owners = vec![Self::UNWRITTEN; PAGE_BYTES as usize];
        Self { owners, slots: Vec::new(), free_slots: Vec::new(), slot_of: BTreeMap::new(), rendered: 0 }
    }

    fn bytes_for(slots: u64) -> u64 {
        let slot_bytes = Claims::ENTRY_BYTES + tree_entry_bytes::<(ClaimKey, u32)>();
        TILE_BYTES * size_of::<u32>() as u64 + slots.min(TILE_BYTES + 1) * slot_bytes
    }

    fn owner(&self, byte: u32) -> Option<&Claim> {
        self.slots.get(self.owners[byte as usize] as usize)?.as_ref().map(|(claim, _)| claim)
    }

    fn add(&mut self, new: Claim, ranges: impl Iterator<Item = std::ops::Range<u32>>) {
        let slot = *self.slot_of.entry(new.key()).or_insert_with(|| {
            self.rendered += u32::from(new.rendered);
            self.free_slots.pop().unwrap_or_else(|| {
                self.slots.push(None);
                self.slots.len() as u32 - 1
            })
        });
        let mut bytes = self.slots[slot as usize].take().map_or(0, |(_, bytes)| bytes);
        for byte in ranges.flatten() {
            let previous = std::mem::replace(&mut self.owners[byte as usize], slot);
            if previous != slot {
                bytes += 1;
                self.take_byte_from(previous);
            }
        }
        self.slots[slot as usize] = Some((new, bytes));
    }

    fn take_byte_from(&mut self, slot: u32) {
        let Some(Some((claim, bytes))) = self.slots.get_mut(slot as usize) else { return };
        *bytes -= 1;
        if *bytes == 0 {
            self.slot_of.remove(&claim.key());
            self.rendered -= u32::from(claim.rendered);
            self.slots[slot as usize] = None;
            self.free_slots.push(slot);
        }
    }
}
