//! Pointing resource tiles at pool tiles, and asking where they point.

mod arrays;
mod copies;
mod pools;
mod queries;
mod updates;
