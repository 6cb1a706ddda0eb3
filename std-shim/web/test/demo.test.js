/** Plays the demo as a visitor does. What happened is read from the recording that its own button saves. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { BoxGeometry, Quaternion, Vector3 } from "three";

import { dollygrip, open, play, serve } from "./browser.js";
import { rowsOf } from "./csv.js";

const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

/** Playwright's own click waits for frames, which the tests hold back. */
async function press(page, name) {
  const button = page.getByRole("button", { name, exact: true });
  await button.evaluate((button) => button.scrollIntoView());
  const { x, y, width, height } = await button.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

async function picture(page, name) {
  await play(page, 1 / 60, { drawn: true });
  await page.screenshot({ path: `${process.env.PICTURES}/${name}.png` });
}

/** The ticks of the camera while `act` runs, once the native program has verified them. */
async function recorded(page, act) {
  await press(page, "Record");
  await act();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  await download.saveAs("demo.dgp");
  await page.locator("#notice").evaluate((notice) => (notice.hidden = true));
  assert.equal(JSON.parse(dollygrip("replay", "demo.dgp", "--trace", "demo.csv", "--json")).verified, true);
  return rowsOf(readFileSync("demo.csv", "utf8")).map((row) => {
    const [hero, eye] = ["hero", "eye"].map(
      (name) => new Vector3(...["x", "y", "z"].map((axis) => row[`${name}_${axis}`])),
    );
    const forward = new Vector3(0, 0, -1).applyQuaternion(new Quaternion(row.qx, row.qy, row.qz, row.qw));
    return { ...row, hero, eye, yaw: (Math.atan2(-forward.x, -forward.z) * 180) / Math.PI };
  });
}

function assertNear(actual, expected, slack) {
  assert.ok(Math.abs(actual - expected) <= slack, `${actual} is not within ${slack} of ${expected}`);
}

/** A GLB file of boxes, each a size and a centre. */
function glb(boxes, buffer = {}) {
  const geometries = boxes.map(([size, centre]) =>
    new BoxGeometry(...size, 4, 1, 4).translate(...centre).toNonIndexed(),
  );
  const corners = Float32Array.from(geometries.flatMap((geometry) => [...geometry.attributes.position.array]));
  const [min, max] = [Math.min, Math.max].map((most) =>
    [0, 1, 2].map((axis) => most(...corners.filter((_, n) => n % 3 === axis))),
  );
  const json = JSON.stringify({
    asset: { version: "2.0" },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: corners.length / 3, type: "VEC3", min, max }],
    bufferViews: [{ buffer: 0, byteLength: corners.byteLength }],
    buffers: [{ byteLength: corners.byteLength, ...buffer }],
  });
  const word = (number) => Buffer.from(Uint32Array.of(number).buffer);
  const chunk = (kind, bytes) => [word(bytes.length), Buffer.from(kind), bytes];
  const text = Buffer.from(json.padEnd(4 * Math.ceil(json.length / 4)));
  const body = Buffer.concat([...chunk("JSON", text), ...chunk("BIN\0", Buffer.from(corners.buffer))]);
  return Buffer.concat([Buffer.from("glTF"), word(2), word(12 + body.length), body]);
}

async function drop(page, name, bytes) {
  await page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [name, [...bytes]],
  );
}

function shown(page, id, text = "") {
  const isShown = ([element, text]) =>
    !document.getElementById(element).hidden && document.getElementById(element).textContent.includes(text);
  return page.waitForFunction(isShown, [id, text], { polling: 50, timeout: 60_000 });
}

test("the demo on a desktop", async (t) => {
  const { page, faults } = await open(t, `${await serve(t, process.env.DEMO)}index.html`);

  await t.test("the tour climbs the tower and comes back, with no cut, and snaps less than the arm", async () => {
    await play(page, 0.5);
    await picture(page, "desktop");
    const ticks = await recorded(page, () => play(page, 42, { fps: 15 }));
    const top = ticks.findIndex((tick) => tick.hero.y > 5.3);
    assert.ok(top > 0 && ticks.slice(top).some((tick) => tick.hero.distanceTo(ticks[0].hero) < 2));
    assert.equal(ticks.at(-1).cuts, ticks[0].cuts);
    const [ours, arm] = await Promise.all(["#our-snaps", "#arm-snaps"].map((id) => page.textContent(id).then(Number)));
    assert.ok(ours < arm, `${ours} snaps beside the arm's ${arm}`);
    t.diagnostic(`${ours} snaps beside the arm's ${arm}`);
  });

  await t.test("keys take over, and walk and jump the hero", async () => {
    await page.keyboard.down("w");
    await play(page, 0.1);
    assert.equal(await page.getAttribute("#tour", "aria-pressed"), "false");
    await page.keyboard.up("w");
    await press(page, "Tour");
    await play(page, 1 / 30);
    const ticks = await recorded(page, async () => {
      await page.keyboard.down("w");
      await play(page, 1);
      await page.keyboard.up("w");
      await page.keyboard.press("Space");
      await play(page, 1);
    });
    assertNear(ticks[0].hero.z - ticks.at(-1).hero.z, 4.6, 0.3);
    assertNear(Math.max(...ticks.map((tick) => tick.hero.y)), 1.1, 0.1);
    assertNear(ticks.at(-1).hero.y, 0, 0.03);
  });

  await t.test("a drag of 200 pixels turns the view 40 degrees", async () => {
    const ticks = await recorded(page, async () => {
      await play(page, 1 / 60);
      await page.mouse.move(500, 300);
      await page.mouse.down();
      await page.mouse.move(700, 300, { steps: 2 });
      await page.mouse.up();
      await play(page, 0.2);
    });
    assertNear(ticks[0].yaw - ticks.at(-1).yaw, 40, 0.1);
  });

  await t.test("each button shows its camera", async () => {
    const cameras = {
      Shoulder: "shoulder",
      "First person": "first_person",
      Zones: "roam",
      Arena: "arena",
      "Top down": "top_down",
      "Spring arm": "third_person",
    };
    const ticks = await recorded(page, async () => {
      for (const label of Object.keys(cameras)) {
        await press(page, label);
        await play(page, 2, { fps: 10 });
      }
    });
    assert.deepEqual([...new Set(ticks.map((tick) => tick.camera))], Object.values(cameras));
    await press(page, "Side by side");
    await press(page, "Tour");
    await play(page, 7, { fps: 10 });
    await picture(page, "side-by-side");
    await press(page, "Tour");
    await press(page, "Third person");
  });

  await t.test("an edit of the rig applies, and a bad one is explained and changes nothing", async () => {
    await press(page, "Edit rig");
    const text = await page.inputValue("#rig");
    const ticks = await recorded(page, async () => {
      await page.fill("#rig", text.replace("fov = 60", "fov = 75"));
      await page.fill("#rig", `${text.replace("fov = 60", "fov = 200")}#`);
      await page.keyboard.down("w");
      await play(page, 3, { fps: 10 });
      await page.keyboard.up("w");
    });
    assert.equal(await page.textContent("#verdict"), "line 7: camera[0].fov must be from 1 to 170 degrees, but is 200");
    assertNear(ticks.at(-1).fov_y, 75, 0.01);
    assert.ok(ticks[0].hero.distanceTo(ticks.at(-1).hero) < 0.5, "typing does not walk");
    await press(page, "Reset");
    assert.equal(await page.inputValue("#rig"), text);
    await press(page, "Edit rig");
  });

  await t.test("a file that cannot be used is explained", async () => {
    await drop(page, "<b>notes.txt", Buffer.from("hello"));
    await shown(page, "notice", "<b>notes.txt cannot be used: it is not a binary glTF");
    await drop(
      page,
      "split.glb",
      glb(
        [
          [
            [9, 1, 9],
            [0, 0, 0],
          ],
        ],
        { uri: "/elsewhere.bin" },
      ),
    );
    await shown(page, "notice", "it refers to another file, /elsewhere.bin");
  });

  await t.test("a dropped GLB is walked, and its walls stop the hero and the camera", async () => {
    const floor = [
      [8, 1, 8],
      [100, 19.5, 0],
    ];
    await drop(
      page,
      "yard.glb",
      glb([
        floor,
        [
          [8, 9, 0.2],
          [100, 24, 3],
        ],
        [
          [8, 9, 0.2],
          [100, 24, -3],
        ],
      ]),
    );
    await shown(page, "own-level");
    await page.keyboard.down("w");
    const ticks = await recorded(page, () => play(page, 2, { fps: 10 }));
    assertNear(ticks.at(-1).hero.y, 20, 0.01);
    assertNear(ticks.at(-1).hero.z, -2.55, 0.02);
    assert.ok(ticks.every(({ eye }) => Math.abs(eye.z) < 2.9));
    await press(page, "Back to the village");
    assert.ok(await page.isEnabled("#tour"));
  });

  assert.deepEqual(faults, []);
});

test("the demo on a phone, opened as a file: one thumb walks while the other looks", async (t) => {
  const { page, faults } = await open(t, pathToFileURL(`${process.env.DEMO}/index.html`).href, PHONE);
  await play(page, 0.5);
  await picture(page, "phone");
  assert.ok(await page.$eval(".tools", (tools) => tools.scrollWidth <= tools.clientWidth), "every tool is on screen");

  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  const { x, y, width } = await page.locator("#stick").boundingBox();
  const thumb = { id: 1, x: x + width / 2, y: y + 10 };
  const ticks = await recorded(page, async () => {
    await touch("touchStart", thumb);
    await play(page, 1);
    await touch("touchStart", thumb, { id: 2, x: 300, y: 300 });
    await touch("touchMove", thumb, { id: 2, x: 200, y: 300 });
    await touch("touchEnd");
    await play(page, 1);
  });
  assertNear(ticks[0].hero.distanceTo(ticks.at(-1).hero), 4.8, 0.6);
  assertNear(ticks.at(-1).yaw - ticks[59].yaw, 20, 0.1);
  assert.deepEqual(faults, []);
});
