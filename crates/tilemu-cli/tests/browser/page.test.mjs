// The grids of tiles. With SCREENSHOT set to a path, this also saves the manual's picture there.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { TILE, card, cube, frame, grid, hover, isInView, map, open, pool, seek, states, text, texts, texture } from "./support.mjs";

const demo = readFileSync(new URL("../data/streamer.jsonl", import.meta.url), "utf8");

const small = [
  pool("pool", 8),
  texture("a", 256, { mip_levels: 0 }),
  map("a", [0, 0, 0, 0], 3, 0),
  map("a", [0, 0, 0, 2], 1, 7),
  frame,
  texture("b", 256),
  map("b", [0, 1, 0, 0], 2, 2, "REUSE_SINGLE_TILE"),
  frame,
  { call: "read", resource: "a", box: [128, 128, 256, 256] },
  map("a", [1, 1, 0, 0], 1, 3),
  { call: "release", id: "b" },
  frame,
];

test("the slider shows each frame's tiles and occupancy, in either direction", async (context) => {
  const { page } = await open(context, small);
  await seek(page, 1);
  assert.deepEqual(await states(grid(page, "a")), ["mapped", "mapped", "shared", "unmapped"]);
  assert.deepEqual(await states(grid(page, "b")), ["unmapped", "unmapped", "shared", "shared"]);
  assert.match(await card(page, "pool").textContent(), /4 of 8 in use.* 1 shared/);

  await seek(page, 2);
  assert.deepEqual(await states(grid(page, "a")), ["mapped", "mapped", "mapped", "faulting"]);
  assert.equal(await card(page, "b").count(), 0);
  assert.match(await card(page, "pool").textContent(), /5 of 8 in use/);

  await seek(page, 0);
  assert.deepEqual(await states(grid(page, "a")), ["mapped", "mapped", "mapped", "unmapped"]);
  assert.deepEqual(await states(grid(page, "a", 2)), ["packed"]);
  await page.getByRole("button", { name: "Play" }).click();
  await page.getByText("frame 2, to line 12").waitFor();
});

test("hovering a tile shows its mapping and lights its aliases", async (context) => {
  const { page } = await open(context, small);
  await seek(page, 1);
  assert.deepEqual(await hover(grid(page, "a"), 0, 1), [
    'tile (0, 1) of mip 0 of "a"',
    'mapped to tile 2 of "pool"',
    'shared with tile (0, 1) of mip 0 of "b"',
    'shared with tile (1, 1) of mip 0 of "b"',
  ]);
  assert.deepEqual(await states(grid(page, "b")), ["unmapped", "unmapped", "aliases", "aliases"]);
  assert.equal((await states(grid(page, "pool"))).indexOf("aliases"), 2);

  assert.deepEqual(await hover(grid(page, "pool"), 7, 0), ['tile 7 of "pool"', 'mapped by tile 0 of the mip tail of "a"']);
  assert.deepEqual(await states(grid(page, "b")), ["unmapped", "unmapped", "shared", "shared"]);
});

test("clicking a report shows its tile as it was at that line", async (context) => {
  const { page } = await open(context, small);
  await seek(page, 0);
  await page.getByRole("button", { name: "null-access" }).click();
  assert.equal(await page.locator("#moment").textContent(), "frame 2, at line 9");
  assert.equal(await page.locator("#slider").inputValue(), "2");
  assert.equal(await card(page, "a").locator(".focus").count(), 1);
  assert.deepEqual(await hover(grid(page, "a"), 1, 1), ['tile (1, 1) of mip 0 of "a"', "unmapped", "fault: null-access"]);
});

test("a pool outlives its size and its release while it is mapped, and a long buffer is shown in parts", async (context) => {
  const { page } = await open(context, [
    pool("pool", 4),
    pool("empty", 0),
    { call: "create_buffer", id: "buffer", size: 200_000 * TILE },
    map("buffer", [150_000, 0, 0, 0], 4, 0),
    { call: "read", resource: "buffer", box: [150_002 * TILE, 150_003 * TILE] },
    frame,
    { call: "release", id: "pool" },
  ], "--api", "d3d12");
  assert.deepEqual(await card(page, "buffer").locator("figcaption").allTextContents(), ["tiles 0 to 65,535", "tiles 131,072 to 196,607"]);
  assert.deepEqual((await hover(grid(page, "buffer", 1), 18_930 % 256, 18_930 >> 8)).slice(0, 2), [
    'tile 150002 of "buffer"',
    'mapped to tile 2 of "pool"',
  ]);
  assert.match(await card(page, "empty").textContent(), /0 of 0 in use/);
  await seek(page, 1);
  assert.match(await card(page, "pool").textContent(), /4 of 4 in use.*released/);
  await card(page, "buffer").getByRole("spinbutton").fill("3");
  await page.keyboard.press("Enter");
  await page.getByText("tiles 196,608 to 199,999").waitFor();

  const shrunk = await open(context, [...small, { call: "resize_tile_pool", pool: "pool", size: 3 * TILE }]);
  await seek(shrunk.page, 3);
  assert.match(await card(shrunk.page, "pool").textContent(), /3 of 3 in use.* 2 past its end/);
  const captions = await card(shrunk.page, "pool").locator("figcaption").allTextContents();
  assert.deepEqual(captions, ["tiles 0 to 2, where the pool ends", "past the pool's end: tiles 3 to 7"]);
  assert.deepEqual((await hover(grid(shrunk.page, "pool", 1), 0, 0)).slice(0, 2), ['tile 3 of "pool"', "past the pool's end"]);
});

test("labels, sites and notes stay text", async (context) => {
  const id = `</script><!--<img src=x onerror="console.error(1)">`;
  const { page } = await open(context, [pool("pool", 1), texture(id, 128), { call: "read", resource: id, site: id, note: id }]);
  assert.equal(await page.locator(".resource h3").textContent(), id);
  assert.equal((await hover(grid(page, id), 0, 0))[0], `tile (0, 0) of mip 0 of "${id}"`);
  assert.equal(await page.locator("img").count(), 0);
});

test("each profile has a view of its own, and a trace with no call has one too", async (context) => {
  const { page } = await open(context, [texture("a", 128, { mip_levels: 0 })], "--profile", "all");
  assert.deepEqual(await page.locator("figcaption").allTextContents(), ["mip 0", "mip tail (mips 1–7)"]);
  await page.locator("#replays").selectOption({ index: 4 });
  assert.equal(await page.locator("figcaption").count(), 8);

  const empty = await open(context, [{ trace: 1 }]);
  assert.match(await empty.page.locator("#cards").textContent(), /No resource or pool/);
});

test("a 16384x16384 cube over 1,000 frames takes a few MB and shows every frame exactly", async (context) => {
  let seed = 1;
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  const trace = [pool("pool", 65535), cube("cube")];
  const [face, faces] = [new Map(), []];
  for (let nth = 0; nth < 1000; nth++) {
    const coordinates = Array.from({ length: 300 }, () => [random(128), random(128), 0, 8 * random(6)]);
    const offsets = coordinates.map(() => random(65535));
    const range_flags = coordinates.map(() => (random(3) === 0 ? "NULL" : "NONE"));
    const counts = coordinates.map(() => 1);
    trace.push({ call: "update_tile_mappings", resource: "cube", pool: "pool", coordinates, offsets, range_flags, counts }, frame);
    coordinates.forEach(([x, y, , subresource], tile) => {
      if (subresource === 40 && range_flags[tile] === "NULL") face.delete(128 * y + x);
      else if (subresource === 40) face.set(128 * y + x, offsets[tile]);
    });
    faces.push([0, 366, 511, 999].includes(nth) ? new Map(face) : null);
  }
  const { page, megabytes } = await open(context, trace);
  assert.ok(megabytes < 4, `${megabytes} MB`);
  assert.equal(await page.locator("#slider").getAttribute("max"), "999");
  const faceNames = ["+X", "−X", "+Y", "−Y", "+Z", "−Z"].map((face, slice) => `slice ${slice}: face ${face}`);
  assert.deepEqual(await texts(page, ".resource .sheet > p"), faceNames);
  for (const nth of [999, 366, 0, 511]) {
    await seek(page, nth);
    const mapped = (await states(grid(page, "cube", 40))).flatMap((state, tile) => (state === "unmapped" ? [] : [tile]));
    assert.deepEqual(mapped, [...faces[nth].keys()].sort((a, b) => a - b));
    const [[tile, offset]] = faces[nth];
    assert.equal((await hover(grid(page, "cube", 40), tile % 128, tile >> 7))[1], `mapped to tile ${offset} of "pool"`);
  }
});

test("a 1 TiB array costs a few slices, and a report finds the right one", async (context) => {
  const { page, megabytes } = await open(context, [
    pool("pool", 1),
    texture("array", 16384, { array_size: 1024 }),
    map("array", [0, 0, 0, 0], 16384 * 64, 0, "REUSE_SINGLE_TILE"),
    { call: "read", resource: "array", subresource: 1000, box: [256, 128, 257, 129] },
  ]);
  assert.ok(megabytes < 0.15, `${megabytes} MB`);
  assert.equal(await card(page, "array").locator("canvas").count(), 7);
  assert.ok(await isInView(page.locator(".focus")));
  assert.equal((await hover(grid(page, "array", 6), 2, 1))[0], 'tile (2, 1) of mip 0 of slice 1000 of "array"');
  assert.equal((await hover(grid(page, "pool"), 0, 0)).at(-1), "and 1,048,572 more");
});

test("thousands of resources are shown a few at a time, and one that faults is always kept", async (context) => {
  const textures = Array.from({ length: 8000 }, (_, nth) => texture(`t${nth}`, 128));
  const { page, megabytes } = await open(context, [...textures, frame, { call: "read", resource: "t7999" }]);
  assert.ok(megabytes < 1, `${megabytes} MB`);
  assert.equal(await page.locator(".card").count(), 13);
  assert.deepEqual(await states(grid(page, "t7999")), ["faulting"]);
  assert.match(await page.locator("#omissions").textContent(), /Only the first 5,000 resources/);
  assert.deepEqual(await texts(page, "#events span"), ["first kept in the page", "error[null-access]"]);
  await page.locator("#filter").fill("t4321");
  assert.deepEqual(await texts(page, ".card h3"), ["t4321", "t7999"]);
});

test("the demo trace shows its three faults", async (context) => {
  const { page } = await open(context, demo);
  const codes = ["error[missing-barrier]", "error[null-access]", "warning[mapped-past-pool-end]"];
  assert.deepEqual(await page.locator(".report b").allTextContents(), codes);
  await page.getByRole("button", { name: "null-access" }).click();
  assert.match((await hover(grid(page, "shadow map"), 10, 5))[2], /^shared with .* of "bloom"$/);
  await page.mouse.move(0, 0);
  await page.reload();
  if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });
});

test("untiled resources have no tiles, and a report may have no resource", async (context) => {
  const ring = { call: "create_buffer", id: "ring", size: TILE, tiled: false, usage: "DYNAMIC", cpu_access: "WRITE" };
  const trace = [
    pool("pool", 1),
    texture("terrain", 128),
    texture("map", 16, { tiled: false }),
    ring,
    { ...pool("refused", 1), usage: "STAGING" },
    map("terrain", [0, 0, 0, 0], 1, 0),
    { call: "cpu_write", resource: "ring" },
    { call: "copy_tiles_from_buffer", resource: "terrain", at: [0, 0, 0, 0], size: 1, buffer: "ring" },
    { call: "cpu_write", resource: "ring" },
  ];
  const { page } = await open(context, trace, "--api", "d3d12", "--preset", "streamer");
  assert.deepEqual(await page.locator(".report b").allTextContents(), ["error[rejected-call]", "error[staging-hazard]"]);
  await page.locator(".report button").nth(1).click();
  assert.deepEqual(await texts(page, ".card h3"), ["terrain", "ring", "pool"]);
  assert.match(await card(page, "ring").textContent(), /untiled/);
  assert.equal(await card(page, "ring").locator("canvas").count(), 0);
  assert.deepEqual(await texts(page, ".untiled b"), ["map"]);
  assert.deepEqual(await states(grid(page, "terrain")), ["mapped"]);
});

test("thousands of untiled buffers do not crowd out a tiled texture, which goes by its last label", async (context) => {
  const buffers = Array.from({ length: 6000 }, (_, nth) => ({ call: "create_buffer", id: `constants ${nth}`, size: 16, tiled: false }));
  const labels = [["t", "terrain"], ["pool", "tiles"]].map(([id, label]) => ({ call: "set_label", id, label }));
  const { page } = await open(context, [...buffers, pool("pool", 1), texture("t", 128), ...labels]);
  assert.deepEqual(await texts(page, ".card h3"), ["terrain", "tiles"]);
  assert.equal(await text(page, ".untiled summary"), "1,000 untiled resources");
  assert.match(await text(page, "#omissions"), /^Only the first 1,000 untiled resources/);
});

test("the tooltip follows a scroll and a change of frame", async (context) => {
  const { page } = await open(context, [pool("pool", 1), cube("cube"), frame, map("cube", [5, 60, 0, 0], 1, 0), frame]);
  assert.equal((await hover(grid(page, "cube"), 5, 10))[0], 'tile (5, 10) of mip 0 of slice 0 of "cube" (face +X)');
  await page.locator("#board").evaluate((board) => board.scrollBy(0, 50 * 2));
  await page.locator("#tooltip").getByText("tile (5, 60) of mip 0").waitFor();
  assert.equal((await texts(page, "#tooltip p"))[1], 'mapped to tile 0 of "pool"');
  await page.keyboard.press(",");
  assert.equal((await texts(page, "#tooltip p"))[1], "unmapped");
});

test("the list of aliases names each other resource, however many tiles one of them has", async (context) => {
  const others = ["b", "c", "d", "e", "f"];
  const { page } = await open(context, [
    pool("pool", 1),
    texture("a", 1024),
    ...others.map((id) => texture(id, 128)),
    ...[0, 2, 4, 6].map((row) => map("a", [0, row, 0, 0], 8, 0, "REUSE_SINGLE_TILE")),
    ...others.map((id) => map(id, [0, 0, 0, 0], 1, 0)),
  ]);
  assert.deepEqual((await hover(grid(page, "a"), 0, 0)).slice(2), [
    ...others.map((id) => `shared with tile (0, 0) of mip 0 of "${id}"`),
    'shared with tile (1, 0) of mip 0 of "a"',
    "and 30 more",
  ]);
});
