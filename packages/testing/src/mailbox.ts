import { join } from 'node:path';
import PostalMime, { type Email } from 'postal-mime';
import { readOutbox } from './read-outbox.ts';
import { waitFor } from './wait-for.ts';

/** The mails that were written for an address, oldest first. */
export async function mailsTo(dataDir: string, address: string): Promise<Email[]> {
  const files = await readOutbox(join(dataDir, 'mail'), '.eml');
  const mails = await Promise.all(
    // The first line is the folder's own, and no part of the mail that would be sent.
    files.map((file) => PostalMime.parse(file.subarray(file.indexOf('\n') + 1))),
  );
  return mails.filter(({ to }) => to?.some((recipient) => recipient.address === address));
}

/** Waits for the address's nth mail, counted from 1, and reads the code in its subject. */
export async function readMail(
  dataDir: string,
  address: string,
  nth = 1,
): Promise<Email & { code: string }> {
  const mail = await waitFor(`mail ${nth} to ${address}`, async () =>
    (await mailsTo(dataDir, address)).at(nth - 1),
  );
  return { ...mail, code: /^\d{5}/.exec(mail.subject ?? '')?.[0] ?? '' };
}

/** The mail's first link whose path begins like this. */
export function linkIn({ text = '' }: Email, path: string): URL {
  const links = (text.match(/http\S+/g) ?? []).map((link) => new URL(link));
  const link = links.find(({ pathname }) => pathname.startsWith(path));
  if (!link) throw new Error(`The mail has no link to ${path}:\n${text}`);
  return link;
}
