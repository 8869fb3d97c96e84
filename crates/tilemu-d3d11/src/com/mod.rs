//! COM objects with Direct3D's two reference counts.
//!
//! A [`Handle`] is a *private* reference: it keeps an object alive, and the program cannot see it. A context holds what
//! is bound in this way, and a view its resource. An interface pointer is a *public* reference, which AddRef and
//! Release count. Only while a child has public references does it hold one to its device, so nothing forms a cycle.

mod arguments;
mod child;
mod class;
mod critical_section;
mod memory_probe;
mod object;
mod owner;
mod postponed;
mod private_data;

pub(crate) use arguments::{array, bytes, required};
pub(crate) use child::private_data_methods;
pub(crate) use class::{Class, Face, Parent, faces};
pub(crate) use object::{Handle, Object, find};
pub(crate) use owner::{DeviceItself, Owner};
pub(crate) use postponed::PostponedReleases;
