// How the tiles of a resource or a pool are laid out in grids, and what they are called.

/** A larger pool or buffer is shown a part at a time. */
const TILES_IN_A_PART = 65536;
const FACES = ["+X", "−X", "+Y", "−Y", "+Z", "−Z"];

/**
 * @typedef {Span & {name: string, columns: number}} Region The tiles of one grid.
 *
 * @typedef {object} Shape A sheet is a slice of a texture, or a part of a buffer or pool.
 * @property {"slice" | "part"} sheetNoun
 * @property {number} sheetTiles
 * @property {number} tiles
 * @property {(sheet: number) => string} sheetName
 * @property {(sheet: number) => Region[]} regions
 */

/** @param {Layout} layout @param {number} slice */
function sliceName({ cube, slices }, slice) {
  if (!cube) return slices > 1 ? `slice ${slice}` : "";
  return `slice ${slice}: face ${FACES[slice % 6]}${slices > 6 ? ` of cube ${Math.floor(slice / 6)}` : ""}`;
}

/** @param {Layout} layout @returns {Shape} */
function resourceShape(layout) {
  const { buffer, slices, sliceTiles, mips } = layout;
  if (buffer) return linearShape(sliceTiles, sliceTiles, null);
  const regions = (/** @type {number} */ slice) =>
    mips.map(({ name, first, tiles, columns }) => ({ name, columns, start: slice * sliceTiles + first, end: slice * sliceTiles + first + tiles }));
  return { sheetNoun: "slice", sheetTiles: sliceTiles, tiles: slices * sliceTiles, sheetName: (slice) => sliceName(layout, slice), regions };
}

/**
 * @param {number} tiles
 * @param {number} mostTiles The most that it ever has, so that a tile stays in its place when a pool is resized.
 * @param {number | null} poolEnd A pool's size. Tiles past it can still be mapped.
 * @returns {Shape}
 */
function linearShape(tiles, mostTiles, poolEnd) {
  const columns = clamp(2 ** Math.ceil(Math.log2(2 * mostTiles) / 2), Math.min(Math.max(mostTiles, 1), 16), 256);
  const range = (/** @type {number} */ start, /** @type {number} */ end) =>
    end - start === 1 ? `tile ${grouped(start)}` : `tiles ${grouped(start)} to ${grouped(end - 1)}`;
  const regions = (/** @type {number} */ part) => {
    const [start, end] = [part * TILES_IN_A_PART, Math.min((part + 1) * TILES_IN_A_PART, tiles)];
    const cut = clamp(poolEnd ?? end, start, end);
    return [
      { name: `${range(start, cut)}${cut === poolEnd ? ", where the pool ends" : ""}`, columns, start, end: cut },
      { name: `past the pool's end: ${range(cut, end)}`, columns, start: cut, end },
    ].filter((region) => region.start < region.end);
  };
  return { sheetNoun: "part", sheetTiles: TILES_IN_A_PART, tiles, sheetName: () => "", regions };
}

/** The grid that holds a tile, and the tile's column and row there. @param {Shape} shape @param {number} index */
function locate(shape, index) {
  const sheet = Math.floor(index / shape.sheetTiles);
  const regions = shape.regions(sheet);
  const nth = firstWhere(regions, ({ end }) => end > index);
  const region = regions[nth];
  return { sheet, nth, region, x: (index - region.start) % region.columns, y: Math.floor((index - region.start) / region.columns) };
}

/** The tile at a column and row, if the grid has one there. @param {Region} region @param {number} x @param {number} y */
function tileAt({ start, end, columns }, x, y) {
  const index = start + y * columns + x;
  return x >= 0 && x < columns && y >= 0 && index < end ? index : null;
}

/** The tile at the same relative place in another grid. @param {ReturnType<typeof locate>} from @param {Region} to */
function counterpart({ region, x, y }, to) {
  const rows = (/** @type {Region} */ { start, end, columns }) => Math.ceil((end - start) / columns);
  return tileAt(to, Math.floor((x * to.columns) / region.columns), Math.floor((y * rows(to)) / rows(region))) ?? to.end - 1;
}

/** As a report names it. @param {Replay} replay @param {Tile} tile */
function tileName(replay, { owner, index }) {
  const layout = isPool(owner) ? null : replay.layoutOf(owner);
  if (!layout || layout.buffer) return `tile ${index} of "${owner.label}"`;
  const { sheet, nth, region, x, y } = locate(resourceShape(layout), index);
  const whole = `${layout.slices > 1 ? `slice ${sheet} of ` : ""}"${owner.label}"${layout.cube ? ` (face ${FACES[sheet % 6]})` : ""}`;
  if (layout.mips[nth].packed) return `tile ${index - region.start} of the mip tail of ${whole}`;
  return `tile (${x}, ${y}) of ${region.name} of ${whole}`;
}
