//! Upload rings under the streamer preset: which calls are waits, and which give a buffer new memory.

use std::ops::Range;

use crate::rig::*;

const SLOTS: u32 = 2;
const TO_TILES: u32 = D3D11_TILE_COPY_LINEAR_BUFFER_TO_SWIZZLED_TILED_RESOURCE.0 as u32;

/// A ring of upload slots, each of which feeds one tile.
struct Ring {
    gpu: Gpu,
    upload: ID3D11Buffer,
    tiles: ID3D11Buffer,
}

fn slot_bytes(slot: u32) -> Range<usize> {
    (slot * TILE) as usize..((slot + 1) * TILE) as usize
}

impl Ring {
    fn new() -> Self {
        let gpu = Gpu::with_option("TILEMU_PRESET", "streamer");
        let (upload, tiles) = (gpu.dynamic_buffer(SLOTS * TILE, SHADER_RESOURCE), gpu.tiled_buffer(SLOTS));
        map_tiles(&gpu.context(), &tiles, (tile(0, 0, 0), run(SLOTS)), &gpu.pool(SLOTS), 0).unwrap();
        Self { gpu, upload, tiles }
    }

    fn upload(&self, context: &ID3D11DeviceContext2, slot: u32, value: u8, flags: u32) {
        let fill = |bytes: &mut [u8]| bytes[slot_bytes(slot)].fill(value);
        write_mapped(context, &self.upload, D3D11_MAP_WRITE_NO_OVERWRITE, fill).unwrap();
        let (at, offset) = (tile(slot, 0, 0), u64::from(slot * TILE));
        unsafe { context.CopyTiles(&self.tiles, &at, &run(1), &self.upload, offset, TO_TILES | flags) };
    }

    /// Goes twice round the ring, calling `wrap` before each lap, and checks the tiles.
    fn go_round(&self, context: &ID3D11DeviceContext2, flags: u32, wrap: impl Fn()) {
        // The zeros would be lost if only bytes that differ from zero were sent.
        for lap in [[1, 2], [0, 3]] {
            wrap();
            (0..SLOTS).for_each(|slot| self.upload(context, slot, lap[slot as usize], flags));
        }
        if *context != self.gpu.context() {
            unsafe { self.gpu.context().ExecuteCommandList(&finish(context, false), false) };
        }
        assert!(self.gpu.read_buffer(&self.tiles) == [[0; TILE as usize], [3; TILE as usize]].concat());
    }

    fn wait_for_event(&self) {
        let (context, event) = (self.gpu.context(), self.gpu.query(D3D11_QUERY_EVENT));
        unsafe { context.End(&event) };
        assert!(result_of::<BOOL>(&context, &event).unwrap().as_bool());
    }
}

const NO_OVERWRITE: u32 = D3D11_TILE_COPY_NO_OVERWRITE.0 as u32;

#[test]
fn an_event_query_and_a_blocking_map_are_waits() {
    let ring = Ring::new();
    ring.go_round(&ring.gpu.context(), NO_OVERWRITE, || ring.wait_for_event());
    let feedback = ring.gpu.plain_buffer(&[0; 4], 0);
    ring.go_round(&ring.gpu.context(), NO_OVERWRITE, || drop(ring.gpu.read_buffer(&feedback)));
    ring.gpu.assert_clean();
}

#[test]
fn a_flush_and_an_event_that_is_never_read_are_no_waits() {
    let ring = Ring::new();
    let (context, event) = (ring.gpu.context(), ring.gpu.query(D3D11_QUERY_EVENT));
    ring.wait_for_event();
    ring.upload(&context, 0, 1, NO_OVERWRITE);
    unsafe { (context.End(&event), context.Flush()) };
    ring.upload(&context, 1, 1, NO_OVERWRITE);
    ring.gpu.assert_clean();

    ring.upload(&context, 0, 2, NO_OVERWRITE);
    let reports = ring.gpu.take_reports();
    let codes: Vec<_> = reports.iter().filter_map(|report| report.split(':').next()).collect();
    assert_eq!(codes, ["error[staging-hazard]", "error[no-overwrite-hazard]"]);
}

/// Specification 5.6.1.2 names these ways to discard.
#[test]
fn any_discard_lets_the_ring_start_again_on_either_context() {
    let ring = Ring::new();
    let (upload, word) = (&ring.upload, ring.gpu.plain_buffer(&[0; 4], 0));
    let mut desc = D3D11_SHADER_RESOURCE_VIEW_DESC {
        Format: DXGI_FORMAT_R32_UINT,
        ViewDimension: D3D11_SRV_DIMENSION_BUFFER,
        ..Default::default()
    };
    desc.Anonymous.Buffer.Anonymous2.NumElements = SLOTS * TILE / 4;
    let view = created(|out| unsafe { ring.gpu.device.CreateShaderResourceView(upload, Some(&desc), out) });
    let (view, discard) = (view.unwrap(), D3D11_COPY_DISCARD.0 as u32);
    for context in &[ring.gpu.context(), ring.gpu.deferred()] {
        ring.go_round(context, 0, || write_mapped(context, upload, D3D11_MAP_WRITE_DISCARD, |_| {}).unwrap());
        ring.go_round(context, 0, || unsafe { context.DiscardResource(upload) });
        ring.go_round(context, 0, || unsafe { context.DiscardView(&view) });
        ring.go_round(context, 0, || unsafe {
            context.CopySubresourceRegion1(upload, 0, 0, 0, 0, &word, 0, None, discard);
        });
        ring.gpu.assert_clean();
    }
}
