// Just enough of WebAssembly's binary format to find every mention of a function.

export class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** @returns {boolean} */
  get isDone() {
    return this.at >= this.bytes.length;
  }

  /** @returns {number} */
  byte() {
    return this.bytes.readUInt8(this.at++);
  }

  /** @returns {number} A LEB128. A signed one is only passed over. */
  number() {
    for (let value = 0, unit = 1; ; unit *= 128) {
      const byte = this.byte();
      value += (byte & 127) * unit;
      if (byte < 128) return value;
    }
  }

  /** @returns {Buffer} Bytes that follow their length. */
  sized() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /**
   * @template T
   * @param {() => T} item
   * @returns {T[]} Items that follow their count.
   */
  list(item) {
    return Array.from({ length: this.number() }, item);
  }
}

/**
 * @param {number} value
 * @returns {Buffer}
 */
export function leb128(value) {
  const bytes = [];
  for (; value >= 128; value >>>= 7) bytes.push((value & 127) | 128);
  return Buffer.from([...bytes, value]);
}

/**
 * @param {Buffer} bytes
 * @returns {Buffer}
 */
export function sized(bytes) {
  return Buffer.concat([leb128(bytes.length), bytes]);
}

/** @typedef {[first: number, last: number, operands: string][]} Codes */

/**
 * What follows each code: `f` for a function, `n` for a number, `l` for a list of numbers and `b` for a byte.
 * @param {Codes} ranges
 * @returns {string[]}
 */
function operandTable(ranges) {
  /** @type {string[]} */
  const table = [];
  for (const [first, last, operands] of ranges) {
    for (let code = first; code <= last; code++) table[code] = operands;
  }
  return table;
}

/** WebAssembly 2.0. A later range overrides an earlier one. */
const PLAIN = operandTable([
  [0x00, 0x01, ""], // unreachable, nop
  [0x02, 0x04, "n"], // block, loop, if
  [0x05, 0x05, ""], // else
  [0x0b, 0x0f, ""], // end, return
  [0x0c, 0x0d, "n"], // br, br_if
  [0x0e, 0x0e, "ln"], // br_table
  [0x10, 0x10, "f"], // call
  [0x11, 0x11, "nn"], // call_indirect
  [0x1a, 0x1b, ""], // drop, select
  [0x1c, 0x1c, "l"], // typed select
  [0x20, 0x26, "n"], // locals, globals and tables
  [0x28, 0x3e, "nn"], // loads and stores
  [0x3f, 0x42, "n"], // the memory's size, and integer constants
  [0x43, 0x43, "b".repeat(4)], // f32.const
  [0x44, 0x44, "b".repeat(8)], // f64.const
  [0x45, 0xc4, ""], // arithmetic
  [0xd0, 0xd0, "n"], // ref.null
  [0xd1, 0xd1, ""], // ref.is_null
  [0xd2, 0xd2, "f"], // ref.func
]);

/** @type {Record<number, string[] | undefined>} */
const PREFIXED = {
  0xfc: operandTable([
    [0, 7, ""], // saturating conversions
    [8, 17, "n"], // drops, fills and sizes
    [8, 8, "nn"], // memory.init
    [10, 10, "nn"], // memory.copy
    [12, 12, "nn"], // table.init
    [14, 14, "nn"], // table.copy
  ]),
  0xfd: operandTable([
    [0, 255, ""], // vector arithmetic
    [0, 11, "nn"], // loads and stores
    [12, 13, "b".repeat(16)], // constant, shuffle
    [21, 34, "b"], // lanes
    [84, 91, "nnb"], // loads and stores of a lane
    [92, 93, "nn"], // loads that pad with zeros
  ]),
};

/**
 * Reads one instruction.
 * @param {Reader} reader
 * @param {() => void} readFunction Reads an operand that is a function's index.
 * @returns {number} Its first byte.
 */
export function instruction(reader, readFunction) {
  const code = reader.byte();
  const prefixed = PREFIXED[code];
  const operands = prefixed ? prefixed[reader.number()] : PLAIN[code];
  if (operands === undefined) throw new Error(`an unknown instruction begins with 0x${code.toString(16)}`);
  for (const operand of operands) {
    if (operand === "f") readFunction();
    else if (operand === "n") reader.number();
    else if (operand === "l") reader.list(() => reader.number());
    else reader.byte();
  }
  return code;
}
