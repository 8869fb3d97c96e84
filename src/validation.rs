//! What the Direct3D runtime rejects, on any tier. The limits of a tier are in `tier1`.

pub(crate) mod capabilities;
mod description;
mod lengths;
mod mapping;
mod transfer;
mod untiled;

pub(crate) use description::{check_pool, check_resize};
pub(crate) use mapping::*;
pub(crate) use transfer::*;
pub(crate) use untiled::*;
