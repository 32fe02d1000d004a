import { AUDIENCES, type Audience } from '@reunion/contracts';
import { type Sql, sql } from '../db/sql.ts';

/** See the column `sketch` of `vector_points`. It takes no account of further dimensions. */
export const SKETCH_BITS = 1024;

// A point is packed as its sketch, its id and the number of its audience, in whole 32-bit words.
const SKETCH_WORDS = SKETCH_BITS / 32;
const ID_BYTES = 16;
const AUDIENCE_AT = SKETCH_WORDS + ID_BYTES / 4;
const POINT_WORDS = AUDIENCE_AT + 1;

/** The bytes of a sketch, without the length that comes first. */
export function sketchBytes(sketch: Sql): Sql {
  return sql`substring(bit_send(${sketch}) from 5)`;
}

/** A row of `vector_points`, packed. The audience is in all four bytes, so their order is no matter. */
export const PACKED_POINT = sql`${sketchBytes(sql`sketch`)} || uuid_send(id) ||
  int4send(array_position(array[${[...AUDIENCES]}]::text[], audience) * 16843009)`;

export function toWords(bytes: Buffer): Int32Array {
  return new Int32Array(new Uint8Array(bytes).buffer);
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x5555_5555);
  const nibbles = (pairs & 0x3333_3333) + ((pairs >>> 2) & 0x3333_3333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f_0f0f, 0x0101_0101) >>> 24;
}

/** Packed points, and in how many bits the sketch of each differs from that of a query. */
export interface Compared {
  packed: Int32Array;
  /** Beyond any reach for a point of another audience. */
  bits: Uint16Array;
}

export function compare(
  packed: Int32Array,
  query: Int32Array,
  audiences: readonly Audience[],
): Compared {
  const isWanted = [false, ...AUDIENCES.map((audience) => audiences.includes(audience))];
  const bits = new Uint16Array(packed.length / POINT_WORDS).fill(SKETCH_BITS + 1);
  for (let point = 0, start = 0; point < bits.length; point++, start += POINT_WORDS) {
    if (!isWanted[(packed[start + AUDIENCE_AT] ?? 0) & 0xff]) continue;
    let differing = 0;
    for (let word = 0; word < SKETCH_WORDS; word++)
      differing += countBits((packed[start + word] ?? 0) ^ (query[word] ?? 0));
    bits[point] = differing;
  }
  return { packed, bits };
}

/** How many points differ in at most so many bits, for each number of bits. */
export function countByReach(buckets: Compared[]): Uint32Array {
  const counts = new Uint32Array(SKETCH_BITS + 2);
  for (const { bits } of buckets) {
    for (const differing of bits) counts[differing] = (counts[differing] ?? 0) + 1;
  }
  let sum = 0;
  return counts.subarray(0, SKETCH_BITS + 1).map((count) => (sum += count));
}

/** The ids, in hexadecimal, of the points that differ in more than `beyond` bits and at most `upTo`. */
export function idsWithin(buckets: Compared[], beyond: number, upTo: number): string[] {
  const ids: string[] = [];
  for (const { packed, bits } of buckets) {
    const bytes = Buffer.from(packed.buffer);
    for (let point = 0; point < bits.length; point++) {
      const differing = bits[point] ?? 0;
      if (differing > upTo || differing <= beyond) continue;
      const start = (point * POINT_WORDS + SKETCH_WORDS) * 4;
      ids.push(bytes.toString('hex', start, start + ID_BYTES));
    }
  }
  return ids;
}
