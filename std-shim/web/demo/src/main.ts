/** Starts the demo. The module's bytes are part of the script, so the page also runs when it is opened as a file. */

import init from "dollygrip";
import wasm from "dollygrip/dollygrip_bg.wasm";

import { Game } from "./game.js";
import { element, messageOf } from "./page.js";

async function start(): Promise<void> {
  await init({ module_or_path: wasm });
  const game = new Game();
  let last: number | undefined;
  const frame = (now: number): void => {
    game.frame((now - (last ?? now)) / 1000);
    last = now;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

start().catch((error: unknown) => {
  element("caption").textContent = `The demo needs WebGL 2 and WebAssembly, and could not start: ${messageOf(error)}`;
  throw error;
});
