//! Calls as values. [`Executor::execute`] is the only way to change a device.
//!
//! Each family of calls has a file, which holds its arguments and its work.

mod aspect;
mod command;
mod commit;
mod copied_bytes;
mod copy;
mod cpu_access;
mod discard;
#[cfg(feature = "sampling")]
mod draw;
mod execution;
mod executor;
mod extent;
mod faults;
mod growth;
mod info;
mod intent;
mod levels;
mod linear_copy;
mod mapping;
mod mapping_growth;
mod objects;
mod ordering;
mod read;
mod readback;
#[cfg(feature = "sampling")]
mod resolve;
#[cfg(feature = "sampling")]
mod sampling;
mod write;

#[cfg(feature = "sampling")]
pub(crate) use aspect::Aspect;
pub(crate) use command::*;
pub(crate) use copy::CopyCommand;
pub(crate) use discard::DiscardCommand;
#[cfg(feature = "sampling")]
pub(crate) use draw::*;
pub(crate) use executor::*;
pub(crate) use faults::FaultCommand;
pub(crate) use info::Timing;
pub(crate) use levels::LevelCommand;
pub(crate) use linear_copy::{LinearCopyCommand, LinearPart};
pub(crate) use mapping::MappingCommand;
pub(crate) use objects::{Created, ObjectCommand};
pub(crate) use ordering::OrderCommand;
pub(crate) use read::{ReadCall, ReadCommand, Room};
pub(crate) use readback::*;
#[cfg(feature = "sampling")]
pub(crate) use sampling::*;
pub(crate) use write::{WriteCall, WriteCommand};
#[cfg(feature = "trace")]
pub(crate) use {execution::WrittenTile, extent::Located};
