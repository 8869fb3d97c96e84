//! Where a resource's texels lie in its tiles. Everything here is a pure function of a description.

mod element;
mod laid_out_data;
mod pieces;
mod profile;
mod rows;
mod swizzle;
mod tiling;
mod walk;

pub(crate) use element::*;
pub(crate) use laid_out_data::*;
pub(crate) use pieces::*;
pub use profile::*;
pub(crate) use rows::*;
pub(crate) use swizzle::*;
pub use tiling::*;
pub(crate) use walk::*;
