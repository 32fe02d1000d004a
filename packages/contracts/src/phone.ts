// Apart from the other fields, so that a page without a phone field loads no numbering plans.

import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { text } from './fields.ts';
import { issue } from './messages.ts';
import { z } from './zod.ts';

/** Takes a number as it is dialled in `country`, and gives it in international form. */
export function phoneSchema(country: string): z.ZodType<string, string> {
  return text(40).transform((value, ctx) => {
    const phone = parsePhoneNumberFromString(value, {
      defaultCountry: isSupportedCountry(country) ? country : undefined,
      extract: false,
    });
    if (phone?.isValid()) return phone.number;
    ctx.addIssue(issue('phone_invalid'));
    return z.NEVER;
  });
}
