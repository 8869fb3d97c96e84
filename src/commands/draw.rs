//! A draw or a dispatch that has been run: all that it touched, judged and committed as one call.

use std::{borrow::Cow, fmt};

use smallvec::SmallVec;

use super::{
    execution::Execution,
    info::{CallInfo, Timing},
};
use crate::{
    layout::Piece,
    report::{Error, Report, Result},
    rules::{Access, Role, SourcedWrite, Touch, WriteSource},
    tile_pool::{Contents, NewBytes},
    types::{Fill, ResourceId, Span},
};

/// What a draw did to one resource in one role.
#[derive(Clone, Debug)]
pub(crate) struct DrawAccess {
    pub resource: ResourceId,
    pub role: Role,
    /// Each with its subresource. A read with an empty span was made, but its value is not judged. A write's
    /// `column` is its place in the draw's [`KnownBytes`].
    pub pieces: SmallVec<[(u32, Piece); 2]>,
    /// Tiles that only some hardware would touch.
    pub possible: Vec<u32>,
}

/// The bytes of every written piece.
#[derive(Clone, Debug, Default)]
pub(crate) struct KnownBytes {
    /// Whole tiles, which are committed with no copy.
    tiles: Vec<Contents>,
    /// The rows of all other pieces, end to end.
    rows: Vec<u8>,
}

impl KnownBytes {
    /// Adds a whole tile, and gives its place.
    pub fn add_tile(&mut self, contents: Contents) -> u64 {
        self.tiles.push(contents);
        self.tiles.len() as u64 - 1
    }

    /// Adds a span that is not empty, which `write_row` fills row by row, and gives its place.
    pub fn add(&mut self, span: Span, mut write_row: impl FnMut(u32, &mut [u8])) -> u64 {
        if span.is_whole() {
            return self.add_tile(Contents::staged(span, write_row));
        }
        let start = self.rows.len();
        self.rows.resize(start + span.bytes() as usize, 0);
        self.rows[start..].chunks_mut(span.len as usize).zip(0..).for_each(|(out, row)| write_row(row, out));
        start as u64
    }

    pub fn of(&self, piece: &Piece) -> NewBytes<'_> {
        match piece.span.is_whole() {
            true => NewBytes::Tile(self.tiles[piece.column as usize].clone()),
            false => {
                let bytes = &self.rows[piece.column as usize..][..piece.span.bytes() as usize];
                NewBytes::Rows { bytes, pitch: piece.span.len as usize }
            }
        }
    }
}

/// What a draw wrote.
#[derive(Clone, Debug)]
pub(crate) enum DrawnBytes<'a> {
    Known(Cow<'a, KnownBytes>),
    /// A recording left them out. `conflict` is whether they differed where two tiles shared a pool tile.
    Unspecified {
        conflict: bool,
    },
}

/// Gives the line of a report that says which shader and pixel came to its tile.
pub(crate) type Explainer<'a> = &'a (dyn Fn(&Report) -> Option<String> + Sync);

#[derive(Clone)]
pub(crate) struct DrawCommand<'a> {
    pub is_dispatch: bool,
    /// No two have the same resource and role.
    pub accesses: Cow<'a, [DrawAccess]>,
    pub bytes: DrawnBytes<'a>,
    pub explain: Explainer<'a>,
}

impl fmt::Debug for DrawCommand<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DrawCommand").field("accesses", &self.accesses).finish_non_exhaustive()
    }
}

pub(crate) const fn draw_name(is_dispatch: bool) -> &'static str {
    if is_dispatch { "dispatch" } else { "draw" }
}

impl DrawCommand<'_> {
    /// It has already run on the resources as they are, so it cannot be deferred.
    pub(super) fn info(&self) -> CallInfo {
        CallInfo::new(draw_name(self.is_dispatch), Timing::Answered)
    }

    pub(super) fn owned(&self) -> DrawCommand<'static> {
        let bytes = match &self.bytes {
            DrawnBytes::Known(bytes) => DrawnBytes::Known(Cow::Owned(KnownBytes::clone(bytes))),
            &DrawnBytes::Unspecified { conflict } => DrawnBytes::Unspecified { conflict },
        };
        let accesses = self.accesses.to_vec().into();
        DrawCommand { is_dispatch: self.is_dispatch, accesses, bytes, explain: &|_| None }
    }

    pub(super) fn run(&self, execution: &mut Execution<'_>) -> Result<()> {
        let mut accesses = Vec::with_capacity(self.accesses.len());
        for DrawAccess { resource, role, pieces, possible } in self.accesses.iter() {
            let mut access = Access::new(execution.gpu, *resource, *role, pieces.iter().copied())?;
            access.possible.clone_from(possible);
            accesses.push(access);
        }
        let reads: SmallVec<[_; 8]> = accesses.iter().filter(|access| !access.role.writes()).collect();
        let writes = accesses.iter().filter(|access| access.role.writes());
        let writes: SmallVec<[_; 4]> =
            writes.map(|access| SourcedWrite { access, source: &self.bytes }).collect();

        let mut result = execution.perform(&reads, &writes);
        let error = if let Err(Error::Rule(report)) = &mut result { Some(&mut **report) } else { None };
        for report in execution.warnings.iter_mut().chain(error) {
            report.context = (self.explain)(report);
        }
        result
    }
}

impl WriteSource for DrawnBytes<'_> {
    fn fill(&self, touch: &Touch) -> Option<Fill> {
        match self {
            Self::Known(_) => None,
            Self::Unspecified { conflict: false } => Some(Fill::UNSPECIFIED),
            Self::Unspecified { conflict: true } => Some(Fill::noise([touch.piece.column])),
        }
    }

    fn new_bytes(&self, touch: &Touch) -> NewBytes<'_> {
        match self {
            Self::Known(bytes) => bytes.of(&touch.piece),
            Self::Unspecified { .. } => NewBytes::Tile(self.fill(touch).unwrap_or(Fill::UNSPECIFIED).into()),
        }
    }
}
