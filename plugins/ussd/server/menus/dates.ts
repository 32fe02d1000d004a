import { pastDateSchema } from '@reunion/contracts';
import type * as z from 'zod';
import { ask, choose } from '../questions.ts';
import { type Call, todayOf } from './call.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const DAYS_AGO = [
  ['today', 0],
  ['yesterday', 1],
  ['weekAgo', 7],
  ['monthAgo', 30],
] as const;

/** Day, month and year with anything between them, or as eight digits. */
function isoDateOf(typed: string): string {
  const [, day = '', month = '', year = ''] =
    /^(\d\d?)\D+(\d\d?)\D+(\d{4})$/.exec(typed) ?? /^(\d\d)(\d\d)(\d{4})$/.exec(typed) ?? [];
  return year ? `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` : typed;
}

export function askDate(
  call: Call,
  { id, label, schema }: { id: string; label: string; schema: z.ZodType },
): Promise<string> {
  return ask(call, {
    id,
    title: call.say('askDate', { label }),
    max: 20,
    async read(typed) {
      const value = isoDateOf(typed);
      return schema.safeParse(value).success ? { value } : { complaint: call.say('invalid') };
    },
  });
}

/** A loss cannot be dated today unasked: a find from before it would then seem to be another's. */
export async function askDayOfLoss(call: Call): Promise<string> {
  const { say } = call;
  const today = todayOf(call);
  const options = DAYS_AGO.map(([key, days]) => ({
    key,
    label: say(key),
    value: new Date(Date.parse(today) - days * DAY_MS).toISOString().slice(0, 10),
  }));
  const other = { key: 'other', label: say('otherDay'), value: '' };

  const label = say('askWhen');
  const day = await choose(call, { id: 'when', title: label, options: [...options, other] });
  return day || askDate(call, { id: 'day', label, schema: pastDateSchema(today) });
}
