//! A JSON object whose values stay as the trace spells them, so that an edit changes no number or name.

use std::{
    collections::HashMap,
    fmt::{self, Display},
};

use serde::de::DeserializeOwned;
use serde_json::{Value, value::RawValue};
use tilemu::trace::MAX_LINE_BYTES;

/// The lists that `part` lines may begin.
const IN_PARTS: [&str; 11] = [
    "coordinates",
    "sizes",
    "range_flags",
    "offsets",
    "counts",
    "data",
    "rows",
    "cells",
    "samples",
    "loads",
    "lods",
];

/// Each field's name and JSON, in the line's order. A `null` is left out, since it means the same.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(Vec<(String, String)>);

/// The JSON of a string.
pub fn quoted(text: impl Display) -> String {
    Value::String(text.to_string()).to_string()
}

/// The JSON of a list.
pub fn listed(entries: impl IntoIterator<Item = impl Display>) -> String {
    format!("[{}]", entries.into_iter().map(|entry| entry.to_string()).collect::<Vec<_>>().join(", "))
}

fn entries(json: &str) -> Option<Vec<&str>> {
    Some(serde_json::from_str::<Vec<&RawValue>>(json).ok()?.into_iter().map(RawValue::get).collect())
}

impl Fields {
    /// Anything but an object, such as a blank line, has no fields.
    pub fn parse(json: &str) -> Self {
        let fields: HashMap<String, &RawValue> = serde_json::from_str(json).unwrap_or_default();
        let mut fields: Vec<_> = fields.into_iter().filter(|(_, value)| value.get() != "null").collect();
        fields.sort_by_key(|(_, value)| value.get().as_ptr());
        Self(fields.into_iter().map(|(name, value)| (name, value.get().into())).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, json)| (name.as_str(), json.as_str()))
    }

    pub fn json(&self, field: &str) -> Option<&str> {
        self.iter().find(|&(name, _)| name == field).map(|(_, json)| json)
    }

    /// `None` if the field is absent or has another type.
    pub fn get<T: DeserializeOwned>(&self, field: &str) -> Option<T> {
        serde_json::from_str(self.json(field)?).ok()
    }

    /// A string's text, or the digits of a number: an id may be either.
    pub fn word(&self, field: &str) -> Option<String> {
        self.get(field).or_else(|| self.json(field).map(String::from))
    }

    /// The JSON of each entry of a list.
    pub fn list(&self, field: &str) -> Option<Vec<&str>> {
        entries(self.json(field)?)
    }

    pub fn object(&self, field: &str) -> Self {
        self.json(field).map(Self::parse).unwrap_or_default()
    }

    pub fn with(self, field: &str, json: impl Display) -> Self {
        self.with_optional(field, Some(json))
    }

    pub fn without(mut self, field: &str) -> Self {
        self.0.retain(|(name, _)| name != field);
        self
    }

    /// `None` removes the field. A new one goes before `site`, which reads best at the end.
    pub fn with_optional(mut self, field: &str, json: Option<impl Display>) -> Self {
        let Some(json) = json.map(|json| json.to_string()) else { return self.without(field) };
        let position = |wanted| self.0.iter().position(|(name, _)| name == wanted);
        match (position(field), position("site")) {
            (Some(nth), _) => self.0[nth].1 = json,
            (None, site) => self.0.insert(site.unwrap_or(self.0.len()), (field.into(), json)),
        }
        self
    }

    /// The call with the beginnings of its lists, which these `part` lines gave.
    pub fn joined_to(self, parts: &[Self]) -> Self {
        IN_PARTS.iter().fold(self, |call, field| {
            let mut pieces: Vec<_> = parts.iter().filter_map(|part| part.json(field)).collect();
            if pieces.is_empty() {
                return call;
            }
            pieces.extend(call.json(field));
            let as_entries =
                |piece: &str| match piece.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
                    Some(inside) => inside.trim().to_owned(),
                    // Bare hex digits repeat for ever.
                    None => listed([piece, &(1_u64 << 62).to_string()]),
                };
            let joined = listed(pieces.into_iter().map(as_entries).filter(|entries| !entries.is_empty()));
            call.with(field, joined)
        })
    }

    /// The call as lines of a trace: one, or `part` lines first if one would be too long.
    pub fn to_lines(&self) -> String {
        self.to_lines_within(MAX_LINE_BYTES / 2)
    }

    fn to_lines_within(&self, bytes: usize) -> String {
        let whole = format!("{self}\n");
        if whole.len() <= bytes {
            return whole;
        }
        let (mut text, mut call) = (String::new(), self.clone());
        for (field, entries) in IN_PARTS.iter().filter_map(|field| Some((field, self.list(field)?))) {
            let longest = entries.iter().map(|entry| entry.len() + ", ".len()).max().unwrap_or(1);
            for part in entries.chunks((bytes / longest).max(1)) {
                text += &format!("{{\"call\": \"part\", \"{field}\": {}}}\n", listed(part));
            }
            call = call.with(field, "[]");
        }
        format!("{text}{call}\n")
    }
}

impl Display for Fields {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("{")?;
        for (nth, (name, json)) in self.iter().enumerate() {
            write!(f, "{}{}: {json}", if nth == 0 { "" } else { ", " }, quoted(name))?;
        }
        f.write_str("}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_leaves_the_other_fields_as_they_were_spelled() {
        let line = Fields::parse(r#"{"call":"sample","uv":[0.10, 1e-3],"lod":null,"site":"a.c:1"}"#);
        assert_eq!(
            line.with("status", true).to_string(),
            r#"{"call": "sample", "uv": [0.10, 1e-3], "status": true, "site": "a.c:1"}"#
        );
    }

    #[test]
    fn a_call_too_long_for_a_line_goes_into_parts_and_comes_back() {
        let call = Fields::default().with("call", quoted("load")).with("loads", listed(100..140));
        let mut lines: Vec<_> = call.to_lines_within(100).lines().map(Fields::parse).collect();
        assert_eq!(lines.len(), 3);
        assert_eq!(lines.pop().unwrap().joined_to(&lines), call);
    }
}
