import { type ImportOptions, issue, type Language } from '@reunion/contracts';
import { invalidField, type UploadedFile } from '@reunion/contracts/server';
import { type TenantContext, type TenantScope, transaction } from '../../platform/context.ts';
import { lockDraft } from '../import-files/find-import.ts';
import type { Import } from '../import-files/import.entity.ts';
import { readPhotoZip, zipNameOf } from '../import-files/photo-zip.ts';
import { fieldsOf, findSheetSettings, type SheetField } from '../sheet-columns/sheet-fields.ts';
import { checkImport } from './check-import.ts';
import { findCategoriesFor } from './import-plan.ts';

interface Correction {
  fields?: (string | null)[];
  options?: ImportOptions;
}

export async function fieldsFor(
  ctx: TenantContext,
  job: Import,
  language: Language,
): Promise<SheetField[]> {
  if (job.format) return [];
  const mapped = job.columns.map(({ field }) => field);
  const all = await findCategoriesFor(ctx, job.category);
  const settings = await findSheetSettings(ctx);
  const own = fieldsOf([job.category], settings, language);
  const isMixed = mapped.some(
    (field) => field === 'category' || (field && !own.some((one) => one.field === field)),
  );
  return isMixed ? fieldsOf(all, settings, language) : own;
}

async function requireUsable(
  ctx: TenantContext,
  job: Import,
  fields: (string | null)[],
): Promise<void> {
  const offered = (await fieldsFor(ctx, job, 'en')).map(({ field }) => field);
  if (fields.length !== job.columns.length) throw invalidField('fields', issue('invalid'));
  for (const [at, field] of fields.entries()) {
    if (field === null) continue;
    if (!offered.includes(field)) throw invalidField(`fields.${at}`, issue('unknown_field'));
    if (fields.indexOf(field) < at) throw invalidField(`fields.${at}`, issue('field_repeated'));
  }
}

export function correctImport(
  scope: TenantScope,
  id: string,
  { fields, options }: Correction,
): Promise<void> {
  return checkImport(scope, id, async (job, ctx) => {
    job.options = options ?? job.options;
    if (!fields) return;
    await requireUsable(ctx, job, fields);
    job.columns = job.columns.map((column, at) => ({ ...column, field: fields[at] ?? null }));
  });
}

export async function attachPhotoZip(
  scope: TenantScope,
  id: string,
  file: UploadedFile,
): Promise<void> {
  await transaction(scope, (ctx) => lockDraft(ctx, id));
  const bytes = await file.read();
  const { count } = await readPhotoZip(bytes);
  // The row says so before the file is there, so that no crash can orphan the file.
  await transaction(scope, async (ctx) =>
    Object.assign(await lockDraft(ctx, id), { photoCount: count, state: 'checking' }),
  );
  await scope.platform.files.put(scope.tenant.id, zipNameOf(id), bytes);
  await checkImport(scope, id);
}
