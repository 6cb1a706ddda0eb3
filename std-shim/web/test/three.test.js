/** The adapter for three.js, in Node. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { initSync, Layer, Rig } from "dollygrip";
import { applyView, CameraDriver, SceneLevel } from "dollygrip/three";
import * as THREE from "three";

initSync({ module: readFileSync(new URL(import.meta.resolve("dollygrip/dollygrip_bg.wasm"))) });

function cube(x, z) {
  return new THREE.Mesh(new THREE.BoxGeometry()).translateX(x).translateZ(z);
}

/** What a ray down +Z meets, and how many metres along. */
function met(level, x) {
  const contact = level.sweep([x, 0, 0], [0, 0, 100], 0);
  return contact && { ...contact, z: Math.round(1e4 * contact.fraction) / 100 };
}

function levelOf(object, options) {
  const level = new SceneLevel();
  level.addObject(object, options);
  return level;
}

test("meshes are where the scene has them, with their ids", () => {
  const [indexed, plain] = [cube(0, 5), cube(2, 6)];
  plain.geometry = plain.geometry.toNonIndexed();
  const instanced = new THREE.InstancedMesh(new THREE.BoxGeometry(), undefined, 2).translateZ(1);
  for (const n of [0, 1]) instanced.setMatrixAt(n, new THREE.Matrix4().makeTranslation(4 + 2 * n, 0, 7 + n));
  const parent = new THREE.Group().add(indexed, plain, instanced);
  parent.scale.set(-1, 1, 2);
  const level = levelOf(parent);
  assert.deepEqual(
    [0, -2, -4, -6].map((x) => met(level, x).z),
    [9, 11, 15, 17],
  );
  assert.deepEqual([met(level, 0).id, met(level, -6).id], [indexed.id, instanced.id]);
});

test("roles pass to children, and the hero, skinned meshes and what is not drawn are left out", () => {
  const [fence, cloud, hero, half] = [new THREE.Group().add(cube(0, 5)), cube(2, 5), cube(4, 5), cube(8, 5)];
  fence.userData.dollygrip = "thin";
  cloud.userData.dollygrip = "ignored";
  half.geometry.setDrawRange(24, 6);
  const skinned = new THREE.SkinnedMesh(new THREE.BoxGeometry()).translateX(6).translateZ(5);
  const level = levelOf(new THREE.Scene().add(fence, cloud, hero, skinned, half, new THREE.Mesh()), { except: [hero] });
  assert.equal(met(level, 0).layers, Layer.Thin);
  assert.deepEqual(
    [2, 4, 6, 8].map((x) => met(level, x)?.z),
    [undefined, undefined, undefined, 5.5],
  );
});

test("a moving object is followed, with its scale, until it is removed", () => {
  const hinge = new THREE.Group().add(cube(1, 0)).translateZ(10);
  hinge.scale.setScalar(2);
  const level = levelOf(hinge, { moves: true });
  assert.deepEqual([met(level, 0), met(level, 2).z], [undefined, 9]);
  hinge.rotateY(Math.PI / 2);
  level.followScene();
  assert.deepEqual([met(level, 0).z, met(level, 2)], [7, undefined]);
  level.removeObject(hinge);
  assert.equal(met(level, 0), undefined);
});

test("adding an object again replaces it, unless it is refused", () => {
  const crate = Object.assign(cube(0, 5), { name: "crate" });
  const level = levelOf(crate);
  level.addObject(crate.translateZ(2));
  assert.equal(met(level, 0).z, 6.5);
  assert.throws(
    () => level.addObject(crate, { role: "glass" }),
    /the Mesh "crate" has the role "glass"; the roles are solid/,
  );
  assert.throws(() => level.addObject(crate.translateZ(NaN)), /the Mesh "crate": triangle 0 has a coordinate/);
  assert.throws(() => level.addObject(new THREE.BatchedMesh(1, 3)), /a BatchedMesh cannot be read/);
  assert.equal(met(level, 0).z, 6.5);
});

test("the driver aims a camera at the pivot, even inside a turned parent", async () => {
  const camera = new THREE.PerspectiveCamera(30, 2, 1);
  new THREE.Group().translateX(7).rotateY(1).add(camera);
  const view = (await CameraDriver.create(camera)).update(0.016, { feet: new THREE.Vector3(3, 0, 0) });
  assert.ok(camera.getWorldPosition(new THREE.Vector3()).distanceTo(new THREE.Vector3(...view.position)) < 1e-6);
  const { x, y } = new THREE.Vector3(3, 1.5, 0).project(camera);
  assert.ok(Math.hypot(x, y) < 1e-3);
  assert.deepEqual([camera.fov, camera.aspect, camera.near], [60, 2, view.near]);
});

test("an orthographic rig gets a stand-in camera", async () => {
  const camera = new THREE.PerspectiveCamera(60, 2, 0.1, 123);
  const driver = await CameraDriver.create(camera, "top_down");
  const view = driver.update(0.016, { feet: [0, 0, 0] });
  const { isOrthographicCamera, top, right, far } = driver.threeCamera;
  assert.deepEqual([isOrthographicCamera, top, right, far], [true, 8, 16, 123]);
  assert.throws(() => applyView(view, camera), /needs an OrthographicCamera/);
  driver.camera.setRig(Rig.preset("shoulder"));
  for (let tick = 0; tick < 30; tick++) driver.update(0.1, { feet: [0, 0, 0] });
  assert.equal(driver.threeCamera, camera);
});
