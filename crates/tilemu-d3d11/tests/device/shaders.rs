//! Shaders and input layouts.

use crate::support::*;

const VERTEX: &[u8] = include_bytes!("shaders/vs_4_0.dxbc");
const PIXEL: &[u8] = include_bytes!("shaders/ps_5_0.dxbc");
const COMPUTE: &[u8] = include_bytes!("shaders/cs_5_0.dxbc");
const GEOMETRY: &[u8] = include_bytes!("shaders/gs_4_0.dxbc");

#[test]
fn each_method_takes_only_its_own_stage() {
    let gpu = Gpu::new();
    let accepted = [VERTEX, PIXEL, COMPUTE, GEOMETRY, &VERTEX[..40]].map(|bytecode| unsafe {
        [
            gpu.device.CreateVertexShader(bytecode, None, None),
            gpu.device.CreatePixelShader(bytecode, None, None),
            gpu.device.CreateComputeShader(bytecode, None, None),
            gpu.device.CreateGeometryShader(bytecode, None, None),
            gpu.device.CreateHullShader(bytecode, None, None),
        ]
        .map(|result| u8::from(result.is_ok()))
    });
    assert_eq!(accepted, [[1, 0, 0, 0, 0], [0, 1, 0, 0, 0], [0, 0, 1, 0, 0], [0, 0, 0, 1, 0], [0; 5]]);
}

#[test]
fn a_geometry_shader_is_created_and_reported() {
    let gpu = Gpu::new();
    let shader = created(|out| unsafe { gpu.device.CreateGeometryShader(GEOMETRY, None, out) }).unwrap();
    gpu.assert_reported("error[unsupported]");
    assert_eq!(code(shader.cast::<ID3D11VertexShader>()), E_NOINTERFACE);
}

#[test]
fn an_optional_feature_is_refused_by_name() {
    let (gpu, doubles) = (Gpu::new(), include_bytes!("shaders/doubles.dxbc"));
    assert_eq!(code(unsafe { gpu.device.CreatePixelShader(doubles, None, None) }), E_INVALIDARG);
    gpu.assert_reported("double");
}

#[test]
fn a_shader_model_needs_its_feature_level() {
    let gpu = Gpu::with(&[D3D_FEATURE_LEVEL_10_1], Default::default()).unwrap();
    assert_eq!(code(unsafe { gpu.device.CreateVertexShader(VERTEX, None, None) }), S_OK);
    assert_eq!(code(unsafe { gpu.device.CreatePixelShader(PIXEL, None, None) }), E_INVALIDARG);
    gpu.assert_reported("shader model 5.0");
}

#[test]
fn an_input_layout_is_checked_against_the_signature() {
    let gpu = Gpu::new();
    let position = D3D11_INPUT_ELEMENT_DESC {
        SemanticName: c"position".into(),
        Format: DXGI_FORMAT_R32G32B32_FLOAT,
        ..Default::default()
    };
    let create = |element| code(unsafe { gpu.device.CreateInputLayout(&[element], VERTEX, None) });
    assert_eq!(create(position), S_OK);
    gpu.assert_clean();
    for (element, words) in [
        (D3D11_INPUT_ELEMENT_DESC { SemanticName: c"NORMAL".into(), ..position }, "POSITION"),
        (D3D11_INPUT_ELEMENT_DESC { SemanticName: PCSTR::default(), ..position }, "SemanticName is NULL"),
        (D3D11_INPUT_ELEMENT_DESC { InstanceDataStepRate: 1, ..position }, "InstanceDataStepRate"),
    ] {
        assert_eq!(create(element), E_INVALIDARG);
        gpu.assert_reported(words);
    }
}
