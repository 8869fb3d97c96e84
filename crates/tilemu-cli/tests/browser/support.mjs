// What the tests of the page share. `.ci/page` runs them, with TILEMU and CHROMIUM set.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const TILE = 65536;
export const folder = mkdtempSync(join(tmpdir(), "tilemu-page-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export function writeTrace(name, trace) {
  writeFileSync(join(folder, name), Array.isArray(trace) ? trace.map((line) => JSON.stringify(line)).join("\n") : trace);
}

/** Opens an address in a new tab. The test fails on any script error or request. */
export async function visit(context, address) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.stack));
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on("request", (request) => request.url().split("#")[0] === address.split("#")[0] || trouble.push(request.url()));
  context.after(async () => {
    await page.close();
    assert.deepEqual(trouble, []);
  });
  await page.goto(address);
  return page;
}

/** Runs a subcommand with `--html`, and opens the page. */
export async function openCommand(context, subcommand, ...options) {
  const file = join(folder, "page.html");
  rmSync(file, { force: true });
  const { status, stderr } = spawnSync(process.env.TILEMU, [subcommand, "--html", file, ...options], { cwd: folder });
  assert.ok(statSync(file, { throwIfNoEntry: false }), `${stderr}`);
  return { page: await visit(context, pathToFileURL(file).href), megabytes: statSync(file).size / 1e6, status };
}

/** Replays a trace, which must be readable, and opens its page. */
export async function open(context, trace, ...options) {
  writeTrace("streamer.jsonl", trace);
  const opened = await openCommand(context, "replay", "streamer.jsonl", ...options);
  assert.ok(opened.status < 2, await opened.page.locator("#reports").textContent());
  return opened;
}

export const card = (page, label) => page.locator(".card").filter({ has: page.getByRole("heading", { name: label, exact: true }) });
export const grid = (page, label, nth = 0) => card(page, label).locator("canvas").nth(nth);
export const seek = (page, stop) => page.locator("#slider").fill(`${stop}`);
export const text = (page, selector) => page.locator(selector).textContent();
export const texts = (page, selector) => page.locator(selector).allTextContents();

/** The first word of the legend for each pixel of a canvas that has one of its colours, row by row. */
export function states(canvas) {
  return canvas.evaluate((canvas) => {
    const legend = new Map([...document.querySelectorAll("#legend li")].map((item) => [item.firstChild.style.background, item.textContent]));
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const colour = (pixel) => `rgb(${data.slice(4 * pixel, 4 * pixel + 3).join(", ")})`;
    return Array.from({ length: data.length / 4 }, (_, pixel) => legend.get(colour(pixel))?.split(" ")[0]).filter(Boolean);
  });
}

async function centreOf(canvas, x, y) {
  const cell = await canvas.evaluate((canvas) => canvas.clientWidth / canvas.width);
  return { position: { x: (x + 0.5) * cell, y: (y + 0.5) * cell } };
}

/** Returns the lines of the tooltip. */
export async function hover(canvas, x, y) {
  await canvas.locator("..").hover(await centreOf(canvas, x, y));
  return texts(canvas.page(), "#tooltip p");
}

export async function select(canvas, x, y) {
  await canvas.locator("..").click(await centreOf(canvas, x, y));
}

/** Whether all of an element is on screen, with none of it scrolled out of its panel. */
export function isInView(locator) {
  return locator.evaluate(
    (element) => new Promise((resolve) => new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio > 0.98)).observe(element)),
  );
}

export const pool = (id, tiles) => ({ call: "create_tile_pool", id, size: tiles * TILE });
export const texture = (id, size, more) => ({ call: "create_texture", id, format: "R8G8B8A8_UNORM", width: size, height: size, ...more });
export const cube = (id) => texture(id, 16384, { mip_levels: 8, array_size: 6, misc: ["TEXTURECUBE"] });
export const map = (resource, at, tiles, offset, flag = "NONE") => ({
  call: "update_tile_mappings",
  resource,
  pool: "pool",
  coordinates: [at],
  sizes: [tiles],
  offsets: [offset],
  range_flags: [flag],
});
export const unmap = (resource, at) => map(resource, at, 1, 0, "NULL");
export const upload = (resource, at) => ({ call: "update_tiles", resource, at, size: 1 });
/** Reads one texel of a tile, which is 128x128 in the format of `texture`. */
export const read = (resource, [x, y, , subresource], more) => ({
  call: "read",
  resource,
  subresource,
  box: [128 * x, 128 * y, 128 * x + 1, 128 * y + 1],
  ...more,
});
export const frame = { call: "frame" };
