//! Samples, loads, GenerateMips, footprints and the residency proof.

use tilemu::*;

use crate::{
    arguments::{size, slices},
    input::Input,
    show,
};

/// A proof's honest work is the product of a texture's holes and the cells near each. Past these sizes it
/// would only starve the search.
const MOST_PROOF_TILES: u32 = 1 << 12;
const MOST_MAP_CELLS: u64 = 1 << 12;

impl Input<'_> {
    fn view_desc(&mut self, tiling: &Tiling) -> ViewDesc {
        let mut desc = ViewDesc::default();
        if self.flag() || tiling.desc().is_buffer() {
            desc.format = self.maybe(Self::format);
            desc.first_mip = self.near_u32(tiling.mip_levels());
            desc.mip_levels = self.maybe(|input| input.near_u32(tiling.mip_levels()));
            desc.first_slice = self.near_u32(slices(tiling));
            desc.array_size = self.maybe(|input| input.near_u32(slices(tiling)));
        }
        desc
    }

    fn address_mode(&mut self) -> AddressMode {
        self.pick((1..=5).filter_map(|mode| mode.try_into().ok()))
    }

    fn sampler(&mut self) -> Result<Sampler> {
        let filter = self.pick([0x15, 0x55, 0x00, 0x01, 0x04, 0x05, 0x10, 0x11, 0x14])
            | self.pick([0, 0, 0, 0, 1, 2, 3]) << 7;
        let comparison = 1 + self.below(8) as u32;
        let mut sampler =
            Sampler::from_d3d(self.unless_odd(filter), self.near_u32(16), self.unless_odd(comparison))?
                .address_uv(self.address_mode(), self.address_mode());
        sampler.bias = self.maybe(|input| input.float(4.0)).unwrap_or(0.0);
        if self.flag() {
            sampler =
                sampler.min_lod(self.float(8.0)).max_lod(self.float(8.0)).border_color([self.float(1.0); 4]);
        }
        Ok(sampler)
    }

    fn sample_in<const N: usize>(&mut self) -> Sample {
        let mut vector = |scale| [(); N].map(|()| self.float(scale));
        let (position, [ddx, ddy]) = (vector(1.0), [0.125; 2].map(&mut vector));
        match self.below(3) {
            0 => Sample::level(position, self.float(8.0)),
            1 => Sample::grad(position, ddx, ddy),
            _ => Sample::gather(
                position,
                self.pick([Channel::Red, Channel::Green, Channel::Blue, Channel::Alpha]),
            ),
        }
    }

    fn sample(&mut self) -> Sample {
        let mut sample = if self.flag() { self.sample_in::<3>() } else { self.sample_in::<2>() };
        if self.flag() {
            sample.slice = self.float(8.0);
            sample.offset = self.maybe(|input| [(); 2].map(|()| input.near(7) as i32)).unwrap_or_default();
            sample.lod_clamp = self.maybe(|input| input.float(8.0));
            sample.reference = self.maybe(|input| input.float(1.0));
        }
        sample
    }

    fn load(&mut self, tiling: &Tiling) -> Load {
        let mip = self.near_u32(tiling.mip_levels());
        let (width, height) = size(tiling, mip);
        let position = [width, height.into()].map(|size| self.near(size) as i32);
        Load::texel(position, mip).slice(self.near_u32(slices(tiling))).sample(self.unless_odd(0))
    }

    fn map_desc(&mut self, tiling: &Tiling) -> MapDesc {
        let width = self.near_u32(16);
        let mut desc =
            if self.flag() { MapDesc::cube(width) } else { MapDesc::new(width, self.near_u32(16)) };
        desc.read = self.pick([MapRead::Point, MapRead::GatherMax, MapRead::Bilinear]);
        desc.layers = self.maybe(|input| input.unless_odd(slices(tiling))).unwrap_or(desc.layers);
        desc.address = self.maybe(|input| [input.address_mode(), input.address_mode()]);
        desc
    }

    fn sample_region(&mut self, tiling: &Tiling) -> SampleRegion {
        let [corner, opposite] = [(); 2].map(|()| [self.float(1.0), self.float(1.0)]);
        let region = SampleRegion::new(corner, opposite, self.float(8.0)..=self.float(8.0));
        let slice = self.near_u32(slices(tiling));
        if self.flag() { region.cube_face(slice) } else { region.slice(slice) }
    }
}

pub fn call(input: &mut Input<'_>, device: &Device, resource: &Resource) -> Result<Vec<u8>> {
    let tiling = resource.tiling();
    let desc = input.view_desc(tiling);
    let view = resource.view(desc);
    match input.below(10) {
        0 | 1 => device.sample_batch(view, &input.sampler()?, &input.list(4, Input::sample)).map(show),
        2 => {
            device.sample_batch_with_status(view, &input.sampler()?, &input.list(4, Input::sample)).map(show)
        }
        3 => device.load_batch(view, &input.list(4, |input| input.load(tiling))).map(show),
        4 => device.load_batch_with_status(view, &input.list(4, |input| input.load(tiling))).map(show),
        5 => device.generate_mips(view).map(show),
        6 => device.set_resource_min_lod(resource, input.float(8.0)).map(show),
        7 => {
            let mut footprint = Footprint::of_view(tiling, &desc, &input.sampler()?)?;
            if input.flag() {
                footprint.add_region(&input.sample_region(tiling))?;
            } else {
                footprint.add_sample(input.sample())?;
            }
            Ok(show((footprint.tiles().count(), footprint.weighted_tiles().count())))
        }
        _ => prove(input, device, view, tiling),
    }
}

fn prove(input: &mut Input<'_>, device: &Device, view: View<'_>, tiling: &Tiling) -> Result<Vec<u8>> {
    let (sampler, desc) = (input.sampler()?, input.map_desc(tiling));
    let cells = [desc.width, desc.height, desc.layers]
        .into_iter()
        .fold(1u64, |cells, side| cells.saturating_mul(side.into()));
    if cells > MOST_MAP_CELLS || tiling.total_tiles() > MOST_PROOF_TILES {
        return ResidencyMap::new(desc, [0u8]).map(show);
    }
    if input.flag() {
        let lods = input.list(8, |input| input.float(8.0));
        let map = ResidencyMap::new(desc, lods.into_iter().cycle().take(cells as usize))?;
        return Ok(match device.prove_residency(view, &sampler, &map)? {
            Proof::Safe => Vec::new(),
            Proof::Unsafe(counterexample) => counterexample.to_string().into_bytes(),
        });
    }
    let finest = device.finest_safe_map(view, &sampler, desc)?;
    if let Some(map) = &finest {
        assert_eq!(device.prove_residency(view, &sampler, map)?, Proof::Safe, "{map:?}");
        let excess = device.residency_excess(view, &sampler, map)?;
        assert!(excess.is_some_and(|excess| excess.coarser_cells == 0), "{map:?}");
    }
    Ok(show(finest))
}
