/** Chromium gives the bits that the native program does. */

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { dollygrip, open, serve } from "./browser.js";

/** The first tick whose hash is not in the recording, after those of the ticks before it, or -1. */
function firstMissing(hashes, recording) {
  let at = 0;
  return hashes.findIndex(
    (hash) => (at = recording.indexOf(Buffer.from(BigUint64Array.of(hash).buffer), at) + 1) === 0,
  );
}

// Between them they have a stick, jumps, thin parts, a door, zones, states, targets and commands.
for (const scene of ["tour", "house", "gallery"]) {
  test(`the scene ${scene} has the native hash in every tick, and its recording verifies`, async (t) => {
    dollygrip("scenes", "--export", scene, scene);
    const [level, walk, rig] = ["level.obj", "walk.csv", "rig.toml"].map((file) => `${scene}/${file}`);
    const flags = ["--level", level, "--walk", walk, "--aspect", "1.5", ...(existsSync(rig) ? ["--rig", rig] : [])];
    dollygrip("run", ...flags, "--record", `${scene}/native.dgp`);
    const native = readFileSync(`${scene}/native.dgp`);

    writeFileSync("blank.html", '<!doctype html><link rel="icon" href="data:,">');
    const { page, faults } = await open(t, `${await serve(t, ".")}blank.html`);
    const text = (file) => (existsSync(file) ? readFileSync(file, "utf8") : undefined);
    const files = { obj: text(level), walk: text(walk), rig: text(rig) };
    const run = (files) => page.evaluate(async (files) => (await import("./test/scene.js")).run(files), files);
    const { hashes, recording } = await run(files);
    writeFileSync(`${scene}/browser.dgp`, recording, "base64");

    const { ticks, verified } = JSON.parse(dollygrip("replay", `${scene}/browser.dgp`, "--json"));
    assert.deepEqual({ ticks, verified }, { ticks: hashes.length, verified: true });
    assert.ok(ticks > 1500);
    assert.equal(firstMissing(hashes, native), -1);
    assert.ok(readFileSync(`${scene}/browser.dgp`).equals(native), "the two recordings are the same bytes");
    assert.deepEqual(faults, []);
    t.diagnostic(`${ticks} ticks`);

    const withNoLevel = await run({ ...files, obj: files.obj.replaceAll(/^f .*/gm, "") });
    assert.notEqual(firstMissing(withNoLevel.hashes, native), -1, "the comparison can fail");
  });
}
