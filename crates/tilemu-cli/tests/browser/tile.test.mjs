// Following one tile: its ring, its zoom and its history.

import assert from "node:assert/strict";
import { test } from "node:test";
import { card, cube, frame, grid, isInView, map, open, pool, read, seek, select, text, texts, texture, unmap, upload } from "./support.mjs";

/** The middle of the selected tile's ring, as a column and a row of its grid. */
function ringed(page) {
  return page.locator(".focus").evaluate((ring) => {
    const canvas = ring.parentElement.querySelector("canvas");
    const [box, grid] = [ring, canvas].map((element) => element.getBoundingClientRect());
    return [box.x + box.width / 2 - grid.x, box.y + box.height / 2 - grid.y].map((pixels) => Math.floor((pixels * canvas.width) / grid.width));
  });
}

const at = [100, 77, 0, 40];
const evicted = [
  pool("pool", 4),
  cube("planet"),
  { ...map("planet", at, 1, 3), site: "stream.cpp:40" },
  upload("planet", at),
  frame,
  frame,
  { ...unmap("planet", at), site: "evict.cpp:88" },
  frame,
  read("planet", at, { site: "draw.cpp:212" }),
  frame,
];

test("a cube's tile stays ringed, and its report open, a frame before the fault", async (context) => {
  const { page } = await open(context, evicted);
  for (const [moment, fact] of [["frame 2, to line 8", "unmapped"], ["frame 1, to line 6", 'mapped to tile 3 of "pool"']]) {
    await page.getByRole("button", { name: "Previous frame" }).click();
    assert.equal(await text(page, "#moment"), moment);
    assert.deepEqual(await texts(page, "#facts li"), [fact]);
    assert.equal(await text(page, "#tile-name"), 'tile (100, 77) of mip 0 of slice 5 of "planet" (face −Z)');
    assert.deepEqual(await ringed(page), [100, 77]);
    assert.ok(await isInView(page.locator(".focus")));
    assert.match(await text(page, ".report.chosen"), /unmapped at evict.cpp:88, frame 2/);
  }
  assert.equal(await page.locator(".focus").evaluate((ring) => getComputedStyle(ring).borderTop), "2px solid rgb(255, 255, 255)");
});

test("a tile's history has each map, write and fault, as a link to that moment", async (context) => {
  const { page } = await open(context, evicted);
  const history = [
    ["resource created", "frame 0, line 2"],
    ['mapped to tile 3 of "pool"', "frame 0, line 3 · stream.cpp:40"],
    ["written by update_tiles", "frame 0, line 4"],
    ["unmapped", "frame 2, line 7 · evict.cpp:88"],
    ["error[null-access]", "frame 3, line 9 · draw.cpp:212"],
  ];
  assert.deepEqual(await texts(page, "#events a > *"), history.flat());
  await page.locator("#events").getByRole("link", { name: "evict.cpp:88" }).click();
  assert.deepEqual(await texts(page, "#now > *"), ["frame 2, at line 7", "update_tile_mappings at evict.cpp:88"]);
  assert.match(await text(page, "#events [aria-current]"), /^unmapped/);
  await page.getByRole("link", { name: "written" }).click();
  assert.deepEqual(await texts(page, "#facts li"), ['mapped to tile 3 of "pool"']);
  await page.getByRole("link", { name: "set up on line 7" }).click();
  assert.equal(await text(page, "#moment"), "frame 2, at line 7");
});

test("a map and an unmap within one frame are both in the history", async (context) => {
  const here = [0, 0, 0, 0];
  const { page } = await open(context, [pool("pool", 2), texture("t", 128), map("t", here, 1, 1), unmap("t", here), { call: "release", id: "t" }, frame]);
  await select(grid(page, "pool"), 1, 0);
  const name = 'tile (0, 0) of mip 0 of "t"';
  assert.deepEqual(await texts(page, "#events span"), ["pool created", `mapped by ${name}`, `unmapped from ${name}`]);
});

test("a pool tile's history follows it from one resource to the next", async (context) => {
  const [first, second] = [[0, 0, 0, 0], [1, 0, 0, 0]];
  const { page } = await open(context, [
    pool("pool", 2),
    texture("a", 256),
    texture("b", 256),
    map("a", first, 4, 1, "REUSE_SINGLE_TILE"),
    map("a", second, 1, 0),
    upload("a", second),
    upload("a", first),
    map("b", second, 1, 1),
    read("b", second),
    { call: "release", id: "a" },
  ]);
  await page.locator("#facts").getByRole("link", { name: 'tile 1 of "pool"' }).click();
  assert.deepEqual(await texts(page, "#events span"), [
    "pool created",
    'mapped by tile (0, 0) of mip 0 of "a" and 3 more',
    'unmapped from tile (1, 0) of mip 0 of "a"',
    'written through tile (0, 0) of mip 0 of "a" by update_tiles',
    'mapped by tile (1, 0) of mip 0 of "b"',
    "error[missing-barrier]",
    'released with tile (0, 0) of mip 0 of "a" and 2 more',
  ]);
});

test("the selected tile is magnified, and zooming keeps it in view", async (context) => {
  const { page } = await open(context, evicted);
  const selected = page.locator("#magnifier .selected");
  assert.ok((await selected.boundingBox()).width >= 16);
  assert.equal(await selected.locator("..").locator("th").textContent(), "77");
  for (const cell of [4, 8, 16]) {
    await page.getByRole("button", { name: "Zoom in" }).click();
    assert.equal((await grid(page, "planet", 40).boundingBox()).width, 128 * cell);
    assert.deepEqual(await ringed(page), [100, 77]);
    assert.ok(await isInView(page.locator(".focus")));
  }
  await page.locator("#magnifier .selected + td").click();
  assert.deepEqual(await ringed(page), [101, 77]);
});

test("a selected tile keeps its card before its resource is created and after it is released", async (context) => {
  const { page } = await open(context, [frame, texture("t", 256), frame, { call: "release", id: "t" }, frame]);
  await seek(page, 1);
  await select(grid(page, "t"), 1, 1);
  for (const [stop, state] of [[0, "not created yet"], [2, "released"]]) {
    await seek(page, stop);
    assert.equal(await card(page, "t").locator("hgroup p").textContent(), state);
    assert.deepEqual(await ringed(page), [1, 1]);
  }
});

test("a long history is shown a page at a time, and every event can be reached", async (context) => {
  const remaps = Array.from({ length: 200 }, (_, nth) => [map("t", [0, 0, 0, 0], 1, nth), frame]).flat();
  const { page } = await open(context, [pool("pool", 200), texture("t", 128), ...remaps]);
  await select(grid(page, "t"), 0, 0);
  assert.ok(await isInView(page.locator("#events [aria-current]")));
  const seen = new Set(await texts(page, "#events span"));
  while (await page.getByRole("link", { name: "earlier" }).count()) {
    await page.getByRole("link", { name: "earlier" }).click();
    for (const event of await texts(page, "#events span")) seen.add(event);
  }
  assert.equal(seen.size, 201);
});

test("a history too long to keep by call is kept by frame, and says so", async (context) => {
  const tiles = 128 * 128;
  // No two neighbours are on neighbouring pool tiles, so each tile takes a few bytes of the page.
  const scatter = (turn) => ({
    call: "update_tile_mappings",
    resource: "t",
    pool: "pool",
    offsets: Array.from({ length: tiles }, (_, tile) => 20_000 + turn + 2 * tile),
    counts: Array(tiles).fill(1),
  });
  const here = [0, 0, 0, 0];
  const churn = Array.from({ length: 42 }, (_, turn) => scatter(turn));
  const { page, megabytes } = await open(context, [pool("pool", 60_000), texture("t", 16384), ...churn, frame, map("t", here, 1, 7), upload("t", here), unmap("t", here), frame, read("t", here)]);
  assert.ok(megabytes < 5, `${megabytes} MB`);
  assert.match(await text(page, "#omissions"), /From frame 0 on, a tile's history has each frame's net change/);
  assert.deepEqual((await texts(page, "#events a > *")).slice(-6), ["unmapped", "frame 1, by line 49", "written", "frame 1, by line 49", "error[null-access]", "frame 2, line 50"]);
});
