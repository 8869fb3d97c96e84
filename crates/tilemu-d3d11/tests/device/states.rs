//! State objects and queries.

use windows_core::Result;

use crate::support::*;

const LINEAR: D3D11_SAMPLER_DESC = D3D11_SAMPLER_DESC {
    Filter: D3D11_FILTER_MIN_MAG_MIP_LINEAR,
    AddressU: D3D11_TEXTURE_ADDRESS_WRAP,
    AddressV: D3D11_TEXTURE_ADDRESS_WRAP,
    AddressW: D3D11_TEXTURE_ADDRESS_WRAP,
    MipLODBias: 0.0,
    MaxAnisotropy: 0,
    ComparisonFunc: D3D11_COMPARISON_NEVER,
    BorderColor: [0.0; 4],
    MinLOD: 0.0,
    MaxLOD: 16.0,
};

fn sampler(gpu: &Gpu, desc: D3D11_SAMPLER_DESC) -> Result<ID3D11SamplerState> {
    created(|out| unsafe { gpu.device.CreateSamplerState(&desc, out) })
}

#[test]
fn descriptions_that_mean_the_same_give_one_object() {
    let gpu = Gpu::new();
    let unused = D3D11_SAMPLER_DESC {
        MaxAnisotropy: 7,
        ComparisonFunc: Default::default(),
        BorderColor: [1.0; 4],
        ..LINEAR
    };
    let [first, same, other] = [unused, LINEAR, D3D11_SAMPLER_DESC { MaxLOD: 3.0, ..LINEAR }]
        .map(|desc| sampler(&gpu, desc).unwrap());
    assert_eq!([first.as_raw() == same.as_raw(), first.as_raw() == other.as_raw()], [true, false]);
    assert_eq!([references(&first), references(&gpu.device)], [2, 3]);
    assert_eq!(described(|desc| unsafe { first.GetDesc(desc) }), LINEAR);
}

#[test]
fn a_sampler_is_checked_when_it_is_created() {
    let gpu = Gpu::new();
    for desc in [
        D3D11_SAMPLER_DESC { Filter: D3D11_FILTER(2), ..LINEAR },
        D3D11_SAMPLER_DESC { Filter: D3D11_FILTER_MINIMUM_MIN_MAG_MIP_POINT, ..LINEAR },
        D3D11_SAMPLER_DESC { Filter: D3D11_FILTER_ANISOTROPIC, MaxAnisotropy: 17, ..LINEAR },
        D3D11_SAMPLER_DESC { AddressW: D3D11_TEXTURE_ADDRESS_MODE(0), ..LINEAR },
        D3D11_SAMPLER_DESC { MipLODBias: 16.0, ..LINEAR },
        D3D11_SAMPLER_DESC { MinLOD: f32::NAN, ..LINEAR },
    ] {
        assert_eq!(code(sampler(&gpu, desc)), E_INVALIDARG, "{desc:?}");
        gpu.assert_reported("CreateSamplerState");
    }
}

#[test]
fn only_live_states_count_towards_the_limit() {
    let gpu = Gpu::new();
    let nth = |n: u16| sampler(&gpu, D3D11_SAMPLER_DESC { MaxLOD: n.into(), ..LINEAR });
    let mut live: Vec<_> = (0..4096).map(|n| nth(n).unwrap()).collect();
    assert_eq!([code(nth(0)), code(nth(4096))], [S_OK, D3D11_ERROR_TOO_MANY_UNIQUE_STATE_OBJECTS]);
    live.pop();
    assert_eq!(code(nth(4096)), S_OK);
}

#[test]
fn without_independent_blending_every_target_is_the_first() {
    let gpu = Gpu::new();
    let target = D3D11_RENDER_TARGET_BLEND_DESC {
        BlendEnable: true.into(),
        SrcBlend: D3D11_BLEND_SRC_ALPHA,
        DestBlend: D3D11_BLEND_INV_SRC_ALPHA,
        BlendOp: D3D11_BLEND_OP_SUBTRACT,
        SrcBlendAlpha: D3D11_BLEND_ZERO,
        DestBlendAlpha: D3D11_BLEND_ONE,
        BlendOpAlpha: D3D11_BLEND_OP_MAX,
        RenderTargetWriteMask: 7,
    };
    let mut desc = D3D11_BLEND_DESC::default();
    desc.RenderTarget[0] = target;
    let state = created(|out| unsafe { gpu.device.CreateBlendState(&desc, out) }).unwrap();
    assert_eq!(described(|desc| unsafe { state.GetDesc(desc) }).RenderTarget, [target; 8]);

    let mut newer = described(|desc| unsafe { state.cast::<ID3D11BlendState1>().unwrap().GetDesc1(desc) });
    let create = |desc| created(|out| unsafe { gpu.device.CreateBlendState1(&desc, out) });
    assert_eq!(create(newer).unwrap().as_raw(), state.as_raw());
    newer.RenderTarget[0].LogicOpEnable = true.into();
    assert_eq!(code(create(newer)), E_INVALIDARG);
    gpu.assert_reported("logic operation");
}

#[test]
fn a_disabled_test_reads_back_its_defaults() {
    let gpu = Gpu::new();
    let state =
        created(|out| unsafe { gpu.device.CreateDepthStencilState(&Default::default(), out) }).unwrap();
    let desc = described(|desc| unsafe { state.GetDesc(desc) });
    assert_eq!((desc.DepthFunc, desc.StencilReadMask), (D3D11_COMPARISON_LESS, 0xff));
    assert_eq!(desc.BackFace.StencilFunc, D3D11_COMPARISON_ALWAYS);
}

#[test]
fn a_rasterizer_state_reads_back() {
    let gpu = Gpu::new();
    let create = |desc| created(|out| unsafe { gpu.device.CreateRasterizerState(&desc, out) });
    let desc = D3D11_RASTERIZER_DESC {
        FillMode: D3D11_FILL_SOLID,
        CullMode: D3D11_CULL_FRONT,
        DepthBias: -3,
        ..Default::default()
    };
    assert_eq!(described(|out| unsafe { create(desc).unwrap().GetDesc(out) }), desc);
    assert_eq!(code(create(Default::default())), E_INVALIDARG);
    gpu.assert_reported("fill mode");
}

#[test]
fn each_query_has_its_size_and_only_some_are_predicates() {
    let gpu = Gpu::new();
    for (kind, size) in (0..).zip([4, 8, 8, 16, 88, 4, 16, 4, 16, 4, 16, 4, 16, 4, 16, 4]) {
        let (desc, is_predicate) =
            (D3D11_QUERY_DESC { Query: D3D11_QUERY(kind), MiscFlags: 0 }, kind >= 5 && kind % 2 == 1);
        let query = created(|out| unsafe { gpu.device.CreateQuery(&desc, out) }).unwrap();
        assert_eq!(unsafe { query.GetDataSize() }, size, "{kind}");
        let as_predicate = unsafe { gpu.device.CreatePredicate(&desc, None) };
        assert_eq!(
            [query.cast::<ID3D11Predicate>().is_ok(), as_predicate.is_ok()],
            [is_predicate, kind == 5 || kind == 7],
            "{kind}"
        );
    }
    let unknown = D3D11_QUERY_DESC { Query: D3D11_QUERY(16), MiscFlags: 0 };
    assert_eq!(code(unsafe { gpu.device.CreateQuery(&unknown, None) }), E_INVALIDARG);
}
