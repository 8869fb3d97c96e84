//! Copies that have rows in a buffer on one side: CopyTiles, and Direct3D 12's copies of texels.

use super::{
    execution::Execution,
    extent::Extent,
    info::{CallInfo, Timing},
};
use crate::{
    layout::{Piece, Rect},
    report::Result,
    rules::{Access, Role, SourcedWrite, Touch, WriteSource, area_inside},
    tile_pool::{ByteSet, Contents, NewBytes},
    types::{Area, Fill, ResourceId, TileRegion, require},
    validation,
};

#[derive(Clone, Debug)]
pub(crate) struct LinearCopyCommand {
    pub resource: ResourceId,
    pub part: LinearPart,
    pub buffer: ResourceId,
    /// Of the first row in the buffer.
    pub offset: u64,
    /// The direction: into the buffer, or out of it.
    pub to_buffer: bool,
}

/// What is copied of the resource that is not the buffer.
#[derive(Clone, Debug)]
pub(crate) enum LinearPart {
    Tiles(TileRegion),
    Texels { area: Area, row_pitch: u64 },
}

impl LinearCopyCommand {
    pub(super) fn info(&self) -> CallInfo {
        let name = match (&self.part, self.to_buffer) {
            (LinearPart::Tiles(_), false) => "copy_tiles_from_buffer",
            (LinearPart::Tiles(_), true) => "copy_tiles_to_buffer",
            (LinearPart::Texels { .. }, false) => "copy_texels_from_buffer",
            (LinearPart::Texels { .. }, true) => "copy_texels_to_buffer",
        };
        CallInfo::new(name, Timing::Queued)
            .on(if self.to_buffer { self.buffer } else { self.resource })
            .with_no_overwrite()
    }

    pub(super) fn extent(&self) -> Extent<'_> {
        match &self.part {
            &LinearPart::Tiles(region) => Extent::Tiles(region),
            LinearPart::Texels { area, .. } => Extent::Exact(area),
        }
    }

    pub(super) fn run(&self, execution: &mut Execution<'_>) -> Result<()> {
        let gpu = &*execution.gpu;
        let (identity, buffer) = (gpu[self.resource].identity().clone(), gpu[self.buffer].identity().clone());
        require!(buffer.tiling.desc.is_buffer(), NotABuffer);
        validation::check_writable(if self.to_buffer { &buffer.tiling } else { &identity.tiling })?;
        let (read_role, row_pitch) = match self.part {
            LinearPart::Tiles(_) => {
                validation::check_tiled(&identity.tiling).map(|()| (Role::CopyOut, None))?
            }
            LinearPart::Texels { ref area, row_pitch } => {
                validation::check_footprint(&identity.tiling, self.offset, row_pitch, gpu.api)?;
                let check =
                    if self.to_buffer { validation::check_row_copy } else { validation::check_update };
                check(&identity.tiling, area, gpu.api)?;
                (Role::CopySource, Some(row_pitch))
            }
        };
        let Some(located) = execution.or_drop(self.extent().locate(&identity)?)? else { return Ok(()) };
        let rows = located.rows(&identity.tiling);
        if rows.bytes() == 0 {
            return Ok(());
        }
        let pitch = rows.pitch_in(usize::MAX, row_pitch)?;
        let bytes =
            Area::bytes(self.offset.min(1 << 62)..self.offset.min(1 << 62).saturating_add(rows.span(pitch)));
        let inside = area_inside(&buffer, &bytes, validation::rect_of(&buffer.tiling, &bytes)?);
        if execution.or_drop(inside)?.is_none() {
            return Ok(());
        }

        let (role, buffer_role) =
            if self.to_buffer { (read_role, Role::Overwrite) } else { (Role::Overwrite, Role::CopySource) };
        let Some(access) = located.access(execution, self.resource, role)? else { return Ok(()) };
        let in_buffer = (0..rows.count).flat_map(|row| {
            let start = self.offset + u64::from(row) * pitch;
            let rect = Rect { subresource: 0, columns: start..start + rows.row_bytes, rows: 0..1 };
            buffer.tiling.pieces(&rect).map(move |piece| (0, Piece { row, ..piece }))
        });
        let in_buffer = Access::new(execution.gpu, self.buffer, buffer_role, in_buffer)?;
        let (read, mut write) = if self.to_buffer { (access, in_buffer) } else { (in_buffer, access) };
        write.is_upload = !self.to_buffer;
        let source = &RowsOfSource(execution.pin(&read, |touch, view| (touch.piece, view.contents))?);
        execution.perform(&[&read], &[SourcedWrite { access: &write, source }])
    }
}

/// The source as it was before the copy. Its pieces and the destination's lie on the same rows, and these are
/// in order: downwards, and then from left to right.
struct RowsOfSource(Vec<(Piece, Contents)>);

impl RowsOfSource {
    /// The pieces that have any of these bytes of one row.
    fn under(&self, row: u32, start: u64, len: u32) -> impl Iterator<Item = &(Piece, Contents)> {
        let is_before = |piece: &Piece| {
            piece.row + piece.span.rows <= row
                || piece.row <= row && piece.column + u64::from(piece.span.len) <= start
        };
        let rest = self.0[self.0.partition_point(|(piece, _)| is_before(piece))..].iter();
        rest.take_while(move |(piece, _)| piece.row <= row && piece.column < start + u64::from(len))
    }

    fn under_touch(&self, touch: &Touch) -> impl Iterator<Item = &(Piece, Contents)> {
        let piece = touch.piece;
        (0..piece.span.rows).flat_map(move |row| self.under(piece.row + row, piece.column, piece.span.len))
    }

    /// The one source tile whose bytes keep their offsets, if the touch has such a source.
    fn aligned(&self, touch: &Touch) -> Option<&Contents> {
        let (piece, contents) = self.under_touch(touch).next()?;
        (Piece { tile: touch.tile(), ..*piece } == touch.piece).then_some(contents)
    }
}

impl WriteSource for RowsOfSource {
    fn fill(&self, touch: &Touch) -> Option<Fill> {
        self.aligned(touch)?.fill()
    }

    fn may_be_undefined(&self, touch: &Touch) -> bool {
        self.under_touch(touch).any(|(_, contents)| !contents.defined.is_all())
    }

    fn new_bytes(&self, touch: &Touch) -> NewBytes<'_> {
        if let Some(contents) = self.aligned(touch) {
            return NewBytes::Tile(contents.clone());
        }
        let (to, mut undefined) = (touch.piece, ByteSet::default());
        let mut staged = Contents::staged(to.span, |row, out| {
            for (from, contents) in self.under(to.row + row, to.column, to.span.len) {
                let start = from.column.max(to.column);
                let len = ((from.column + u64::from(from.span.len)).min(to.column + u64::from(to.span.len))
                    - start) as u32;
                let in_source = from.span.row(to.row + row - from.row).start + (start - from.column) as u32;
                let in_row = (start - to.column) as u32;
                contents.read(in_source, &mut out[in_row as usize..][..len as usize]);
                let moved = |offset| offset - in_source + to.span.row(row).start + in_row;
                undefined.insert(
                    contents
                        .defined
                        .gaps(in_source..in_source + len)
                        .map(|gap| moved(gap.start)..moved(gap.end)),
                );
            }
        });
        staged.defined.remove(undefined.ranges());
        NewBytes::Tile(staged)
    }
}
