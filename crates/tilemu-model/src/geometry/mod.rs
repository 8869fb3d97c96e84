//! Descriptions of resources, and where their bytes lie.

mod description;
mod tiling;

pub use description::{Desc, TARGET, TILE};
pub use tiling::{Rect, Run, Tiling, coord};
