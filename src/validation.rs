//! What the Direct3D runtime rejects, on any tier. The limits of a tier are in `tier1`.

pub(crate) mod capabilities;
mod description;
mod lengths;
mod mapping;
mod transfer;
mod untiled;
mod views;

pub(crate) use description::{check_pool, check_resize};
pub(crate) use mapping::*;
pub(crate) use transfer::*;
pub(crate) use untiled::*;
#[cfg(feature = "sampling")]
pub(crate) use views::{casts_to, check_resolve};
