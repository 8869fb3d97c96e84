//! Tiles that a call maps or writes as runs, and those as numbers.

use tilemu::PoolTile;

use super::numbers::Numbers;

/// Consecutive tiles that are all NULL, all on one pool tile, or on consecutive pool tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Run {
    start: u32,
    end: u32,
    /// The pool's id, or 0 for NULL.
    pool: u32,
    offset: u32,
    /// 0 or 1 pool tiles for each tile; 0 in a run of one.
    step: u32,
}

impl Run {
    fn len(&self) -> u32 {
        self.end - self.start
    }
}

/// Runs in ascending order. The tiles between them have not changed.
#[derive(Debug, Default)]
pub struct Runs(Vec<Run>);

impl Runs {
    /// `tiles` ascend, each with where it points now.
    pub fn of(tiles: impl IntoIterator<Item = (u32, Option<PoolTile>)>) -> Self {
        let mut runs = Self::default();
        for (start, target) in tiles {
            let (pool, offset) = target.map_or((0, 0), |target| (target.pool.get(), target.index));
            runs.push(Run { start, end: start + 1, pool, offset, step: 0 });
        }
        runs
    }

    fn push(&mut self, tile: Run) {
        if let Some(last) = self.0.last_mut().filter(|last| (last.end, last.pool) == (tile.start, tile.pool))
        {
            let step = tile.offset.wrapping_sub(last.offset + (last.len() - 1) * last.step);
            if step == last.step || (step == 1 && last.len() == 1) {
                (last.end, last.step) = (tile.end, step);
                return;
            }
        }
        self.0.push(tile);
    }

    /// Appends numbers for `decode.js`: the moment, the number of runs, and for each its gap, its length and
    /// flags, its pool if that is another than the last, and its offset. Returns the bytes that they take.
    pub fn encode(&self, moment: usize, numbers: &mut Numbers) -> usize {
        let bytes_before = numbers.bytes();
        let mut put = |number: u64| numbers.push(number);
        put(moment as u64);
        put(self.0.len() as u64);
        let (mut end, mut pool) = (0, 0);
        for run in &self.0 {
            let mapped = run.pool != 0;
            let names_pool = mapped && run.pool != pool;
            put((run.start - end).into());
            put(u64::from(run.len()) << 3
                | u64::from(names_pool) << 2
                | u64::from(run.step) << 1
                | u64::from(mapped));
            if names_pool {
                pool = run.pool;
                put(pool.into());
            }
            if mapped {
                put(run.offset.into());
            }
            end = run.end;
        }
        numbers.bytes() - bytes_before
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ascending_repeated_and_null_tiles_are_one_run_each() {
        let pool = tilemu::Device::new().create_tile_pool("pool", tilemu::PoolDesc::tiles(8)).unwrap();
        let offsets = [Some(4), Some(5), Some(6), Some(6), Some(6), Some(7), None, None, Some(2)];
        let runs = Runs::of((0..).zip(offsets.map(|offset| offset.map(|offset| pool.tile(offset)))));
        let runs: Vec<_> =
            runs.0.iter().map(|run| (run.start..run.end, run.pool, run.offset, run.step)).collect();
        assert_eq!(
            runs,
            [(0..3, 1, 4, 1), (3..5, 1, 6, 0), (5..6, 1, 7, 0), (6..8, 0, 0, 0), (8..9, 1, 2, 0)]
        );
    }
}
