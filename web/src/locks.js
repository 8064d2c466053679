// Which tab may write which file.
//
// The game needs its answer at once, and Web Locks answer later. So a claim is a note in localStorage
// that names its tab, and Web Locks only say which tabs have ended. A page served over plain HTTP has
// none, and there a note lapses unless its tab renews it.

const NOTE = "darkways/lock/";
const TAB = "darkways/tab/";
const RENEW_MS = 10_000;
/** A hidden tab's timers may run only once a minute. */
const LAPSE_MS = 150_000;

const thisTab = crypto.getRandomValues(new Uint32Array(2)).join("-");
/** @type {Set<string>} */
const claimed = new Set();
/** @type {Map<string, "open" | "ended">} */
const otherTabs = new Map();
let hasWebLocks = false;
let isLeaving = false;

/** @typedef {{ tab: string, time: number }} Note */

/**
 * @param {string} path
 * @returns {Note | undefined}
 */
function noteOn(path) {
  const [tab, time] = localStorage.getItem(NOTE + path)?.split(" ") ?? [];
  return tab ? { tab, time: Number(time) } : undefined;
}

/**
 * Finds out whether a tab is open, and goes on to notice its end, even by a crash.
 * @param {string | undefined} tab
 */
async function watch(tab) {
  if (!hasWebLocks || !tab || tab === thisTab || otherTabs.has(tab)) return;
  otherTabs.set(tab, "open");
  /** @param {Lock | null} lock */
  const endIfFree = (lock) => lock && otherTabs.set(tab, "ended");
  await navigator.locks.request(TAB + tab, { mode: "shared", ifAvailable: true }, endIfFree);
  void navigator.locks.request(TAB + tab, { mode: "shared" }, endIfFree);
}

/**
 * @param {string} path
 * @returns {boolean}
 */
function isAnothers(path) {
  const note = noteOn(path);
  if (!note || note.tab === thisTab) return false;
  void watch(note.tab);
  return hasWebLocks ? otherTabs.get(note.tab) === "open" : Math.abs(Date.now() - note.time) < LAPSE_MS;
}

function writeNotes() {
  if (isLeaving) return;
  try {
    for (const path of claimed) {
      if (!isAnothers(path)) localStorage.setItem(NOTE + path, `${thisTab} ${Date.now()}`);
    }
  } catch {
    // With no room for a note, saving unlocked beats not saving.
  }
}

/** @param {string} path */
function removeNote(path) {
  try {
    if (noteOn(path)?.tab === thisTab) localStorage.removeItem(NOTE + path);
  } catch {
    // The storage has been blocked since, for every tab.
  }
}

/**
 * @param {string} path
 * @returns {boolean} Whether it was free.
 */
export function claim(path) {
  if (claimed.has(path) || isAnothers(path)) return false;
  claimed.add(path);
  // A tab cannot wait its turn, so a claim that is over within the frame is never shown to the others.
  queueMicrotask(writeNotes);
  return true;
}

/** @param {string} path */
export function release(path) {
  claimed.delete(path);
  removeNote(path);
}

/** Must finish before the first claim. */
export async function meetOtherTabs() {
  addEventListener("pagehide", () => {
    isLeaving = true;
    claimed.forEach(removeNote);
  });
  addEventListener("pageshow", () => {
    isLeaving = false;
    writeNotes();
  });
  setInterval(writeNotes, RENEW_MS);
  try {
    await new Promise((granted, refused) => {
      navigator.locks.request(TAB + thisTab, (lock) => new Promise(() => granted(lock))).catch(refused);
    });
    hasWebLocks = true;
    /** @param {string | null} key */
    const watchOwner = (key) => key?.startsWith(NOTE) && watch(noteOn(key.slice(NOTE.length))?.tab);
    addEventListener("storage", (event) => watchOwner(event.key));
    await Promise.all(Object.keys(localStorage).map(watchOwner));
  } catch {
    // There are no Web Locks, or there is no storage, which the game reports.
  }
}
