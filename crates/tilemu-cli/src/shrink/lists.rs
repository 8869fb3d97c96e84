//! Fewer samples and loads for a call, and less data.

use super::{
    bisect::keep_fewest,
    fields::{Fields, listed},
};

const DATA_FIELDS: [&str; 3] = ["data", "rows", "cells"];

/// `None` if the call has no data. A write with none stores some defined content.
pub fn without_data(call: &Fields) -> Option<Fields> {
    let field = DATA_FIELDS.into_iter().find(|field| call.json(field).is_some())?;
    (call.word("call")? != "solid").then(|| call.clone().without(field))
}

/// `fields` with only the `kept` entries of a list, if it has that many.
fn keeping(fields: Fields, field: &str, length: usize, kept: &[usize]) -> Fields {
    match fields.list(field).filter(|entries| entries.len() == length) {
        Some(entries) => fields.clone().with(field, listed(kept.iter().map(|&nth| entries[nth]))),
        None => fields,
    }
}

/// Tries fewer entries in the call's list of samples, loads or runs of data.
pub fn cut_entries(call: &Fields, mut attempt: impl FnMut(Fields) -> bool) {
    let mut lists = ["samples", "loads"].into_iter().chain(DATA_FIELDS);
    let Some((field, length)) = lists.find_map(|field| Some((field, call.list(field)?.len()))) else {
        return;
    };
    let expect = call.object("expect");
    keep_fewest(length, |kept| {
        let with_an_entry_for_each = ["values", "fully_mapped"].into_iter();
        let expect =
            with_an_entry_for_each.fold(expect.clone(), |expect, key| keeping(expect, key, length, kept));
        attempt(
            keeping(call.clone(), field, length, kept)
                .with_optional("expect", call.json("expect").map(|_| expect)),
        )
    });
}

/// Tries no data, and then ever longer beginnings of its hex digits, which repeat.
pub fn cut_data(call: &Fields, mut attempt: impl FnMut(Fields) -> bool) {
    /// The digits of the largest texel or block.
    const FEWEST_DIGITS: usize = 32;
    let Some((field, json)) = call.iter().find(|(field, _)| DATA_FIELDS.contains(field)) else { return };
    if without_data(call).is_some_and(&mut attempt) {
        return;
    }
    let longest = json.split('"').map(str::len).max().unwrap_or(0);
    let lengths = std::iter::successors(Some(FEWEST_DIGITS), |digits| Some(digits * 2));
    for digits in lengths.take_while(|&digits| digits < longest) {
        let is_string = [false, true].into_iter().cycle();
        let pieces = json.split('"').zip(is_string);
        let pieces =
            pieces.map(|(piece, is_string)| piece.get(..digits).filter(|_| is_string).unwrap_or(piece));
        let shorter = pieces.collect::<Vec<_>>().join("\"");
        if shorter.len() < json.len() && attempt(call.clone().with(field, shorter)) {
            return;
        }
    }
}
