/** The hero as drawn: a small robot with a pack. */

import { CapsuleGeometry, Group, MathUtils, Mesh, MeshStandardMaterial, SphereGeometry } from "three";
import type { BufferGeometry, Object3D } from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";

import type { Walker } from "./walker.js";

export class Puppet extends Group {
  readonly #paints: MeshStandardMaterial[] = [];
  /** Each with the sign of its swing. */
  readonly #limbs: [Object3D, number][] = [];
  #stride = 0;

  constructor() {
    super();
    const [coat, shell, dark, pack] = [
      this.#paint(0xf0563f),
      this.#paint(0xfff8ec),
      this.#paint(0x2c4f68),
      this.#paint(0xffc247),
    ];
    const eye = this.#paint(0x5fe0c8);
    eye.emissive.copy(eye.color);
    this.add(
      part(new CapsuleGeometry(0.22, 0.32, 6, 16), coat, 0, 0.95, 0),
      part(new RoundedBoxGeometry(0.46, 0.38, 0.4, 3, 0.13), shell, 0, 1.51, 0),
      part(new RoundedBoxGeometry(0.34, 0.18, 0.1, 2, 0.05), dark, 0, 1.52, -0.165),
      part(new RoundedBoxGeometry(0.32, 0.38, 0.18, 2, 0.06), pack, 0, 1.02, 0.24),
      part(new SphereGeometry(0.04), coat, 0, 1.74, 0),
    );
    for (const side of [-1, 1]) {
      this.add(part(new SphereGeometry(0.03), eye, side * 0.08, 1.53, -0.205));
      this.#addLimb(part(new CapsuleGeometry(0.085, 0.5), dark, 0, -0.335, 0), side * 0.11, 0.67, side);
      this.#addLimb(part(new CapsuleGeometry(0.06, 0.36), shell, 0, -0.2, 0), side * 0.28, 1.2, -side);
    }
  }

  follow(dt: number, { feet, velocity, facing, airborne }: Walker): void {
    const speed = Math.hypot(velocity.x, velocity.z);
    // The walker takes each stair in one tick, so the height is eased.
    const height = airborne ? feet.y : MathUtils.damp(this.position.y, feet.y, 12, dt);
    this.position.copy(feet).setY(MathUtils.clamp(height, feet.y - 0.3, feet.y + 0.3));
    const turn = Math.atan2(-facing.x, -facing.z) - this.rotation.y;
    this.rotation.y += MathUtils.damp(0, Math.atan2(Math.sin(turn), Math.cos(turn)), 14, dt);
    this.#stride += 2.6 * speed * dt;
    const swing = airborne ? 0.7 : Math.sin(this.#stride) * Math.min(speed / 5, 1);
    for (const [limb, sign] of this.#limbs) limb.rotation.x = MathUtils.damp(limb.rotation.x, sign * swing, 25, dt);
  }

  /** 0 is solid and 1 is gone. */
  fade(amount: number): void {
    this.visible = amount < 0.98;
    for (const paint of this.#paints) paint.opacity = 1 - amount;
  }

  #paint(color: number): MeshStandardMaterial {
    const paint = new MeshStandardMaterial({ color, roughness: 0.55, transparent: true });
    this.#paints.push(paint);
    return paint;
  }

  #addLimb(limb: Mesh, x: number, y: number, sign: number): void {
    const joint = new Group().add(limb);
    joint.position.set(x, y, 0);
    this.add(joint);
    this.#limbs.push([joint, sign]);
  }
}

function part(geometry: BufferGeometry, paint: MeshStandardMaterial, x: number, y: number, z: number): Mesh {
  const mesh = new Mesh(geometry, paint);
  mesh.position.set(x, y, z);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}
