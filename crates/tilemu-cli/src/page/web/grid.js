// A grid of tiles, drawn at one canvas pixel a tile and scaled up by the browser.

const COLOURS = {
  unmapped: "#2a3444",
  mapped: "#4cb8e8",
  shared: "#6a5bb5",
  packed: "#5fd39a",
  faulting: "#ff5c68",
  alias: "#ffe27a",
};
const MAX_RINGS = 24;

/** @typedef {keyof typeof COLOURS} TileState */

/** Each colour as a pixel of an `ImageData`. */
const PIXELS = Object.fromEntries(
  Object.entries(COLOURS).map(([state, hex]) => {
    const channels = [1, 3, 5].map((digit) => parseInt(hex.slice(digit, digit + 2), 16));
    return [state, new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0]];
  }),
);

/**
 * Strings become text nodes, which is how a trace's labels stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

class Grid {
  /**
   * @param {Resource | Pool} owner
   * @param {number} start The index of its first tile in the owner.
   * @param {number} tiles
   * @param {number} columns
   * @param {number} cell The side of a tile on screen.
   */
  constructor(owner, start, tiles, columns, cell) {
    this.owner = owner;
    this.start = start;
    this.end = start + tiles;
    this.columns = columns;
    this.cell = cell;
    const rows = Math.ceil(tiles / columns);
    this.canvas = Object.assign(element("canvas", ""), { width: columns, height: rows });
    this.element = element("div", cell >= 5 ? "grid ruled" : "grid", this.canvas);
    this.element.style.cssText = `--cell: ${cell}px; width: ${columns * cell}px; height: ${rows * cell}px`;
    this.pixels = new Uint32Array(columns * rows).fill(PIXELS.unmapped, 0, tiles);
  }

  /** @param {TileState} state @param {number} start @param {number} end */
  fill(state, start, end, pixels = this.pixels) {
    const inside = (/** @type {number} */ tile) => Math.min(Math.max(tile, this.start), this.end) - this.start;
    pixels.fill(PIXELS[state], inside(start), inside(end));
  }

  /** Makes one tile easy to find however small it is. @param {number} tile @param {TileState} state */
  ring(tile, state) {
    if (tile < this.start || tile >= this.end) return null;
    const [x, y] = [(tile - this.start) % this.columns, Math.floor((tile - this.start) / this.columns)];
    const ring = element("i", `ring ${state}`);
    ring.style.cssText = `left: ${x * this.cell}px; top: ${y * this.cell}px; color: ${COLOURS[state]}`;
    return this.element.appendChild(ring);
  }

  /** Shows the grid with some tiles lit as aliases. @param {{start: number, end: number}[]} lit */
  draw(lit) {
    const pixels = this.pixels.slice();
    for (const { start, end } of lit) this.fill("alias", start, end, pixels);
    this.canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), this.columns), 0, 0);
    for (const ring of this.element.querySelectorAll(".alias")) ring.remove();
    if (lit.length > MAX_RINGS) return;
    for (const { start, end } of lit) if (end - start === 1) this.ring(start, "alias");
  }

  /** @param {MouseEvent} event */
  tileUnder(event) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top].map((pixel) => Math.max(0, Math.floor(pixel / this.cell)));
    const tile = this.start + y * this.columns + Math.min(x, this.columns - 1);
    return tile < this.end ? tile : null;
  }
}
