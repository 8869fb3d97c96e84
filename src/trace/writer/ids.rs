//! The ids by which a recording names pools and resources.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    trace::syntax::output::{JsonObject, Quoted},
    types::{PoolId, ResourceId},
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Handle {
    Pool(PoolId),
    Resource(ResourceId),
    /// A creation that failed, by the number of its call.
    Failed(u64),
}

/// The id of each live pool and resource, as JSON: its label, if that is short and not taken.
#[derive(Default)]
pub(crate) struct Ids {
    of: BTreeMap<Handle, String>,
    taken: BTreeSet<String>,
}

impl Ids {
    const MAX_LABEL: usize = 64;

    pub fn create(&mut self, line: &mut JsonObject, handle: Handle, label: &str) {
        let succeeded = !matches!(handle, Handle::Failed(_));
        let quoted = Quoted(label).to_string();
        // A creation that failed is never released, yet may succeed under another profile.
        let is_free = succeeded && !label.starts_with('#') && !self.taken.contains(&quoted);
        let id = match handle {
            _ if is_free && label.len() <= Self::MAX_LABEL => quoted.clone(),
            Handle::Failed(call) => format!("\"#failed{call}\""),
            Handle::Pool(pool) => format!("\"#pool{}\"", pool.get()),
            Handle::Resource(resource) => format!("\"#{}\"", resource.get()),
        };
        line.field("id", &id).unless("label", &quoted, &id);
        if succeeded {
            self.taken.insert(id.clone());
            self.of.insert(handle, id);
        }
    }

    pub fn release(&mut self, handle: Handle) -> Option<String> {
        self.of.remove(&handle).inspect(|id| _ = self.taken.remove(id))
    }

    pub fn resource(&self, resource: ResourceId) -> &str {
        &self.of[&Handle::Resource(resource)]
    }

    pub fn pool(&self, pool: PoolId) -> &str {
        &self.of[&Handle::Pool(pool)]
    }
}
