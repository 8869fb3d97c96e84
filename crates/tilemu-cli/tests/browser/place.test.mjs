// Keeping the reader's place: the address, the keyboard and the focus.

import assert from "node:assert/strict";
import { test } from "node:test";
import { card, frame, grid, isInView, map, open, openCommand, pool, read, seek, select, text, texts, texture, visit, writeTrace } from "./support.mjs";

const trace = [
  pool("pool", 8),
  texture("a", 512, { mip_levels: 3 }),
  texture("array", 256, { array_size: 20 }),
  map("a", [0, 0, 0, 0], 2, 0),
  frame,
  read("a", [3, 3, 0, 0], { site: "one.cpp:1" }),
  frame,
  read("a", [2, 1, 0, 0], { site: "two.cpp:2" }),
  read("a", [1, 1, 0, 1], { site: "two.cpp:2" }),
  frame,
];

async function place(page) {
  const parts = ["#replays :checked", "#moment", ".report.chosen .head", "#tile:visible #tile-name", "#zoom"];
  return [...(await Promise.all(parts.map((part) => texts(page, part)))), await page.locator("#filter").inputValue()];
}
const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.dataset.key || document.activeElement.tagName);

test("a reload, or the address in another tab, shows the same trace, frame, report and tile", async (context) => {
  writeTrace("first.jsonl", trace);
  writeTrace("second.jsonl", trace);
  const { page } = await openCommand(context, "replay", "first.jsonl", "second.jsonl");
  const steps = [
    () => page.locator("#replays").selectOption({ index: 1 }),
    () => page.getByRole("button", { name: "two.cpp:2" }).click(),
    () => page.getByRole("button", { name: "Later fault" }).click(),
    () => seek(page, 0),
    () => select(grid(page, "pool"), 1, 0),
    () => page.getByRole("button", { name: "Zoom in" }).click(),
    () => page.locator("#filter").fill("a&b=#"),
    () => page.getByRole("button", { name: "Deselect" }).click(),
  ];
  const seen = new Set([`${await place(page)}`]);
  for (const step of steps) {
    await step();
    const before = await place(page);
    seen.add(`${before}`);
    await page.reload();
    assert.deepEqual(await place(page), before);
  }
  assert.equal(seen.size, steps.length + 1, "each step went somewhere");
  assert.deepEqual(await place(await visit(context, page.url())), await place(page));
});

test("Back undoes a jump, and an address that names nothing still opens", async (context) => {
  const { page } = await open(context, trace);
  const opening = await place(page);
  await page.getByRole("button", { name: "two.cpp:2" }).click();
  await page.goBack();
  await page.getByText("frame 1, at line 6").waitFor();
  assert.deepEqual(await place(page), opening);

  const address = page.url().split("#")[0];
  for (const fields of ["replay=9", "replay=length", "%"]) assert.deepEqual(await place(await visit(context, `${address}#${fields}`)), opening);
  const stale = await visit(context, `${address}#replay=1&line=999&fault=99&resource=1&tile=99999&zoom=-1`);
  assert.deepEqual((await place(stale)).slice(1), [["frame 2, to line 10"], [], [], ["1×"], ""]);
});

test("keys alone reach any tile, frame and fault", async (context) => {
  const { page } = await open(context, trace);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return text(page, "#tile-name");
  };
  const tabTo = async (key) => {
    for (let presses = 0; (await focused(page)) !== key; presses++) {
      assert.ok(presses < 40, `Tab never reaches ${key}`);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo("resource-1");
  assert.equal(await press("ArrowLeft", "ArrowUp", "ArrowUp"), 'tile (2, 1) of mip 0 of "a"');
  assert.equal(await press("Shift+ArrowDown"), 'tile (2, 3) of mip 0 of "a"');
  assert.equal(await press("PageDown"), 'tile (1, 1) of mip 1 of "a"');
  assert.equal(await press("Home", "ArrowLeft"), 'tile (0, 0) of mip 1 of "a"');
  assert.equal(await press("n"), 'tile (2, 1) of mip 0 of "a"');
  await press(",", ",", ".");
  assert.equal(await text(page, "#moment"), "frame 1, to line 7");
  assert.equal(await focused(page), "resource-1");

  await tabTo("resource-2");
  assert.equal(await press("Enter", "ArrowRight", ...Array(9).fill("Shift+PageDown")), 'tile (1, 0) of mip 0 of slice 9 of "array"');
  assert.ok(await isInView(page.locator(".focus")));
  await tabTo("event-0");
  await press("Enter");
  assert.equal(await text(page, "#moment"), "frame 0, at line 3");
  await press("Escape");
  assert.equal(await page.locator(".focus").count(), 0);
  assert.equal(await focused(page), "right");
  await press("/", "n", "p");
  assert.equal(await page.locator("#filter").inputValue(), "np");
});

test("every control keeps the focus after it is used", async (context) => {
  const many = Array.from({ length: 30 }, (_, nth) => texture(`t${nth}`, 128));
  const { page } = await open(context, [...many, ...trace]);
  const keys = ["report-1", "repeat-next", "repeat-next", "repeat-previous", "quote-set up", "event-1", "in-frame-0", "more"];
  const ids = ["previous", "next", "previous-fault", "next-fault", "zoom-in", "zoom-out"];
  for (const name of [...keys, ...ids]) {
    await page.locator(`[data-key="${name}"], [id="${name}"]`).focus();
    await page.keyboard.press("Enter");
    assert.equal(await focused(page), name);
  }

  await page.locator("#filter").fill("array");
  const field = card(page, "array").getByRole("spinbutton");
  await field.focus();
  for (const slice of [1, 2]) {
    await page.keyboard.press("ArrowUp");
    await card(page, "array").getByText(`slice ${slice + 5}`).waitFor();
    assert.equal(await focused(page), "resource-32-sheet");
  }
  await field.fill("9");
  await page.keyboard.press("Tab");
  await card(page, "array").getByText("slice 14").waitFor();
  assert.equal(await focused(page), "resource-32-sheet-next");
});

test("at 1280x720 the controls, the report, the tile and its history are in view together", async (context) => {
  const { page } = await open(context, trace, "--profile", "all");
  for (const part of ["#verdict", "#replays", "#summary", "#slider", "#moment", ".report.chosen .head", ".focus", "#legend", "#magnifier", "#events"]) {
    assert.ok(await isInView(page.locator(part)), part);
  }
  assert.deepEqual(await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]), [1280, 720]);
});
