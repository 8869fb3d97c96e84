//! Tile regions, boxes and corners, as they are read and written.

use std::fmt::{self, Display};

use super::{
    error::{Cause, Parsed},
    fields::Fields,
    output::{JsonObject, Quoted, Tuple},
    values::{Coordinate, List, Size, U64},
};
use crate::types::{Area, Corner, RegionSize, TileCoord, TileRegion};

fn narrow(field: &'static str, U64(value): U64) -> Parsed<u32> {
    value.try_into().map_err(|_| Cause::value(field, format!("{value} is more than {}", u32::MAX)))
}

pub(crate) fn coordinate(at: TileCoord) -> impl Display {
    Tuple([at.x, at.y, at.z, at.subresource])
}

pub(crate) struct SizeField(pub RegionSize);

impl Display for SizeField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            RegionSize::Run(tiles) => tiles.fmt(f),
            RegionSize::Box(sides) => Tuple(sides).fmt(f),
        }
    }
}

impl Fields<'_> {
    /// The region that starts at the coordinate in `start` and has the line's `size`.
    pub fn region(&self, start: &'static str) -> Parsed<TileRegion> {
        if self.json("size") == Some(r#""all""#) && self.json(start).is_none() {
            return Ok(TileRegion::Whole);
        }
        Ok(TileRegion::At(self.required::<Coordinate>(start)?.0, self.required::<Size>("size")?.0))
    }

    /// The subresource in one field, and the `box` in it.
    pub fn area(&self, subresource: &'static str, is_buffer: bool) -> Parsed<Area> {
        let subresource = self.number_or(subresource, 0)?;
        let Some(edges) = self.optional::<List<U64>>("box")? else { return Ok(subresource.into()) };
        let [left, top, front, right, bottom, back] = match edges[..] {
            [left, right] if is_buffer => [left, U64(0), U64(0), right, U64(1), U64(1)],
            [left, top, right, bottom] => [left, top, U64(0), right, bottom, U64(1)],
            [left, top, front, right, bottom, back] => [left, top, front, right, bottom, back],
            _ => {
                return Err(Cause::value(
                    "box",
                    "expected [left, top, right, bottom], or [left, right] for a buffer",
                ));
            }
        };
        let range = |start, end| Ok::<_, Cause>(narrow("box", start)?..narrow("box", end)?);
        Ok(Area::from_box(subresource, left.0..right.0, range(top, bottom)?, range(front, back)?))
    }

    pub fn corner(&self) -> Parsed<Corner> {
        let [x, y, z] = match self.optional::<List<U64>>("dst_at")?.as_deref() {
            None => [U64(0); 3],
            Some(&[x]) => [x, U64(0), U64(0)],
            Some(&[x, y]) => [x, y, U64(0)],
            Some(&[x, y, z]) => [x, y, z],
            Some(_) => return Err(Cause::value("dst_at", "expected [x, y], or [x] for a buffer")),
        };
        Ok(Corner::from_xyz(
            self.number_or("dst_subresource", 0)?,
            x.0,
            narrow("dst_at", y)?,
            narrow("dst_at", z)?,
        ))
    }
}

impl JsonObject {
    pub fn region(&mut self, start_field: &str, region: TileRegion) -> &mut Self {
        match region {
            TileRegion::Whole => self.field("size", Quoted("all")),
            TileRegion::At(start, size) => {
                self.field(start_field, coordinate(start)).field("size", SizeField(size))
            }
        }
    }

    pub fn area(&mut self, subresource_field: &str, is_buffer: bool, area: &Area) -> &mut Self {
        self.unless(subresource_field, area.subresource, 0);
        let Some(bounds) = &area.bounds else { return self };
        let (left, right) = (bounds.x.start, bounds.x.end);
        let [top, bottom, front, back] =
            [bounds.y.start, bounds.y.end, bounds.z.start, bounds.z.end].map(u64::from);
        match [top, bottom, front, back] {
            [0, 1, 0, 1] if is_buffer => self.field("box", Tuple([left, right])),
            [_, _, 0, 1] => self.field("box", Tuple([left, top, right, bottom])),
            _ => self.field("box", Tuple([left, top, front, right, bottom, back])),
        }
    }

    pub fn corner(&mut self, corner: Corner) -> &mut Self {
        self.unless("dst_subresource", corner.subresource, 0);
        match corner.z {
            0 => self.unless("dst_at", Tuple([corner.x, corner.y.into()]), Tuple([0; 2])),
            z => self.field("dst_at", Tuple([corner.x, corner.y.into(), z.into()])),
        }
    }
}
