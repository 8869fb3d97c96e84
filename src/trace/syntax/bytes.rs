//! Bytes as a trace writes them: a hex string, or a list of `[hex, byte count]` runs.

use super::{
    error::{Cause, Parsed, shorten},
    fields::{Fields, parse},
    values::{Text, U64},
};
use crate::types::{Cell, Cells, Runs};

pub(crate) fn decode_hex(field: &'static str, hex: &str) -> Parsed<Vec<u8>> {
    hex::decode(hex)
        .map_err(|_| Cause::value(field, format!("{:?} is not pairs of hex digits", shorten(hex))))
}

fn decode_cell(text: &str) -> Parsed<Cell> {
    let malformed = || Cause::value("cells", format!("{:?} is neither bytes nor a hash", shorten(text)));
    match text.strip_prefix('#') {
        Some(digits) => u64::from_str_radix(digits, 16).map(Cell::Hash).map_err(|_| malformed()),
        None if text.is_empty() => Err(malformed()),
        None => Ok(Cell::Bytes(decode_hex("cells", text)?.into())),
    }
}

impl Fields<'_> {
    pub fn cells(&self) -> Parsed<Option<Cells>> {
        let mut cells = Cells::default();
        let list = self.list("cells", |(text, U64(count)): (Text<'_>, _)| {
            decode_cell(&text).map(|cell| cells.push(cell, count))
        })?;
        Ok(list.map(|_| cells))
    }

    pub fn runs(&self, field: &'static str) -> Parsed<Option<Runs>> {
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
