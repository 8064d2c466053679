// Headless Chromium on the built site, which is served from a folder of its host.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { host } from "../tools/host.js";

export const root = join(import.meta.dirname, "../..");
const dist = join(root, "dist");
export const folder = readdirSync(join(dist, "web")).find((name) => name.startsWith("game-"));
export const packedGame = readFileSync(join(dist, "web", folder, "darkways.wasm.gz"));

/** Software draws every pixel, so the window is small. */
const DESKTOP = { viewport: { width: 800, height: 600 } };
export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

let browser, server;
export let address;

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = names.flatMap((name) => process.env.PATH.split(delimiter).map((place) => join(place, name)));
  return process.env.CHROMIUM ?? paths.find(existsSync) ?? assert.fail("set CHROMIUM to the browser's path");
}

before(async () => {
  server = await host(dist, 0);
  address = `http://127.0.0.1:${server.address().port}/web/`;
  browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
  });
});

after(async () => {
  await browser?.close();
  server.closeAllConnections();
  server.close();
});

/** Gives what `look` finds, once it finds anything. */
export async function until(what, look) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(100)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`gave up waiting for ${what}`);
}

/** A test with a browser profile of its own. It also fails on an uncaught error or a request to another host. */
export function scenario(name, steps, device = DESKTOP) {
  test(name, async (t) => {
    const profile = await browser.newContext(device);
    profile.setDefaultTimeout(PATIENCE_MS);
    const faults = [];
    profile.on("weberror", (event) => faults.push(event.error().message));
    profile.on("request", (request) => {
      if (!request.url().replace(/^blob:/, "").startsWith(new URL(address).origin)) faults.push(request.url());
    });
    try {
      await steps(profile, t);
      assert.deepEqual(faults, []);
    } catch (error) {
      const picture = join(dist, "failures", `${name.replace(/\W+/g, "-")}.png`);
      mkdirSync(join(picture, ".."), { recursive: true });
      await profile.pages().at(-1)?.screenshot({ path: picture, timeout: 20_000 }).catch(() => undefined);
      t.diagnostic(`the last screen is in ${picture}`);
      throw error;
    } finally {
      await profile.close();
    }
  });
}

/** One tab of the game, seen through what it reports on its canvas. */
export class Game {
  static async open(profile, code = "") {
    const game = new Game();
    game.page = await profile.newPage();
    await game.page.goto(`${address}?widgets${code && `#${code}`}`);
    await game.started();
    return game;
  }

  async started() {
    await this.shows("first-frame-ms", /./);
    await this.shows("pot", /,/);
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async read(key) {
    const [value, failure] = await this.page.evaluate(
      (key) => [
        document.querySelector("#darkways").getAttribute(`data-${key}`),
        !document.querySelector("#reload").hidden && document.querySelector("#message").textContent,
      ],
      key,
    );
    assert.ok(!failure, failure);
    return value;
  }

  /** Waits until a report is `wanted`: a text, a pattern or a condition. */
  async shows(key, wanted) {
    const fits = (value) =>
      typeof wanted === "function" ? wanted(value) : wanted instanceof RegExp ? wanted.test(value) : value === wanted;
    let value;
    await until({ toString: () => `${key} to be ${wanted}, and not ${value}` }, async () => {
      value = await this.read(key);
      return value !== null && fits(value);
    });
    return value;
  }

  /** Does a deed, and gives the report that it changes. */
  async changes(key, deed) {
    const earlier = await this.read(key);
    await deed();
    return this.shows(key, (value) => value !== earlier);
  }

  async frames(count) {
    await this.page.evaluate(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.frames(3);
  }

  async widgets() {
    return JSON.parse((await this.read("widgets")) ?? "{}");
  }

  /** The centre of the widget with a label, or with one that fits a pattern, once it has come to rest. */
  async find(label) {
    let widgets, last;
    const fits = (name) => (label instanceof RegExp ? label.test(name) : name === label);
    return until({ toString: () => `${label} among ${Object.keys(widgets).join(" | ")}` }, async () => {
      await this.frames(2);
      widgets = await this.widgets();
      const [earlier, centre] = [last, widgets[Object.keys(widgets).find(fits)]];
      last = centre;
      return String(centre) === String(earlier) && centre;
    });
  }

  /** Clicks a label, or what lies so far to its right. */
  async click(label, right = 0) {
    const [x, y] = await this.find(label);
    await this.page.mouse.move(x + right, y);
    await this.frames(2);
    await this.page.mouse.down();
    await this.page.mouse.up();
    await this.frames(3);
  }

  /** Tries each way until Pot is somewhere else. */
  async walk(ways, go) {
    const from = await this.read("pot");
    for (const way of ways) {
      await go(way);
      await this.frames(12);
      if ((await this.read("pot")) !== from) return way;
    }
    assert.fail(`Pot stayed at ${from}`);
  }

  /** Fingers that come down at the first list of points, and are lifted at the last. */
  async touch(...moments) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [moment, points] of moments.entries()) {
      const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
      await session.send("Input.dispatchTouchEvent", { type: moment ? "touchMove" : "touchStart", touchPoints });
      if (moments.length > 1) await this.frames(2);
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.frames(3);
  }

  /** A headless tab is always in sight, so the page is only told otherwise. */
  async setHidden(hidden) {
    await this.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      Object.defineProperty(document, "visibilityState", { value: hidden ? "hidden" : "visible", configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  }

  /** Drops a file that holds `text`, `times` over. */
  async drop(name, text, times = 1) {
    await this.page.evaluate(
      ([name, text, times]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(Array(times).fill(new Blob([text])), name));
        const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
        document.querySelector("#darkways").dispatchEvent(drop);
      },
      [name, text, times],
    );
  }
}
