// A plain static host on this computer alone.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html; charset=utf-8", ".js": "text/javascript", ".png": "image/png" };

/**
 * @param {string} folder
 * @param {number} port With 0, any that is free.
 * @returns {Promise<import("node:http").Server>}
 */
export async function host(folder, port) {
  const server = createServer(async (request, response) => {
    try {
      const { pathname } = new URL(request.url ?? "/", "http://localhost");
      // No file of the site has a name that needs decoding, so no request can climb out of the folder.
      const path = posix.join(pathname, pathname.endsWith("/") ? "index.html" : "");
      const bytes = await readFile(join(folder, path));
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(bytes);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return server;
}
