//! Queries and predicates. The contexts drive them.

use tilemu_d3d11_bindings::*;

use super::{numbers::require, query_progress::QueryProgress};
use crate::{
    com::{Class, Face, Handle, Object, Owner, faces},
    emulator::{Failure, Fallible},
};

const PREDICATES: [D3D11_QUERY; 6] = [
    D3D11_QUERY_OCCLUSION_PREDICATE,
    D3D11_QUERY_SO_OVERFLOW_PREDICATE,
    D3D11_QUERY_SO_OVERFLOW_PREDICATE_STREAM0,
    D3D11_QUERY_SO_OVERFLOW_PREDICATE_STREAM1,
    D3D11_QUERY_SO_OVERFLOW_PREDICATE_STREAM2,
    D3D11_QUERY_SO_OVERFLOW_PREDICATE_STREAM3,
];

pub(crate) struct Query {
    pub(crate) desc: D3D11_QUERY_DESC,
    /// The bytes that GetData gives.
    pub(crate) data_size: u32,
    pub(crate) progress: QueryProgress,
}

impl Query {
    pub(crate) fn create(owner: &Owner, desc: D3D11_QUERY_DESC) -> Fallible<Handle<Self>> {
        let D3D11_QUERY_DESC { Query: kind, MiscFlags: flags } = desc;
        let data_size = match kind {
            _ if kind == D3D11_QUERY_EVENT || PREDICATES.contains(&kind) => size_of::<BOOL>(),
            D3D11_QUERY_OCCLUSION | D3D11_QUERY_TIMESTAMP => size_of::<u64>(),
            D3D11_QUERY_TIMESTAMP_DISJOINT => size_of::<D3D11_QUERY_DATA_TIMESTAMP_DISJOINT>(),
            D3D11_QUERY_PIPELINE_STATISTICS => size_of::<D3D11_QUERY_DATA_PIPELINE_STATISTICS>(),
            D3D11_QUERY_SO_STATISTICS
            | D3D11_QUERY_SO_STATISTICS_STREAM0
            | D3D11_QUERY_SO_STATISTICS_STREAM1
            | D3D11_QUERY_SO_STATISTICS_STREAM2
            | D3D11_QUERY_SO_STATISTICS_STREAM3 => size_of::<D3D11_QUERY_DATA_SO_STATISTICS>(),
            _ => return Err(Failure::invalid(format!("{} is not a kind of query", kind.0))),
        };
        let query = Self { desc, data_size: data_size as u32, progress: QueryProgress::default() };
        require!(
            flags == 0 || query.is_hint() && kind == D3D11_QUERY_OCCLUSION_PREDICATE,
            "this kind of query cannot have the MiscFlags {flags:#x}"
        );
        Ok(Object::new(owner.clone(), query))
    }

    pub(crate) fn is_predicate(&self) -> bool {
        PREDICATES.contains(&self.desc.Query)
    }

    /// Whether it is a predicate whose result the program cannot read.
    pub(crate) fn is_hint(&self) -> bool {
        self.desc.MiscFlags == D3D11_QUERY_MISC_PREDICATEHINT.0.cast_unsigned()
    }
}

impl Class for Query {
    type Parent = Owner;

    const FACES: &[Face] = faces![ID3D11Predicate, ID3D11Query];

    fn offers(&self, face: &GUID) -> bool {
        *face == ID3D11Query::IID || self.is_predicate()
    }
}

impl ID3D11Asynchronous_Impl for Object<Query> {
    fn GetDataSize(&self) -> u32 {
        self.data_size
    }
}

impl ID3D11Query_Impl for Object<Query> {
    fn GetDesc(&self, out: Out<D3D11_QUERY_DESC>) {
        self.answer("GetDesc", out, "pDesc", self.desc);
    }
}

impl ID3D11Predicate_Impl for Object<Query> {}
