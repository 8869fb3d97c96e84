// What each tile is at one place: its state, and the facts about it.

/** Each state of a tile, with its colour and its words in the legend. */
const STATES = {
  unmapped: { colour: "#2a3444", legend: "unmapped" },
  mapped: { colour: "#4cb8e8", legend: "mapped" },
  shared: { colour: "#6a5bb5", legend: "shared" },
  packed: { colour: "#5fd39a", legend: "packed" },
  error: { colour: "#ff5c68", legend: "faulting" },
  warning: { colour: "#f59b3c", legend: "warning" },
  expected: { colour: "#a9b4c4", legend: "expected fault" },
  alias: { colour: "#fff08a", legend: "aliases" },
};
/** Each is drawn over those before it. @type {Severity[]} */
const SEVERITIES = ["expected", "warning", "error"];
const NAMED_ALIASES = 4;
const NAMED_RESOURCES = 8;

/**
 * @typedef {keyof typeof STATES} TileState
 * @typedef {(state: TileState, start: number, end: number) => void} Fill
 * @typedef {{lead: string, tile?: Tile}} Fact A line about a tile, which may end by naming another.
 */

class Scene {
  /** @param {Place} place */
  constructor(place) {
    const { replay, moment } = place;
    this.place = place;
    this.replay = replay;
    this.snapshot = replay.snapshot(moment);
    /** The frame's faults so far, the gravest last. */
    this.faults = replay.faultsInFrame(moment).filter((fault) => fault.moment <= moment);
    this.faults.sort((one, other) => SEVERITIES.indexOf(one.severity) - SEVERITIES.indexOf(other.severity));
    this.faultsOfResource = Map.groupBy(this.faults, (fault) => fault.resource);
  }

  /** Those that have a tile. @param {Owner} owner */
  faultingTiles(owner) {
    const faults = (!isPool(owner) && this.faultsOfResource.get(owner.id)) || [];
    return faults.flatMap(({ tile, severity, code }) => (tile === null ? [] : [{ index: tile, severity, code }]));
  }

  /** @param {Pool} pool */
  usesOf(pool) {
    return this.snapshot.uses.get(pool.id) ?? [];
  }

  /** @param {Owner} owner */
  shapeOf(owner) {
    if (!isPool(owner)) return resourceShape(this.replay.layoutOf(owner));
    const size = this.replay.sizeOf(owner, this.place.moment);
    const selectedEnd = this.place.tile?.owner === owner ? this.place.tile.index + 1 : 0;
    return linearShape(Math.max(size, this.usesOf(owner).at(-1)?.end ?? 0, selectedEnd), mostTiles(this.replay, owner), size);
  }

  /** Fills in the state of each tile of a span that lies in one grid. A later state covers an earlier. @param {Owner} owner @param {Span} span @param {Fill} fill */
  paint(owner, { start, end }, fill) {
    fill("unmapped", start, end);
    if (isPool(owner)) {
      for (const use of within(this.usesOf(owner), start, end)) fill(use.users > 1 ? "shared" : "mapped", use.start, use.end);
      return;
    }
    const { mips, sliceTiles } = this.replay.layoutOf(owner);
    const isPacked = mips.some(({ packed, first }) => packed && start % sliceTiles >= first);
    for (const whole of within(this.snapshot.runs.get(owner) ?? [], start, end)) {
      const run = cut(whole, Math.max(whole.start, start), Math.min(whole.end, end));
      fill(isPacked ? "packed" : "mapped", run.start, run.end);
      const shared = this.snapshot.shared.get(run.pool);
      if (isPacked || !shared?.length) continue;
      for (const use of within(shared, run.offset, poolTileOf(run, run.end - 1) + 1)) {
        const [first, last] = [use.start, use.end].map((tile) => run.start + tile - run.offset);
        fill("shared", Math.max(first, run.start), run.step ? Math.min(last, run.end) : run.end);
      }
    }
    for (const { index, severity } of this.faultingTiles(owner)) fill(severity, index, index + 1);
  }

  /** The pool tile that a tile points at, or is. @param {Tile} tile */
  targetOf({ owner, index }) {
    return isPool(owner) ? { pool: owner.id, tile: index } : this.snapshot.target(owner, index);
  }

  /** A tile's pool tile and everything that points at it. @param {Tile} tile */
  relatives(tile) {
    const target = this.targetOf(tile);
    /** @type {Map<Owner, Span[]>} */
    const relatives = target ? this.snapshot.aliases(target.pool, target.tile) : new Map();
    const pool = target && this.replay.pools.get(target.pool);
    return pool ? relatives.set(pool, [{ start: target.tile, end: target.tile + 1 }]) : relatives;
  }

  /** @param {Tile} tile @returns {Fact[]} */
  facts(tile) {
    const { owner, index } = tile;
    const faults = this.faultingTiles(owner).filter((fault) => fault.index === index);
    const faultLines = new Set(faults.map(({ severity, code }) => `${severity === "expected" ? "expected " : ""}fault: ${code}`));
    return [...this.mappingFacts(tile), ...this.aliasFacts(tile), ...[...faultLines].map((lead) => ({ lead }))];
  }

  /** @param {Tile} tile @returns {Fact[]} */
  mappingFacts(tile) {
    const { replay, moment } = this.place;
    const { owner, index } = tile;
    if (moment < owner.from) return [{ lead: absenceBefore(owner) }];
    if (isPool(owner)) {
      const isUsed = within(this.usesOf(owner), index, index + 1).length > 0;
      return [...(index >= replay.sizeOf(owner, moment) ? [{ lead: "past the pool's end" }] : []), ...(isUsed ? [] : [{ lead: "nothing maps it" }])];
    }
    const target = this.targetOf(tile);
    if (!target) return [{ lead: isAlive(owner, moment) ? "unmapped" : "released" }];
    const pool = replay.pools.get(target.pool);
    return [pool ? { lead: "mapped to ", tile: { owner: pool, index: target.tile } } : { lead: `mapped to ${poolTileName(replay, target.pool, target.tile)}` }];
  }

  /** Resources take turns, the others first, so that a thousand tiles of one cannot hide another. @param {Tile} tile @returns {Fact[]} */
  aliasFacts(tile) {
    const target = this.targetOf(tile);
    if (!target) return [];
    const { fault } = this.place;
    const rank = (/** @type {Resource} */ { id }) => Number(id !== fault?.other?.[0] && id !== fault?.resource);
    const aliases = [...this.snapshot.aliases(target.pool, target.tile)];
    aliases.sort(([one], [other]) => Number(one === tile.owner) - Number(other === tile.owner) || rank(one) - rank(other));
    const turns = aliases.slice(0, NAMED_RESOURCES).flatMap(([owner, spans]) =>
      spans
        .slice(0, NAMED_ALIASES + 1)
        .flatMap(({ start, end }) => Array.from({ length: Math.min(end - start, NAMED_ALIASES + 1) }, (_, nth) => start + nth))
        .filter((index) => owner !== tile.owner || index !== tile.index)
        .map((index, turn) => ({ turn, tile: { owner, index } })),
    );
    const named = turns.sort((one, other) => one.turn - other.turn).filter(({ turn }, nth) => turn === 0 || nth < NAMED_ALIASES);
    const rest = tilesIn(aliases.flatMap(([, spans]) => spans)) - (isPool(tile.owner) ? 0 : 1) - named.length;
    const lead = isPool(tile.owner) ? "mapped by " : "shared with ";
    const among = aliases.length > NAMED_RESOURCES ? `, of ${grouped(aliases.length)} resources in all` : "";
    return [...named.map((alias) => ({ lead, tile: alias.tile })), ...(rest > 0 ? [{ lead: `and ${grouped(rest)} more${among}` }] : [])];
  }
}
