import {
  type Audience,
  AUDIENCES,
  isFoundThing,
  isIdentifier,
  isPrivateDetail,
  type PropertyDefinition,
  type PropertyType,
  type PropertyValue,
  type Subject,
} from '@reunion/contracts';
import { compactIdentifier } from '../platform/spelling.ts';
import { type CashContext, figuresIn, maskAmounts, speaksOfCash } from './amounts.ts';
import { formsOf, isShort, maskText, mayHold } from './mask-text.ts';
import type { Report } from './report.entity.ts';
import { documentNumbersIn, nationalIdsIn } from './stray-numbers.ts';

/** All that someone typed into a report, and that others may read. */
export type Texts = Pick<Report, 'comment' | 'place' | 'properties'>;

export interface Maskable extends Texts, Pick<Report, 'direction'> {
  category: { subject: Subject; properties: PropertyDefinition[]; archived?: PropertyDefinition[] };
}

/** Choices are the admin's words, and a date is picked. */
const TYPED: PropertyType[] = ['text', 'longText', 'identifier', 'phone', 'email', 'number'];
/** A smaller number that equals a short identifier is an age or a count. */
const LEAST_MASKED_NUMBER = 10_000;

export function canBeMasked({ type }: PropertyDefinition): boolean {
  return TYPED.includes(type);
}

function isFreeText({ type }: PropertyDefinition): boolean {
  return type === 'text' || type === 'longText';
}

function isHiddenFrom(audience: Audience, { visibility }: PropertyDefinition): boolean {
  return AUDIENCES.indexOf(visibility) > AUDIENCES.indexOf(audience);
}

/** The keys of the report's identifiers that this audience may not see. Nobody sees an archived one. */
function hiddenKeysOf({ category, properties }: Maskable, audience: Audience): string[] {
  const keys: string[] = [];
  for (const property of category.properties) {
    if (isIdentifier(property) && isHiddenFrom(audience, property)) keys.push(property.key);
  }
  for (const property of category.archived ?? [])
    if (isIdentifier(property)) keys.push(property.key);
  return keys.filter((key) => properties[key] !== undefined);
}

/**
 * The identifiers that were typed into a text and into no property of their own: a national ID
 * anywhere, and any long number on a document that has no other.
 */
export function strayIdentifiersOf(
  { category, properties, comment, place }: Maskable,
  audience: Audience,
): string[] {
  const texts = [comment, ...place];
  const own: string[] = [];
  for (const property of category.properties) {
    const value = properties[property.key];
    if (typeof value !== 'string') continue;
    if (isIdentifier(property)) own.push(value);
    else if (isFreeText(property) && !isHiddenFrom(audience, property)) texts.push(value);
  }

  const text = texts.join('\n');
  const lacksNumber = category.subject === 'document' && own.length === 0;
  return [...nationalIdsIn(text), ...(lacksNumber ? documentNumbersIn(text) : [])].filter(
    (stray) => !own.some((value) => compactIdentifier(value) === compactIdentifier(stray)),
  );
}

function hiddenIdentifiersOf(report: Maskable, audience: Audience): string[] {
  if (audience === 'staff') return [];
  const own = hiddenKeysOf(report, audience).map((key) => String(report.properties[key]));
  return [...own, ...strayIdentifiersOf(report, audience)];
}

function maskerOf(
  identifiers: string[],
  masks: (form: string) => boolean = () => true,
): (text: string) => string {
  let forms: string[] | undefined;
  return (text) =>
    mayHold(text, identifiers)
      ? maskText(text, (forms ??= identifiers.flatMap(formsOf).filter(masks)))
      : text;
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

function withoutIdentifiers(report: Maskable, audience: Audience): Texts {
  const identifiers = hiddenIdentifiersOf(report, audience);
  if (identifiers.length === 0) return report;

  const { category } = report;
  const keys = hiddenKeysOf(report, audience);
  const mask = maskerOf(identifiers);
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
  // Anyone can look a place up in the tree, so a mask in "Gate 4" would give the 4 away.
  const place = report.place.map(maskerOf(identifiers, (form) => !isShort(form)));
  const isWhole =
    properties === report.properties &&
    comment === report.comment &&
    place.every((name, level) => name === report.place[level]);
  return isWhole ? report : { comment, place, properties };
}

/** The description, and the typed answers that this audience reads. */
export function shownTextsOf(
  { category, comment, properties }: Omit<Maskable, 'direction'>,
  audience: Audience,
): string[] {
  const answers = category.properties
    .filter((property) => isFreeText(property) && !isHiddenFrom(audience, property))
    .map(({ key }) => properties[key]);
  return [comment, ...answers.filter((answer) => typeof answer === 'string')];
}

export function cashContextOf(report: Maskable, audience: Audience): CashContext {
  const holdsCash = shownTextsOf(report, audience).some(speaksOfCash);
  const figures = figuresIn(String(report.properties.money ?? ''));
  // In "2 notes of 5000 RWF" the 2 is no amount.
  const amounts = figures.filter(({ currency, value }) => currency ?? value >= 100);
  return { holdsCash, recorded: amounts.length > 0 ? amounts : figures };
}

/** Whoever can read how much money was found can claim it. */
function withoutAmounts(report: Maskable, texts: Texts, audience: Audience): Texts {
  if (audience === 'staff' || !isFoundThing(report)) return texts;

  const context = cashContextOf(report, audience);
  const { category } = report;
  let { properties } = texts;
  // Its finder also reads the answers that are for staff, and downloads the archived ones.
  for (const property of [...category.properties, ...(category.archived ?? [])]) {
    const value = properties[property.key];
    if (typeof value !== 'string' || !isFreeText(property) || isPrivateDetail(property)) continue;

    const holdsCash = context.holdsCash || speaksOfCash(value);
    const masked = maskAmounts(value, { ...context, holdsCash });
    if (masked !== value) properties = { ...properties, [property.key]: masked };
  }
  const comment = maskAmounts(texts.comment, context);
  const isWhole = properties === texts.properties && comment === texts.comment;
  return isWhole ? texts : { comment, place: texts.place, properties };
}

/**
 * The report's texts without the identifiers that this audience may not see, and a found thing's
 * without amounts of money. It gives the report itself if there is nothing to mask. The identifiers'
 * own properties stay, for the policy to judge.
 */
export function maskIdentifiers(report: Maskable, audience: Audience): Texts {
  return withoutAmounts(report, withoutIdentifiers(report, audience), audience);
}

export function hasMaskedText(report: Maskable, audience: Audience): boolean {
  return maskIdentifiers(report, audience) !== report;
}

/** For a text that is of no use with a mask in it, such as a student's e-mail address. */
export function holdsHiddenIdentifier(report: Maskable, audience: Audience, text: string): boolean {
  return maskerOf(hiddenIdentifiersOf(report, audience))(text) !== text;
}

/** The narrowest audience that someone with these belongs to. */
export function narrowestOf(audiences: readonly Audience[]): Audience {
  return AUDIENCES.findLast((audience) => audiences.includes(audience)) ?? 'public';
}
