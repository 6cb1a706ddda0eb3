/** Walks the hero round the village until the visitor takes over. It has only the controls that a player has. */

import type { View } from "dollygrip";
import { MathUtils, Vector3 } from "three";

import { TOWER } from "./village.js";

interface Leg {
  /** x and z. */
  to: [number, number];
  /** The yaw, in degrees, toward which the look stick is pushed during this leg. 0 looks north, and left is positive. */
  look?: number;
  /** It stays until a later leg has another. */
  caption?: string;
}

const SPEED = 3.8;
/** A leg ends this many metres short, which rounds the corners. */
const ARRIVED = 0.7;

const roundTheTower = Array.from({ length: 16 }, (_, n): Leg => {
  const angle = MathUtils.degToRad(-90 + 30 * n);
  return { to: [TOWER.x + 3.3 * Math.cos(angle), TOWER.z + 3.3 * Math.sin(angle)] };
});

const LEGS: Leg[] = [
  { to: [0, 12], caption: "This is a tour. Walk whenever you like, and the controls are yours." },
  { to: [-4.5, 9.8] },
  { to: [-10.6, 9.4], look: 55 },
  { to: [-10.6, -5], look: 55, caption: "Pillars cross the boom. A spring arm snaps in and out at each one." },
  { to: [-10.6, -11], look: 0 },
  { to: [-10.6, -21.4], caption: "The camera sees a tight spot coming, and eases in before it gets there." },
  { to: [5, -21.4], caption: "In an alley, it turns toward whatever room there is." },
  { to: [8, -20.6], caption: "Round the tower, it keeps the hero in sight and the lens out of the stone." },
  ...roundTheTower,
  { to: [13.3, -8], look: 165 },
  { to: [13.3, 1.5], look: 125, caption: "Posts and trees never push the camera. They fade instead." },
  { to: [13.3, 13.4], look: 150 },
  { to: [7, 16], caption: "Try the other cameras below, edit the rig, or drop a .glb file of your own on the page." },
  { to: [1, 16], look: 10 },
];

export class Tour {
  caption = "";
  #leg = 0;

  /** The velocity that the hero should have, and how far to push the look stick to the right. */
  steer(feet: Vector3, view: View): { wanted: Vector3; stick: number } {
    const { to, look, caption } = LEGS[this.#leg % LEGS.length] as Leg;
    const way = new Vector3(to[0] - feet.x, 0, to[1] - feet.z);
    if (way.length() < ARRIVED) this.#leg++;
    this.caption = caption ?? this.caption;
    const yaw = MathUtils.radToDeg(Math.atan2(-view.forward[0], -view.forward[2]));
    const error = look === undefined ? 0 : MathUtils.euclideanModulo(yaw - look + 180, 360) - 180;
    return { wanted: way.setLength(SPEED), stick: MathUtils.clamp(error / 30, -0.5, 0.5) };
  }
}
