//! One entry of a page table.

use crate::{
    report::Moment,
    tile_pool::{PageId, TileTraffic},
};

/// Packed to 12 bytes, since a scene has millions of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, packed(4))]
pub(crate) struct TableEntry {
    pub page: Option<PageId>,
    /// The number of the call that made the mapping, above the flags.
    stamp: u64,
}

/// The mapping did not promise NO_OVERWRITE.
const WAITS: u64 = 1;
/// The tile has been uploaded through this mapping.
const UPLOADED: u64 = 1 << 1;
/// Nothing has read it since.
const UNREAD: u64 = 1 << 2;
/// It has been uploaded through any mapping.
const EVER_UPLOADED: u64 = 1 << 3;
const FLAG_BITS: u32 = 4;

impl TableEntry {
    /// When the mapping was made.
    pub fn made_at(self) -> Moment {
        Moment::numbered(self.stamp >> FLAG_BITS)
    }

    pub fn promised_no_overwrite(self) -> bool {
        self.stamp & WAITS == 0
    }

    pub fn was_ever_uploaded(self) -> bool {
        self.stamp & EVER_UPLOADED != 0
    }

    pub fn is_unread_upload(self) -> bool {
        self.stamp & UNREAD != 0
    }

    /// Promising NO_OVERWRITE on a mapping that stays the same changes nothing.
    #[inline(always)]
    pub(super) fn point(&mut self, page: Option<PageId>, now: Moment, no_overwrite: bool) {
        let is_same = { self.page } == page;
        if !(is_same && no_overwrite) {
            let kept = self.stamp & if is_same { EVER_UPLOADED | UPLOADED | UNREAD } else { EVER_UPLOADED };
            *self = Self { page, stamp: now.number() << FLAG_BITS | kept | u64::from(!no_overwrite) };
        }
    }

    /// A tile that is filled piece by piece, as a tail is, counts once.
    pub(super) fn note_upload(&mut self, is_whole: bool, traffic: &mut TileTraffic) {
        if is_whole || self.stamp & UPLOADED == 0 {
            traffic.uploaded += 1;
            traffic.uploaded_again += u64::from(self.stamp & EVER_UPLOADED != 0);
            self.stamp |= EVER_UPLOADED | UPLOADED | UNREAD;
        }
    }

    pub(super) fn note_read(&mut self) {
        self.stamp &= !UNREAD;
    }
}
