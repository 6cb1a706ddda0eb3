/** Somewhere to walk: the village, or the visitor's own level. */

import type { Target } from "dollygrip";
import type { SceneLevel } from "dollygrip/three";
import type { Object3D, Vector3 } from "three";

export interface Place {
  /** What is drawn. */
  model: Object3D;
  level: SceneLevel;
  /** Where the hero's feet start. */
  start: Vector3;
  /** A hero who falls below this height starts again. */
  bottom: number;
  /** Whether the camera carries a lamp, without which a level with no textures is flat wherever it is in shadow. */
  needsLamp: boolean;
  /** Moves what moves, and gives the things that a camera may frame. */
  animate?: (seconds: number) => Target[];
}
