import { isUtf8 } from 'node:buffer';
import { Problem } from '@reunion/contracts/server';
import iconv from 'iconv-lite';

/**
 * What Excel saves as "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)". Detection libraries know only
 * the first, and guess badly from the one accent that a list of names may have.
 */
const LEGACY = ['windows-1252', 'macintosh', 'cp850'] as const;

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | (typeof LEGACY)[number];

const SAMPLE_BYTES = 1024 * 1024;
/** French letters in the case of their word, and the signs of running text. */
const LIKELY =
  /[éèêëçàâîïôùûüœ](?![A-Z])|[«»°€–…\u00A0]|(?<![a-z])[ÉÈÊËÇÀÂÎÏÔÛŒ](?![a-z])|(?<![a-zA-Z])[ÉÀÎ]|(?<=[a-zA-Z])’/g;
/** Such as the ñ of a foreign name. */
const POSSIBLE = /(?![ -~])\p{Ll}(?![A-Z])/gu;

function likelihood(sample: Buffer, encoding: Encoding): number {
  const text = iconv.decode(sample, encoding);
  return 2 * (text.match(LIKELY)?.length ?? 0) + (text.match(POSSIBLE)?.length ?? 0);
}

export function encodingOf(bytes: Buffer): Encoding {
  const start = bytes.toString('hex', 0, 2);
  if (start === 'fffe' || /^(?!00)..00$/.test(start)) return 'utf-16le';
  if (start === 'feff' || /^00(?!00)..$/.test(start)) return 'utf-16be';
  if (isUtf8(bytes)) return 'utf-8';

  const first = Math.max(bytes.findIndex((byte) => byte > 127) - 1, 0);
  const sample = bytes.subarray(first, first + SAMPLE_BYTES);
  // A whole word of such bytes is another alphabet, and Ã with a sign after it is UTF-8 mixed in.
  if (/[\u0080-\u00FF]{4}|\u00C3[\u0080-\u00BF]|^\u00EF\u00BB/.test(sample.toString('latin1'))) {
    throw new Problem('encoding_unknown');
  }
  return LEGACY.toSorted((a, b) => likelihood(sample, b) - likelihood(sample, a))[0] ?? LEGACY[0];
}
