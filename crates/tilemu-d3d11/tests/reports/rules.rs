//! The smallest program that breaks each rule, and the lines that its one report must name.

use tilemu::{Level, Rule};

use crate::support::*;

const NO_POOL: Option<&ID3D11Buffer> = None;

// Each macro makes one call and gives its line. The attribute has the debug information name that line too.

/// Maps a run of tiles to those of the pool from `first` on, or with `None` to NULL.
#[collapse_debuginfo(yes)]
macro_rules! map {
    ($rig:expr, $resource:expr, $at:expr, $tiles:expr, $first:expr) => {{
        let (context, at, size, first): (_, _, _, Option<u32>) =
            (&$rig.context, $at, run($tiles), $first.into());
        let (pool, flags) = if first.is_some() { (Some(&$rig.pool), 0) } else { (NO_POOL, 1) };
        let (at, size, first) = (Some(&raw const at), Some(&raw const size), first.unwrap_or(0));
        _ = unsafe {
            context.UpdateTileMappings($resource, 1, at, size, pool, 1, Some(&flags), Some(&first), None, 0)
        };
        line!()
    }};
}

/// Writes different bytes to each tile.
#[collapse_debuginfo(yes)]
macro_rules! write_tiles {
    ($context:expr, $resource:expr, $at:expr, $tiles:expr) => {{
        let bytes: Vec<u8> = (0..$tiles * TILE).map(|offset: u32| (offset % 251) as u8).collect();
        unsafe { $context.UpdateTiles($resource, &$at, &run($tiles), bytes.as_ptr().cast(), 0) };
        line!()
    }};
}

#[collapse_debuginfo(yes)]
macro_rules! call {
    ($object:expr, $method:ident($($argument:expr),*)) => {{
        _ = unsafe { $object.$method($($argument),*) };
        line!()
    }};
}

fn at(x: u32, subresource: u32) -> D3D11_TILED_RESOURCE_COORDINATE {
    D3D11_TILED_RESOURCE_COORDINATE { X: x, Y: 0, Z: 0, Subresource: subresource }
}

fn run(tiles: u32) -> D3D11_TILE_REGION_SIZE {
    D3D11_TILE_REGION_SIZE { NumTiles: tiles, ..Default::default() }
}

struct Rig {
    gpu: Gpu,
    context: ID3D11DeviceContext2,
    pool: ID3D11Buffer,
}

/// The line of the guilty call, and that of the earlier call if the rule has one.
type Lines = (u32, Option<u32>);

impl Rig {
    fn new() -> Self {
        let gpu = Gpu::new();
        Self { context: gpu.context(), pool: gpu.pool(16), gpu }
    }

    fn texture(
        &self,
        format: DXGI_FORMAT,
        [width, height]: [u32; 2],
        mips: u32,
        misc: u32,
    ) -> ID3D11Texture2D {
        let desc = texture_desc(format, width, height, SHADER_RESOURCE, misc);
        self.gpu.texture(D3D11_TEXTURE2D_DESC { MipLevels: mips, ..desc }, &[]).unwrap()
    }

    /// A row of tiles.
    fn strip(&self, tiles: u32) -> ID3D11Texture2D {
        self.texture(DXGI_FORMAT_R8G8B8A8_UNORM, [128 * tiles, 128], 1, TILED)
    }

    /// Under the default profile, mips 1 to 8 are packed in two tiles.
    fn with_tail(&self) -> ID3D11Texture2D {
        self.texture(DXGI_FORMAT_R8G8B8A8_UNORM, [384, 256], 0, TILED)
    }

    /// Somewhere to copy one tile to.
    fn untiled(&self) -> ID3D11Texture2D {
        self.texture(DXGI_FORMAT_R8G8B8A8_UNORM, [128, 128], 1, 0)
    }

    fn barrier(&self) {
        unsafe { self.context.TiledResourceBarrier(None, None) };
    }

    #[track_caller]
    fn assert_report(&self, start: &str, (line, earlier): Lines) -> String {
        let reports = self.gpu.take_reports();
        let [report] = &reports[..] else { panic!("not one {start}: {reports:#?}") };
        let (heading, rest) = report.split_once('\n').unwrap();
        let (place, notes) = rest.split_once('\n').unwrap_or((rest, ""));
        let names = |text: &str, line| text.contains(&format!("rules.rs:{line}, frame 0"));
        assert!(heading.starts_with(start) && names(place, line), "not {start} at line {line}:\n{report}");
        assert!(
            earlier.is_none_or(|line| names(notes, line)),
            "no earlier call at line {earlier:?}:\n{report}"
        );
        report.clone()
    }
}

fn break_rule(rule: Rule, rig: &Rig) -> Option<Lines> {
    let (context, first, second) = (&rig.context, rig.strip(2), rig.strip(2));
    Some(match rule {
        Rule::RegionOutOfBounds => (map!(rig, &first, at(1, 0), 2, 0), None),
        Rule::PackedTileCopy => {
            let texture = rig.with_tail();
            map!(rig, &texture, at(0, 1), 2, 0);
            (write_tiles!(context, &texture, at(0, 1), 1), None)
        }
        Rule::PartialMipTail => {
            let texture = rig.with_tail();
            map!(rig, &texture, at(0, 0), 1, 5);
            let mapped = map!(rig, &texture, at(0, 1), 1, 0);
            (write_tiles!(context, &texture, at(0, 0), 1), Some(mapped))
        }
        Rule::NullAccess => {
            map!(rig, &first, at(0, 0), 2, 0);
            let unmapped = map!(rig, &first, at(1, 0), 1, None);
            (write_tiles!(context, &first, at(0, 0), 2), Some(unmapped))
        }
        Rule::BufferTextureSwitch => {
            let buffer = rig.gpu.buffer(buffer_desc(TILE, SHADER_RESOURCE, TILED), &[]).unwrap();
            map!(rig, &first, at(0, 0), 1, 0);
            let switched = map!(rig, &buffer, at(0, 0), 1, 0);
            (write_tiles!(context, &first, at(0, 0), 1), Some(switched))
        }
        Rule::OverlappingCopy => {
            map!(rig, &first, at(0, 0), 2, 0);
            map!(rig, &second, at(0, 0), 2, 0);
            write_tiles!(context, &first, at(0, 0), 2);
            rig.barrier();
            (call!(context, CopyResource(&second, &first)), None)
        }
        Rule::MissingBarrier => {
            map!(rig, &first, at(0, 0), 1, 0);
            map!(rig, &second, at(0, 0), 1, 0);
            let written = write_tiles!(context, &first, at(0, 0), 1);
            (write_tiles!(context, &second, at(0, 0), 1), Some(written))
        }
        Rule::IncompatibleAlias => {
            let (bytes, colours) = (rig.texture(DXGI_FORMAT_R8_UNORM, [256, 256], 1, TILED), rig.strip(1));
            map!(rig, &bytes, at(0, 0), 1, 0);
            map!(rig, &colours, at(0, 0), 1, 0);
            let written = write_tiles!(context, &bytes, at(0, 0), 1);
            rig.barrier();
            (call!(context, CopyResource(&rig.untiled(), &colours)), Some(written))
        }
        Rule::UndefinedContents => {
            let mut desc =
                texture_desc(DXGI_FORMAT_R8G8B8A8_UNORM, 256, 256, SHADER_RESOURCE | RENDER_TARGET, TILED);
            (desc.MipLevels, desc.MiscFlags) = (2, TILED | D3D11_RESOURCE_MISC_GENERATE_MIPS.0 as u32);
            let texture = rig.gpu.texture(desc, &[]).unwrap();
            let view = created(|out| unsafe { rig.gpu.device.CreateShaderResourceView(&texture, None, out) })
                .unwrap();
            let mapped = map!(rig, &texture, at(0, 0), 5, 0);
            (call!(context, GenerateMips(&view)), Some(mapped))
        }
        Rule::UndefinedCopy => {
            let buffer = rig.gpu.buffer(buffer_desc(TILE, SHADER_RESOURCE, 0), &[]).unwrap();
            let to_buffer = D3D11_TILE_COPY_SWIZZLED_TILED_RESOURCE_TO_LINEAR_BUFFER.0 as u32;
            let mapped = map!(rig, &first, at(0, 0), 1, 0);
            (call!(context, CopyTiles(&first, &at(0, 0), &run(1), &buffer, 0, to_buffer)), Some(mapped))
        }
        Rule::DuplicateWrite => {
            map!(rig, &first, at(0, 0), 1, 3);
            map!(rig, &first, at(1, 0), 1, 3);
            (write_tiles!(context, &first, at(0, 0), 2), None)
        }
        Rule::MissingSubresourceBarrier => {
            let texture = rig.texture(DXGI_FORMAT_R8G8B8A8_UNORM, [256, 256], 2, TILED);
            map!(rig, &texture, at(0, 0), 1, 0);
            map!(rig, &texture, at(0, 1), 1, 0);
            let written = write_tiles!(context, &texture, at(0, 0), 1);
            (write_tiles!(context, &texture, at(0, 1), 1), Some(written))
        }
        Rule::MappedPastPoolEnd => {
            let mapped = map!(rig, &first, at(0, 0), 2, 10);
            (call!(context, ResizeTilePool(&rig.pool, TILE.into())), Some(mapped))
        }
        _ => return None,
    })
}

#[test]
fn each_default_rule_that_needs_no_shader_is_reported_with_its_lines() {
    let mut untested = Vec::new();
    for rule in Rule::all().filter(|rule| rule.default_level() != Level::Off) {
        let rig = Rig::new();
        match break_rule(rule, &rig) {
            Some(lines) => _ = rig.assert_report(&format!("{}[{rule}]: ", rule.default_level()), lines),
            None => untested.push(rule.code()),
        }
    }
    // The first is Direct3D 12's, and only a draw can break the others.
    assert_eq!(
        untested,
        ["released-heap-access", "stale-render-target", "rendered-alias", "possible-null-access"]
    );
}

#[test]
fn a_debug_name_is_the_label() {
    let rig = Rig::new();
    let texture = rig.strip(1);
    set_name(&texture, "terrain");
    let line = write_tiles!(rig.context, &texture, at(0, 0), 1);
    let start = r#"error[null-access]: update_tiles writes unmapped tile (0, 0) of mip 0 of "terrain""#;
    rig.assert_report(start, (line, None));
}

#[test]
fn one_fault_does_not_become_two() {
    let rig = Rig::new();
    let (texture, copy) = (rig.strip(1), rig.untiled());
    let line = call!(rig.context, CopyResource(&copy, &texture));
    rig.assert_report("error[null-access]", (line, None));

    let garbage = rig.gpu.read_texture(&copy, 0, [512, 128]);
    assert!(garbage.iter().any(|&byte| byte != garbage[0]));
    rig.gpu.assert_clean();
}

#[test]
fn a_deferred_call_is_reported_when_it_runs_with_its_own_line() {
    let rig = Rig::new();
    let deferred = created(|out| unsafe { rig.gpu.device.CreateDeferredContext2(0, out) }).unwrap();
    let line = write_tiles!(deferred, &rig.strip(1), at(0, 0), 1);
    let list = created(|out| unsafe { deferred.FinishCommandList(false, out) }).unwrap();
    rig.gpu.assert_clean();

    unsafe { rig.context.ExecuteCommandList(&list, false) };
    rig.assert_report("error[null-access]", (line, None));
}

#[test]
fn a_rejected_call_is_reported_once_whoever_rejects_it() {
    let rig = Rig::new();
    let by_the_library = map!(rig, &rig.strip(1), at(0, 0), 1, 16);
    rig.assert_report(
        "error[rejected-call]: update_tile_mappings was rejected as invalid-argument",
        (by_the_library, None),
    );

    let null_pointer = call!(rig.gpu.device, CreateBuffer(std::ptr::null(), None, None));
    rig.assert_report(
        "warning[rejected-call]: CreateBuffer was rejected as invalid-argument: pDesc is NULL",
        (null_pointer, None),
    );

    let odd_pool = buffer_desc(TILE + 1, 0, TILE_POOL);
    let only_asked = call!(rig.gpu.device, CreateBuffer(&odd_pool, None, None));
    assert!(rig.assert_report("warning[rejected-call]", (only_asked, None)).contains("65537 bytes"));
}

#[test]
fn what_is_unsupported_is_named() {
    let rig = Rig::new();
    let debug: ID3D11Debug = rig.gpu.device.cast().unwrap();
    let line = call!(debug, SetFeatureMask(1));
    rig.assert_report(
        "error[unsupported]: tilemu does not support ID3D11Debug::SetFeatureMask",
        (line, None),
    );
    assert_eq!(code(unsafe { debug.SetFeatureMask(1) }), E_NOTIMPL);
}

#[test]
fn live_objects_are_listed_with_the_line_that_made_them() {
    let (gpu, mut pool) = (Gpu::new(), None);
    let line = call!(gpu.device, CreateBuffer(&buffer_desc(TILE, 0, TILE_POOL), None, Some(&mut pool)));
    set_name(pool.as_ref().unwrap(), "leak");
    drop(gpu.pool(5));
    call!(gpu.device.cast::<ID3D11Debug>().unwrap(), ReportLiveDeviceObjects(D3D11_RLDO_DETAIL));

    let messages = gpu.take_reports();
    assert_eq!(messages.len(), 2, "{messages:#?}");
    assert!(messages[0].ends_with("pools and resources: 1, of 65536 bytes"), "{messages:#?}");
    assert!(messages[1].starts_with(r#"live: the tile pool "leak" of 65536 bytes"#), "{messages:#?}");
    assert!(messages[1].ends_with(&format!("rules.rs:{line}")), "{messages:#?}");
}
