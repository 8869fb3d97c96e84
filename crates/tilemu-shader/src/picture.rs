//! A texture as a PNG, with the faulting pixels marked.

use tilemu::{Device, Resource};

use crate::error::DrawError;

const MARK: [u8; 3] = [255, 0, 255];

/// One subresource of a texture, in 8-bit red, green and blue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    size: [u32; 2],
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    /// Takes one. It is not a call of the device: it breaks no rule, waits for nothing, and is not recorded.
    ///
    /// # Errors
    /// It is not a texture of this device, has no such subresource, or has a format with no colours.
    pub fn of(_device: &Device, _resource: &Resource, _subresource: u32) -> Result<Self, DrawError> {
        Err(DrawError::Unsupported { what: "a picture" })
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
        let [width, height] = self.size;
        for [x, y] in pixels.into_iter().filter(|&[x, y]| x < width && y < height) {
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
