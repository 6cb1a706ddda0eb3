/** A graph of each camera's distance to the hero, and a count of its snaps. */

import type { View } from "dollygrip";
import { Vector3 } from "three";

import { element, setText } from "./page.js";
import { above } from "./walker.js";

const CHEST = 1.25;
/** As `dollygrip run` counts them: a change of the distance by over 0.4 m within 1/60 s. */
const [SNAP_METRES, SNAP_SECONDS] = [0.4, 1 / 60];
/** Changes that are closer together than this are one snap. */
const SAME_SNAP_SECONDS = 0.1;
const SHOWN_SECONDS = 8;

class Trace {
  readonly colour: string;
  readonly #counter: HTMLElement;
  points: { time: number; distance: number }[] = [];
  #snaps = 0;
  #lastSnap = -Infinity;

  constructor(name: string, counter: string) {
    this.colour = getComputedStyle(document.body).getPropertyValue(`--${name}`);
    this.#counter = element(counter);
  }

  add(time: number, distance: number): void {
    const before = this.points.findLast((point) => time - point.time > 0.75 * SNAP_SECONDS);
    if (before && Math.abs(distance - before.distance) > SNAP_METRES) {
      if (time - this.#lastSnap > SAME_SNAP_SECONDS) this.#snaps++;
      this.#lastSnap = time;
    }
    this.points = [...this.points.filter((point) => time - point.time < SHOWN_SECONDS), { time, distance }];
    setText(this.#counter, String(this.#snaps));
  }
}

export class Meter {
  readonly #graph = element<HTMLCanvasElement>("graph");
  readonly #ours = new Trace("ours", "our-snaps");
  readonly #arm = new Trace("arm", "arm-snaps");
  #time = 0;
  #pausedUntil = 0;

  add(dt: number, feet: Vector3, ours: View, arm: View): void {
    const chest = above(feet, CHEST);
    this.#time += dt;
    if (this.#time < this.#pausedUntil) return;
    this.#ours.add(this.#time, chest.distanceTo(new Vector3(...ours.position)));
    this.#arm.add(this.#time, chest.distanceTo(new Vector3(...arm.position)));
  }

  /** Starts the lines again after a pause, so that a respawn or a blend from another rig counts against neither camera. */
  interrupt(seconds: number): void {
    this.#pausedUntil = this.#time + seconds;
    this.#ours.points = [];
    this.#arm.points = [];
  }

  draw(): void {
    const { width, height } = this.#graph;
    const pen = this.#graph.getContext("2d");
    if (!pen) return;
    const top = Math.max(4.6, ...this.#ours.points.map((point) => 1.1 * point.distance));
    pen.clearRect(0, 0, width, height);
    for (const { colour, points } of [this.#arm, this.#ours]) {
      Object.assign(pen, { strokeStyle: colour, lineWidth: 4, lineJoin: "round" });
      pen.beginPath();
      for (const { time, distance } of points) {
        pen.lineTo(width * (1 - (this.#time - time) / SHOWN_SECONDS), height * (1 - distance / top));
      }
      pen.stroke();
    }
  }
}
