// The canvas, and the cover that lies over it while the game loads or after it has stopped.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no #${id}`);
}

export const canvas = element("darkways", HTMLCanvasElement);
const cover = element("cover", HTMLElement);
const bar = element("progress", HTMLProgressElement);
const message = element("message", HTMLElement);
const reload = element("reload", HTMLButtonElement);

reload.addEventListener("click", () => location.reload());

/** @returns {boolean} */
function hasFailed() {
  return !reload.hidden;
}

/** @param {number} share How much has arrived, from 0 to 1. */
export function showProgress(share) {
  if (hasFailed()) return;
  bar.value = share;
  if (share >= 1) message.textContent = "Lighting the lamp…";
}

export function uncover() {
  if (hasFailed()) return;
  cover.hidden = true;
  canvas.focus();
}

/**
 * Says why the game cannot go on. The first reason stays, since any others follow from it.
 * @param {string} reason
 */
export function fail(reason) {
  if (hasFailed()) return;
  message.textContent = reason;
  cover.hidden = reload.hidden = false;
  bar.hidden = canvas.inert = true;
  reload.focus();
}
