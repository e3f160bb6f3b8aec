import { Inflate } from "fflate";
import { LIMITS } from "../problem/limits.js";
import { Refusal, refuse } from "../problem/problem.js";
import { refuseSize } from "./grid.js";

const END_OF_DIRECTORY = 0x06054b50;
const DIRECTORY_ENTRY = 0x02014b50;
/** Stands for a number that is kept in a zip64 record instead. */
const ELSEWHERE = 0xffffffff;
const [STORED, DEFLATED] = [0, 8];
/** Deflate grows at most a thousandfold, so a step overshoots the limit by 4 MB at worst. */
const STEP = 4096;

interface Member {
  readonly method: number;
  readonly checksum: number;
  readonly size: number;
  readonly packedSize: number;
  readonly offset: number;
}

export function refuseWorkbook(): never {
  return refuse("broken-workbook");
}

/** Whatever goes wrong while a damaged file is read, such as an offset past its end, is the file's fault. */
function orBroken<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuseWorkbook();
  }
}

function directoryOffset(view: DataView): number {
  let end = view.byteLength - 22;
  while (view.getUint32(end, true) !== END_OF_DIRECTORY) end--;
  const offset = view.getUint32(end + 16, true);
  return offset === ELSEWHERE ? view.getUint32(view.getUint32(end - 12, true) + 48, true) : offset;
}

function memberAt(view: DataView, entry: number): Member {
  let extra = entry + 46 + view.getUint16(entry + 28, true);
  let taken = 0;
  const number = (at: number): number => {
    if (view.getUint32(entry + at, true) !== ELSEWHERE) return view.getUint32(entry + at, true);
    while (view.getUint16(extra, true) !== 1) extra += 4 + view.getUint16(extra + 2, true);
    return Number(view.getBigUint64(extra + 4 + 8 * taken++, true));
  };
  return {
    method: view.getUint16(entry + 10, true),
    checksum: view.getUint32(entry + 16, true),
    size: number(24),
    packedSize: number(20),
    offset: number(42),
  };
}

/** A zip file whose members are unpacked on demand, within one bound for them all. */
export class Archive {
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  /** Where each member's entry is in the directory, by its path in lower case. */
  readonly #entries = new Map<string, number>();
  #room: number = LIMITS.workbookBytes;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    orBroken(() => this.#readDirectory());
  }

  /** `undefined` if there is no such member. */
  unpack(path: string): Uint8Array | undefined {
    const entry = this.#entries.get(path.toLowerCase());
    return entry === undefined ? undefined : orBroken(() => this.#unpack(memberAt(this.#view, entry)));
  }

  #readDirectory(): void {
    const decoder = new TextDecoder();
    const length = (at: number): number => this.#view.getUint16(at, true);
    for (let at = directoryOffset(this.#view); this.#view.getUint32(at, true) === DIRECTORY_ENTRY; ) {
      const path = decoder.decode(this.#bytes.subarray(at + 46, at + 46 + length(at + 28)));
      this.#entries.set(path.replaceAll("\\", "/").toLowerCase(), at);
      at += 46 + length(at + 28) + length(at + 30) + length(at + 32);
    }
  }

  #unpack({ method, checksum, size, packedSize, offset }: Member): Uint8Array {
    this.#room -= Math.max(size, packedSize);
    if (this.#room < 0) refuseSize("unpacked", LIMITS.workbookBytes);
    const start = offset + 30 + this.#view.getUint16(offset + 26, true) + this.#view.getUint16(offset + 28, true);
    const packed = this.#bytes.subarray(start, start + packedSize);
    if (method !== STORED && method !== DEFLATED) refuseWorkbook();
    const bytes = method === STORED ? packed : inflate(packed, size);
    return crc32(bytes) === checksum ? bytes : refuseWorkbook();
  }
}

/** Stops at the first step that gives more than the directory claimed, so a false claim gains nothing. */
function inflate(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const stream = new Inflate((chunk) => {
    if (length + chunk.length > size) refuseWorkbook();
    bytes.set(chunk, length);
    length += chunk.length;
  });
  for (let at = 0; at < packed.length; at += STEP)
    stream.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
  return length === size ? bytes : refuseWorkbook();
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** fflate has one, but doesn't export it. */
function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) crc = (CRC_TABLE[(crc ^ byte) & 0xff] as number) ^ (crc >>> 8);
  return ~crc >>> 0;
}
