import {
  type Audience,
  AUDIENCES,
  isIdentifier,
  type PropertyDefinition,
  type PropertyType,
  type PropertyValue,
} from '@reunion/contracts';
import { formsOf, maskText, mayHold } from './mask-text.ts';
import type { Report } from './report.entity.ts';

/** All that someone typed into a report, and that others may read. */
export type Texts = Pick<Report, 'comment' | 'place' | 'properties'>;

export interface Maskable extends Texts {
  category: { properties: PropertyDefinition[]; archived?: PropertyDefinition[] };
}

/** Choices are the admin's words, and a date is picked. */
const TYPED: PropertyType[] = ['text', 'longText', 'identifier', 'phone', 'email', 'number'];
/** A smaller number that equals a short identifier is an age or a count. */
const LEAST_MASKED_NUMBER = 10_000;

export function canBeMasked({ type }: PropertyDefinition): boolean {
  return TYPED.includes(type);
}

/** The keys of the report's identifiers that this audience may not see. Nobody sees an archived one. */
function hiddenKeysOf({ category, properties }: Maskable, audience: Audience): string[] {
  if (audience === 'staff') return [];
  const keys: string[] = [];
  const rank = AUDIENCES.indexOf(audience);
  for (const property of category.properties) {
    if (isIdentifier(property) && AUDIENCES.indexOf(property.visibility) > rank)
      keys.push(property.key);
  }
  for (const property of category.archived ?? [])
    if (isIdentifier(property)) keys.push(property.key);
  return keys.filter((key) => properties[key] !== undefined);
}

function maskerOf({ properties }: Maskable, keys: string[]): (text: string) => string {
  const identifiers = keys.map((key) => String(properties[key]));
  let forms: string[] | undefined;
  return (text) =>
    mayHold(text, identifiers) ? maskText(text, (forms ??= identifiers.flatMap(formsOf))) : text;
}

/** A number cannot hold a mask, so it is left out. */
function maskValue(
  value: PropertyValue,
  mask: (text: string) => string,
): PropertyValue | undefined {
  if (typeof value === 'string') return mask(value);
  if (typeof value !== 'number' || Math.abs(value) < LEAST_MASKED_NUMBER) return value;
  return mask(String(value)) === String(value) ? value : undefined;
}

/**
 * The report's texts without the identifiers that this audience may not see. It gives the report
 * itself if there is nothing to mask. The identifiers' own properties stay, for the policy to judge.
 */
export function maskIdentifiers(report: Maskable, audience: Audience): Texts {
  const keys = hiddenKeysOf(report, audience);
  if (keys.length === 0) return report;

  const { category } = report;
  const mask = maskerOf(report, keys);
  let { properties } = report;
  for (const property of [...category.properties, ...(category.archived ?? [])]) {
    const { key } = property;
    const value = properties[key];
    if (value === undefined || !canBeMasked(property) || keys.includes(key)) continue;

    const masked = maskValue(value, mask);
    if (masked === value) continue;
    const { [key]: _, ...others } = properties;
    properties = masked === undefined ? others : { ...others, [key]: masked };
  }

  const comment = mask(report.comment);
  const place = report.place.map(mask);
  const isWhole =
    properties === report.properties &&
    comment === report.comment &&
    place.every((name, level) => name === report.place[level]);
  return isWhole ? report : { comment, place, properties };
}

export function hasMaskedText(report: Maskable, audience: Audience): boolean {
  return maskIdentifiers(report, audience) !== report;
}

/** For a text that is of no use with a mask in it, such as a student's e-mail address. */
export function holdsHiddenIdentifier(report: Maskable, audience: Audience, text: string): boolean {
  return maskerOf(report, hiddenKeysOf(report, audience))(text) !== text;
}

/** The narrowest audience that someone with these belongs to. */
export function narrowestOf(audiences: readonly Audience[]): Audience {
  return AUDIENCES.findLast((audience) => audiences.includes(audience)) ?? 'public';
}
