// The selected tile: its neighbours enlarged, what it is now, and its history.

const MAGNIFIER = { columns: 13, rows: 5 };
const EVENTS_AT_ONCE = 50;
/** A page of events also shows the ends of its neighbours. */
const EVENTS_OVERLAP = 5;

class Inspector {
  /** Finding a tile's events takes a pass over the whole history. @type {{tile: Tile, events: TileEvent[]} | null} */
  latest = null;

  /** @param {Scene} scene @param {Go} go @param {(tile: Tile) => void} select */
  draw(scene, go, select) {
    const { place, replay } = scene;
    const { tile } = place;
    byId("no-tile", HTMLElement).hidden = tile !== null;
    byId("tile", HTMLElement).hidden = tile === null;
    if (!tile) return;

    const facts = scene.facts(tile).map(({ lead, tile: other }, nth) => {
      const name = other ? link(`fact-${nth}`, { ...place, tile: other }, go, tileName(replay, other)) : "";
      return element("li", "", lead, name);
    });
    const [name, heading] = [tileName(replay, tile), byId("tile-name", HTMLElement)];
    // A screen reader says the name again whenever it is set.
    if (heading.textContent !== name) heading.textContent = name;
    byId("facts", HTMLElement).replaceChildren(...facts);
    byId("magnifier", HTMLElement).replaceChildren(magnifier(scene, tile, select));
    this.drawHistory(place, tile, go);
  }

  /** @param {Place} place @param {Tile} tile @param {Go} go */
  drawHistory(place, tile, go) {
    if (this.latest?.tile.owner !== tile.owner || this.latest.tile.index !== tile.index) {
      this.latest = { tile, events: eventsOf(place.replay, tile) };
    }
    const { events } = this.latest;
    const latest = firstWhere(events, ({ moment }) => moment > place.moment) - 1;
    const pageStart = Math.max(latest, 0) - (Math.max(latest, 0) % EVENTS_AT_ONCE);
    const [start, end] = [Math.max(pageStart - EVENTS_OVERLAP, 0), Math.min(pageStart + EVENTS_AT_ONCE + EVENTS_OVERLAP, events.length)];
    const linkTo = (/** @type {string} */ key, /** @type {TileEvent} */ { moment, fault }, /** @type {(Node | string)[]} */ ...words) =>
      link(key, { ...place, moment, fault: fault ?? place.fault }, go, ...words);

    const items = events.slice(start, end).map((event, nth) => {
      const anchor = linkTo(`event-${start + nth}`, event, ...eventWords(place.replay, event));
      if (start + nth === latest) anchor.ariaCurrent = "step";
      return element("li", `event ${event.kind}${event.moment > place.moment ? " later" : ""}`, anchor);
    });
    if (start > 0) items.unshift(element("li", "rest", linkTo("earlier-events", events[start - 1], `${grouped(start)} earlier`)));
    if (end < events.length) items.push(element("li", "rest", linkTo("later-events", events[end], `${grouped(events.length - end)} later`)));
    const list = byId("events", HTMLElement);
    list.replaceChildren(...items);
    list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }
}

/** Where changes were gathered, only the line by which one had happened is known. @param {Replay} replay @param {TileEvent} event */
function eventWords(replay, { moment, kind, text, fault }) {
  const { frame, line, caller, isAlone } = replay.moments[moment];
  const [call, site] = (isAlone || fault) && caller ? caller : [null, null];
  const when = joined(" · ", joined(", ", `frame ${grouped(frame)}`, lineName(replay, call === null ? "by" : "", line)), shortSite(site));
  return [element("span", "", kind === "write" && call ? `${text} by ${call}` : text), element("small", "", when)];
}

/** The tiles around one, large, with their columns and rows. @param {Scene} scene @param {Tile} tile @param {(tile: Tile) => void} select */
function magnifier(scene, tile, select) {
  const { owner } = tile;
  const { region, x, y } = locate(scene.shapeOf(owner), tile.index);
  const around = (/** @type {number} */ centre, /** @type {number} */ most, /** @type {number} */ all) =>
    Array.from({ length: Math.min(most, all) }, (_, nth) => clamp(centre - (most >> 1), 0, all - most) + nth);
  const columns = around(x, MAGNIFIER.columns, region.columns);
  const rows = around(y, MAGNIFIER.rows, Math.ceil((region.end - region.start) / region.columns));
  const isLinear = isPool(owner) || scene.replay.layoutOf(owner).buffer;

  const row = (/** @type {number} */ row) => {
    const indices = columns.flatMap((column) => tileAt(region, column, row) ?? []);
    const cells = indices.map((index) => Object.assign(element("td", index === tile.index ? "selected" : ""), { onclick: () => select({ owner, index }) }));
    /** @type {Fill} */
    const fill = (state, start, end) => cells.forEach((cell, nth) => start <= indices[nth] && indices[nth] < end && (cell.style.background = STATES[state].colour));
    if (indices.length > 0) scene.paint(owner, { start: indices[0], end: indices[0] + indices.length }, fill);
    return element("tr", "", element("th", "", `${isLinear ? region.start + row * region.columns : row}`), ...cells);
  };
  const head = element("tr", "", element("th", ""), ...columns.map((column) => element("th", "", `${column}`)));
  const table = keyed("magnifier", element("table", "", head, ...rows.map(row)));
  selectByKeys(table, scene, tile, select);
  return table;
}
