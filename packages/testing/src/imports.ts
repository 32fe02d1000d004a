import { buffer } from 'node:stream/consumers';
import type { ImportPreview } from '@reunion/contracts';
import { openZip, zipOf } from '@reunion/core';
import { type Answer, type ApiClient, bodyOf, formWith } from './api-client.ts';
import type { TestTenant } from './test-tenant.ts';
import { waitFor } from './wait-for.ts';

type Fields = Record<string, string>;

/** Found items, unless `fields` say otherwise. */
export function importForm(file: string | Buffer, fields: Fields = {}): FormData {
  const form = formWith('file', [Buffer.from(file)]);
  for (const [name, value] of Object.entries({ category: 'item', direction: 'found', ...fields }))
    form.set(name, value);
  return form;
}

export function sendImport(
  client: ApiClient,
  file: string | Buffer,
  fields?: Fields,
): Promise<Answer<ImportPreview>> {
  return client.call('POST', '/imports', { form: importForm(file, fields) });
}

/** Waits for the rows to be stored, and not for the matching that follows. */
export async function commitImport(
  client: ApiClient,
  id: string,
  timeoutMs?: number,
): Promise<ImportPreview> {
  bodyOf(await client.post(`/imports/${id}/commit`));
  const ended = async (): Promise<ImportPreview | false> => {
    const now = bodyOf(await client.get<ImportPreview>(`/imports/${id}`));
    return now.state !== 'running' && now;
  };
  return waitFor('the import', ended, timeoutMs);
}

export async function importFile(
  { admin }: TestTenant,
  file: string | Buffer,
  fields?: Fields,
): Promise<ImportPreview> {
  return commitImport(admin, bodyOf(await sendImport(admin, file, fields)).id);
}

export function zip(files: Record<string, Buffer | string>): Promise<Buffer> {
  return buffer(zipOf(Object.entries(files).map(([name, content]) => ({ name, content }))));
}

export async function unzip(bytes: Buffer): Promise<Record<string, Buffer>> {
  const files: Record<string, Buffer> = {};
  for (const [name, entry] of await openZip(bytes)) files[name] = await buffer(entry.read());
  return files;
}
