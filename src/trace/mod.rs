//! Traces: a device's calls as JSON Lines, one call a line. The format is in the manual, at
//! `docs/traces.md` in the crate's source.
//!
//! ```
//! use tilemu::{Rule, trace::{Replay, ReplayOptions}};
//!
//! let trace = r#"
//!     {"call": "create_buffer", "id": "buffer", "size": 65536}
//!     {"call": "read", "resource": "buffer", "site": "engine.cpp:40"}
//! "#;
//! let replay = Replay::new(trace.as_bytes(), ReplayOptions::new())?;
//! let steps = replay.collect::<Result<Vec<_>, _>>()?;
//!
//! let report = &steps[1].reports()[0].report;
//! assert_eq!(report.rule(), Rule::NullAccess);
//! assert_eq!(report.call().site().to_string(), "engine.cpp:40");
//! assert_eq!(steps[1].line(), 3);
//! # Ok::<(), tilemu::trace::ReadError>(())
//! ```

// Each imports only those before it.
mod syntax;

mod reader;
mod writer;

mod calls;
mod header;

mod record;
mod replay;

pub use reader::{
    changes::Change,
    options::ReplayOptions,
    step::{FailedExpectation, Raised, Rejection, Step, Summary},
};
pub use record::RecordedData;
pub use replay::Replay;
pub use syntax::error::{Cause, MAX_LINE_BYTES, ReadError};
