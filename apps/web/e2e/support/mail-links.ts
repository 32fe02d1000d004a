import { mailsTo, waitFor } from '@reunion/testing';

/** Waits for a mail to `address` with a link to `path`, and gives that link. */
export function mailedLink(dataDir: string, address: string, path: string): Promise<string> {
  return waitFor(`a link to ${path} for ${address}`, async () =>
    (await mailsTo(dataDir, address))
      .flatMap(({ text = '' }) => text.match(/https?:\/\/\S+/g) ?? [])
      .find((link) => new URL(link).pathname.startsWith(path)),
  );
}
