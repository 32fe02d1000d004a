import { DATE_ORDERS } from './calendar.ts';
import { emailSchema, officePhoneSchema, phoneTextSchema, requiredText, text } from './fields.ts';
import { HOME_SECTIONS, WORDED_SECTIONS } from './home-sections.ts';
import { LANGUAGES, type OwnText } from './languages.ts';
import { issue } from './messages.ts';
import { DEFAULT_THEME, FONTS } from './theme.ts';
import { z } from './zod.ts';

export const MAX_TEAM_MEMBERS = 24;
export const MAX_EMERGENCY_NUMBERS = 6;
const MAX_EMBED_SITES = 20;

function isTimeZone(timeZone: string): boolean {
  try {
    // PostgreSQL reads an offset such as +02:00, or a short name such as IST, in another way.
    return (
      /^(UTC$|(?!SystemV)[a-z]+\/)/i.test(timeZone) &&
      Boolean(new Intl.DateTimeFormat('en', { timeZone }))
    );
  } catch {
    return false;
  }
}

function ownText(max: number): z.ZodType<OwnText, OwnText> {
  return z
    .union([text(max), z.partialRecord(z.enum(LANGUAGES), text(max))])
    .describe('Plain text, or a version of it for each language');
}

/** Of an address as people paste it, with or without its scheme and path. */
function originIn(typed: string): string {
  try {
    return new URL(/^[a-z]+:\/\//i.test(typed) ? typed : `https://${typed}`).origin;
  } catch {
    return typed;
  }
}

// It goes into a header, where a `;`, a `,` or a `*` would mean something.
const siteSchema = text(300)
  .overwrite(originIn)
  .regex(/^https?:\/\/[a-z\d-]+(\.[a-z\d-]+)+(:\d+)?$/, issue('site_invalid'));

const colourSchema = z
  .string()
  .trim()
  .regex(/^#[\da-fA-F]{6}$/, issue('colour_invalid'));

const themeSchema = z.object({
  accent: colourSchema.describe('Shown darker if text would be hard to read'),
  highlight: colourSchema.optional().describe('Shown lighter if it would be lost on the accent'),
  headings: z.enum(FONTS),
  body: z.enum(FONTS).optional(),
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
  hero: z
    .object({ headline: ownText(100).default(''), text: ownText(400).default('') })
    .prefault({})
    .describe('The top of the home page. An empty text stands for the built-in one'),
  home: z
    .object({
      hidden: z.array(z.enum(HOME_SECTIONS)).max(HOME_SECTIONS.length).default([]),
      words: z
        .partialRecord(
          z.enum(WORDED_SECTIONS),
          z.object({ title: ownText(100).default(''), text: ownText(1000).default('') }),
        )
        .default({}),
    })
    .prefault({})
    .describe('The sections of the home page. An empty text stands for the built-in one'),
  embedSites: z
    .array(siteSchema)
    .max(MAX_EMBED_SITES)
    .default([])
    .describe('The websites that may show the search box of `/embed`'),
  about: ownText(5000).default(''),
  video: z
    .object({ title: ownText(100).default(''), text: ownText(2000).default('') })
    .prefault({})
    .describe('The words beside the video'),
  team: z
    .array(
      z.object({
        name: requiredText(100),
        role: ownText(100).default(''),
        bio: ownText(600).default(''),
      }),
    )
    .max(MAX_TEAM_MEMBERS)
    .default([]),
  contact: z
    .object({
      phone: officePhoneSchema.default(''),
      email: z.union([z.literal(''), emailSchema]).default(''),
      location: text(200).default('Kigali, Rwanda'),
    })
    .prefault({}),
  emergencyNumbers: z
    .array(
      z.object({
        service: requiredText(60).describe('`police` and `child-helpline` are translated'),
        number: phoneTextSchema.regex(/^\+?[\d ]{2,20}$/, issue('phone_invalid')),
      }),
    )
    .max(MAX_EMERGENCY_NUMBERS)
    .default([
      { service: 'police', number: '112' },
      { service: 'child-helpline', number: '116' },
    ]),
  timeZone: z.string().refine(isTimeZone).default('Africa/Kigali'),
  country: z
    .string()
    .regex(/^[A-Z]{2}$/)
    .default('RW'),
  setUpHidden: z.boolean().default(false).describe('An admin has dismissed the set-up checklist'),
});
