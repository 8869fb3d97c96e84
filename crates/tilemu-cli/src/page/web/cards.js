// One moment of a replay as cards of grids, and what each of their tiles means.

const CARDS_AT_ONCE = 12;
const SLICES_AT_ONCE = 6;
/** A larger pool or buffer is shown a part at a time. */
const TILES_AT_ONCE = 65536;
const NAMED_ALIASES = 4;

/** @param {number} number */
const grouped = (number) => number.toLocaleString("en-US");
/** @param {{start: number, end: number}[]} spans */
const tilesIn = (spans) => spans.reduce((sum, span) => sum + span.end - span.start, 0);
/** @param {number} room @param {number} tiles */
const cellSize = (room, tiles) => Math.min(Math.max(Math.floor(room / tiles), 2), 16);
/** @param {Lifetime} object @param {string} count */
const heading = (object, count) => element("hgroup", "", element("h3", "", object.label), element("p", "", count));

/** What the reader has chosen to look at. It outlasts a change of frame. */
class Choices {
  filter = "";
  cards = CARDS_AT_ONCE;
  /** @type {ReportText | null} */
  report = null;
  /** The first slice or part shown. @type {Map<Resource | Pool, number>} */
  firstSheet = new Map();
}

/** The cards of the resources and pools at one moment. */
class CardBoard {
  /**
   * @param {Replay} replay
   * @param {Snapshot} snapshot
   * @param {number} moment
   * @param {Fault[]} faults
   * @param {Choices} choices
   * @param {() => void} redraw
   */
  constructor(replay, snapshot, moment, faults, choices, redraw) {
    this.replay = replay;
    this.snapshot = snapshot;
    this.moment = moment;
    this.faults = faults;
    this.choices = choices;
    this.redraw = redraw;
    /** @type {Grid[]} */
    this.grids = [];
  }

  cards() {
    const { choices, snapshot } = this;
    const matches = (/** @type {Lifetime} */ object) => object.label.toLowerCase().includes(choices.filter.toLowerCase());
    const resources = [...snapshot.runs.keys()].filter(matches);
    const pools = this.replay.pools.filter((pool) => matches(pool) && (isAlive(pool, this.moment) || snapshot.uses.has(pool.id)));
    const shown = resources.filter((resource, nth) => nth < choices.cards || resource.id === choices.report?.resource);
    const shownPools = pools.slice(0, choices.cards);
    /** @type {HTMLElement[]} */
    const cards = [...shown.map((resource) => this.resourceCard(resource)), ...shownPools.map((pool) => this.poolCard(pool))];

    const hidden = resources.length + pools.length - cards.length;
    if (hidden > 0) {
      const more = element("button", "", `Show more (${grouped(hidden)} hidden)`);
      more.onclick = () => {
        choices.cards *= 2;
        this.redraw();
      };
      cards.push(more);
    }
    for (const grid of this.grids) grid.draw([]);
    const nothing = choices.filter ? "No label matches the filter." : "No resource or pool exists at this point.";
    return cards.length > 0 ? cards : [element("p", "empty", nothing)];
  }

  /** @param {Resource} resource */
  resourceCard(resource) {
    const layout = this.replay.layouts[resource.layout];
    if (!layout.tiled) return element("section", "card resource", heading(resource, "untiled"), element("p", "", layout.text));
    const [mapped, total] = [tilesIn(this.snapshot.runs.get(resource) ?? []), layout.slices * layout.sliceTiles];
    const card = element("section", "card resource", heading(resource, `${grouped(mapped)} of ${grouped(total)} mapped`));
    card.append(element("p", "", layout.text));
    if (layout.buffer) card.append(...this.parts(resource, total, (grid) => this.paintResource(grid, resource, false)));
    else card.append(...this.slices(resource, layout));
    return card;
  }

  /** @param {Pool} pool */
  poolCard(pool) {
    const uses = this.snapshot.uses.get(pool.id) ?? [];
    const [, size] = pool.sizes[firstWhere(pool.sizes, ([moment]) => moment > this.moment) - 1];
    const [mapped, shared] = [tilesIn(uses), tilesIn(uses.filter((use) => use.users > 1))];
    const pastEnd = tilesIn(within(uses, size, Infinity).map(({ start, end }) => ({ start: Math.max(start, size), end })));
    const facts = [
      isAlive(pool, this.moment) ? "tile pool" : "released tile pool",
      shared > 0 && `${grouped(shared)} shared`,
      pastEnd > 0 && `${grouped(pastEnd)} past its end`,
    ];
    const meter = Object.assign(element("meter", ""), { max: size, value: mapped - pastEnd });
    const parts = this.parts(pool, Math.max(size, uses.at(-1)?.end ?? 0), (grid) => {
      for (const use of within(uses, grid.start, grid.end)) grid.fill(use.users > 1 ? "shared" : "mapped", use.start, use.end);
    });
    const text = element("p", "", facts.filter(Boolean).join(" · "));
    const occupancy = `${grouped(mapped - pastEnd)} of ${grouped(size)} in use`;
    return element("section", "card pool", heading(pool, occupancy), text, meter, ...parts);
  }

  /** @param {Resource} resource @param {Layout} layout */
  slices(resource, layout) {
    const longestSide = (/** @type {Mip} */ mip) => Math.max(mip.columns, mip.tiles / mip.columns);
    const cell = cellSize(layout.slices > 1 ? 256 : 352, longestSide(layout.mips[0]));
    return this.sheets(resource, "slice", layout.slices, SLICES_AT_ONCE, (slice) => {
      const figures = layout.mips.map((mip) => {
        const start = slice * layout.sliceTiles + mip.first;
        const grid = this.grid(resource, start, mip.tiles, mip.columns, Math.max(cell, cellSize(32, longestSide(mip))));
        this.paintResource(grid, resource, mip.packed);
        return element("figure", "", element("figcaption", "", mip.name), grid.element);
      });
      return [element("p", "", layout.slices > 1 ? `slice ${slice}` : ""), element("div", "grids", ...figures)];
    });
  }

  /**
   * The tiles of a pool or a buffer as one grid, a part at a time.
   * @param {Resource | Pool} owner
   * @param {number} total
   * @param {(grid: Grid) => void} paint
   */
  parts(owner, total, paint) {
    const columns = Math.min(total, 256, Math.max(16, 2 ** Math.ceil(Math.log2(2 * total) / 2)));
    return this.sheets(owner, "part", Math.ceil(total / TILES_AT_ONCE), 1, (part) => {
      const start = part * TILES_AT_ONCE;
      const grid = this.grid(owner, start, Math.min(total - start, TILES_AT_ONCE), columns, cellSize(320, columns));
      paint(grid);
      const range = `tiles ${grouped(start)} to ${grouped(grid.end - 1)}`;
      return [element("p", "", total > TILES_AT_ONCE ? range : ""), grid.element];
    });
  }

  /**
   * A few of `count` sheets (slices or parts), and a field to choose others.
   * @param {Resource | Pool} owner
   * @param {string} noun
   * @param {number} count
   * @param {number} atOnce
   * @param {(nth: number) => HTMLElement[]} sheet
   * @returns {HTMLElement[]}
   */
  sheets(owner, noun, count, atOnce, sheet) {
    const first = Math.max(0, Math.min(this.choices.firstSheet.get(owner) ?? 0, count - atOnce));
    const shown = Array.from({ length: Math.min(count, atOnce) }, (_, nth) => element("div", "sheet", ...sheet(first + nth)));
    const sheets = element("div", "sheets", ...shown);
    if (count <= atOnce) return [sheets];
    const field = Object.assign(element("input", ""), { type: "number", min: "0", max: `${count - 1}`, value: `${first}` });
    field.onchange = () => {
      this.choices.firstSheet.set(owner, Math.floor(field.valueAsNumber) || 0);
      requestAnimationFrame(this.redraw);
    };
    return [element("label", "pager", `from ${noun}`, field, `of ${grouped(count)}`), sheets];
  }

  /** @param {ConstructorParameters<typeof Grid>} shape */
  grid(...shape) {
    const grid = new Grid(...shape);
    this.grids.push(grid);
    return grid;
  }

  /** @param {Grid} grid @param {Resource} resource @param {boolean} packed */
  paintResource(grid, resource, packed) {
    for (const whole of within(this.snapshot.runs.get(resource) ?? [], grid.start, grid.end)) {
      const run = cut(whole, Math.max(whole.start, grid.start), Math.min(whole.end, grid.end));
      grid.fill(packed ? "packed" : "mapped", run.start, run.end);
      if (packed) continue;
      for (const use of within(this.snapshot.uses.get(run.pool) ?? [], run.offset, poolTileOf(run, run.end - 1) + 1)) {
        const [start, end] = [use.start, use.end].map((tile) => run.start + tile - run.offset);
        if (use.users > 1) grid.fill("shared", Math.max(start, run.start), run.step ? Math.min(end, run.end) : run.end);
      }
    }
    const faults = this.faults.filter(([, id, tile]) => id === resource.id && grid.start <= tile && tile < grid.end);
    for (const [, , tile] of faults) {
      grid.fill("faulting", tile, tile + 1);
      if (faults.length <= MAX_RINGS) grid.ring(tile, "faulting");
    }
    const { report } = this.choices;
    if (report?.moment === this.moment && report.resource === resource.id && report.tile !== null) {
      grid.fill("faulting", report.tile, report.tile + 1);
      grid.ring(report.tile, "faulting")?.classList.add("focus");
    }
  }

  /** As a report names it. @param {Resource} resource @param {number} tile */
  tileName(resource, tile) {
    const { buffer, slices, sliceTiles, mips } = this.replay.layouts[resource.layout];
    const owner = `${slices > 1 ? `slice ${Math.floor(tile / sliceTiles)} of ` : ""}"${resource.label}"`;
    if (buffer) return `tile ${tile} of ${owner}`;
    const mip = mips[firstWhere(mips, ({ first }) => first > tile % sliceTiles) - 1];
    const nth = (tile % sliceTiles) - mip.first;
    if (mip.packed) return `tile ${nth} of the mip tail of ${owner}`;
    return `tile (${nth % mip.columns}, ${Math.floor(nth / mip.columns)}) of ${mip.name} of ${owner}`;
  }

  /** @param {number} id @param {number} tile */
  poolTileName(id, tile) {
    const pool = this.replay.pools.find((pool) => pool.id === id);
    return `tile ${tile} of ${pool ? `"${pool.label}"` : "a pool that is not drawn"}`;
  }

  /**
   * Lights a tile's pool tile and everything that points at it, and returns lines that describe it.
   * @param {Resource | Pool} owner
   * @param {number} tile
   */
  inspect(owner, tile) {
    const resource = "layout" in owner ? owner : null;
    const target = resource ? this.snapshot.target(resource, tile) : { pool: owner.id, tile };
    const aliases = target ? this.snapshot.aliases(target.pool, target.tile) : [];
    for (const grid of this.grids) {
      const isTarget = target && "sizes" in grid.owner && grid.owner.id === target.pool;
      grid.draw(isTarget ? [{ start: target.tile, end: target.tile + 1 }] : aliases.filter((alias) => alias.resource === grid.owner));
    }

    const lines = [resource ? this.tileName(resource, tile) : this.poolTileName(owner.id, tile)];
    if (resource) lines.push(target ? `mapped to ${this.poolTileName(target.pool, target.tile)}` : "unmapped");
    else if (aliases.length === 0) lines.push("nothing maps it");
    const others = tilesIn(aliases) - (resource && target ? 1 : 0);
    const named = aliases
      .slice(0, NAMED_ALIASES + 1)
      .flatMap(({ resource, start, end }) =>
        Array.from({ length: Math.min(end - start, NAMED_ALIASES + 1) }, (_, nth) => ({ resource, tile: start + nth })),
      )
      .filter((alias) => alias.resource !== resource || alias.tile !== tile)
      .slice(0, NAMED_ALIASES);
    lines.push(...named.map((alias) => `${resource ? "shared with" : "mapped by"} ${this.tileName(alias.resource, alias.tile)}`));
    if (others > named.length) lines.push(`and ${grouped(others - named.length)} more`);
    const faults = this.faults.filter((fault) => fault[1] === resource?.id && fault[2] === tile);
    return [...lines, ...new Set(faults.map(([, , , report]) => `fault: ${this.replay.reports[report].code}`))];
  }
}
