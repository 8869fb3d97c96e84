//! A line's expectations, and whether they hold.

use std::{borrow::Cow, fmt, ops::Range};

use serde::de::SeqAccess;

use super::step::{FailedExpectation, Raised, Step};
use crate::{
    commands::{Mismatch, Readback},
    device::{Device, Resource},
    layout::Tiling,
    report::{Level, Rule},
    sampling::{Proof, ResidencyMap},
    trace::syntax::{
        error::{Parsed, shorten},
        fields::Fields,
        names::{Named, Words},
        values::{Float, List, Switch, Text, U32, U64, entries, spelled},
    },
    types::{Data, DataKind, Runs, TileShape},
};

/// The keys that `get_resource_tiling` answers with one number.
type Count = (&'static str, fn(&Tiling) -> u32);
const COUNTS: [Count; 4] = [
    ("total_tiles", Tiling::total_tiles),
    ("standard_mips", Tiling::standard_mips),
    ("packed_mips", Tiling::packed_mips),
    ("packed_tiles", Tiling::packed_tiles),
];
pub(crate) const KEYS: &[&str] =
    &["error", "warning", "bytes", "tiles", "tile_shape", "value", "values", "fully_mapped", "safe", "lods"];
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
struct ExpectedTile<'a>(Option<Cow<'a, str>>, u32);
spelled! { <'a> ExpectedTile<'a>, "a pool tile, [pool, tile] or null",
    fn of_whole(value: u64) -> Option<Self> {
        U32::of_whole(value).map(|tile| Self(None, tile.0))
    }
    fn of_list<S: SeqAccess<'a>>(list: S) -> Result<Option<Self>, S::Error> {
        let pair: List<Text<'a>> = entries(list)?;
        let [pool, tile] = &pair[..] else { return Ok(None) };
        Ok(tile.parse().ok().map(|tile| Self(Some(pool.0.clone()), tile)))
    }
}

impl fmt::Display for ExpectedTile<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "pool tile {}", self.1)?;
        self.0.iter().try_for_each(|pool| write!(f, " of {:?}", shorten(pool)))
    }
}

/// What was wanted and what came, if they differ.
pub(crate) type Difference = Option<(String, String)>;

/// What a call gave back.
#[derive(Default)]
pub(crate) enum LineAnswer {
    #[default]
    Nothing,
    Tiling(Resource),
    Mappings(Resource, Range<u32>),
    Bytes(Difference),
    /// A value for each sample or load, and its status if that was asked for.
    Values(Vec<[f32; 4]>, Option<Vec<bool>>),
    Proof(Box<Proof>),
    FinestMap(Option<ResidencyMap>),
}

#[derive(Default)]
pub(crate) struct Expectations<'a> {
    error: Option<Code>,
    warnings: List<Rule>,
    pub bytes: Option<Runs>,
    tiles: Option<Vec<Option<ExpectedTile<'a>>>>,
    counts: Vec<(Count, u64)>,
    tile_shape: Option<[u32; 3]>,
    values: Vec<(&'static str, Vec<[f32; 4]>)>,
    fully_mapped: Option<Vec<bool>>,
    safe: Option<bool>,
    lods: Option<Vec<f32>>,
}

impl<'a> Expectations<'a> {
    pub fn of_line(line: &Fields<'a>) -> Parsed<Option<Box<Self>>> {
        let Some(keys) = line.optional::<Fields<'a>>("expect")? else { return Ok(None) };
        keys.allow(&[KEYS, &COUNTS.map(|(key, _)| key)])?;
        let warnings = keys.optional("warning")?.map_or_else(List::new, |Words(words)| words);
        let mut counts = Vec::new();
        for count in COUNTS {
            counts.extend(keys.optional(count.0)?.map(|U64(wanted)| (count, wanted)));
        }
        let value = keys.floats("value")?.map(|value| vec![value]);
        let values =
            keys.list("values", |value: [Float; 4]| Ok(value.map(|channel| channel.0)))?.map(List::into_vec);
        Ok(Some(Box::new(Self {
            error: keys.named("error")?,
            warnings: warnings.iter().map(Rule::of_word).collect::<Parsed<_>>()?,
            bytes: keys.runs("bytes")?,
            tiles: keys.optional("tiles")?,
            counts,
            tile_shape: keys.array("tile_shape")?.map(|sides| sides.map(|U32(side)| side)),
            values: [("value", value), ("values", values)]
                .into_iter()
                .filter_map(|(key, list)| Some((key, list?)))
                .collect(),
            fully_mapped: keys.list("fully_mapped", |Switch(status)| Ok(status))?.map(List::into_vec),
            safe: keys.optional("safe")?.map(|Switch(is_safe)| is_safe),
            lods: keys.list("lods", |Float(lod)| Ok(lod))?.map(List::into_vec),
        })))
    }

    /// Marks what the step raised as expected, and adds what did not hold. Returns how many there are.
    pub fn judge(&self, step: &mut Step, answer: &LineAnswer, device: &Device) -> u64 {
        let mut verdicts = self.mark(step);
        let outcome = verdicts.outcome("a call that gives none");
        self.compare(answer, device, |key, comparison| {
            verdicts.add(key, comparison.unwrap_or_else(|| Some(("to be given".into(), outcome.clone()))));
        });
        step.failed = verdicts.failed;
        verdicts.total
    }

    fn mark(&self, step: &mut Step) -> Verdicts {
        let (mut verdicts, wanted_error) = (Verdicts::default(), self.error.map(|code| code.0));
        // A rejection and its `rejected-call` report are one fault, which a line may expect by either name.
        let echo = step
            .reports
            .iter()
            .find(|raised| raised.report.rule() == Rule::RejectedCall)
            .map(|raised| raised.report.level());
        if let Some(rejection) = &mut step.rejection {
            let is_named_by_rule =
                echo == Some(Level::Error) && wanted_error == Some(Rule::RejectedCall.code());
            verdicts.error = if is_named_by_rule { wanted_error } else { Some(rejection.error.code()) };
            rejection.expected = wanted_error == verdicts.error;
        }
        for Raised { report, expected } in &mut step.reports {
            if let Some(rejection) = step.rejection.as_ref().filter(|_| report.rule() == Rule::RejectedCall) {
                verdicts.warnings.extend((report.level() == Level::Warning).then_some(report.rule().code()));
                *expected = rejection.expected;
            } else if report.level() == Level::Error {
                verdicts.error = Some(report.rule().code());
                *expected = wanted_error == verdicts.error;
            } else {
                verdicts.warnings.push(report.rule().code());
                *expected = self.warnings.contains(&report.rule());
            }
        }
        if let Some(wanted) = wanted_error {
            let is_missing = verdicts.error != wanted_error;
            verdicts.add("error", is_missing.then(|| (wanted.into(), verdicts.outcome("no error"))));
        }
        for wanted in self.warnings.iter().map(|rule| rule.code()) {
            let is_missing = !verdicts.warnings.contains(&wanted);
            verdicts.add("warning", is_missing.then(|| (wanted.into(), verdicts.outcome("no warning"))));
        }
        verdicts
    }

    /// Gives each key that is about the answer, with `None` if the call gave no such answer.
    fn compare(
        &self,
        answer: &LineAnswer,
        device: &Device,
        mut tell: impl FnMut(&'static str, Option<Difference>),
    ) {
        macro_rules! tell {
            ($key:expr, $answer:pat => $difference:expr) => {
                tell($key, if let $answer = answer { Some($difference) } else { None })
            };
        }
        if self.bytes.is_some() {
            tell!("bytes", LineAnswer::Bytes(difference) => difference.clone());
        }
        if let Some(wanted) = &self.tiles {
            tell!("tiles", LineAnswer::Mappings(resource, tiles) => compare_tiles(wanted, device, resource, tiles.clone()));
        }
        for &((key, count), wanted) in &self.counts {
            tell!(key, LineAnswer::Tiling(resource) => differ(wanted, count(resource.tiling()).into()));
        }
        if let Some(wanted) = self.tile_shape {
            let sides = |shape: TileShape| [shape.width, shape.height, shape.depth];
            tell!("tile_shape", LineAnswer::Tiling(resource) => differ(wanted, sides(resource.tiling().tile_shape())));
        }
        for (key, wanted) in &self.values {
            tell!(key, LineAnswer::Values(got, _) => differ_in_list(wanted, got, |a, b| is_near(*a, *b)));
        }
        if let Some(wanted) = &self.fully_mapped {
            tell!("fully_mapped", LineAnswer::Values(_, Some(got)) => differ_in_list(wanted, got, bool::eq));
        }
        if let Some(wanted) = self.safe {
            tell!("safe", LineAnswer::Proof(proof) => (proof.is_safe() != wanted).then(|| {
                let got = match &**proof {
                    Proof::Safe => "true".into(),
                    Proof::Unsafe(counterexample) => format!("false: {counterexample}"),
                };
                (wanted.to_string(), got)
            }));
        }
        if let Some(wanted) = &self.lods {
            tell!("lods", LineAnswer::FinestMap(map) => {
                differ_in_list(wanted, map.as_ref().map_or(&[], ResidencyMap::lods), f32::eq)
            });
        }
    }
}

/// What a call raised, and how its expectations have fared.
#[derive(Default)]
struct Verdicts {
    error: Option<&'static str>,
    warnings: Vec<&'static str>,
    total: u64,
    failed: Vec<FailedExpectation>,
}

impl Verdicts {
    fn outcome(&self, if_silent: &str) -> String {
        match self.error {
            Some(code) => format!("error {code}"),
            None if self.warnings.is_empty() => if_silent.into(),
            None => format!("warning {}", self.warnings.join(", ")),
        }
    }

    fn add(&mut self, key: &'static str, difference: Difference) {
        self.total += 1;
        self.failed.extend(difference.map(|(wanted, got)| FailedExpectation { key, wanted, got }));
    }
}

fn differ<T: PartialEq + fmt::Debug>(wanted: T, got: T) -> Difference {
    (wanted != got).then(|| (format!("{wanted:?}"), format!("{got:?}")))
}

fn differ_in_length(wanted: usize, got: usize) -> Difference {
    (wanted != got).then(|| (format!("of length {wanted}"), format!("length {got}")))
}

fn differ_in_list<T: fmt::Debug>(wanted: &[T], got: &[T], agree: impl Fn(&T, &T) -> bool) -> Difference {
    differ_in_length(wanted.len(), got.len()).or_else(|| {
        let index = wanted.iter().zip(got).position(|(wanted, got)| !agree(wanted, got))?;
        let place = if wanted.len() > 1 { format!(" at index {index}") } else { String::new() };
        Some((format!("{:?}{place}", wanted[index]), format!("{:?}", got[index])))
    })
}

fn is_near(wanted: [f32; 4], got: [f32; 4]) -> bool {
    // The slack keeps a difference of exactly two steps from failing by rounding.
    let near = |(a, b): (f32, f32)| a == b || (a - b).abs() <= TOLERANCE + 1e-6 || a.is_nan() && b.is_nan();
    wanted.into_iter().zip(got).all(near)
}

fn compare_tiles(
    wanted: &[Option<ExpectedTile<'_>>],
    device: &Device,
    resource: &Resource,
    tiles: Range<u32>,
) -> Difference {
    if let Some(difference) = differ_in_length(wanted.len(), tiles.len()) {
        return Some(difference);
    }
    let show = |target: Option<&ExpectedTile<'_>>| target.map_or("null".into(), ExpectedTile::to_string);
    let state = device.state();
    wanted.iter().zip(tiles).find_map(|(wanted, tile)| {
        let got = state.gpu.pool_tile(resource.id(), tile);
        let got = got.as_ref().map(|name| ExpectedTile(Some((*name.pool.label).into()), name.index));
        let agree = match (wanted, &got) {
            (Some(wanted), Some(got)) => wanted.1 == got.1 && (wanted.0.is_none() || wanted.0 == got.0),
            (wanted, got) => wanted.is_none() && got.is_none(),
        };
        (!agree).then(|| (format!("to have {} at index {tile}", show(wanted.as_ref())), show(got.as_ref())))
    })
}

pub(crate) fn compare_bytes(wanted: &Runs, got: &Readback) -> Difference {
    let Ok(mismatch) = got.first_mismatch(Data(DataKind::Runs(wanted))) else {
        return Some(("of length 0".into(), format!("length {}", got.len())));
    };
    mismatch.map(|Mismatch { position, wanted, got }| {
        (format!("{} at byte {position}", hex::encode(wanted)), hex::encode(got))
    })
}
