//! Pictures of textures.

use tilemu::{BindFlags, Device, Format, TextureDesc};
use tilemu_shader::*;

use crate::scene::*;

#[test]
fn a_picture_of_bad_tiles_is_no_access_and_its_png_has_the_marks() {
    let device = Device::new();
    let texture =
        patchy(&device, "canvas", Format::B8G8R8A8_UNORM_SRGB, BindFlags::RENDER_TARGET, [30, 20, 10, 0]);
    let stats = device.stats();
    let mut picture = Picture::of(&device, &texture, 0).unwrap();
    picture.mark([[1, 0], [9999, 0]]);
    assert!(device.stats() == stats && device.ensure_clean().is_ok());

    let mut png = png::Decoder::new(std::io::Cursor::new(picture.to_png())).read_info().unwrap();
    let mut bytes = vec![0; 256 * 256 * 3];
    assert_eq!(png.next_frame(&mut bytes).map(|frame| (frame.width, frame.height)).unwrap(), (256, 256));
    assert_eq!(bytes[..6], [10, 20, 30, 255, 0, 255]);
    let null_row = &picture.pixels()[128 * 256..];
    assert!(null_row[0] != null_row[8] && null_row[0] == null_row[16], "a chequer");
}

#[test]
fn samples_are_averaged_and_depth_is_grey() {
    let mut scene = Scene::of(target_desc(RGBA8, 1).samples(4));
    let depth = scene.add_depth(Format::D24_UNORM_S8_UINT, 1.0);
    scene.pipeline.sample_mask = 1;
    scene.draw(at_depth(0.2, scene.everywhere([0.8, 0.0, 0.0, 1.0])));
    assert_eq!(Picture::of(&scene.device, &scene.target, 0).unwrap().pixels(), [[51, 0, 0]]);
    assert_eq!(Picture::of(&scene.device, &depth, 0).unwrap().pixels(), [[204; 3]]);
}

#[test]
fn blocks_are_decoded_and_a_wide_texture_is_shrunk() {
    let device = Device::new();
    let texture =
        device.create_untiled_texture("wide", TextureDesc::new(Format::BC1_TYPELESS, 8192, 4)).unwrap();
    device.update_subresource(&texture, 0, tilemu::Data::repeat(&[0, 0xf8, 0, 0, 0, 0, 0, 0])).unwrap();
    let mut picture = Picture::of(&device, &texture, 0).unwrap();
    picture.mark([[3, 1]]);
    assert_eq!((picture.size(), &picture.pixels()[..2]), ([4096, 2], &[[255, 0, 0], [255, 0, 255]][..]));
    assert!(matches!(Picture::of(&device, &texture, 1), Err(DrawError::Invalid(_))));
}
