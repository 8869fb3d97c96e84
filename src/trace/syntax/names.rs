//! Direct3D's constants and tilemu's own, by name or by number.

use std::borrow::Cow;

use bitflags::Flags;
use serde::de::SeqAccess;

use super::{
    error::{Cause, Parsed},
    fields::Fields,
    values::{List, entries, spelled},
};
use crate::{
    commands::Aspect,
    layout::Profile,
    report::{Level, Rule},
    rules::Preset,
    sampling::{AddressMode, Channel, Comparison, Filter, MapRead, Reduction},
    types::{
        Api, BindFlags, CpuAccess, Dimension, Format, HeapFlags, HeapTier, InitialKind, MapKind, MapMode,
        MappingArrays, MiscFlags, Tier, Usage,
    },
};

/// A name or a number.
pub(crate) enum Word<'a> {
    Name(Cow<'a, str>),
    Number(u32),
}
spelled! { <'a> Word<'a>, "a name, or a number from 0 to 4294967295",
    fn of_whole(value: u64) -> Option<Self> {
        value.try_into().ok().map(Self::Number)
    }
    fn of_text(text: Cow<'a, str>) -> Option<Self> {
        Some(Self::Name(text))
    }
}

/// One word, or a list of them.
pub(crate) struct Words<'a>(pub List<Word<'a>>);
spelled! { <'a> Words<'a>, "a name, a number from 0 to 4294967295, or a list of them",
    fn of_whole(value: u64) -> Option<Self> {
        Word::of_whole(value).map(|word| Self([word].into_iter().collect()))
    }
    fn of_text(text: Cow<'a, str>) -> Option<Self> {
        Word::of_text(text).map(|word| Self([word].into_iter().collect()))
    }
    fn of_list<S: SeqAccess<'a>>(list: S) -> Result<Option<Self>, S::Error> {
        entries(list).map(|words| Some(Self(words)))
    }
}

/// A type whose values have names. A value's first name is the one that a recording uses.
pub(crate) trait Named: Sized + PartialEq {
    const WHAT: &'static str;
    /// What Direct3D's headers put before the names, longest first.
    const PREFIXES: &'static [&'static str] = &[];

    fn names() -> impl Iterator<Item = (&'static str, Self)>;

    fn of_number(_: u32) -> Option<Self> {
        None
    }

    fn name(&self) -> &'static str {
        Self::names().find(|(_, value)| value == self).map_or("", |(name, _)| name)
    }

    fn of_name(name: &str) -> Parsed<Self> {
        let without = |prefix: &&str| {
            name.split_at_checked(prefix.len()).filter(|(start, _)| start.eq_ignore_ascii_case(prefix))
        };
        let bare = Self::PREFIXES.iter().find_map(without).map_or(name, |(_, rest)| rest);
        let named = Self::names().find(|(known, _)| known.eq_ignore_ascii_case(bare)).map(|(_, value)| value);
        named
            .or_else(|| Self::of_number(number_in(name)?))
            .ok_or_else(|| Cause::unknown(Self::WHAT, bare, Self::names().map(|(name, _)| name)))
    }

    fn of_word(word: &Word<'_>) -> Parsed<Self> {
        match word {
            Word::Name(name) => Self::of_name(name),
            Word::Number(number) => Self::of_name(&number.to_string()),
        }
    }
}

fn number_in(text: &str) -> Option<u32> {
    text.strip_prefix("0x").map_or_else(|| text.parse(), |digits| u32::from_str_radix(digits, 16)).ok()
}

/// Names for an enum; with `as u32`, its discriminants are taken too.
macro_rules! named {
    ($type:ty $(as $number:ty)?, $what:literal, $prefixes:expr, $($name:literal => $value:expr),*) => {
        impl Named for $type {
            const WHAT: &'static str = $what;
            const PREFIXES: &'static [&'static str] = &$prefixes;

            fn names() -> impl Iterator<Item = (&'static str, Self)> {
                [$(($name, $value)),*].into_iter()
            }

            $(fn of_number(number: $number) -> Option<Self> {
                Self::names().map(|(_, value)| value).find(|&value| value as $number == number)
            })?
        }
    };
}

named!(Usage as u32, "usage", ["D3D11_USAGE_"],
    "DEFAULT" => Self::Default, "IMMUTABLE" => Self::Immutable, "DYNAMIC" => Self::Dynamic,
    "STAGING" => Self::Staging);
named!(Dimension as u32, "dimension",
    ["D3D11_RESOURCE_DIMENSION_TEXTURE", "D3D12_RESOURCE_DIMENSION_TEXTURE", "TEXTURE"],
    "1d" => Self::Texture1D, "2d" => Self::Texture2D, "3d" => Self::Texture3D);
named!(Tier as u32, "tier", ["D3D11_TILED_RESOURCES_TIER_", "D3D12_TILED_RESOURCES_TIER_"],
    "1" => Self::One, "2" => Self::Two);
named!(HeapTier as u32, "heap tier", ["D3D12_RESOURCE_HEAP_TIER_"], "1" => Self::One, "2" => Self::Two);
named!(Api as u32, "api", [], "d3d11" => Self::D3D11, "d3d12" => Self::D3D12);
named!(Preset, "preset", [], "streamer" => Self::Streamer);
named!(InitialKind, "initial content", [], "undefined" => Self::Undefined, "zeros" => Self::Zeros, "data" => Self::Data);
named!(Aspect, "aspect", [], "depth" => Self::Depth, "stencil" => Self::Stencil);
named!(MapKind as u32, "kind of Map", ["D3D11_MAP_"],
    "read" => Self::Read, "write" => Self::Write, "read_write" => Self::ReadWrite,
    "write_discard" => Self::WriteDiscard, "write_no_overwrite" => Self::WriteNoOverwrite);
named!(MapMode, "mode of Map", [], "wait" => Self::Wait, "discard" => Self::Discard, "no_wait" => Self::NoWait);
named!(Level, "level", [], "off" => Self::Off, "warning" => Self::Warning, "error" => Self::Error);
named!(Profile, "profile", [],
    "compact" => Self::Compact, "padded" => Self::Padded, "late" => Self::Late, "nvidia" => Self::Nvidia,
    "lavapipe" => Self::Lavapipe);
named!(Filter as u32, "filter", ["D3D11_FILTER_TYPE_", "D3D12_FILTER_TYPE_"],
    "point" => Self::Point, "linear" => Self::Linear);
named!(AddressMode as u32, "address mode", ["D3D11_TEXTURE_ADDRESS_", "D3D12_TEXTURE_ADDRESS_MODE_"],
    "wrap" => Self::Wrap, "mirror" => Self::Mirror, "clamp" => Self::Clamp, "border" => Self::Border,
    "mirror_once" => Self::MirrorOnce);
named!(Comparison as u32, "comparison", ["D3D11_COMPARISON_", "D3D12_COMPARISON_FUNC_"],
    "never" => Self::Never, "less" => Self::Less, "equal" => Self::Equal, "less_equal" => Self::LessEqual,
    "greater" => Self::Greater, "not_equal" => Self::NotEqual, "greater_equal" => Self::GreaterEqual,
    "always" => Self::Always);
named!(Reduction, "reduction", [],
    "average" => Self::Average, "minimum" => Self::Minimum, "maximum" => Self::Maximum);
named!(Channel as u32, "channel", [],
    "red" => Self::Red, "green" => Self::Green, "blue" => Self::Blue, "alpha" => Self::Alpha);
named!(MapRead, "way to read a map", [],
    "point" => Self::Point, "gather_max" => Self::GatherMax, "bilinear" => Self::Bilinear);

impl Named for Format {
    const WHAT: &'static str = "format";
    const PREFIXES: &'static [&'static str] = &["DXGI_FORMAT_"];

    fn names() -> impl Iterator<Item = (&'static str, Self)> {
        Self::all().map(|format| (format.name(), format))
    }

    fn of_number(number: u32) -> Option<Self> {
        number.try_into().ok()
    }
}

impl Named for Rule {
    const WHAT: &'static str = "rule";

    fn names() -> impl Iterator<Item = (&'static str, Self)> {
        Self::all().map(|rule| (rule.code(), rule))
    }
}

bitflags::bitflags! {
    #[derive(Clone, Copy, PartialEq)]
    pub(crate) struct RangeFlags: u32 {
        const NULL = MappingArrays::NULL;
        const SKIP = MappingArrays::SKIP;
        const REUSE_SINGLE_TILE = MappingArrays::REUSE_SINGLE_TILE;
    }
}

/// Any number is a set of flags: it is for the device to reject the bits that it does not know.
macro_rules! named_flags {
    ($($type:ty, $what:literal, $prefixes:expr;)*) => {$(
        impl Named for $type {
            const WHAT: &'static str = $what;
            const PREFIXES: &'static [&'static str] = &$prefixes;

            fn names() -> impl Iterator<Item = (&'static str, Self)> {
                [("NONE", Self::empty())].into_iter().chain(Self::FLAGS.iter().map(|flag| (flag.name(), *flag.value())))
            }

            fn of_number(bits: u32) -> Option<Self> {
                Some(Self::from_bits_retain(bits))
            }
        }
    )*};
}
named_flags! {
    BindFlags, "bind flag", ["D3D11_BIND_"];
    HeapFlags, "heap flag", ["D3D12_HEAP_FLAG_"];
    MiscFlags, "misc flag", ["D3D11_RESOURCE_MISC_"];
    CpuAccess, "CPU access flag", ["D3D11_CPU_ACCESS_"];
    RangeFlags, "range flag", ["D3D11_TILE_RANGE_", "D3D12_TILE_RANGE_FLAG_"];
}

/// A number, a name, or names joined by `|`.
pub(crate) fn flags_of<F: Named + Flags<Bits = u32>>(word: &Word<'_>) -> Parsed<F> {
    match word {
        Word::Number(bits) => Ok(F::from_bits_retain(*bits)),
        Word::Name(names) => (names.split('|').map(str::trim).filter(|name| !name.is_empty()))
            .try_fold(F::empty(), |flags, name| Ok(flags.union(F::of_name(name)?))),
    }
}

impl Fields<'_> {
    pub fn named<T: Named>(&self, field: &'static str) -> Parsed<Option<T>> {
        self.optional(field)?.as_ref().map(T::of_word).transpose()
    }

    pub fn required_name<T: Named>(&self, field: &'static str) -> Parsed<T> {
        T::of_word(&self.required(field)?)
    }

    pub fn flags_or<F: Named + Flags<Bits = u32>>(&self, field: &'static str, default: F) -> Parsed<F> {
        let Some(Words(words)) = self.optional(field)? else { return Ok(default) };
        words.iter().try_fold(F::empty(), |flags, word| Ok(flags.union(flags_of(word)?)))
    }
}
