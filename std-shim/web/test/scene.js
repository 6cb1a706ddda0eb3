/** Runs in the page: plays an exported scene through the package, as `dollygrip run` does at 60 Hz. */

import init, { Camera, Layer, Level, MeshBuilder, Rig } from "../node_modules/dollygrip/dist/dollygrip.js";
import { rowsOf } from "./csv.js";

const STEP = 1 / 60;

function partsOf(obj) {
  const [vertices, parts] = [[], []];
  for (const line of obj.split("\n")) {
    const [word, ...rest] = line.trim().split(/\s+/);
    const part = parts.at(-1);
    if (word === "v") vertices.push(rest.map(Number));
    if (word === "o") parts.push({ name: rest[0], id: parts.length, layers: Layer.Solid, corners: [] });
    if (word === "f") part.corners.push(...rest.flatMap((number) => vertices[number - 1]));
    if (word === "#dollygrip:" && rest[0] === "thin") part.layers = Layer.Thin;
    if (word === "#dollygrip:" && rest[0] === "character") part.layers = Layer.Character;
    if (word === "#dollygrip:" && rest[0] === "mover") part.origin = rest.slice(1).map(Number);
  }
  return parts;
}

function bake(parts, origin) {
  const builder = new MeshBuilder();
  for (const { corners, layers, id } of parts)
    builder.add(
      corners.map((value, n) => value - origin[n % 3]),
      { layers, id },
    );
  return builder.bake();
}

/** The tracks of one kind that a row has. */
function tracksOf(row, kind) {
  const names = Object.keys(row).flatMap((column) => column.match(`^${kind}\\.(.*)\\.x$`)?.[1] ?? []);
  return names.map((name) => {
    const field = (key) => row[`${kind}.${name}.${key}`];
    const half = ((field("yaw") ?? 0) * Math.PI) / 360;
    return { name, field, position: ["x", "y", "z"].map(field), rotation: [0, Math.sin(half), 0, Math.cos(half)] };
  });
}

function inputOf(row) {
  const yaw = (row.facing * Math.PI) / 180;
  return {
    feet: [row.x, row.y, row.z],
    stick: [row.stick_x ?? 0, row.stick_y ?? 0],
    mouse: [row.mouse_x ?? 0, row.mouse_y ?? 0],
    movement: [row.move_x ?? 0, row.move_y ?? 0],
    facing: [-Math.sin(yaw), 0, -Math.cos(yaw)],
    airborne: row.grounded === 0,
    state: row.state,
    aspect: 1.5,
    targets: tracksOf(row, "target").map(({ name, position, rotation, field }) => {
      return { name, position, rotation, weight: field("weight"), radius: field("radius"), tier: field("tier") };
    }),
  };
}

/** Gives each tick's state hash, and the recording in base 64. */
export async function run({ obj, walk, rig }) {
  await init();
  const [parts, level, movers] = [partsOf(obj), new Level(), {}];
  level.add(
    bake(
      parts.filter((part) => !part.origin),
      [0, 0, 0],
    ),
  );
  for (const part of parts.filter((part) => part.origin)) movers[part.name] = level.add(bake([part], part.origin));
  const camera = new Camera(rig ? Rig.fromToml(rig) : Rig.preset("third_person"));
  camera.startRecording();
  let state;
  const hashes = rowsOf(walk).map((row) => {
    state = row.state ?? state;
    for (const { name, position, rotation } of tracksOf(row, "mover")) level.place(movers[name], position, rotation);
    if (row.command) camera.command(row.command);
    camera.update(STEP, inputOf({ ...row, state }), level);
    return camera.stateHash();
  });
  return { hashes, recording: btoa(Array.from(camera.stopRecording(), (byte) => String.fromCharCode(byte)).join("")) };
}
