import { split } from "./convert.js";
import type { Progress } from "./figures.js";

/** The options of long work as JSON, and whom it reports to. */
export function reported(options: Progress): [string, (share: number) => void] {
  const [{ onProgress }, json] = split(options, "onProgress");
  if (typeof (onProgress ?? ignore) !== "function") {
    throw new TypeError("onProgress must be a function");
  }
  return [json, onProgress ?? ignore];
}

function ignore(): void {}
