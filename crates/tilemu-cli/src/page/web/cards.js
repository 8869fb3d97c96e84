// The resources and pools at one place, as cards of grids.

const CARDS_AT_ONCE = 12;
const UNTILED_AT_ONCE = 50;
/** A frame can fault in any number of resources and slices. Each gets a card when its fault is opened. */
const MAX_EXTRA_FOR_FAULTS = 12;
const SHEETS_AT_ONCE = { slice: 6, part: 1 };

/** @param {number} room @param {number} tiles */
const cellSize = (room, tiles) => clamp(Math.floor(room / tiles), 2, 16);
/** @param {Region} region */
const longestSide = ({ start, end, columns }) => Math.max(columns, Math.ceil((end - start) / columns));

/** How much of a replay the reader has unfolded. It outlasts a change of frame. */
class Unfolded {
  cards = CARDS_AT_ONCE;
  untiled = false;
  /** The first slice or part shown. @type {Map<Owner, number>} */
  firstSheet = new Map();
}

class CardBoard {
  /**
   * @param {Scene} scene
   * @param {Unfolded} unfolded
   * @param {() => void} redraw
   * @param {(tile: Tile) => void} select
   */
  constructor(scene, unfolded, redraw, select) {
    this.scene = scene;
    this.unfolded = unfolded;
    this.redraw = redraw;
    this.select = select;
    /** @type {Grid[]} */
    this.grids = [];
    this.elements = this.cards();
  }

  /** What is selected or at fault has a card, even if it is filtered out, folded away or released. */
  pinnedOwners() {
    const { place, faults, replay } = this.scene;
    const atFault = [...new Set(faults.map((fault) => fault.resource).reverse())].slice(0, MAX_EXTRA_FOR_FAULTS);
    const resources = [...atFault, place.fault?.resource, place.fault?.other?.[0]].map((id) => replay.resources.get(id ?? 0));
    return new Set([...resources, place.tile?.owner]);
  }

  /** @returns {HTMLElement[]} */
  cards() {
    const { replay, place, snapshot } = this.scene;
    const pinned = this.pinnedOwners();
    const isListed = (/** @type {Owner} */ owner) =>
      owner.label.toLowerCase().includes(place.filter.toLowerCase()) &&
      (isAlive(owner, place.moment) || (isPool(owner) && snapshot.uses.has(owner.id)));
    const [tiled, pools] = [[...replay.mappings.keys()].filter(isListed), replay.data.pools.filter(isListed)];
    const shown = new Set([...tiled.slice(0, this.unfolded.cards), ...pools.slice(0, this.unfolded.cards), ...pinned]);
    /** @type {HTMLElement[]} */
    const cards = [
      ...replay.data.resources.filter((resource) => shown.has(resource)).map((resource) => this.resourceCard(resource)),
      ...replay.data.pools.filter((pool) => shown.has(pool)).map((pool) => this.poolCard(pool)),
    ];

    const hidden = [...tiled, ...pools].filter((owner) => !shown.has(owner)).length;
    const showMore = () => {
      this.unfolded.cards *= 2;
      this.redraw();
    };
    if (hidden > 0) cards.push(button("more", showMore, `Show more (${grouped(hidden)} hidden)`));
    const untiled = replay.data.resources.filter((resource) => !replay.mappings.has(resource) && !shown.has(resource) && isListed(resource));
    if (untiled.length > 0) cards.push(this.untiledList(untiled));
    const nothing = place.filter ? "No label matches the filter." : "No resource or pool exists at this point.";
    return cards.length > 0 ? cards : [element("p", "empty", nothing)];
  }

  /** They have no tiles, and a program has hundreds, so they are one folded list. @param {Resource[]} resources */
  untiledList(resources) {
    const rows = resources
      .slice(0, UNTILED_AT_ONCE)
      .map((resource) => element("li", "", element("b", "", resource.label), ` ${this.scene.replay.layoutOf(resource).text}`));
    const rest = resources.length - rows.length;
    if (rest > 0) rows.push(element("li", "", `and ${grouped(rest)} more, which the filter finds`));
    const summary = keyed("untiled", element("summary", "", counted(resources.length, "untiled resource")));
    const list = Object.assign(element("details", "untiled", summary, element("ul", "", ...rows)), { open: this.unfolded.untiled });
    list.ontoggle = () => (this.unfolded.untiled = list.open);
    return list;
  }

  /** @param {Owner} owner @param {string} count @param {HTMLElement[]} contents */
  card(owner, count, ...contents) {
    const { place, faultsOfResource } = this.scene;
    const heading = element("hgroup", "", element("h3", "", owner.label), element("p", "", count));
    const card = element("section", `card ${isPool(owner) ? "pool" : "resource"}`, heading, ...contents);
    if (isPool(owner)) return card;
    card.classList.toggle("absent", !isAlive(owner, place.moment));
    card.classList.toggle("at-fault", place.fault?.resource === owner.id);
    const gravest = faultsOfResource.get(owner.id)?.at(-1);
    if (gravest) card.classList.add(gravest.severity);
    return card;
  }

  /** @param {Resource} resource */
  resourceCard(resource) {
    const { replay, place, snapshot } = this.scene;
    const { tiled, text } = replay.layoutOf(resource);
    const absence = isAlive(resource, place.moment) ? null : place.moment < resource.from ? absenceBefore(resource) : "released";
    if (!tiled) return this.card(resource, absence ? `untiled, ${absence}` : "untiled", element("p", "", text));
    const count = `${grouped(tilesIn(snapshot.runs.get(resource) ?? []))} of ${grouped(mostTiles(replay, resource))} mapped`;
    return this.card(resource, absence ?? count, element("p", "", text), ...this.sheets(resource));
  }

  /** @param {Pool} pool */
  poolCard(pool) {
    const { replay, moment } = this.scene.place;
    const [uses, size] = [this.scene.usesOf(pool), replay.sizeOf(pool, moment)];
    const [mapped, shared] = [tilesIn(uses), tilesIn(this.scene.snapshot.shared.get(pool.id) ?? [])];
    const pastEnd = tilesIn(within(uses, size, Infinity).map(({ start, end }) => ({ start: Math.max(start, size), end })));
    const facts = [
      isAlive(pool, moment) ? "tile pool" : moment < pool.from ? "tile pool, not created yet" : "released tile pool",
      shared > 0 && `${grouped(shared)} shared`,
      pastEnd > 0 && `${grouped(pastEnd)} past its end`,
    ];
    const meter = Object.assign(element("meter", ""), { max: size, value: mapped - pastEnd, ariaLabel: "Share in use" });
    const occupancy = `${grouped(mapped - pastEnd)} of ${grouped(size)} in use`;
    return this.card(pool, occupancy, element("p", "", joined(" · ", ...facts)), meter, ...this.sheets(pool));
  }

  /** A few slices or parts, with those that hold a fault or the selected tile, and a field to choose others. @param {Owner} owner */
  sheets(owner) {
    const { scene, unfolded } = this;
    const shape = scene.shapeOf(owner);
    if (shape.tiles === 0) return [];
    const [count, atOnce] = [Math.ceil(shape.tiles / shape.sheetTiles), SHEETS_AT_ONCE[shape.sheetNoun]];
    const sheetOf = (/** @type {{index: number}} */ { index }) => Math.floor(index / shape.sheetTiles);
    const selected = scene.place.tile?.owner === owner ? [sheetOf(scene.place.tile)] : [];
    const faulting = [...new Set(scene.faultingTiles(owner).map(sheetOf).reverse())].slice(0, MAX_EXTRA_FOR_FAULTS);
    const first = clamp(unfolded.firstSheet.get(owner) ?? 0, 0, count - atOnce);
    const paged = Array.from({ length: Math.min(count, atOnce) }, (_, nth) => first + nth);
    const shown = [...new Set([...paged, ...selected, ...faulting])].sort((one, other) => one - other);

    const key = `${isPool(owner) ? "pool" : "resource"}-${owner.id}`;
    const sheets = keyed(key, element("div", "sheets", ...shown.map((sheet) => this.sheet(owner, shape, sheet))));
    selectByKeys(sheets, scene, { owner, index: first * shape.sheetTiles }, this.select);
    if (count <= atOnce) return [sheets];
    const turnTo = (/** @type {number} */ sheet) => {
      unfolded.firstSheet.set(owner, sheet);
      this.redraw();
    };
    return [stepper(`${key}-sheet`, { noun: shape.sheetNoun, value: first, first: 0, count, stride: atOnce }, turnTo), sheets];
  }

  /** @param {Owner} owner @param {Shape} shape @param {number} sheet */
  sheet(owner, shape, sheet) {
    const regions = shape.regions(sheet);
    const isTexture = shape.sheetNoun === "slice";
    const room = isTexture && shape.tiles > shape.sheetTiles ? 256 : 320;
    const cell = cellSize(room, isTexture ? longestSide(regions[0]) : regions[0].columns);
    const figures = regions.map((region) => {
      const side = isTexture ? Math.max(cell, cellSize(32, longestSide(region))) : cell;
      const grid = new Grid(this.scene, owner, region, side * this.scene.place.zoom);
      this.grids.push(grid);
      return element("figure", "", element("figcaption", "", region.name), grid.element);
    });
    const [largest, ...smaller] = figures;
    const grids = element("div", isTexture ? "grids" : "grids stacked", largest, element("div", "smaller", ...smaller));
    return element("div", "sheet", element("p", "", shape.sheetName(sheet)), grids);
  }

  /** @param {{clientX: number, clientY: number}} point */
  tileUnder(point) {
    const top = document.elementFromPoint(point.clientX, point.clientY);
    return this.grids.find((grid) => grid.element.contains(top))?.tileUnder(point) ?? null;
  }
}
