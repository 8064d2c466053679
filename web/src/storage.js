// Files as texts in localStorage, for `src/store/browser.rs`. What fails throws a reason for the player.

import { claim, release } from "./locks.js";

const PREFIX = "darkways/file/";

/**
 * What each file that this tab has locked held when it last knew. A lock can be lost, by a tab that
 * was frozen for example, and this keeps that tab from writing over another's work.
 * @type {Map<string, string | null>}
 */
const locked = new Map();

/**
 * @template T
 * @param {() => T} work
 * @returns {T}
 */
function explained(work) {
  try {
    return work();
  } catch (error) {
    if (typeof error === "string") throw error;
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw isFull ? "the browser's storage is full" : "the browser blocks this site's storage";
  }
}

/**
 * @param {string} path
 * @returns {string | null}
 */
export function read(path) {
  return explained(() => localStorage.getItem(PREFIX + path));
}

/**
 * @param {string} path
 * @param {string | undefined} text With none, the file is deleted.
 */
export function write(path, text) {
  const stored = read(path);
  if (stored !== null && locked.has(path) && locked.get(path) !== stored) {
    throw "another tab has changed it";
  }
  explained(() =>
    text === undefined ? localStorage.removeItem(PREFIX + path) : localStorage.setItem(PREFIX + path, text),
  );
  if (locked.has(path)) locked.set(path, text ?? null);
}

/** @returns {string[]} */
export function paths() {
  const keys = explained(() => Object.keys(localStorage));
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/**
 * @param {string} path
 * @returns {boolean} Whether it was free.
 */
export function lock(path) {
  const stored = read(path);
  if (!claim(path)) return false;
  locked.set(path, stored);
  return true;
}

/** @param {string} path */
export function unlock(path) {
  locked.delete(path);
  release(path);
}
