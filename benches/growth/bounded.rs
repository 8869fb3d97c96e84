//! Workloads that must be done or refused quickly, and within the memory budget.

use tilemu::*;

use super::setup::{grey, mapped, on_dummy, pool};

type Workload = fn(&Device) -> Result<()>;

pub const WORKLOADS: &[(&str, Workload)] = &[
    #[cfg(feature = "sampling")]
    ("mips_of_unspecified_data", mips_of_unspecified_data),
    ("copy_of_a_partly_written_dummy", copy_of_a_partly_written_dummy),
    ("unmapped_textures", unmapped_textures),
    #[cfg(feature = "sampling")]
    ("anisotropic_batch", anisotropic_batch),
];

#[cfg(feature = "sampling")]
fn mips_of_unspecified_data(device: &Device) -> Result<()> {
    let desc = super::setup::colour(16384).full_mip_chain().misc(MiscFlags::GENERATE_MIPS);
    let pool = pool(device, 22_000)?;
    let texture = mapped(device, desc.bind(BindFlags::RENDER_TARGET | BindFlags::SHADER_RESOURCE), &pool, 0)?;
    device.update_subresource(&texture, 0, Data::unspecified())?;
    device.generate_mips(&texture)
}

fn copy_of_a_partly_written_dummy(device: &Device) -> Result<()> {
    let (pool, desc) = (pool(device, 4096 * 10 + 1)?, grey(16384).array_size(10));
    let (source, copy) = (on_dummy(device, desc, &pool)?, mapped(device, desc, &pool, 1)?);
    device.update_subresource(&source, Area::texels(0, 0..8, 0..256), Data::unspecified())?;
    device.copy_resource(&copy, &source)
}

fn unmapped_textures(device: &Device) -> Result<()> {
    (0..200_000).map(|_| device.create_texture("texture", grey(256))).collect::<Result<Vec<_>>>().map(drop)
}

#[cfg(feature = "sampling")]
fn anisotropic_batch(device: &Device) -> Result<()> {
    let pool = pool(device, 1)?;
    let texture = on_dummy(device, super::setup::colour(1024).mip_levels(4), &pool)?;
    device.update_tiles(&texture, TileCoord::new(0, 0, 0), Data::zeros())?;
    device.wait_idle()?;
    let samples = vec![Sample::grad([0.4113, 0.3377], [0.043, 0.011], [-0.0007, 0.0027]); 40_000];
    device.sample_batch(&texture, &Sampler::anisotropic(16), &samples).map(drop)
}
