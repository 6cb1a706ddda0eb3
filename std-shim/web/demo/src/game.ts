/** The demo's loop: the hero moves, the camera follows, and the stage draws. */

import { Rig, type View } from "dollygrip";
import { CameraDriver } from "dollygrip/three";
import { PerspectiveCamera, Vector3 } from "three";

import { Controls } from "./controls.js";
import { RigEditor } from "./editor.js";
import { Meter } from "./meter.js";
import { MODES, type Mode } from "./modes.js";
import { connectOwnLevel } from "./own-level.js";
import { element, setPressed, setText } from "./page.js";
import type { Place } from "./place.js";
import { connectRecorder } from "./recorder.js";
import { springArmView } from "./spring-arm.js";
import { Stage } from "./stage.js";
import { Tour } from "./tour.js";
import { buildVillage } from "./village.js";
import { Walker } from "./walker.js";

/** In metres a second. */
const [RUN, SPRINT] = [4.6, 7.5];
/** A longer frame is split into ticks, so that the hero cannot pass through a wall. */
const LONGEST_TICK = 1 / 55;
const LONGEST_FRAME = 0.1;
/** Longer than the blend from one rig to another. */
const BLEND_SECONDS = 1.5;

export class Game {
  readonly #canvas = element<HTMLCanvasElement>("view");
  readonly #stage = new Stage(this.#canvas);
  readonly #controls = new Controls(this.#canvas);
  readonly #driver = new CameraDriver(new PerspectiveCamera(), Rig.preset("third_person"));
  readonly #editor = new RigEditor(this.#driver.camera);
  readonly #meter = new Meter();
  readonly #walker = new Walker();
  /** Both cameras follow the hero as drawn, who glides down stairs. */
  readonly #feet = this.#stage.puppet.position;
  readonly #village = buildVillage();
  #place: Place = this.#village;
  #mode: Mode = MODES[0];
  #tour: Tour | undefined;
  #seconds = 0;
  #view: View;

  constructor() {
    this.#driver.connect(this.#canvas);
    connectRecorder(this.#driver.camera);
    connectOwnLevel((place) => this.#enter(place ?? this.#village));
    for (const mode of MODES) {
      const button = element("modes").appendChild(document.createElement("button"));
      button.textContent = mode.label;
      button.onclick = () => this.#choose(mode);
    }
    element("tour").onclick = () => (this.#tour ? this.#setTour(undefined) : this.#startTour());

    this.#choose(MODES[0]);
    this.#enter(this.#village);
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.#startTour();
    this.#view = this.#driver.update(0, { feet: this.#feet, aspect: this.#stage.aspect(1) });
  }

  frame(seconds: number): void {
    const dt = Math.min(seconds, LONGEST_FRAME);
    const ticks = Math.ceil(dt / LONGEST_TICK);
    for (let tick = 0; tick < ticks; tick++) this.#tick(dt / ticks);

    const { shows, about } = this.#mode;
    const [ours, arm] = [this.#view, springArmView(this.#view, this.#feet, this.#place.level)];
    this.#stage.draw({ ours: [ours], arm: [arm], both: [ours, arm] }[shows]);
    this.#meter.draw();
    setText(element("caption"), (this.#isComparing() && shows !== "arm" && this.#tour?.caption) || about);
  }

  #tick(dt: number): void {
    const { level, bottom, animate } = this.#place;
    const [{ facing }, feet] = [this.#walker, this.#feet];
    const [{ movement, sprints }, jumps] = [this.#controls, this.#controls.takeJump()];
    if (this.#tour && (movement.lengthSq() > 0 || jumps)) this.#setTour(undefined);
    if (feet.y < bottom) this.#respawn();
    this.#seconds += dt;
    const targets = animate?.(this.#seconds);

    const { wanted, stick } = this.#tour?.steer(feet, this.#view) ?? {
      wanted: new Vector3(...this.#view.movement).multiplyScalar(sprints ? SPRINT : RUN),
      stick: 0,
    };
    this.#walker.step(dt, wanted, jumps, level);
    this.#stage.puppet.follow(dt, this.#walker);

    const [{ airborne }, aspect] = [this.#walker, this.#stage.aspect(this.#mode.shows === "both" ? 2 : 1)];
    this.#view = this.#driver.update(dt, { feet, facing, airborne, movement, stick: [stick, 0], targets, aspect });
    if (this.#isComparing()) this.#meter.add(dt, feet, this.#view, springArmView(this.#view, feet, level));
  }

  /** Whether the rig is the one that the spring arm stands beside. */
  #isComparing(): boolean {
    return this.#mode.rig === MODES[0].rig;
  }

  #choose(mode: Mode): void {
    // Otherwise the next camera would take over the steep pitch of one that looks down on the village.
    if (mode.rig !== this.#mode.rig) this.#driver.camera.command("set_look pitch=-15");
    this.#mode = mode;
    this.#editor.open(mode.rig);
    for (const button of element("modes").querySelectorAll("button"))
      setPressed(button, button.textContent === mode.label);
    element("halves").hidden = mode.shows !== "both";
    element("meter").hidden = !this.#isComparing();
    if (!this.#isComparing()) this.#meter.interrupt(BLEND_SECONDS);
  }

  #enter(place: Place): void {
    this.#place = place;
    this.#driver.level = place.level;
    this.#stage.show(place);
    this.#setTour(undefined);
    element<HTMLButtonElement>("tour").disabled = place !== this.#village;
    this.#respawn();
  }

  #startTour(): void {
    this.#respawn();
    this.#setTour(new Tour());
  }

  #setTour(tour: Tour | undefined): void {
    this.#tour = tour;
    setPressed(element("tour"), tour !== undefined);
  }

  #respawn(): void {
    this.#walker.placeAt(this.#place.start);
    this.#feet.copy(this.#place.start);
    this.#driver.camera.snap();
    this.#meter.interrupt(0);
  }
}
