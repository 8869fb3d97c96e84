//! Vendor profiles: the choices that Tier 1 leaves to a driver. `mip_packing` applies them.

use std::{fmt, str::FromStr, sync::Arc};

use super::swizzle;
use crate::types::{BindFlags, InvalidArgument, TextureDesc};

/// One vendor's way to pack small mips and to lay out a tile.
///
/// None of these is "the Direct3D rule". A program is right only if it is right under each, which
/// [`for_each_profile`](crate::for_each_profile) checks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Profile {
    /// Packs from the first mip that is not a multiple of the tile shape, into as few tiles as can be.
    #[default]
    Compact,
    /// Packs the same mips as `Compact`, but starts each on a tile of its own.
    Padded,
    /// Packs from the first mip that is smaller than a tile, into as few tiles as can be.
    Late,
    /// As measured on an NVIDIA H100 through Vulkan, which is neither Direct3D nor Tier 1.
    Nvidia,
    /// As measured on Mesa's lavapipe through Vulkan: it never packs.
    Lavapipe,
    /// A user's own.
    Custom(CustomProfile),
}

impl Profile {
    /// Every profile but the custom ones.
    pub fn built_in() -> impl Iterator<Item = Self> {
        [Self::Compact, Self::Padded, Self::Late, Self::Nvidia, Self::Lavapipe].into_iter()
    }

    /// The name that traces and the command use.
    pub fn name(&self) -> &str {
        match self {
            Self::Compact => "compact",
            Self::Padded => "padded",
            Self::Late => "late",
            Self::Nvidia => "nvidia",
            Self::Lavapipe => "lavapipe",
            Self::Custom(custom) => &custom.name,
        }
    }

    /// The X and Y masks of a single-sampled tile.
    pub(crate) fn swizzle_masks(&self, desc: &TextureDesc, sample_bytes: u32) -> [u16; 2] {
        let is_depth = desc.bind.contains(BindFlags::DEPTH_STENCIL);
        let table = match self {
            Self::Custom(CustomProfile { swizzle: Some(masks), .. }) => return masks(sample_bytes),
            Self::Nvidia if is_depth && sample_bytes == 2 => return swizzle::NVIDIA_16_BIT_DEPTH,
            Self::Compact | Self::Custom(_) => &swizzle::STANDARD,
            Self::Padded => &swizzle::MORTON,
            Self::Late => &swizzle::COLUMN_MAJOR,
            Self::Nvidia => &swizzle::NVIDIA,
            Self::Lavapipe => &swizzle::ROW_MAJOR,
        };
        table[sample_bytes.ilog2() as usize]
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Takes the name of a built-in profile, in any letter case.
impl FromStr for Profile {
    type Err = InvalidArgument;

    fn from_str(name: &str) -> Result<Self, InvalidArgument> {
        Self::built_in()
            .find(|profile| profile.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| InvalidArgument::UnknownName { what: "profile", name: name.into() })
    }
}

impl From<CustomProfile> for Profile {
    fn from(custom: CustomProfile) -> Self {
        Self::Custom(custom)
    }
}

/// A profile that imitates a driver of your choice. It starts out as [`Profile::Compact`].
///
/// Its answers are checked when a texture is created: one that packs a mip which Tier 1 guarantees
/// standard, or whose tail cannot hold the packed mips, is rejected.
///
/// ```
/// use tilemu::{CustomProfile, Format, TextureDesc, Tiling};
///
/// let wasteful = CustomProfile::new("wasteful").packed_tiles(|_, fewest| 2 * fewest);
/// let desc = TextureDesc::new(Format::R8G8B8A8_UNORM, 512, 512).full_mip_chain();
/// assert_eq!(Tiling::new(desc, &wasteful.into())?.packed_tiles(), 2);
/// # Ok::<(), tilemu::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct CustomProfile {
    name: Arc<str>,
    pub(crate) standard_mips: Arc<Choice>,
    pub(crate) packed_tiles: Arc<Choice>,
    swizzle: Option<Arc<Masks>>,
}

/// Picks a count for a texture, given the fewest that is allowed.
type Choice = dyn Fn(&TextureDesc, u32) -> u32 + Send + Sync;
type Masks = dyn Fn(u32) -> [u16; 2] + Send + Sync;

impl CustomProfile {
    /// A profile with this name.
    pub fn new(name: &str) -> Self {
        let fewest: Arc<Choice> = Arc::new(|_, fewest| fewest);
        Self { name: name.into(), standard_mips: fewest.clone(), packed_tiles: fewest, swizzle: None }
    }

    /// Chooses how many leading mips keep standard tiles, given the fewest that Tier 1 allows.
    /// A number past the texture's mips means all of them.
    pub fn standard_mips(self, choose: impl Fn(&TextureDesc, u32) -> u32 + Send + Sync + 'static) -> Self {
        Self { standard_mips: Arc::new(choose), ..self }
    }

    /// Chooses the tiles of a slice's tail, given the fewest that can hold its mips.
    /// It is not asked about a texture with no packed mip.
    pub fn packed_tiles(self, choose: impl Fn(&TextureDesc, u32) -> u32 + Send + Sync + 'static) -> Self {
        Self { packed_tiles: Arc::new(choose), ..self }
    }

    /// Chooses the layout inside a tile, given the bytes of an element: `[x, y]` are the bits of
    /// the byte offset that the element's column and row fill, lowest first.
    pub fn swizzle(self, masks: impl Fn(u32) -> [u16; 2] + Send + Sync + 'static) -> Self {
        Self { swizzle: Some(Arc::new(masks)), ..self }
    }
}

impl fmt::Debug for CustomProfile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("CustomProfile").field(&self.name).finish()
    }
}

/// Closures cannot be compared, so a profile equals only its own clones.
impl PartialEq for CustomProfile {
    fn eq(&self, other: &Self) -> bool {
        let masks = |profile: &Self| profile.swizzle.as_ref().map(|masks| Arc::as_ptr(masks).cast::<()>());
        Arc::ptr_eq(&self.standard_mips, &other.standard_mips)
            && Arc::ptr_eq(&self.packed_tiles, &other.packed_tiles)
            && masks(self) == masks(other)
    }
}

impl Eq for CustomProfile {}
