import { segmentsOf, toGsm } from '@reunion/plugin-sdk/server';
import type { TenantScope } from '../platform/context.ts';

const SHORT_NAME_LENGTH = 24;

export function plain(text: string): string {
  return toGsm(text).replaceAll(/\s+/g, ' ').trim();
}

/** The portal's name as a text can show it: whole, and cut at a word. */
export function namesOf({ tenant }: TenantScope): [whole: string, short: string] {
  const whole = plain(tenant.name) || tenant.slug;
  if (whole.length <= SHORT_NAME_LENGTH) return [whole, whole];
  const start = whole.slice(0, SHORT_NAME_LENGTH + 1);
  return [whole, start.replace(/ \S*$/, '').slice(0, SHORT_NAME_LENGTH)];
}

/** The first of the wordings that takes the fewest segments. So put the fullest first. */
export function fitText(wordings: string[]): string {
  return wordings
    .map(plain)
    .reduce((best, next) => (segmentsOf(next) < segmentsOf(best) ? next : best));
}
