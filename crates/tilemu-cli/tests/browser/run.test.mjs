// The page of `tilemu run`. The program only copies in what a device would leave, so each picture is known.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { randomBytes } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, frame, isInView, map, openCommand, pool, read, seek, text, texts, texture, unmap, upload, visit, writeTrace } from "./support.mjs";

const origin = [0, 0, 0, 0];
const trace = [
  { trace: 1, recorded: true, keep_going: true },
  ...[pool("pool", 1), texture("t", 128), map("t", origin, 1, 0), upload("t", origin), frame],
  ...[frame, { ...unmap("t", origin), site: "game.cpp:1" }, frame],
  ...[read("t", origin, { site: join(folder, "game.cpp:2") }), frame, frame, frame],
];
const notice = { level: "error", code: "null-access", message: "read", at: { file: join(folder, "game.cpp"), line: 2 } };

/** A PNG file whose red channel is the frame's number. */
async function picture(blank, frame) {
  const address = await blank.evaluate((red) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 160, height: 90 });
    Object.assign(canvas.getContext("2d"), { fillStyle: `rgb(${red}, 90, 40)` }).fillRect(0, 0, 160, 90);
    return canvas.toDataURL();
  }, frame);
  return Buffer.from(address.split(",")[1], "base64");
}

async function run(context, frames, { padding = 0, then = "true", options = [], notices = [notice] } = {}) {
  const [device, blank] = [join(folder, "device"), await visit(context, "about:blank")];
  rmSync(device, { recursive: true, force: true });
  mkdirSync(join(device, "frames"), { recursive: true });
  writeTrace("device/trace.jsonl", trace);
  writeTrace("device/notices.jsonl", notices.map((each) => `${JSON.stringify(each)}\n`).join(""));
  writeFileSync(join(folder, "game.cpp"), "evict(tile);\n  if (a < b) context->Draw(3, 0);\n");
  for (const frame of frames) {
    writeFileSync(join(device, "frames", `frame-0000${frame}.png`), Buffer.concat([await picture(blank, frame), randomBytes(padding)]));
  }
  return openCommand(context, "run", ...options, "--", "sh", "-c", `cp -r device "$TILEMU_RUN_FOLDER/1"; ${then}`);
}

/** The frame whose picture an image shows. */
function pictured(image) {
  return image.evaluate(async (image) => {
    await image.decode();
    const context = document.createElement("canvas").getContext("2d");
    context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, 1, 1).data[0];
  });
}

test("a frame's picture is beside its tiles, with the statistics and the program's own line", async (context) => {
  const { page } = await run(context, [0, 1, 3, 5]);
  for (const part of ["#picture img", ".focus", "#magnifier", "#events", "#statistics", ".report.chosen .head"]) {
    assert.ok(await isInView(page.locator(part)), part);
  }
  assert.equal(await pictured(page.locator("#picture img")), 3);
  assert.deepEqual(await texts(page, "#now > *"), ["frame 3", "read at game.cpp:2"]);
  assert.deepEqual(await texts(page, ".chosen code"), ["evict(tile);", "if (a < b) context->Draw(3, 0);"]);

  await seek(page, 2);
  assert.equal(await pictured(page.locator("#picture img")), 1);
  assert.equal(await text(page, "#picture-caption"), "No picture of this frame; this is frame 1");
  await page.locator("#picture").getByRole("link").click();
  assert.match(await text(page, "#picture-caption"), /^Picture of frame 1/);

  await page.locator("#enlarge").focus();
  await page.keyboard.press("Enter");
  assert.ok((await page.locator("#enlarged img").boundingBox()).width > 1000);
  assert.equal(await pictured(page.locator("#enlarged img")), 1);
  await page.keyboard.press("Escape");
  assert.equal(await page.evaluate(() => document.activeElement.id), "enlarge");
  assert.equal(await page.locator(".focus").count(), 1, "Esc closed only the picture");
});

test("when pictures do not fit, the faulting frame's is kept first, and profiles share them", async (context) => {
  const { page, megabytes } = await run(context, [0, 1, 2, 3, 4, 5], { padding: 10 << 20, options: ["--profile", "all"] });
  assert.ok(megabytes < 30, `${megabytes} MB`);
  assert.match(await text(page, "#omissions"), /room for 2 of 6 pictures/);
  await page.locator("#replays").selectOption({ index: 4 });
  assert.equal(await pictured(page.locator("#picture img")), 3);
});

test("a program that fails, or makes no device, has failed", async (context) => {
  const { page } = await run(context, [], { then: "exit 3" });
  assert.match(await text(page, ".report.problem"), /status 3/);
  assert.equal(await page.locator("#picture").isVisible(), false);

  const none = await openCommand(context, "run", "--", "true");
  assert.deepEqual([none.status, await text(none.page, "#verdict")], [1, "failed"]);
  assert.match(await text(none.page, ".report.problem"), /device/);
});

test("a recording that replays to a fault which the device never had shows no tiles, and says so", async (context) => {
  const { page } = await run(context, [], { notices: [] });
  assert.match(await text(page, "#summary"), /^0 errors, 0 warnings; 2 accesses checked/);
  assert.match(await text(page, "#omissions"), /no tiles are shown/);
});
