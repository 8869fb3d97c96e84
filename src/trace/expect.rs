//! A line's expectations, and whether they hold.

use std::{borrow::Cow, fmt, ops::Range};

use serde::de::SeqAccess;

use super::{
    Cause, FailedExpectation, Raised, Rejection, Step,
    error::shorten,
    fields::{Fields, List, Read},
    names::{Named, Word, Words},
    values::{Float, Spelling, Text, U32, U64, entries, spelled},
};
use crate::{
    Device, Error, Level, Reports, Resource, Rule, Site, Tiling,
    contents::TileView,
    data::{Data, DataSupply, Rows, Runs, Source},
    pieces::Piece,
};

/// The keys that `get_resource_tiling` answers with one number.
type Count = (&'static str, fn(&Tiling) -> u32);
const COUNTS: [Count; 4] = [
    ("total_tiles", Tiling::total_tiles),
    ("standard_mips", Tiling::standard_mips),
    ("packed_mips", Tiling::packed_mips),
    ("packed_tiles", Tiling::packed_tiles),
];
pub(super) const KEYS: &[&str] = &["error", "warning", "bytes", "tiles", "tile_shape", "value"];
const TOLERANCE: f32 = 2.0 / 255.0;

/// The code of a rule or of a rejection.
#[derive(Clone, Copy, PartialEq)]
struct Code(&'static str);

impl Named for Code {
    const WHAT: &'static str = "rule or rejection";

    fn names() -> impl Iterator<Item = (&'static str, Self)> {
        let codes =
            Rule::all().map(Rule::code).chain(["invalid-argument", "out-of-memory", "device-removed"]);
        codes.map(|code| (code, Self(code)))
    }
}

/// A pool tile's index, and perhaps its pool's label.
struct Target<'a>(Option<Cow<'a, str>>, u32);
spelled! { <'a> Target<'a>, "a pool tile, [pool, tile] or null",
    fn of_whole(value: u64) -> Option<Self> {
        U32::of_whole(value).map(|tile| Self(None, tile.0))
    }
    fn of_list<S: SeqAccess<'a>>(list: S) -> Result<Option<Self>, S::Error> {
        let pair: List<Text<'a>> = entries(list)?;
        let [pool, tile] = &pair[..] else { return Ok(None) };
        Ok(tile.parse().ok().map(|tile| Self(Some(pool.0.clone()), tile)))
    }
}

impl fmt::Display for Target<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "pool tile {}", self.1)?;
        self.0.iter().try_for_each(|pool| write!(f, " of {:?}", shorten(pool)))
    }
}

/// What was wanted and what came, if they differ.
pub(super) type Difference = Option<(String, String)>;

/// What a call gave back.
#[derive(Default)]
pub(super) enum Answer {
    #[default]
    Nothing,
    Tiling(Resource),
    Mappings(Resource, Range<u32>),
    Bytes(Difference),
    Value([f32; 4]),
}

#[derive(Default)]
pub(super) struct Expectations<'a> {
    error: Option<Code>,
    warnings: List<Rule>,
    pub bytes: Option<Runs>,
    tiles: Option<Vec<Option<Target<'a>>>>,
    counts: Vec<(Count, u64)>,
    tile_shape: Option<[u32; 3]>,
    value: Option<[f32; 4]>,
}

impl<'a> Expectations<'a> {
    pub fn of_line(line: &Fields<'a>) -> Read<Option<Box<Self>>> {
        let Some(keys) = line.optional::<Fields<'a>>("expect")? else { return Ok(None) };
        keys.allow(&[KEYS, &COUNTS.map(|(key, _)| key)])?;
        let warnings = keys.optional("warning")?.map_or_else(List::new, |Words(words)| words);
        let mut counts = Vec::new();
        for count in COUNTS {
            counts.extend(keys.optional(count.0)?.map(|U64(wanted)| (count, wanted)));
        }
        Ok(Some(Box::new(Self {
            error: keys.named("error")?,
            warnings: warnings.iter().map(Rule::of_word).collect::<Read<_>>()?,
            bytes: keys.runs("bytes")?,
            tiles: keys.optional("tiles")?,
            counts,
            tile_shape: keys.array("tile_shape")?.map(|sides| sides.map(|U32(side)| side)),
            value: keys.array("value")?.map(|channels| channels.map(|Float(channel)| channel)),
        })))
    }

    /// Marks what the step raised as expected, and adds what did not hold. Returns how many there are.
    pub fn judge(&self, step: &mut Step, answer: Answer, device: &Device) -> u64 {
        let (mut code, mut warned) = (None, Vec::new());
        if let Some(rejection) = &mut step.rejection {
            code = Some(rejection.error.code());
            rejection.expected = self.error.map(|wanted| wanted.0) == code;
        }
        for Raised { report, expected } in &mut step.reports {
            if report.level() == Level::Error {
                code = Some(report.rule().code());
                *expected = self.error.map(|wanted| wanted.0) == code;
            } else {
                warned.push(report.rule().code());
                *expected = self.warnings.contains(&report.rule());
            }
        }
        let outcome = |otherwise: &str| match code {
            Some(code) => format!("error {code}"),
            None if warned.is_empty() => otherwise.into(),
            None => format!("warning {}", warned.join(", ")),
        };
        let unanswered = |wanted: String| Some((wanted, outcome("a call that gives none")));

        let mut total = 0;
        let mut check = |key, difference: Difference| {
            total += 1;
            step.failed.extend(difference.map(|(wanted, got)| FailedExpectation { key, wanted, got }));
        };
        if let Some(Code(wanted)) = self.error {
            check("error", (code != Some(wanted)).then(|| (wanted.into(), outcome("no error"))));
        }
        for wanted in self.warnings.iter().map(|rule| rule.code()) {
            check("warning", (!warned.contains(&wanted)).then(|| (wanted.into(), outcome("no warning"))));
        }
        if self.bytes.is_some() {
            check(
                "bytes",
                if let Answer::Bytes(found) = &answer {
                    found.clone()
                } else {
                    unanswered("to be read".into())
                },
            );
        }
        if let Some(wanted) = &self.tiles {
            check(
                "tiles",
                match &answer {
                    Answer::Mappings(resource, tiles) => {
                        compare_tiles(wanted, device, resource, tiles.clone())
                    }
                    _ => unanswered("to be listed".into()),
                },
            );
        }
        let tiling = if let Answer::Tiling(resource) = &answer { Some(resource.tiling()) } else { None };
        let mut check_equal = |key, wanted: String, got: Option<String>| match got {
            Some(got) => check(key, (wanted != got).then_some((wanted, got))),
            None => check(key, unanswered(wanted)),
        };
        for ((key, count), wanted) in &self.counts {
            check_equal(key, wanted.to_string(), tiling.map(|tiling| count(tiling).to_string()));
        }
        if let Some(wanted) = self.tile_shape {
            let got = tiling.map(Tiling::tile_shape).map(|shape| [shape.width, shape.height, shape.depth]);
            check_equal("tile_shape", format!("{wanted:?}"), got.map(|got| format!("{got:?}")));
        }
        if let Some(wanted) = self.value {
            check(
                "value",
                match answer {
                    Answer::Value(got) if is_near(wanted, got) => None,
                    Answer::Value(got) => Some((format!("{wanted:?}"), format!("{got:?}"))),
                    _ => unanswered(format!("{wanted:?}")),
                },
            );
        }
        total
    }
}

fn is_near(wanted: [f32; 4], got: [f32; 4]) -> bool {
    // The slack keeps a difference of exactly two steps from failing by rounding.
    let near = |(a, b): (f32, f32)| a == b || (a - b).abs() <= TOLERANCE + 1e-6 || a.is_nan() && b.is_nan();
    wanted.into_iter().zip(got).all(near)
}

fn compare_tiles(
    wanted: &[Option<Target<'_>>],
    device: &Device,
    resource: &Resource,
    tiles: Range<u32>,
) -> Difference {
    if wanted.len() != tiles.len() {
        return Some((format!("to number {}", wanted.len()), tiles.len().to_string()));
    }
    let show = |target: Option<&Target<'_>>| target.map_or("null".into(), Target::to_string);
    device.inspect(|gpu| {
        let table = &gpu[resource.id()];
        wanted.iter().zip(tiles).find_map(|(wanted, tile)| {
            let got = { table.entry(tile).page }.map(|page| &gpu.memory[page].name);
            let got = got.map(|name| Target(Some((*name.pool.label).into()), name.index));
            let agree = match (wanted, &got) {
                (Some(wanted), Some(got)) => wanted.1 == got.1 && (wanted.0.is_none() || wanted.0 == got.0),
                (wanted, got) => wanted.is_none() && got.is_none(),
            };
            (!agree)
                .then(|| (format!("to have {} at index {tile}", show(wanted.as_ref())), show(got.as_ref())))
        })
    })
}

/// Compares a read with the bytes wanted, one row of one tile at a time.
pub(super) fn compare_bytes(
    wanted: &Runs,
    rows: Rows,
    pieces: &mut dyn Iterator<Item = (Piece, TileView)>,
) -> Difference {
    let Ok(supply) = DataSupply::new(Data(Source::Runs(wanted)), rows) else {
        return Some(("to number 0".into(), rows.bytes().to_string()));
    };
    let (mut expected, mut read) = (Vec::new(), Vec::new());
    let mut difference_in = |(piece, view): (Piece, TileView)| {
        if view.contents.defined.is_all()
            && supply.fill_of(&piece).is_some_and(|fill| view.contents.fill() == Some(fill))
        {
            return None;
        }
        expected.resize(piece.span.len as usize, 0);
        read.resize(piece.span.len as usize, 0);
        (0..piece.span.rows).find_map(|row| {
            supply.write_row(&piece, row, &mut expected);
            view.read(piece.span.row(row).start, &mut read);
            let at =
                (expected != read).then(|| expected.iter().zip(&read).take_while(|(a, b)| a == b).count())?;
            let show = |bytes: &[u8]| hex::encode(&bytes[at..bytes.len().min(at + 8)]);
            let position = piece.position(row, rows.row_bytes) + at as u64;
            Some((format!("{} at byte {position}", show(&expected)), show(&read)))
        })
    };
    pieces.filter_map(&mut difference_in).next()
}
