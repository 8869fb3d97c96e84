//! GenerateMips' arithmetic: one mip from the one before, in blocks of a tile's shape, so that a
//! block of one colour, or of unspecified data, takes no memory.

use std::ops::Range;

use super::codec::Codec;
use crate::{
    layout::{Piece, Rect, Tiling},
    tile_pool::{Contents, TileView},
    types::{Fill, Span},
};

/// The texels of one subresource, whether it is standard or packed.
pub(crate) struct Image<'a> {
    tiling: &'a Tiling,
    /// All of the subresource.
    rect: Rect,
    /// Row by row, each in the linear order of a standard tile.
    blocks: Vec<Contents>,
}

/// Makes the blocks that take memory, and counts them.
pub(crate) struct BlockStore {
    /// In a dry run, this stands for every block, and nothing is computed.
    placeholder: Option<Contents>,
    pub count: u64,
}

impl BlockStore {
    pub fn computing() -> Self {
        Self { placeholder: None, count: 0 }
    }

    pub fn dry_run() -> Self {
        Self { placeholder: Some(Contents::staged(Span::EMPTY, |_, _| {})), count: 0 }
    }

    fn store(&mut self, compute: impl FnOnce() -> Contents) -> Contents {
        self.count += 1;
        self.placeholder.clone().unwrap_or_else(compute)
    }
}

/// The fill that filtering these gives, if it needs no arithmetic. One colour gives that colour, and
/// noise, which stands for unspecified or undefined data, gives noise.
fn filtered_fill(fills: impl IntoIterator<Item = Option<Fill>>, texel_bytes: u32) -> Option<Fill> {
    let mut fills = fills.into_iter();
    match fills.next()?? {
        noise @ Fill::Noise(_) => fills.all(|fill| matches!(fill, Some(Fill::Noise(_)))).then_some(noise),
        color => (color.is_solid(texel_bytes) && fills.all(|fill| fill == Some(color))).then_some(color),
    }
}

/// The fill that a reader sees in a span of a tile, if it sees one.
fn visible_fill(view: &TileView, span: Span) -> Option<Fill> {
    match &view.contents.defined {
        defined if defined.is_empty() => Some(view.garbage),
        defined => view.contents.fill().filter(|_| defined.contains(span)),
    }
}

/// The two texels on either side of a smaller mip's texel centre, and the weight of the second.
pub(crate) fn sources(index: u32, from_size: u32, to_size: u32) -> ([u32; 2], f32) {
    let position = (f64::from(index) + 0.5) * f64::from(from_size) / f64::from(to_size) - 0.5;
    let first = position as u32;
    ([first, (first + 1).min(from_size - 1)], (position - f64::from(first)) as f32)
}

impl<'a> Image<'a> {
    /// Calls `block` with the texels of each block and their bytes in it.
    fn build(tiling: &'a Tiling, rect: Rect, mut block: impl FnMut(&Rect, Span) -> Contents) -> Self {
        let element = tiling.element;
        let mut blocks = Vec::new();
        for top in rect.rows.clone().step_by(element.tile_rows as usize) {
            for left in rect.columns.clone().step_by(element.tile_columns as usize) {
                let columns = left..rect.columns.end.min(left + u64::from(element.tile_columns));
                let part = Rect { columns, rows: top..rect.rows.end.min(top + element.tile_rows), ..rect };
                let len = part.width() as u32 * element.bytes();
                blocks.push(block(
                    &part,
                    Span { start: 0, len, stride: element.tile_pitch(), rows: part.height() },
                ));
            }
        }
        Self { tiling, rect, blocks }
    }

    /// A whole subresource, from what a reader sees of each of its tiles.
    pub fn read<'v>(
        tiling: &'a Tiling,
        rect: Rect,
        view: impl Fn(u32) -> &'v TileView,
        store: &mut BlockStore,
    ) -> Self {
        Self::build(tiling, rect, |part, span| {
            let pieces: Vec<_> = tiling.pieces(part).map(|piece| (piece, view(piece.tile))).collect();
            let fills = pieces.iter().map(|(piece, view)| visible_fill(view, piece.span));
            match (&pieces[..], filtered_fill(fills, tiling.element.bytes())) {
                (_, Some(fill)) => fill.into(),
                ([(piece, view)], _) if piece.span == span && view.contents.defined.contains(span) => {
                    view.contents.clone()
                }
                _ => store.store(|| {
                    Contents::staged(span, |row, out| {
                        let has_row = |piece: &Piece| (piece.row..piece.row + piece.span.rows).contains(&row);
                        for (piece, view) in pieces.iter().filter(|(piece, _)| has_row(piece)) {
                            let out = &mut out[piece.column as usize..][..piece.span.len as usize];
                            view.read(piece.span.row(row - piece.row).start, out);
                        }
                    })
                }),
            }
        })
    }

    fn size(&self) -> [u32; 2] {
        [self.rect.width() as u32, self.rect.height()]
    }

    fn block_index(&self, x: u32, y: u32) -> usize {
        let element = &self.tiling.element;
        (y / element.tile_rows * self.size()[0].div_ceil(element.tile_columns) + x / element.tile_columns)
            as usize
    }

    /// The fill that stands for the blocks under a box of texels, if one does.
    fn fill_of(&self, x: Range<u32>, y: Range<u32>) -> Option<Fill> {
        let tile_rows = self.tiling.element.tile_rows;
        let rows = (y.start / tile_rows..y.end.div_ceil(tile_rows)).map(|row| row * tile_rows);
        let blocks =
            rows.flat_map(|y| &self.blocks[self.block_index(x.start, y)..=self.block_index(x.end - 1, y)]);
        filtered_fill(blocks.map(Contents::fill), self.tiling.element.bytes())
    }

    /// Copies out row `y`, from its byte `start` on.
    fn read_row(&self, y: u32, mut start: u32, mut out: &mut [u8]) {
        let (element, pitch) = (&self.tiling.element, self.tiling.element.tile_pitch());
        while !out.is_empty() {
            let (part, rest) = out.split_at_mut(out.len().min((pitch - start % pitch) as usize));
            self.blocks[self.block_index(start / element.bytes(), y)]
                .read(y % element.tile_rows * pitch + start % pitch, part);
            (start, out) = (start + part.len() as u32, rest);
        }
    }

    /// The next mip, each texel a bilinear sample at its centre: for even sizes, the mean of four. In a volume, the
    /// depth slice `behind` this one is blended in with its weight.
    pub fn halved(
        &self,
        behind: Option<(&Self, f32)>,
        rect: Rect,
        codec: &Codec,
        store: &mut BlockStore,
    ) -> Self {
        let (from, to) = (self.size(), [rect.width() as u32, rect.height()]);
        Self::build(self.tiling, rect, |part, span| {
            let columns = part.columns.start as u32..part.columns.end as u32;
            let [x, y] = [(0, &columns), (1, &part.rows)].map(|(axis, texels)| {
                sources(texels.start, from[axis], to[axis]).0[0]
                    ..sources(texels.end - 1, from[axis], to[axis]).0[1] + 1
            });
            let images = [self].into_iter().chain(behind.map(|(image, _)| image));
            match filtered_fill(images.map(|image| image.fill_of(x.clone(), y.clone())), codec.bytes as u32) {
                Some(fill) => fill.into(),
                None => store.store(|| self.filtered(behind, part, span, x, to, codec)),
            }
        })
    }

    /// One block of the next mip, whose size is `to`. It reads the columns `x` of this one.
    fn filtered(
        &self,
        behind: Option<(&Self, f32)>,
        part: &Rect,
        span: Span,
        x: Range<u32>,
        to: [u32; 2],
        codec: &Codec,
    ) -> Contents {
        let (from, bytes) = (self.size(), codec.bytes);
        let across: Vec<_> =
            part.columns.clone().map(|column| sources(column as u32, from[0], to[0])).collect();
        let mut lines = [(); 2].map(|()| vec![0; x.len() * bytes + size_of::<u128>()]);
        let mut filter_row = |image: &Self, row: u32, colors: &mut Vec<[f32; 4]>| {
            let (rows, down) = sources(part.rows.start + row, from[1], to[1]);
            for (line, row) in lines.iter_mut().zip(rows) {
                image.read_row(row, x.start * bytes as u32, &mut line[..x.len() * bytes]);
            }
            let texel = |line: &[u8], column: u32| {
                let element = line[(column - x.start) as usize * bytes..].first_chunk().copied();
                codec.decode(u128::from_le_bytes(element.unwrap_or_default()), 0).to_f32()
            };
            colors.clear();
            colors.extend(across.iter().map(|&(columns, across)| {
                blend(
                    lines.each_ref().map(|line| blend(columns.map(|column| texel(line, column)), across)),
                    down,
                )
            }));
        };
        let (mut colors, mut further) = (Vec::new(), Vec::new());
        Contents::staged(span, |row, out| {
            filter_row(self, row, &mut colors);
            if let Some((image, weight)) = behind {
                filter_row(image, row, &mut further);
                colors
                    .iter_mut()
                    .zip(&further)
                    .for_each(|(color, &further)| *color = blend([*color, further], weight));
            }
            for (out, &color) in out.chunks_exact_mut(bytes).zip(&colors) {
                out.copy_from_slice(&codec.encode(color).to_le_bytes()[..bytes]);
            }
        })
    }

    /// Zeroes the blocks whose tiles are NULL, as the next mip will read them.
    pub fn drop_unmapped(&mut self, is_mapped: impl Fn(u32) -> bool) {
        let (tiling, rect) = (self.tiling, self.rect.clone());
        for (nth, piece) in tiling.pieces(&rect).enumerate().filter(|(_, piece)| !is_mapped(piece.tile)) {
            if tiling.is_packed(piece.tile) {
                return self.blocks.fill(Fill::ZERO.into());
            }
            self.blocks[nth] = Fill::ZERO.into();
        }
    }

    /// The fill that stands for a piece of the subresource, if one does.
    pub fn fill_for(&self, piece: &Piece) -> Option<Fill> {
        let (bytes, start) = (self.tiling.element.bytes(), piece.column as u32);
        self.fill_of(start / bytes..(start + piece.span.len) / bytes, piece.row..piece.row + piece.span.rows)
    }

    /// A tile whose `piece.span` holds that piece of the subresource.
    pub fn tile_for(&self, piece: &Piece) -> Contents {
        let start = piece.column as u32;
        match self.fill_for(piece) {
            Some(fill) => fill.into(),
            None if self.tiling.is_packed(piece.tile) => {
                Contents::staged(piece.span, |row, out| self.read_row(piece.row + row, start, out))
            }
            None => self.blocks[self.block_index(start / self.tiling.element.bytes(), piece.row)].clone(),
        }
    }
}

fn blend([first, second]: [[f32; 4]; 2], weight: f32) -> [f32; 4] {
    // With no weight, an infinite second texel must not count.
    if weight == 0.0 {
        first
    } else {
        std::array::from_fn(|nth| first[nth] * (1.0 - weight) + second[nth] * weight)
    }
}
