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

// Reading a line
mod bytes;
mod error;
mod fields;
mod lines;
mod names;
mod values;

// Running it
mod calls;
mod changes;
mod expect;
mod header;
mod objects;
mod replay;
mod step;

// Writing it
mod record;

pub use changes::Change;
pub use error::{Cause, ReadError};
pub use header::ReplayOptions;
pub use lines::MAX_LINE_BYTES;
pub use record::RecordedData;
pub use replay::Replay;
pub use step::{FailedExpectation, Raised, Rejection, Step, Summary};
