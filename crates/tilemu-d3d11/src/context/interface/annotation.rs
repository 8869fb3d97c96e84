//! ID3DUserDefinedAnnotation, which answers as Direct3D does when no profiler is listening.

use tilemu_d3d11_bindings::*;

use crate::{com::Object, context::object::Context};

const NOT_PROFILED: i32 = -1;

impl ID3DUserDefinedAnnotation_Impl for Object<Context> {
    fn BeginEvent(&self, _name: PCWSTR) -> i32 {
        NOT_PROFILED
    }

    fn EndEvent(&self) -> i32 {
        NOT_PROFILED
    }

    fn SetMarker(&self, _name: PCWSTR) {}

    fn GetStatus(&self) -> BOOL {
        false.into()
    }
}
