// Charts over the frames: the activity and faults above the slider, and the statistics.

const ACTIVITY_COLOUR = "#3b4860";

/**
 * One bar for each stop of the slider, from `start` to `end` of the canvas's height.
 * @typedef {(stop: number, colour: string, start: number, end: number) => void} DrawBar
 */

/**
 * Clears a canvas, and fits it to its place on screen.
 * @param {HTMLCanvasElement} canvas
 * @param {number} stops
 * @param {number} widestBar
 * @returns {DrawBar}
 */
function barChart(canvas, stops, widestBar) {
  const width = (canvas.width = canvas.clientWidth * devicePixelRatio);
  const height = (canvas.height = canvas.clientHeight * devicePixelRatio);
  const context = canvas.getContext("2d");
  const barWidth = Math.ceil(clamp(width / stops, 2 * devicePixelRatio, widestBar * devicePixelRatio));
  return (stop, colour, start, end) => {
    if (!context || end <= start) return;
    const [left, top] = [Math.round((stop / Math.max(stops - 1, 1)) * (width - barWidth)), Math.floor((1 - end) * height)];
    context.fillStyle = colour;
    context.fillRect(left, top, barWidth, Math.round((1 - start) * height) - top);
  };
}

/** @param {number[]} values */
const greatest = (values) => values.reduce((most, value) => Math.max(most, value), 0);

/** How many tiles each frame remapped, and which frames faulted. @param {Replay} replay */
function drawActivity(replay) {
  const remapped = replay.frameEnds.map(() => 0);
  for (const { changes } of replay.mappings.values()) {
    for (const { moment, runs } of changes) remapped[replay.stopOf(moment)] += tilesIn(runs);
  }
  const bar = barChart(byId("activity", HTMLCanvasElement), remapped.length, 10);
  const most = Math.log1p(Math.max(1, greatest(remapped)));
  remapped.forEach((tiles, stop) => bar(stop, ACTIVITY_COLOUR, 0, (0.66 * Math.log1p(tiles)) / most));
  for (const severity of SEVERITIES) {
    for (const fault of replay.data.faults) if (fault.severity === severity) bar(replay.stopOf(fault.moment), STATES[severity].colour, 0.72, 1);
  }
}

/** @param {Replay} replay @param {(stop: number) => void} seek */
function drawStatistics(replay, seek) {
  const canvases = STATISTICS.map(() => element("canvas", ""));
  const rows = STATISTICS.map(({ name, isLevel }, nth) => {
    const values = replay.statistics[nth];
    const total = isLevel ? "" : `${grouped(values.reduce((sum, value) => sum + value, 0))} in all; `;
    const chart = element("td", "chart", canvases[nth]);
    chart.onclick = ({ offsetX }) => seek(Math.round((offsetX / chart.clientWidth) * (values.length - 1)));
    const row = element("tr", "", element("th", "", name), chart, element("td", "value"));
    return Object.assign(row, { title: `${total}at most ${grouped(greatest(values))} in a frame` });
  });
  byId("statistics-rows", HTMLElement).replaceChildren(...rows);
  replay.statistics.forEach((values, nth) => {
    const [bar, most] = [barChart(canvases[nth], values.length, 16), greatest(values)];
    values.forEach((value, stop) => bar(stop, STATES.mapped.colour, 0, value / (most || 1)));
  });
}

/** Moves the slider and the statistics' cursor. @param {Place} place */
function drawMoment({ replay, moment }) {
  const [stop, lastStop] = [replay.stopOf(moment), replay.frameEnds.length - 1];
  const { frame, line, caller } = replay.moments[moment];
  const name = joined(", ", `frame ${grouped(frame)}`, lineName(replay, caller ? "at" : "to", line));
  Object.assign(byId("slider", HTMLInputElement), { max: `${lastStop}`, value: `${stop}`, ariaValueText: name });
  byId("moment", HTMLElement).textContent = name;
  byId("caller", HTMLElement).textContent = caller ? joined(" at ", callName(caller[0]), shortSite(caller[1])) : "the frame's end";
  const rows = byId("statistics-rows", HTMLElement);
  rows.style.setProperty("--cursor", `${(100 * stop) / Math.max(lastStop, 1)}%`);
  rows.querySelectorAll(".value").forEach((cell, nth) => (cell.textContent = grouped(replay.statistics[nth][stop])));
}
