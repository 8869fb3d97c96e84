//! A recording in progress.

use super::{ids::Ids, summary::HashedTiles};
use crate::{
    state::Gpu,
    trace::syntax::output::{JsonObject, Output},
    types::{Area, PoolId, ResourceId},
};

pub(crate) struct Recording {
    pub out: Output,
    pub ids: Ids,
    /// A custom profile has no name that a replay knows, so each texture's packing is recorded.
    pub has_custom_profile: bool,
    /// `None` if all data is recorded.
    pub hashed: Option<HashedTiles>,
}

impl Recording {
    /// Adds a field that holds a resource's id.
    pub fn resource(&mut self, field: &str, resource: ResourceId) -> &mut JsonObject {
        self.out.line.field(field, self.ids.resource(resource))
    }

    /// Adds the field that holds a pool's id.
    pub fn pool(&mut self, pool: PoolId) -> &mut JsonObject {
        self.out.line.field("pool", self.ids.pool(pool))
    }

    /// Adds a resource, and a subresource and a box in it.
    pub fn area(&mut self, gpu: &Gpu, resource: ResourceId, area: &Area) -> &mut JsonObject {
        self.resource("resource", resource).area("subresource", gpu[resource].is_buffer, area)
    }
}
