//! Queries and predication.

use std::ffi::c_void;

use tilemu_d3d11_bindings::*;

use super::{
    arguments::{flags, public},
    bound::{Bound, Predication},
    call::{Call, Queue, predicate_result},
    execution::Execution,
};
use crate::{
    com::{Handle, Owner, required},
    emulator::{Failure, Fallible},
    objects::{Counters, Query, QueryPhase, require},
};

/// Timestamps tick once for each piece of work, which counts as a microsecond.
const TICKS_PER_SECOND: u64 = 1_000_000;
/// The code of the warnings that Direct3D's debug layer gives too.
const UNPAIRED: &str = "unpaired-query";

/// Whether it has a Begin as well as an End.
fn is_bracketed(query: &Query) -> bool {
    ![D3D11_QUERY_EVENT, D3D11_QUERY_TIMESTAMP].contains(&query.desc.Query)
}

fn invalid_call(reason: &str) -> Failure {
    Failure::invalid(reason).returning(DXGI_ERROR_INVALID_CALL)
}

/// # Safety
/// `data` has room for the result of this kind of query.
unsafe fn write_result(query: &Query, counters: Counters, timestamp: u64, data: *mut c_void) {
    /// Stores any one type of result.
    macro_rules! store {
        ($value:expr) => {
            // SAFETY: the caller's promise.
            _ = unsafe { Out::new(data.cast()) }.write($value)
        };
    }
    match query.desc.Query {
        D3D11_QUERY_EVENT => store!(BOOL::from(true)),
        D3D11_QUERY_OCCLUSION => store!(counters.samples_passed()),
        D3D11_QUERY_TIMESTAMP => store!(timestamp),
        D3D11_QUERY_TIMESTAMP_DISJOINT => {
            store!(D3D11_QUERY_DATA_TIMESTAMP_DISJOINT {
                Frequency: TICKS_PER_SECOND,
                Disjoint: false.into()
            });
        }
        D3D11_QUERY_PIPELINE_STATISTICS => store!(counters.statistics()),
        _ if query.is_predicate() => store!(BOOL::from(predicate_result(query) == Some(true))),
        // No draw with stream output runs.
        _ => store!(D3D11_QUERY_DATA_SO_STATISTICS::default()),
    }
}

impl Call<'_> {
    fn query_to_issue(&self, given: Ref<ID3D11Asynchronous>) -> Fallible<Handle<Query>> {
        let query = self.owner.find::<Query>(given.as_ref(), "pAsync")?;
        require!(
            self.bindings.get().predication.predicate.as_ref() != Some(&query),
            "the query is the predicate that is set"
        );
        Ok(query)
    }

    pub fn begin_query(&mut self, given: Ref<ID3D11Asynchronous>) -> Fallible {
        let query = self.query_to_issue(given)?;
        require!(is_bracketed(&query), "an event or a timestamp query has only an End");
        if let Queue::Deferred(recording) = self.queue
            && !recording.open_queries.contains(&query)
        {
            recording.open_queries.push(query.clone());
        }
        self.submit(move |execution: &mut Execution<'_>| {
            let mut progress = query.progress.lock();
            if matches!(*progress, QueryPhase::Begun(_)) {
                execution.emulator.warn(UNPAIRED, "a query begins again before its End, so it starts afresh");
            }
            *progress = QueryPhase::Begun(execution.immediate.counters);
            Ok(())
        })
    }

    pub fn end_query(&mut self, given: Ref<ID3D11Asynchronous>) -> Fallible {
        let query = self.query_to_issue(given)?;
        self.submit_end(query)
    }

    pub fn submit_end(&mut self, query: Handle<Query>) -> Fallible {
        if let Queue::Deferred(recording) = self.queue {
            recording.open_queries.retain(|open| *open != query);
        }
        self.submit(move |execution: &mut Execution<'_>| {
            let (mut progress, fence) = (query.progress.lock(), Some(execution.device.signal()?));
            let counters = match *progress {
                QueryPhase::Begun(start) => execution.immediate.counters.since(start),
                _ if is_bracketed(&query) => {
                    execution
                        .emulator
                        .warn(UNPAIRED, "a query ends without a Begin, so it has counted nothing");
                    Counters::default()
                }
                _ => Counters::default(),
            };
            *progress = QueryPhase::Ended { counters, timestamp: execution.immediate.work_done, fence };
            Ok(())
        })
    }

    /// The result is always ready. The program has then seen the GPU pass the End, which is a wait.
    ///
    /// # Safety
    /// `data` is NULL, or has room for `size` bytes.
    pub unsafe fn get_data(
        &mut self,
        given: Ref<ID3D11Asynchronous>,
        data: *mut c_void,
        size: u32,
        given_flags: u32,
    ) -> Fallible {
        if let Queue::Deferred(_) = self.queue {
            return Err(invalid_call("a deferred context cannot give a query's result"));
        }
        let query = self.owner.find::<Query>(given.as_ref(), "pAsync")?;
        flags(given_flags, [D3D11_ASYNC_GETDATA_DONOTFLUSH.0], "GetDataFlags")?;
        if size > 0 {
            required((!data.is_null()).then_some(()), "pData")?;
            require!(size == query.data_size, "DataSize is {size}, and must be 0 or {}", query.data_size);
        }
        if query.is_hint() {
            return Err(invalid_call("a predicate that is a hint has no result"));
        }
        self.device.check_not_removed()?;
        let (counters, timestamp, fence) = match &mut *query.progress.lock() {
            QueryPhase::Ended { counters, timestamp, fence } => (*counters, *timestamp, fence.take()),
            _ => return Err(invalid_call("the query has not ended")),
        };
        fence.map_or(Ok(()), |fence| self.device.wait_for(&fence))?;
        if size > 0 {
            // SAFETY: the caller's promise, and `size` is that of the result.
            unsafe { write_result(&query, counters, timestamp, data) };
        }
        Ok(())
    }
}

impl Bound {
    pub fn set_predication(
        &mut self,
        owner: &Owner,
        given: Ref<ID3D11Predicate>,
        skips_at: BOOL,
    ) -> Fallible {
        let predicate = owner.find_optional::<Query>(given.as_ref(), "pPredicate")?;
        require!(predicate.as_ref().is_none_or(|query| query.is_predicate()), "pPredicate is no predicate");
        self.predication = Predication { predicate, skips_at };
        Ok(())
    }

    pub fn get_predication(&self, predicate: Out<Option<ID3D11Predicate>>, skips_at: Out<BOOL>) -> Fallible {
        predicate.write(public(self.predication.predicate.as_ref()));
        skips_at.write(self.predication.skips_at);
        Ok(())
    }
}
