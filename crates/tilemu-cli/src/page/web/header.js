// The verdict, the menu of replays and the legend.

const VERDICT_MARKS = { passed: "✓", failed: "✗", stopped: "✗", unreadable: "✗", skipped: "–" };

/** @param {ReplayData} replay */
const hasFailed = ({ verdict }) => verdict !== "passed" && verdict !== "skipped";

/** The parts that do not change. @param {ReplayData[]} replays */
function drawHeader(replays) {
  const having = (/** @type {ReplayData["verdict"]} */ wanted) => replays.filter(({ verdict }) => verdict === wanted).length;
  const [passed, skipped] = [having("passed"), having("skipped")];
  const verdict = replays.some(hasFailed) ? "failed" : "passed";
  Object.assign(byId("verdict", HTMLElement), { className: verdict, textContent: verdict });
  const all = counted(replays.length - skipped, replays[0].isOfProgram ? "run" : "replay");
  const tally = `${grouped(passed)} of ${all} passed${skipped > 0 ? `, ${grouped(skipped)} skipped` : ""}`;
  byId("tally", HTMLElement).textContent = replays.length > 1 ? tally : "";

  const names = replays.map(({ verdict, title }) => (replays.length > 1 ? `${VERDICT_MARKS[verdict]} ${verdict}: ${title}` : title));
  const menu = byId("replays", HTMLSelectElement);
  for (const name of names) menu.append(element("option", "", name));
  menu.disabled = replays.length === 1;

  for (const { colour, legend } of Object.values(STATES)) {
    const swatch = element("i", "");
    swatch.style.background = colour;
    byId("legend", HTMLElement).append(element("li", "", swatch, legend));
  }
}

/** @param {Replay} replay */
function drawTitle({ data, position }) {
  document.title = `${data.verdict}: ${data.title} · tilemu`;
  byId("replays", HTMLSelectElement).selectedIndex = position;
  Object.assign(byId("summary", HTMLElement), { textContent: data.summary, title: data.summary });
}

/** The replay that most needs a look. @param {ReplayData[]} replays */
function mostUrgent(replays) {
  const urgency = (/** @type {ReplayData} */ replay) =>
    2 * Number(hasFailed(replay)) + Number(replay.faults.some(({ severity }) => severity !== "expected"));
  return replays.reduce((best, replay, position) => (urgency(replay) > urgency(replays[best]) ? position : best), 0);
}
