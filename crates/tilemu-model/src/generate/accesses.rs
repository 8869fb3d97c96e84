//! Random reads, writes and copies.

use std::ops::Range;

use tilemu::BindFlags;

use super::dice::Dice;
use crate::{
    call::{Area, Call, Payload},
    geometry::{Desc, TARGET, Tiling},
    state::State,
};

impl Dice {
    /// A range of texels whose ends are near the ends of tiles and of the mip.
    pub(super) fn side(&mut self, texels: usize, tile: usize, block: usize) -> Range<usize> {
        let anywhere = self.below(texels) / block * block;
        let marks = [0, block, 8 * block, tile / 2, tile - block, tile, tile + 8 * block, 2 * tile, anywhere];
        let starts: Vec<_> = marks.into_iter().filter(|&mark| mark < texels).chain([0, 0]).collect();
        let start = self.pick(&starts);
        let ends = marks.into_iter().filter(|mark| (start + 1..texels).contains(mark));
        let end = self.pick(&ends.chain([texels, texels.next_multiple_of(block)]).collect::<Vec<_>>());
        if self.one_in(80) { end..start } else { start + self.slip()..end + self.slip() * block }
    }

    pub(super) fn area(&mut self, desc: &Desc) -> Area {
        let subresource = self.below(desc.subresources()) + self.slip();
        let ((width, height), tile, block) =
            (desc.texels(subresource % desc.mips), desc.tile_size(), desc.block());
        let bounds = (self.side(width, tile.0 * block, block), self.side(height, tile.1 * block, block));
        Area { subresource, bounds: (!self.one_in(3)).then_some(bounds) }
    }

    /// The area, with edges that may cut BC blocks.
    fn ragged(&mut self, area: Area) -> Area {
        let mut trim =
            |side: Range<usize>| side.start + self.below(2)..side.end.saturating_sub(self.below(2));
        Area { bounds: area.bounds.map(|(x, y)| (trim(x), trim(y))), ..area }
    }

    fn pattern(&mut self, length: usize) -> &'static [u8] {
        &self.pick(&[&[0; 9], &[0; 9], &[7; 9], &[1, 2, 3, 4, 5, 6, 7, 8, 9], &[1, 2, 0, 0, 1, 2, 0, 0, 1]])
            [..length]
    }

    pub(super) fn payload(&mut self) -> Payload {
        let length = self.pick(&[1, 3, 4, 4, 8]);
        match self.below(5) {
            0 => Payload::Unspecified,
            1 => Payload::Noise(self.below(3)),
            _ => Payload::Pattern { bytes: self.pattern(length), in_memory: self.one_in(3) },
        }
    }

    pub(super) fn access(&mut self, resource: usize, tiling: &Tiling) -> Call {
        let desc = &tiling.desc;
        let (region, area, payload) = (self.region(tiling), self.area(desc), self.payload());
        let has = |flags| desc.bind.intersects(flags);
        let ignores_bind_flags = self.one_in(30);
        match self.below(22) {
            0..4 if has(TARGET) || ignores_bind_flags => Call::Render { resource, area, payload },
            4..8 if has(TARGET | BindFlags::UNORDERED_ACCESS) || ignores_bind_flags => {
                let length = if desc.is_buffer() { 4 } else { desc.sample_bytes() } + self.slip();
                Call::Clear { resource, area, texel: self.pattern(length) }
            }
            8 if has(BindFlags::UNORDERED_ACCESS) || ignores_bind_flags => {
                Call::ShaderWrite { resource, area, payload }
            }
            9 if has(BindFlags::UNORDERED_ACCESS) || ignores_bind_flags => {
                Call::ShaderRead { resource, area }
            }
            0 | 4 | 10 | 11 => Call::UpdateTiles { resource, region, payload },
            1 | 5 | 6 | 12 => Call::Update { resource, area, payload },
            13 | 14 => Call::ReadTiles { resource, region },
            20 => Call::DrawRead { resource, area: self.ragged(area) },
            21 => Call::Discard { resource, area: (!self.one_in(4)).then_some(area) },
            _ => Call::Read { resource, area },
        }
    }

    pub(super) fn copy(&mut self, state: &State, destination: usize, resources: &[usize]) -> Call {
        let to = state.desc(destination);
        let kin: Vec<_> =
            resources.iter().copied().filter(|&n| state.desc(n).family() == to.family()).collect();
        let source = if self.one_in(30) { self.pick(resources) } else { self.pick(&kin) };
        let from = state.desc(source);
        if self.one_in(if from == to && source != destination { 3 } else { 30 }) {
            return Call::CopyResource { destination, source };
        }
        let (mut area, target) = (self.area(&from), self.area(&to));
        if self.one_in(3) {
            let (x, y) = area.bounds.clone().map_or((0, 0), |(x, y)| (x.start, y.start));
            return Call::CopyRegion { destination, subresource: area.subresource, x, y, source, area };
        }
        // Trim the source to what the destination has room for.
        let (x, y) = target.bounds.map_or((0, 0), |(x, y)| (x.start, y.start));
        let (columns, rows) = to.elements(target.subresource % to.mips);
        if let Some((across, down)) = &mut area.bounds {
            across.end = across.end.min(across.start + columns.saturating_sub(x / to.block()) * from.block());
            down.end = down.end.min(down.start + rows.saturating_sub(y / to.block()) * from.block());
        }
        Call::CopyRegion { destination, subresource: target.subresource, x, y, source, area }
    }
}
