//! Hills in perspective that fill the screen, with a BC7 texture whose finest mips are resident only near the eye.

use std::error::Error;

use fastrand::Rng;
use tilemu::{
    BindFlags, BufferDesc, Device, Format, PoolDesc, Resource, Sampler, TextureDesc, TileCoord, TileRegion,
};
use tilemu_shader::*;

pub type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

pub const SCREEN: [u32; 2] = [1280, 720];
/// The side of a BC7 tile in texels.
const TILE: u32 = 256;
/// Where on the terrain the streamer has loaded the most.
const FOCUS: [f32; 2] = [0.5, 0.2];

pub struct Terrain {
    pub device: Device,
    pub pipeline: Pipeline,
    pub texture: Resource,
    pub residency: Resource,
    pub target: Resource,
    depth: Resource,
    /// The mesh has this many squares along each side.
    squares: u32,
}

pub fn shader(bytecode: &[u8]) -> Option<Shader> {
    Some(Shader::new(bytecode).expect("the compiler made it"))
}

fn buffer(device: &Device, bind: BindFlags, words: impl Iterator<Item = u32>) -> Result<Resource> {
    let bytes: Vec<u8> = words.flat_map(u32::to_le_bytes).collect();
    let buffer = device.create_untiled_buffer("buffer", BufferDesc::bytes(bytes.len() as u64).bind(bind))?;
    device.update_subresource(&buffer, 0, &bytes)?;
    Ok(buffer)
}

/// The finest mip that is resident at a tile of mip 0, of which a side has `tiles`.
fn finest_mip(tile: [u32; 2], tiles: u32) -> u32 {
    let distance = |axis: usize| ((tile[axis] as f32 + 0.5) / tiles as f32 - FOCUS[axis]).abs();
    (distance(0).max(distance(1)) * 4.0) as u32
}

/// The texture, in which what is not resident is NULL, and its residency map.
fn stream(device: &Device, side: u32) -> Result<[Resource; 2]> {
    let texture =
        device.create_texture("terrain", TextureDesc::new(Format::BC7_UNORM, side, side).full_mip_chain())?;
    let (tiling, tiles) = (texture.tiling(), side / TILE);
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(tiling.total_tiles()))?;
    device.map(&texture, TileRegion::Whole, &pool, 0)?;

    let mut rng = Rng::with_seed(1);
    for mip in 0..tiling.mip_levels() {
        // No two blocks are alike, but in a mip of more than 4096 texels a side.
        let bytes = ((side >> mip).div_ceil(4) as usize).pow(2) * 16;
        let mut noise = vec![0; bytes.min(1 << 24)];
        rng.fill(&mut noise);
        // The lowest set bit of a block names its mode. Left to chance, half of the blocks would be in mode 0.
        noise.iter_mut().step_by(16).for_each(|first| *first = (*first | 1) << rng.u8(..8));
        device.update_subresource(&texture, mip, &noise.repeat(bytes / noise.len()))?;
    }

    let all = || (0..tiles * tiles).map(|nth| [nth % tiles, nth / tiles]);
    // The map is a tile more cautious than what is resident, since a filter reaches into the next tile.
    for tile in all().filter(|&tile| finest_mip(tile, tiles) > 1) {
        device.unmap(&texture, TileCoord::new(tile[0], tile[1], 0))?;
    }
    let residency =
        device.create_untiled_texture("residency", TextureDesc::new(Format::R8_UNORM, tiles, tiles))?;
    device.update_subresource(
        &residency,
        0,
        &all().map(|tile| finest_mip(tile, tiles) as u8).collect::<Vec<_>>(),
    )?;
    Ok([texture, residency])
}

/// The rows of the matrix for an eye above the near edge, which looks along z and down.
fn camera() -> [[f32; 4]; 4] {
    let (eye, (sine, cosine), focal, near) = ([0.5, 0.12, 0.05], 0.62_f32.sin_cos(), 2.2, 0.01);
    let row = |[x, y, z]: [f32; 3], scale: f32| {
        [x, y, z, -(x * eye[0] + y * eye[1] + z * eye[2])].map(|at| at * scale)
    };
    let ahead @ [x, y, z, w] = row([0.0, -sine, cosine], 1.0);
    [row([1.0, 0.0, 0.0], focal * 9.0 / 16.0), row([0.0, cosine, sine], focal), [x, y, z, w - near], ahead]
}

impl Terrain {
    /// With a mesh of this many squares a side, a texture of this side, and targets of this size.
    pub fn new(squares: u32, side: u32, [width, height]: [u32; 2]) -> Result<Self> {
        let device = Device::new();
        let [texture, residency] = stream(&device, side)?;
        let screen = |format, bind| {
            device.create_untiled_texture("screen", TextureDesc::new(format, width, height).bind(bind))
        };
        let target = screen(Format::R8G8B8A8_UNORM, BindFlags::RENDER_TARGET)?;
        let depth = screen(Format::D32_FLOAT, BindFlags::DEPTH_STENCIL)?;

        let across = squares + 1;
        let vertices = (0..across * across).flat_map(|nth| {
            let [x, z] = [nth % across, nth / across].map(|at| at as f32 / squares as f32);
            [x, 0.004 * ((x * 31.0).sin() + (z * 23.0).sin()), z].map(f32::to_bits)
        });
        let indices = (0..squares * squares)
            .flat_map(|nth| [0, across, 1, 1, across, across + 1].map(|corner| nth + nth / squares + corner));
        let constants = camera().into_iter().flatten().map(f32::to_bits);

        let mut pipeline = Pipeline::default();
        let vertex = include_bytes!("camera.dxbc");
        let position = InputElement::new("POSITION", Format::R32G32B32_FLOAT);
        pipeline.input_layout = Some(InputLayout::new(&[position], &Signature::of_inputs(vertex)?)?);
        pipeline.topology = Some(Topology::TriangleList);
        let resource = buffer(&device, BindFlags::VERTEX_BUFFER, vertices)?;
        pipeline.vertex_buffers.set(0, VertexBuffer { resource, stride: 12, offset: 0 });
        let resource = buffer(&device, BindFlags::INDEX_BUFFER, indices)?;
        pipeline.index_buffer = Some(IndexBuffer { resource, format: Format::R32_UINT, offset: 0 });
        pipeline.vertex.shader = shader(vertex);
        pipeline
            .vertex
            .constant_buffers
            .set(0, ConstantBuffer::from(buffer(&device, BindFlags::CONSTANT_BUFFER, constants)?));
        pipeline.viewport = Viewport::new(width, height);
        pipeline.pixel.shader = shader(include_bytes!("terrain.dxbc"));
        pipeline.pixel.views.set(0, ShaderResourceView::new(&texture, None)?);
        pipeline.pixel.views.set(1, ShaderResourceView::new(&residency, None)?);
        pipeline.pixel.samplers.set(0, Sampler::linear());
        pipeline.render_targets.set(0, RenderTargetView::new(&target, None)?);
        pipeline.depth_stencil_view = Some(DepthStencilView::new(&depth, None)?);
        Ok(Self { device, pipeline, texture, residency, target, depth, squares })
    }

    pub fn clear(&self) -> Result<()> {
        self.device.clear(&self.target, 0, &[0; 4])?;
        Ok(self.device.clear(&self.depth, 0, &1.0_f32.to_le_bytes())?)
    }

    /// Clears, and draws the whole mesh.
    pub fn frame(&self, pipeline: &Pipeline) -> Result<Outcome> {
        self.clear()?;
        let call =
            DrawCall::Indexed { indices: self.squares * self.squares * 6, start_index: 0, base_vertex: 0 };
        Ok(pipeline.draw(&self.device, &call)?)
    }

    /// Draws one triangle, near the middle of the screen.
    pub fn triangle(&self) -> Result<Outcome> {
        let start_index = (self.squares / 4 * self.squares + self.squares / 2) * 6;
        Ok(self
            .pipeline
            .draw(&self.device, &DrawCall::Indexed { indices: 3, start_index, base_vertex: 0 })?)
    }
}
