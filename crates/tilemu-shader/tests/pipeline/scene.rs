//! A device with a target and shaders bound, and short ways to draw on it and look at it.

use tilemu::{
    BindFlags, BufferDesc, Data, Device, Format, PoolDesc, Resource, TextureDesc, TileCoord,
    draw::{Binding, Origin, Position},
};
use tilemu_shader::*;

pub const RGBA32F: Format = Format::R32G32B32A32_FLOAT;
pub const RGBA8: Format = Format::R8G8B8A8_UNORM;
pub const WHITE: [f32; 4] = [1.0; 4];

/// A position in clip space, and a value.
pub type Vertex = [[f32; 4]; 2];

pub fn shader(name: &str) -> Shader {
    let path = format!("{}/tests/pipeline/shaders/{name}.dxbc", env!("CARGO_MANIFEST_DIR"));
    Shader::new(&std::fs::read(path).unwrap()).unwrap()
}

pub fn bytes(floats: &[f32]) -> Vec<u8> {
    floats.iter().flat_map(|float| float.to_le_bytes()).collect()
}

pub fn words(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

pub fn target_desc(format: Format, side: u32) -> TextureDesc {
    TextureDesc::new(format, side, side).bind(BindFlags::RENDER_TARGET | BindFlags::SHADER_RESOURCE)
}

/// The same place on the screen, at another depth and w.
pub fn moved([[x, y, ..], value]: Vertex, depth: f32, w: f32) -> Vertex {
    [[x * w, y * w, depth * w, w], value]
}

pub fn at_depth(depth: f32, mesh: Vec<Vertex>) -> Vec<Vertex> {
    mesh.into_iter().map(|vertex| moved(vertex, depth, 1.0)).collect()
}

pub struct Scene {
    pub device: Device,
    pub pipeline: Pipeline,
    pub target: Resource,
    pub side: u32,
}

impl Scene {
    /// A float target of zeros. With a side that is a power of two, every 256th of a pixel lands exactly.
    pub fn new(side: u32) -> Self {
        Self::of(target_desc(RGBA32F, side))
    }

    pub fn of(desc: TextureDesc) -> Self {
        let device = Device::new();
        let target = device.create_untiled_texture("screen", desc).unwrap();
        device.clear(&target, 0, &vec![0; desc.format.bytes_per_element().unwrap() as usize]).unwrap();
        Self::on(device, target)
    }

    /// Draws triangle lists of their vertices' values, with no culling.
    pub fn on(device: Device, target: Resource) -> Self {
        let (side, vertex) = (target.tiling().desc().texture().unwrap().width, shader("pass"));
        let mut pipeline = Pipeline::default();
        let elements = ["POSITION", "VALUE"].map(|semantic| InputElement::new(semantic, RGBA32F));
        pipeline.input_layout = Some(InputLayout::new(&elements, vertex.input_signature()).unwrap());
        pipeline.topology = Some(Topology::TriangleList);
        pipeline.vertex.shader = Some(vertex);
        pipeline.pixel.shader = Some(shader("value"));
        pipeline.rasterizer.cull = CullMode::None;
        pipeline.viewport = Viewport::new(side, side);
        pipeline.render_targets.set(0, RenderTargetView::new(&target, None).unwrap());
        Self { device, pipeline, target, side }
    }

    pub fn shaded_by(mut self, name: &str) -> Self {
        self.pipeline.pixel.shader = Some(shader(name));
        self
    }

    /// Makes the target the sum of all that is drawn.
    pub fn adding(mut self) -> Self {
        let add = Blend { destination: BlendFactor::One, ..Blend::default() };
        self.pipeline.blend.targets[0] =
            TargetBlend { enabled: true, color: add, alpha: add, write_mask: 0xf };
        self
    }

    /// Binds a depth buffer of this depth, with any stencil at 0.
    pub fn add_depth(&mut self, format: Format, depth: f32) -> Resource {
        let desc = self.target.tiling().desc().texture().unwrap();
        let desc = TextureDesc::new(format, desc.width, desc.height)
            .samples(desc.samples)
            .bind(BindFlags::DEPTH_STENCIL);
        let buffer = self.device.create_untiled_texture("depth", desc).unwrap();
        self.device.clear_depth_stencil(&buffer, 0, Some(depth), Some(0)).unwrap();
        self.pipeline.depth_stencil_view = Some(DepthStencilView::new(&buffer, None).unwrap());
        buffer
    }

    pub fn buffer(&self, desc: impl Fn(BufferDesc) -> BufferDesc, bytes: &[u8]) -> Resource {
        let buffer =
            self.device.create_untiled_buffer("buffer", desc(BufferDesc::bytes(bytes.len() as u64))).unwrap();
        self.device.update_subresource(&buffer, 0, bytes).unwrap();
        buffer
    }

    pub fn bind_vertices(&mut self, floats: &[f32], stride: u32) {
        let resource = self.buffer(|desc| desc.bind(BindFlags::VERTEX_BUFFER), &bytes(floats));
        self.pipeline.vertex_buffers.set(0, VertexBuffer { resource, stride, offset: 0 });
    }

    /// A vertex at a place in pixels, half way to the far plane.
    pub fn at(&self, x: f32, y: f32, value: [f32; 4]) -> Vertex {
        let half = self.side as f32 / 2.0;
        [[x / half - 1.0, 1.0 - y / half, 0.5, 1.0], value]
    }

    pub fn white(&self, places: &[[f32; 2]]) -> Vec<Vertex> {
        places.iter().map(|&[x, y]| self.at(x, y, WHITE)).collect()
    }

    /// Two clockwise triangles, with a value for each corner's place.
    pub fn shaded_box(
        &self,
        [left, top, right, bottom]: [f32; 4],
        value: impl Fn(f32, f32) -> [f32; 4],
    ) -> Vec<Vertex> {
        let corners =
            [[left, top], [right, top], [left, bottom], [left, bottom], [right, top], [right, bottom]];
        corners.map(|[x, y]| self.at(x, y, value(x, y))).into()
    }

    pub fn flat_box(&self, edges: [f32; 4], value: [f32; 4]) -> Vec<Vertex> {
        self.shaded_box(edges, |_, _| value)
    }

    pub fn everywhere(&self, value: [f32; 4]) -> Vec<Vertex> {
        self.flat_box([0.0, 0.0, self.side as f32, self.side as f32], value)
    }

    #[track_caller]
    pub fn try_draw(&mut self, mesh: Vec<Vertex>) -> Result<Outcome, DrawError> {
        self.bind_vertices(mesh.as_flattened().as_flattened(), 32);
        self.pipeline.draw(&self.device, &DrawCall::Plain { vertices: mesh.len() as u32, start_vertex: 0 })
    }

    #[track_caller]
    pub fn draw(&mut self, mesh: Vec<Vertex>) -> Outcome {
        self.try_draw(mesh).unwrap()
    }

    /// The bytes of a texture's first subresource, with each pixel's samples in order. It makes no access.
    pub fn peek(&self, texture: &Resource) -> Vec<u8> {
        let desc = texture.tiling().desc().texture().unwrap();
        let row = (desc.width * desc.samples * desc.format.bytes_per_element().unwrap()) as usize;
        let (mut draw, mut bytes) = (self.device.begin_draw(), vec![0; row * desc.height as usize]);
        let slot = draw.bind(texture, Binding::Input).unwrap();
        let mut worker = draw.worker();
        for (row, y) in bytes.chunks_mut(row).zip(0..) {
            worker.read(slot, Position::texel([0, y], 0), row, Origin::default());
        }
        bytes
    }

    pub fn floats(&self, texture: &Resource) -> Vec<f32> {
        self.peek(texture).as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect()
    }

    /// Each sample of a float target.
    pub fn colors(&self) -> Vec<[f32; 4]> {
        self.floats(&self.target).as_chunks().0.into()
    }

    /// The pixels whose alpha is not zero, row by row.
    pub fn drawn(&self) -> Vec<[u32; 2]> {
        let drawn = self.colors().into_iter().zip(0..).filter(|(color, _)| color[3] != 0.0);
        drawn.map(|(_, nth)| [nth % self.side, nth / self.side]).collect()
    }

    /// One channel as a digit for each pixel, with `.` for zero and a space after each row but the last.
    pub fn digits(&self, channel: usize) -> String {
        let digit = |color: &[f32; 4]| {
            if color[channel] == 0.0 { '.' } else { char::from(b'0' + color[channel] as u8) }
        };
        let rows: Vec<String> =
            self.colors().chunks(self.side as usize).map(|row| row.iter().map(digit).collect()).collect();
        rows.join(" ")
    }
}

/// A tiled texture of 2x2 tiles of 32-bit texels. The top left tile is filled with `texel`, the top right one is
/// mapped and never written, and the lower two are NULL.
pub fn patchy(device: &Device, label: &str, format: Format, bind: BindFlags, texel: [u8; 4]) -> Resource {
    let texture = device.create_texture(label, TextureDesc::new(format, 256, 256).bind(bind)).unwrap();
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(2)).unwrap();
    for column in 0..2 {
        device.map(&texture, TileCoord::new(column, 0, 0), &pool, column).unwrap();
    }
    let first = TileCoord::new(0, 0, 0);
    match bind.intersects(BindFlags::RENDER_TARGET | BindFlags::DEPTH_STENCIL) {
        true => device.clear(&texture, texture.tiling().tile_area(first).unwrap(), &texel).unwrap(),
        false => device.update_tiles(&texture, first, Data::repeat(&texel)).unwrap(),
    }
    texture
}

#[track_caller]
pub fn assert_near(got: f32, expected: f32) {
    assert!((got - expected).abs() <= 1e-5 * expected.abs().max(1.0), "{got} is not {expected}");
}
