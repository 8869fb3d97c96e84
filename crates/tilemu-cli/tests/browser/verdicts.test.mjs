// What passed and what failed: the verdict, the menu, the marks and the reports.

import assert from "node:assert/strict";
import { test } from "node:test";
import { card, frame, grid, isInView, map, open, openCommand, pool, read, seek, select, states, text, texts, texture, unmap, upload, writeTrace } from "./support.mjs";

const origin = [0, 0, 0, 0];
const good = [pool("pool", 1), texture("t", 128), map("t", origin, 1, 0), upload("t", origin)];
/** The colours of the marks above the slider. */
const marks = async (page) => [...new Set(await states(page.locator("#activity")))];

test("one good trace and two unreadable ones have failed, and the page says why", async (context) => {
  writeTrace("good.jsonl", good);
  writeTrace("typo.jsonl", [texture("t", 128), { call: "raed" }]);
  const { page } = await openCommand(context, "replay", "good.jsonl", "typo.jsonl", "missing.jsonl");
  assert.deepEqual([await text(page, "#verdict"), await text(page, "#tally")], ["failed", "1 of 3 replays passed"]);
  assert.deepEqual(await texts(page, "#replays option"), [
    "✓ passed: good.jsonl (compact, Tier 1, D3D11)",
    "✗ stopped: typo.jsonl (compact, Tier 1, D3D11)",
    "✗ unreadable: missing.jsonl",
  ]);
  assert.match(await text(page, "#reports"), /typo.jsonl: line 2: unknown call "raed"/);
  await page.locator("#replays").selectOption({ index: 2 });
  assert.match(await text(page, "#reports"), /^error\[unreadable\]missing.jsonl: /);
  assert.equal(await text(page, "#summary"), "nothing was checked");
  await page.reload();
  assert.equal(await page.title(), "unreadable: missing.jsonl · tilemu");
});

test("a warning passes, unless warnings are denied", async (context) => {
  const warns = [...good.slice(0, 3), { call: "read_tiles", resource: "t", at: origin, size: 1 }];
  const { page } = await open(context, warns);
  assert.deepEqual([await text(page, "#verdict"), await marks(page), await states(grid(page, "t"))], ["passed", ["warning"], ["warning"]]);
  assert.equal(await text((await open(context, warns, "--deny-warnings")).page, "#verdict"), "failed");
});

test("the menu marks failing profiles, and switching keeps the frame, report and tile", async (context) => {
  // The second tile is the whole tail, except under `padded`, where it is half of it, and `lavapipe`, which has none.
  const trace = [pool("pool", 4), texture("t", 128, { mip_levels: 3 }), texture("u", 256), map("t", origin, 2, 0), frame];
  trace.push({ call: "update_subresource", resource: "t", subresource: 2 }, frame, frame);
  const { page } = await open(context, trace, "--profile", "all");
  const verdicts = (await texts(page, "#replays option")).map((name) => name.match(/^. (\w+): .*\((\w+),/).slice(1).join(" "));
  assert.deepEqual(verdicts, ["passed compact", "failed padded", "passed late", "passed nvidia", "failed lavapipe"]);
  assert.equal(await page.locator("#replays").evaluate((menu) => menu.selectedIndex), 1);

  await seek(page, 0);
  await select(grid(page, "u"), 1, 1);
  await page.locator("#replays").focus();
  for (const [key, openReports] of [["ArrowDown", []], ["ArrowUp", ["error[partial-mip-tail]"]]]) {
    await page.keyboard.press(key);
    assert.deepEqual([await text(page, "#moment"), await text(page, "#tile-name")], ["frame 0, to line 5", 'tile (1, 1) of mip 0 of "u"']);
    assert.deepEqual(await texts(page, ".report.chosen b"), openReports);
  }
});

test("a report that two profiles share stays open at its repeat, and a packed mip's tile moves to the tail", async (context) => {
  const trace = [texture("t", 256, { mip_levels: 0 }), read("t", origin), read("t", [1, 0, 0, 0])];
  const { page } = await open(context, trace, "--profile", "all");
  await page.getByRole("button", { name: "Later fault" }).click();
  await page.locator("#replays").selectOption({ index: 4 });
  assert.deepEqual([await text(page, "#moment"), await page.locator(".chosen input").inputValue()], ["frame 0, at line 3", "2"]);
  await select(grid(page, "t", 5), 0, 0);
  await page.locator("#replays").selectOption({ index: 0 });
  assert.equal(await text(page, "#tile-name"), 'tile 0 of the mip tail of "t"');
});

test("a profile that a recording skips is listed as skipped", async (context) => {
  const { page } = await open(context, [{ trace: 1, profile: "compact", recorded: true }, texture("t", 128, { mip_levels: 0 })], "--profile", "all");
  assert.equal(await text(page, "#verdict"), "passed");
  assert.match(await text(page, "#tally"), /passed, \d skipped$/);
  await page.locator("#replays").selectOption({ index: 4 });
  assert.match(await text(page, "#replays :checked"), /skipped: .*lavapipe/);
  assert.match(await text(page, "#reports"), /recorded under compact/);
});

test("an expected fault is not red", async (context) => {
  const { page } = await open(context, [texture("t", 128), read("t", origin, { expect: { error: "null-access" } })]);
  assert.deepEqual([await text(page, "#verdict"), await marks(page), await states(grid(page, "t"))], ["passed", ["expected"], ["expected"]]);
});

test("a rejection and a failed expectation are red, and their frames lead to them", async (context) => {
  for (const [call, code] of [
    [{ ...pool("odd", 1), size: 1000 }, "invalid-argument"],
    [read("t", origin, { expect: { error: "null-access" } }), "failed-expectation"],
  ]) {
    const { page } = await open(context, [...good, frame, call, frame, frame]);
    assert.deepEqual([await text(page, "#verdict"), await marks(page)], ["failed", ["faulting"]]);
    await seek(page, 2);
    assert.equal(await text(page, "#in-frame"), "No fault in this frame");
    await seek(page, 1);
    await page.locator("#in-frame").getByRole("link", { name: code }).click();
    assert.equal(await text(page, "#moment"), "frame 1, at line 6");
  }
});

test("each repeat of a fault opens at its own line, with its own tile and set-up", async (context) => {
  const tiles = [0, 1, 2].map((x) => [x, 0, 0, 0]);
  const turns = tiles.flatMap((at) => [{ ...unmap("t", at), site: "evict.cpp:88" }, read("t", at, { site: "draw.cpp:212" }), frame]);
  const { page } = await open(context, [pool("pool", 9), texture("t", 512), map("t", origin, 3, 6), ...turns]);
  assert.equal(await page.locator(".report").count(), 1);
  for (const nth of [1, 2]) {
    await page.getByRole("button", { name: "Later fault" }).click();
    assert.equal(await text(page, "#moment"), `frame ${nth}, at line ${5 + 3 * nth}`);
    assert.equal(await text(page, "#tile-name"), `tile (${nth}, 0) of mip 0 of "t"`);
    assert.match(await text(page, ".chosen .more"), new RegExp(`frame ${nth}; until then it was tile ${6 + nth} of "pool".*set up on line ${4 + 3 * nth} `));
  }
});

test("a flood of faults stays small, keeps every frame red, and opens at its last frame with its words", async (context) => {
  const reads = (row) => Array.from({ length: 128 }, (_, x) => read("t", [x, row, 0, 0], { site: "draw.cpp:212", note: "x".repeat(100) }));
  const { page, megabytes } = await open(context, [texture("t", 16384), ...Array.from({ length: 100 }, (_, row) => [...reads(row), frame]).flat()]);
  assert.ok(megabytes < 5, `${megabytes} MB`);
  assert.match(await text(page, "#omissions"), /After 10,000 faults/);
  await seek(page, 99);
  await page.locator("#in-frame").getByRole("link").click();
  assert.match(await text(page, ".chosen"), /read of unmapped tile \(0, 99\).*12,800 times.*never mapped/);
  await page.keyboard.press("p");
  assert.match(await text(page, ".chosen"), /read at tile \(0, 98\).*no room for this fault's notes/);
});

test("a fault with no room among the reports is still marked, and can be opened", async (context) => {
  const reads = Array.from({ length: 26 }, (_, nth) => [read("t", origin, { site: `draw.cpp:${nth + 1}` }), frame]).flat();
  const { page } = await open(context, [texture("t", 128), ...reads]);
  await seek(page, 25);
  await page.locator("#in-frame").getByRole("link").click();
  assert.match(await text(page, ".chosen"), /draw.cpp:26, frame 25/);
});

test("a red frame shows its tile, though the resource is folded away, the slice paged out or the resource released", async (context) => {
  const { page } = await open(context, [
    ...Array.from({ length: 20 }, (_, nth) => texture(`t${nth}`, 512)),
    texture("array", 128, { array_size: 40 }),
    texture("brief", 128),
    ...[read("t0", origin), frame, read("t19", origin), frame, read("array", [0, 0, 0, 33]), frame],
    ...[read("brief", origin), { call: "release", id: "brief" }, frame],
  ]);
  await page.keyboard.press("Escape");
  for (const [stop, label] of [[1, "t19"], [2, "array"], [3, "brief"]]) {
    await seek(page, stop);
    assert.ok(await isInView(card(page, label).locator(".ring.error")), label);
  }
  assert.match(await card(page, "brief").textContent(), /released/);
});

test("the statistics give each frame's own figures", async (context) => {
  const next = [1, 0, 0, 0];
  const { page } = await open(context, [
    ...[pool("pool", 4), texture("t", 256), map("t", origin, 3, 0), upload("t", origin), upload("t", next), frame],
    ...[upload("t", origin), unmap("t", next), frame],
  ]);
  await page.getByText("Statistics by frame").click();
  const figures = async () => (await page.locator("#statistics tr").allInnerTexts()).map((row) => row.replace(/\s+/g, " "));
  const names = ["pool tiles in use", "tiles mapped", "tiles uploaded", "uploaded again", "evicted unread", "accesses checked", "video memory, KiB"];
  for (const [stop, values] of [[0, [3, 3, 2, 0, 0, 2, 256]], [1, [2, 0, 1, 1, 1, 1, 256]]]) {
    await seek(page, stop);
    assert.deepEqual(await figures(), names.map((name, nth) => `${name} ${values[nth]}`));
  }
  assert.ok((await states(page.locator("#statistics canvas").first())).length > 0, "the chart has bars");
});

test("a frame's end that is rejected still has its place on the slider", async (context) => {
  const { page } = await open(context, [...good, ...Array(3).fill({ ...frame, rejected: "no" }), upload("t", origin)]);
  await seek(page, 3);
  assert.equal(await text(page, "#moment"), "frame 3, to line 8");
});
