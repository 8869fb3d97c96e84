// Numbers, sites and moments in words.

/** @param {number} number */
const grouped = (number) => number.toLocaleString("en-US");
/** @param {number} number @param {string} noun */
const counted = (number, noun) => `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
/** The parts that are not empty. @param {string} separator @param {(string | null | undefined | false)[]} parts */
const joined = (separator, ...parts) => parts.filter(Boolean).join(separator);

/** Debug symbols give whole paths, which are too long for a column. @param {string | null | undefined} site */
const shortSite = (site) => site?.replace(/^(\/|[A-Za-z]:[\\/]).*[\\/]/, "");

/**
 * `at line 138`. A program's user has no trace to look in, and would take it for a line of the source.
 * @param {Replay} replay
 * @param {string} lead
 * @param {number} line
 */
const lineName = (replay, lead, line) => (replay.data.isOfProgram ? "" : joined(" ", lead, `line ${grouped(line)}`));

/** Why an object has no state before its first moment. @param {Lifetime} object */
const absenceBefore = ({ isKeptLate }) => (isKeptLate ? "not kept before its first report" : "not created yet");

/** A line with no call has only an `expect`, and `malformed` stands for a call that could not be written down. @param {string} call */
const callName = (call) => (call === "malformed" ? "rejected call" : call || "expect");
