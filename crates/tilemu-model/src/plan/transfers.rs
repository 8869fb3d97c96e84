//! Bytes that go to or from the caller's memory.

use super::{reading::bytes_read, refusal::Refusal};
use crate::{
    call::{Payload, UNSPECIFIED_TILE},
    effect::{Access, Effect, Returned},
    state::{Bytes, KNOWN, State},
};

pub fn read(state: &State, access: Access) -> Result<Effect, Refusal> {
    let returned = Returned { bytes: bytes_read(state, &access)?, colours: Vec::new() };
    Ok(Effect { read: Some(access), returned, ..Effect::default() })
}

pub fn write(access: Access, payload: Payload) -> Effect {
    let (mut data, is_unspecified) = (Bytes::new(access.length(), KNOWN), payload == Payload::Unspecified);
    if is_unspecified {
        for run in &access.runs {
            data.values[run.in_caller_memory()].copy_from_slice(&UNSPECIFIED_TILE[run.bytes.clone()]);
        }
    } else {
        data.values = payload.spelled_out(access.length());
    }
    Effect { write: Some(access), data, is_unspecified, ..Effect::default() }
}
