//! One call to the device, as history remembers it.

use std::{fmt, sync::Arc};

use super::{names::Identity, site::Site};
use crate::types::{ARC_BYTES, Charge};

/// A call's place among the calls of its device, counted from 1. The default is before them all.
///
/// It has no `Ord`: only the timeline says which of two moments comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Moment(u64);

impl Moment {
    pub const fn numbered(number: u64) -> Self {
        Self(number)
    }

    pub const fn number(self) -> u64 {
        self.0
    }
}

/// One call to the device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    pub(crate) moment: Moment,
    pub(crate) frame: u64,
    pub(crate) site: Site,
    pub(crate) name: &'static str,
    /// The resource that it acts on; for a copy, the destination.
    pub(crate) resource: Option<Arc<Identity>>,
    pub(crate) charge: Charge,
}

impl Call {
    /// Whether it reads scattered texels, and lists whole tiles in their place.
    pub(crate) fn is_texel_batch(&self) -> bool {
        matches!(self.name, "sample" | "load" | "draw" | "dispatch")
    }

    /// Without any text of its site.
    pub(crate) const BYTES: u64 = ARC_BYTES + size_of::<Self>() as u64;

    /// The host memory that it takes while history holds it.
    pub(crate) fn bytes(&self) -> u64 {
        Self::BYTES + self.site.heap_bytes()
    }

    /// Its name in a trace, such as `update_tiles`; `map` and `unmap` are `update_tile_mappings`.
    /// A pool whose last handle went out of scope is released by `drop`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Where it was made.
    pub fn site(&self) -> &Site {
        &self.site
    }

    /// The number of frames that had ended before it.
    pub fn frame(&self) -> u64 {
        self.frame
    }
}

/// `src/evict.rs:88, frame 309`.
impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, frame {}", self.site, self.frame)
    }
}
