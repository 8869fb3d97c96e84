//! The fields of one JSON object, each left as text until its type is known.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use smallvec::SmallVec;

use super::{
    error::{Cause, MAX_PART_BYTES, Parsed, reason_of},
    values::{Float, List, Switch, Text, U32},
};

/// The beginnings of lists that `part` lines have given for the next call.
#[derive(Default)]
pub(crate) struct Parts {
    lists: Vec<(&'static str, Box<str>)>,
    bytes: u64,
}

impl Parts {
    pub fn add(&mut self, field: &'static str, json: &str) -> Parsed<()> {
        self.bytes += json.len() as u64;
        if self.bytes > MAX_PART_BYTES {
            return Err(Cause::PartsTooLong);
        }
        self.lists.push((field, json.into()));
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.lists.is_empty()
    }
}

#[derive(Default)]
pub(crate) struct Fields<'a> {
    entries: SmallVec<[(Text<'a>, &'a str); 10]>,
    /// The [`mark`] of each entry's name.
    marks: u64,
    parts: &'a [(&'static str, Box<str>)],
}

/// One bit that few other names share. Most fields that are asked for are absent, and this spares the search.
#[inline]
fn mark(name: &str) -> u64 {
    1 << ((3 * name.len() + usize::from(name.bytes().next().unwrap_or(0))) % 64)
}

pub(crate) fn parse<'a, T: Deserialize<'a>>(field: &'static str, json: &'a str) -> Parsed<T> {
    serde_json::from_str(json).map_err(|error| Cause::value(field, reason_of(&error)))
}

impl<'a> Fields<'a> {
    /// A blank line has no fields.
    pub fn of_line(text: &'a str) -> Parsed<Self> {
        if text.is_empty() {
            return Ok(Self::default());
        }
        serde_json::from_str(text).map_err(|error| {
            // UTF-16 with no byte-order mark is valid UTF-8, with a NUL beside each letter.
            if text.as_bytes().iter().take(2).any(|&byte| byte == 0) {
                return Cause::NotUtf8;
            }
            Cause::Syntax { reason: reason_of(&error), column: error.column().max(1) }
        })
    }

    pub fn continue_from(&mut self, parts: &'a Parts) {
        self.parts = &parts.lists;
    }

    /// Refuses any field that is in none of the groups, or is given twice.
    pub fn allow(&self, groups: &[&[&'static str]]) -> Parsed<()> {
        let known = || groups.iter().copied().flatten().copied();
        let position = |name: &str| {
            known()
                .enumerate()
                .find(|&(_, known)| known == name)
                .ok_or_else(|| Cause::unknown("field", name, known()))
        };
        let mut seen = 0_u64;
        for (name, _) in &self.entries {
            let (nth, name) = position(name)?;
            if seen & 1 << nth != 0 {
                return Err(Cause::value(name, "the field is given twice"));
            }
            seen |= 1 << nth;
        }
        self.parts.iter().try_for_each(|(name, _)| position(name).map(drop))
    }

    /// A field's JSON. `null` is the same as nothing.
    #[inline]
    pub fn json(&self, field: &str) -> Option<&'a str> {
        if self.marks & mark(field) == 0 {
            return None;
        }
        self.entries
            .iter()
            .find(|(name, _)| **name == *field)
            .map(|&(_, json)| json)
            .filter(|&json| json != "null")
    }

    /// The JSON of a field in each `part` line, and then in this one.
    #[inline]
    pub fn pieces(&self, field: &'static str) -> impl Iterator<Item = &'a str> + use<'a> {
        let parts = self.parts.iter().filter(move |(name, _)| *name == field);
        parts.map(|(_, json)| &**json).chain(self.json(field))
    }

    /// Refuses a line that has two of these fields.
    pub fn at_most_one_of(&self, rivals: &[&'static str]) -> Parsed<()> {
        let mut given = rivals.iter().filter(|field| self.pieces(field).next().is_some());
        match (given.next(), given.next()) {
            (Some(first), Some(second)) => Err(Cause::value(second, format!("it cannot go with {first:?}"))),
            _ => Ok(()),
        }
    }

    #[inline]
    pub fn optional<T: Deserialize<'a>>(&self, field: &'static str) -> Parsed<Option<T>> {
        self.json(field).map(|json| parse(field, json)).transpose()
    }

    #[inline]
    pub fn text(&self, field: &'static str) -> Parsed<Option<Text<'a>>> {
        let read = |json| Text::without_escapes(json).map_or_else(|| parse(field, json), Ok);
        self.json(field).map(read).transpose()
    }

    pub fn required<T: Deserialize<'a>>(&self, field: &'static str) -> Parsed<T> {
        self.optional(field)?.ok_or(Cause::Missing(field))
    }

    /// A list that may have begun in `part` lines, with each entry converted.
    #[inline]
    pub fn list<T: Deserialize<'a>, U>(
        &self,
        field: &'static str,
        mut convert: impl FnMut(T) -> Parsed<U>,
    ) -> Parsed<Option<List<U>>> {
        if self.parts.is_empty() && self.marks & mark(field) == 0 {
            return Ok(None);
        }
        let mut list = None;
        for json in self.pieces(field) {
            let list: &mut List<U> = list.get_or_insert_default();
            for entry in parse::<List<T>>(field, json)? {
                list.push(convert(entry)?);
            }
        }
        Ok(list)
    }
}

impl<'a> Fields<'a> {
    pub fn array<T: Deserialize<'a> + Copy, const N: usize>(
        &self,
        field: &'static str,
    ) -> Parsed<Option<[T; N]>> {
        let Some(list) = self.optional::<List<T>>(field)? else { return Ok(None) };
        let wrong_length = |_| Cause::value(field, format!("expected {N} numbers, not {}", list.len()));
        list[..].try_into().map(Some).map_err(wrong_length)
    }

    pub fn number_or(&self, field: &'static str, default: u32) -> Parsed<u32> {
        Ok(self.optional(field)?.map_or(default, |U32(value)| value))
    }

    pub fn float(&self, field: &'static str) -> Parsed<Option<f32>> {
        Ok(self.optional(field)?.map(|Float(value)| value))
    }

    pub fn floats<const N: usize>(&self, field: &'static str) -> Parsed<Option<[f32; N]>> {
        Ok(self.array(field)?.map(|values| values.map(|Float(value)| value)))
    }

    pub fn switch(&self, field: &'static str) -> Parsed<bool> {
        Ok(self.optional(field)?.is_some_and(|Switch(is_on)| is_on))
    }
}

impl<'a> Deserialize<'a> for Fields<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        struct ObjectVisitor;
        impl<'a> Visitor<'a> for ObjectVisitor {
            type Value = Fields<'a>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an object")
            }

            fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Fields<'a>, M::Error> {
                let mut fields = Fields::default();
                while let Some((name, json)) = map.next_entry::<Text<'a>, &RawValue>()? {
                    fields.marks |= mark(&name);
                    fields.entries.push((name, json.get()));
                }
                Ok(fields)
            }
        }
        deserializer.deserialize_map(ObjectVisitor)
    }
}
