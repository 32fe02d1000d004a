import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import type { UserView } from '@reunion/contracts';
import { type ApiClient, bodyOf } from './api-client.ts';
import { readOutbox } from './read-outbox.ts';
import { waitFor } from './wait-for.ts';

let lastNumber = randomInt(1_000_000, 8_000_000);

/** A Rwandan mobile number in E.164 that this process has not used. */
export function newNumber(): string {
  return `+25078${++lastNumber}`;
}

/** All that `SMS_OUTBOX=on` has written, oldest first. */
export async function allTexts(dataDir: string): Promise<{ to: string; text: string }[]> {
  const files = await readOutbox(join(dataDir, 'sms'), '.json');
  return files.map((file) => JSON.parse(file.toString()));
}

export async function textsTo(dataDir: string, phone: string): Promise<string[]> {
  return (await allTexts(dataDir)).filter(({ to }) => to === phone).map(({ text }) => text);
}

/** Waits for the number's nth text, counted from 1, and reads the sign-in code that it starts with. */
export async function readText(
  dataDir: string,
  phone: string,
  nth = 1,
): Promise<{ text: string; code: string }> {
  const text = await waitFor(`text ${nth} to ${phone}`, async () =>
    (await textsTo(dataDir, phone)).at(nth - 1),
  );
  return { text, code: /^\d{5}/.exec(text)?.[0] ?? '' };
}

/** Makes a call that texts a code, and gives the code. No other text may be on its way to the number. */
export async function codeAfter(
  dataDir: string,
  phone: string,
  ask: () => Promise<unknown>,
): Promise<string> {
  const earlier = (await textsTo(dataDir, phone)).length;
  await ask();
  return (await readText(dataDir, phone, earlier + 1)).code;
}

export async function signInByPhone(
  dataDir: string,
  client: ApiClient,
  phone = newNumber(),
  name: object = {},
): Promise<ApiClient & { id: string; phone: string }> {
  const code = await codeAfter(dataDir, phone, async () =>
    bodyOf(await client.post('/phone-codes', { phone, ...name })),
  );
  const { user } = bodyOf(await client.post<{ user: UserView }>('/pending-code/verify', { code }));
  return Object.assign(client, { id: user.id, phone });
}
