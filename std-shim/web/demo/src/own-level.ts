/** The visitor's own GLB file as a place to walk. The file never leaves the page. */

import { cornersOf, SceneLevel } from "dollygrip/three";
import { Box3, Group, LoadingManager, MeshStandardMaterial, Triangle, Vector3, type Mesh, type Object3D } from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

import { element, messageOf, notify } from "./page.js";
import type { Place } from "./place.js";
import { fits } from "./walker.js";

/** The cosine of the steepest slope that the hero may start on. */
const LEVEL_ENOUGH = 0.85;
const MOST_STARTS_TRIED = 2000;

/** Listens for a file that is chosen or dropped. `enter` gets its place, or nothing when the visitor leaves it. */
export function connectOwnLevel(enter: (place?: Place) => void): void {
  const [picker, scale] = [element<HTMLInputElement>("file"), element<HTMLInputElement>("scale")];
  const panel = element("own-level");
  let shown: { place: Place; starts: Vector3[] } | undefined;

  const show = (model: Object3D): void => {
    model.scale.setScalar(scale.valueAsNumber);
    const level = new SceneLevel();
    level.addObject(model);
    const [bounds, starts] = [new Box3().setFromObject(model), startsIn(model, level)];
    if (starts.length === 0) notify("The hero fits on no floor of this level. Is its scale right?");
    const start = starts[0] ?? bounds.getCenter(new Vector3()).setY(bounds.max.y);
    shown = { place: { model, level, start, bottom: bounds.min.y - 10, needsLamp: true }, starts };
    panel.hidden = false;
    enter(shown.place);
  };
  const open = async (file: File | undefined): Promise<void> => {
    try {
      if (!file) return;
      const model = await load(file);
      element("notice").hidden = true;
      scale.value = "1";
      show(model);
    } catch (error) {
      notify(`${file?.name} cannot be used: ${messageOf(error)}`);
    }
  };

  element("open").onclick = () => picker.click();
  picker.onchange = () => void open(picker.files?.[0]).then(() => (picker.value = ""));
  window.ondragover = (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  };
  window.ondragleave = () => document.body.classList.remove("dropping");
  window.ondrop = (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    void open(event.dataTransfer?.files[0]);
  };
  panel.onsubmit = (event) => event.preventDefault();
  scale.onchange = () => {
    try {
      if (shown && scale.reportValidity()) show(shown.place.model);
      scale.blur();
    } catch (error) {
      notify(`That scale cannot be used: ${messageOf(error)}`);
    }
  };
  element("respawn").onclick = () => {
    if (!shown) return;
    const start = shown.starts[Math.floor(Math.random() * shown.starts.length)] ?? shown.place.start;
    enter({ ...shown.place, start });
  };
  element("leave").onclick = () => {
    [shown, panel.hidden] = [undefined, true];
    enter();
  };
}

async function load(file: File): Promise<Object3D> {
  const bytes = await file.arrayBuffer();
  if (new TextDecoder().decode(bytes.slice(0, 4)) !== "glTF") throw new Error("it is not a binary glTF (.glb) file");
  const manager = new LoadingManager().setURLModifier((url) => {
    if (/^(blob|data):/.test(url)) return url;
    throw new Error(`it refers to another file, ${url}; export it with everything inside`);
  });
  const { scene } = await new GLTFLoader(manager)
    .setMeshoptDecoder(MeshoptDecoder)
    .parseAsync(bytes, "")
    .catch((error: unknown) => {
      throw /DRACO|KTX2/.test(messageOf(error)) ? new Error("export it without Draco or KTX2 compression") : error;
    });
  const meshes = meshesIn(scene);
  if (meshes.length === 0) throw new Error("it has no meshes");
  for (const mesh of meshes) {
    mesh.castShadow = mesh.receiveShadow = true;
    // glTF's default material is a metal, which is black with no surroundings to mirror.
    if (mesh.material instanceof MeshStandardMaterial) mesh.material.metalness = 0;
  }
  return new Group().add(scene);
}

function meshesIn(model: Object3D): Mesh[] {
  return model.getObjectsByProperty("isMesh", true) as Mesh[];
}

/** Places where the hero fits with room to walk. Those nearest the middle of the floors come first. */
function startsIn(model: Object3D, level: SceneLevel): Vector3[] {
  const floors: Vector3[] = [];
  const [triangle, normal] = [new Triangle(), new Vector3()];
  for (const corners of meshesIn(model).map((mesh) => cornersOf(mesh))) {
    for (let at = 0; at < corners.length; at += 9) {
      [triangle.a, triangle.b, triangle.c].forEach((corner, n) => corner.fromArray(corners, at + 3 * n));
      if (triangle.getNormal(normal).y > LEVEL_ENOUGH) floors.push(triangle.getMidpoint(new Vector3()));
    }
  }
  const stride = Math.ceil(floors.length / MOST_STARTS_TRIED);
  const around = [
    new Vector3(),
    new Vector3(1, 0, 0),
    new Vector3(-1, 0, 0),
    new Vector3(0, 0, 1),
    new Vector3(0, 0, -1),
  ];
  const starts = floors.filter(
    (feet, n) => n % stride === 0 && around.every((step) => fits(feet.clone().add(step), level)),
  );
  const quantile = (axis: "x" | "y" | "z", share: number): number =>
    starts.map((feet) => feet[axis]).sort((a, b) => a - b)[Math.floor(share * starts.length)] ?? 0;
  // Low down, or the hero would start on a roof as often as in the street.
  const middle = new Vector3(quantile("x", 0.5), quantile("y", 0.25), quantile("z", 0.5));
  return starts.sort((a, b) => a.distanceToSquared(middle) - b.distanceToSquared(middle));
}
