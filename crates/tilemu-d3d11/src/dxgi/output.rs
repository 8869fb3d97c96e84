//! The one output: a monitor that shows nothing.

use tilemu_d3d11_bindings::*;

use super::object::{DxgiClass, Link, given, invalid_call, store, wide};
use crate::{
    com::{Class, Face, Handle, Object, faces},
    emulator::{Failure, Fallible},
};

/// Small, since a program that fills the screen pays for each pixel.
pub(super) const DESKTOP_SIZE: [u32; 2] = [1280, 720];
const MODE_SIZES: [[u32; 2]; 5] = [[640, 480], [800, 600], [1024, 768], DESKTOP_SIZE, [1920, 1080]];

pub(super) const DISPLAY_FORMATS: [DXGI_FORMAT; 7] = [
    DXGI_FORMAT_R8G8B8A8_UNORM,
    DXGI_FORMAT_R8G8B8A8_UNORM_SRGB,
    DXGI_FORMAT_B8G8R8A8_UNORM,
    DXGI_FORMAT_B8G8R8A8_UNORM_SRGB,
    DXGI_FORMAT_R10G10B10A2_UNORM,
    DXGI_FORMAT_R10G10B10_XR_BIAS_A2_UNORM,
    DXGI_FORMAT_R16G16B16A16_FLOAT,
];

pub(super) struct Output {
    adapter: Link,
}

impl Output {
    pub(super) fn create(adapter: Link) -> Handle<Self> {
        Object::new((), Self { adapter })
    }
}

impl Class for Output {
    type Parent = ();

    const FACES: &[Face] = faces![IDXGIOutput1];
}

impl DxgiClass for Output {
    fn dxgi_parent(output: &Object<Self>) -> Option<IUnknown> {
        output.adapter.unknown()
    }
}

/// `DXGI_MODE_DESC`, or its successor.
trait Mode: Copy {
    fn new(size: [u32; 2], format: DXGI_FORMAT) -> Self;
    fn size_and_format(&self) -> ([u32; 2], DXGI_FORMAT);
}

macro_rules! mode {
    ($($type:ident),*) => {$(
        impl Mode for $type {
            fn new([width, height]: [u32; 2], format: DXGI_FORMAT) -> Self {
                Self {
                    Width: width,
                    Height: height,
                    RefreshRate: DXGI_RATIONAL { Numerator: 60, Denominator: 1 },
                    Format: format,
                    ScanlineOrdering: DXGI_MODE_SCANLINE_ORDER_PROGRESSIVE,
                    ..Default::default()
                }
            }

            fn size_and_format(&self) -> ([u32; 2], DXGI_FORMAT) {
                ([self.Width, self.Height], self.Format)
            }
        }
    )*};
}

mode!(DXGI_MODE_DESC, DXGI_MODE_DESC1);

/// With no array, it only counts them.
fn list_modes<M: Mode>(format: DXGI_FORMAT, count: Out<u32>, modes: Out<M>) -> Fallible {
    let sizes = if DISPLAY_FORMATS.contains(&format) { &MODE_SIZES[..] } else { &[] };
    if !modes.is_null() {
        let room = given(count.read(), "pNumModes")? as usize;
        // SAFETY: the program promises room for as many as it says.
        unsafe { modes.fill(sizes.iter().take(room).map(|&size| M::new(size, format))) };
        if room < sizes.len() {
            return Err(Failure::quiet(DXGI_ERROR_MORE_DATA));
        }
    }
    store(count, "pNumModes", sizes.len() as u32)
}

/// What the program leaves at zero is the desktop's.
fn find_mode<M: Mode>(wanted: In<M>, closest: Out<M>, has_device: bool) -> Fallible {
    let (size, format) = given(wanted.get(), "pModeToMatch")?.size_and_format();
    let [width, height] = match size {
        [0, 0] => DESKTOP_SIZE,
        [0, _] | [_, 0] => return Err(invalid_call("only one of the mode's Width and Height is 0")),
        size => size,
    };
    let format = match format {
        DXGI_FORMAT_UNKNOWN if has_device => DXGI_FORMAT_R8G8B8A8_UNORM,
        DXGI_FORMAT_UNKNOWN => {
            return Err(invalid_call("the mode has no format, and pConcernedDevice is NULL"));
        }
        format if DISPLAY_FORMATS.contains(&format) => format,
        _ => return Err(Failure::quiet(DXGI_ERROR_NOT_FOUND)),
    };
    let distance = |size: &[u32; 2]| u64::from(size[0].abs_diff(width)) + u64::from(size[1].abs_diff(height));
    store(
        closest,
        "pClosestMatch",
        M::new(MODE_SIZES.into_iter().min_by_key(distance).unwrap_or(DESKTOP_SIZE), format),
    )
}

const GAMMA: &str = "gamma ramps";
const SCREEN_ACCESS: &str = "direct access to the screen";

impl IDXGIOutput_Impl for Object<Output> {
    fn GetDesc(&self, desc: Out<DXGI_OUTPUT_DESC>) -> HRESULT {
        let [right, bottom] = DESKTOP_SIZE.map(u32::cast_signed);
        let output = DXGI_OUTPUT_DESC {
            DeviceName: wide(r"\\.\DISPLAY1"),
            DesktopCoordinates: RECT { left: 0, top: 0, right, bottom },
            AttachedToDesktop: true.into(),
            Rotation: DXGI_MODE_ROTATION_IDENTITY,
            ..Default::default()
        };
        self.give("GetDesc", desc, "pDesc", output)
    }

    fn GetDisplayModeList(
        &self,
        format: DXGI_FORMAT,
        _: DXGI_ENUM_MODES,
        count: Out<u32>,
        modes: Out<DXGI_MODE_DESC>,
    ) -> HRESULT {
        self.respond("GetDisplayModeList", || list_modes(format, count, modes))
    }

    fn FindClosestMatchingMode(
        &self,
        wanted: In<DXGI_MODE_DESC>,
        closest: Out<DXGI_MODE_DESC>,
        device: Ref<IUnknown>,
    ) -> HRESULT {
        self.respond("FindClosestMatchingMode", || find_mode(wanted, closest, device.is_some()))
    }

    /// Nothing is shown, so there is nothing to wait for.
    fn WaitForVBlank(&self) -> HRESULT {
        S_OK
    }

    fn TakeOwnership(&self, _: Ref<IUnknown>, _: BOOL) -> HRESULT {
        self.lack("TakeOwnership", SCREEN_ACCESS)
    }

    fn ReleaseOwnership(&self) {
        _ = self.lack("ReleaseOwnership", SCREEN_ACCESS);
    }

    fn GetGammaControlCapabilities(&self, _: Out<DXGI_GAMMA_CONTROL_CAPABILITIES>) -> HRESULT {
        self.lack("GetGammaControlCapabilities", GAMMA)
    }

    fn SetGammaControl(&self, _: In<DXGI_GAMMA_CONTROL>) -> HRESULT {
        self.lack("SetGammaControl", GAMMA)
    }

    fn GetGammaControl(&self, _: Out<DXGI_GAMMA_CONTROL>) -> HRESULT {
        self.lack("GetGammaControl", GAMMA)
    }

    fn SetDisplaySurface(&self, _: Ref<IDXGISurface>) -> HRESULT {
        self.lack("SetDisplaySurface", SCREEN_ACCESS)
    }

    fn GetDisplaySurfaceData(&self, _: Ref<IDXGISurface>) -> HRESULT {
        self.lack("GetDisplaySurfaceData", SCREEN_ACCESS)
    }

    fn GetFrameStatistics(&self, _: Out<DXGI_FRAME_STATISTICS>) -> HRESULT {
        DXGI_ERROR_FRAME_STATISTICS_DISJOINT
    }
}

impl IDXGIOutput1_Impl for Object<Output> {
    fn GetDisplayModeList1(
        &self,
        format: DXGI_FORMAT,
        _: DXGI_ENUM_MODES,
        count: Out<u32>,
        modes: Out<DXGI_MODE_DESC1>,
    ) -> HRESULT {
        self.respond("GetDisplayModeList1", || list_modes(format, count, modes))
    }

    fn FindClosestMatchingMode1(
        &self,
        wanted: In<DXGI_MODE_DESC1>,
        closest: Out<DXGI_MODE_DESC1>,
        device: Ref<IUnknown>,
    ) -> HRESULT {
        self.respond("FindClosestMatchingMode1", || find_mode(wanted, closest, device.is_some()))
    }

    fn GetDisplaySurfaceData1(&self, _: Ref<IDXGIResource>) -> HRESULT {
        self.lack("GetDisplaySurfaceData1", SCREEN_ACCESS)
    }

    fn DuplicateOutput(&self, _: Ref<IUnknown>, duplication: Out<Option<IDXGIOutputDuplication>>) -> HRESULT {
        duplication.write(None);
        self.lack("DuplicateOutput", SCREEN_ACCESS)
    }
}
