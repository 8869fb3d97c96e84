//! What a trace has made and can name: pools, resources, fences and scopes.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use super::{failure::LineFailure, scopes::OpenScopes};
use crate::{
    device::{Resource, SignalledValues, TilePool},
    report::Error,
    trace::syntax::{
        error::{Cause, Parsed, shorten},
        fields::Fields,
    },
    types::InvalidArgument,
};

const MAX_REJECTED_IDS: usize = 1 << 16;

/// A longer id is kept as its start and its hash, so that ids take little memory whatever their length.
const MAX_KEPT_BYTES: usize = 64;

fn hash(id: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(id)
}

pub(crate) fn key(id: &str) -> Cow<'_, str> {
    if id.len() <= MAX_KEPT_BYTES {
        return id.into();
    }
    let start: String =
        id.char_indices().take_while(|&(at, _)| at < MAX_KEPT_BYTES).map(|(_, letter)| letter).collect();
    format!("{start}...{:016x}", hash(id)).into()
}

pub(crate) enum Object {
    Pool(TilePool),
    Resource(Resource),
}

#[derive(Default)]
pub(crate) struct Objects {
    by_id: BTreeMap<Box<str>, Object>,
    /// The hashes of ids whose creation was rejected. A trace from another tier goes on to use them.
    rejected: BTreeSet<u64>,
    /// There were too many of those to keep, so any unknown id is taken for one.
    forgot_rejections: bool,
    /// By id. The trace's own fence has none.
    pub fences: BTreeMap<Option<Box<str>>, SignalledValues>,
    pub scopes: OpenScopes,
}

impl Objects {
    pub fn all(&self) -> impl Iterator<Item = &Object> {
        self.by_id.values()
    }

    /// Names the result of a creation.
    pub fn add(&mut self, id: &str, created: Result<Object, Error>) -> Result<&Object, LineFailure> {
        let object = created.inspect_err(|_| {
            self.forgot_rejections |= self.rejected.len() == MAX_REJECTED_IDS;
            self.rejected.extend((!self.forgot_rejections).then(|| hash(id)));
        })?;
        self.rejected.remove(&hash(id));
        if self.by_id.contains_key(&*key(id)) {
            return Err(Cause::value("id", format!("{:?} is in use; release it first", shorten(id))).into());
        }
        Ok(self.by_id.entry(key(id).into()).or_insert(object))
    }

    /// `None` if its creation was rejected.
    pub fn remove(&mut self, id: &str) -> Parsed<Option<Object>> {
        match (self.rejected.remove(&hash(id)), self.by_id.remove(&*key(id))) {
            (false, None) if !self.forgot_rejections => Err(self.unknown(id)),
            (_, object) => Ok(object),
        }
    }

    fn unknown(&self, id: &str) -> Cause {
        Cause::unknown("id", id, self.by_id.keys().map(|known| &**known))
    }

    pub fn find(&self, fields: &Fields<'_>, field: &'static str) -> Result<Option<&Object>, LineFailure> {
        let Some(id) = fields.text(field)? else { return Ok(None) };
        match self.by_id.get(&*key(&id)) {
            None if self.forgot_rejections || self.rejected.contains(&hash(&id)) => {
                Err(InvalidArgument::NeverCreated { id: shorten(&id) }.into())
            }
            None => Err(self.unknown(&id).into()),
            object => Ok(object),
        }
    }

    pub fn optional_resource(
        &self,
        fields: &Fields<'_>,
        field: &'static str,
    ) -> Result<Option<&Resource>, LineFailure> {
        match self.find(fields, field)? {
            None => Ok(None),
            Some(Object::Resource(resource)) => Ok(Some(resource)),
            Some(Object::Pool(_)) => {
                Err(InvalidArgument::WrongKind { field, needs: "tiled resource" }.into())
            }
        }
    }

    pub fn optional_pool(&self, fields: &Fields<'_>) -> Result<Option<&TilePool>, LineFailure> {
        match self.find(fields, "pool")? {
            None => Ok(None),
            Some(Object::Pool(pool)) => Ok(Some(pool)),
            Some(Object::Resource(_)) => {
                Err(InvalidArgument::WrongKind { field: "pool", needs: "tile pool" }.into())
            }
        }
    }

    pub fn resource(&self, fields: &Fields<'_>, field: &'static str) -> Result<&Resource, LineFailure> {
        Ok(self.optional_resource(fields, field)?.ok_or(Cause::Missing(field))?)
    }

    pub fn pool(&self, fields: &Fields<'_>) -> Result<&TilePool, LineFailure> {
        Ok(self.optional_pool(fields)?.ok_or(Cause::Missing("pool"))?)
    }
}
