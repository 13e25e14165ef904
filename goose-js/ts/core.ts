// Starts the WebAssembly module. Its objects are freed when they are collected.

import xz from "xz-decompress";

import start from "../built/core.js";
import packed from "../built/packed.js";

const bytes = Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0));
const unpacked = new xz.XzReadableStream(new Blob([bytes]).stream());
await start({ module_or_path: await new Response(unpacked).arrayBuffer() });

/** @internal */
export * from "../built/core.js";
