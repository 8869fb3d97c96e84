// Sorted spans of tiles, and runs of mappings.

/**
 * @typedef {{start: number, end: number}} Span
 *
 * @typedef {object} Run Tiles `start..end` point at `offset`, `offset + step`, … of a pool.
 * @property {number} start
 * @property {number} end
 * @property {number} pool 0 for NULL.
 * @property {number} offset
 * @property {number} step 0 or 1.
 */

/** If the bounds cross, `low` wins. @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.max(low, Math.min(value, high));
/** @param {Span[]} spans */
const tilesIn = (spans) => spans.reduce((sum, span) => sum + span.end - span.start, 0);

/**
 * The index of the first item that passes a test which every later item passes too.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => boolean} test
 */
function firstWhere(items, test) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * The sorted, disjoint spans that meet `start..end`.
 * @template {Span} T
 * @param {T[]} spans
 * @param {number} start
 * @param {number} end
 */
function within(spans, start, end) {
  return spans.slice(firstWhere(spans, (span) => span.end > start), firstWhere(spans, (span) => span.start >= end));
}

/** @param {Run} run @param {number} tile */
function poolTileOf(run, tile) {
  return run.offset + (tile - run.start) * run.step;
}

/** @param {Run} run @param {number} start @param {number} end @returns {Run} */
function cut(run, start, end) {
  if (start === run.start && end === run.end) return run;
  return { start, end, pool: run.pool, offset: poolTileOf(run, start), step: run.step };
}

/**
 * `above`, and what shows of `below` through its gaps.
 * @param {Run[]} below
 * @param {Run[]} above
 */
function overlay(below, above) {
  /** @type {Run[]} */
  const merged = [];
  let [next, gapStart] = [0, 0];
  const fillGap = (/** @type {number} */ gapEnd) => {
    for (; next < below.length && below[next].start < gapEnd; next++) {
      const run = below[next];
      const start = Math.max(run.start, gapStart);
      const end = Math.min(run.end, gapEnd);
      if (start < end) merged.push(cut(run, start, end));
      if (run.end > gapEnd) break;
    }
  };
  for (const run of above) {
    fillGap(run.start);
    merged.push(run);
    gapStart = run.end;
  }
  fillGap(Infinity);
  return merged;
}

/** The tiles of a run that point at one pool tile. @param {Run} run @param {number} pool @param {number} tile @returns {Span[]} */
function tilesOnto(run, pool, tile) {
  if (run.pool !== pool || tile < run.offset || tile > poolTileOf(run, run.end - 1)) return [];
  const start = run.start + tile - run.offset;
  return [{ start, end: run.step ? start + 1 : run.end }];
}
