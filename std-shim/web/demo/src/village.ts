/** A village on an island, full of what troubles a camera: pillars, a tunnel, an alley, spiral stairs and a gate. */

import type { Target } from "dollygrip";
import { SceneLevel } from "dollygrip/three";
import * as THREE from "three";

import { Masonry, type Span } from "./masonry.js";
import type { Place } from "./place.js";

const [STONE, CHALK, PAVING, CLAY, WOOD] = [0xe6cfa5, 0xfff4e0, 0xefdcb8, 0xdb7550, 0xb07a50];
const [ROSE, OCHRE, MINT, SKY] = [0xf4a58e, 0xf7c96b, 0xa8d8bd, 0x9cc6e4];
const [GLASS, SHUTTER, GRASS, LEAF, BLOSSOM, WATER] = [0x3d6a8a, 0x2f9c98, 0x96c46a, 0x5aa45c, 0xf48fb1, 0x4cc3d6];

export const TOWER = { x: 10, z: -17 };
/** The height of the tower's last step, the bridge and the terrace. */
const TERRACE = 5.4;
const FOUNTAIN = { x: 0, z: 1 };

/** North is -Z. */
export function buildVillage(): Place {
  const stone = new Masonry();
  for (const build of [island, square, cloister, alley, tower, terrace]) build(stone);
  const still = new THREE.Group().add(stone.finish(), ...greenery().map(thin));
  const gate = turningGate();
  const wisps = [0xffd54f, 0xff8ad8, 0x7ff5ff].map(wisp);

  const level = new SceneLevel();
  level.addObject(still);
  level.addObject(gate, { moves: true });

  const animate = (seconds: number): Target[] => {
    gate.rotation.y = 0.45 * seconds;
    return wisps.map(({ position, rotation }, n) => {
      const [angle, radius] = [0.35 * seconds + 2.1 * n, 3.6 + Math.sin(0.5 * seconds + n)];
      const height = 2 + 0.3 * Math.sin(1.7 * seconds + n);
      position.set(FOUNTAIN.x + radius * Math.cos(angle), height, FOUNTAIN.z + radius * Math.sin(angle));
      rotation.y = 2 * seconds;
      return { name: `wisp ${n}`, position };
    });
  };
  const model = new THREE.Group().add(still, gate, ...scenery(), ...wisps);
  return { model, level, start: new THREE.Vector3(0, 0, 17), bottom: -6, needsLamp: false, animate };
}

function island(stone: Masonry): void {
  stone.box([-22, 22], [-5, -0.06], [-31, 25], GRASS);
  for (const side of [-22.3, 22.3]) stone.box([side - 0.35, side + 0.35], [-5, 0.8], [-31, 25], STONE);
  for (const side of [-31.3, 25.3]) stone.box([-22.7, 22.7], [-5, 0.8], [side - 0.35, side + 0.35], STONE);
}

function square(stone: Masonry): void {
  const pave = ([x0, x1]: Span, [z0, z1]: Span): void => {
    stone.box([x0, x1], [-0.2, -0.015], [z0, z1], 0xc4aa80);
    for (let x = x0; x < x1; x += 2) {
      for (let z = z0; z < z1; z += 2) stone.box([x + 0.03, x + 1.97], [-0.1, 0], [z + 0.03, z + 1.97], PAVING);
    }
  };
  pave([-13, 15], [-24, 14]);
  pave([-3, 3], [14, 24]);
  const { x, z } = FOUNTAIN;
  stone
    .wedge(x, [0, 0.55], z, [1.9, 2.3], [0, Math.PI], CHALK)
    .wedge(x, [0, 0.55], z, [1.9, 2.3], [Math.PI, 2 * Math.PI], CHALK);
  stone
    .drum(x, [0, 0.35], z, 2, WATER)
    .drum(x, [0, 1.5], z, 0.35, CHALK, 0.22)
    .drum(x, [1.5, 1.8], z, 0.3, CHALK, 1.05);
  stone.drum(x, [1.8, 1.82], z, 0.9, WATER).drum(x, [1.8, 2.4], z, 0.16, CHALK, 0.08).ball(x, 2.55, z, 0.22, OCHRE);
  stone.box([7.6, 8.6], [0, 1], [-6, -5], WOOD).box([8.7, 9.9], [0, 1.9], [-6.4, -5.2], WOOD);
}

function cloister(stone: Masonry): void {
  house(stone, [-19, -12.5], 7, [-12, 0], ROSE);
  house(stone, [-19, -12.5], 6, [0, 11], SKY);
  for (let n = 0; n <= 9; n++) {
    const z = 10.7 - 2.5 * n;
    stone.drum(-7.4, [0, 2.5], z, 0.27, CHALK, 0.23);
    stone
      .box([-7.75, -7.05], [0, 0.25], [z - 0.35, z + 0.35], STONE)
      .box([-7.75, -7.05], [2.4, 2.6], [z - 0.35, z + 0.35], STONE);
    stone.box([-7.65, -7.15], [2.6, 4], [z - 0.25, z + 0.25], CHALK);
    if (n < 9) stone.arch([-7.65, -7.15], [2.6, 4], [z - 2.25, z - 0.25], "z", CHALK);
    stone.box([-12.5, -7.65], [3.78, 4], [z - 0.1, z + 0.1], WOOD);
  }
  stone.box([-12.5, -6.9], [4, 4.25], [-12, 11.2], CLAY);
}

/** The tunnel from the cloister, and the alley that it leads to. */
function alley(stone: Masonry): void {
  house(stone, [-19, -11.8], 8, [-23, -12], OCHRE);
  house(stone, [-9.4, -2], 7.5, [-20, -12], MINT);
  house(stone, [-2, 4], 6, [-20, -13], ROSE);
  stone
    .arch([-11.8, -9.4], [1.8, 5.6], [-19.6, -12.4], "x", STONE)
    .box([-11.8, -9.4], [5.6, 5.85], [-19.8, -12.2], CLAY);
  house(stone, [-14, -5], 6, [-29, -23], CHALK);
  house(stone, [-5, 3], 9, [-29, -23], SKY);
  for (const x of [-5.5, -0.5]) stone.arch([x - 0.3, x + 0.3], [2.3, 4.3], [-23, -20], "z", STONE);
}

function tower(stone: Masonry): void {
  const { x, z } = TOWER;
  stone.drum(x, [0, 13], z, 2.2, CHALK).drum(x, [13, 13.5], z, 2.2, STONE, 2.7);
  for (const y of [7, 10]) stone.drum(x, [y, y + 1.2], z, 2.24, CLAY);
  stone.drum(x, [13.5, 15.2], z, 1.5, 0xffe9a0).drum(x, [15.2, 17.6], z, 2.3, SHUTTER, 0);
  const [steps, turn] = [30, Math.PI / 12];
  for (let n = 0; n < steps; n++) {
    const [top, from] = [(TERRACE * (n + 1)) / steps, n * turn - Math.PI / 2];
    stone.wedge(x, [top - 0.45, top], z, [2.1, 4.4], [from, from + turn], STONE);
    stone.wedge(x, [top - 0.55, top + 0.6], z, [4.4, 4.65], [from, from + turn], CHALK);
  }
}

/** The bridge from the tower, the roof that it leads to, and the stairs back down. */
function terrace(stone: Masonry): void {
  const parapet: Span = [TERRACE - 0.1, TERRACE + 0.6];
  stone
    .box([12.1, 14.4], [TERRACE - 0.4, TERRACE], [-17, -8], STONE)
    .arch([12, 14.6], [3, TERRACE - 0.1], [-12, -8], "z", CHALK);
  stone.box([12, 14.6], [0, TERRACE - 0.1], [-12.6, -12], CHALK);
  stone.box([14.4, 14.65], parapet, [-17, -8], CHALK).box([11.85, 12.1], parapet, [-15.6, -8], CHALK);
  walls(stone, [10, 18], TERRACE - 0.2, [-8, 2], OCHRE);
  stone.box([9.8, 18.2], [TERRACE - 0.2, TERRACE], [-8.2, 2.2], PAVING);
  for (const x of [9.85, 17.9]) stone.box([x, x + 0.25], parapet, [-8.15, 2.15], CHALK);
  for (const z of [-8.1, 1.85])
    stone.box([10.1, 12.1], parapet, [z, z + 0.25], CHALK).box([14.4, 17.9], parapet, [z, z + 0.25], CHALK);
  for (let n = 1; n < 30; n++) {
    const [top, z] = [TERRACE * (1 - n / 30), 2.2 + 0.34 * n];
    stone.box([12.1, 14.4], [-0.1, top], [z - 0.34, z], STONE);
    for (const x of [11.85, 14.4]) stone.box([x, x + 0.25], [-0.1, top + 0.6], [z - 0.34, z], CHALK);
  }
}

function house(stone: Masonry, x: Span, height: number, z: Span, colour: number): void {
  walls(stone, x, height, z, colour);
  stone.box(widened(x, 0.2), [height, height + 0.25], widened(z, 0.2), CHALK);
  stone.roof(widened(x, 0.45), [height + 0.25, height + 2.4], widened(z, 0.45), CLAY);
}

/** A block with a plinth, and shuttered windows on every side. */
function walls(stone: Masonry, x: Span, height: number, z: Span, colour: number): void {
  stone.box(x, [-0.1, height], z, colour).box(widened(x, 0.04), [-0.1, 0.6], widened(z, 0.04), STONE);
  for (let y = 1.3; y + 1.4 < height; y += 3.1) {
    for (const at of evenly(x))
      windowsThrough(at, y, (along, up, out, paint) => stone.box(along, up, widened(z, out), paint));
    for (const at of evenly(z))
      windowsThrough(at, y, (along, up, out, paint) => stone.box(widened(x, out), up, along, paint));
  }
}

/** Each part is one slab that goes right through the house, and stands `out` from the wall on both sides. */
function windowsThrough(
  at: number,
  y: number,
  slab: (along: Span, up: Span, out: number, paint: number) => void,
): void {
  slab([at - 0.35, at + 0.35], [y, y + 1.15], 0.02, GLASS);
  slab([at - 0.5, at + 0.5], [y - 0.1, y], 0.08, CHALK);
  for (const side of [at - 0.52, at + 0.52]) slab([side - 0.17, side + 0.17], [y, y + 1.15], 0.05, SHUTTER);
}

function evenly([from, to]: Span): number[] {
  const count = Math.floor((to - from) / 2.7);
  return Array.from({ length: count }, (_, n) => from + ((to - from) * (n + 0.5)) / count);
}

function widened([from, to]: Span, by: number): Span {
  return [from - by, to + by];
}

/** Each is a mesh of its own, so that it can fade alone. */
function greenery(): Masonry[] {
  const tree = (x: number, z: number, colour: number): Masonry =>
    new Masonry()
      .drum(x, [-0.1, 2.6], z, 0.2, WOOD, 0.12)
      .ball(x, 3.7, z, 1.4, colour)
      .ball(x + 0.9, 3.1, z + 0.3, 0.9, colour)
      .ball(x - 0.7, 3.2, z - 0.6, 1, colour);
  const cypress = (x: number, z: number): Masonry =>
    new Masonry().drum(x, [-0.1, 1.4], z, 0.25, 0x3f8557, 0.65).drum(x, [1.4, 5.5], z, 0.65, 0x3f8557, 0);
  const pergola = Array.from({ length: 4 }, (_, n) => {
    const z = -6.6 + 2.4 * n;
    const frame = new Masonry().box([11.2, 15.4], [8.3, 8.48], [z - 0.08, z + 0.08], WOOD);
    for (const x of [11.7, 14.9])
      frame.drum(x, [TERRACE, 8.3], z, 0.09, WOOD).ball(x, 8.6, z, 0.5, n % 2 ? LEAF : BLOSSOM);
    return frame;
  });
  const trees = [
    tree(6.5, 7, BLOSSOM),
    tree(-1.8, -9.5, LEAF),
    tree(8.5, 18.5, LEAF),
    tree(17, 17, BLOSSOM),
    tree(-17, 19, BLOSSOM),
  ];
  return [
    ...trees,
    cypress(5.2, -10.5),
    cypress(19, 6),
    cypress(19, -14),
    cypress(-4.5, 22.5),
    cypress(4.5, 22.5),
    ...pergola,
  ];
}

function thin(shapes: Masonry): THREE.Mesh {
  const mesh = shapes.finish();
  mesh.userData.dollygrip = "thin";
  mesh.material.transparent = true;
  return mesh;
}

function turningGate(): THREE.Mesh {
  const gate = new Masonry().drum(0, [-0.1, 3.4], 0, 0.2, WOOD).ball(0, 3.55, 0, 0.25, OCHRE);
  gate.box([-2.4, 2.4], [0.15, 3], [-0.07, 0.07], SHUTTER).box([-0.07, 0.07], [0.15, 3], [-2.4, 2.4], CLAY);
  return gate.finish().translateX(-9.5).translateZ(18.5);
}

function wisp(color: number): THREE.Mesh {
  const paint = new THREE.MeshLambertMaterial({ color, emissive: color, emissiveIntensity: 0.5 });
  return new THREE.Mesh(new THREE.OctahedronGeometry(0.22).scale(1, 1.5, 1), paint);
}

/** The sea, far islands and clouds, which are drawn and are no part of the level. */
function scenery(): THREE.Mesh[] {
  const far = new Masonry().drum(0, [-4, -3], 0, 500, 0x2fa9c9);
  const clouds = new Masonry();
  for (let n = 0; n < 14; n++) {
    const [angle, away, size] = [2.4 * n, 130 + 9 * n, 5 + ((3 * n) % 5)];
    const [x, y, z] = [away * Math.cos(angle), 38 + ((11 * n) % 30), away * Math.sin(angle)];
    if (n % 2) far.drum(z, [-3, 2 * size], x, 5 * size, 0x6fae8c, size / 2);
    for (const puff of [-1, 0, 1]) {
      const cloud = new THREE.IcosahedronGeometry(size * (1.3 - 0.4 * Math.abs(puff)), 1).scale(1.5, 0.55, 1.2);
      clouds.add(cloud.translate(x + 1.5 * size * puff, y, z), 0xffffff);
    }
  }
  const [below, above] = [far.finish(), clouds.finish()];
  above.material.emissive.set(0x8090a8);
  for (const mesh of [below, above]) mesh.castShadow = mesh.receiveShadow = false;
  return [below, above];
}
