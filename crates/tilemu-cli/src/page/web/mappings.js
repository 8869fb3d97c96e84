// The mappings at any moment.

/** @typedef {Span & {users: number}} PoolSpan Pool tiles with this many mappings each. */

/** One resource's mappings through time. */
class MappingHistory {
  /** @param {Change[]} changes */
  constructor(changes) {
    this.changes = changes;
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
    this.moment = moment;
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
    /** Those with more than one mapping. @type {Map<number, PoolSpan[]>} */
    this.shared = new Map();
    for (const [pool, edges] of edgesOfPool) {
      const uses = [];
      let [start, users] = [0, 0];
      for (const end of Uint32Array.from(edges.keys()).sort()) {
        if (users > 0) uses.push({ start, end, users });
        users += edges.get(end) ?? 0;
        start = end;
      }
      this.uses.set(pool, uses);
      this.shared.set(pool, uses.filter((use) => use.users > 1));
    }
  }

  /** The id of the pool that a tile points into, and the tile there. @param {Resource} resource @param {number} tile */
  target(resource, tile) {
    const [run] = within(this.runs.get(resource) ?? [], tile, tile + 1);
    return run ? { pool: run.pool, tile: poolTileOf(run, tile) } : null;
  }

  /** The tiles that point at a pool tile, by resource. @param {number} pool @param {number} tile */
  aliases(pool, tile) {
    /** @type {Map<Resource, Span[]>} */
    const aliases = new Map();
    for (const [resource, runs] of this.runs) {
      const spans = runs.flatMap((run) => tilesOnto(run, pool, tile));
      if (spans.length > 0) aliases.set(resource, spans);
    }
    return aliases;
  }
}
