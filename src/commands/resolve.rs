//! ResolveSubresource: each pixel becomes the mean of its samples.

use std::sync::Arc;

use super::execution::Execution;
use crate::{
    layout::{Piece, Rect, Tiling},
    report::{Identity, Result},
    rules::{Access, Role, SourcedWrite, Touch, WriteSource, area_inside},
    sampling::TexelCodec,
    tile_pool::{ByteSet, Contents, NewBytes},
    types::{Fill, Format, InvalidArgument, ResourceId, require},
    validation,
};

/// In each pair, the destination comes first.
pub(super) fn resolve(
    execution: &mut Execution<'_>,
    [to, from]: &[Arc<Identity>; 2],
    subresources: [u32; 2],
    format: Format,
) -> Result<()> {
    validation::check_resolve(&to.tiling.desc, &from.tiling.desc, format)?;
    let codec = TexelCodec::new(format).ok_or(InvalidArgument::ResolveFormat { format })?;
    let whole = |side: &Arc<Identity>, subresource: u32| {
        area_inside(side, &subresource.into(), side.tiling.whole_rect(subresource))
    };
    let rects = whole(to, subresources[0]).and_then(|written| Ok([written, whole(from, subresources[1])?]));
    let Some(rects) = execution.or_drop(rects)? else { return Ok(()) };
    let [destination_size, source_size] = rects.each_ref().map(|rect| [rect.width(), rect.height().into()]);
    require!(destination_size == source_size, ResolveSizes { source_size, destination_size });

    let read = Access::of_rects(execution.gpu, from.id, Role::CopySource, &rects[1..])?;
    let write =
        Access::of_rects(execution.gpu, to.id, Role::Overwrite, &rects[..1])?.copying(execution.gpu, &read);
    let tiles = execution.pin(&read, |touch, view| (touch.tile(), view.contents))?;
    let source = &Means { codec, from: &from.tiling, from_id: from.id, subresource: subresources[1], tiles };
    execution.perform(&[&read], &[SourcedWrite { access: &write, source }])
}

struct Means<'a> {
    codec: TexelCodec,
    from: &'a Tiling,
    from_id: ResourceId,
    subresource: u32,
    /// The source, in ascending order of tile.
    tiles: Vec<(u32, Contents)>,
}

impl Means<'_> {
    /// The pieces of the source under one touch of the destination, positioned within that touch.
    fn sources(&self, touch: &Touch) -> impl Iterator<Item = (Piece, &Contents)> {
        let (piece, bytes) = (touch.piece, self.codec.bytes() as u64);
        let columns = piece.column / bytes..(piece.column + u64::from(piece.span.len)) / bytes;
        let part =
            Rect { subresource: self.subresource, columns, rows: piece.row..piece.row + piece.span.rows };
        self.from.pieces(&part).filter_map(|piece| {
            Some((
                piece,
                &self.tiles[self.tiles.binary_search_by_key(&piece.tile, |&(tile, _)| tile).ok()?].1,
            ))
        })
    }

    fn write_mean(&self, samples: &[u8], out: &mut [u8]) {
        // Most pixels lie inside one triangle.
        if samples[out.len()..] == samples[..samples.len() - out.len()] {
            return out.copy_from_slice(&samples[..out.len()]);
        }
        let colors = &mut [[0; 4]; 8][..self.from.element.samples as usize];
        self.codec.decode_row(samples, colors);
        let share = 1.0 / colors.len() as f32;
        let mean = |channel: usize| colors.iter().map(|color| f32::from_bits(color[channel]) * share).sum();
        self.codec.encode_floats(std::array::from_fn(mean), out);
    }
}

impl WriteSource for Means<'_> {
    fn fill(&self, touch: &Touch) -> Option<Fill> {
        Contents::common_colour(
            self.sources(touch).map(|(piece, tile)| (piece.span, tile)),
            self.codec.bytes() as u32,
        )
    }

    fn may_be_undefined(&self, touch: &Touch) -> bool {
        self.sources(touch).any(|(piece, contents)| !contents.defined.contains(piece.span))
    }

    fn copied_from(&self, touch: &Touch) -> Option<(ResourceId, u32)> {
        self.sources(touch).next().map(|(piece, _)| (self.from_id, piece.tile))
    }

    fn new_bytes(&self, touch: &Touch) -> NewBytes<'_> {
        if let Some(fill) = self.fill(touch) {
            return NewBytes::Tile(fill.into());
        }
        let (span, sources) = (touch.span(), self.sources(touch).collect::<Vec<_>>());
        let (samples, pixel_bytes) = (self.from.element.samples, self.from.element.bytes());
        let (mut pixels, mut undefined) = (Vec::new(), ByteSet::default());
        let mut staged = Contents::staged(span, |row, out| {
            let has_row = |piece: &Piece| (piece.row..piece.row + piece.span.rows).contains(&row);
            for (piece, contents) in sources.iter().filter(|(piece, _)| has_row(piece)) {
                let (from, in_row) = (piece.span.row(row - piece.row), piece.column as u32 / samples);
                pixels.resize(from.len(), 0);
                contents.read(from.start, &mut pixels);
                let texels = out[in_row as usize..].chunks_exact_mut(self.codec.bytes());
                pixels
                    .chunks_exact(pixel_bytes as usize)
                    .zip(texels)
                    .for_each(|(pixel, out)| self.write_mean(pixel, out));

                let moved = |offset: u32| span.row(row).start + in_row + (offset - from.start) / samples;
                undefined.insert(contents.defined.gaps(from.clone()).map(|gap| {
                    moved(gap.start / pixel_bytes * pixel_bytes)..moved(gap.end.next_multiple_of(pixel_bytes))
                }));
            }
        });
        staged.defined.remove(undefined.ranges());
        NewBytes::Tile(staged)
    }
}
