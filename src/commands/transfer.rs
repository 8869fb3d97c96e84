//! Moves bytes between a resource and the caller's memory.

use super::Engine;
use crate::{
    layout::{LaidOutData, Rect, Rows, Walk},
    report::{Detail, Finding, Result, Rule},
    rules::{Access, Role, Touch, WriteSource},
    tile_pool::{Contents, NewBytes},
    types::{Area, Data, Fill, ResourceId, Sink, TileRegion},
    validation,
};

/// The part of a resource that a call names.
#[derive(Clone, Debug)]
pub(crate) enum Extent {
    Tiles(TileRegion),
    /// A box that must lie inside its subresource.
    Exact(Area),
    /// A box that is clipped to it.
    Clipped(Area),
}

/// An extent that lies inside its resource.
enum Place {
    Tiles(Walk),
    Rect(Rect),
}

impl Engine<'_> {
    pub fn write(&mut self, resource: ResourceId, extent: &Extent, role: Role, data: Data<'_>) -> Result<()> {
        let Some((place, rows)) = self.place(resource, extent)? else { return Ok(()) };
        let supply = LaidOutData::new(data, rows)?;
        let Some(access) = self.access(resource, role, place)? else { return Ok(()) };
        self.perform(None, Some((&access, &supply)))
    }

    pub fn read(&mut self, resource: ResourceId, extent: &Extent, role: Role, sink: Sink<'_>) -> Result<()> {
        let Some((place, rows)) = self.place(resource, extent)? else { return Ok(()) };
        let pitch = sink.check(rows)?;
        sink.check_budget(rows, self.gpu)?;
        let Some(access) = self.access(resource, role, place)? else { return Ok(()) };
        self.perform(Some(&access), None)?;
        sink.receive(rows, pitch, access.with_bytes().map(|touch| (touch.piece, self.view(resource, touch))));
        Ok(())
    }

    /// `None` means that the call is to be dropped.
    fn place(&mut self, resource: ResourceId, extent: &Extent) -> Result<Option<(Place, Rows)>> {
        let identity = self.gpu[resource].identity().clone();
        let tiling = &identity.tiling;
        let (area, rect) = match extent {
            &Extent::Tiles(region) => {
                return Ok(self
                    .walk(resource, region.as_copied(tiling))?
                    .map(|walk| (Place::Tiles(walk), Rows::of_tiles(tiling, walk))));
            }
            Extent::Exact(area) => (area, validation::rect_of(tiling, area)?),
            Extent::Clipped(area) => (area, validation::clipped_rect_of(tiling, area)),
        };
        let rect = self.inside(resource, area, rect)?;
        Ok(rect.map(|rect| (Place::Rect(rect.clone()), Rows::of_rect(tiling, &rect))))
    }

    /// Passes on the rect of an area, and raises the rule if it has none.
    pub(super) fn inside(
        &mut self,
        resource: ResourceId,
        area: &Area,
        rect: Option<Rect>,
    ) -> Result<Option<Rect>> {
        if rect.is_none() {
            let finding = Finding::new(self.gpu[resource].identity(), Detail::AreaOutside(area.clone()));
            self.raise(Rule::RegionOutOfBounds, finding)?;
        }
        Ok(rect)
    }

    /// `None` means that the call is to be dropped.
    fn access(&mut self, resource: ResourceId, role: Role, place: Place) -> Result<Option<Access>> {
        let walk = match place {
            Place::Rect(rect) => return Ok(Some(Access::of_rects(self.gpu, resource, role, &[rect])?)),
            Place::Tiles(walk) => walk,
        };
        let identity = self.gpu[resource].identity();
        let tail = identity.tiling.tail_indices();
        let first_packed =
            walk.runs().find_map(|run| (run.start.max(tail.start)..run.end.min(tail.end)).next());
        if first_packed.is_some() {
            self.raise(
                Rule::PackedTileCopy,
                Finding { tile: first_packed, ..Finding::new(identity, Detail::PackedTile) },
            )?;
            return Ok(None);
        }
        Ok(Some(Access::of_tiles(self.gpu, resource, role, walk)?))
    }
}

impl WriteSource for LaidOutData<'_> {
    fn fill(&self, touch: &Touch) -> Option<Fill> {
        self.fill_of(&touch.piece)
    }

    fn new_bytes(&self, touch: &Touch) -> NewBytes<'_> {
        let piece = &touch.piece;
        match (self.fill_of(piece), self.memory_of(piece)) {
            (Some(fill), _) => NewBytes::Tile(fill.into()),
            (None, Some((bytes, pitch))) => NewBytes::Rows { bytes, pitch },
            (None, None) => {
                NewBytes::Tile(Contents::staged(piece.span, |row, out| self.write_row(piece, row, out)))
            }
        }
    }
}
