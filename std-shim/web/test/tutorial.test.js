/** The manual's first page, word for word. `scripts/check-web` saves it as `index.html`. */

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";

import { open, play, serve } from "./browser.js";

test("the tutorial's page draws, and a key and a drag each change its picture", async (t) => {
  const { page, faults } = await open(t, `${await serve(t, ".")}index.html`, { viewport: { width: 480, height: 300 } });
  const picture = async (seconds) => {
    await play(page, seconds, { drawn: true });
    return page.screenshot({ path: `${process.env.PICTURES}/tutorial.png` });
  };
  const atRest = await picture(3);
  assert.ok(atRest.equals(await picture(1)), "left alone, it is still");
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(250, 100);
  await page.mouse.up();
  const turned = await picture(5);
  assert.ok(!turned.equals(atRest));
  await page.keyboard.down("w");
  assert.ok(!turned.equals(await picture(0.5)));
  assert.deepEqual(faults, []);
});

test("a page's faults are noticed", async (t) => {
  writeFileSync(
    "faulty.html",
    '<!doctype html><img src="/beside.png"><script>console.error("planted"); missing()</script>',
  );
  const { faults } = await open(t, `${await serve(t, ".")}faulty.html`);
  assert.deepEqual(new Set(faults.map((fault) => fault.split(":")[0])), new Set(["request", "console", "exception"]));
});
