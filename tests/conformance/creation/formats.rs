//! Every row of `formats.csv`, which is drawn from the Guide's tables for feature level 11.0.

use std::collections::HashMap;

use super::*;

type Row = HashMap<&'static str, &'static str>;

/// The formats that can be tiled, or those that cannot.
fn formats(tiled_texture: &str) -> Vec<(Format, Row)> {
    let all = rows(include_str!("../../data/formats.csv")).into_iter();
    all.filter(|row| row["tiled_texture"] == tiled_texture)
        .map(|row| (row["name"].parse().unwrap(), row))
        .collect()
}

/// Whole tiles of any format, with no bind flag.
fn texture(format: Format) -> TextureDesc {
    TextureDesc::new(format, 512, 512).bind(BindFlags::empty())
}

fn shape_of(row: &Row) -> (u32, u32) {
    (row["tile_width"].parse().unwrap(), row["tile_height"].parse().unwrap())
}

/// The Windows SDK's dxgiformat.h.
#[test]
fn all_119_formats_have_their_dxgi_names_and_values() {
    let (tiled, others) = (formats("yes"), formats("no"));
    assert_eq!((tiled.len(), others.len(), Format::all().count()), (85, 34, 119));
    for (format, row) in tiled.into_iter().chain(others) {
        let value: u32 = row["value"].parse().unwrap();
        assert_eq!(
            (format.name(), u32::from(format), Format::try_from(value)),
            (row["name"], value, Ok(format))
        );
    }
    assert_eq!(Format::try_from(116), Err(Why::UnknownValue { what: "format", value: 116 }));
    assert_eq!("RGBA".parse::<Format>(), Err(Why::UnknownName { what: "format", name: "RGBA".into() }));
}

/// Specification 5.9.2.8.2.
#[test]
fn the_85_tileable_formats_have_their_element_family_and_tile_shape() -> Result<()> {
    for (format, row) in formats("yes") {
        let shape = create(texture(format))?.tile_shape();
        assert_eq!(((shape.width, shape.height), shape.depth), (shape_of(&row), 1), "{format}");
        assert_eq!(Capabilities::default().format_support(format).unwrap().tile_shape, shape);
        assert_eq!(format.element_bytes().map(|bytes| bytes * 8), row["bits_per_element"].parse().ok());
        assert_eq!(Ok(format.block_size()), row["block_width"].parse());
        assert_eq!(format.family(), row["typeless_family"].parse().unwrap_or(format));
    }
    Ok(())
}

/// Specification 5.9.2.5.1 and 5.9.2.8.2.
#[test]
fn the_other_34_are_rejected_with_the_reason() {
    for (format, row) in formats("no") {
        let cause = match (row["kind"], row["bits_per_element"]) {
            ("stencil", _) => Why::StencilFormat { format },
            ("video", _) => Why::VideoFormat { format },
            (_, "96") => Why::ThreeWordFormat { format },
            _ => Why::UntileableFormat { format },
        };
        assert_eq!(rejection(create(texture(format))), cause);
        assert_eq!(Capabilities::default().format_support(format), None);
        assert_eq!(Capabilities::default().multisample_quality_levels(format, 1), 0);
    }
}

/// Guide, format support for feature level 11.0: a typeless format binds as any of its family does.
#[test]
fn each_format_takes_its_bind_flags_and_the_query_agrees() {
    let flags = [("SRV", SRV), ("RTV", RTV), ("DSV", DSV), ("UAV", UAV)];
    for (format, row) in formats("yes") {
        let listed = flags.into_iter().filter(|(name, _)| row["tiled_binds"].contains(name));
        let allowed: BindFlags = listed.map(|(_, flag)| flag).collect();
        assert_eq!(Capabilities::default().format_support(format).unwrap().bind, allowed, "{format}");
        for (_, flags) in flags {
            let cause = (!allowed.contains(flags)).then_some(Why::FormatBindFlags { format, flags, allowed });
            assert_eq!(create(texture(format).bind(flags)).err(), cause.map(Error::from));
        }
    }
}

/// Specification 5.9.2.8.2: four samples halve a tile each way.
#[test]
fn each_format_is_multisampled_or_not_and_the_queries_agree() {
    let capabilities = Capabilities::default();
    for (format, row) in formats("yes") {
        let (can, (width, height)) = (row["tiled_msaa_4x"] == "required", shape_of(&row));
        let shape = create(texture(format).samples(4)).map(|tiling| tiling.tile_shape());
        assert_eq!(capabilities.format_support(format).unwrap().multisampled_tile_shape, shape.clone().ok());
        let expected =
            if can { Ok((width / 2, height / 2)) } else { Err(Why::MultisampledFormat { format }.into()) };
        assert_eq!(shape.map(|shape| (shape.width, shape.height)), expected);
        let levels = [1, 2, 4, 8, 16].map(|samples| capabilities.multisample_quality_levels(format, samples));
        assert_eq!(levels, [1, 0, can.into(), 0, 0], "{format}");
    }
}

/// Guide, format support for feature level 11.0.
#[test]
fn each_format_is_a_cube_filters_and_generates_mips_as_the_guide_says() {
    for (format, row) in formats("yes") {
        let support = Capabilities::default().format_support(format).unwrap();
        let required =
            ["texture_cube", "shader_sample", "mip_autogen"].map(|column| row[column] == "required");
        assert_eq!([support.cube, support.filter, support.generate_mips], required, "{format}");
        let cause = (!required[0]).then_some(Why::CubeFormat { format });
        assert_eq!(create(texture(format).cube()).err(), cause.map(Error::from));
    }
}
