import { AUDIENCES, type Audience } from '@reunion/contracts';
import { sql } from '../db/sql.ts';

/** See the column `sketch` of `vector_points`. It takes no account of further dimensions. */
export const SKETCH_BITS = 1024;

// A point is packed as its sketch, its id and the number of its audience, in whole 32-bit words.
const SKETCH_BYTES = SKETCH_BITS / 8;
const SKETCH_WORDS = SKETCH_BITS / 32;
const ID_BYTES = 16;
const AUDIENCE_AT = SKETCH_WORDS + ID_BYTES / 4;
const POINT_WORDS = AUDIENCE_AT + 1;

/** A row of `vector_points`, packed. The audience is in all four bytes, so their order is no matter. */
export const PACKED_POINT = sql`substring(bit_send(sketch) from 5) || uuid_send(id) ||
  int4send(array_position(array[${[...AUDIENCES]}]::text[], audience) * 16843009)`;

export function toWords(bytes: Buffer): Int32Array {
  return new Int32Array(new Uint8Array(bytes).buffer);
}

/** A query, made ready to be compared with sketches. */
export interface Probe {
  sketch: Int32Array;
  /** For each byte of a sketch and each of its values, its part of the estimated cosine. */
  parts: Float32Array;
}

/** From what the SQL function `project_vector` gives. */
export function toProbe(projection: number[]): Probe {
  const total = projection.reduce((sum, value) => sum + Math.abs(value), 0);
  const bytes = Buffer.alloc(SKETCH_BYTES);
  const parts = new Float32Array(SKETCH_BYTES * 256);
  for (let byte = 0; byte < SKETCH_BYTES; byte++) {
    // The lowest bit first.
    const weights = projection.slice(byte * 8, byte * 8 + 8).reverse();
    bytes[byte] = weights.reduce((bits, weight, bit) => bits | (Number(weight > 0) << bit), 0);
    const start = byte * 256;
    parts[start] = -weights.reduce((sum, weight) => sum + weight) / total;
    for (let value = 1; value < 256; value++) {
      const bit = 31 - Math.clz32(value);
      parts[start + value] =
        (parts[start + value - (1 << bit)] ?? 0) + (2 * (weights[bit] ?? 0)) / total;
    }
  }
  return { sketch: toWords(bytes), parts };
}

function countBits(word: number): number {
  const pairs = (word - ((word >> 1) & 0x5555_5555)) | 0;
  const nibbles = ((pairs & 0x3333_3333) + ((pairs >> 2) & 0x3333_3333)) | 0;
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f_0f0f, 0x0101_0101) >> 24;
}

/** The bits that are set in at least two of three words. */
function carry(a: number, b: number, c: number): number {
  return (a & b) | ((a ^ b) & c);
}

/** Adds four words at a time bit by bit (Harley and Seal), so that only the last carry is counted. */
function differingBits(packed: Int32Array, start: number, sketch: Int32Array): number {
  let ones = 0;
  let twos = 0;
  let fours = 0;
  for (let word = 0; word < SKETCH_WORDS; word += 4) {
    const a = (packed[start + word] ?? 0) ^ (sketch[word] ?? 0);
    const b = (packed[start + word + 1] ?? 0) ^ (sketch[word + 1] ?? 0);
    const c = (packed[start + word + 2] ?? 0) ^ (sketch[word + 2] ?? 0);
    const d = (packed[start + word + 3] ?? 0) ^ (sketch[word + 3] ?? 0);
    const first = carry(ones, a, b);
    const second = carry(ones ^ a ^ b, c, d);
    ones ^= a ^ b ^ c ^ d;
    fours += countBits(carry(twos, first, second));
    twos ^= first ^ second;
  }
  return 4 * fours + 2 * countBits(twos) + countBits(ones);
}

/** Packed points, and in how many bits the sketch of each differs from the probe's. */
export interface Compared {
  packed: Int32Array;
  /** Beyond any reach for a point of another audience. */
  bits: Uint16Array;
}

export function compare(
  packed: Int32Array,
  { sketch }: Probe,
  audiences: readonly Audience[],
): Compared {
  const isWanted = [false, ...AUDIENCES.map((audience) => audiences.includes(audience))];
  const bits = new Uint16Array(packed.length / POINT_WORDS).fill(SKETCH_BITS + 1);
  for (let point = 0, start = 0; point < bits.length; point++, start += POINT_WORDS) {
    if (isWanted[(packed[start + AUDIENCE_AT] ?? 0) & 0xff])
      bits[point] = differingBits(packed, start, sketch);
  }
  return { packed, bits };
}

/** The fewest differing bits within which there are so many points, if there are as many at all. */
export function reachHolding(buckets: Compared[], points: number): number {
  const counts = new Uint32Array(SKETCH_BITS + 2);
  for (const { bits } of buckets) {
    for (let point = 0; point < bits.length; point++) {
      const differing = bits[point] ?? 0;
      counts[differing] = (counts[differing] ?? 0) + 1;
    }
  }
  let sum = 0;
  const reach = counts.subarray(0, SKETCH_BITS).findIndex((count) => (sum += count) >= points);
  return reach < 0 ? SKETCH_BITS : reach;
}

/** How many bits the sketch of a point with this cosine differs in, plus `margin` standard deviations. */
export function reachFor(cosine: number, margin: number): number {
  const chance = Math.acos(Math.min(Math.max(cosine, -1), 1)) / Math.PI;
  const deviation = Math.sqrt(SKETCH_BITS * chance * (1 - chance));
  return Math.min(Math.ceil(SKETCH_BITS * chance + margin * deviation), SKETCH_BITS);
}

/** The standard deviation of an estimate of this cosine: from what signs leave out, and from scaling. */
export function errorOf(cosine: number): number {
  const square = Math.min(cosine ** 2, 1);
  return Math.sqrt((0.57 * (1 - square) + 0.14 * square * (1 - square ** 2)) / SKETCH_BITS);
}

export interface Estimate {
  /** In hexadecimal. */
  id: string;
  cosine: number;
}

/**
 * The points within `reach` bits whose cosine is estimated at `least` or more. Weighing each bit by
 * the probe's own projection takes longer than counting them, and has two thirds of the error.
 */
export function estimate(
  { packed, bits }: Compared,
  { parts }: Probe,
  reach: number,
  least: number,
): Estimate[] {
  const bytes = Buffer.from(packed.buffer);
  const estimates: Estimate[] = [];
  for (let point = 0; point < bits.length; point++) {
    if ((bits[point] ?? 0) > reach) continue;
    const start = point * POINT_WORDS * 4;
    let cosine = 0;
    for (let at = start, row = 0; row < parts.length; at += 4, row += 1024) {
      // In pairs, so that the additions need not wait for each other.
      const one =
        (parts[row + (bytes[at] ?? 0)] ?? 0) + (parts[row + 256 + (bytes[at + 1] ?? 0)] ?? 0);
      const other =
        (parts[row + 512 + (bytes[at + 2] ?? 0)] ?? 0) +
        (parts[row + 768 + (bytes[at + 3] ?? 0)] ?? 0);
      cosine += one + other;
    }
    const idAt = start + SKETCH_BYTES;
    if (cosine >= least)
      estimates.push({ id: bytes.toString('hex', idAt, idAt + ID_BYTES), cosine });
  }
  return estimates;
}
