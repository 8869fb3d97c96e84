//! The entry of one call in the table of calls.

use crate::trace::{
    reader::{context::LineContext, failure::LineResult},
    syntax::fields::Fields,
};

/// The fields that any line may have.
pub(crate) const ON_ANY_LINE: &[&str] = &["call", "note", "site", "expect"];

/// The fields that any call may have.
pub(crate) const ON_ANY_CALL: &[&str] = &["rejected", "over_budget"];

/// The fields that name a box of a resource.
pub(crate) const AREA: &[&str] = &["resource", "subresource", "box"];

/// The lists that `part` lines may begin.
pub(crate) const IN_PARTS: &[&str] = &[
    "coordinates",
    "sizes",
    "range_flags",
    "offsets",
    "counts",
    "data",
    "rows",
    "cells",
    "samples",
    "loads",
    "lods",
    "touches",
];

pub(crate) struct CallKind {
    pub name: &'static str,
    /// In groups, some of which several calls share.
    pub fields: &'static [&'static [&'static str]],
    pub run: fn(&mut LineContext<'_>, &Fields<'_>) -> LineResult,
}

/// A table of calls, each run by the function of its name.
macro_rules! calls {
    ($($name:ident: $($field:literal)* $(+ $group:ident)*;)*) => {
        pub(super) const CALLS: &[super::entry::CallKind] =
            &[$(super::entry::CallKind { name: stringify!($name), fields: &[&[$($field),*], $($group,)* super::entry::ON_ANY_LINE, super::entry::ON_ANY_CALL], run: $name }),*];
    };
}

pub(crate) use calls;
