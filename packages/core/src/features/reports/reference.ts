import { randomInt } from 'node:crypto';
import type { TenantContext } from '../../platform/context.ts';
import { Report } from './report.entity.ts';

// No vowels, so no words. No 0 or 1, which look like letters. No L or R, which are one sound in
// Kinyarwanda.
const ALPHABET = '23456789BCDFGHJKMNPQSTVWXZ';

function group(): string {
  return Array.from({ length: 3 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

/** A short name to read over the phone, such as `K7M-4QX`. */
export async function unusedReference({ em }: TenantContext): Promise<string> {
  for (;;) {
    const reference = `${group()}-${group()}`;
    if ((await em.count(Report, { reference })) === 0) return reference;
  }
}
