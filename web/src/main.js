// Checks the browser, downloads the game and starts it.

import { shareKeys, wakeSound } from "./input.js";
import { meetOtherTabs } from "./locks.js";
import { canvas, fail, showProgress } from "./screen.js";

const GZIP_FIRST_BYTE = 0x1f;
/** The smallest module with a vector in it: the header, and the type of a function that returns one. */
const WITH_SIMD = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);

/** @returns {string | undefined} Why this browser cannot run the game. */
function lack() {
  if (typeof WebAssembly !== "object") {
    return "Darkways needs WebAssembly, which this browser lacks or has turned off.";
  }
  if (!WebAssembly.validate(WITH_SIMD)) return "Darkways needs a newer browser, with WebAssembly's SIMD.";
  const context = document.createElement("canvas").getContext("webgl2");
  if (!context) {
    return "Darkways needs WebGL2, which this browser lacks or has turned off.\nTurn on graphics acceleration in its settings, or try another browser.";
  }
  context.getExtension("WEBGL_lose_context")?.loseContext();
  return typeof DecompressionStream === "function" ? undefined : "Darkways needs a newer browser.";
}

/**
 * The game is gzipped already, since many hosts would send it as it is. Some of them have the browser unpack it.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
 * @returns {Promise<ReadableStream<Uint8Array>>}
 */
async function unpacked(body) {
  const [sample, whole] = body.tee();
  const reader = sample.getReader();
  const { value } = await reader.read();
  void reader.cancel().catch(() => undefined);
  return value?.[0] === GZIP_FIRST_BYTE ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
}

/** @returns {Promise<WebAssembly.Module>} Compiled as it arrives. */
async function download() {
  const response = await fetch(new URL("darkways.wasm.gz", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`The host answered ${response.status}.`);
  let arrived = 0;
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const meter = new TransformStream({
    transform(chunk, next) {
      arrived += chunk.length;
      showProgress(arrived / Number(canvas.dataset.bytes));
      next.enqueue(chunk);
    },
  });
  const bytes = (await unpacked(response.body)).pipeThrough(meter);
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
}

async function play() {
  shareKeys();
  wakeSound();
  canvas.addEventListener("webglcontextlost", () =>
    fail("The browser has taken the graphics away from Darkways. What it had saved is safe."),
  );
  let game, bindings;
  try {
    // The bindings take hold of AudioContext as they load, so they come after `wakeSound`.
    [game, bindings] = await Promise.all([download(), import("./darkways.js"), meetOtherTabs()]);
  } catch (error) {
    return fail(`Darkways could not be loaded. Check the connection, or try a newer browser.\n\n${error}`);
  }
  /** @param {unknown} error */
  const stop = (error) => fail(`Darkways has stopped. What it had saved is safe.\n\n${error}`);
  // Running out of memory is no panic, so the game cannot say so itself.
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && stop(error));
  addEventListener("unhandledrejection", ({ reason }) => reason instanceof WebAssembly.RuntimeError && stop(reason));
  await bindings.default({ module_or_path: game }).catch(stop);
}

const reason = lack();
if (reason) fail(reason);
else void play();
