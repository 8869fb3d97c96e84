//! What a resource remembers of one tile beside its mapping.

use std::sync::Arc;

use crate::{
    report::{Call, Moment, NamedPoolTile},
    tile_pool::ByteSet,
};

/// The latest change to one tile's mapping.
#[derive(Debug, Default)]
pub(crate) struct TileHistory {
    pub changed_by: Option<Arc<Call>>,
    /// The change before that one. It is restored if overlapping regions of one call end up where they began.
    change_before: Option<Arc<Call>>,
    /// Where the tile pointed until then.
    pub previous: Option<NamedPoolTile>,
    pub by_pool_switch: bool,
}

/// The bytes of a target's tile that clears and copies have covered.
#[derive(Debug, Default)]
pub(crate) struct Coverage {
    /// The latest of those calls.
    pub as_of: Moment,
    pub bytes: ByteSet,
}

/// What a tile needs to know of the mapping call that changes it.
#[derive(Clone, Copy)]
pub(crate) struct Remap<'a> {
    pub call: &'a Arc<Call>,
    pub no_overwrite: bool,
    pub is_pool_switch: bool,
    /// The size that the resource's history may reach. Unmapping cannot fail, so past this it keeps none.
    pub history_limit: u64,
}

impl TileHistory {
    #[inline(never)]
    pub(super) fn note(
        &mut self,
        old: Option<&NamedPoolTile>,
        new: Option<&NamedPoolTile>,
        remap: Remap<'_>,
    ) {
        let is_second_change = self.changed_by.as_ref().is_some_and(|call| Arc::ptr_eq(call, remap.call));
        if !is_second_change {
            self.change_before = self.changed_by.replace(remap.call.clone());
            self.previous = old.cloned();
        } else if new.is_some() && new == self.previous.as_ref() {
            self.changed_by = self.change_before.take();
        }
        self.by_pool_switch = remap.is_pool_switch;
    }
}
