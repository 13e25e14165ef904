// Compares what a wasm32 build of goose-core writes with what it should: node check.mjs MODULE
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

// It is given no imports, so it can make no system call.
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));

function call(name) {
  const address = instance.exports[name]();
  const bytes = new Uint8Array(instance.exports.memory.buffer, address);
  return JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))));
}

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

function assertNear(got, expected, tolerance, what) {
  assert.equal(got.length, expected.length, what);
  const isNear = expected.every((figure, index) => Math.abs(got[index] - figure) <= tolerance);
  assert.ok(isNear, `${what}: ${got}, not ${expected}`);
}

for (const name of ["dice.json", "playthroughs.json", "saves/finished.json"]) {
  assert.deepEqual(call(name), JSON.parse(read(`../frozen/${name}`)), `${name} differs on wasm32`);
  console.log(`${name} is the same on wasm32`);
}

const models = read("../data/conformance/figures.jsonl").trim().split("\n").map((line) => JSON.parse(line));
const [solutions, simulations] = [call("solutions"), call("simulations")];
assert.deepEqual(simulations, JSON.parse(read("simulations.json")), "a seed gives other games on wasm32");
const chances = ({ win, draw }) => [...win, draw];
for (const [name, sample] of Object.entries(simulations)) {
  const exact = solutions[name];
  const model = models.find(({ edition, board, players }) => (edition ?? board) === name && players === 2);
  assertNear(chances(exact), chances(model), 1e-9, `the odds of ${name}`);
  assertNear([exact.mean_throws], [model.mean_throws], 1e-6, `the length of ${name}`);
  assertNear(chances(sample), chances(model), 0.03, `the simulated odds of ${name}`);
  assertNear([sample.mean_throws / model.mean_throws], [1], 0.04, `the simulated length of ${name}`);
  console.log(`${name} is solved and simulated on wasm32`);
}
assertNear(call("odds"), [1, 0], 1e-9, "the odds against a prisoner");

const refusals = call("refusals");
const causes = [/cancelled/, /cancelled/, /memory_limit is 1000 bytes/, /this machine can spare/];
causes.forEach((cause, index) => assert.match(refusals[index], cause));
console.log("analysis can be cancelled and refused on wasm32");
