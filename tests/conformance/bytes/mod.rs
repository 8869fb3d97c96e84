//! Real bytes: what goes in by one call comes out by another.

mod boxes;
mod copies;
mod draws;
mod tiles;
