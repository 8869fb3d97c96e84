//! From a group's samples to layers of quads, whose tiles are noted on the way.
//!
//! The layers come in the order in which the scalar sampler adds its taps: the two mips at the centre, and then
//! those of each anisotropic probe.

use smallvec::SmallVec;

use super::{
    lanes::{Choices, Lanes, Locating},
    mask::LaneMask,
    points::Points,
    quads::{MAY_STRAY, NO_SLOT, OUTSIDE, Placement, Quads, STRADDLING, UNUSED},
    recent::{Noting, RecentTiles, key_of},
};
use crate::sampling::{
    address::ONE,
    codec::Codec,
    instruction::Load,
    plan::SamplerPlan,
    sampler::Filter,
    taps::Tap,
    touched::{TileUse, TouchedTiles},
    view::Surface,
};

/// Which of its mips each lane takes. `second` is 0 for the finer of the two that have weight, and 1 for the other.
#[derive(Clone, Copy)]
enum Layer {
    Centre {
        second: i32,
    },
    /// The `nth` of the other mips that some hardware may touch.
    Possible {
        nth: i32,
    },
    Probe {
        second: i32,
    },
}

impl Layer {
    /// Sets each lane's mip and share. Gives the number of lanes that have a quad, and the greatest share.
    #[inline(always)]
    fn choose_mips<const N: usize>(
        self,
        lanes: &Lanes<N>,
        has_probe: &[bool; N],
        placement: &mut Placement<N>,
    ) -> (usize, i32) {
        let (Choices { mip, blend, possible: [finest, coarsest], .. }, count) =
            (&lanes.choices, lanes.count.min(N));
        let (mips, shares) = (&mut placement.mip, &mut placement.share);
        match self {
            Self::Centre { second } | Self::Probe { second } => {
                for lane in 0..count {
                    let share = if second == 0 { ONE - blend[lane] } else { blend[lane] };
                    mips[lane] = mip[lane] + second;
                    shares[lane] = share | (coarsest[lane] - mips[lane]) >> 31;
                }
            }
            Self::Possible { nth } => {
                for lane in 0..count {
                    mips[lane] = finest[lane] + nth + 2 * i32::from(finest[lane] + nth >= mip[lane]);
                    shares[lane] = (coarsest[lane] - mips[lane]) >> 31;
                }
            }
        }
        if let Self::Probe { .. } = self {
            for lane in 0..count {
                shares[lane] |= -i32::from(!has_probe[lane] | (shares[lane] == 0));
            }
        }
        let tally = |(used, greatest): (u32, i32), &share: &i32| {
            (used + u32::from(share != UNUSED), greatest.max(share))
        };
        let (used, greatest_share) = shares[..count].iter().fold((0, UNUSED), tally);
        (used as usize, greatest_share)
    }
}

/// The quads that a group reads, and the room to find them in.
pub(super) struct Layers<const N: usize> {
    /// Those past `count` are spare.
    quads: SmallVec<[Quads<N>; 2]>,
    count: usize,
    placement: Placement<N>,
    probe_points: Points<N>,
    has_probe: [bool; N],
    pub recent: RecentTiles,
    /// The lanes that turned out to need the scalar sampler.
    scalar: LaneMask,
}

impl<const N: usize> Layers<N> {
    #[inline]
    pub fn new(entries: usize) -> Self {
        Self {
            recent: RecentTiles::new(entries),
            quads: SmallVec::from_buf([Quads::ZERO; 2]),
            count: 0,
            placement: Placement::ZERO,
            probe_points: Points::ZERO,
            has_probe: [false; N],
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
        let (quads, keys, mut scalar) = (&mut self.quads[0], &mut self.placement.key, LaneMask::default());
        for (lane, load) in (0..N).zip(loads) {
            let tap = surface.single_tap(codec, load);
            keys[lane] = tap.map_or(NO_SLOT, |tap| key_of(tap.tile, TileUse::Read));
            let tap = tap.unwrap_or_else(|| {
                scalar.insert(lane);
                Tap::default()
            });
            (self.placement.tile[0][lane], quads.offset[0][lane], quads.in_block[0][lane]) =
                (tap.tile, tap.offset.into(), tap.in_block.into());
        }
        self.recent.find_slots(&keys[..loads.len()], &mut quads.slot, |lane, mut noting| match keys[lane] {
            NO_SLOT => NO_SLOT,
            _ => noting.note(tiles, self.placement.tile[0][lane], TileUse::Read),
        });
        self.count = 1;
        scalar
    }

    /// Gives the lanes that are left to the scalar sampler. Only some of their tiles have been noted.
    pub fn locate_samples(&mut self, lanes: &Lanes<N>, with: &mut Locating<'_, '_>) -> LaneMask {
        (self.count, self.scalar) = (0, lanes.scalar);
        if with.plan.surface.is_irregular {
            return self.scalar;
        }
        for second in 0..2 {
            self.add_layer(lanes, with, Layer::Centre { second });
        }
        // Mips that have no weight, besides those two.
        let mut nth = 0;
        while self.add_layer(lanes, with, Layer::Possible { nth }) {
            nth += 1;
        }
        if with.plan.sampler.is_anisotropic() {
            let probes = &lanes.probes[..lanes.count];
            for nth in 0..probes.iter().map(|probes| probes.count()).max().unwrap_or(0) {
                with.cpu.run::<N, _>(
                    #[inline(always)]
                    || self.move_probes(lanes, with.plan, nth),
                );
                for second in 0..2 {
                    self.add_layer(lanes, with, Layer::Probe { second });
                }
            }
        }
        self.scalar
    }

    #[inline(always)]
    fn move_probes(&mut self, lanes: &Lanes<N>, plan: &SamplerPlan<'_>, nth: i32) {
        for lane in 0..lanes.count.min(N) {
            self.has_probe[lane] = nth < lanes.probes[lane].count();
            if self.has_probe[lane] {
                let probe = lanes.points.get(plan, lane).moved(lanes.probes[lane].step(nth));
                self.probe_points.set(lane, &probe, lanes.points.is_cube[lane]);
            }
        }
        self.probe_points.find_nans(lanes.count, &mut self.scalar);
        self.scalar.lanes().for_each(|lane| self.has_probe[lane] = false);
    }

    /// Locates one more quad for each lane. False if no lane has one.
    fn add_layer(&mut self, lanes: &Lanes<N>, with: &mut Locating<'_, '_>, layer: Layer) -> bool {
        let (placement, has_probe) = (&mut self.placement, &self.has_probe);
        let (used, greatest_share) = with.cpu.run::<N, _>(
            #[inline(always)]
            move || layer.choose_mips(lanes, has_probe, placement),
        );
        if greatest_share == 0 && used <= N / 16 {
            for lane in (0..lanes.count).filter(|&lane| self.placement.share[lane] == 0) {
                note_possible_around(lanes, lane, self.placement.mip[lane], with);
            }
        } else if used > 0 {
            self.place(
                lanes,
                with,
                if let Layer::Probe { .. } = layer { TileUse::Optional } else { TileUse::Read },
            );
            self.count += usize::from(greatest_share > 0);
        }
        used > 0
    }

    fn place(&mut self, lanes: &Lanes<N>, with: &mut Locating<'_, '_>, how: TileUse) {
        if self.count == self.quads.len() {
            self.quads.push(Quads::ZERO);
        }
        let (cpu, surface, count) = (with.cpu, &with.plan.surface, lanes.count.min(N));
        let points = if how == TileUse::Optional { &self.probe_points } else { &lanes.points };
        let (placement, quads) = (&mut self.placement, &mut self.quads[self.count]);
        let at_edges = cpu.run::<N, _>(
            #[inline(always)]
            || {
                placement.find_texels(surface, lanes, points, quads);
                LaneMask::of_positive(&placement.flags[..count])
            },
        );
        for lane in at_edges.lanes() {
            let (flags, has_weight) = (placement.flags[lane], placement.share[lane] > 0);
            let is_inside =
                flags & OUTSIDE == 0 || !points.is_cube[lane] && bring_inside(placement, lane, with.plan);
            if !is_inside {
                placement.share[lane] = UNUSED;
            }
            if !is_inside && has_weight {
                self.scalar.insert(lane);
            } else if how == TileUse::Read && (flags & MAY_STRAY != 0 || !is_inside) {
                note_possible_around(lanes, lane, placement.mip[lane], with);
            }
        }
        cpu.run::<N, _>(
            #[inline(always)]
            || {
                placement.find_subresources(surface, count, &points.slice);
                placement.find_tiles(surface, count, how, quads);
            },
        );
        self.recent.find_slots(&placement.key[..count], &mut quads.slot, |lane, noting| {
            match placement.key[lane] {
                NO_SLOT => NO_SLOT,
                _ => note_quad(placement, lane, how, noting, with.tiles, &mut quads.corner_slots[lane]),
            }
        });
        // A quad that is only possible reads nothing.
        for (slot, share) in quads.slot.iter_mut().zip(&placement.share) {
            *slot |= ((share - 1) >> 31) as u32;
        }
    }
}

/// Applies the address modes to a quad's indices. False if one of them names the border.
fn bring_inside<const N: usize>(placement: &mut Placement<N>, lane: usize, plan: &SamplerPlan<'_>) -> bool {
    let sizes = plan.surface.size(placement.mip[lane] as u32);
    placement.index.iter_mut().zip(plan.sampler.address).zip(sizes).all(|((ends, mode), size)| {
        ends.iter_mut().all(|index| mode.texel(index[lane], size).map(|texel| index[lane] = texel).is_some())
    })
}

/// Has the scalar sampler find the tiles that a lane's central filter may touch in a mip.
fn note_possible_around<const N: usize>(
    lanes: &Lanes<N>,
    lane: usize,
    mip: i32,
    with: &mut Locating<'_, '_>,
) {
    let filters = [lanes.choices.is_linear[lane], lanes.choices.may_be_linear[lane]]
        .map(|is_linear| if is_linear != 0 { Filter::Linear } else { Filter::Point });
    lanes.points.get(with.plan, lane).add_possible_around(&with.plan.surface, mip as u32, filters, with.taps);
    with.note_possible();
}

/// Notes the tiles of a quad that straddles some, or whose tile has not been met lately. Gives its slot.
#[inline(never)]
fn note_quad<const N: usize>(
    placement: &Placement<N>,
    lane: usize,
    how: TileUse,
    mut noting: Noting<'_>,
    tiles: &mut TouchedTiles,
    corner_slots: &mut [u32; 4],
) -> u32 {
    let how = if placement.share[lane] > 0 { how } else { TileUse::Possible };
    if placement.key[lane] != STRADDLING {
        return noting.note(tiles, placement.tile[0][lane], how);
    }
    *corner_slots = std::array::from_fn(|corner| noting.note(tiles, placement.tile[corner][lane], how));
    STRADDLING
}
