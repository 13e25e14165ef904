// Rule files on their way from the disk, and back to it.

import { say } from "./words.js";

const MOST_BYTES = 1 << 20;

/** @param {File} file */
export async function textOf(file) {
  if (file.size > MOST_BYTES) throw new Error(say("too_large", { name: file.name }));
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch (cause) {
    throw new Error(say("not_utf8", { name: file.name }), { cause });
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = `data:application/toml;charset=utf-8,${encodeURIComponent(text)}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
