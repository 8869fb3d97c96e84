//! Bytes as a trace writes them: a hex string, or a list of `[hex, byte count]` runs.

use super::{
    Cause,
    error::shorten,
    fields::{Fields, Read, parse},
    values::{Text, U64},
};
use crate::data::Runs;

pub(super) fn decode_hex(field: &'static str, hex: &str) -> Read<Vec<u8>> {
    hex::decode(hex)
        .map_err(|_| Cause::value(field, format!("{:?} is not pairs of hex digits", shorten(hex))))
}

impl Fields<'_> {
    pub fn runs(&self, field: &'static str) -> Read<Option<Runs>> {
        let mut all = None;
        for json in self.pieces(field) {
            let runs: &mut Runs = all.get_or_insert_default();
            if !json.starts_with('[') {
                runs.push(&decode_hex(field, &parse::<String>(field, json)?)?, Runs::ENDLESS);
                continue;
            }
            for (hex, U64(len)) in parse::<Vec<(Text<'_>, U64)>>(field, json)? {
                if hex.is_empty() && len > 0 {
                    return Err(Cause::value(field, format!("a run of {len} bytes has no hex digits")));
                }
                runs.push(&decode_hex(field, &hex)?, len);
            }
        }
        Ok(all)
    }
}
