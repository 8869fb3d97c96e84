//! The calls of the format. Each family has a file, with its fields, its readers and its writer.

mod copy;
mod draw;
pub(crate) mod entry;
mod faults;
mod levels;
mod mapping;
pub(crate) mod objects;
mod ordering;
mod read;
pub(crate) mod rejections;
mod sampling;
mod sampling_fields;
pub(crate) mod table;
mod texel;
mod write;
