//! The calls that a trace can make: each one's fields, and how it reaches the device.

mod access;
mod creation;
mod mapping;
mod ordering;
mod sampling;

use super::{
    changes::Tracker,
    error::Cause,
    expect::Answer,
    fields::{Fields, Read},
    header::ReplayOptions,
    objects::Objects,
};
use crate::{
    device::Device,
    report::{Error, Site},
    types::{InvalidArgument, Runs},
};

/// The fields that any line may have.
pub(super) const ON_ANY_LINE: &[&str] = &["call", "note", "site", "expect"];

/// The lists that `part` lines may begin.
pub(super) const IN_PARTS: &[&str] = &[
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
];

/// Why a line did not run to its end.
pub(super) enum LineFailure {
    Unreadable(Cause),
    Failed(Error),
}

impl From<Cause> for LineFailure {
    fn from(cause: Cause) -> Self {
        Self::Unreadable(cause)
    }
}

impl From<Error> for LineFailure {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<InvalidArgument> for LineFailure {
    fn from(cause: InvalidArgument) -> Self {
        Self::Failed(cause.into())
    }
}

type Ran = Result<(), LineFailure>;

/// What a line runs on.
pub(super) struct Context<'a> {
    /// Has the line's site, and its NO_OVERWRITE.
    pub device: Device,
    pub site: &'a Site,
    pub options: &'a ReplayOptions,
    pub objects: &'a mut Objects,
    pub tracker: Option<&'a mut Tracker>,
    pub expected_bytes: Option<&'a Runs>,
    pub answer: Answer,
}

pub(super) struct CallKind {
    pub name: &'static str,
    /// In groups, some of which several calls share.
    pub fields: &'static [&'static [&'static str]],
    pub run: fn(&mut Context<'_>, &Fields<'_>) -> Ran,
}

/// A table of calls, each run by the function of its name.
macro_rules! calls {
    ($($name:ident: $($field:literal)* $(+ $group:ident)*;)*) => {
        pub(super) const CALLS: &[super::CallKind] =
            &[$(super::CallKind { name: stringify!($name), fields: &[&[$($field),*], $($group,)* super::ON_ANY_LINE], run: $name }),*];
    };
}
use calls;

pub(super) fn all() -> impl Iterator<Item = &'static CallKind> {
    [mapping::CALLS, access::CALLS, sampling::CALLS, ordering::CALLS, creation::CALLS].into_iter().flatten()
}

pub(super) fn find(name: &str) -> Read<&'static CallKind> {
    let known = all().map(|call| call.name).chain(["part"]);
    all().find(|call| call.name == name).ok_or_else(|| Cause::unknown("call", name, known))
}
