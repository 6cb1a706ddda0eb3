/** A plain spring arm, to compare with: it sweeps a ball back from the hero, and stops at the first hit. */

import { Layer, type Level, type View } from "dollygrip";
import { MathUtils, Vector3 } from "three";

import { above } from "./walker.js";

/** As in the `third_person` preset, in metres. */
const [BOOM, PIVOT] = [4, 1.5];
const BALL = 0.2;

/** The arm's view, with the heading and the lens of dollygrip's. */
export function springArmView(ours: View, feet: Vector3, level: Level): View {
  const [pivot, boom] = [above(feet, PIVOT), new Vector3(...ours.forward).multiplyScalar(-BOOM)];
  const free = level.sweep(pivot, boom, BALL, Layer.Solid)?.fraction ?? 1;
  const heroFade = 1 - MathUtils.smoothstep(free * BOOM, 0.45, 0.9);
  return { ...ours, position: pivot.addScaledVector(boom, free).toArray(), heroFade };
}
