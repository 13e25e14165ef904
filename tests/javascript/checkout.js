// The tests run outside the checkout, and read its data from there.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const path = (name) => join(process.env.GOOSE_CHECKOUT, name);

export const read = (name) => readFileSync(path(name), "utf8");

export function filesIn(folder, ending) {
  const names = readdirSync(path(folder)).filter((name) => name.endsWith(ending));
  if (names.length === 0) throw new Error(`${folder} has no ${ending}`);
  return names.map((name) => `${folder}/${name}`);
}
