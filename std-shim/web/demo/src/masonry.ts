/** Builds coloured shapes into one mesh, which is drawn in one call. */

import * as THREE from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

/** From and to, in metres. */
export type Span = readonly [number, number];

export class Masonry {
  readonly #pieces: THREE.BufferGeometry[] = [];

  add(geometry: THREE.BufferGeometry, colour: number): this {
    const piece = geometry.index ? geometry.toNonIndexed() : geometry;
    const corners = piece.getAttribute("position");
    const colours = new THREE.BufferAttribute(new Float32Array(3 * corners.count), 3);
    // Each piece is a slightly different shade, so that steps and stones stand apart even in shadow.
    const paint = new THREE.Color(colour).multiplyScalar(1 - 0.1 * ((this.#pieces.length * 0.618) % 1));
    for (let n = 0; n < corners.count; n++) paint.toArray(colours.array, 3 * n);
    this.#pieces.push(piece.deleteAttribute("uv").setAttribute("color", colours));
    return this;
  }

  box([x0, x1]: Span, [y0, y1]: Span, [z0, z1]: Span, colour: number): this {
    const box = new THREE.BoxGeometry(Math.abs(x1 - x0), y1 - y0, Math.abs(z1 - z0));
    return this.add(box.translate((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2), colour);
  }

  /** An upright cylinder, or with another radius at the top, a cone. */
  drum(x: number, [y0, y1]: Span, z: number, radius: number, colour: number, top: number = radius): this {
    const drum = new THREE.CylinderGeometry(top, radius, y1 - y0, radius > 1 ? 24 : 10);
    return this.add(drum.translate(x, (y0 + y1) / 2, z), colour);
  }

  ball(x: number, y: number, z: number, radius: number, colour: number): this {
    return this.add(new THREE.IcosahedronGeometry(radius, 1).translate(x, y, z), colour);
  }

  /** A wall with a round arch cut from its underside. The arch is as wide as the wall is along `across`. */
  arch(x: Span, [y0, y1]: Span, z: Span, across: "x" | "z", colour: number): this {
    const [[from, to], [front, back]] = across === "x" ? [x, z] : [z, x];
    const [radius, depth] = [(to - from) / 2, back - front];
    const outline = new THREE.Shape().absarc(0, y0, radius, 0, Math.PI).lineTo(-radius, y1).lineTo(radius, y1);
    const arch = new THREE.ExtrudeGeometry(outline, { depth, bevelEnabled: false, curveSegments: 6 });
    arch.translate(0, 0, -depth / 2).rotateY(across === "x" ? 0 : Math.PI / 2);
    return this.add(arch.translate((x[0] + x[1]) / 2, 0, (z[0] + z[1]) / 2), colour);
  }

  /** A pyramid over a rectangle. */
  roof([x0, x1]: Span, [y0, y1]: Span, [z0, z1]: Span, colour: number): this {
    const roof = new THREE.ConeGeometry(Math.SQRT1_2, 1, 4).rotateY(Math.PI / 4).scale(x1 - x0, y1 - y0, z1 - z0);
    return this.add(roof.translate((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2), colour);
  }

  /** A slice of a ring round an upright axis. Its angles are in radians, from +X toward +Z. */
  wedge(x: number, [y0, y1]: Span, z: number, [inner, outer]: Span, [from, to]: Span, colour: number): this {
    const outline = new THREE.Shape().absarc(0, 0, outer, from, to).absarc(0, 0, inner, to, from, true);
    const curveSegments = Math.ceil(2 * (to - from));
    const wedge = new THREE.ExtrudeGeometry(outline, { depth: y1 - y0, bevelEnabled: false, curveSegments });
    return this.add(wedge.rotateX(Math.PI / 2).translate(x, y1, z), colour);
  }

  finish(): THREE.Mesh<THREE.BufferGeometry, THREE.MeshLambertMaterial> {
    const paint = new THREE.MeshLambertMaterial({ vertexColors: true, flatShading: true });
    const mesh = new THREE.Mesh(mergeGeometries(this.#pieces), paint);
    mesh.castShadow = mesh.receiveShadow = true;
    return mesh;
  }
}
