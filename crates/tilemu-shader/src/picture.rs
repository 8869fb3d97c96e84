//! A texture as a PNG, with the faulting pixels marked.

use tilemu::{
    DepthCodec, Device, Format, Load, Resource, TexelCodec, TexelKind, ViewDesc,
    draw::{Binding, Fetched, Origin, Position},
};

use crate::error::{DrawError, InvalidState};

const MAX_SIDE: u32 = 4096;
const MARK: [u8; 3] = [255, 0, 255];
/// The two shades of the chequer that stands for a NULL tile.
const UNMAPPED: [[u8; 3]; 2] = [[40, 40, 48], [72, 72, 84]];

/// One subresource of a texture, in 8-bit red, green and blue.
///
/// Colours are as stored, clamped to 0 to 1, and integers are clamped to 0 to 255. Depth is grey, samples are
/// averaged, and a NULL tile is a dark chequer. A texture of more than 4096 texels a side is shrunk to fit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    size: [u32; 2],
    /// The texels from one pixel to the next.
    step: u32,
    pixels: Vec<[u8; 3]>,
}

/// How a texel's bytes become a colour.
enum Decoder {
    Color(TexelCodec),
    Depth(DepthCodec),
    /// The sampler decodes blocks.
    Blocks(Format),
}

impl Decoder {
    /// A typeless format is taken as one of its family, and an sRGB one as its plain twin, which keeps its bytes.
    fn new(format: Format) -> Option<Self> {
        let family = || {
            Format::all().filter(move |other| other.family() == format.family() && *other != format.family())
        };
        let named = |suffix: &str| {
            family().find(|other| other.name().ends_with(suffix) && DepthCodec::new(*other).is_none())
        };
        let typed = match format.name() {
            name if name.ends_with("SRGB") => named("UNORM"),
            name if name.ends_with("TYPELESS") => {
                ["UNORM", "FLOAT"].into_iter().find_map(named).or_else(|| family().next())
            }
            _ => Some(format),
        }?;
        match typed.is_block_compressed() {
            true => Some(Self::Blocks(typed)),
            false => {
                DepthCodec::new(typed).map(Self::Depth).or_else(|| TexelCodec::new(typed).map(Self::Color))
            }
        }
    }

    fn color(&self, texel: &[u8]) -> [f32; 4] {
        match self {
            Self::Color(codec) => codec.decode(texel).map(|bits| match codec.kind() {
                TexelKind::Uint => bits as f32 / 255.0,
                TexelKind::Sint => bits as i32 as f32 / 255.0,
                _ => f32::from_bits(bits),
            }),
            Self::Depth(codec) => [codec.depth(texel); 4],
            Self::Blocks(_) => [0.0; 4],
        }
    }
}

fn mean(samples: impl ExactSizeIterator<Item = [f32; 4]>) -> [u8; 3] {
    let share = 255.0 / samples.len() as f32;
    let sum = samples.fold([0.0; 3], |sum, color| [0, 1, 2].map(|at| sum[at] + color[at].clamp(0.0, 1.0)));
    sum.map(|sum| (sum * share).round() as u8)
}

impl Picture {
    /// Takes one. It is not a call of the device: it breaks no rule, waits for nothing, and is not recorded.
    ///
    /// # Errors
    /// It is not a texture of this device, has no such subresource, or has a format with no colours.
    pub fn of(device: &Device, resource: &Resource, subresource: u32) -> Result<Self, DrawError> {
        let tiling = resource.tiling();
        let texture =
            tiling.desc().texture().ok_or(InvalidState::Conflict { what: "a buffer has no picture" })?;
        let (mip, slice) = (subresource % texture.mip_levels, subresource / texture.mip_levels);
        InvalidState::check(tiling.subresource(mip, slice).is_some(), "the texture has no such subresource")?;
        let format = texture.format;
        let decoder = Decoder::new(format).ok_or(InvalidState::Format { what: "a picture", format })?;
        let [width, height] = [texture.width, texture.height].map(|side| (side >> mip).max(1));
        let step = width.max(height).div_ceil(MAX_SIDE);

        // A draw that is never finished only looks.
        let mut draw = device.begin_draw();
        let slot = draw.bind(resource, Binding::Input)?;
        let view = match decoder {
            Decoder::Blocks(format) => {
                Some(draw.bind_view(resource.view(ViewDesc::default().format(format)))?)
            }
            _ => None,
        };
        let (mut worker, mut pixels) = (draw.worker(), Vec::new());
        let (sample_bytes, block) = (format.bytes_per_element().unwrap_or(1) as usize, format.block_size());
        let mut texel = vec![0; sample_bytes * texture.samples as usize];
        for y in (0..height).step_by(step as usize) {
            for x in (0..width).step_by(step as usize) {
                let at = Position::texel([x / block, y / block], subresource);
                pixels.push(if !worker.is_mapped(slot, at, texel.len()) {
                    UNMAPPED[((x / step / 8 + y / step / 8) % 2) as usize]
                } else if let Some(view) = view {
                    let (load, mut loaded) =
                        (Load::texel([x as i32, y as i32], mip).slice(slice), [Fetched::default()]);
                    worker.load(view, &[load], &mut loaded, |_| Origin::default())?;
                    mean([loaded[0].bits.map(f32::from_bits)].into_iter())
                } else {
                    worker.read(slot, at, &mut texel, Origin::default());
                    mean(texel.chunks_exact(sample_bytes).map(|sample| decoder.color(sample)))
                });
            }
            worker.forget_suspects();
        }
        Ok(Self { size: [width, height].map(|side| side.div_ceil(step)), step, pixels })
    }

    /// The width and height.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// The pixels, row by row.
    pub fn pixels(&self) -> &[[u8; 3]] {
        &self.pixels
    }

    /// Paints these pixels of the subresource magenta.
    pub fn mark(&mut self, pixels: impl IntoIterator<Item = [u32; 2]>) {
        let ([width, height], step) = (self.size, self.step);
        let shrunk = pixels.into_iter().map(|pixel| pixel.map(|at| at / step));
        for [x, y] in shrunk.filter(|&[x, y]| x < width && y < height) {
            self.pixels[(y * width + x) as usize] = MARK;
        }
    }

    /// The bytes of a PNG file.
    pub fn to_png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size[0], self.size[1]);
        encoder.set_color(png::ColorType::Rgb);
        let written =
            encoder.write_header().and_then(|mut png| png.write_image_data(self.pixels.as_flattened()));
        written.expect("a picture is not empty, and is written to memory");
        file
    }
}
