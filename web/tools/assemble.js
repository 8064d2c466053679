// Makes the site: `node assemble.js BOUND SITE`, where BOUND holds what wasm-bindgen wrote.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { reordered } from "./reorder.js";

/**
 * @param {Buffer} bytes
 * @returns {Buffer} By libdeflate if it is installed, whose gzip is 4% smaller.
 */
function gzipped(bytes) {
  const best = spawnSync("libdeflate-gzip", ["-12", "-c"], { input: bytes, maxBuffer: Infinity });
  return best.status === 0 ? best.stdout : gzipSync(bytes, { level: 9 });
}

const [bound, site] = process.argv.slice(2);
const web = join(import.meta.dirname, "..");
const wasm = reordered(readFileSync(join(bound, "darkways_bg.wasm")));

/** @type {Map<string, Buffer>} */
const files = new Map([
  ["darkways.wasm.gz", gzipped(wasm)],
  ["darkways.js", readFileSync(join(bound, "darkways.js"))],
  ["logo.png", readFileSync(join(web, "../assets/logo.png"))],
  ["icon.png", readFileSync(join(web, "../assets/icon.png"))],
]);
for (const name of readdirSync(join(web, "src")).filter((name) => name.endsWith(".js"))) {
  files.set(name, readFileSync(join(web, "src", name)));
}

// The folder is named for what it holds, so that a cache never mixes two builds.
const hash = createHash("sha256");
for (const bytes of files.values()) hash.update(bytes);
const folder = `game-${hash.digest("hex").slice(0, 10)}`;
const page = readFileSync(join(web, "index.html"), "utf8")
  .replaceAll("{{folder}}", folder)
  .replaceAll("{{bytes}}", String(wasm.length));

rmSync(site, { recursive: true, force: true });
mkdirSync(join(site, folder), { recursive: true });
writeFileSync(join(site, "index.html"), page);
for (const [name, bytes] of files) writeFileSync(join(site, folder, name), bytes);

/** @type {(sizes: number[]) => string} */
const megabytes = (sizes) => `${(sizes.reduce((sum, size) => sum + size) / 1e6).toFixed(2)} MB`;
const sent = [Buffer.from(page), ...files.values()];
const fromPlainHost = megabytes(sent.map((bytes) => bytes.length));
const fromGzippingHost = megabytes(sent.map((bytes) => Math.min(bytes.length, gzipSync(bytes).length)));
console.log(`${site}: the download is ${fromGzippingHost} gzipped, or ${fromPlainHost} from a host that compresses nothing`);
