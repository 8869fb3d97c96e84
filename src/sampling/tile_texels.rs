//! The contents of one tile, as a batch reads them.

use super::taps::Tap;
use crate::{
    tile_pool::{Contents, TileView},
    types::Span,
};

/// What a batch sees of one tile.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TileTexels<'a> {
    /// `None` reads as zero.
    pub(super) view: Option<&'a TileView>,
    /// Its bytes, or the short pattern that fills it. `None` unless every byte is defined.
    pub(super) bytes: Option<&'a [u8]>,
    pub(super) is_mapped: bool,
}

impl<'a> TileTexels<'a> {
    pub fn new(view: Option<&'a TileView>, is_mapped: bool) -> Self {
        let whole = view.map(|view| &view.contents).filter(|contents| contents.defined.is_all());
        Self { view, bytes: whole.and_then(Contents::period), is_mapped }
    }

    /// Whether a tap uses this texel. An optional tap raises no rule, so it skips undefined texels.
    pub(super) fn serves(&self, tap: &Tap, offset: usize, bytes: usize) -> bool {
        !tap.optional
            || self
                .view
                .is_none_or(|view| view.contents.defined.contains(Span::run(offset as u32, bytes as u32)))
    }
}
