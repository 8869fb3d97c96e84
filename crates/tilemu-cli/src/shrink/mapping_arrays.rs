//! Shorter arrays for an `update_tile_mappings`, in which the tiles that stay point where they did.

use super::{
    bisect::keep_fewest,
    fields::{Fields, listed},
};

const SKIP: &str = r#""SKIP""#;
const NONE: &str = r#""NONE""#;

/// The part of one range that falls in one region.
#[derive(Clone, Copy)]
struct Share<'a> {
    /// The range's place in the call.
    range: usize,
    flag: &'a str,
    offset: u64,
    count: u64,
}

impl Share<'_> {
    /// The offset of the tile that is `tiles` after its first.
    fn offset_after(self, tiles: u64) -> u64 {
        let flag = self.flag.to_uppercase();
        let stands_still = ["NULL", "SKIP", "REUSE"].iter().any(|name| flag.contains(name))
            || flag.trim_matches(|sign| "[]\" ".contains(sign)).ends_with(['1', '2', '4']);
        if stands_still { self.offset } else { self.offset + tiles }
    }
}

#[derive(Clone)]
struct Region<'a> {
    start: Option<&'a str>,
    size: Option<&'a str>,
    shares: Vec<Share<'a>>,
}

/// Tries the call with fewer regions, and then with the ranges inside those skipped.
pub fn cut(call: &Fields, mut attempt: impl FnMut(Fields) -> bool) {
    let Some(all) = regions_of(call) else { return };
    let mut regions = all.clone();
    keep_fewest(all.len(), |kept| {
        let fewer: Vec<_> = kept.iter().map(|&nth| all[nth].clone()).collect();
        let is_enough = attempt(with_regions(call, &fewer));
        if is_enough {
            regions = fewer;
        }
        is_enough
    });
    for region in 0..regions.len() {
        let shares = regions[region].shares.clone();
        let used: Vec<_> = (0..shares.len()).filter(|&nth| shares[nth].flag != SKIP).collect();
        keep_fewest(used.len(), |kept| {
            let mut fewer = regions.clone();
            fewer[region].shares.iter_mut().for_each(|share| (share.flag, share.offset) = (SKIP, 0));
            kept.iter().for_each(|&nth| fewer[region].shares[used[nth]] = shares[used[nth]]);
            let is_enough = attempt(with_regions(call, &fewer));
            if is_enough {
                regions = fewer;
            }
            is_enough
        });
    }
}

/// A region's size is a number, or the sides of a box.
fn tiles_in(size: &str) -> Option<u64> {
    let sides: Vec<u64> =
        serde_json::from_str(size).or_else(|_| size.parse().map(|tiles| vec![tiles])).ok()?;
    sides.into_iter().try_fold(1, u64::checked_mul)
}

/// Deals the ranges to the regions, with Direct3D's defaults. `None` if they do not have equally many tiles.
fn regions_of(call: &Fields) -> Option<Vec<Region<'_>>> {
    let [starts, sizes, flags, offsets, counts] =
        ["coordinates", "sizes", "range_flags", "offsets", "counts"].map(|field| call.list(field));
    let length =
        |lists: &[&Option<Vec<&str>>]| lists.iter().find_map(|list| list.as_ref()).map_or(1, Vec::len);
    let (region_count, range_count) = (length(&[&starts, &sizes]), length(&[&flags, &offsets, &counts]));
    let is_open_ended = counts.is_none() && range_count == 1;
    let is_whole = starts.is_none() && sizes.is_none();

    let ranges = (0..range_count).map(|range| {
        let number = |list, default| entry(list, range).map_or(Some(default), |json| json.parse().ok());
        let count = if is_open_ended { u64::MAX } else { number(&counts, 1)? };
        Some(Share { range, flag: entry(&flags, range).unwrap_or(NONE), offset: number(&offsets, 0)?, count })
    });
    let mut ranges: Vec<_> = ranges.rev().collect::<Option<_>>()?;
    ranges.retain(|range| range.count > 0);
    if is_whole {
        ranges.reverse();
        return Some(vec![Region { start: None, size: None, shares: ranges }]);
    }
    let mut regions = Vec::new();
    for nth in 0..region_count {
        let mut region = Region { start: entry(&starts, nth), size: entry(&sizes, nth), shares: Vec::new() };
        let mut left = region.size.map_or(Some(1), tiles_in)?;
        while left > 0 {
            let range = ranges.pop()?;
            let count = range.count.min(left);
            region.shares.push(Share { count, ..range });
            if count < range.count {
                ranges.push(Share { offset: range.offset_after(count), count: range.count - count, ..range });
            }
            left -= count;
        }
        regions.push(region);
    }
    (is_open_ended || ranges.is_empty()).then_some(regions)
}

fn entry<'a>(list: &Option<Vec<&'a str>>, nth: usize) -> Option<&'a str> {
    list.as_ref()?.get(nth).copied()
}

fn with_regions(call: &Fields, regions: &[Region<'_>]) -> Fields {
    let mut ranges: Vec<Share<'_>> = Vec::new();
    for &share in regions.iter().flat_map(|region| &region.shares) {
        // The shares of one range are joined again, since a dummy tile is one that a single range repeats.
        let continues = |last: &&mut Share<'_>| {
            last.flag == share.flag
                && (share.flag == SKIP
                    || (last.range, last.offset_after(last.count)) == (share.range, share.offset))
        };
        match ranges.last_mut().filter(continues) {
            Some(last) => last.count += share.count,
            None => ranges.push(share),
        }
    }
    if ranges.is_empty() {
        ranges.push(Share { range: 0, flag: SKIP, offset: 0, count: 0 });
    }
    let if_given = |field, json: String| call.json(field).map(|_| json);
    let flags =
        ranges.iter().any(|range| range.flag != NONE).then(|| listed(ranges.iter().map(|range| range.flag)));
    let counts = ranges.len() > 1 || call.json("counts").is_some();
    call.clone()
        .with_optional(
            "coordinates",
            if_given("coordinates", listed(regions.iter().filter_map(|region| region.start))),
        )
        .with_optional("sizes", if_given("sizes", listed(regions.iter().filter_map(|region| region.size))))
        .with_optional("range_flags", flags)
        .with_optional("offsets", if_given("offsets", listed(ranges.iter().map(|range| range.offset))))
        .with_optional("counts", counts.then(|| listed(ranges.iter().map(|range| range.count))))
}
