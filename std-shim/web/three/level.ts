/** A scene's meshes as the camera's level. */

import { Layer, Level, MeshBuilder, type BakedMesh } from "dollygrip";
import { Matrix4, Quaternion, Vector3, type Mesh, type Object3D } from "three";

import { cornersOf } from "./triangles.js";

const LAYERS = { solid: Layer.Solid, thin: Layer.Thin, character: Layer.Character, ignored: 0 };

/** What the camera does about an object and its children. An object states its own in `userData.dollygrip`. */
export type Role = keyof typeof LAYERS;

export interface AddOptions {
  /** Whether the object will move or turn, as a door does. Its scale, and its children's places in it, stay fixed. */
  moves?: boolean;
  /** For the meshes that state none. The default is "solid". */
  role?: Role;
  /** Objects to leave out with their children, such as the hero. */
  except?: readonly Object3D[];
}

interface Part {
  handle: number;
  moves: boolean;
}

/** A `Level` that takes three.js objects. The id of a surface is the `id` of its mesh. */
export class SceneLevel extends Level {
  readonly #parts = new Map<Object3D, Part>();

  /**
   * Bakes an object's meshes as they stand, whether they are visible or not. Skinned meshes are left out. Adding an
   * object again replaces it, unless the new triangles are refused.
   */
  addObject(object: Object3D, { moves = false, role = "solid", except = [] }: AddOptions = {}): void {
    object.updateWorldMatrix(true, true);
    const toSpace = moves ? new Matrix4().compose(...poseOf(object), new Vector3(1, 1, 1)).invert() : new Matrix4();
    const baked = bake(meshesOf(object, role, except), toSpace);
    this.removeObject(object);
    const handle = this.add(baked);
    baked.free();
    this.#parts.set(object, { handle, moves });
    if (moves) this.place(handle, ...poseOf(object));
  }

  /** Takes out an object that was added. */
  removeObject(object: Object3D): void {
    const part = this.#parts.get(object);
    if (part) this.remove(part.handle);
    this.#parts.delete(object);
  }

  /** Puts each object that moves where it now is in the scene. */
  followScene(): void {
    for (const [object, { handle, moves }] of this.#parts) {
      if (moves) this.place(handle, ...poseOf(object));
    }
  }
}

function poseOf(object: Object3D): [Vector3, Quaternion] {
  return [object.getWorldPosition(new Vector3()), object.getWorldQuaternion(new Quaternion())];
}

function* meshesOf(object: Object3D, inherited: Role, except: readonly Object3D[]): Generator<[Mesh, Role]> {
  const role: unknown = object.userData.dollygrip ?? inherited;
  if (!isRole(role)) {
    const roles = Object.keys(LAYERS).join(", ");
    throw new Error(`${nameOf(object)} has the role ${JSON.stringify(role)}; the roles are ${roles}`);
  }
  if (role === "ignored" || except.includes(object)) return;
  if (hasRigidTriangles(object)) yield [object, role];
  for (const child of object.children) yield* meshesOf(child, role, except);
}

function isRole(role: unknown): role is Role {
  return typeof role === "string" && Object.hasOwn(LAYERS, role);
}

/** Wide lines and particles are meshes too, with an instanced geometry that only their shader puts in place. */
function hasRigidTriangles(object: Object3D): object is Mesh {
  if (!("isMesh" in object) || "isSkinnedMesh" in object) return false;
  return "isInstancedMesh" in object || !("isInstancedBufferGeometry" in (object as Mesh).geometry);
}

function bake(meshes: Iterable<[Mesh, Role]>, toSpace: Matrix4): BakedMesh {
  const builder = new MeshBuilder();
  try {
    for (const [mesh, role] of meshes) {
      try {
        builder.add(cornersOf(mesh, toSpace), { layers: LAYERS[role], id: mesh.id });
      } catch (cause) {
        throw new Error(`${nameOf(mesh)}: ${(cause as Error).message}`, { cause });
      }
    }
    return builder.bake();
  } finally {
    builder.free();
  }
}

function nameOf(object: Object3D): string {
  return `the ${object.type} ${object.name ? JSON.stringify(object.name) : `with id ${object.id}`}`;
}
