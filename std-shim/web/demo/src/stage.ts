/** Draws the place and the hero, through one view or two. */

import type { View } from "dollygrip";
import { applyView } from "dollygrip/three";
import * as THREE from "three";

import type { Place } from "./place.js";
import { Puppet } from "./puppet.js";

const [HORIZON, ZENITH] = [0xe2f1f2, 0x4f9fe0];
const FAR = 600;
const TOWARD_SUN = new THREE.Vector3(0.45, 0.72, 0.53);
/** Shadows are drawn this many metres round the middle of the place. */
const SHADOW_REACH = 40;
/** It has only the hero and the lights. */
const HERO_LAYER = 1;

export class Stage {
  readonly puppet = new Puppet();
  readonly #renderer: THREE.WebGLRenderer;
  readonly #scene = new THREE.Scene();
  readonly #sun = new THREE.DirectionalLight(0xffe9c8, 1.55);
  readonly #ambient = new THREE.HemisphereLight(0xe2e6ff, 0xffdcc0);
  readonly #lamp = new THREE.PointLight(0xfff0e0, 0, 0, 0.6);
  readonly #sky = skyDome();
  readonly #perspective = new THREE.PerspectiveCamera(60, 1, 0.1, FAR);
  readonly #orthographic = new THREE.OrthographicCamera(-1, 1, 1, -1, 0.1, FAR);
  #model: THREE.Object3D = new THREE.Group();
  #faded: THREE.Material[] = [];

  constructor(canvas: HTMLCanvasElement) {
    this.#renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
    Object.assign(this.#renderer.shadowMap, { enabled: true, autoUpdate: false });
    this.#renderer.setScissorTest(true);

    this.#sun.castShadow = true;
    this.#sun.shadow.mapSize.setScalar(2048);
    Object.assign(this.#sun.shadow, { normalBias: 0.08, bias: -0.0004, radius: 1.2 });
    this.#sun.shadow.camera = new THREE.OrthographicCamera(
      -SHADOW_REACH,
      SHADOW_REACH,
      SHADOW_REACH,
      -SHADOW_REACH,
      1,
      200,
    );
    // Without it, all walls that are in shadow have one brightness, and corners vanish.
    const fill = new THREE.DirectionalLight(0xdfe8ff, 0.5);
    fill.position.set(-1, 0.3, -0.35);
    this.#scene.fog = new THREE.Fog(HORIZON, 50, 380);
    this.#scene.add(this.#sun, this.#sun.target, fill, this.#ambient, this.#lamp, this.#sky, this.puppet);
    for (const lit of [this.#sun, fill, this.#ambient, this.#lamp, this.puppet])
      lit.traverse((it) => it.layers.enable(HERO_LAYER));
  }

  show({ model, start, needsLamp }: Place): void {
    [this.#ambient.intensity, this.#lamp.intensity] = needsLamp ? [0.7, 3.2] : [2, 0];
    this.#scene.remove(this.#model).add(model);
    this.#model = model;
    this.#sun.target.position.copy(start).setZ(start.z - SHADOW_REACH / 2);
    this.#sun.position.copy(this.#sun.target.position).addScaledVector(TOWARD_SUN, 100);
  }

  /** The width over the height of each of so many views. */
  aspect(views: number): number {
    const { z: width, w: height } = this.#pane(0, views);
    return THREE.MathUtils.clamp(width / height, 0.2, 5);
  }

  draw(views: View[]): void {
    const { clientWidth, clientHeight } = this.#renderer.domElement;
    const [size, ratio] = [this.#renderer.getSize(new THREE.Vector2()), Math.min(devicePixelRatio, 2)];
    if (size.x !== clientWidth || size.y !== clientHeight)
      this.#renderer.setDrawingBufferSize(clientWidth, clientHeight, ratio);
    this.#renderer.shadowMap.needsUpdate = true;
    views.forEach((view, n) => {
      const camera = view.orthographicHeight === undefined ? this.#perspective : this.#orthographic;
      applyView(view, camera);
      this.#sky.position.copy(camera.position);
      this.#lamp.position.copy(camera.position);
      this.#fade(view);
      this.#renderer.setViewport(this.#pane(n, views.length));
      this.#renderer.setScissor(this.#pane(n, views.length));
      this.#renderer.render(this.#scene, camera);
      if (camera === this.#orthographic) this.#drawHeroOverRoofs();
    });
  }

  #drawHeroOverRoofs(): void {
    this.#renderer.autoClearColor = false;
    this.#orthographic.layers.set(HERO_LAYER);
    this.#renderer.render(this.#scene, this.#orthographic);
    this.#orthographic.layers.set(0);
    this.#renderer.autoClearColor = true;
  }

  /** Views share the width of a wide screen, and the height of a tall one. */
  #pane(n: number, count: number): THREE.Vector4 {
    const width = Math.max(this.#renderer.domElement.clientWidth, 1);
    const height = Math.max(this.#renderer.domElement.clientHeight, 1);
    return width > height
      ? new THREE.Vector4((n * width) / count, 0, width / count, height)
      : new THREE.Vector4(0, ((count - 1 - n) * height) / count, width, height / count);
  }

  #fade(view: View): void {
    this.puppet.fade(view.heroFade);
    for (const paint of this.#faded) paint.opacity = 1;
    this.#faded = view.occluders.flatMap(({ id, fade }) => {
      const paints = [(this.#model.getObjectById(id) as THREE.Mesh | undefined)?.material ?? []].flat();
      for (const paint of paints) paint.opacity = 1 - fade;
      return paints;
    });
  }
}

function skyDome(): THREE.Mesh {
  const dome = new THREE.SphereGeometry(0.9 * FAR, 16, 32);
  const normals = dome.getAttribute("normal");
  const colours = Array.from({ length: normals.count }, (_, n) => {
    const height = Math.min(1, 1.3 * Math.max(normals.getY(n), 0) ** 0.6);
    return new THREE.Color(HORIZON).lerp(new THREE.Color(ZENITH), height).toArray();
  });
  dome.setAttribute("color", new THREE.Float32BufferAttribute(colours.flat(), 3));
  return new THREE.Mesh(dome, new THREE.MeshBasicMaterial({ vertexColors: true, side: THREE.BackSide, fog: false }));
}
