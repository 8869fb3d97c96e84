// What the command wrote into the page.

/**
 * @typedef {{replays: ReplayData[], pictures: string[]}} PageData Each picture is a PNG file in base64.
 *
 * @typedef {object} ReplayData One trace, or one device of a program, under one profile.
 * @property {string} file
 * @property {string} title
 * @property {"passed" | "failed" | "stopped" | "unreadable" | "skipped"} verdict
 * @property {string} summary
 * @property {boolean} isOfProgram
 * @property {Problem[]} problems
 * @property {string[]} omissions What was left out to keep the page small.
 * @property {{mistake: number, count: number}[]} reports Two replays' reports are the same if their `mistake` is.
 * @property {[frame: number, picture: number][]} pictures
 * @property {{encoded: string, callers: [call: string, site: string | null][]}} moments
 * @property {Layout[]} layouts
 * @property {Resource[]} resources
 * @property {Pool[]} pools
 * @property {Fault[]} faults In order of time.
 * @property {string[]} texts
 *
 * @typedef {{level: Severity, code: string, message: string, site: string | null, notes: string[], help: string[]}} Problem
 * @typedef {{text: string, buffer: boolean, cube: boolean, tiled: boolean, slices: number, sliceTiles: number, mips: Mip[]}} Layout
 * @typedef {{name: string, first: number, tiles: number, columns: number, packed: boolean}} Mip
 * @typedef {{id: number, label: string, from: number, until: number | null, isKeptLate?: true}} Lifetime
 * @typedef {Lifetime & {layout: number, mappings: string, writes: string}} Resource
 * @typedef {Lifetime & {sizes: [moment: number, tiles: number][]}} Pool
 * @typedef {Resource | Pool} Owner
 * @typedef {{owner: Owner, index: number}} Tile
 * @typedef {"error" | "warning" | "expected"} Severity
 *
 * @typedef {object} Fault One time that something went wrong. A report stands for one or many.
 * @property {number} moment
 * @property {Severity} severity
 * @property {string} code
 * @property {number | null} report
 * @property {number | null} resource
 * @property {number | null} tile
 * @property {[resource: number, tile: number] | null} other
 * @property {Words | null} words
 *
 * @typedef {{message: number, notes: number[], help: number | null, earlier: Quote | null, at: Quote}} Words Positions in `texts`.
 * @typedef {{line: number, when: number, text: number}} Quote
 *
 * @typedef {object} Moment A call that changed or broke something, or the end of a frame.
 * @property {number} frame
 * @property {number} line
 * @property {ReplayData["moments"]["callers"][0] | null} caller `null` at a frame's end.
 * @property {boolean} isAlone Whether the moment's changes are that call's alone.
 *
 * @typedef {{moment: number, runs: Run[]}} Change
 */

/** In the order of `moments.rs`. A level is a state at the frame's end, and the others count what the frame did. */
const STATISTICS = [
  { name: "pool tiles in use", isLevel: true },
  { name: "tiles mapped", isLevel: false },
  { name: "tiles uploaded", isLevel: false },
  { name: "uploaded again", isLevel: false },
  { name: "evicted unread", isLevel: false },
  { name: "accesses checked", isLevel: false },
  { name: "video memory, KiB", isLevel: true },
];

/** Reads what `numbers.rs` writes. */
class NumberReader {
  /** @param {string} encoded */
  constructor(encoded) {
    this.bytes = atob(encoded);
    this.position = 0;
  }

  hasMore() {
    return this.position < this.bytes.length;
  }

  /** @returns {number} */
  next() {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.bytes.charCodeAt(this.position++);
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }
}

/** @param {string} encoded As `runs.rs` writes it. @returns {Change[]} */
function decodeChanges(encoded) {
  const changes = [];
  for (const numbers = new NumberReader(encoded); numbers.hasMore(); ) {
    const moment = numbers.next();
    const runs = [];
    for (let [left, end, lastPool] = [numbers.next(), 0, 0]; left > 0; left--) {
      const start = end + numbers.next();
      const head = numbers.next();
      const [isMapped, step, namesPool] = [head & 1, (head >> 1) & 1, head & 4];
      end = start + Math.floor(head / 8);
      if (namesPool) lastPool = numbers.next();
      runs.push({ start, end, pool: isMapped ? lastPool : 0, offset: isMapped ? numbers.next() : 0, step });
    }
    changes.push({ moment, runs });
  }
  return changes;
}

/**
 * The moments, and each statistic's value at each frame's end. A file that could not be read gets one empty frame.
 * @param {ReplayData["moments"]} data
 */
function decodeMoments({ encoded, callers }) {
  /** @type {Moment[]} */
  const moments = encoded ? [] : [{ frame: 0, line: 0, caller: null, isAlone: false }];
  /** @type {number[][]} */
  const statistics = STATISTICS.map(() => (encoded ? [] : [0]));
  const numbers = new NumberReader(encoded);
  for (let [frame, line] = [0, 0]; numbers.hasMore(); ) {
    frame += numbers.next();
    line += numbers.next();
    const kind = numbers.next();
    moments.push({ frame, line, caller: kind === 0 ? null : callers[(kind - 1) >> 1], isAlone: kind % 2 === 1 });
    if (kind === 0) for (const values of statistics) values.push(numbers.next());
  }
  return { moments, statistics };
}
