//! Taking translators, and looking at the memory behind their addresses.

use super::{context::Device, handles::Resource};
use crate::{
    layout::Swizzle,
    report::Result,
    translate::{Address, Snapshot, Translator},
    types::{InvalidArgument, PAGE_BYTES, require},
};

impl Device {
    /// A snapshot of a resource's mappings that turns texels or buffer offsets into pool addresses.
    /// It costs only what has changed since the last one.
    ///
    /// ```
    /// # use tilemu::*;
    /// let device = Device::new();
    /// let pool = device.create_tile_pool("pool", PoolDesc::tiles(8))?;
    /// let texture = device.create_texture("texture", TextureDesc::new(Format::R8G8B8A8_UNORM, 256, 128))?;
    /// device.map(&texture, TileCoord::new(1, 0, 0), &pool, 5)?;
    /// device.update_subresource(&texture, Area::texels(0, 200..201, 9..10), &[1, 2, 3, 4])?;
    ///
    /// let translator = device.translator(&texture)?;
    /// assert_eq!(translator.translate(Texel::new(0, 100, 9)), Err(Fault::NullAccess));
    /// let address = translator.translate(Texel::new(0, 200, 9)).unwrap();
    /// assert_eq!(address.tile(), pool.tile(5));
    ///
    /// let mut texel = [0; 4];
    /// device.peek(address, &mut texel)?;
    /// assert_eq!(texel, [1, 2, 3, 4]);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// The resource is another device's.
    pub fn translator(&self, resource: &Resource) -> Result<Translator> {
        self.check_tiled(resource)?;
        let (mut latest, state) = (resource.latest_snapshot().lock(), self.state());
        let snapshot = Snapshot::take(&state.gpu, resource.id(), latest.take());
        Ok(latest.insert(snapshot).translator.clone())
    }

    /// Fills `out` with pool memory from `address` on, in the vendor layout of the resource that last
    /// wrote the tile. It is no access and breaks no rule; undefined bytes are garbage.
    ///
    /// # Errors
    /// The bytes pass the end of the tile, or the tile is gone or was never mapped on this device.
    pub fn peek(&self, address: Address, out: &mut [u8]) -> Result<()> {
        let (tile, offset) = (address.tile(), address.offset());
        let bytes = out.len() as u64;
        require!(u64::from(offset) + bytes <= PAGE_BYTES.into(), PastEndOfTile { offset, bytes });
        let gpu = &self.state().gpu;
        let missing = InvalidArgument::NothingMapped { pool: tile.pool, index: tile.index };
        let page = &gpu.memory[gpu.memory.find(tile.pool, tile.index).ok_or(missing)?];
        let written_as = page.used.as_ref().and_then(|used| used.writes.latest.as_ref());
        let standard = written_as
            .map(|write| (&write.record.identity.tiling, write.tile))
            .filter(|(tiling, tile)| !tiling.is_packed(*tile));
        let (swizzle, unit) = standard
            .map_or((Swizzle::LINEAR, 1), |(tiling, _)| (tiling.swizzle, tiling.element.sample_bytes));

        let (view, mut offset, mut rest) = (page.view(gpu.seed), offset, out);
        while !rest.is_empty() {
            let (run, after) = rest.split_at_mut(rest.len().min((unit - offset % unit) as usize));
            view.read(swizzle.linear_offset(offset), run);
            (offset, rest) = (offset + run.len() as u32, after);
        }
        Ok(())
    }
}
