/** Headless Chromium, a server for a folder, and the native program. `scripts/check-web` sets the environment. */

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";

import { chromium } from "playwright-core";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  // A request is seen before its name is looked up, so none need leave the machine.
  args: ["--enable-unsafe-swiftshader", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
});
after(() => browser.close());

export function dollygrip(...words) {
  return execFileSync(process.env.PROGRAM, words, { encoding: "utf8" });
}

/** Serves a folder until the test ends, and gives its address. That is below the root, as on most hosts. */
export async function serve(test, folder) {
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://any").pathname.replace(/^\/site\//, "");
    readFile(join(folder, path)).then(
      (bytes) => response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain" }).end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/site/`;
}

/**
 * Opens a page whose frames come only by `play`. `faults` collects its console's errors and warnings, its exceptions,
 * and its requests for anything outside its own folder.
 */
export async function open(test, url, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  test.after(() => page.close());
  page.setDefaultTimeout(180_000);
  const [folder, faults] = [new URL(".", url).href, []];
  page.on("pageerror", (error) => faults.push(`exception: ${error.message}`));
  page.on("console", (message) => {
    // Software rendering says this of any page with WebGL.
    const isDriversHint = message.text().includes("GPU stall due to ReadPixels");
    if (["error", "warning"].includes(message.type()) && !isDriversHint) faults.push(`console: ${message.text()}`);
  });
  page.on("request", (request) => {
    if (![folder, "blob:", "data:"].some((start) => request.url().startsWith(start)))
      faults.push(`request: ${request.url()}`);
  });
  await page.addInitScript(holdFrames);
  await page.goto(url);
  return { page, faults };
}

/** Runs so many seconds of frames. Only the last is rendered, and only if `drawn`, since that is slow in software. */
export async function play(page, seconds, { fps = 60, drawn = false } = {}) {
  await page.waitForFunction(() => window.frames_.waiting.length > 0, undefined, { polling: 50 });
  await page.evaluate((run) => window.frames_.run(...run), [Math.round(seconds * fps), 1000 / fps, drawn]);
}

/** Runs in the page, before its own scripts. */
function holdFrames() {
  let [now, skips] = [0, false];
  for (const name of ["clear", "drawArrays", "drawElements"]) {
    const call = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...parameters) {
      if (!skips) call.apply(this, parameters);
    };
  }
  window.requestAnimationFrame = (callback) => window.frames_.waiting.push(callback);
  window.frames_ = {
    waiting: [],
    run(count, milliseconds, drawn) {
      for (let left = count; left > 0; left--) {
        [now, skips] = [now + milliseconds, !drawn || left > 1];
        for (const callback of this.waiting.splice(0)) callback(now);
      }
    },
  };
}
