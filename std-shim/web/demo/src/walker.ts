/** The hero's movement. It asks the camera's own level what is in the way, so the demo needs no physics engine. */

import { Layer, type Level } from "dollygrip";
import { Vector3 } from "three";

const RADIUS = 0.35;
/** The centres of the two balls that are the body. What is under the lower one is stepped on. */
const [HIPS, HEAD] = [0.75, 1.45];
/** The ball that is dropped from the hips to find the floor. */
const FOOT_RADIUS = 0.2;
/** How far down a stair or a slope the feet follow, rather than fall. */
const STEP_DOWN = 0.35;
const GRAVITY = 20;
const JUMP_SPEED = 6.8;
/** Low enough that the body cannot pass through a floor in a tick. */
const FALL_SPEED = 18;
const ACCELERATION = 28;
const OBSTACLES = Layer.Solid | Layer.Thin;

export class Walker {
  readonly feet = new Vector3();
  readonly velocity = new Vector3();
  readonly facing = new Vector3(0, 0, -1);
  airborne = false;

  placeAt(feet: Vector3): void {
    this.feet.copy(feet);
    this.velocity.set(0, 0, 0);
    this.facing.set(0, 0, -1);
  }

  /** `wanted` is the velocity over the ground that the player asks for. */
  step(dt: number, wanted: Vector3, jumps: boolean, level: Level): void {
    const change = wanted.clone().sub(this.velocity).setY(0);
    this.velocity.add(change.clampLength(0, ACCELERATION * dt));
    if (wanted.lengthSq() > 0) this.facing.copy(wanted).normalize();
    if (jumps && !this.airborne) [this.velocity.y, this.airborne] = [JUMP_SPEED, true];
    if (this.airborne) this.velocity.y = Math.max(this.velocity.y - GRAVITY * dt, -FALL_SPEED);
    this.feet.addScaledVector(this.velocity, dt);
    // Twice, since in a corner the way out of one wall may lead into the other.
    for (const height of [HIPS, HEAD, HIPS, HEAD]) this.#leaveWalls(height, level);
    this.#findFloor(level);
  }

  #leaveWalls(height: number, level: Level): void {
    const contact = level.sweep(above(this.feet, height), [0, 0, 0], RADIUS, OBSTACLES);
    if (!contact) return;
    const wayOut = new Vector3(...contact.normal);
    if (wayOut.y > 0) wayOut.y = 0;
    this.feet.addScaledVector(wayOut, contact.depth);
    this.velocity.addScaledVector(wayOut, -Math.min(0, this.velocity.dot(wayOut)));
  }

  #findFloor(level: Level): void {
    const reach = HIPS - FOOT_RADIUS + (this.airborne ? 0 : STEP_DOWN);
    const floor = level.sweep(above(this.feet, HIPS), [0, -reach, 0], FOOT_RADIUS, OBSTACLES);
    this.airborne = !floor || this.velocity.y > 0;
    if (!floor || this.airborne) return;
    this.feet.y += HIPS - FOOT_RADIUS - floor.fraction * reach;
    this.velocity.y = 0;
  }
}

/** Whether the hero could stand there, with a floor below and room all round. */
export function fits(feet: Vector3, level: Level): boolean {
  const hips = above(feet, HIPS);
  return !level.sweep(hips, [0, HEAD - HIPS, 0], RADIUS, OBSTACLES) && !!level.sweep(hips, [0, -1.2, 0], 0, OBSTACLES);
}

export function above(feet: Vector3, height: number): Vector3 {
  return feet.clone().setY(feet.y + height);
}
