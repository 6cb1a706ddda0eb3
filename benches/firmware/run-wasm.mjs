// Runs the firmware's WebAssembly build: node run-wasm.mjs MODULE < TAPE
// @ts-check
import { readFileSync, readSync, writeSync } from "node:fs";

/** @type {(start: number, length: number) => Uint8Array} */
const bytes = (start, length) => new Uint8Array(firmware.memory.buffer, start, length);

/** @type {Record<string, (first: number, second: number) => number>} */
const host = {
  read: (start, length) => readSync(0, bytes(start, length)),
  write: (start, length) => writeSync(1, bytes(start, length)),
  exit: (code) => process.exit(code),
};

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host });
const firmware = /** @type {{ memory: WebAssembly.Memory, start: () => never }} */ (instance.exports);
firmware.start();
