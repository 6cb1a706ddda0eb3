/** Walking and jumping, by keys or by touch. The camera's driver listens for looking round. */

import { Vector2 } from "three";

import { element } from "./page.js";

const WALK_KEYS: Record<string, Vector2> = {
  KeyW: new Vector2(0, 1),
  KeyA: new Vector2(-1, 0),
  KeyS: new Vector2(0, -1),
  KeyD: new Vector2(1, 0),
  ArrowUp: new Vector2(0, 1),
  ArrowLeft: new Vector2(-1, 0),
  ArrowDown: new Vector2(0, -1),
  ArrowRight: new Vector2(1, 0),
};
/** How far the knob of the touch stick travels, in pixels. */
const STICK_REACH = 40;
/** A press that moves further than this many pixels is a drag, and not a click. */
const CLICK_SLOP = 4;

export class Controls {
  readonly #held = new Set<string>();
  readonly #touchStick = new Vector2();
  #jump = false;

  constructor(view: HTMLElement) {
    window.addEventListener("keydown", (event) => this.#press(event));
    window.addEventListener("keyup", (event) => this.#held.delete(event.code));
    window.addEventListener("blur", () => this.#held.clear());
    // A button that kept the focus after a click would take the space bar.
    window.addEventListener("click", ({ target, detail }) => {
      if (detail > 0 && target instanceof HTMLButtonElement) target.blur();
    });
    element("jump").onpointerdown = () => (this.#jump = true);
    this.#watchStick();
    captureOnClick(view);
  }

  /** The movement stick, at most 1 long. Right and forward are positive. */
  get movement(): Vector2 {
    const sum = this.#touchStick.clone();
    for (const code of this.#held) sum.add(WALK_KEYS[code] ?? new Vector2());
    return sum.clampLength(0, 1);
  }

  get sprints(): boolean {
    return this.#held.has("ShiftLeft") || this.#held.has("ShiftRight");
  }

  /** Whether a jump was asked for since the last call. */
  takeJump(): boolean {
    const jump = this.#jump;
    this.#jump = false;
    return jump;
  }

  #press(event: KeyboardEvent): void {
    const takesKey = event.code === "Space" ? "input, textarea, button" : "input, textarea";
    if (event.ctrlKey || event.metaKey || (event.target as Element).matches(takesKey)) return;
    this.#held.add(event.code);
    this.#jump ||= event.code === "Space" && !event.repeat;
  }

  #watchStick(): void {
    const [stick, knob] = [element("stick"), element("knob")];
    const moveKnob = (offset: Vector2): void => {
      knob.style.translate = `${offset.x}px ${offset.y}px`;
      this.#touchStick.set(offset.x, -offset.y).divideScalar(STICK_REACH);
    };
    const follow = (event: PointerEvent): void => {
      if (!stick.hasPointerCapture(event.pointerId)) return;
      const { x, y, width, height } = stick.getBoundingClientRect();
      moveKnob(new Vector2(event.clientX - x - width / 2, event.clientY - y - height / 2).clampLength(0, STICK_REACH));
    };
    stick.onpointerdown = (event) => {
      stick.setPointerCapture(event.pointerId);
      follow(event);
    };
    stick.onpointermove = follow;
    stick.onpointerup = stick.onpointercancel = () => moveKnob(new Vector2());
  }
}

function captureOnClick(view: HTMLElement): void {
  const pressedAt = new Vector2();
  view.addEventListener("pointerdown", (event) => pressedAt.set(event.clientX, event.clientY));
  view.addEventListener("pointerup", (event) => {
    const isClick = pressedAt.distanceTo(new Vector2(event.clientX, event.clientY)) < CLICK_SLOP;
    // A browser refuses just after Escape, and inside a sandboxed frame. Dragging still works then.
    if (event.pointerType === "mouse" && isClick) Promise.resolve(view.requestPointerLock()).catch(() => undefined);
  });
}
