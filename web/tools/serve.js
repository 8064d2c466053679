// Serves the site: `node serve.js SITE PORT`.

import { host } from "./host.js";

const [site, port] = process.argv.slice(2);
try {
  await host(site, Number(port));
  console.log(`Play at http://localhost:${port}/ (Ctrl+C stops the server)`);
} catch (error) {
  console.error(`Cannot serve on port ${port}; set PORT to another. ${error}`);
  process.exitCode = 1;
}
