//! A call to the device as a value, and what it gives back.

#[cfg(feature = "sampling")]
use super::{
    draw::DrawCommand,
    sampling::{Prepared, ViewAnswer, ViewCommand},
};

use super::{
    copy::CopyCommand,
    discard::DiscardCommand,
    execution::{Execution, GpuLock},
    faults::FaultCommand,
    info::{CallInfo, Timing},
    levels::LevelCommand,
    linear_copy::LinearCopyCommand,
    mapping::MappingCommand,
    objects::{Created, ObjectCommand},
    ordering::OrderCommand,
    read::ReadCommand,
    readback::Readback,
    write::WriteCommand,
};
use crate::{
    report::{Moment, Result},
    types::{InvalidArgument, ResourceId},
};

/// One call, with its arguments. It names pools and resources by id, so whoever holds it keeps their handles.
#[derive(Clone, Debug)]
pub(crate) enum Command<'a> {
    Object(ObjectCommand<'a>),
    Mapping(MappingCommand<'a>),
    Write(WriteCommand<'a>),
    Read(ReadCommand),
    Copy(CopyCommand),
    LinearCopy(LinearCopyCommand),
    Discard(DiscardCommand),
    Fault(FaultCommand),
    #[cfg(feature = "sampling")]
    View(ViewCommand<'a>),
    #[cfg(feature = "sampling")]
    Draw(DrawCommand<'a>),
    Order(OrderCommand),
    Level(LevelCommand),
    /// A call whose arguments could not be made into any other command. It fails with this cause.
    Malformed {
        name: &'static str,
        resource: Option<ResourceId>,
        cause: InvalidArgument,
    },
}

/// What a command gives back.
pub(crate) enum Answer<'c> {
    Nothing,
    Created(Created),
    /// The moment of the call, which names its fence or its scope.
    Moment(Moment),
    Bytes(Readback),
    #[cfg_attr(not(feature = "sampling"), allow(dead_code))]
    View(ViewAnswer<'c>),
}

/// Without a sampler, no command has work to do ahead of its call, and none borrows for its answer.
#[cfg(not(feature = "sampling"))]
type Prepared<'c> = std::marker::PhantomData<&'c ()>;
#[cfg(not(feature = "sampling"))]
type ViewAnswer<'c> = (std::convert::Infallible, Prepared<'c>);

impl Command<'_> {
    #[inline]
    pub fn info(&self) -> CallInfo {
        match self {
            Self::Object(command) => command.info(),
            Self::Mapping(command) => command.info(),
            Self::Write(command) => command.info(),
            Self::Read(command) => command.info(),
            Self::Copy(command) => command.info(),
            Self::LinearCopy(command) => command.info(),
            Self::Discard(command) => command.info(),
            Self::Fault(command) => command.info(),
            #[cfg(feature = "sampling")]
            Self::View(command) => command.info(),
            #[cfg(feature = "sampling")]
            Self::Draw(command) => command.info(),
            Self::Order(command) => command.info(),
            Self::Level(command) => command.info(),
            &Self::Malformed { name, resource, .. } => {
                CallInfo { resource, ..CallInfo::new(name, Timing::Immediate) }
            }
        }
    }

    /// A copy that borrows nothing, so that it can run later, or again.
    pub fn owned(&self) -> Command<'static> {
        match self {
            Self::Object(command) => Command::Object(command.owned()),
            Self::Mapping(command) => Command::Mapping(command.owned()),
            Self::Write(command) => Command::Write(command.owned()),
            Self::Read(command) => Command::Read(command.clone()),
            Self::Copy(command) => Command::Copy(command.clone()),
            Self::LinearCopy(command) => Command::LinearCopy(command.clone()),
            Self::Discard(command) => Command::Discard(command.clone()),
            Self::Fault(command) => Command::Fault(*command),
            #[cfg(feature = "sampling")]
            Self::View(command) => Command::View(command.owned()),
            #[cfg(feature = "sampling")]
            Self::Draw(command) => Command::Draw(command.owned()),
            Self::Order(command) => Command::Order(*command),
            Self::Level(command) => Command::Level(*command),
            Self::Malformed { name, resource, cause } => {
                Command::Malformed { name, resource: *resource, cause: cause.clone() }
            }
        }
    }

    /// Does the long part of the work, for which the lock may be let go. It changes nothing.
    #[inline]
    #[cfg_attr(not(feature = "sampling"), allow(unused_variables))]
    pub(super) fn prepare(&self, lock: &mut impl GpuLock) -> Prepared<'_> {
        #[cfg(feature = "sampling")]
        if let Self::View(command) = self {
            return command.prepare(lock);
        }
        Prepared::default()
    }

    /// Checks, then changes.
    #[inline]
    #[cfg_attr(not(feature = "sampling"), allow(unused_variables))]
    pub(super) fn run<'c>(
        &'c self,
        execution: &mut Execution<'_>,
        prepared: Prepared<'c>,
    ) -> Result<Answer<'c>> {
        let (nothing, moment) = (|()| Answer::Nothing, execution.call.moment);
        match self {
            Self::Object(command) => Ok(command.run(execution)?.map_or(Answer::Nothing, Answer::Created)),
            Self::Mapping(command) => command.run(execution).map(nothing),
            Self::Write(command) => command.run(execution).map(nothing),
            Self::Read(command) => Ok(command.run(execution)?.map_or(Answer::Nothing, Answer::Bytes)),
            Self::Copy(command) => command.run(execution).map(nothing),
            Self::LinearCopy(command) => command.run(execution).map(nothing),
            Self::Discard(command) => command.run(execution).map(nothing),
            Self::Fault(command) => {
                command.run(execution);
                Ok(Answer::Nothing)
            }
            #[cfg(feature = "sampling")]
            Self::View(command) => command.run(execution, prepared).map(Answer::View),
            #[cfg(feature = "sampling")]
            Self::Draw(command) => command.run(execution).map(nothing),
            Self::Order(command) => command.run(execution).map(|()| Answer::Moment(moment)),
            Self::Level(command) => command.run(execution).map(|()| Answer::Moment(moment)),
            Self::Malformed { cause, .. } => Err(cause.clone().into()),
        }
    }
}
