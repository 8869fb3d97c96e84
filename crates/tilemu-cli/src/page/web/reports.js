// The list of reports, with one of them open at one of its faults.

const LISTED_FAULTS_IN_FRAME = 4;

/** @param {Place} place @param {Go} go */
function drawReports(place, go) {
  const { replay, fault } = place;
  const rank = (/** @type {Fault[]} */ [first]) => Number(first.severity === "expected");
  const reports = replay.faultsOfReport.toSorted((one, other) => rank(one) - rank(other));
  if (fault?.report === null) reports.unshift([fault]);
  const items = [...replay.data.problems.map(problemItem), ...reports.map((faults) => reportItem(place, faults, go))];
  byId("reports", HTMLElement).replaceChildren(...(items.length > 0 ? items : [element("li", "empty", "None.")]));
  byId("omissions", HTMLElement).textContent = replay.data.omissions.join(" ");
}

/** @param {string[]} notes @param {string[]} help */
const remarks = (notes, help) => [...notes.map((note) => element("p", "", note)), ...help.map((text) => element("p", "help", `help: ${text}`))];

/** It has no moment to go to, so it is always open. @param {Problem} problem */
function problemItem({ level, code, message, site, notes, help }) {
  const head = element("div", "head", element("b", "", `${level}[${code}]`), element("span", "", message), element("small", "", site ?? ""));
  return element("li", `report problem ${level}`, head, element("div", "more", ...remarks(notes, help)));
}

/** @param {Place} place @param {Fault[]} faults Those of one report. @param {Go} go */
function reportItem(place, faults, go) {
  const { replay } = place;
  const isOpen = place.fault !== null && place.fault.report === faults[0].report;
  const fault = (isOpen && place.fault) || faults[0];
  const { line, frame, caller } = replay.moments[fault.moment];
  const count = fault.report === null ? 1 : replay.data.reports[fault.report].count;
  const tile = replay.tile(fault.resource, fault.tile);
  const message = fault.words ? replay.data.texts[fault.words.message] : `${caller?.[0]}${tile ? ` at ${tileName(replay, tile)}` : ""}`;
  const when = joined(", ", shortSite(caller?.[1]), `frame ${grouped(frame)}`);
  const location = joined(" · ", lineName(replay, "", line), when, count > 1 && `${grouped(count)} times`);

  const words = [element("b", "", `${fault.severity}[${fault.code}]`), element("span", "", message), element("small", "", location)];
  const head = button(`report-${fault.report}`, () => go(placeOfFault(place, fault)), ...words);
  Object.assign(head, { className: "head", ariaExpanded: `${isOpen}` });
  const item = element("li", `report ${fault.severity}${isOpen ? " chosen" : ""}`, head);
  if (!isOpen) return item;

  const range = { noun: "fault", value: faults.indexOf(fault) + 1, first: 1, count: faults.length, stride: 1 };
  const repeats = faults.length > 1 ? [stepper("repeat", range, (nth) => go(placeOfFault(place, faults[nth - 1])))] : [];
  const dropped = element("p", "", faults.length < count ? `The page had room for ${grouped(faults.length)} of the ${grouped(count)}.` : "");
  item.append(element("div", "more", ...repeats, dropped, ...faultDetails(place, fault, go)));
  return item;
}

/** This fault's own set-up, which need not be the first one's. @param {Place} place @param {Fault} fault @param {Go} go */
function faultDetails(place, { words }, go) {
  if (!words) return [element("p", "", "The page had no room for this fault's notes. Its tile's history shows what led to it.")];
  const { texts } = place.replay.data;
  const quote = (/** @type {string} */ lead, /** @type {Quote} */ { line, when, text }) => {
    const moment = place.replay.momentOfLine(line);
    const caption = `${joined(" ", lead, lineName(place.replay, "on", line))} · ${shortSite(texts[when])}`;
    const where = moment === null ? caption : link(`quote-${lead}`, { ...place, moment }, go, caption);
    return Object.assign(element("div", "quote", element("small", "", where), element("code", "", texts[text])), { title: texts[when] });
  };
  const [notes, help] = [words.notes, words.help === null ? [] : [words.help]].map((positions) => positions.map((position) => texts[position]));
  return [...remarks(notes, help), ...(words.earlier ? [quote("set up", words.earlier)] : []), quote("raised", words.at)];
}

/** A link to the first fault of each report in this frame, so that a red frame always leads somewhere. @param {Place} place @param {Go} go */
function drawFaultsInFrame(place, go) {
  const faults = place.replay.faultsInFrame(place.moment);
  const groups = [...Map.groupBy(faults, (fault) => fault.report ?? fault.code).values()];
  groups.sort(([one], [other]) => SEVERITIES.indexOf(other.severity) - SEVERITIES.indexOf(one.severity));
  const chips = groups.slice(0, LISTED_FAULTS_IN_FRAME).map((group, nth) => {
    const [fault] = group;
    const chip = link(`in-frame-${nth}`, placeOfFault(place, fault), go, fault.code, group.length > 1 ? ` ×${grouped(group.length)}` : "");
    return Object.assign(chip, { className: `chip ${fault.severity}`, title: `${fault.severity}[${fault.code}]` });
  });
  const rest = groups.length > chips.length ? [element("span", "", `+${grouped(groups.length - chips.length)}`)] : [];
  const lead = element("span", "", faults.length > 0 ? "In this frame" : "No fault in this frame");
  byId("in-frame", HTMLElement).replaceChildren(lead, ...chips, ...rest);
}
