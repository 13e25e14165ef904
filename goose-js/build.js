// Builds the package into dist/. `npm pack` runs it.

import { execFileSync, execSync } from "node:child_process";
import { copyFileSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

import { wasmToolchain } from "./toolchain.js";

const HERE = dirname(fileURLToPath(import.meta.url));
const ROOT = dirname(HERE);
const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
const [BUILT, DIST] = [join(HERE, "built"), join(HERE, "dist")];
// `npm pack` prints the tarball's name on stdout, so nothing else may.
const LOUD = { cwd: ROOT, stdio: /** @type {["ignore", 2, 2]} */ (["ignore", 2, 2]) };

if (!existsSync(join(ROOT, "node_modules", "esbuild"))) {
  execSync("npm ci --include=dev --no-dry-run --no-audit --no-fund", LOUD);
}
for (const folder of [BUILT, DIST]) rmSync(folder, { recursive: true, force: true });

const wasm = "wasm32-unknown-unknown";
const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
const compile = `build --quiet --locked -p goose-js --profile wasm --target ${wasm}`.split(" ");
execFileSync("cargo", [...compile, "--target-dir", join(TARGET, "js")], {
  ...LOUD,
  env: {
    ...process.env,
    PATH: wasmToolchain(ROOT, wasm),
    CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${cargoHome}=cargo`,
  },
});
const compiled = join(TARGET, "js", wasm, "wasm", "goose_js.wasm");
execFileSync("cargo", ["run", "--quiet", "--locked", "-p", "goose-bindgen", compiled, BUILT], LOUD);

// Inside the script, the module needs no help from a server, a bundler or a file system.
const packed = readFileSync(join(BUILT, "core_bg.wasm.xz"), "base64");
writeFileSync(join(BUILT, "packed.js"), `export default "${packed}";\n`);
writeFileSync(
  join(BUILT, "packed.d.ts"),
  "declare const packed: string;\nexport default packed;\n",
);

const tsc = join(ROOT, "node_modules", "typescript", "bin", "tsc");
execFileSync(process.execPath, [tsc, "--project", HERE], LOUD);
cpSync(join(BUILT, "types", "goose-js", "ts"), DIST, { recursive: true });
const esbuild = await import("esbuild");
await esbuild.build({
  absWorkingDir: ROOT,
  entryPoints: [join(HERE, "ts", "index.ts")],
  outfile: join(DIST, "index.js"),
  bundle: true,
  format: "esm",
  target: "es2022",
  // xz-decompress asks for this only where streams are not global.
  alias: { "stream/web": "data:text/javascript," },
});
for (const name of ["LICENSE-APACHE", "LICENSE-MIT", "NOTICES.txt"])
  copyFileSync(join(ROOT, name), join(DIST, name));
