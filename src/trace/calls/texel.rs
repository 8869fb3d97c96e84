//! A line's `data` as one texel, for the calls that fill with it.

use crate::{
    device::Resource,
    trace::syntax::{
        error::{Cause, Parsed},
        fields::Fields,
    },
};

/// The longest pattern for a buffer that runs may spell with fewer bytes than it has.
const MAX_EXPANDED_PATTERN: u64 = 1 << 20;

pub(super) fn no_bytes(field: &'static str) -> Cause {
    Cause::value(field, "it holds no bytes")
}

/// `data` as one texel of a texture, or as the pattern of a buffer.
pub(super) fn texel(fields: &Fields<'_>, resource: &Resource) -> Parsed<Option<Vec<u8>>> {
    let Some(runs) = fields.runs("data")? else { return Ok(None) };
    let tiling = resource.tiling();
    let len = if tiling.desc.is_buffer() { runs.cycle() } else { tiling.element.sample_bytes.into() };
    if runs.len() == 0 {
        return Err(no_bytes("data"));
    }
    if len > runs.given().max(MAX_EXPANDED_PATTERN) {
        return Err(Cause::value(
            "data",
            format!("a pattern of {len} bytes is longer than {MAX_EXPANDED_PATTERN}"),
        ));
    }
    let mut texel = vec![0; len as usize];
    runs.write(0, &mut texel);
    Ok(Some(texel))
}
