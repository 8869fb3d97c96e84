//! The residency proof, on the holes that a texture has now.

use std::ops::Range;

use super::{Command, Device, View, sample::ViewCall};
use crate::{
    MapDesc, Missing, Proof, ResidencyMap, Result, Sampler,
    contents::ByteSet,
    gpu::Gpu,
    pieces::Piece,
    sampling::{
        plan::Plan,
        residency::{Hole, Scan},
    },
    tier1,
    tiled_resource::TiledResource,
};

impl Device {
    /// Whether any sample that obeys a residency map, at any coordinate and any LOD, can reach a NULL
    /// or unwritten texel. It is not an access, and raises no rule.
    ///
    /// The shader reads a LOD from the map and asks for none finer: with SampleLevel, or under an
    /// anisotropic sampler by scaling the gradients of SampleGrad. It uses no offsets.
    ///
    /// ```
    /// # use tilemu::*;
    /// let device = Device::new();
    /// let pool = device.create_tile_pool("pool", PoolDesc::tiles(1))?;
    /// let desc = TextureDesc::new(Format::R8G8B8A8_UNORM, 256, 128).mip_levels(2);
    /// let texture = device.create_texture("terrain", desc)?;
    /// device.map_to_single(&texture, TileRegion::Whole, &pool, 0)?;
    /// device.update_tiles(&texture, TileCoord::new(0, 0, 0), Data::repeat(&[0]))?;
    /// device.unmap(&texture, TileCoord::new(1, 0, 0))?;
    ///
    /// // Mip 0 is resident on the left, but a filter at the middle also reads the right.
    /// let (sampler, desc) = (Sampler::linear(), MapDesc::new(4, 1));
    /// let naive = ResidencyMap::new(desc, [0u8, 0, 1, 1])?;
    /// assert!(!device.prove_residency(&texture, &sampler, &naive)?.is_safe());
    /// let finest = device.finest_safe_map(&texture, &sampler, desc)?;
    /// assert_eq!(finest, Some(ResidencyMap::new(desc, [0u8, 1, 1, 1])?));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// The view or the sampler is invalid, or the map's layers do not match the view's slices.
    #[track_caller]
    pub fn prove_residency<'a>(
        &self,
        view: impl Into<View<'a>>,
        sampler: &Sampler,
        map: &ResidencyMap,
    ) -> Result<Proof> {
        self.scan(view.into(), ViewCall::ProveResidency { sampler, map }, sampler, *map.desc(), |scan| {
            scan.prove(map)
        })
    }

    /// A safe map of whole LODs, none of which can be lowered. `None` if no map is safe, as when the
    /// coarsest mip has a hole; [`prove_residency`](Self::prove_residency) then shows where.
    ///
    /// # Errors
    /// As [`prove_residency`](Self::prove_residency), or the map's description is invalid.
    #[track_caller]
    pub fn finest_safe_map<'a>(
        &self,
        view: impl Into<View<'a>>,
        sampler: &Sampler,
        desc: MapDesc,
    ) -> Result<Option<ResidencyMap>> {
        self.scan(view.into(), ViewCall::FinestSafeMap { sampler, desc }, sampler, desc, |scan| scan.finest())
    }

    #[track_caller]
    fn scan<T>(
        &self,
        view: View<'_>,
        call: ViewCall<'_>,
        sampler: &Sampler,
        desc: MapDesc,
        ask: impl FnOnce(&Scan<'_>) -> T,
    ) -> Result<T> {
        self.call(Command::OnView { view, call }, |engine| {
            let (gpu, plan) = (&*engine.gpu, Plan::new(view.surface()?, sampler, engine.gpu.tier)?);
            let holes = |subresource| holes(gpu, &gpu[view.resource.id()], subresource);
            Ok(ask(&Scan::new(&plan, desc, &holes)?))
        })
    }
}

fn holes(gpu: &Gpu, resource: &TiledResource, subresource: u32) -> Vec<Hole> {
    let tiling = resource.tiling();
    let Some((rect, (mip, _))) = tiling.whole_rect(subresource).zip(tiling.locate(subresource)) else {
        return Vec::new();
    };
    let page =
        |tile| { resource.entry(tile).page }.map(|page| &gpu.memory[page]).filter(|page| !page.is_lost);
    let size = [mip.width as i32, mip.height as i32];

    let needs_tail = subresource % tiling.mip_levels() >= tiling.standard_mips()
        || tier1::is_partial_tail(resource.mapped_tail_tiles, tiling.packed_tiles());
    if let Some(tile) = tiling.tail_indices().take_while(|_| needs_tail).find(|&tile| page(tile).is_none()) {
        return vec![Hole { texels: size.map(|size| 0..size), tile, missing: Missing::Mapping }];
    }

    let (element, mut holes) = (&tiling.element, Vec::new());
    for piece in tiling.pieces(&rect) {
        // Bytes of the piece's rows, and rows, as texels of the mip.
        let hole = |bytes: Range<u32>, rows: Range<u32>, missing| {
            let (start, end) = (piece.column as u32 + bytes.start, piece.column as u32 + bytes.end);
            let elements = [
                start / element.bytes()..end.div_ceil(element.bytes()),
                piece.row + rows.start..piece.row + rows.end,
            ];
            let texels = [0, 1].map(|axis| {
                (elements[axis].start * element.block) as i32
                    ..size[axis].min((elements[axis].end * element.block) as i32)
            });
            Hole { texels, tile: piece.tile, missing }
        };
        let whole = |missing| hole(0..piece.span.len, 0..piece.span.rows, missing);
        match page(piece.tile)
            .map(|page| (page.is_scratch, page.used.as_ref().map(|used| &used.contents.defined)))
        {
            None => holes.push(whole(Missing::Mapping)),
            Some((true, _)) => {}
            Some((_, Some(defined))) if defined.contains(piece.span) => {}
            Some((_, Some(defined))) if !defined.is_empty() => {
                holes.extend(
                    gaps(defined, &piece)
                        .into_iter()
                        .map(|(bytes, rows)| hole(bytes, rows, Missing::Contents)),
                );
            }
            Some(_) => holes.push(whole(Missing::Contents)),
        }
    }
    holes
}

/// The undefined parts of a piece, as bytes of its rows and rows. A run of rows that are alike is joined.
fn gaps(defined: &ByteSet, piece: &Piece) -> Vec<(Range<u32>, Range<u32>)> {
    let (mut gaps, mut of_last_row) = (Vec::<(Range<u32>, Range<u32>)>::new(), 0);
    for row in 0..piece.span.rows {
        let bytes = piece.span.row(row);
        let in_row = || defined.gaps(bytes.clone()).map(|gap| gap.start - bytes.start..gap.end - bytes.start);
        if gaps[of_last_row..].iter().map(|(bytes, _)| bytes.clone()).eq(in_row()) {
            gaps[of_last_row..].iter_mut().for_each(|(_, rows)| rows.end += 1);
        } else {
            of_last_row = gaps.len();
            gaps.extend(in_row().map(|gap| (gap, row..row + 1)));
        }
    }
    gaps
}
