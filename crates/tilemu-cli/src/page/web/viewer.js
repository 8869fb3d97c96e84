// Shows a place, and keeps the address in step with it.

/** Browsers refuse to change the address many times a second, so while the reader scrubs it waits for a pause. */
const ADDRESS_PAUSE_MILLISECONDS = 250;

class Viewer {
  /** @param {PageData} data */
  constructor(data) {
    this.data = data;
    /** Only those that have been looked at are decoded. @type {Map<number, Replay>} */
    this.replays = new Map();
    this.unfolded = new Unfolded();
    this.inspector = new Inspector();
    this.picture = new FramePicture(data.pictures);
    this.tooltip = new Tooltip();
    /** @type {CardBoard | null} */
    this.board = null;
    /** Where the reader was before switching replays, so that one which lacks that place does not lose it. @type {Place | null} */
    this.beforeSwitch = null;
    this.addressTimer = 0;
    /** Whether a key is being held down. */
    this.isRepeating = false;

    drawHeader(data.replays);
    byId("statistics", HTMLDetailsElement).open = data.replays[0].isOfProgram && matchMedia("(min-width: 1001px)").matches;
    this.place = this.placeInAddress();
    this.draw(null);
  }

  /** @param {number} position */
  replayAt(position) {
    const replay = this.replays.get(position) ?? new Replay(this.data.replays[position], position);
    this.replays.set(position, replay);
    return replay;
  }

  placeInAddress() {
    const named = placeAt(location.hash, (position) => (position in this.data.replays ? this.replayAt(position) : null));
    return named ?? openingPlace(this.replayAt(mostUrgent(this.data.replays)));
  }

  /** @param {Place} place */
  show(place) {
    const before = this.place;
    [this.place, this.beforeSwitch] = [place, null];
    clearTimeout(this.addressTimer);
    this.draw(before);
  }

  /** @type {Go} */
  go = (place) => {
    if (this.isRepeating) return this.scrub(place);
    this.writeAddress();
    this.show(place);
    if (addressOf(place) !== location.hash) history.pushState(null, "", addressOf(place));
  };

  /** A small step, which the Back button passes over. @param {Place} place */
  step(place) {
    this.scrub(place);
    if (!this.isRepeating) this.writeAddress();
  }

  /** One of many steps in quick succession. @param {Place} place */
  scrub(place) {
    this.show(place);
    this.addressTimer = setTimeout(() => this.writeAddress(), ADDRESS_PAUSE_MILLISECONDS);
  }

  writeAddress() {
    if (addressOf(this.place) !== location.hash) history.replaceState(null, "", addressOf(this.place));
  }

  /** @param {number} stop Of the slider. @returns {Place} */
  atStop(stop) {
    return { ...this.place, moment: this.place.replay.momentAtStop(stop) };
  }

  /** @param {number} position */
  switchTo(position) {
    const origin = this.beforeSwitch ?? this.place;
    this.step(samePlaceIn(origin, this.replayAt(position)));
    this.beforeSwitch = origin;
  }

  drawCharts() {
    drawActivity(this.place.replay);
    drawStatistics(this.place.replay, (stop) => this.step(this.atStop(stop)));
    drawMoment(this.place);
  }

  /** @param {Place | null} before What was on screen. */
  draw(before) {
    const { place, go } = this;
    const select = (/** @type {Tile} */ tile) => this.step({ ...this.place, tile });
    if (before?.replay !== place.replay) {
      this.unfolded = new Unfolded();
      drawTitle(place.replay);
      this.drawCharts();
    }
    const scene = new Scene(place);
    const board = (this.board = new CardBoard(scene, this.unfolded, () => this.draw(this.place), select));
    keepingFocus(() => {
      byId("cards", HTMLElement).replaceChildren(...board.elements);
      drawMoment(place);
      drawReports(place, go);
      drawFaultsInFrame(place, go);
      this.picture.draw(place, go);
      this.inspector.draw(scene, go, select);
    });
    byId("filter", HTMLInputElement).value = place.filter;
    byId("zoom", HTMLElement).textContent = `${place.zoom}×`;
    reveal(before, place);
    this.tooltip.update(board);
  }
}

/** Scrolls to what the reader has just asked for, and otherwise leaves the page where it is. @param {Place | null} before @param {Place} place */
function reveal(before, place) {
  const first = (/** @type {string[]} */ ...selectors) => selectors.map((selector) => document.querySelector(selector)).find(Boolean);
  const isNew = (/** @type {keyof Place} */ part) => before?.[part] !== place[part];
  if (isNew("fault")) first(".report.chosen .head")?.scrollIntoView({ block: "nearest" });
  if (isNew("tile") || isNew("fault") || isNew("zoom")) {
    const position = isNew("zoom") ? "center" : "nearest";
    // The grid's caption comes along if there is room, unless the reader is moving about in that grid.
    if (isNew("fault") || before?.tile?.owner !== place.tile?.owner) first(".sheet:has(.focus)")?.scrollIntoView({ block: "nearest" });
    first(".ring.focus", ".card.at-fault")?.scrollIntoView({ block: position, inline: position });
  } else if (isNew("moment") && !place.tile) {
    first(".ring.error", ".card.error", ".ring.warning")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
