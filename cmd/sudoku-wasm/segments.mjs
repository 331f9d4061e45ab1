// Go's linker leaves out each run of zeros in a program's data, which cuts it into
// 100,000 segments. Their addresses compress far worse than the zeros would.
// See https://webassembly.github.io/spec/core/binary/modules.html#data-section

const headerLength = 8;
const dataSection = 11;
const [active, i32Const, end] = [0x00, 0x41, 0x0b];

/** Reads a module's bytes in order. */
class Cursor {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** @param {number} length */
  take(length) {
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /** Reads a LEB128 number that is not negative. */
  number() {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const [byte = 0] = this.take(1);
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
  }

  /** @param {number[]} bytes */
  expect(...bytes) {
    if (Buffer.compare(this.take(bytes.length), Buffer.from(bytes))) throw new Error("unknown kind of data segment");
  }
}

/**
 * Returns a number in LEB128, at the full length of five bytes.
 * @param {number} value
 */
const leb128 = (value) => Buffer.from([0, 7, 14, 21, 28].map((shift) => ((value >> shift) & 127) | (shift < 28 ? 128 : 0)));

/**
 * Returns a data section of one segment that fills memory as the given section does.
 * @param {Cursor} section
 */
function joined(section) {
  const segments = Array.from({ length: section.number() }, () => {
    section.expect(active, i32Const);
    const address = section.number();
    section.expect(end);
    return { address, bytes: section.take(section.number()) };
  });
  const memory = Buffer.alloc(segments.reduce((top, { address, bytes }) => Math.max(top, address + bytes.length), 0));
  for (const { address, bytes } of segments) memory.set(bytes, address);
  const fromAddressZero = Buffer.from([active, i32Const, 0, end]);
  return Buffer.concat([leb128(1), fromAddressZero, leb128(memory.length), memory]);
}

/**
 * Returns the same WebAssembly module with its data in one segment.
 * @param {Uint8Array} wasm
 */
export function joinSegments(wasm) {
  const cursor = new Cursor(wasm);
  const parts = [cursor.take(headerLength)];
  while (cursor.at < wasm.length) {
    const id = cursor.take(1);
    const section = cursor.take(cursor.number());
    const content = id[0] === dataSection ? joined(new Cursor(section)) : section;
    parts.push(id, leb128(content.length), content);
  }
  return Buffer.concat(parts);
}
