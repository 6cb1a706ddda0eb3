/**
 * Follows a walk with one camera, and prints its trace as CSV. `scripts/compare-camera-controls` runs it.
 *
 * usage: trace.js LEVEL.obj WALK.csv FPS (dollygrip | SMOOTH_TIME)
 */

import { readFileSync } from "node:fs";

import CameraControls from "camera-controls";
import { initSync } from "dollygrip";
import wasm from "dollygrip/dollygrip_bg.wasm";
import { CameraDriver, cornersOf } from "dollygrip/three";
import * as THREE from "three";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";

/** Those of the `third_person` preset, in metres and degrees. */
const [BOOM, PIVOT, PITCH, LOWEST_PITCH, HIGHEST_PITCH] = [4, 1.5, -15, -70, 35];
const [FOV, ASPECT, NEAR] = [60, 16 / 9, 0.1];
/** The level is split into meshes about this many metres wide, so that a ray need not try every triangle. */
const CELL = 4;

interface Moment {
  t: number;
  feet: THREE.Vector3;
  /** Degrees since the start of the walk. */
  mouse: THREE.Vector2;
  /** The hero's yaw, in radians. */
  yaw: number;
  airborne: boolean;
}

/** Moves the three.js camera for one frame, and gives its cuts so far. */
type Follower = (dt: number, now: Moment, turn: THREE.Vector2) => number;

const { degToRad } = THREE.MathUtils;

function readWalk(path: string): Moment[] {
  const [header = [], ...rows] = readFileSync(path, "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  const mouse = new THREE.Vector2();
  return rows.map((row) => {
    const cell = (name: string): number => Number(row[header.indexOf(name)]);
    mouse.add({ x: cell("mouse_x"), y: cell("mouse_y") });
    const feet = new THREE.Vector3(cell("x"), cell("y"), cell("z"));
    return {
      t: cell("t"),
      feet,
      mouse: mouse.clone(),
      yaw: degToRad(cell("facing")),
      airborne: cell("grounded") === 0,
    };
  });
}

function* frames(walk: Moment[], fps: number): Generator<Moment> {
  const start = walk[0]?.t ?? 0;
  let frame = 0;
  for (const [n, after] of walk.slice(1).entries()) {
    const before = walk[n] as Moment;
    for (let t = start + frame / fps; t < after.t; t = start + ++frame / fps) {
      const share = (t - before.t) / (after.t - before.t);
      const [feet, mouse] = [
        before.feet.clone().lerp(after.feet, share),
        before.mouse.clone().lerp(after.mouse, share),
      ];
      yield { ...before, t, feet, mouse };
    }
  }
}

function readLevel(path: string): THREE.Mesh[] {
  const cells = new Map<string, number[]>();
  for (const mesh of new OBJLoader().parse(readFileSync(path, "utf8")).children) {
    const corners = cornersOf(mesh as THREE.Mesh);
    for (let at = 0; at < corners.length; at += 9) {
      const key = corners
        .slice(at, at + 3)
        .map((metres) => Math.floor(metres / CELL))
        .join();
      cells.set(key, [...(cells.get(key) ?? []), ...corners.subarray(at, at + 9)]);
    }
  }
  // A raycaster passes through the backs of faces otherwise, and dollygrip's triangles have two sides.
  const material = new THREE.MeshBasicMaterial({ side: THREE.DoubleSide });
  return [...cells.values()].map((corners) => {
    const geometry = new THREE.BufferGeometry().setAttribute("position", new THREE.Float32BufferAttribute(corners, 3));
    geometry.computeBoundingBox();
    return new THREE.Mesh(geometry, material);
  });
}

async function ours(camera: THREE.PerspectiveCamera, level: THREE.Mesh[], start: Moment): Promise<Follower> {
  initSync({ module: wasm });
  const driver = await CameraDriver.create(camera);
  driver.level.addObject(new THREE.Group().add(...level));
  driver.camera.command(`set_look yaw=${THREE.MathUtils.radToDeg(start.yaw)}`);
  return (dt, { feet, airborne }, mouse) => driver.update(dt, { feet, airborne, mouse }).cuts;
}

/** The hero and the mouse are applied with no transition, so `smoothTime` is only how fast the boom lets out again. */
function theirs(camera: THREE.PerspectiveCamera, level: THREE.Mesh[], start: Moment, smoothTime: number): Follower {
  // Its constructor makes rectangles for a page's element, which it is not given here.
  Object.assign(globalThis, { DOMRect: Object });
  CameraControls.install({ THREE });
  const controls = new CameraControls(camera);
  controls.colliderMeshes = level;
  controls.smoothTime = smoothTime;
  [controls.minPolarAngle, controls.maxPolarAngle] = [degToRad(90 + LOWEST_PITCH), degToRad(90 + HIGHEST_PITCH)];
  controls.distance = BOOM;
  void controls.rotateTo(start.yaw, degToRad(90 + PITCH), false);
  return (dt, { feet }, turn) => {
    void controls.moveTo(feet.x, feet.y + PIVOT, feet.z, false);
    void controls.rotate(-degToRad(turn.x), degToRad(turn.y), false);
    controls.update(dt);
    return 0;
  };
}

const [levelPath = "", walkPath = "", fps, which] = process.argv.slice(2);
const [level, walk] = [readLevel(levelPath), readWalk(walkPath)];
const camera = new THREE.PerspectiveCamera(FOV, ASPECT, NEAR);
let last = walk[0] as Moment;
const follow = which === "dollygrip" ? await ours(camera, level, last) : theirs(camera, level, last, Number(which));
const lines = ["t,eye_x,eye_y,eye_z,qx,qy,qz,qw,fov_y,aspect,near,hero_x,hero_y,hero_z,cuts"];
for (const now of frames(walk, Number(fps))) {
  const cuts = follow(1 / Number(fps), now, now.mouse.clone().sub(last.mouse));
  const { position, quaternion, fov, aspect, near } = camera;
  lines.push([now.t, ...position, ...quaternion, fov, aspect, near, ...now.feet, cuts].join());
  last = now;
}
console.log(lines.join("\n"));
