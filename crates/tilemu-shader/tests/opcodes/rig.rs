//! A device with every kind of view bound, on which a listing runs for four threads or one quad of pixels.
//!
//! | Slot | Holds |
//! |---|---|
//! | `cb0` | The words 0 to 15 |
//! | `cb1` | One constant, of which only x is written: 7 |
//! | `t0` | 4x4 with 3 mips. A texel is (x, y, mip, 10y + x) |
//! | `t1` | 2x2 of one float: 0.125, 0.25, and below them 0.375, 0.5 |
//! | `t2`, `t3` | Raw, and structures of 8 bytes: the words 100 to 107 |
//! | `t4` | A buffer of `R16G16_SINT`: (1, -2), (3, -4) |
//! | `t5` | 2x1 with 4 samples of `R32_UINT`: 50 to 57 |
//! | `t6`, `t7` | `R8G8B8A8_UNORM` and `R32_FLOAT`, three tiles of 128x128 across: 1.0, unwritten, NULL |
//! | `t8`, `t9` | Raw, and structures of 8 bytes, on three tiles: bytes of 1, unwritten (but for two bytes of `t8`), NULL |
//! | `t10` | Nothing |
//! | `t11`, `t12`, `t13` | 6 faces of 1x1 as a cube and as an array, and a volume of 1x2x3: the floats 0 to 5 |
//! | `s0`, `s1`, `s2` | Point, linear, and linear with the comparison `<` |
//! | `u1` | The results of a compute shader |
//! | `u2`, `u3` | Raw, and structures of 8 bytes with a counter at 5: eight words of 12 |
//! | `u4` | 2x2 of `R32_UINT`: 12 |
//! | `u5` | A buffer of two `R8G8B8A8_UNORM`: zeros |
//! | `u6` | Like `t7`, as another texture |

use tilemu::*;
use tilemu_shader::{
    CullMode, DispatchCall, DrawCall, DrawError, Outcome, Pipeline, RenderTargetView, Shader,
    ShaderResourceView, Stage, Topology, UnorderedAccessView, ViewDescription, ViewDimension, Viewport,
};

use crate::assembler::{COMPUTE, PIXEL, VERTEX, assemble, bytes};

const SLOTS: &str = "
    dcl_constantbuffer cb0[4]; dcl_constantbuffer cb1[1]; dcl_sampler s0; dcl_sampler s1; dcl_sampler:1 s2
    dcl_resource:3 t0, 0x5555; dcl_resource:3 t1, 0x5555; dcl_resource_raw t2; dcl_resource_structured t3, 8
    dcl_resource:1 t4, 0x3333; dcl_resource:4 t5, 0x4444; dcl_resource:3 t6, 0x5555; dcl_resource:3 t7, 0x5555
    dcl_resource_raw t8; dcl_resource_structured t9, 8; dcl_resource:3 t10, 0x5555; dcl_resource:6 t11, 0x5555
    dcl_resource:8 t12, 0x5555; dcl_resource:5 t13, 0x5555; dcl_temps 4";
const UAVS: &str = "
    dcl_uav_structured u1, 16; dcl_uav_raw u2; dcl_uav_structured u3, 8; dcl_uav_typed:3 u4, 0x4444
    dcl_uav_typed:1 u5, 0x1111; dcl_uav_typed:3 u6, 0x5555";

const VARYINGS: [(&str, u32); 2] = [("SV_Position", 1), ("PLACE", 0)];

/// One triangle over the 2x2 target as far as x = `right`. `v1.xy` is the place in pixels.
fn vertex_shader(right: f32) -> Shader {
    let listing = format!(
        "dcl_immediates {right:?} -8.0 0 0  {right:?} 8.0 0 0  -14.0 0 0 0
        dcl_input_sgv v0.x, 6; dcl_output_siv o0, 1; dcl_output o1
        mov o1, icb[v0.x+0]; mad o0, icb[v0.x+0], l(1.0 -1.0 0 0), l(-1.0 1.0 0.5 1.0); ret"
    );
    Shader::new(&assemble(VERTEX, &listing, &[("SV_VertexID", 6)], &VARYINGS)).unwrap()
}

/// A compute shader of `threads` threads, each of which gives its `r0` as its result.
pub fn compute_bytecode(threads: u32, listing: &str) -> Vec<u8> {
    let (main, subroutines) = listing.split_at(listing.find("label label").unwrap_or(listing.len()));
    let listing = format!(
        "{SLOTS}; {UAVS}; dcl_input vIndex; dcl_thread_group {threads}, 1, 1
        {main}; store_structured u1, vIndex.x, l(0), r0; ret; {subroutines}"
    );
    assemble(COMPUTE, &listing, &[], &[])
}

/// A pixel shader that gives its `r0` as its colour. It declares the UAVs only if it uses one.
pub fn pixel_bytecode(listing: &str) -> Vec<u8> {
    let uavs = if (1..7).any(|slot| listing.contains(&format!(" u{slot}"))) { UAVS } else { "" };
    let listing = format!("{SLOTS}; {uavs}; dcl_input_ps:2 v1; dcl_output o0; {listing}; mov o0, r0; ret");
    assemble(PIXEL, &listing, &VARYINGS, &[("SV_Target", 0)])
}

pub struct Rig {
    pub device: Device,
    pub pipeline: Pipeline,
    results: Resource,
    target: Resource,
}

fn floats(values: impl IntoIterator<Item = f32>) -> Vec<u8> {
    values.into_iter().flat_map(f32::to_le_bytes).collect()
}

fn filled(device: &Device, desc: impl Into<ResourceDesc>, subresources: &[Vec<u8>]) -> Resource {
    let data: Vec<Data> = subresources.iter().map(|bytes| Data::from(&bytes[..])).collect();
    device.create_untiled_with("filled", desc, Initial::Data(&data)).unwrap()
}

/// Maps the first two tiles and fills the first.
fn three_tiles(device: &Device, resource: Result<Resource>, fill: &[u8]) -> Resource {
    let (resource, pool) = (resource.unwrap(), device.create_tile_pool("pool", PoolDesc::tiles(2)).unwrap());
    (0..2).for_each(|tile| device.map(&resource, TileCoord::new(tile, 0, 0), &pool, tile).unwrap());
    device.update_tiles(&resource, TileCoord::new(0, 0, 0), Data::repeat(fill)).unwrap();
    if resource.label() == "words" {
        device.update_subresource(&resource, Area::bytes(TILE_BYTES..TILE_BYTES + 2), &[2, 2]).unwrap();
    }
    resource
}

fn raw() -> Option<ViewDescription> {
    Some(ViewDescription::new(ViewDimension::Buffer, Format::R32_TYPELESS).raw(true))
}

fn typed(dimension: ViewDimension, format: Format) -> Option<ViewDescription> {
    Some(ViewDescription::new(dimension, format))
}

fn shader_resources(device: &Device) -> Vec<(usize, Resource, Option<ViewDescription>)> {
    let bind = BindFlags::SHADER_RESOURCE;
    let texture = |format, width, height| TextureDesc::new(format, width, height).bind(bind);
    let (buffer, tiles) = (|bytes| BufferDesc::bytes(bytes).bind(bind), BufferDesc::tiles(3).bind(bind));
    let mips = [0, 1, 2].map(|mip| {
        let places = (0..4 >> mip).flat_map(|y| (0..4 >> mip).map(move |x| [x, y, mip, 10 * y + x]));
        floats(places.flatten().map(|value| value as f32))
    });
    let (words, halves) = ([bytes(&Vec::from_iter(100..108))], [bytes(&[0xfffe_0001, 0xfffc_0003])]);
    let multisampled = filled_by_samples(device, texture(Format::R32_UINT, 2, 1).samples(4));
    let faces = filled(
        device,
        texture(Format::R32_FLOAT, 1, 1).array_size(6).cube(),
        &[0, 1, 2, 3, 4, 5].map(|face| floats([face as f32])),
    );
    let volume = TextureDesc::volume(Format::R32_FLOAT, 1, 2, 3).bind(bind);
    let tiled = |name, format, fill: &[u8]| {
        three_tiles(device, device.create_texture(name, texture(format, 384, 128)), fill)
    };
    vec![
        (0, filled(device, texture(Format::R32G32B32A32_FLOAT, 4, 4).mip_levels(3), &mips), None),
        (1, filled(device, texture(Format::R32_FLOAT, 2, 2), &[floats([0.125, 0.25, 0.375, 0.5])]), None),
        (2, filled(device, buffer(32).misc(MiscFlags::BUFFER_ALLOW_RAW_VIEWS), &words), raw()),
        (3, filled(device, buffer(32).structured(8), &words), None),
        (4, filled(device, buffer(8), &halves), typed(ViewDimension::Buffer, Format::R16G16_SINT)),
        (5, multisampled, None),
        (6, tiled("colours", Format::R8G8B8A8_UNORM, &[255]), None),
        (7, tiled("depths", Format::R32_FLOAT, &floats([1.0])), None),
        (
            8,
            three_tiles(
                device,
                device.create_buffer("words", tiles.misc(MiscFlags::BUFFER_ALLOW_RAW_VIEWS)),
                &[1],
            ),
            raw(),
        ),
        (9, three_tiles(device, device.create_buffer("structures", tiles.structured(8)), &[1]), None),
        (11, faces.clone(), None),
        (12, faces, typed(ViewDimension::Texture2DArray, Format::R32_FLOAT)),
        (13, filled(device, volume, &[0.0, 2.0, 4.0].map(|first| floats([first, first + 1.0]))), None),
    ]
}

/// Only a draw can give each sample a value of its own.
fn filled_by_samples(device: &Device, desc: TextureDesc) -> Resource {
    let desc = desc.bind(BindFlags::SHADER_RESOURCE | BindFlags::RENDER_TARGET);
    let texture = device.create_untiled_texture("samples", desc).unwrap();
    let mut draw = device.begin_draw();
    let slot = draw.bind(&texture, draw::Binding::Target).unwrap();
    let mut worker = draw.worker();
    worker.write(slot, draw::Position::texel([0, 0], 0), &bytes(&Vec::from_iter(50..58)), Default::default());
    let work = worker.finish();
    draw.finish([work], |_| String::new()).unwrap();
    texture
}

fn uavs(device: &Device) -> Vec<(usize, Resource, Option<ViewDescription>)> {
    let bind = BindFlags::UNORDERED_ACCESS;
    let (buffer, twelves) = (|bytes| BufferDesc::bytes(bytes).bind(bind), |words| [bytes(&vec![12; words])]);
    let counted = ViewDescription::new(ViewDimension::Buffer, Format::UNKNOWN).counter(true);
    let tiled = device.create_texture("scratch", TextureDesc::new(Format::R32_FLOAT, 384, 128).bind(bind));
    vec![
        (
            1,
            device.create_untiled_with("results", buffer(16 << 10).structured(16), Initial::Zeros).unwrap(),
            None,
        ),
        (2, filled(device, buffer(32).misc(MiscFlags::BUFFER_ALLOW_RAW_VIEWS), &twelves(8)), raw()),
        (3, filled(device, buffer(32).structured(8), &twelves(8)), Some(counted)),
        (4, filled(device, TextureDesc::new(Format::R32_UINT, 2, 2).bind(bind), &twelves(4)), None),
        (5, filled(device, buffer(8), &[vec![0; 8]]), typed(ViewDimension::Buffer, Format::R8G8B8A8_UNORM)),
        (6, three_tiles(device, tiled, &floats([1.0])), None),
    ]
}

impl Rig {
    /// The target has this many samples, and the triangle covers it as far as x = `right`.
    pub fn new(tier: Tier, samples: u32, right: f32) -> Self {
        let (device, mut pipeline) =
            (Device::builder().tier(tier).keep_going(true).build(), Pipeline::default());
        let constants = |bytes| BufferDesc::bytes(bytes).bind(BindFlags::CONSTANT_BUFFER);
        let stage = &mut pipeline.compute;
        stage
            .constant_buffers
            .set(0, Some(filled(&device, constants(64), &[bytes(&Vec::from_iter(0..16))]).into()));
        let partial = device.create_untiled_buffer("partial", constants(16)).unwrap();
        device.update_subresource(&partial, Area::bytes(0..4), &[7, 0, 0, 0]).unwrap();
        stage.constant_buffers.set(1, Some(partial.into()));
        let comparing = Sampler::linear().reduction(Reduction::Comparison(Comparison::Less));
        for (slot, sampler) in [Sampler::point(), Sampler::linear(), comparing].into_iter().enumerate() {
            stage.samplers.set(slot, sampler);
        }
        for (slot, resource, description) in shader_resources(&device) {
            stage.views.set(slot, ShaderResourceView::new(&resource, description).unwrap());
        }
        for (slot, resource, description) in uavs(&device) {
            let uav = UnorderedAccessView::new(&resource, description).unwrap();
            uav.set_counter(5);
            pipeline.compute_uavs.set(slot, uav);
        }
        (pipeline.pixel, pipeline.pixel_uavs) = (pipeline.compute.clone(), pipeline.compute_uavs.clone());

        let desc =
            TextureDesc::new(Format::R32G32B32A32_UINT, 2, 2).samples(samples).bind(BindFlags::RENDER_TARGET);
        let target = device.create_untiled_with("target", desc, Initial::Zeros).unwrap();
        pipeline.render_targets.set(0, RenderTargetView::new(&target, None).unwrap());
        (pipeline.topology, pipeline.viewport) = (Some(Topology::TriangleList), Viewport::new(2, 2));
        (pipeline.vertex.shader, pipeline.rasterizer.cull) = (Some(vertex_shader(right)), CullMode::None);
        pipeline.limits.steps = 1 << 17;
        device.ensure_clean().unwrap();
        let results = pipeline.compute_uavs.get(1).unwrap().resource().clone();
        Self { device, pipeline, results, target }
    }

    /// Dispatches one thread group, or draws the triangle.
    pub fn run(&mut self, shader: &Shader) -> Result<Outcome, DrawError> {
        let (stage, pipeline) = (shader.stage(), &mut self.pipeline);
        if stage == Stage::Compute {
            pipeline.compute.shader = Some(shader.clone());
            return pipeline.dispatch(&self.device, &DispatchCall::Groups([1; 3]));
        }
        let mut pipeline = pipeline.clone();
        if stage == Stage::Pixel {
            pipeline.pixel.shader = Some(shader.clone());
        } else {
            (pipeline.vertex, pipeline.pixel.shader) = (pipeline.compute.clone(), None);
            pipeline.vertex.shader = Some(shader.clone());
        }
        pipeline.draw(&self.device, &DrawCall::Plain { vertices: 3, start_vertex: 0 })
    }

    /// The result of each thread, or of sample 0 of each pixel.
    pub fn results(&self, stage: Stage) -> Vec<[u32; 4]> {
        let (resource, mut bytes) =
            (if stage == Stage::Compute { &self.results } else { &self.target }, Vec::new());
        let samples = resource.tiling().desc().texture().map_or(1, |texture| texture.samples as usize);
        let mut draw = self.device.begin_draw();
        let slot = draw.bind(resource, draw::Binding::Input).unwrap();
        let (rows, row_bytes) = if stage == Stage::Compute { (1, 16 << 10) } else { (2, 32 * samples) };
        for y in 0..rows {
            let mut row = vec![0; row_bytes];
            draw.worker().read(slot, draw::Position::texel([0, y], 0), &mut row, Default::default());
            bytes.extend(row);
        }
        let words: Vec<u32> = bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
        words.as_chunks().0.iter().copied().step_by(samples).collect()
    }
}
