// What a browser needs done about keys and taps that the engine does not do.

/** Reload, full screen and the developer's tools. */
const BROWSER_KEYS = ["F5", "F11", "F12"];
/** With Ctrl or Cmd, the game's own: select all, open, redo and undo. */
const GAME_SHORTCUTS = ["a", "o", "y", "z"];

/** The engine takes every key or none. This gives the browser its own back, and with them pasting. */
export function shareKeys() {
  /** @param {KeyboardEvent} event */
  const share = (event) => {
    const letter = /^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "");
    if (BROWSER_KEYS.includes(event.key)) {
      event.stopPropagation();
    } else if ((event.ctrlKey || event.metaKey) && !GAME_SHORTCUTS.includes(letter.toLowerCase())) {
      // The game must still hear the key, to know that Ctrl is down.
      event.preventDefault = () => undefined;
    }
  };
  addEventListener("keydown", share, true);
  addEventListener("keyup", share, true);
  // Safari zooms the page at a pinch whatever the style sheet says.
  for (const kind of ["contextmenu", "gesturestart"]) {
    document.querySelector("main")?.addEventListener(kind, (event) => event.preventDefault());
  }
}

/** A browser keeps sound suspended until the first key or tap. It also stops while the tab is hidden. */
export function wakeSound() {
  if (typeof AudioContext !== "function") return;
  /** @type {AudioContext[]} */
  const contexts = [];
  // The engine keeps its context to itself, so it is caught as it is made.
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };
  const follow = () => {
    for (const context of contexts) {
      if (context.state !== "closed") void (document.hidden ? context.suspend() : context.resume());
    }
  };
  for (const kind of ["keydown", "pointerup", "touchend", "visibilitychange"]) addEventListener(kind, follow, true);
}
