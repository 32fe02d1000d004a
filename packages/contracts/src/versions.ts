import { requiredText } from './fields.ts';
import { issue } from './messages.ts';
import { z } from './zod.ts';

/** A proxy that compresses marks a tag as weak, and a program may leave out the quotes. */
const VERSION_TAG = /^(?:W\/)?"?(\d{1,9})"?$/;

export const ifMatchHeader = z.object({
  'if-match': z
    .string()
    .refine((tag) => tag === '*' || VERSION_TAG.test(tag), issue('invalid'))
    .transform((tag) => (tag === '*' ? undefined : Number(tag.replaceAll(/\D/g, ''))))
    .optional()
    .describe('The `version` that was seen, as in `"3"`. If the report has another by now: 412'),
});

export const idempotencyHeader = z.object({ 'idempotency-key': requiredText(200).optional() });

/** Versions by the id of their report. */
export type SeenVersions = Record<string, number>;

/** A decision may rest on several reports, and If-Match can speak only of one. */
export const seenVersionsHeader = z.object({
  'report-versions': z
    .string()
    .regex(/^[\da-f-]{36}=\d{1,9}(, ?[\da-f-]{36}=\d{1,9}){0,19}$/, issue('invalid'))
    .transform((list): SeenVersions =>
      Object.fromEntries(
        list.split(/, ?/).map((pair) => [pair.slice(0, 36), Number(pair.slice(37))]),
      ),
    )
    .optional()
    .describe('The reports that were seen, as `<id>=<version>, …`. If one has changed since: 412'),
});
