import { DATE_ORDERS } from './calendar.ts';
import { emailSchema, requiredText, text } from './fields.ts';
import { LANGUAGES } from './languages.ts';
import { DEFAULT_THEME } from './theme.ts';
import { z } from './zod.ts';

function isTimeZone(timeZone: string): boolean {
  try {
    // PostgreSQL reads an offset such as +02:00 with the opposite sign.
    return /^[a-z]/i.test(timeZone) && Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const themeSchema = z.object({
  accent: z.string().regex(/^#[\da-fA-F]{6}$/),
  headings: z.enum(['sans', 'serif']),
});

/** How a portal looks and what it says of itself. */
export const brandingSettings = z.object({
  theme: themeSchema.default(DEFAULT_THEME),
  language: z.enum(LANGUAGES).default('en'),
  languages: z
    .array(z.enum(LANGUAGES))
    .max(LANGUAGES.length)
    .default([...LANGUAGES])
    .describe('The languages on offer. `language`, the default, always is'),
  dateOrder: z.enum(DATE_ORDERS).default('day-first'),
  about: text(5000).default('').describe('Plain text. Blank lines part its paragraphs'),
  team: z
    .array(
      z.object({
        name: requiredText(100),
        role: text(100).default(''),
        bio: text(600).default(''),
      }),
    )
    .max(24)
    .default([]),
  contact: z
    .object({
      phone: text(40).default(''),
      email: z.union([z.literal(''), emailSchema]).default(''),
      location: text(200).default('Kigali, Rwanda'),
    })
    .prefault({}),
  emergencyNumbers: z
    .array(
      z.object({
        service: requiredText(60).describe('`police` and `child-helpline` are translated'),
        number: z.string().regex(/^\+?[\d ]{2,20}$/),
      }),
    )
    .max(6)
    .default([
      { service: 'police', number: '112' },
      { service: 'child-helpline', number: '116' },
    ]),
  timeZone: z.string().refine(isTimeZone).default('Africa/Kigali'),
  country: z
    .string()
    .regex(/^[A-Z]{2}$/)
    .default('RW'),
});
