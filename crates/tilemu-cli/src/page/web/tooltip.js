// The facts about the tile under the pointer, and its aliases lit.

class Tooltip {
  element = byId("tooltip", HTMLElement);
  /** @type {{clientX: number, clientY: number} | null} */
  pointer = null;
  /** @type {{board: CardBoard, tile: Tile | null} | null} */
  shown = null;

  /** A scroll or a redraw puts another tile under a pointer that has not moved, so they call this too. @param {CardBoard} board */
  update(board) {
    const tile = this.pointer && board.tileUnder(this.pointer);
    const before = this.shown;
    if (before?.board !== board || before.tile?.owner !== tile?.owner || before.tile?.index !== tile?.index) this.describe(board, tile);
    this.shown = { board, tile };
    this.element.hidden = !tile;
    if (!tile || !this.pointer) return;
    const [{ clientX, clientY }, { offsetWidth, offsetHeight }] = [this.pointer, this.element];
    this.element.style.left = `${clamp(clientX + 16, 0, innerWidth - offsetWidth - 8)}px`;
    this.element.style.top = `${clientY + 20 + offsetHeight <= innerHeight ? clientY + 20 : Math.max(0, clientY - 20 - offsetHeight)}px`;
  }

  /** @param {CardBoard} board @param {Tile | null} tile */
  describe({ scene, grids }, tile) {
    const relatives = tile && scene.relatives(tile);
    for (const grid of grids) grid.light(relatives?.get(grid.owner) ?? []);
    if (!tile) return;
    const facts = scene.facts(tile).map((fact) => fact.lead + (fact.tile ? tileName(scene.replay, fact.tile) : ""));
    this.element.replaceChildren(...[tileName(scene.replay, tile), ...facts].map((line) => element("p", "", line)));
  }
}
