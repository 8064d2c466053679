// Puts like functions side by side. The engine has thousands that differ only in a type, and gzip
// sees no further back than 32 kB.

import { Reader, instruction, leb128, sized } from "./wasm.js";

const HEADER_BYTES = 8;
const SECTION = { custom: 0, types: 3, globals: 6, exports: 7, start: 8, elements: 9, code: 10 };
const END = 0x0b;
const FUNCTION_EXPORT = 0;
const FUNCTION_NAMES = 1;

/** @type {(a: string, b: string) => number} */
const compare = (a, b) => Number(a > b) - Number(a < b);

/** @typedef {(reader: Reader, readFunction: () => void) => void} Walk */

/** @type {Walk} */
function constant(reader, readFunction) {
  while (instruction(reader, readFunction) !== END);
}

/** @type {(reader: Reader, readFunction: () => void) => number[]} Gives its instructions without their operands. */
function body(reader, readFunction) {
  reader.list(() => [reader.number(), reader.byte()]);
  const codes = [];
  while (!reader.isDone) codes.push(instruction(reader, readFunction));
  return codes;
}

/** @type {Record<number, Walk | undefined>} The sections that mention functions, apart from the code. */
const WALKS = {
  [SECTION.globals]: (reader, readFunction) =>
    reader.list(() => {
      reader.at += 2;
      constant(reader, readFunction);
    }),
  [SECTION.exports]: (reader, readFunction) =>
    reader.list(() => {
      reader.sized();
      return reader.byte() === FUNCTION_EXPORT ? readFunction() : reader.number();
    }),
  [SECTION.start]: (_, readFunction) => readFunction(),
  [SECTION.elements]: (reader, readFunction) =>
    reader.list(() => {
      const flags = reader.number();
      const [isPassive, isExplicit, hasExpressions] = [flags & 1, flags & 2, flags & 4];
      if (!isPassive && isExplicit) reader.number();
      if (!isPassive) constant(reader, readFunction);
      if (isPassive || isExplicit) reader.byte();
      reader.list(hasExpressions ? () => constant(reader, readFunction) : readFunction);
    }),
};

/**
 * @param {Buffer} bytes
 * @param {Walk} walk
 * @param {number[]} places Each function's new index.
 * @returns {Buffer}
 */
function renumbered(bytes, walk, places) {
  const reader = new Reader(bytes);
  /** @type {Buffer[]} */
  const pieces = [];
  let copied = 0;
  walk(reader, () => {
    pieces.push(bytes.subarray(copied, reader.at), leb128(places[reader.number()]));
    copied = reader.at;
  });
  return Buffer.concat([...pieces, bytes.subarray(copied)]);
}

/**
 * @param {WebAssembly.Module} module
 * @returns {Map<number, string>} By index, and without the hashes that tell a function's instances apart.
 */
function functionNames(module) {
  const reader = new Reader(Buffer.from(WebAssembly.Module.customSections(module, "name")[0] ?? new ArrayBuffer(0)));
  while (!reader.isDone) {
    const [kind, names] = [reader.byte(), new Reader(reader.sized())];
    if (kind === FUNCTION_NAMES) {
      return new Map(names.list(() => [names.number(), String(names.sized()).replace(/::h[0-9a-f]{16}.*/, "")]));
    }
  }
  return new Map();
}

/**
 * @param {Buffer<ArrayBuffer>} wasm
 * @returns {Buffer} The same program, with no names or other custom sections.
 */
export function reordered(wasm) {
  const module = new WebAssembly.Module(wasm);
  const imported = WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function").length;
  const names = functionNames(module);

  /** @type {Map<number, Buffer>} */
  const sections = new Map();
  for (const reader = new Reader(wasm.subarray(HEADER_BYTES)); !reader.isDone; ) {
    sections.set(reader.byte(), reader.sized());
  }
  sections.delete(SECTION.custom);

  const [code, types] = [SECTION.code, SECTION.types].map((id) => new Reader(sections.get(id) ?? leb128(0)));
  const signatures = types.list(() => types.number());
  const functions = code.list(() => code.sized()).map((bytes, nth) => {
    const reader = new Reader(bytes);
    const shape = Buffer.from(body(reader, () => reader.number())).toString("latin1");
    return { bytes, index: imported + nth, type: signatures[nth], name: names.get(imported + nth) ?? "", shape };
  });
  // Functions of one shape stay together, at the first of their names.
  functions.sort((a, b) => compare(a.name, b.name));
  const families = new Map([...functions].reverse().map(({ shape, name }) => [shape, name]));
  for (const each of functions) each.name = families.get(each.shape) ?? each.name;
  functions.sort((a, b) => compare(a.name, b.name) || compare(a.shape, b.shape) || Buffer.compare(a.bytes, b.bytes));

  const places = Array.from({ length: imported + functions.length }, (_, index) => index);
  functions.forEach(({ index }, nth) => (places[index] = imported + nth));
  const count = leb128(functions.length);
  sections.set(SECTION.types, Buffer.concat([count, ...functions.map(({ type }) => leb128(type))]));
  sections.set(SECTION.code, Buffer.concat([count, ...functions.map(({ bytes }) => sized(renumbered(bytes, body, places)))]));

  const written = [...sections].flatMap(([id, bytes]) => {
    const walk = WALKS[id];
    return [Buffer.of(id), sized(walk ? renumbered(bytes, walk, places) : bytes)];
  });
  const result = Buffer.concat([wasm.subarray(0, HEADER_BYTES), ...written]);
  if (!WebAssembly.validate(result)) throw new Error("reordering the functions broke the game");
  return result;
}
