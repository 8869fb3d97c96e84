//! The kinds of value that fields hold.

use std::{borrow::Cow, fmt, marker::PhantomData, ops::Deref};

use serde::{
    Deserialize,
    de::{Error, SeqAccess, Unexpected, Visitor, value::SeqAccessDeserializer},
};

use super::{
    error::Cause,
    fields::{Fields, List, Read},
};
use crate::types::{Area, Corner, RegionSize, TileCoord};

/// A value that may be spelled as several JSON types. Each method answers `None` to refuse a spelling.
pub(super) trait Spelling<'a>: Sized {
    const EXPECTED: &'static str;

    fn of_whole(_: u64) -> Option<Self> {
        None
    }

    fn of_real(value: f64) -> Option<Self> {
        // Up to 2^53, where a float still names one whole number.
        let is_whole = value.fract() == 0.0 && (0.0..=9_007_199_254_740_992.0).contains(&value);
        is_whole.then(|| Self::of_whole(value as u64))?
    }

    fn of_bool(_: bool) -> Option<Self> {
        None
    }

    fn of_text(_: Cow<'a, str>) -> Option<Self> {
        None
    }

    fn of_list<S: SeqAccess<'a>>(_: S) -> Result<Option<Self>, S::Error> {
        Ok(None)
    }
}

pub(super) struct Spelled<T>(pub PhantomData<T>);

impl<'a, T: Spelling<'a>> Spelled<T> {
    fn or_refuse<E: Error>(self, value: Option<T>, given: Unexpected<'_>) -> Result<T, E> {
        value.ok_or_else(|| E::custom(format_args!("expected {}, not {given}", T::EXPECTED)))
    }
}

impl<'a, T: Spelling<'a>> Visitor<'a> for Spelled<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(T::EXPECTED)
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<T, E> {
        self.or_refuse(T::of_whole(value), Unexpected::Unsigned(value))
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<T, E> {
        self.or_refuse(T::of_real(value as f64), Unexpected::Signed(value))
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<T, E> {
        self.or_refuse(T::of_real(value), Unexpected::Other(&format!("`{value:?}`")))
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<T, E> {
        self.or_refuse(T::of_bool(value), Unexpected::Bool(value))
    }

    fn visit_borrowed_str<E: Error>(self, text: &'a str) -> Result<T, E> {
        self.or_refuse(T::of_text(text.into()), Unexpected::Str(text))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        self.or_refuse(T::of_text(text.to_owned().into()), Unexpected::Str(text))
    }

    fn visit_seq<S: SeqAccess<'a>>(self, list: S) -> Result<T, S::Error> {
        self.or_refuse(T::of_list(list)?, Unexpected::Other("this list"))
    }
}

/// Implements [`Spelling`], and `Deserialize` through it.
macro_rules! spelled {
    (<$a:lifetime> $type:ty, $expected:expr, $($method:item)*) => {
        impl<$a> $crate::trace::values::Spelling<$a> for $type {
            const EXPECTED: &'static str = $expected;
            $($method)*
        }

        impl<$a> serde::Deserialize<$a> for $type {
            fn deserialize<D: serde::Deserializer<$a>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_any($crate::trace::values::Spelled(std::marker::PhantomData))
            }
        }
    };
}
pub(super) use spelled;

pub(super) fn entries<'a, T: Deserialize<'a>, S: SeqAccess<'a>>(list: S) -> Result<List<T>, S::Error> {
    List::deserialize(SeqAccessDeserializer::new(list))
}

/// The entries of a list of exactly `N`.
pub(super) fn exactly<'a, T: Deserialize<'a> + Copy, S: SeqAccess<'a>, const N: usize>(
    list: S,
) -> Result<Option<[T; N]>, S::Error> {
    Ok(entries(list)?[..].try_into().ok())
}

#[derive(Clone, Copy)]
pub(super) struct U32(pub u32);
spelled! { <'a> U32, "a whole number from 0 to 4294967295",
    fn of_whole(value: u64) -> Option<Self> {
        value.try_into().ok().map(Self)
    }
}

#[derive(Clone, Copy)]
pub(super) struct U64(pub u64);
spelled! { <'a> U64, "a whole number from 0 to 18446744073709551615",
    fn of_whole(value: u64) -> Option<Self> {
        Some(Self(value))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Float(pub f32);
spelled! { <'a> Float, r#"a number, "nan", "inf" or "-inf""#,
    fn of_whole(value: u64) -> Option<Self> {
        Some(Self(value as f32))
    }
    fn of_real(value: f64) -> Option<Self> {
        Some(Self(value as f32))
    }
    fn of_text(text: Cow<'a, str>) -> Option<Self> {
        text.parse().ok().map(Self)
    }
}

#[derive(Clone, Copy)]
pub(super) struct I32(pub i32);
spelled! { <'a> I32, "a whole number from -2147483648 to 2147483647",
    fn of_whole(value: u64) -> Option<Self> {
        value.try_into().ok().map(Self)
    }
    fn of_real(value: f64) -> Option<Self> {
        Some(Self(value as i32)).filter(|whole| f64::from(whole.0) == value)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Switch(pub bool);
spelled! { <'a> Switch, "true, false, 1 or 0",
    fn of_whole(value: u64) -> Option<Self> {
        (value <= 1).then_some(Self(value == 1))
    }
    fn of_bool(value: bool) -> Option<Self> {
        Some(Self(value))
    }
}

/// A string, or the digits of a whole number: an engine may use a pointer as an id.
pub(super) struct Text<'a>(pub Cow<'a, str>);
spelled! { <'a> Text<'a>, "a string",
    fn of_whole(value: u64) -> Option<Self> {
        Some(Self(value.to_string().into()))
    }
    fn of_text(text: Cow<'a, str>) -> Option<Self> {
        Some(Self(text))
    }
}

impl Deref for Text<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Copy)]
pub(super) struct Coordinate(pub TileCoord);
spelled! { <'a> Coordinate, "[x, y, z, subresource]",
    fn of_list<S: SeqAccess<'a>>(list: S) -> Result<Option<Self>, S::Error> {
        Ok(exactly(list)?.map(|parts: [U32; 4]| Self(parts.map(|part| part.0).into())))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Size(pub RegionSize);
spelled! { <'a> Size, "a number of tiles up to 4294967295, or [width, height, depth]",
    fn of_whole(value: u64) -> Option<Self> {
        value.try_into().ok().map(|tiles| Self(RegionSize::Run(tiles)))
    }
    fn of_list<S: SeqAccess<'a>>(list: S) -> Result<Option<Self>, S::Error> {
        Ok(exactly(list)?.map(|sides: [U32; 3]| Self(RegionSize::Box(sides.map(|side| side.0)))))
    }
}

/// The caller's file and line: `"file:line"`, `["file", line]`, `{"file": …, "line": …}`, or any other
/// text as a file whose line is unknown.
pub(super) fn caller(json: &str) -> (Cow<'_, str>, u32) {
    #[derive(Deserialize)]
    struct Pair {
        file: String,
        line: Option<U32>,
    }
    if let Ok(Text(text)) = serde_json::from_str(json) {
        let split =
            text.rsplit_once(':').filter(|(_, line)| line.starts_with(|first| matches!(first, '1'..='9')));
        return match (split.and_then(|(file, line)| Some((file.len(), line.parse().ok()?))), text) {
            (Some((end, line)), Cow::Borrowed(text)) => (text[..end].into(), line),
            (Some((end, line)), Cow::Owned(text)) => (text[..end].to_owned().into(), line),
            (None, text) => (text, 0),
        };
    }
    serde_json::from_str(json)
        .map_or((json.into(), 0), |Pair { file, line }| (file.into(), line.map_or(0, |line| line.0)))
}

fn narrow(field: &'static str, U64(value): U64) -> Read<u32> {
    value.try_into().map_err(|_| Cause::value(field, format!("{value} is more than {}", u32::MAX)))
}

impl<'a> Fields<'a> {
    pub fn array<T: Deserialize<'a> + Copy, const N: usize>(
        &self,
        field: &'static str,
    ) -> Read<Option<[T; N]>> {
        let Some(list) = self.optional::<List<T>>(field)? else { return Ok(None) };
        let wrong_length = |_| Cause::value(field, format!("expected {N} numbers, not {}", list.len()));
        list[..].try_into().map(Some).map_err(wrong_length)
    }

    pub fn number_or(&self, field: &'static str, default: u32) -> Read<u32> {
        Ok(self.optional(field)?.map_or(default, |U32(value)| value))
    }

    pub fn float(&self, field: &'static str) -> Read<Option<f32>> {
        Ok(self.optional(field)?.map(|Float(value)| value))
    }

    pub fn floats<const N: usize>(&self, field: &'static str) -> Read<Option<[f32; N]>> {
        Ok(self.array(field)?.map(|values| values.map(|Float(value)| value)))
    }

    pub fn switch(&self, field: &'static str) -> Read<bool> {
        Ok(self.optional(field)?.is_some_and(|Switch(is_on)| is_on))
    }

    /// The subresource in one field, and the `box` in it.
    pub fn area(&self, subresource: &'static str, is_buffer: bool) -> Read<Area> {
        let subresource = self.number_or(subresource, 0)?;
        let Some(edges) = self.optional::<List<U64>>("box")? else { return Ok(subresource.into()) };
        let [left, top, front, right, bottom, back] = match edges[..] {
            [left, right] if is_buffer => [left, U64(0), U64(0), right, U64(1), U64(1)],
            [left, top, right, bottom] => [left, top, U64(0), right, bottom, U64(1)],
            [left, top, front, right, bottom, back] => [left, top, front, right, bottom, back],
            _ => {
                return Err(Cause::value(
                    "box",
                    "expected [left, top, right, bottom], or [left, right] for a buffer",
                ));
            }
        };
        let range = |start, end| Ok::<_, Cause>(narrow("box", start)?..narrow("box", end)?);
        Ok(Area::from_box(subresource, left.0..right.0, range(top, bottom)?, range(front, back)?))
    }

    pub fn corner(&self) -> Read<Corner> {
        let [x, y, z] = match self.optional::<List<U64>>("dst_at")?.as_deref() {
            None => [U64(0); 3],
            Some(&[x]) => [x, U64(0), U64(0)],
            Some(&[x, y]) => [x, y, U64(0)],
            Some(&[x, y, z]) => [x, y, z],
            Some(_) => return Err(Cause::value("dst_at", "expected [x, y], or [x] for a buffer")),
        };
        Ok(Corner::from_xyz(
            self.number_or("dst_subresource", 0)?,
            x.0,
            narrow("dst_at", y)?,
            narrow("dst_at", z)?,
        ))
    }
}
