//! The DISCARD flag of copies and updates (specification 5.6.9).

use crate::rig::*;

const DISCARD: u32 = D3D11_COPY_DISCARD.0 as u32;

fn update_and_discard(context: &ID3D11DeviceContext2, texture: &ID3D11Texture2D, part: D3D11_BOX) {
    let data = [2_u8; 512];
    unsafe { context.UpdateSubresource1(texture, 0, Some(&part), data.as_ptr().cast(), 32, 0, DISCARD) };
}

#[test]
fn a_call_that_writes_nothing_discards_nothing() {
    let (gpu, context) = start();
    let desc = texture_desc(DXGI_FORMAT_BC1_UNORM, 8, 8, SHADER_RESOURCE, 0);
    let texture = gpu.texture(desc, &[initial_data(&[1; 32], 16, 0)]).unwrap();
    update_and_discard(&context, &texture, part([4, 4], [0, 4], [0, 1]));
    gpu.assert_clean();
    update_and_discard(&context, &texture, part([1, 4], [0, 4], [0, 1]));
    gpu.assert_reported("error[rejected-call]");
    update_and_discard(&context, &texture, part([4, 12], [0, 4], [0, 1]));
    gpu.assert_reported("error[region-out-of-bounds]");
    let other_format = gpu.plain_texture(RGBA8, [1, 1], 0);
    unsafe { context.CopySubresourceRegion1(&texture, 0, 0, 0, 0, &other_format, 0, None, DISCARD) };
    gpu.assert_reported("error[rejected-call]");
    assert_eq!(gpu.read_texture(&texture, 0, [16, 2]), [1; 32]);
}

#[test]
fn only_what_lies_outside_the_box_is_lost() {
    let (gpu, context) = start();
    let desc = texture_desc(DXGI_FORMAT_BC1_UNORM, 12, 12, SHADER_RESOURCE, 0);
    let block_desc = texture_desc(DXGI_FORMAT_R32G32_UINT, 1, 1, 0, 0);
    let block = gpu.texture(block_desc, &[initial_data(&[2; 8], 8, 0)]).unwrap();
    let [updated, copied] = [0, 1].map(|_| gpu.texture(desc, &[initial_data(&[1; 72], 24, 0)]).unwrap());
    update_and_discard(&context, &updated, part([4, 8], [4, 8], [0, 1]));
    unsafe { context.CopySubresourceRegion1(&copied, 0, 4, 4, 0, &block, 0, None, DISCARD) };
    for texture in [updated, copied] {
        let bytes = gpu.read_texture(&texture, 0, [24, 3]);
        let blocks = bytes.as_chunks::<8>().0;
        assert!(blocks[4] == [2; 8] && !blocks.contains(&[1; 8]), "{blocks:?}");
    }
    gpu.assert_clean();
}

#[test]
fn a_no_overwrite_map_keeps_what_a_copy_wrote() {
    let (gpu, context) = start();
    let source = gpu.plain_buffer(&[7; 64], 0);
    // Large buffers are mapped in another way.
    for (bytes, mapper) in [256, 2 * TILE].into_iter().flat_map(|n| [(n, gpu.context()), (n, gpu.deferred())])
    {
        let ring = gpu.dynamic_buffer(bytes, VERTEX_BUFFER);
        let map =
            |write: &dyn Fn(&mut [u8])| write_mapped(&mapper, &ring, D3D11_MAP_WRITE_NO_OVERWRITE, write);
        unsafe { mapper.CopySubresourceRegion1(&ring, 0, 64, 0, 0, &source, 0, None, DISCARD) };
        map(&|bytes| bytes[0] = 1).unwrap();
        unsafe { mapper.CopySubresourceRegion(&ring, 0, 128, 0, 0, &source, 0, None) };
        map(&|bytes| (bytes[1], bytes[255]) = (2, 3)).unwrap();
        if mapper != context {
            unsafe { context.ExecuteCommandList(&finish(&mapper, false), false) };
        }
        let read = gpu.read_buffer(&ring);
        assert_eq!((&read[..2], &read[64..192], read[255]), (&[1, 2][..], &[7; 128][..], 3));
    }
    gpu.assert_clean();
}
