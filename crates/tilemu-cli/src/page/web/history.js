// What the command recorded, and the mappings at any moment of it.

/**
 * @typedef {object} Replay One trace under one profile.
 * @property {string} title
 * @property {string} summary
 * @property {string[]} omissions What was left out to keep the page small.
 * @property {Moment[]} moments
 * @property {Layout[]} layouts
 * @property {Resource[]} resources
 * @property {Pool[]} pools
 * @property {ReportText[]} reports
 * @property {Fault[]} faults
 *
 * @typedef {[frame: number, line: number, endsFrame: boolean]} Moment
 * @typedef {[moment: number, resource: number, tile: number, report: number]} Fault
 * @typedef {{text: string, buffer: boolean, tiled: boolean, slices: number, sliceTiles: number, mips: Mip[]}} Layout
 * @typedef {{name: string, first: number, tiles: number, columns: number, packed: boolean}} Mip
 * @typedef {{id: number, label: string, from: number, until: number | null}} Lifetime
 * @typedef {Lifetime & {layout: number, changes: string}} Resource
 * @typedef {Lifetime & {sizes: [moment: number, tiles: number][]}} Pool
 *
 * @typedef {object} ReportText
 * @property {string} level
 * @property {boolean} expected
 * @property {string} code
 * @property {string} message
 * @property {string} location
 * @property {string[]} notes
 * @property {string | null} help
 * @property {string[]} lines
 * @property {number} moment
 * @property {number | null} resource
 * @property {number | null} tile
 *
 * @typedef {object} Run Tiles `start..end` point at `offset`, `offset + step`, … of a pool.
 * @property {number} start
 * @property {number} end
 * @property {number} pool 0 for NULL.
 * @property {number} offset
 * @property {number} step 0 or 1.
 *
 * @typedef {{start: number, end: number, users: number}} PoolSpan Pool tiles with this many mappings each.
 */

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
 * @template {{start: number, end: number}} T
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

/** One resource's mappings through time. */
class MappingHistory {
  /** @param {string} encoded As `runs.rs` writes it. */
  constructor(encoded) {
    const bytes = atob(encoded);
    let position = 0;
    const number = () => {
      for (let value = 0, scale = 1; ; scale *= 128) {
        const byte = bytes.charCodeAt(position++);
        value += (byte & 127) * scale;
        if (byte < 128) return value;
      }
    };
    /** @type {{moment: number, runs: Run[]}[]} */
    this.changes = [];
    while (position < bytes.length) {
      const moment = number();
      let [end, lastPool] = [0, 0];
      const runs = Array.from({ length: number() }, () => {
        const start = end + number();
        const head = number();
        const [mapped, step, namesPool] = [head & 1, (head >> 1) & 1, head & 4];
        end = start + Math.floor(head / 8);
        if (namesPool) lastPool = number();
        return { start, end, pool: mapped ? lastPool : 0, offset: mapped ? number() : 0, step };
      });
      this.changes.push({ moment, runs });
    }
    /** @type {Map<number, Run[]>} */
    this.netEffects = new Map();
  }

  /**
   * The net effect of the `count & -count` changes that end with the `count`th. These form a Fenwick
   * tree, so a seek in either direction overlays only a logarithmic number of them.
   * @param {number} count
   * @returns {Run[]}
   */
  netEffect(count) {
    let runs = this.netEffects.get(count);
    if (!runs) {
      runs = this.changes[count - 1].runs;
      for (let size = 1; size < (count & -count); size *= 2) runs = overlay(this.netEffect(count - size), runs);
      this.netEffects.set(count, runs);
    }
    return runs;
  }

  /** The mapped runs, in order. @param {number} moment */
  at(moment) {
    /** @type {Run[]} */
    let runs = [];
    for (let count = firstWhere(this.changes, (change) => change.moment > moment); count > 0; count &= count - 1) {
      runs = overlay(this.netEffect(count), runs);
    }
    return runs.filter((run) => run.pool !== 0);
  }
}

/** @param {Lifetime} object @param {number} moment */
function isAlive(object, moment) {
  return object.from <= moment && moment < (object.until ?? Infinity);
}

/** Every mapping at one moment, seen from the resources and from the pools. */
class Snapshot {
  /** @param {Map<Resource, MappingHistory>} histories @param {number} moment */
  constructor(histories, moment) {
    /** @type {Map<Resource, Run[]>} */
    this.runs = new Map();
    /** How the number of mappings changes at each pool tile. @type {Map<number, Map<number, number>>} */
    const edgesOfPool = new Map();
    for (const [resource, history] of histories) {
      if (!isAlive(resource, moment)) continue;
      const runs = history.at(moment);
      this.runs.set(resource, runs);
      for (const run of runs) {
        const edges = edgesOfPool.get(run.pool) ?? new Map();
        const [users, end] = [run.step ? 1 : run.end - run.start, poolTileOf(run, run.end - 1) + 1];
        edges.set(run.offset, (edges.get(run.offset) ?? 0) + users);
        edges.set(end, (edges.get(end) ?? 0) - users);
        edgesOfPool.set(run.pool, edges);
      }
    }
    /** @type {Map<number, PoolSpan[]>} */
    this.uses = new Map();
    for (const [pool, edges] of edgesOfPool) {
      const uses = [];
      let [start, users] = [0, 0];
      for (const end of Uint32Array.from(edges.keys()).sort()) {
        if (users > 0) uses.push({ start, end, users });
        users += edges.get(end) ?? 0;
        start = end;
      }
      this.uses.set(pool, uses);
    }
  }

  /** @param {Resource} resource @param {number} tile */
  target(resource, tile) {
    const [run] = within(this.runs.get(resource) ?? [], tile, tile + 1);
    return run ? { pool: run.pool, tile: poolTileOf(run, tile) } : null;
  }

  /** The resource tiles that point at a pool tile. @param {number} pool @param {number} tile */
  aliases(pool, tile) {
    const found = [];
    for (const [resource, runs] of this.runs) {
      for (const run of runs) {
        if (run.pool !== pool || tile < run.offset || tile > poolTileOf(run, run.end - 1)) continue;
        const start = run.start + tile - run.offset;
        found.push({ resource, start, end: run.step ? start + 1 : run.end });
      }
    }
    return found;
  }
}
