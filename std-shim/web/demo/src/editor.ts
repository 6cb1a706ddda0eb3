/** The rig as text, applied as it is typed. */

import { Rig, type Camera } from "dollygrip";

import { element, messageOf, setPressed } from "./page.js";

export class RigEditor {
  readonly #camera: Camera;
  readonly #text = element<HTMLTextAreaElement>("rig");
  /** By each rig's original text, so that a visit to another camera loses no edit. */
  readonly #drafts = new Map<string, string>();
  #original = "";

  constructor(camera: Camera) {
    this.#camera = camera;
    const [toggle, panel] = [element("edit"), element("editor")];
    toggle.onclick = () => {
      panel.hidden = !panel.hidden;
      setPressed(toggle, !panel.hidden);
    };
    this.#text.oninput = () => this.#apply();
    element("reset").onclick = () => {
      this.#text.value = this.#original;
      this.#apply();
    };
  }

  /** Switches to a rig, with any edits that it has had. If those are refused, the camera gets it without them. */
  open(original: string): void {
    this.#original = original;
    this.#text.value = this.#drafts.get(original) ?? original;
    this.#camera.setRig(Rig.fromToml(original));
    this.#apply();
  }

  #apply(): void {
    const verdict = element("verdict");
    this.#drafts.set(this.#original, this.#text.value);
    try {
      this.#camera.setRig(Rig.fromToml(this.#text.value));
      [verdict.textContent, verdict.className] = ["In use", ""];
    } catch (error) {
      [verdict.textContent, verdict.className] = [messageOf(error), "refused"];
    }
  }
}
