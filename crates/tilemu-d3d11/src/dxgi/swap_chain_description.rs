//! DXGI's two ways to describe a swap chain, and what it asks of one.

use tilemu_d3d11_bindings::*;

use super::{
    object::invalid_call,
    output::{DESKTOP_SIZE, DISPLAY_FORMATS},
    system::client_size,
};
use crate::emulator::{Failure, Fallible};

/// DXGI's size for a window with an empty inside.
const SIZE_IN_EMPTY_WINDOW: u32 = 8;

const FLIP_FORMATS: [DXGI_FORMAT; 4] = [
    DXGI_FORMAT_R8G8B8A8_UNORM,
    DXGI_FORMAT_B8G8R8A8_UNORM,
    DXGI_FORMAT_R10G10B10A2_UNORM,
    DXGI_FORMAT_R16G16B16A16_FLOAT,
];

/// Each usage of DXGI that is a bind flag in Direct3D.
pub(super) const BINDINGS: [(DXGI_USAGE, D3D11_BIND_FLAG); 3] = [
    (DXGI_USAGE_SHADER_INPUT, D3D11_BIND_SHADER_RESOURCE),
    (DXGI_USAGE_RENDER_TARGET_OUTPUT, D3D11_BIND_RENDER_TARGET),
    (DXGI_USAGE_UNORDERED_ACCESS, D3D11_BIND_UNORDERED_ACCESS),
];

#[derive(Clone, Copy)]
pub(super) struct Description {
    pub buffers: DXGI_SWAP_CHAIN_DESC1,
    pub screen: DXGI_SWAP_CHAIN_FULLSCREEN_DESC,
    /// `None` for composition or a core window. NULL is accepted, since a machine with no display has no windows.
    pub window: Option<HWND>,
}

impl Description {
    pub fn new(
        buffers: DXGI_SWAP_CHAIN_DESC1,
        window: Option<HWND>,
        screen: Option<&DXGI_SWAP_CHAIN_FULLSCREEN_DESC>,
    ) -> Self {
        let windowed = DXGI_SWAP_CHAIN_FULLSCREEN_DESC { Windowed: true.into(), ..Default::default() };
        Self { buffers, screen: screen.copied().unwrap_or(windowed), window }
    }

    pub fn flips(&self) -> bool {
        matches!(self.buffers.SwapEffect, DXGI_SWAP_EFFECT_FLIP_SEQUENTIAL | DXGI_SWAP_EFFECT_FLIP_DISCARD)
    }

    pub fn discards(&self) -> bool {
        matches!(self.buffers.SwapEffect, DXGI_SWAP_EFFECT_DISCARD | DXGI_SWAP_EFFECT_FLIP_DISCARD)
    }

    pub fn has_flag(&self, flag: DXGI_SWAP_CHAIN_FLAG) -> bool {
        self.buffers.Flags & flag.0.cast_unsigned() != 0
    }

    /// Checks it, and replaces a width or height of 0 with the window's, or failing that the desktop's.
    pub fn completed(mut self) -> Fallible<Self> {
        self.check()?;
        let whole = self.window.and_then(client_size).unwrap_or(DESKTOP_SIZE);
        for (side, whole) in [&mut self.buffers.Width, &mut self.buffers.Height].into_iter().zip(whole) {
            if *side == 0 {
                *side = if whole == 0 { SIZE_IN_EMPTY_WINDOW } else { whole };
            }
        }
        Ok(self)
    }

    fn check(&self) -> Fallible {
        let DXGI_SWAP_CHAIN_DESC1 { Format: format, BufferCount: count, SwapEffect: effect, .. } =
            self.buffers;
        let (fewest, most) = (if self.flips() { 2 } else { 1 }, DXGI_MAX_SWAP_CHAIN_BUFFERS);
        let fault = if !self.flips() && !self.discards() && effect != DXGI_SWAP_EFFECT_SEQUENTIAL {
            format!("SwapEffect is {}, which is unknown", effect.0)
        } else if !self.flips() && self.window.is_none() {
            "a swap chain with no HWND needs a FLIP swap effect".into()
        } else if !(fewest..=most).contains(&count) {
            format!("BufferCount is {count}, and this swap effect needs {fewest} to {most}")
        } else if self.buffers.SampleDesc.Count > 1 && effect != DXGI_SWAP_EFFECT_DISCARD {
            "a multisampled swap chain needs DXGI_SWAP_EFFECT_DISCARD".into()
        } else if self.flips() && !FLIP_FORMATS.contains(&format) {
            format!(
                "Format is {}, which a FLIP swap effect cannot show; for sRGB, use an sRGB view",
                format.0
            )
        } else if !DISPLAY_FORMATS.contains(&format) {
            return Err(Failure::invalid(format!("Format is {}, which no display can show", format.0)));
        } else if self.buffers.Stereo.as_bool() {
            return Err(Failure::unsupported("stereo swap chains").returning(DXGI_ERROR_UNSUPPORTED));
        } else {
            return Ok(());
        };
        Err(invalid_call(fault))
    }

    /// The description of each of its buffers.
    pub fn texture(&self) -> D3D11_TEXTURE2D_DESC {
        let bindings = BINDINGS.iter().filter(|(usage, _)| self.buffers.BufferUsage.0 & usage.0 != 0);
        D3D11_TEXTURE2D_DESC {
            Width: self.buffers.Width,
            Height: self.buffers.Height,
            MipLevels: 1,
            ArraySize: 1,
            Format: self.buffers.Format,
            SampleDesc: self.buffers.SampleDesc,
            BindFlags: bindings.map(|(_, flag)| flag.0.cast_unsigned()).sum(),
            ..Default::default()
        }
    }
}

impl From<&DXGI_SWAP_CHAIN_DESC> for Description {
    fn from(desc: &DXGI_SWAP_CHAIN_DESC) -> Self {
        let mode = desc.BufferDesc;
        let buffers = DXGI_SWAP_CHAIN_DESC1 {
            Width: mode.Width,
            Height: mode.Height,
            Format: mode.Format,
            SampleDesc: desc.SampleDesc,
            BufferUsage: desc.BufferUsage,
            BufferCount: desc.BufferCount,
            SwapEffect: desc.SwapEffect,
            AlphaMode: DXGI_ALPHA_MODE_IGNORE,
            Flags: desc.Flags,
            ..Default::default()
        };
        let screen = DXGI_SWAP_CHAIN_FULLSCREEN_DESC {
            RefreshRate: mode.RefreshRate,
            ScanlineOrdering: mode.ScanlineOrdering,
            Scaling: mode.Scaling,
            Windowed: desc.Windowed,
        };
        Self { buffers, screen, window: Some(desc.OutputWindow) }
    }
}

impl From<Description> for DXGI_SWAP_CHAIN_DESC {
    fn from(Description { buffers, screen, window }: Description) -> Self {
        Self {
            BufferDesc: DXGI_MODE_DESC {
                Width: buffers.Width,
                Height: buffers.Height,
                RefreshRate: screen.RefreshRate,
                Format: buffers.Format,
                ScanlineOrdering: screen.ScanlineOrdering,
                Scaling: screen.Scaling,
            },
            SampleDesc: buffers.SampleDesc,
            BufferUsage: buffers.BufferUsage,
            BufferCount: buffers.BufferCount,
            OutputWindow: window.unwrap_or_default(),
            Windowed: screen.Windowed,
            SwapEffect: buffers.SwapEffect,
            Flags: buffers.Flags,
        }
    }
}
