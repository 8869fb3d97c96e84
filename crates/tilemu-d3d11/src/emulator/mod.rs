//! The library's device behind the COM objects, and how it reports. This layer knows nothing of COM but `HRESULT`.

mod caller;
mod calls;
mod failure;
mod message_queue;
mod modules;
mod notice;
mod options;
mod pictures;
mod recording;
mod reporter;
mod run_folder;
#[cfg(test)]
mod tests;

pub(crate) use calls::Emulator;
pub(crate) use failure::{Failure, Fallible};
pub(crate) use message_queue::{Criteria, Filter, Message};
