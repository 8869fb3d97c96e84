//! The question that most rules answer: is this access through this tile wrong?

use std::ops::Range;

use crate::{
    effect::{Access, Effect},
    state::{Memory, PastWrite, ResourceTile, State, Unpredictable},
};

/// Whether a rule is broken.
pub type IsBroken = Result<bool, Unpredictable>;

/// Whether any of several is broken. One that is broken settles those that are unpredictable.
pub fn any_broken(answers: &[IsBroken]) -> IsBroken {
    if answers.iter().any(|answer| matches!(answer, Ok(true))) {
        return Ok(true);
    }
    answers.iter().try_for_each(|answer| answer.map(drop)).map(|()| false)
}

/// One access of a call, through one tile.
pub struct Touch<'a> {
    pub state: &'a State,
    pub effect: &'a Effect,
    pub access: &'a Access,
    pub tile: ResourceTile,
    /// `None` where the rules about contents, aliases and barriers are not judged.
    pub memory: Option<&'a Memory>,
    /// The bytes read, without padding. There are none for a write, or in the rest of a tail.
    pub bytes_read: Vec<Range<usize>>,
}

impl<'a> Touch<'a> {
    pub fn all(state: &'a State, effect: &'a Effect) -> Vec<Self> {
        let mut touches = Vec::new();
        for access in effect.accesses() {
            for tile in access.tiles_touched(state) {
                let memory = state.judged_pool_tile(tile).map(|pool_tile| state.memory(pool_tile));
                let bytes_read =
                    if access.is_write() { Vec::new() } else { access.texel_bytes_in(state, tile) };
                touches.push(Self { state, effect, access, tile, memory, bytes_read });
            }
        }
        touches
    }

    /// The writes whose bytes it reads.
    pub fn writes_read(&self) -> impl Iterator<Item = &'a PastWrite> {
        let writes = self.memory.into_iter().flat_map(|memory| &memory.contents.writes);
        writes.filter(|write| self.bytes_read.iter().any(|bytes| write.remaining.contains_any(bytes.clone())))
    }
}
