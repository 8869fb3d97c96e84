//! Each rule's smallest violation with its whole report, its nearest legal neighbours, and what the call
//! does once the rule is lowered. `possible-null-access` is the sampler's, and is in `tests/sampling`.

mod barriers;
mod contents;
mod duplicates;
mod layouts;
mod legal;
mod opt_in;
mod precedence;
mod regions;
mod residency;
mod scratch;
mod targets;
