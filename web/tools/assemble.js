// Makes the site: `node assemble.js BOUND SITE`, where BOUND holds what wasm-bindgen wrote.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const [bound, site] = process.argv.slice(2);
const web = fileURLToPath(new URL("..", import.meta.url));
const wasm = readFileSync(join(bound, "darkways_bg.wasm"));

/** @type {Map<string, Buffer>} */
const files = new Map([
  ["darkways.wasm.gz", gzipSync(wasm, { level: 9 })],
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

const download = [...files.values()].reduce((sum, bytes) => sum + bytes.length, Buffer.byteLength(page));
/** @param {number} bytes */
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
console.log(`${site}: ${megabytes(download)} to download; the game unpacks to ${megabytes(wasm.length)}`);
