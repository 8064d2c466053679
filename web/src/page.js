// What the game asks of the page, and what it hears from it. `src/browser.rs` is the other side.

import { canvas, fail, uncover } from "./screen.js";

export { fail };

/** The most bytes of a map, which is the largest kind of file that the game opens. */
const LARGEST_FILE = 100_000_000;
/** How long a download's address must stay good while the browser asks where to save it. */
const DOWNLOAD_MS = 60_000;

/**
 * @typedef {"file" | "refused" | "link" | "hidden" | "shown" | "full-screen" | "windowed"} Kind
 * @typedef {{ kind: Kind, text: string, bytes?: Uint8Array }} PageEvent
 */

/** @type {PageEvent[]} */
const events = [];

/**
 * @param {Kind} kind
 * @param {string} [text]
 * @param {Uint8Array} [bytes]
 */
function tell(kind, text = "", bytes) {
  events.push({ kind, text, bytes });
}

/** @returns {PageEvent | undefined} */
export function nextEvent() {
  return events.shift();
}

/** @returns {string | undefined} */
export function link() {
  const fragment = location.hash.slice(1);
  try {
    return decodeURIComponent(fragment).trim() || undefined;
  } catch {
    // The game says what is wrong with it, as with any other bad code.
    return fragment;
  }
}

/**
 * @param {string} code
 * @returns {string}
 */
export function linkTo(code) {
  return `${location.origin}${location.pathname}#${encodeURI(code)}`;
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  if (file.size > LARGEST_FILE) {
    return tell("refused", `${file.name} is too large: the limit is ${LARGEST_FILE / 1e6} MB`);
  }
  try {
    tell("file", file.name, new Uint8Array(await file.arrayBuffer()));
  } catch {
    tell("refused", `The browser cannot read ${file.name}. Is it a folder?`);
  }
}

const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
document.body.append(picker);
picker.addEventListener("change", () => {
  void open(picker.files?.[0]);
  // Otherwise the same file, picked again, would be no change.
  picker.value = "";
});

/**
 * Does something that a browser allows only for a few seconds after a click, a tap or a key.
 * @param {string} deed
 * @param {() => unknown} attempt
 */
async function ifAllowed(deed, attempt) {
  try {
    await attempt();
  } catch {
    tell("refused", `The browser did not let Darkways ${deed}`);
  }
}

export function askForFile() {
  void ifAllowed("ask for a file. Drop one on the page instead", () => picker.showPicker());
}

/**
 * The way to copy that is left to a page served over plain HTTP.
 * @param {string} text
 */
function copyByCommand(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("copy", fill, true);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", fill, true);
  if (!isCopied) throw new Error("not copied");
}

/** @param {string} text */
export function copy(text) {
  void ifAllowed("copy to the clipboard", () =>
    isSecureContext ? navigator.clipboard.writeText(text) : copyByCommand(text),
  );
}

/** @param {Uint8Array<ArrayBuffer>} png */
export function copyPng(png) {
  const picture = { "image/png": new Blob([png], { type: "image/png" }) };
  void ifAllowed("copy a picture", () => navigator.clipboard.write([new ClipboardItem(picture)]));
}

function tellScreen() {
  tell(document.fullscreenElement ? "full-screen" : "windowed");
}

/** @param {boolean} on */
export function setFullScreen(on) {
  if (on === Boolean(document.fullscreenElement)) return;
  void ifAllowed(on ? "fill the screen" : "leave full screen", async () => {
    try {
      await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch (refusal) {
      tellScreen();
      throw refusal;
    }
  });
}

/** @returns {boolean} */
export function isHidden() {
  return document.hidden;
}

/** @returns {boolean} */
export function prefersReducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @returns {boolean} */
export function isMac() {
  return /Mac|iPhone|iPad/.test(navigator.userAgent);
}

/** @returns {boolean} */
export function isTouch() {
  return matchMedia("(pointer: coarse)").matches;
}

/**
 * @param {string} name
 * @returns {boolean}
 */
export function hasFlag(name) {
  return new URLSearchParams(location.search).has(name);
}

/**
 * @param {string} key
 * @param {string} value
 */
export function report(key, value) {
  if (canvas.getAttribute(`data-${key}`) === value) return;
  canvas.setAttribute(`data-${key}`, value);
  // A screen reader cannot read the canvas, so it is told the notices.
  if (key === "notice") document.getElementById("spoken")?.replaceChildren(value);
}

/** @param {string} title */
export function setTitle(title) {
  if (document.title !== title) document.title = title;
}

/** @param {() => void} callback */
export function onLeaving(callback) {
  addEventListener("pagehide", callback);
  addEventListener("visibilitychange", () => document.hidden && callback());
}

export function ready() {
  if (canvas.dataset.firstFrameMs) return;
  report("first-frame-ms", performance.now().toFixed());
  uncover();
}

addEventListener("hashchange", () => {
  const code = link();
  if (code) tell("link", code);
});
addEventListener("visibilitychange", () => tell(document.hidden ? "hidden" : "shown"));
addEventListener("fullscreenchange", tellScreen);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  void open(event.dataTransfer?.files[0]);
  canvas.focus();
});
