//! QueryInterface and reference counts.

use std::{ptr::null_mut, thread};

use crate::support::*;

fn texture(gpu: &Gpu) -> ID3D11Texture2D {
    gpu.texture(texture_desc(DXGI_FORMAT_R8_UNORM, 4, 4, SHADER_RESOURCE, 0), &[]).unwrap()
}

fn view_of(gpu: &Gpu, texture: &ID3D11Texture2D) -> windows_core::Result<ID3D11ShaderResourceView> {
    created(|out| unsafe { gpu.device.CreateShaderResourceView(texture, None, out) })
}

#[test]
fn an_object_has_its_own_interfaces_and_one_identity() {
    let texture = texture(&Gpu::new());
    assert_eq!(texture.cast::<ID3D11Resource>().unwrap().as_raw(), texture.as_raw());
    let through_dxgi = texture.cast::<IDXGISurface>().unwrap().cast::<IUnknown>().unwrap();
    assert_eq!(through_dxgi.as_raw(), texture.as_raw());
    assert_eq!(code(texture.cast::<ID3D11Buffer>()), E_NOINTERFACE);
    assert_eq!(code(texture.cast::<ID3D11Texture3D>()), E_NOINTERFACE);
    assert_eq!(unsafe { texture.query(&IUnknown::IID, null_mut()) }, E_POINTER);
    assert_eq!(unsafe { texture.query(null_mut(), &mut null_mut()) }, E_POINTER);
    assert_eq!(references(&texture), 2);
}

#[test]
fn each_child_holds_one_reference_to_the_device() {
    let gpu = Gpu::new();
    let (texture, contexts) = (texture(&gpu), [gpu.context(), gpu.context()]);
    assert_eq!([references(&gpu.device), references(&texture), references(&contexts[0])], [3, 1, 2]);
    drop((contexts, gpu));
    let device = unsafe { texture.GetDevice() }.unwrap();
    drop(texture);
    assert_eq!(references(&device), 1);
}

#[test]
fn a_view_keeps_its_resource_without_counting() {
    let gpu = Gpu::new();
    let texture = texture(&gpu);
    let (address, view) = (texture.as_raw(), view_of(&gpu, &texture).unwrap());
    assert_eq!(references(&texture), 1);
    drop(texture);
    assert_eq!(references(&gpu.device), 2);
    let resource = unsafe { view.GetResource() }.unwrap();
    assert_eq!((resource.as_raw(), references(&resource), references(&gpu.device)), (address, 1, 3));
}

#[test]
fn what_is_bound_is_freed_with_the_device() {
    // A second device shows, by its count, whether the texture that holds it is alive.
    let (gpu, witness) = (Gpu::new(), Gpu::new().device);
    let texture = texture(&gpu);
    unsafe {
        texture.SetPrivateDataInterface(&GUID::from_u128(1), &witness).unwrap();
        gpu.context().PSSetShaderResources(0, Some(&[view_of(&gpu, &texture).ok()]));
    }
    drop(texture);
    assert_eq!([references(&gpu.device), references(&witness)], [1, 2]);
    drop(gpu);
    assert_eq!(references(&witness), 1);
}

#[test]
fn counts_survive_threads_that_revive_an_object() {
    let gpu = Gpu::new();
    let view = view_of(&gpu, &texture(&gpu)).unwrap();
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..2000).for_each(|_| drop(unsafe { view.GetResource() })));
        }
    });
    assert_eq!([references(&gpu.device), references(&unsafe { view.GetResource() }.unwrap())], [2, 1]);
}

#[test]
fn a_parameter_must_be_this_devices_object_of_the_right_kind() {
    let (gpu, other) = (Gpu::new(), Gpu::new());
    assert_eq!(code(view_of(&gpu, &texture(&other))), E_INVALIDARG);
    gpu.assert_reported("pResource belongs to another device");
    let miscast = gpu.device.as_raw();
    assert_eq!(
        code(view_of(&gpu, unsafe { ID3D11Texture2D::from_raw_borrowed(&miscast) }.unwrap())),
        E_INVALIDARG
    );
    gpu.assert_reported("pResource is an object of another kind");
    assert_eq!(code(unsafe { gpu.device.CreateShaderResourceView(None, None, None) }), E_INVALIDARG);
    gpu.assert_reported("pResource is NULL");
}

#[test]
fn a_getter_reports_null() {
    let gpu = Gpu::new();
    unsafe { texture(&gpu).GetDesc(null_mut()) };
    gpu.assert_reported("pDesc is NULL");
}

#[test]
fn the_critical_section_nests() {
    let gpu = Gpu::new();
    let [of_device, of_context]: [ID3D11Multithread; 2] =
        [gpu.device.cast().unwrap(), gpu.context().cast().unwrap()];
    unsafe {
        assert!(!of_device.SetMultithreadProtected(true).as_bool());
        assert!(of_context.GetMultithreadProtected().as_bool());
        of_device.Enter();
        of_context.Enter();
        gpu.context().Flush();
        of_device.Leave();
        of_device.Leave();
        gpu.assert_clean();
        of_device.Leave();
    }
    gpu.assert_reported("has not called Enter");
}
