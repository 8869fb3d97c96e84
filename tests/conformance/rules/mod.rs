//! Each rule's smallest violation with its whole report, its nearest legal neighbours, and what the call
//! does once the rule is lowered.

mod barriers;
mod contents;
mod dummies;
mod duplicates;
mod in_flight;
mod layouts;
mod legal;
mod opt_in;
mod precedence;
mod preset;
mod recycling;
mod regions;
mod residency;
#[cfg(feature = "sampling")]
mod samples;
mod scratch;
mod targets;
