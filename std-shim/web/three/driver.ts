/** Drives a three.js camera. */

import init, { Camera, Rig, type Input, type Preset, type View } from "dollygrip";
import { OrthographicCamera, PerspectiveCamera } from "three";

import { applyView, aspectOf, type ThreeCamera } from "./lens.js";
import { SceneLevel } from "./level.js";
import { watchPointer } from "./pointer.js";

/** A dollygrip camera, its level, and the three.js camera that shows what it sees. */
export class CameraDriver {
  /** For commands, rigs, snapshots and recordings. */
  readonly camera: Camera;
  /** What the camera keeps out of. Drivers may share one. */
  level: SceneLevel = new SceneLevel();
  /**
   * The camera to render with. It is the one that was given, unless the rig's lens is of the other kind, orthographic
   * or perspective. Then it is a stand-in with the same far plane and layers.
   */
  threeCamera: ThreeCamera;
  /** How far the view turns for each pixel that a connected pointer moves. */
  degreesPerPixel: number = 0.2;

  readonly #given: ThreeCamera;
  readonly #standIn: ThreeCamera;
  #stopWatching: (() => void) | undefined;

  /** Loads the WebAssembly module, unless it is loaded already, and makes a driver. */
  static async create(threeCamera: ThreeCamera, rig: Rig | Preset = "third_person"): Promise<CameraDriver> {
    await init();
    return new CameraDriver(threeCamera, typeof rig === "string" ? Rig.preset(rig) : rig);
  }

  /** The module must be loaded. */
  constructor(threeCamera: ThreeCamera, rig: Rig) {
    this.camera = new Camera(rig);
    this.threeCamera = this.#given = threeCamera;
    this.#standIn = "isPerspectiveCamera" in threeCamera ? new OrthographicCamera() : new PerspectiveCamera();
  }

  /** Has a mouse or a finger turn the view, while it is dragged from `element` or the pointer is locked to it. */
  connect(element: HTMLElement): void {
    this.disconnect();
    this.#stopWatching = watchPointer(element, (right, up) => {
      this.camera.addMouse([right * this.degreesPerPixel, up * this.degreesPerPixel]);
    });
  }

  /** Stops listening to the pointer. */
  disconnect(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  /** Runs a tick of `dt` seconds, and shows its view. Call it once a frame, after everything else has moved. */
  update(dt: number, input: Input): View {
    this.level.followScene();
    const view = this.camera.update(dt, { ...input, aspect: input.aspect ?? aspectOf(this.#given) }, this.level);
    const suitsGiven = "isPerspectiveCamera" in this.#given === (view.orthographicHeight === undefined);
    this.#standIn.far = this.#given.far;
    this.#standIn.layers.mask = this.#given.layers.mask;
    this.threeCamera = suitsGiven ? this.#given : this.#standIn;
    applyView(view, this.threeCamera);
    return view;
  }
}
