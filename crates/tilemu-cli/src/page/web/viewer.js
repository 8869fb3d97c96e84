// The controls: which replay, which moment, which report, which tile.

const FRAME_MILLISECONDS = 100;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

const slider = byId("slider", HTMLInputElement);
const filter = byId("filter", HTMLInputElement);
const play = byId("play", HTMLButtonElement);
const tooltip = byId("tooltip", HTMLElement);
const cards = byId("cards", HTMLElement);

class Viewer {
  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    this.histories = new Map(replay.resources.map((resource) => [resource, new MappingHistory(resource.changes)]));
    /** The moments that end a frame: one for each position of the slider. */
    this.frameEnds = replay.moments.flatMap(([, , endsFrame], moment) => (endsFrame ? [moment] : []));
    this.choices = new Choices();
    this.moment = this.frameEnds[this.frameEnds.length - 1];
    this.reportItems = replay.reports.map((report) => this.reportItem(report));

    document.title = `${replay.title} · tilemu`;
    byId("summary", HTMLElement).textContent = replay.summary;
    byId("omissions", HTMLElement).textContent = replay.omissions.join(" ");
    const items = this.reportItems.length > 0 ? this.reportItems : [element("li", "empty", "None.")];
    byId("reports", HTMLElement).replaceChildren(...items);
    slider.max = `${this.frameEnds.length - 1}`;
    filter.value = "";
    this.drawActivity();
    const first = replay.reports.find((report) => !report.expected);
    if (first) this.jumpTo(first);
    else this.draw();
  }

  /** The slider's position for a moment. @param {number} moment */
  positionOf(moment) {
    return firstWhere(this.frameEnds, (frameEnd) => frameEnd >= moment);
  }

  /** @param {number} position */
  seek(position) {
    this.moment = this.frameEnds[Math.min(Math.max(position, 0), this.frameEnds.length - 1)];
    this.choices.report = null;
    this.draw();
  }

  /** @param {ReportText} report */
  jumpTo(report) {
    const resource = this.replay.resources.find(({ id }) => id === report.resource);
    if (resource && report.tile !== null) {
      const { buffer, sliceTiles } = this.replay.layouts[resource.layout];
      this.choices.firstSheet.set(resource, Math.floor(report.tile / (buffer ? TILES_AT_ONCE : sliceTiles)));
    }
    this.choices.report = report;
    this.choices.filter = filter.value = "";
    this.moment = report.moment;
    this.draw();
    cards.querySelector(".focus")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  draw() {
    const { replay, moment, choices } = this;
    const position = this.positionOf(moment);
    const faults = replay.faults.filter(([at]) => at > (this.frameEnds[position - 1] ?? -1) && at <= moment);
    const board = new CardBoard(replay, new Snapshot(this.histories, moment), moment, faults, choices, () => this.draw());
    cards.replaceChildren(...board.cards());
    for (const grid of board.grids) followPointer(board, grid);
    tooltip.hidden = true;

    const [frame, line, endsFrame] = replay.moments[moment];
    slider.value = `${position}`;
    byId("moment", HTMLElement).textContent = `frame ${grouped(frame)}, ${endsFrame ? "to" : "at"} line ${grouped(line)}`;
    this.reportItems.forEach((item, nth) => item.classList.toggle("chosen", replay.reports[nth] === choices.report));
  }

  /** @param {ReportText} report */
  reportItem(report) {
    const kind = report.expected ? "expected" : report.level;
    const button = element("button", "", element("b", "", `${kind}[${report.code}]`));
    button.append(element("span", "", report.message), element("small", "", report.location));
    button.onclick = () => {
      pause();
      this.jumpTo(report);
    };
    const more = element("div", "more", ...report.notes.map((note) => element("p", "", note)));
    more.append(element("p", "help", report.help ? `help: ${report.help}` : ""));
    more.append(...report.lines.map((line) => element("code", "", line)));
    return element("li", `report ${kind}`, button, more);
  }

  /** Above the slider: how many tiles each frame remapped, and which frames faulted. */
  drawActivity() {
    const remapped = this.frameEnds.map(() => 0);
    for (const { changes } of this.histories.values()) {
      for (const { moment, runs } of changes) remapped[this.positionOf(moment)] += tilesIn(runs);
    }
    const canvas = byId("activity", HTMLCanvasElement);
    const width = (canvas.width = canvas.clientWidth * devicePixelRatio);
    const height = (canvas.height = canvas.clientHeight * devicePixelRatio);
    const context = canvas.getContext("2d");
    if (!context) return;
    const barWidth = Math.min(Math.max(width / this.frameEnds.length / 2, 1), 10 * devicePixelRatio);
    const left = (/** @type {number} */ position) => (position / Math.max(this.frameEnds.length - 1, 1)) * (width - barWidth);
    const most = Math.log1p(Math.max(1, ...remapped));
    context.fillStyle = COLOURS.unmapped;
    remapped.forEach((tiles, position) => context.fillRect(left(position), height, barWidth, (-height * Math.log1p(tiles)) / most));
    context.fillStyle = COLOURS.faulting;
    for (const [moment] of this.replay.faults) context.fillRect(left(this.positionOf(moment)), 0, Math.max(barWidth, 2), height);
  }
}

/** @param {CardBoard} board @param {Grid} grid */
function followPointer(board, grid) {
  /** @type {number | null} */
  let hovered = null;
  const leave = () => {
    hovered = null;
    tooltip.hidden = true;
    for (const each of board.grids) each.draw([]);
  };
  grid.element.onmouseleave = leave;
  grid.element.onmousemove = (event) => {
    const tile = grid.tileUnder(event);
    if (tile === null) return leave();
    if (tile !== hovered) tooltip.replaceChildren(...board.inspect(grid.owner, tile).map((line) => element("p", "", line)));
    hovered = tile;
    tooltip.hidden = false;
    const fitsBelow = event.clientY + 20 + tooltip.offsetHeight <= innerHeight;
    tooltip.style.left = `${Math.max(0, Math.min(event.clientX + 16, innerWidth - 400))}px`;
    tooltip.style.top = `${event.clientY + (fitsBelow ? 20 : -20 - tooltip.offsetHeight)}px`;
  };
}

/** @type {Replay[]} */
const replays = JSON.parse(byId("data", HTMLScriptElement).text);
const chooser = byId("replays", HTMLSelectElement);
let player = 0;

function pause() {
  clearInterval(player);
  player = 0;
  play.textContent = "Play";
}

chooser.append(...replays.map((replay) => element("option", "", replay.title)));
chooser.disabled = replays.length === 1;
chooser.selectedIndex = Math.max(0, replays.findIndex((replay) => replay.reports.some((report) => !report.expected)));
for (const [state, colour] of Object.entries(COLOURS)) {
  const swatch = element("i", "");
  swatch.style.background = colour;
  byId("legend", HTMLElement).append(element("li", "", swatch, state === "alias" ? "aliases of the hovered tile" : state));
}
let viewer = new Viewer(replays[chooser.selectedIndex]);

chooser.onchange = () => (viewer = new Viewer(replays[chooser.selectedIndex]));
slider.oninput = () => viewer.seek(slider.valueAsNumber);
byId("previous", HTMLElement).onclick = () => viewer.seek(slider.valueAsNumber - 1);
byId("next", HTMLElement).onclick = () => viewer.seek(slider.valueAsNumber + 1);
filter.oninput = () => {
  viewer.choices.filter = filter.value;
  viewer.draw();
};
play.onclick = () => {
  if (player) return pause();
  if (slider.value === slider.max) viewer.seek(0);
  play.textContent = "Pause";
  player = setInterval(() => (slider.value === slider.max ? pause() : viewer.seek(slider.valueAsNumber + 1)), FRAME_MILLISECONDS);
};
addEventListener("resize", () => viewer.drawActivity());
