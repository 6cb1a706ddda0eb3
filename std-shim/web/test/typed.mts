/** Compiled in a project that has installed the package, to show that its types arrive and say something. */

import init, { Camera, Level, Rig, type View } from "dollygrip";
import { CameraDriver } from "dollygrip/three";
import { PerspectiveCamera, Vector3 } from "three";

await init();
const camera = new Camera(Rig.preset("shoulder"));
const view: View = camera.update(0.016, { feet: new Vector3(), stick: [0, 1] }, new Level());
(await CameraDriver.create(new PerspectiveCamera())).update(0.016, { feet: view.hero });

// @ts-expect-error There is no such preset.
Rig.preset("sholder");
// @ts-expect-error There is no such field.
camera.update(0.016, { foot: [0, 0, 0] }, new Level());
