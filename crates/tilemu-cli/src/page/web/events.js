// All that happened to one tile.

/** @typedef {{moment: number, kind: "life" | "map" | "unmap" | "write" | Severity, text: string, fault?: Fault}} TileEvent */

/** In order of time. @param {Replay} replay @param {Tile} tile @returns {TileEvent[]} */
function eventsOf(replay, { owner, index }) {
  const own = isPool(owner) ? poolTileEvents(replay, owner, index) : resourceTileEvents(replay, owner, index);
  const noun = isPool(owner) ? "pool" : "resource";
  /** @type {TileEvent[]} */
  const events = [{ moment: owner.from, kind: "life", text: owner.isKeptLate ? "first kept in the page" : `${noun} created` }, ...own];
  if (owner.until !== null) events.push({ moment: owner.until, kind: "life", text: `${noun} released` });
  return events.sort((one, other) => one.moment - other.moment);
}

/** @param {Replay} replay @param {number} pool An id. @param {number} index */
function poolTileName(replay, pool, index) {
  const owner = replay.pools.get(pool);
  return owner ? tileName(replay, { owner, index }) : `tile ${index} of a pool that is not shown`;
}

/** @param {Fault} fault @returns {TileEvent} */
const faultEvent = (fault) => ({ moment: fault.moment, kind: fault.severity, text: `${fault.severity}[${fault.code}]`, fault });

/** @param {Replay} replay @param {Resource} resource @param {number} index */
function resourceTileEvents(replay, resource, index) {
  /** @type {TileEvent[]} */
  const events = [];
  for (const { moment, runs } of replay.mappings.get(resource)?.changes ?? []) {
    const [run] = within(runs, index, index + 1);
    if (run?.pool) events.push({ moment, kind: "map", text: `mapped to ${poolTileName(replay, run.pool, poolTileOf(run, index))}` });
    else if (run) events.push({ moment, kind: "unmap", text: "unmapped" });
  }
  for (const { moment, runs } of replay.writes.get(resource) ?? []) {
    if (within(runs, index, index + 1).length > 0) events.push({ moment, kind: "write", text: "written" });
  }
  const isThis = (/** @type {number | null} */ id, /** @type {number | null} */ tile) => id === resource.id && tile === index;
  const faults = replay.data.faults.filter((fault) => isThis(fault.resource, fault.tile) || (fault.other && isThis(...fault.other)));
  return [...events, ...faults.map(faultEvent)];
}

/** What happened through each resource while it pointed there. @param {Replay} replay @param {Pool} pool @param {number} index */
function poolTileEvents(replay, pool, index) {
  /** @type {TileEvent[]} */
  const resizes = pool.sizes.slice(1).map(([moment, tiles]) => ({ moment, kind: "life", text: `pool resized to ${counted(tiles, "tile")}` }));
  const users = [...replay.mappings].filter(([, { changes }]) =>
    changes.some(({ runs }) => runs.some((run) => tilesOnto(run, pool.id, index).length > 0)),
  );
  return [...resizes, ...users.flatMap(([resource, { changes }]) => eventsThrough(replay, resource, changes, pool, index))];
}

/** @param {Replay} replay @param {Resource} resource @param {Change[]} changes @param {Pool} pool @param {number} index */
function eventsThrough(replay, resource, changes, pool, index) {
  /** @type {TileEvent[]} */
  const events = [];
  /** The resource's tiles that point at the pool tile so far. @type {Span[]} */
  const users = [];
  /** @param {number} moment @param {TileEvent["kind"]} kind @param {string} verb @param {Span[]} spans */
  const add = (moment, kind, verb, spans) => {
    if (spans.length === 0) return;
    const more = tilesIn(spans) > 1 ? ` and ${grouped(tilesIn(spans) - 1)} more` : "";
    events.push({ moment, kind, text: `${verb} ${tileName(replay, { owner: resource, index: spans[0].start })}${more}` });
  };
  const usersIn = (/** @type {Span} */ { start, end }) =>
    within(users, start, end).map((user) => ({ start: Math.max(user.start, start), end: Math.min(user.end, end) }));

  /** @param {Change} change */
  const remap = ({ moment, runs }) => {
    add(moment, "unmap", "unmapped from", runs.flatMap(usersIn));
    add(moment, "map", "mapped by", runs.flatMap((run) => tilesOnto(run, pool.id, index)));
    for (const run of runs) replaceSpans(users, run, tilesOnto(run, pool.id, index));
  };
  const faults = replay.data.faults.filter((fault) => fault.resource === resource.id && fault.tile !== null);
  const steps = [
    ...changes.map((change) => ({ moment: change.moment, take: () => remap(change) })),
    ...(replay.writes.get(resource) ?? []).map(({ moment, runs }) => ({ moment, take: () => add(moment, "write", "written through", runs.flatMap(usersIn)) })),
    ...faults.map((fault) => ({ moment: fault.moment, take: () => within(users, fault.tile ?? 0, (fault.tile ?? 0) + 1).length > 0 && events.push(faultEvent(fault)) })),
  ];
  for (const step of steps.sort((one, other) => one.moment - other.moment)) step.take();
  if (resource.until !== null) add(resource.until, "unmap", "released with", users);
  return events;
}

/** Puts `replacement` in place of whatever part of the sorted `spans` lies in `gap`. @param {Span[]} spans @param {Span} gap @param {Span[]} replacement */
function replaceSpans(spans, gap, replacement) {
  const first = firstWhere(spans, ({ end }) => end > gap.start);
  const met = within(spans, gap.start, gap.end);
  const before = met.slice(0, 1).map(({ start }) => ({ start, end: gap.start }));
  const after = met.slice(-1).map(({ end }) => ({ start: gap.end, end }));
  spans.splice(first, met.length, ...[...before, ...replacement, ...after].filter(({ start, end }) => start < end));
}
