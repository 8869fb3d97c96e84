//! Names of tiles and of moments.

/// The number of a call, counted from 1.
pub type Time = usize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PoolTile {
    pub pool: usize,
    pub index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ResourceTile {
    pub resource: usize,
    pub index: usize,
}
