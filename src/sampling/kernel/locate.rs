//! From a group's samples to layers of quads, whose tiles are noted on the way.
//!
//! The layers come in the order in which the scalar sampler adds its taps: the two mips at the centre, and then
//! those of each anisotropic probe.

use smallvec::SmallVec;

use super::{
    lanes::{Choices, Lanes, Locating, Points},
    mask::LaneMask,
    quads::{MAY_STRAY, NO_SLOT, OUTSIDE, Placement, Quads, STRADDLES, UNUSED},
};
use crate::sampling::{
    address::ONE,
    codec::Codec,
    instruction::Load,
    plan::SamplerPlan,
    sampler::Filter,
    touched::{TileUse, TouchedTiles},
    view::Surface,
};

/// The quads that a group reads, and the room to find them in.
pub(super) struct Layers<const N: usize> {
    /// Those past `count` are spare.
    quads: SmallVec<[Quads<N>; 2]>,
    count: usize,
    placement: Placement<N>,
    probe_points: Points<N>,
    /// The lanes that turned out to need the scalar sampler.
    scalar: LaneMask,
}

impl<const N: usize> Layers<N> {
    pub fn new() -> Self {
        Self {
            quads: SmallVec::from_buf([Quads::ZERO; 2]),
            count: 0,
            placement: Placement::ZERO,
            probe_points: Points::ZERO,
            scalar: LaneMask::default(),
        }
    }

    pub fn quads(&self) -> &[Quads<N>] {
        &self.quads[..self.count]
    }

    /// Loads of texels take the first corner of one layer.
    pub fn locate_loads(
        &mut self,
        surface: &Surface<'_>,
        codec: &Codec,
        loads: &[Load],
        tiles: &mut TouchedTiles,
    ) -> LaneMask {
        let (quads, mut scalar) = (&mut self.quads[0], LaneMask::default());
        for (lane, load) in (0..N).zip(loads) {
            quads.slot[0][lane] = NO_SLOT;
            let Some(tap) = surface.single_tap(codec, load) else {
                scalar.insert(lane);
                continue;
            };
            quads.slot[0][lane] = tiles.note(tap.tile, TileUse::Read);
            (quads.offset[0][lane], quads.in_block[0][lane]) = (tap.offset.into(), tap.in_block.into());
        }
        self.count = 1;
        scalar
    }

    /// Gives the lanes that are left to the scalar sampler. Only some of their tiles have been noted.
    pub fn locate_samples(&mut self, lanes: &Lanes<N>, with: &mut Locating<'_, '_>) -> LaneMask {
        (self.count, self.scalar) = (0, lanes.scalar);
        let (choices, [finest, coarsest]) = (&lanes.choices, &lanes.choices.possible);
        let of_weight = |lane: usize, second: i32| {
            (
                choices.mip[lane] + second,
                if second == 0 { ONE - choices.blend[lane] } else { choices.blend[lane] },
            )
        };
        for second in 0..2 {
            self.add_layer(lanes, with, TileUse::Read, |lane| {
                let (mip, share) = of_weight(lane, second);
                (mip, if mip <= coarsest[lane] { share } else { UNUSED })
            });
        }
        for nth in 0.. {
            let is_used = self.add_layer(lanes, with, TileUse::Read, |lane| {
                let mip = finest[lane] + nth + if finest[lane] + nth < choices.mip[lane] { 0 } else { 2 };
                (mip, if mip <= coarsest[lane] { 0 } else { UNUSED })
            });
            if !is_used {
                break;
            }
        }
        if with.plan.sampler.is_anisotropic() {
            let probes = &lanes.probes[..lanes.count];
            for nth in 0..probes.iter().map(|probes| probes.count()).max().unwrap_or(0) {
                with.cpu.run::<N, _>(
                    #[inline(always)]
                    || self.move_probes(lanes, with.plan, nth),
                );
                for second in 0..2 {
                    self.add_layer(lanes, with, TileUse::Optional, |lane| {
                        let (mip, share) = of_weight(lane, second);
                        (mip, if (nth < lanes.probes[lane].count()) & (share > 0) { share } else { UNUSED })
                    });
                }
            }
        }
        self.scalar
    }

    #[inline(always)]
    fn move_probes(&mut self, lanes: &Lanes<N>, plan: &SamplerPlan<'_>, nth: i32) {
        for lane in (0..lanes.count.min(N)).filter(|&lane| nth < lanes.probes[lane].count()) {
            let probe = lanes.points.get(plan, lane).moved(lanes.probes[lane].step(nth));
            self.probe_points.set(lane, &probe, lanes.points.is_cube[lane]);
        }
    }

    /// Locates a quad in the mip that `choose` gives each lane with its share. False if no lane has one.
    #[inline(always)]
    fn add_layer(
        &mut self,
        lanes: &Lanes<N>,
        with: &mut Locating<'_, '_>,
        how: TileUse,
        choose: impl Fn(usize) -> (i32, i32),
    ) -> bool {
        let greatest_share = with.cpu.run::<N, _>(
            #[inline(always)]
            || {
                let mut greatest = UNUSED;
                for lane in 0..lanes.count.min(N) {
                    let (mip, share) = choose(lane);
                    (self.placement.mip[lane], self.placement.share[lane]) = (mip, share);
                    greatest = greatest.max(share);
                }
                greatest
            },
        );
        if greatest_share != UNUSED {
            self.place(lanes, with, how);
            self.count += usize::from(greatest_share > 0);
        }
        greatest_share != UNUSED
    }

    fn place(&mut self, lanes: &Lanes<N>, with: &mut Locating<'_, '_>, how: TileUse) {
        if self.count == self.quads.len() {
            self.quads.push(Quads::ZERO);
        }
        let (cpu, surface, count) = (with.cpu, &with.plan.surface, lanes.count.min(N));
        let points = if how == TileUse::Optional { &self.probe_points } else { &lanes.points };
        let (placement, quads) = (&mut self.placement, &mut self.quads[self.count]);
        cpu.run::<N, _>(
            #[inline(always)]
            || placement.find_texels(surface, lanes, points, quads),
        );
        if placement.flags[..count].iter().fold(0, |all, flags| all | flags) != 0 {
            for lane in 0..count {
                if placement.flags[lane] != 0 && placement.share[lane] != UNUSED {
                    let centre = (how == TileUse::Read).then_some(&lanes.choices);
                    if !settle_edge(placement, lane, points, centre, with) {
                        self.scalar.insert(lane);
                    }
                }
            }
        }
        cpu.run::<N, _>(
            #[inline(always)]
            || {
                placement.find_subresources(surface, count, &points.slice);
                placement.find_tiles(surface, count, quads);
            },
        );
        note_tiles(placement, count, quads, with.tiles, how);
    }
}

/// Deals with a quad at the edge of a slice or a tile. False if its lane needs the scalar sampler.
#[inline(never)]
fn settle_edge<const N: usize>(
    placement: &mut Placement<N>,
    lane: usize,
    points: &Points<N>,
    centre: Option<&Choices<N>>,
    with: &mut Locating<'_, '_>,
) -> bool {
    let (plan, mip, flags) = (with.plan, placement.mip[lane] as u32, placement.flags[lane]);
    let mut is_inside = flags & OUTSIDE == 0;
    if !is_inside && !points.is_cube[lane] {
        is_inside = true;
        for ((ends, mode), size) in
            placement.index.iter_mut().zip(plan.sampler.address).zip(plan.surface.size(mip))
        {
            for index in ends {
                let texel = mode.texel(index[lane], size);
                is_inside &= texel.is_some();
                index[lane] = texel.unwrap_or(0);
            }
        }
    }
    let has_weight = placement.share[lane] > 0;
    if !is_inside {
        placement.share[lane] = UNUSED;
    }
    if let Some(choices) = centre.filter(|_| flags & MAY_STRAY != 0 || !is_inside) {
        let filters = [choices.is_linear[lane], choices.may_be_linear[lane]]
            .map(|is_linear| if is_linear { Filter::Linear } else { Filter::Point });
        points.get(plan, lane).add_possible_around(&plan.surface, mip, filters, with.taps);
        with.note_possible();
    }
    is_inside || !has_weight
}

fn note_tiles<const N: usize>(
    placement: &Placement<N>,
    count: usize,
    quads: &mut Quads<N>,
    tiles: &mut TouchedTiles,
    how: TileUse,
) {
    for lane in 0..count.min(N) {
        let (share, straddles) = (placement.share[lane], placement.flags[lane] & STRADDLES != 0);
        let mut slots = [NO_SLOT; 4];
        if share != UNUSED {
            let how = if share > 0 { how } else { TileUse::Possible };
            let mut noted = [tiles.note(placement.tile[0][lane], how); 4];
            if straddles {
                (1..4).for_each(|corner| noted[corner] = tiles.note(placement.tile[corner][lane], how));
            }
            if share > 0 {
                slots = noted;
            }
        }
        (0..4).for_each(|corner| quads.slot[corner][lane] = slots[corner]);
    }
}
