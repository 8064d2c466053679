// The page round the game: loading, failing, keys and locks. None of these starts the game.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";

import { PHONE, address, folder, packedGame, scenario, until } from "./rig.js";

const GAME = "**/darkways.wasm.gz";

/** A tab whose game never arrives, with the page's storage as `store`. */
async function loading(profile) {
  const page = await profile.newPage();
  await page.route(GAME, () => undefined);
  await page.goto(address);
  await page.evaluate(async (folder) => (window.store = await import(`./${folder}/storage.js`)), folder);
  await until("the tab's own lock", () =>
    page.evaluate(async () => !navigator.locks || (await navigator.locks.query()).held.length > 0),
  );
  return page;
}

const lock = (page) => page.evaluate(() => window.store.lock("save.json"));
const seesLock = (page) =>
  until("the lock to be seen", () => page.evaluate(() => localStorage.getItem("darkways/lock/save.json")));

async function says(page, words) {
  await page.getByRole("button", { name: "Reload" }).waitFor();
  assert.match(await page.getByRole("alert").textContent(), words);
}

for (const [lack, takeAway] of Object.entries({
  WebGL2: () => (HTMLCanvasElement.prototype.getContext = () => null),
  WebAssembly: () => delete window.WebAssembly,
  SIMD: () => (WebAssembly.validate = () => false),
})) {
  scenario(`with no ${lack} the page says so`, async (profile) => {
    await profile.addInitScript(takeAway);
    const page = await profile.newPage();
    await page.goto(address);
    await says(page, new RegExp(`needs .*${lack}`));
  });
}

scenario("a game that is missing from the host is reported", async (profile) => {
  await profile.route(GAME, (route) => route.fulfill({ status: 404 }));
  const page = await profile.newPage();
  await page.goto(address);
  await says(page, /could not be loaded.*404/s);
});

for (const [kind, headers] of Object.entries({ "as it is": {}, "as gzip": { "Content-Encoding": "gzip" } })) {
  scenario(`the bar follows a game that is sent ${kind}, and a broken download is reported`, async (profile, t) => {
    let sending;
    const halfWay = createServer((_, response) => {
      sending = response.writeHead(200, headers);
      sending.write(packedGame.subarray(0, packedGame.length / 2));
    });
    await once(halfWay.listen(0, "127.0.0.1"), "listening");
    t.after(() => halfWay.close().closeAllConnections());
    await profile.route(GAME, (route) => route.continue({ url: `http://127.0.0.1:${halfWay.address().port}/` }));
    const page = await profile.newPage();
    await page.goto(address);
    const share = () => page.getByRole("progressbar").evaluate((bar) => bar.position);
    await until("a third of the bar", async () => (await share()) > 0.33);
    assert.ok((await share()) < 0.8);
    assert.ok(await page.getByAltText("Darkways").evaluate((logo) => logo.naturalWidth));
    sending.destroy();
    await says(page, /could not be loaded/);
  });
}

scenario(
  "the canvas fills a phone's screen, and nothing scrolls",
  async (profile) => {
    const page = await loading(profile);
    assert.deepEqual(await page.locator("#darkways").boundingBox(), { x: 0, y: 0, ...PHONE.viewport });
    const extent = await page.locator("html").evaluate((all) => ({ width: all.scrollWidth, height: all.scrollHeight }));
    assert.deepEqual(extent, PHONE.viewport);
  },
  PHONE,
);

for (const [end, endTab] of Object.entries({
  closes: (page) => page.close(),
  reloads: (page) => page.reload(),
  crashes: async (page) => {
    const session = await page.context().newCDPSession(page);
    session.send("Page.crash").catch(() => undefined);
    await page.waitForEvent("crash");
  },
})) {
  scenario(`a lock keeps other tabs out until its tab ${end}`, async (profile) => {
    const [first, second] = [await loading(profile), await loading(profile)];
    assert.ok(await lock(first));
    await seesLock(second);
    await second.clock.setFixedTime(Date.now() + 3_600_000);
    assert.ok(!(await lock(second)));
    await endTab(first);
    await until("the lock to be free", () => lock(second));
  });
}

scenario("with no Web Locks a silent tab's lock lapses, and that tab then overwrites nothing", async (profile) => {
  await profile.addInitScript(() => {
    delete Navigator.prototype.locks;
    window.setInterval = () => 0;
  });
  const [first, second] = [await loading(profile), await loading(profile)];
  assert.ok(await lock(first));
  await seesLock(second);
  // A hidden tab may be silent for a minute.
  await second.clock.setFixedTime(Date.now() + 65_000);
  assert.ok(!(await lock(second)));
  await second.clock.setFixedTime(Date.now() + 180_000);
  assert.ok(await lock(second));

  await second.evaluate(() => window.store.write("save.json", "newer"));
  await until("the write to be seen", () => first.evaluate(() => window.store.read("save.json")));
  await assert.rejects(
    first.evaluate(() => window.store.write("save.json", "older")),
    /another tab has changed it/,
  );
  assert.equal(await first.evaluate(() => window.store.read("save.json")), "newer");
});
