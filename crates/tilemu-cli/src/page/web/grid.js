// A grid of tiles, drawn at one canvas pixel a tile and scaled up by the browser.

/** More rings than this would hide the tiles. */
const MAX_RINGS = 24;

/** Each state's colour as a pixel of an `ImageData`. */
const PIXELS = Object.fromEntries(
  Object.entries(STATES).map(([state, { colour }]) => {
    const channels = [1, 3, 5].map((digit) => parseInt(colour.slice(digit, digit + 2), 16));
    return [state, new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0]];
  }),
);

class Grid {
  /**
   * @param {Scene} scene
   * @param {Owner} owner
   * @param {Region} region
   * @param {number} cell The side of a tile on screen.
   */
  constructor(scene, owner, region, cell) {
    this.owner = owner;
    this.region = region;
    this.cell = cell;
    const { start, end, columns } = region;
    const rows = Math.ceil((end - start) / columns);
    this.canvas = Object.assign(element("canvas", ""), { width: columns, height: rows });
    this.element = element("div", cell >= 5 ? "grid ruled" : "grid", this.canvas);
    this.element.style.cssText = `--cell: ${cell}px; width: ${columns * cell}px; height: ${rows * cell}px`;
    this.pixels = new Uint32Array(columns * rows);
    scene.paint(owner, region, (state, first, last) => this.fill(this.pixels, state, first, last));
    this.show(this.pixels);
    this.isLit = false;

    const faults = scene.faultingTiles(owner).filter(({ index }) => this.holds(index));
    for (const { index, severity } of faults.slice(-MAX_RINGS)) this.ring(index, severity);
    const { tile, fault } = scene.place;
    const target = tile && !isPool(tile.owner) ? scene.targetOf(tile) : null;
    if (isPool(owner) && target?.pool === owner.id) this.ring(target.tile, "related");
    if (!isPool(owner) && fault?.other?.[0] === owner.id) this.ring(fault.other[1], "related");
    if (tile?.owner === owner) this.ring(tile.index, "focus");
  }

  /** @param {number} index */
  holds(index) {
    return this.region.start <= index && index < this.region.end;
  }

  /** @param {Uint32Array} pixels @param {TileState} state @param {number} first @param {number} last */
  fill(pixels, state, first, last) {
    const { start, end } = this.region;
    pixels.fill(PIXELS[state], clamp(first, start, end) - start, clamp(last, start, end) - start);
  }

  /** @param {Uint32Array<ArrayBuffer>} pixels */
  show(pixels) {
    this.canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), this.region.columns), 0, 0);
  }

  /** Makes one tile easy to find however small it is. @param {number} index @param {Severity | "focus" | "related" | "alias"} kind */
  ring(index, kind) {
    if (!this.holds(index)) return;
    const { start, columns } = this.region;
    const ring = this.element.appendChild(element("i", `ring ${kind}`));
    ring.style.cssText = `left: ${((index - start) % columns) * this.cell}px; top: ${Math.floor((index - start) / columns) * this.cell}px`;
  }

  /** Shows some of the owner's tiles as aliases, in place of any before. @param {Span[]} spans */
  light(spans) {
    const lit = within(spans, this.region.start, this.region.end);
    if (lit.length === 0 && !this.isLit) return;
    this.isLit = lit.length > 0;
    const pixels = this.pixels.slice();
    for (const { start, end } of lit) this.fill(pixels, "alias", start, end);
    this.show(pixels);
    for (const ring of this.element.querySelectorAll(".alias")) ring.remove();
    if (spans.length <= MAX_RINGS) for (const { start, end } of lit) if (end - start === 1) this.ring(start, "alias");
  }

  /** @param {{clientX: number, clientY: number}} point @returns {Tile | null} */
  tileUnder({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top].map((pixel) => Math.max(0, Math.floor(pixel / this.cell)));
    const index = tileAt(this.region, Math.min(x, this.region.columns - 1), y);
    return index === null ? null : { owner: this.owner, index };
  }
}

/** @type {Record<string, [x: number, y: number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * The tile that a key selects in an owner's grids, or `null` if the key means nothing there.
 * @param {KeyboardEvent} event
 * @param {Shape} shape
 * @param {number} index
 */
function tileAfterKey({ key, shiftKey }, shape, index) {
  const at = locate(shape, index);
  const arrow = ARROWS[key];
  if (arrow) {
    const [x, y] = arrow.map((step) => step * (shiftKey ? 8 : 1));
    const lastRow = Math.floor((at.region.end - 1 - at.region.start) / at.region.columns);
    return tileAt(at.region, clamp(at.x + x, 0, at.region.columns - 1), clamp(at.y + y, 0, lastRow)) ?? at.region.end - 1;
  }
  if (key === "Home" || key === "End") return key === "Home" ? at.region.start : at.region.end - 1;
  if (key === "Enter" || key === " ") return index;
  if (key !== "PageUp" && key !== "PageDown") return null;
  const inNextGrid = key === "PageUp" ? at.region.start - 1 : at.region.end;
  const beyond = shiftKey ? index + (key === "PageUp" ? -shape.sheetTiles : shape.sheetTiles) : inNextGrid;
  return beyond < 0 || beyond >= shape.tiles ? index : counterpart(at, locate(shape, beyond).region);
}

/**
 * Makes an element one stop of the Tab key, in which keys move the selected tile.
 * @param {HTMLElement} host
 * @param {Scene} scene
 * @param {Tile} first What the first key selects, unless another tile of its owner is selected.
 * @param {(tile: Tile) => void} select
 */
function selectByKeys(host, scene, first, select) {
  const { owner } = first;
  Object.assign(host, { tabIndex: 0, role: "application", ariaLabel: `Tiles of ${owner.label}. The arrow keys select one.` });
  host.onkeydown = (event) => {
    const selected = scene.place.tile?.owner === owner ? scene.place.tile : null;
    const index = tileAfterKey(event, scene.shapeOf(owner), (selected ?? first).index);
    if (index === null || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    select(selected ? { owner, index } : first);
  };
}
