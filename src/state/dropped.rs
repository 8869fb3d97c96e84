//! The latest calls that failed, and what they were meant to do. They explain reports and decide nothing.

use std::{collections::VecDeque, ops::Range, sync::Arc};

use crate::{
    layout::{Rect, Walk},
    report::Call,
    types::ResourceId,
};

const MAX_CALLS: usize = 64;
/// Of a call with more regions, only the first are remembered.
pub(crate) const MAX_DROPPED_PARTS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Map,
    /// An update, a clear, a copy or GenerateMips.
    Overwrite,
    /// A render or an unordered-access write.
    Draw,
}

/// Some tiles or texels of a resource.
#[derive(Clone, Debug)]
pub(crate) enum Part {
    Tiles(Walk),
    Rect(Rect),
    Subresources { mips: Range<u32>, slices: Range<u32> },
}

/// What a call would have changed.
#[derive(Clone, Debug)]
pub(crate) struct Intent {
    pub resource: ResourceId,
    pub purpose: Purpose,
    pub parts: Vec<Part>,
}

pub(crate) struct DroppedCall {
    pub call: Arc<Call>,
    /// The code of its error.
    pub code: &'static str,
    pub intent: Intent,
}

#[derive(Default)]
pub(crate) struct DroppedCalls(VecDeque<DroppedCall>);

impl DroppedCalls {
    pub fn push(&mut self, call: DroppedCall) {
        if self.0.len() == MAX_CALLS {
            self.0.pop_front();
        }
        self.0.push_back(call);
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &DroppedCall> {
        self.0.iter().rev()
    }
}
