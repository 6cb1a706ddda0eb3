/** The triangles of a three.js mesh. */

import { Matrix4, Vector3, type InstancedMesh, type Mesh } from "three";

/**
 * The corners of a mesh's triangles, nine numbers to each, for every instance. They are in the world, or in whatever
 * space `toSpace` takes the world to. The mesh's `matrixWorld` must be up to date.
 */
export function cornersOf(mesh: Mesh, toSpace: Matrix4 = new Matrix4()): Float64Array {
  if ("isBatchedMesh" in mesh) {
    throw new Error("a BatchedMesh cannot be read; give the meshes that it was made from");
  }
  const { index, drawRange, attributes } = mesh.geometry;
  const end = Math.min((index ?? attributes.position)?.count ?? 0, drawRange.start + drawRange.count);
  const count = 3 * Math.max(0, Math.floor((end - drawRange.start) / 3));
  const placings = instancesOf(mesh).map((instance) => instance.premultiply(mesh.matrixWorld).premultiply(toSpace));
  const corners = new Float64Array(3 * count * placings.length);
  const corner = new Vector3();
  placings.forEach((placing, instance) => {
    for (let n = 0; n < count; n++) {
      const at = drawRange.start + n;
      mesh.getVertexPosition(index ? index.getX(at) : at, corner);
      corner.applyMatrix4(placing).toArray(corners, 3 * (instance * count + n));
    }
  });
  return corners;
}

function instancesOf(mesh: Mesh): Matrix4[] {
  if (!("isInstancedMesh" in mesh)) return [new Matrix4()];
  const { count, instanceMatrix } = mesh as InstancedMesh;
  return Array.from({ length: count }, (_, n) => new Matrix4().fromArray(instanceMatrix.array, 16 * n));
}
