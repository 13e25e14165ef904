// Compares what a wasm32 build of goose-core writes with the frozen files: node check.mjs MODULE
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));

for (const name of ["dice.json", "playthroughs.json", "saves/finished.json"]) {
  const address = instance.exports[name]();
  const bytes = new Uint8Array(instance.exports.memory.buffer, address);
  const written = new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  const frozen = readFileSync(new URL(`../frozen/${name}`, import.meta.url), "utf8");
  assert.deepEqual(JSON.parse(written), JSON.parse(frozen), `${name} differs on wasm32`);
  console.log(`${name} is the same on wasm32`);
}
