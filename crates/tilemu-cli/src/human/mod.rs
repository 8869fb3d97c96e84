//! Outcomes as text for people.

mod diagnostics;
mod merged;
mod summary;

pub use self::{
    diagnostics::{print_error, print_finding, print_problem, print_unreadable},
    merged::print_reports,
    summary::{print_files_not_run, print_skipped, print_summary, print_total},
};
