// Starts the viewer, and connects the page's fixed controls and keys to it.

const FRAME_MILLISECONDS = 100;

const viewer = new Viewer(JSON.parse(byId("data", HTMLScriptElement).text));
const slider = byId("slider", HTMLInputElement);
const filter = byId("filter", HTMLInputElement);
const menu = byId("replays", HTMLSelectElement);
const playButton = byId("play", HTMLButtonElement);
const board = byId("board", HTMLElement);
let player = 0;

function pause() {
  clearInterval(player);
  player = 0;
  playButton.textContent = "Play";
}

function playOrPause() {
  if (player) return pause();
  if (slider.value === slider.max) viewer.scrub(viewer.atStop(0));
  playButton.textContent = "Pause";
  let played = viewer.place;
  player = setInterval(() => {
    // The reader has gone to another moment, and wants to stay there.
    if (viewer.place.moment !== played.moment || viewer.place.replay !== played.replay || slider.value === slider.max) return pause();
    viewer.scrub((played = viewer.atStop(slider.valueAsNumber + 1)));
  }, FRAME_MILLISECONDS);
}

/** @param {1 | -1} direction */
function stepFrame(direction) {
  viewer.step(viewer.atStop(slider.valueAsNumber + direction));
}

/** @param {1 | -1} direction */
function stepFault(direction) {
  const { replay, moment, fault } = viewer.place;
  const { faults } = replay.data;
  const nearest = direction > 0 ? faults.find((each) => each.moment >= moment) : faults.findLast((each) => each.moment <= moment);
  const wanted = fault?.moment === moment ? faults[faults.indexOf(fault) + direction] : nearest;
  if (wanted) viewer.go(placeOfFault(viewer.place, wanted));
}

/** @param {number} factor */
function zoomBy(factor) {
  viewer.step({ ...viewer.place, zoom: clamp(Math.round(viewer.place.zoom * factor), 1, MAX_ZOOM) });
}

/** Each button's id, its keys and what it does. @type {[string, string[], () => void][]} */
const COMMANDS = [
  ["previous", [","], () => stepFrame(-1)],
  ["next", ["."], () => stepFrame(1)],
  ["play", ["k"], playOrPause],
  ["previous-fault", ["p"], () => stepFault(-1)],
  ["next-fault", ["n"], () => stepFault(1)],
  ["zoom-out", ["-"], () => zoomBy(0.5)],
  ["zoom-in", ["+", "="], () => zoomBy(2)],
  ["deselect", ["Escape"], () => viewer.step({ ...viewer.place, tile: null })],
];
for (const [id, , action] of COMMANDS) byId(id, HTMLElement).onclick = action;

addEventListener("keydown", (event) => (viewer.isRepeating = event.repeat), { capture: true });
for (const end of ["keyup", "blur"]) addEventListener(end, () => (viewer.isRepeating = false));
addEventListener("keydown", (event) => {
  const { target, key } = event;
  const isTyping = target instanceof HTMLSelectElement || (target instanceof HTMLInputElement && target !== slider);
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || document.querySelector(":modal, :popover-open")) return;
  const action = key === "/" ? () => filter.focus() : COMMANDS.find(([, keys]) => keys.includes(key))?.[2];
  if (action) event.preventDefault();
  action?.();
});

menu.onchange = () => viewer.switchTo(menu.selectedIndex);
slider.oninput = () => viewer.scrub(viewer.atStop(slider.valueAsNumber));
slider.onchange = () => viewer.isRepeating || viewer.writeAddress();
filter.oninput = () => viewer.step({ ...viewer.place, filter: filter.value });
byId("statistics", HTMLElement).ontoggle = () => viewer.drawCharts();
addEventListener("resize", () => viewer.drawCharts());
addEventListener("hashchange", () => viewer.show(viewer.placeInAddress()));

/** @param {MouseEvent | null} pointer */
function pointAt(pointer) {
  viewer.tooltip.pointer = pointer;
  if (viewer.board) viewer.tooltip.update(viewer.board);
}
board.onmousemove = pointAt;
board.onmouseleave = () => pointAt(null);
addEventListener("scroll", () => viewer.board && viewer.tooltip.update(viewer.board), { capture: true });
board.onclick = (event) => {
  const tile = event.detail > 0 && viewer.board?.tileUnder(event);
  if (tile) viewer.go({ ...viewer.place, tile });
};
