// Where the reader is, and that as the page's address.

/**
 * @typedef {object} Place
 * @property {Replay} replay
 * @property {number} moment
 * @property {Fault | null} fault The one whose report is open. Like the tile, it outlasts a change of frame.
 * @property {Tile | null} tile
 * @property {number} zoom
 * @property {string} filter
 */

const MAX_ZOOM = 16;

/** @param {Place} place @param {Fault} fault @returns {Place} */
function placeOfFault(place, fault) {
  return { ...place, moment: fault.moment, fault, tile: place.replay.tile(fault.resource, fault.tile) };
}

/** The first error, or else the first warning, or else the last frame. @param {Replay} replay @returns {Place} */
function openingPlace(replay) {
  const first = (/** @type {Severity} */ severity) => replay.data.faults.find((fault) => fault.severity === severity);
  const fault = first("error") ?? first("warning");
  const end = { replay, moment: replay.moments.length - 1, fault: null, tile: null, zoom: 1, filter: "" };
  return fault ? placeOfFault(end, fault) : end;
}

/** @param {Place} place */
function addressOf({ replay, moment, fault, tile, zoom, filter }) {
  const { frame, line, caller } = replay.moments[moment];
  const fields = {
    replay: replay.position + 1,
    ...(caller ? { line } : { frame }),
    ...(fault && { fault: replay.data.faults.indexOf(fault) + 1 }),
    ...(tile && { [isPool(tile.owner) ? "pool" : "resource"]: tile.owner.id, tile: tile.index }),
    ...(zoom > 1 && { zoom }),
    ...(filter && { filter }),
  };
  return `#${new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, `${value}`]))}`;
}

/**
 * The page may have been written again since the address was made, so what names nothing is ignored.
 * @param {string} address
 * @param {(position: number) => Replay | null} replayAt
 * @returns {Place | null}
 */
function placeAt(address, replayAt) {
  const fields = new URLSearchParams(address.slice(1));
  const number = (/** @type {string} */ name) => (/^\d{1,15}$/.test(fields.get(name) ?? "") ? Number(fields.get(name)) : null);
  const replay = replayAt((number("replay") ?? 0) - 1);
  if (!replay) return null;
  const [line, frame, index] = [number("line"), number("frame"), number("tile")];
  const moment = line === null ? null : replay.momentOfLine(line);
  const owner = replay.pools.get(number("pool") ?? 0) ?? replay.resources.get(number("resource") ?? 0);
  return {
    replay,
    moment: moment ?? replay.endOfFrame(frame ?? Infinity),
    fault: replay.data.faults[(number("fault") ?? 0) - 1] ?? null,
    tile: owner && index !== null && index < mostTiles(replay, owner) ? { owner, index } : null,
    zoom: clamp(number("zoom") ?? 1, 1, MAX_ZOOM),
    filter: fields.get("filter") ?? "",
  };
}

/** @param {Replay} replay @param {Owner} owner */
function mostTiles(replay, owner) {
  if (isPool(owner)) return owner.sizes.reduce((most, [, tiles]) => Math.max(most, tiles), 0);
  const { tiled, slices, sliceTiles } = replay.layoutOf(owner);
  return tiled ? slices * sliceTiles : 0;
}

/** The same frame, report and tile in another replay, as far as it has them. @param {Place} place @param {Replay} replay @returns {Place} */
function samePlaceIn(place, replay) {
  if (replay === place.replay) return place;
  if (place.replay.data.resources.length === 0 && !place.fault) return { ...openingPlace(replay), zoom: place.zoom };
  const { frame, line, caller } = place.replay.moments[place.moment];
  // A program makes other calls under each profile, so only the lines of one trace correspond.
  const isSameTrace = replay.data.file === place.replay.data.file && !replay.data.isOfProgram;
  const moment = (caller && isSameTrace ? replay.momentOfLine(line) : null) ?? replay.endOfFrame(frame);
  const fault = place.fault && sameFaultIn(place.replay, place.fault, replay, isSameTrace);
  const followsFault = fault && place.fault?.moment === place.moment && replay.moments[fault.moment].frame === frame;
  const tile = place.tile && sameTileIn(place.replay, place.tile, replay);
  return { ...place, replay, moment: followsFault ? fault.moment : moment, fault, tile };
}

/** @param {Replay} from @param {Fault} fault @param {Replay} to @param {boolean} isSameTrace */
function sameFaultIn(from, fault, to, isSameTrace) {
  if (fault.report === null) return null;
  const { mistake } = from.data.reports[fault.report];
  const faults = to.faultsOfReport[to.data.reports.findIndex((report) => report.mistake === mistake)] ?? [];
  const measure = isSameTrace ? "line" : "frame";
  return faults.find(({ moment }) => to.moments[moment][measure] >= from.moments[fault.moment][measure]) ?? faults.at(-1) ?? null;
}

/** A mip that one profile packs and another does not is at another index. @param {Replay} from @param {Tile} tile @param {Replay} to */
function sameTileIn(from, { owner, index }, to) {
  /** @type {Owner[]} */
  const namesakes = (isPool(owner) ? to.data.pools : to.data.resources).filter(({ label }) => label === owner.label);
  const same = namesakes.find(({ id }) => id === owner.id) ?? namesakes[0];
  if (!same) return null;
  if (isPool(owner) || isPool(same) || from.layoutOf(owner).buffer) return index < mostTiles(to, same) ? { owner: same, index } : null;
  const [before, now] = [from.layoutOf(owner), to.layoutOf(same)];
  if (before.text !== now.text || !now.tiled) return null;
  const { sheet, nth, region } = locate(resourceShape(before), index);
  const regions = resourceShape(now).regions(sheet);
  const { start, end } = regions[Math.min(nth, regions.length - 1)];
  return { owner: same, index: Math.min(start + index - region.start, end - 1) };
}
