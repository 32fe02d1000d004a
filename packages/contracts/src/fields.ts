import { MIN_PASSWORD_LENGTH } from './limits.ts';
import { type FieldCode, issue } from './messages.ts';
import { z } from './zod.ts';

// Control characters other than tab and line ends, and halves of surrogate pairs.
// PostgreSQL refuses some of them, and none belongs in a report.
const UNSTORABLE = /[^\P{Cc}\t\r\n]|\p{Cs}/u;

function trimmed(max: number, whenMissing: FieldCode): z.ZodString {
  return z
    .string({ error: (raw) => (raw.input === undefined ? issue(whenMissing) : undefined) })
    .trim()
    .normalize('NFC')
    .max(max)
    .refine((value) => !UNSTORABLE.test(value), issue('bad_characters'));
}

/** Text that may be empty. */
export function text(max: number): z.ZodString {
  return trimmed(max, 'required');
}

export function requiredText(max: number, whenMissing: FieldCode = 'required'): z.ZodString {
  return trimmed(max, whenMissing).min(1, issue(whenMissing));
}

/** Direction marks and the like, which come along when a value is copied from a chat or a contact. */
export function withoutInvisible(value: string): string {
  return value.replaceAll(/\p{Cf}/gu, '');
}

/** A phone number as it was typed, which may be empty. */
export const phoneTextSchema = text(40).overwrite(withoutInvisible).trim();

/** Whether there is a whole number in it. A second one, or a remark, may stand beside it. */
export function holdsPhoneNumber(typed: string): boolean {
  return (typed.match(/\p{Nd}/gu) ?? []).length >= 7;
}

/** A number that a person will read and dial, so it is kept as it was typed. May be empty. */
export const callbackPhoneSchema = phoneTextSchema.refine(
  (typed) => typed === '' || holdsPhoneNumber(typed),
  issue('phone_invalid'),
);

/** The same for an office, which may have a short code such as 3030 or *182#. */
export const officePhoneSchema = phoneTextSchema.refine(
  (typed) => /^($|\*?(\d ?){3})/.test(typed) || holdsPhoneNumber(typed),
  issue('phone_invalid'),
);

// One @ and a dotted domain. Characters that have a meaning in mail headers are left out,
// so that an address can never name a second recipient.
const EMAIL = /^[^\s@,;:<>()[\]"\\]+@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+$/u;

export const emailSchema = requiredText(254, 'email_required')
  .overwrite(withoutInvisible)
  .trim()
  .toLowerCase()
  .regex(EMAIL, issue('email_invalid'));

export function passwordSchema(whenMissing: FieldCode): z.ZodString {
  return z.string(issue(whenMissing)).min(1, issue(whenMissing)).max(1000);
}

export function newPasswordSchema(whenMissing: FieldCode): z.ZodString {
  return passwordSchema(whenMissing).min(
    MIN_PASSWORD_LENGTH,
    issue('password_too_short', { min: MIN_PASSWORD_LENGTH }),
  );
}

export const dateSchema = z.iso
  .date({ error: (raw) => issue(raw.input ? 'not_a_date' : 'required') })
  .refine((date) => date >= '1900', issue('not_a_date'));

/** The hour and the minute, as a clock in the portal's time zone shows them. */
export const timeSchema = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, issue('not_a_time'));

/** Builds a schema anew only when its argument changes. */
export function keepingLast<Schema>(build: (key: string) => Schema): (key: string) => Schema {
  let last: { key: string; schema: Schema } | undefined;
  return (key) => (last = last?.key === key ? last : { key, schema: build(key) }).schema;
}

export const pastDateSchema = keepingLast((today) =>
  dateSchema.refine((date) => date <= today, issue('date_in_future')),
);

export const keySchema = z
  .string()
  .regex(/^[a-zA-Z][\w-]{0,39}$/, issue('key_invalid'))
  // Keys index plain objects, where these names would find something that nobody stored.
  .refine((key) => !(key in Object.prototype), issue('key_taken'));

export const timestampSchema = z.iso.datetime();
