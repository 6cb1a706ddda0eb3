/** Gives a view to a three.js camera. */

import type { View } from "dollygrip";
import { Matrix4, Vector3, type OrthographicCamera, type PerspectiveCamera } from "three";

export type ThreeCamera = PerspectiveCamera | OrthographicCamera;

/** Sets a camera's pose in the world, and its lens, to a view's. It must be of the kind that the view's lens is. */
export function applyView(view: View, camera: ThreeCamera): void {
  const height = view.orthographicHeight;
  if ("isPerspectiveCamera" in camera) {
    if (height !== undefined) throw new Error("the view is orthographic, so it needs an OrthographicCamera");
    camera.fov = view.fovYDegrees;
    camera.aspect = view.aspect;
  } else {
    if (height === undefined) throw new Error("the view has perspective, so it needs a PerspectiveCamera");
    [camera.bottom, camera.top] = [-height / 2, height / 2];
    [camera.left, camera.right] = [camera.bottom * view.aspect, camera.top * view.aspect];
  }
  camera.near = view.near;
  camera.updateProjectionMatrix();

  camera.position.fromArray(view.position);
  camera.quaternion.fromArray(view.rotation);
  if (camera.parent) {
    camera.parent.updateWorldMatrix(true, false);
    new Matrix4()
      .compose(camera.position, camera.quaternion, new Vector3(1, 1, 1))
      .premultiply(camera.parent.matrixWorld.clone().invert())
      .decompose(camera.position, camera.quaternion, camera.scale);
  }
  camera.updateMatrixWorld();
}

/** The width of a camera's frame over its height. */
export function aspectOf(camera: ThreeCamera): number {
  return "isPerspectiveCamera" in camera ? camera.aspect : (camera.right - camera.left) / (camera.top - camera.bottom);
}
