/** The adapter for three.js. */

export { CameraDriver } from "./driver.js";
export { applyView } from "./lens.js";
export { SceneLevel, type AddOptions, type Role } from "./level.js";
export { cornersOf } from "./triangles.js";
