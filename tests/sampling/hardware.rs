//! Against captures of NVIDIA's Vulkan driver on an H100, which is neither Direct3D nor Tier 1.

use std::{collections::HashMap, ops::RangeInclusive};

use tilemu::{AddressMode, Filter, Format, Sample, Sampler, TextureDesc, Tier};

use crate::rig::{Rig, Verdict, assert_near};

const LEVELS: &str = include_str!("../data/hardware/sampling-nvidia.csv");
const GRADIENTS: &str = include_str!("../data/hardware/sampling-grad-nvidia.csv");
const LODS: &str = include_str!("../data/hardware/lod-nvidia.csv");

#[derive(Debug)]
struct Row(HashMap<&'static str, &'static str>);

fn rows(csv: &'static str) -> Vec<Row> {
    let mut lines = csv.lines().map(|line| line.split(','));
    let header = lines.next().unwrap();
    lines.map(|cells| Row(header.clone().zip(cells).collect())).collect()
}

impl Row {
    fn numbers<const N: usize>(&self, columns: [&str; N]) -> [f32; N] {
        columns.map(|column| self.0[column].parse().unwrap())
    }

    fn is(&self, column: &str) -> bool {
        self.0[column] == "1"
    }

    fn sampler(&self) -> Sampler {
        let filter = |column| if self.0[column] == "point" { Filter::Point } else { Filter::Linear };
        let address = match self.0["address"] {
            "wrap" => AddressMode::Wrap,
            "mirror" => AddressMode::Mirror,
            "clamp" => AddressMode::Clamp,
            other => panic!("address mode {other}"),
        };
        Sampler::anisotropic(self.0.get("max_anisotropy").map_or(1, |ratio| ratio.parse().unwrap()))
            .filter(filter("filter"))
            .mip_filter(filter("mip_filter"))
            .address(address)
    }

    fn sample(&self) -> Sample {
        let uv = self.numbers(["u", "v"]);
        match self.0.contains_key("lod") {
            true => Sample::level(uv, self.numbers(["lod"])[0]),
            false => Sample::grad(uv, self.numbers(["dudx", "dvdx"]), self.numbers(["dudy", "dvdy"])),
        }
    }

    #[track_caller]
    fn assert_value(&self, value: [f32; 4]) {
        assert_near(value, self.numbers(["r", "g", "b", "a"]), 2.0 / 255.0, self);
    }
}

fn captured_texture(tier: Tier) -> Rig {
    let rig = Rig::on(tier, TextureDesc::new(Format::R8G8B8A8_UNORM, 1024, 1024).full_mip_chain()).painted(
        |mip, x, y| [x * 7 + mip * 31, y * 13 + mip * 17, (x ^ y) * 5, 255].map(|value| value as u8),
    );
    rig.unmap_where(|tile| tile.subresource <= 2 && (tile.x * 3 + tile.y * 5 + tile.subresource) % 4 == 0);
    rig
}

#[test]
fn tier_1_gives_the_gpus_verdicts_and_values() {
    let (rig, rows) = (captured_texture(Tier::One), rows(LEVELS));
    assert_eq!(rows.len(), 6000);
    for row in rows {
        let verdict = rig.verdict(&row.sampler(), row.sample());
        assert!(row.is("borderline") || (verdict == Verdict::Null) != row.is("resident"), "{row:?}");
        assert!(row.is("resident") || verdict != Verdict::Clean, "{row:?}");
        if row.is("resident") && verdict != Verdict::Null && !row.is("value_borderline") {
            row.assert_value(rig.value(&row.sampler(), row.sample()));
        }
    }
}

#[test]
fn tier_1_gives_the_gpus_verdicts_with_gradients() {
    let (rig, rows) = (captured_texture(Tier::One), rows(GRADIENTS));
    assert_eq!(rows.len(), 2000);
    for row in rows {
        let verdict = rig.verdict(&row.sampler(), row.sample());
        assert!(row.is("borderline") || (verdict == Verdict::Null) != row.is("resident"), "{row:?}");
        assert!(row.is("resident") || verdict != Verdict::Clean, "{row:?}");
    }
}

#[test]
fn tier_2_gives_the_gpus_status_and_values_on_null_tiles_too() {
    let rig = captured_texture(Tier::Two);
    for row in rows(LEVELS).into_iter().chain(rows(GRADIENTS)) {
        let result =
            rig.device.sample_batch_with_status(&rig.texture, &row.sampler(), &[row.sample()]).unwrap()[0];
        assert!(row.is("borderline") || result.fully_mapped == row.is("resident"), "{row:?}");
        if row.0.get("value_borderline") == Some(&"0") {
            row.assert_value(result.value);
        }
    }
    assert_eq!(rig.warnings(), []);
}

/// Whether a sample of a cube is within two gradients of an edge.
fn nears_edge(position: [f32; 3], gradients: [[f32; 3]; 2]) -> bool {
    let mut parts = position.map(f32::abs);
    parts.sort_by(f32::total_cmp);
    let reach: f32 = gradients.as_flattened().iter().map(|part| part * part).sum();
    parts[2] - parts[1] < 2.0 * reach.sqrt()
}

#[test]
fn the_mips_of_the_gpus_lod_are_never_missed_and_those_around_it_are_enough() {
    let flat = TextureDesc::new(Format::R8G8B8A8_UNORM, 4096, 4096).mip_levels(6);
    // One texture for each set of mapped mips, which are the bits of the key.
    let mut rigs = HashMap::new();
    let (rows, mut near_edges) = (rows(LODS), 0);
    assert_eq!(rows.len(), 3000);
    for row in rows {
        let ([lod, anisotropy], position) =
            (row.numbers(["lod", "max_anisotropy"]), row.numbers(["x", "y", "z"]));
        let [ddx, ddy] =
            [["ddx_x", "ddx_y", "ddx_z"], ["ddy_x", "ddy_y", "ddy_z"]].map(|names| row.numbers(names));
        let uv = |[u, v, _]: [f32; 3]| [u, v];
        let (desc, sample) = match row.is("cube") {
            true => (flat.cube(), Sample::grad(position, ddx, ddy)),
            false => (flat, Sample::grad(uv(position), uv(ddx), uv(ddy))),
        };
        let mut verdict = |mapped: u32| {
            let rig = rigs.entry((row.is("cube"), mapped)).or_insert_with(|| {
                let rig = Rig::new(desc).filled(&[1; 4]);
                rig.unmap_where(|tile| mapped >> (tile.subresource % 6) & 1 == 0);
                rig
            });
            rig.verdict(&Sampler::anisotropic(anisotropy as u32), sample)
        };
        let weighted_by =
            |lods: RangeInclusive<f32>| lods.start().max(0.0) as u32..=lods.end().min(5.0).ceil() as u32;
        let bits = |mips: RangeInclusive<u32>| mips.map(|mip| 1 << mip).sum::<u32>();
        for mip in weighted_by(lod..=lod) {
            assert_ne!(verdict(0b11_1111 ^ 1 << mip), Verdict::Clean, "mip {mip} of {row:?}");
        }
        if row.is("cube") && nears_edge(position, [ddx, ddy]) {
            near_edges += 1;
            continue;
        }
        assert_ne!(verdict(bits(weighted_by(lod - 0.6..=lod + 0.6))), Verdict::Null, "{row:?}");
        assert_eq!(verdict(bits(weighted_by(lod - 1.6..=lod + 1.6))), Verdict::Clean, "{row:?}");
    }
    assert!(near_edges < 60, "{near_edges}");
}
