/** The button that records the camera, and saves the file. */

import type { Camera } from "dollygrip";

import { element, notify, setPressed } from "./page.js";

export function connectRecorder(camera: Camera): void {
  const button = element("record");
  const link = document.createElement("a");
  link.download = "demo.dgp";
  button.onclick = () => {
    if (camera.isRecording) {
      URL.revokeObjectURL(link.href);
      link.href = URL.createObjectURL(new Blob([camera.stopRecording()]));
      link.click();
      notify("Saved. On any machine, “dollygrip replay demo.dgp” runs it again, bit for bit.");
    } else {
      camera.startRecording();
    }
    button.textContent = camera.isRecording ? "Save" : "Record";
    setPressed(button, camera.isRecording);
  };
}
