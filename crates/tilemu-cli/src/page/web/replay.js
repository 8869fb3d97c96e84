// One replay, decoded and indexed.

/** @param {Owner} owner @returns {owner is Pool} */
const isPool = (owner) => "sizes" in owner;

class Replay {
  /** @param {ReplayData} data @param {number} position Its place in the menu. */
  constructor(data, position) {
    this.data = data;
    this.position = position;
    const { moments, statistics } = decodeMoments(data.moments);
    this.moments = moments;
    this.statistics = statistics;
    /** The moments that end a frame: one for each stop of the slider. */
    this.frameEnds = moments.flatMap(({ caller }, moment) => (caller ? [] : [moment]));
    this.resources = new Map(data.resources.map((resource) => [resource.id, resource]));
    this.pools = new Map(data.pools.map((pool) => [pool.id, pool]));
    const tiled = data.resources.filter((resource) => this.layoutOf(resource).tiled);
    this.mappings = new Map(tiled.map((resource) => [resource, new MappingHistory(decodeChanges(resource.mappings))]));
    this.writes = new Map(tiled.map((resource) => [resource, decodeChanges(resource.writes)]));
    /** @type {Fault[][]} */
    this.faultsOfReport = data.reports.map(() => []);
    for (const fault of data.faults) if (fault.report !== null) this.faultsOfReport[fault.report].push(fault);
    /** @type {Snapshot | null} */
    this.latestSnapshot = null;
  }

  /** @param {Resource} resource */
  layoutOf(resource) {
    return this.data.layouts[resource.layout];
  }

  /** @param {number} moment */
  snapshot(moment) {
    if (this.latestSnapshot?.moment !== moment) this.latestSnapshot = new Snapshot(this.mappings, moment);
    return this.latestSnapshot;
  }

  /** The slider's stop for a moment. @param {number} moment */
  stopOf(moment) {
    return firstWhere(this.frameEnds, (frameEnd) => frameEnd >= moment);
  }

  /** The moment at a stop of the slider, or at the nearest one. @param {number} stop */
  momentAtStop(stop) {
    return this.frameEnds[clamp(stop, 0, this.frameEnds.length - 1)];
  }

  /** @param {number} frame */
  endOfFrame(frame) {
    return this.momentAtStop(firstWhere(this.frameEnds, (moment) => this.moments[moment].frame >= frame));
  }

  /** The moment of the call on a line, if it has one. @param {number} line */
  momentOfLine(line) {
    const moment = firstWhere(this.moments, (each) => each.line >= line);
    return this.moments[moment]?.line === line && this.moments[moment].caller ? moment : null;
  }

  /** All the faults of the frame that a moment is in. @param {number} moment */
  faultsInFrame(moment) {
    const { faults } = this.data;
    const after = (/** @type {number} */ stop) => firstWhere(faults, (fault) => fault.moment > (this.frameEnds[stop] ?? -1));
    return faults.slice(after(this.stopOf(moment) - 1), after(this.stopOf(moment)));
  }

  /** @param {number | null} resource An id. @param {number | null} index @returns {Tile | null} */
  tile(resource, index) {
    const owner = this.resources.get(resource ?? 0);
    return owner && index !== null && this.layoutOf(owner).tiled ? { owner, index } : null;
  }

  /** @param {Pool} pool @param {number} moment */
  sizeOf(pool, moment) {
    return pool.sizes[Math.max(0, firstWhere(pool.sizes, ([since]) => since > moment) - 1)][1];
  }
}
