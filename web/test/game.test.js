// The game itself, as a player meets it in a browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";

import { Game, PHONE, address, root, scenario, until } from "./rig.js";

const ARROWS = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"];
const catalogue = readFileSync(join(root, "tests/core/generators/catalogue.txt"), "utf8").trim().split("\n");

/** The first code in the catalogue that starts so, and its first floor's fingerprint. */
function listed(start) {
  const [code, tiles] = catalogue.find((line) => line.startsWith(start)).split(/\s/);
  return { code, tiles };
}

const PLACE = listed("dw2_architect_81x51");
const MAZE = listed("dw1_backtracker_81x51");
const HALL = ["#########", "#.......#", "#.......#", "#...@...#", "#.......#", "#......*#", "#########"].join("\r\n");

/** A file as the browser's storage holds it, which must stay readable for ever. */
const packed = (bytes) => `1799000000000 ${deflateSync(bytes).toString("base64")}`;

async function descend(game) {
  await game.click("Adventure");
  await game.click("Descend");
  await game.shows("mode", "Match");
  await until("Pot's first step", async () => {
    const from = await game.read("pot");
    for (const arrow of ARROWS) {
      await game.press(arrow);
      await game.frames(10);
      if ((await game.read("pot")) !== from) return true;
    }
  });
}

scenario("a link gives the catalogue's dungeon, and a bad one is explained", async (profile, t) => {
  const game = await Game.open(profile, PLACE.code);
  t.diagnostic(`first frame at ${await game.read("first-frame-ms")} ms`);
  await game.shows("tiles", PLACE.tiles);
  for (const { code, tiles } of ["dw1_blend_1025", "dw1_cave_1025", "dw2_blend_111"].map(listed)) {
    await game.page.evaluate((code) => (location.hash = code), code);
    await game.shows("tiles", tiles);
    t.diagnostic(`${code} built in ${await game.read("built-ms")} ms`);
  }
  const tiles = await game.read("tiles");
  await game.page.evaluate(() => (location.hash = "dw1_%zz"));
  await game.shows("notice", /code/);
  assert.equal(await game.read("tiles"), tiles);
});

scenario("keys move Pot and wake the sound, and a hidden tab pauses", async (profile) => {
  await profile.addInitScript(() => {
    const create = AudioContext.prototype.createBufferSource;
    AudioContext.prototype.createBufferSource = function () {
      window.sound = this;
      return create.call(this);
    };
  });
  const game = await Game.open(profile, MAZE.code);
  const soundIs = (state) => until(`sound ${state}`, async () => (await game.page.evaluate(() => window.sound?.state)) === state);
  await game.walk(ARROWS, (arrow) => game.press(arrow));
  await soundIs("running");

  await game.changes("pot", () => game.press("b"));
  await game.setHidden(true);
  await soundIs("suspended");
  await game.frames(5);
  const ticks = await game.read("ticks");
  await game.frames(20);
  assert.equal(await game.read("ticks"), ticks);
  await game.changes("ticks", () => game.setHidden(false));
  await soundIs("running");
});

scenario("a knob rebuilds, an export downloads, and the recipe outlasts the tab", async (profile) => {
  const game = await Game.open(profile, PLACE.code);
  await game.shows("tiles", PLACE.tiles);
  await game.changes("tiles", () => game.click("Symmetry", 100));
  const code = await game.read("code");
  assert.match(code, /symmetry/);

  await game.click("Export");
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.click(/^Download/)]);
  assert.match(download.suggestedFilename(), /\.png$/);
  const picture = readFileSync(await download.path());
  assert.equal(picture.toString("latin1", 1, 4), "PNG");
  assert.ok(picture.includes(code));

  // The tab is left before the game would save of its own accord.
  const tiles = await game.changes("tiles", () => game.page.keyboard.press("n"));
  await game.page.goto(`${address}?widgets`);
  await game.shows("tiles", tiles);
});

scenario("a run is played in one tab at a time, and resumes after a reload", async (profile) => {
  const game = await Game.open(profile, MAZE.code);
  await descend(game);
  await game.press("Escape");
  await game.shows("dialog", "Menu");
  const [pot, tiles] = [await game.read("pot"), await game.read("tiles")];

  const other = await Game.open(profile, MAZE.code);
  await other.click("Adventure");
  await other.find(/In another/);
  await other.page.close();

  await game.reload();
  await game.click("Adventure");
  await game.click("On to floor 1");
  await game.shows("mode", "Match");
  await game.shows("tiles", tiles);
  await game.shows("pot", pot);
});

scenario("a friend's link opens their run, and an ended run's replay can be taken away", async (profile) => {
  const [challenge] = readFileSync(join(root, "tests/fixtures/challenges-v1.txt"), "utf8").split(/\s/);
  const game = await Game.open(profile, challenge);
  await game.find("A challenge!");
  await game.click("Back");

  await game.page.evaluate(
    ([name, text]) => localStorage.setItem(name, text),
    ["darkways/file/save.json", packed(readFileSync(join(root, "tests/fixtures/save-v1.json")))],
  );
  for (const label of ["Adventure", "End", "End it"]) await game.click(label);
  const replays = () => game.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/replays/")));
  await until("the replay", async () => (await replays()).length === 1);

  await game.page.goto(`${address}?widgets`);
  await game.started();
  await game.click("Replays");
  await game.click(/adventure.*floor/i);
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.click("Download")]);
  const replay = readFileSync(await download.path(), "utf8");
  assert.equal(JSON.parse(replay).darkways, "replay");
  for (const label of ["Delete", "Delete it"]) await game.click(label);
  await until("the replay to go", async () => (await replays()).length === 0);

  await game.drop("friend.json", replay);
  await game.shows("dialog", "Recording");
});

scenario("a full storage is reported, and the run is saved once there is room", async (profile) => {
  const game = await Game.open(profile, MAZE.code);
  await game.page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("ballast", (localStorage.getItem("ballast") ?? "") + "x".repeat(size));
      } catch {
        // Half as much may fit.
      }
    }
  });
  await game.click("Adventure");
  await Promise.all([game.click("Descend"), game.shows("notice", /run is not saved.*storage is full/)]);
  await game.page.evaluate(() => localStorage.removeItem("ballast"));
  await until("the save", () => game.page.evaluate(() => localStorage.getItem("darkways/file/save.json")));
});

scenario("with the storage blocked the game says so, and plays", async (profile) => {
  await profile.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  const game = await Game.open(profile, MAZE.code);
  await game.shows("notice", /blocks this site's storage/);
  await game.walk(ARROWS, (arrow) => game.press(arrow));
});

scenario("a map opens by a drop or the dialog, and a huge file is refused", async (profile) => {
  const game = await Game.open(profile, MAZE.code);
  await game.drop("hall.txt", HALL);
  await game.shows("pot", "4,3");
  await game.drop("film.mp4", "x".repeat(1e6), 101);
  await game.shows("notice", /film.mp4 is too large/);

  const [dialog] = await Promise.all([game.page.waitForEvent("filechooser"), game.press("Control+o")]);
  await dialog.setFiles({ name: "hall.txt", mimeType: "text/plain", buffer: Buffer.from(HALL.replace(".@", "@.")) });
  await game.shows("pot", "3,3");
});

scenario("a code is pasted, its link is copied, and lost graphics are reported", async (profile) => {
  await profile.grantPermissions(["clipboard-read", "clipboard-write"]);
  const game = await Game.open(profile, MAZE.code);
  await game.page.evaluate((code) => navigator.clipboard.writeText(code), PLACE.code);
  await game.press("Control+v");
  await game.shows("tiles", PLACE.tiles);

  await game.click(/^All knobs/);
  await game.click("Seed");
  await game.click(/^Copy a link/);
  const copied = () => game.page.evaluate(() => navigator.clipboard.readText());
  await until("the link", async () => (await copied()) === `${address}#${PLACE.code}`);

  await game.page.evaluate(() => {
    document.querySelector("#darkways").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  });
  await game.page.getByRole("alert").getByText("taken the graphics away").waitFor();
});

scenario(
  "on a phone a swipe steers, a tap walks and a pinch zooms",
  async (profile) => {
    const game = await Game.open(profile, MAZE.code);
    await game.drop("hall.txt", HALL);
    await game.shows("pot", "4,3");
    for (const label of ["Play", "Race", "Build", "Export"]) {
      const [x, y] = await game.find(label);
      assert.ok(x > 0 && x < PHONE.viewport.width && y > 0 && y < PHONE.viewport.height, label);
    }
    // Pot stands in the middle of what the panel leaves.
    const [x, y] = [195, 193];

    await game.touch([[x, y]], [[x - 40, y]], [[x - 80, y]]);
    await game.shows("pot", /^[1-3],3$/);
    await game.touch([[x, y - 30]]);
    await game.shows("pot", /,[12]$/);

    const apart = (gap) => [[x - gap, y], [x + gap, y]];
    const zoom = Number(await game.read("zoom"));
    await game.touch(apart(120), apart(80), apart(40));
    await game.shows("zoom", (now) => Number(now) < zoom);
    assert.equal(await game.page.evaluate(() => visualViewport.scale), 1);
  },
  PHONE,
);
