//! The kinds of value that fields hold.

use std::{borrow::Cow, fmt, marker::PhantomData, ops::Deref};

use serde::{
    Deserialize,
    de::{Error, SeqAccess, Unexpected, Visitor, value::SeqAccessDeserializer},
};
use smallvec::SmallVec;

use crate::types::{RegionSize, TileCoord};

pub(crate) type List<T> = SmallVec<[T; 4]>;

/// A value that may be spelled as several JSON types. Each method answers `None` to refuse a spelling.
pub(crate) trait Spelling<'a>: Sized {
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

pub(crate) struct Spelled<T>(pub PhantomData<T>);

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
        impl<$a> $crate::trace::syntax::values::Spelling<$a> for $type {
            const EXPECTED: &'static str = $expected;
            $($method)*
        }

        impl<$a> serde::Deserialize<$a> for $type {
            fn deserialize<D: serde::Deserializer<$a>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_any($crate::trace::syntax::values::Spelled(std::marker::PhantomData))
            }
        }
    };
}
pub(crate) use spelled;

pub(crate) fn entries<'a, T: Deserialize<'a>, S: SeqAccess<'a>>(list: S) -> Result<List<T>, S::Error> {
    List::deserialize(SeqAccessDeserializer::new(list))
}

/// The entries of a list of exactly `N`.
pub(crate) fn exactly<'a, T: Deserialize<'a> + Copy, S: SeqAccess<'a>, const N: usize>(
    list: S,
) -> Result<Option<[T; N]>, S::Error> {
    Ok(entries(list)?[..].try_into().ok())
}

#[derive(Clone, Copy)]
pub(crate) struct U32(pub u32);
spelled! { <'a> U32, "a whole number from 0 to 4294967295",
    fn of_whole(value: u64) -> Option<Self> {
        value.try_into().ok().map(Self)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct U64(pub u64);
spelled! { <'a> U64, "a whole number from 0 to 18446744073709551615",
    fn of_whole(value: u64) -> Option<Self> {
        Some(Self(value))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Float(pub f32);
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
pub(crate) struct I32(pub i32);
spelled! { <'a> I32, "a whole number from -2147483648 to 2147483647",
    fn of_whole(value: u64) -> Option<Self> {
        value.try_into().ok().map(Self)
    }
    fn of_real(value: f64) -> Option<Self> {
        Some(Self(value as i32)).filter(|whole| f64::from(whole.0) == value)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Switch(pub bool);
spelled! { <'a> Switch, "true, false, 1 or 0",
    fn of_whole(value: u64) -> Option<Self> {
        (value <= 1).then_some(Self(value == 1))
    }
    fn of_bool(value: bool) -> Option<Self> {
        Some(Self(value))
    }
}

/// A string, or the digits of a whole number: an engine may use a pointer as an id.
pub(crate) struct Text<'a>(pub Cow<'a, str>);
spelled! { <'a> Text<'a>, "a string",
    fn of_whole(value: u64) -> Option<Self> {
        Some(Self(value.to_string().into()))
    }
    fn of_text(text: Cow<'a, str>) -> Option<Self> {
        Some(Self(text))
    }
}

impl<'a> Text<'a> {
    /// The string in JSON that is known to be valid, if that needs no second parse.
    #[inline]
    pub fn without_escapes(json: &'a str) -> Option<Self> {
        let text = json.strip_prefix('"')?.strip_suffix('"')?;
        text.bytes().all(|byte| byte != b'\\').then_some(Self(text.into()))
    }
}

impl Deref for Text<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Coordinate(pub TileCoord);
spelled! { <'a> Coordinate, "[x, y, z, subresource]",
    fn of_list<S: SeqAccess<'a>>(list: S) -> Result<Option<Self>, S::Error> {
        Ok(exactly(list)?.map(|parts: [U32; 4]| Self(parts.map(|part| part.0).into())))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Size(pub RegionSize);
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
pub(crate) fn caller(json: &str) -> (Cow<'_, str>, u32) {
    #[derive(Deserialize)]
    struct Pair {
        file: String,
        line: Option<U32>,
    }
    if let Some(Text(text)) = Text::without_escapes(json).or_else(|| serde_json::from_str(json).ok()) {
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
