/** The package's classes, in Node. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { BakedMesh, Camera, Clock, initSync, Layer, Level, MeshBuilder, Rig } from "dollygrip";

const wasm = readFileSync(new URL(import.meta.resolve("dollygrip/dollygrip_bg.wasm")));
initSync({ module: wasm });

const DT = 1 / 60;
const AT_REST = { feet: [0, 0, 0] };
const rig = (text) => Rig.fromToml(`version = 1\n${text}`);
const thirdPerson = () => new Camera(Rig.preset("third_person"));

function assertNear(actual, expected, slack = 0.002) {
  const isNear = [actual].flat().every((part, n) => Math.abs(part - [expected].flat()[n]) <= slack);
  assert.ok(isNear, `${actual} is not within ${slack} of ${expected}`);
}

function wall(z, surface) {
  const builder = new MeshBuilder();
  builder.add([-50, -50, z, 50, -50, z, 0, 50, z], surface);
  return builder.bake();
}

function settled(camera, input, level = new Level()) {
  for (let tick = 0; tick < 50; tick++) camera.update(0.1, input, level);
  return camera.update(DT, input, level);
}

// The aim of 250 KB is missed, as docs/guides/web.md says. This only stops the module growing unnoticed.
test("the module is under 450 KB gzipped", (t) => {
  t.diagnostic(`${wasm.length} bytes, ${gzipSync(wasm).length} gzipped`);
  assert.ok(gzipSync(wasm).length < 450_000);
});

test("the default view is 4 m behind the pivot, 15 degrees down", () => {
  const view = thirdPerson().update(DT, { feet: { x: 1, y: 2, z: 3 }, movement: [1, 0] }, new Level());
  const [sin, cos] = [Math.sin(Math.PI / 12), Math.cos(Math.PI / 12)];
  assertNear(view.position, [1, 3.5 + 4 * sin, 3 + 4 * cos]);
  assertNear(view.forward, [0, -sin, -cos]);
  assertNear([view.fovYDegrees, view.near, view.aspect], [60, 0.1, 16 / 9]);
  assertNear([...view.movement, ...view.basis.forward, ...view.hero], [1, 0, 0, 0, 0, -1, 1, 2, 3]);
  assert.deepEqual([view.camera, view.orthographicHeight, view.warnings], ["third_person", undefined, []]);
  assert.deepEqual([view.events[0].what, view.events[0].camera], ["activated", "third_person"]);
});

test("each preset has its camera", () => {
  for (const name of ["third_person", "shoulder", "arena", "squad", "vehicle", "side_scroller", "top_down", "coop"]) {
    assert.equal(new Camera(Rig.preset(name)).update(DT, AT_REST, new Level()).camera, name);
  }
});

test("rigs and meshes come back from their bytes", () => {
  const bytes = rig('camera = [{ name = "wide", fov = 90 }]').bytes();
  assert.equal(new Camera(Rig.fromBytes(bytes.buffer)).update(DT, AT_REST, new Level()).fovYDegrees, 90);
  assert.equal(BakedMesh.fromBytes(wall(2).bytes()).triangleCount, 1);
});

test("a rig saved on Windows reads like a clean one", () => {
  const saved = Rig.fromToml('\ufeffversion = 1\r\ncamera = [{ name = "a" }]\r\n');
  assert.deepEqual(saved.bytes(), rig('camera = [{ name = "a" }]').bytes());
});

test("a wall shortens the boom, wherever it is placed, until it is removed", () => {
  const [camera, level] = [thirdPerson(), new Level()];
  const door = level.add(wall(0));
  for (const z of [2, 3]) {
    level.place(door, [0, 0, z]);
    const eye = settled(camera, AT_REST, level).position[2];
    assert.ok(z - 1 < eye && eye < z - 0.1, `${eye} with the wall at ${z}`);
  }
  level.remove(door);
  assertNear(settled(camera, AT_REST, level).position[2], 3.86, 0.05);
});

test("a thin surface is faded and not avoided", () => {
  const level = new Level();
  level.add(wall(2, { layers: Layer.Thin, id: 7 }));
  const view = settled(thirdPerson(), AT_REST, level);
  assert.deepEqual(view.occluders, [{ id: 7, fade: 0.75 }]);
  assert.ok(view.position[2] > 3);
});

test("a sweep tells what it met", () => {
  const level = new Level();
  level.place(level.add(wall(2, { id: 7 })), [0, 0, 0], [0, Math.SQRT1_2, 0, Math.SQRT1_2]);
  const hit = level.sweep([0, 0, 0], [4, 0, 0], 1);
  assertNear([hit.fraction, hit.depth, ...hit.normal, hit.id, hit.layers], [0.25, 0, -1, 0, 0, 7, Layer.Solid]);
  assertNear(level.sweep([1.75, 0, 0], [0, 0, 0], 1).depth, 0.75);
  assert.equal(level.sweep([0, 0, 0], [4, 0, 0], 0, Layer.Thin), undefined);
});

test("a sample lies between two ticks, and shows the mouse at once", () => {
  const [camera, level, clock] = [thirdPerson(), new Level(), new Clock(60)];
  assert.equal(clock.advance(0).ticks, 1);
  camera.update(clock.step, AT_REST, level);
  const { ticks, alpha } = clock.advance(1.25 / 60);
  assertNear([ticks, alpha], [1, 0.25]);
  camera.update(clock.step, { feet: [0.1, 0, 0] }, level);
  camera.addMouse([90, 0]);
  const view = camera.sample(alpha, level);
  assertNear(view.hero, [0.025, 0, 0]);
  assertNear(view.forward[0], Math.cos(Math.PI / 12));
});

test("a restored snapshot goes on as the first did", () => {
  const [first, second] = [thirdPerson(), thirdPerson()];
  settled(first, { feet: [1, 0, 0], stick: [0.4, 0] });
  assert.notEqual(first.stateHash(), second.stateHash());
  second.restore(first.snapshot());
  assert.deepEqual(settled(second, AT_REST), settled(first, AT_REST));
  assert.equal(first.stateHash(), second.stateHash());
});

test("each field of the input has its effect", () => {
  const viewOf = (input, camera = thirdPerson()) => settled(camera, { ...AT_REST, ...input });
  const plain = viewOf({});
  assertNear(viewOf({ pivotHeight: 1 }).position[1], plain.position[1] - 0.5);
  assertNear(viewOf({ boomLength: 2 }).position[2], plain.position[2] / 2);
  assertNear(viewOf({ up: [1, 0, 0] }).position[0], plain.position[1]);
  assert.ok(thirdPerson().update(DT, { ...AT_REST, mouse: [0, 15] }, new Level()).forward[1] > -0.001);

  const modified = new Camera(rig('camera = [{ name = "a" }]\nmodifier = [{ name = "dash", fov = 10 }]'));
  assertNear(viewOf({ modifiers: { dash: 0.5 } }, modified).fovYDegrees, 65, 0.05);
  const supplied = new Camera(rig('camera = [{ name = "a", behaviour = "supplied" }]'));
  const posed = viewOf({ poses: [{ camera: "a", position: [1, 2, 3], fovYDegrees: 40 }] }, supplied);
  assertNear([...posed.position, posed.fovYDegrees], [1, 2, 3, 40]);
  const players = [8, 12].map((x) => ({ name: `${x}`, position: [x, 0, 0] }));
  assertNear(settled(new Camera(Rig.preset("coop")), { targets: players }).position[0], 10, 0.05);

  const [rider, paused, switcher] = [thirdPerson(), thirdPerson(), thirdPerson()];
  viewOf({ platform: { name: "disc", position: [0, 0, 0] } }, rider);
  const turned = viewOf(
    { platform: { name: "disc", position: [0, 0, 0], rotation: [0, Math.sin(0.05), 0, Math.cos(0.05)] } },
    rider,
  );
  assertNear(Math.atan2(turned.position[0], turned.position[2]), 0.1);
  viewOf({}, paused);
  assert.ok(paused.update(1e-6, { ...AT_REST, stick: [1, 0], realDt: 0.25 }, new Level()).forward[0] > 0.1);
  const { cuts } = viewOf({ hero: "first" }, switcher);
  assert.equal(viewOf({ hero: "second" }, switcher).cuts, cuts + 1);
});

test("each command has its effect", () => {
  const camera = new Camera(
    rig('default_camera = "a"\ncamera = [{ name = "a" }, { name = "duel", behaviour = "lock_on" }]'),
  );
  const next = (input = AT_REST) => camera.update(DT, input, new Level());
  const { cuts } = next();
  camera.setLook([1, 0, 0]);
  assertNear(next().forward, [1, 0, 0]);
  camera.shiftOrigin([100, 0, 0]);
  assertNear(next({ feet: [100, 0, 0] }).position, [96, 1.5, 0]);
  camera.warp([100, 0, 0], [0, 0, 0], [0, 1, 0, 0]);
  assertNear(next().position, [4, 1.5, 0]);
  const before = next().cuts;
  camera.snap();
  assert.ok(next().cuts > before && before >= cuts);

  camera.request("duel");
  camera.lock("ogre");
  const locked = settled(camera, { ...AT_REST, targets: [{ name: "ogre", position: [0, 1, 8] }] });
  assert.ok(locked.camera === "duel" && locked.forward[2] > 0.8);
  camera.lock();
  camera.release("duel");
  assert.equal(next().camera, "a");
  camera.request("duel", 1);
  assert.deepEqual([next().camera, settled(camera, AT_REST).camera], ["duel", "a"]);
  camera.command("options fov=45");
  assertNear(settled(camera, AT_REST).fovYDegrees, 45, 0.01);
});

test("bad input throws an error that names it, and changes nothing", () => {
  const [camera, twin, level] = [thirdPerson(), thirdPerson(), new Level()];
  assert.throws(() => camera.sample(1, level), /no view to sample before the first update/);
  const tick = (input) => () => camera.update(DT, { ...AT_REST, ...input }, level);
  const refusals = [
    [tick({ feet: [0, NaN, 0] }), /^the hero's position is NaN/],
    [tick({ feet: [0, 0] }), /^feet must be \[x, y, z\] or { x, y, z }$/],
    [tick({ feet: undefined }), /^feet must be/],
    [tick({ stik: [1, 0] }), /^the input has no field named "stik"$/],
    [tick({ airborne: 1 }), /^airborne must be true or false$/],
    [tick({ targets: [{ position: [0, 0, 0] }] }), /^a target's name must be a string$/],
    [tick({ targets: [{ name: "a", position: [0, 0, 0], tier: 256 }] }), /tier must be a whole number from 0 to 255/],
    [tick({ targets: Array(65).fill({ name: "a", position: [0, 0, 0] }) }), /at most 64 targets/],
    [() => camera.update(undefined, AT_REST, level), /^dt is NaN/],
    [() => camera.update(DT, [0, 0, 0], level), /^the input must be an object$/],
    [() => camera.update(DT, AT_REST), /expected instance of Level/],
    [() => camera.request("nobody"), /^the rig has no camera named "nobody"$/],
    [() => camera.command("options fov=20; snpa"), /"snpa" is not a command/],
    [() => camera.restore(new Uint8Array(9)), /snapshot/],
    [() => camera.stopRecording(), /not recording/],
    [() => Rig.preset("third"), /no preset named "third"; the presets are third_person, /],
    [
      () => rig("[[camera]]\nname = 'wide'\nfov = 200"),
      /^line 4: camera\[0\].fov must be from 1 to 170 degrees, but is 200$/,
    ],
    [() => Rig.fromToml(7), /^a rig's text must be a string$/],
    [() => Rig.fromBytes("text"), /must be a Uint8Array or an ArrayBuffer/],
    [() => BakedMesh.fromBytes(wall(2).bytes().slice(0, 40)), /level|mesh/],
    [() => new MeshBuilder().add([1, 2, 3]), /^corners has 3 numbers, and a triangle takes 9$/],
    [() => new MeshBuilder().add(Array(9).fill(Infinity)), /^triangle 0 has a coordinate that is not a finite number$/],
    [() => level.place(5, [0, 0, 0]), /no mesh with the handle 5/],
    [() => level.sweep([0, 0, 0], [1, 0, 0], -1), /^radius is -1.0/],
    [() => new Clock(0), /^the tick rate is 0.0/],
  ];
  for (const [call, message] of refusals) assert.throws(call, { name: "Error", message });
  assert.deepEqual(settled(camera, AT_REST), settled(twin, AT_REST));
});
