import { type Direction, issue, MAX_IMPORT_ROWS } from '@reunion/contracts';
import { invalidField, Problem, type UploadedFile } from '@reunion/contracts/server';
import type { ImportFile } from '@reunion/plugin-sdk/server';
import { v7 as newId } from 'uuid';
import { audit } from '../../model/audit.ts';
import type { Category } from '../../model/category.entity.ts';
import { findCategoryToPostIn } from '../../model/find-category.ts';
import { findPluginStates } from '../../model/plugin-state.ts';
import { clock, DAY } from '../../platform/clock.ts';
import { slice, type TenantScope, transaction } from '../../platform/context.ts';
import { readSheets } from '../../platform/sheets/read-sheets.ts';
import { wordsOf } from '../../platform/spelling.ts';
import { createPluginContext } from '../../plugin-host/plugins/plugin-context.ts';
import { discardDraft } from '../import-files/discard-import.ts';
import { Import, NO_COUNTS } from '../import-files/import.entity.ts';
import { findSheetSettings, headerMatcher, mapColumns } from '../sheet-columns/sheet-fields.ts';
import { checkImport } from './check-import.ts';
import { findCategoriesFor } from './import-plan.ts';
import { followOrigin } from './known/find-origin.ts';
import { type FileOptions, findTable, storable } from './reading/find-table.ts';
import { cellText } from './reading/read-cell.ts';
import { BATCH_BYTES, fullBatchOf, type NewRow, type StagedRow, stageRows } from './staged-rows.ts';

const DRAFT_KEPT_MS = DAY;

interface NewImport extends FileOptions {
  category: string;
  direction: Direction;
  format?: string;
}

type Reading = Pick<Import, 'layout' | 'columns' | 'notices'> & {
  contents: AsyncIterable<StagedRow['content']>;
};

async function readSpreadsheet(
  scope: TenantScope,
  own: Category,
  bytes: Buffer,
  options: FileOptions,
): Promise<Reading> {
  const all = await transaction(scope, (ctx) => findCategoriesFor(ctx, own));
  const settings = await transaction(scope, findSheetSettings);
  const ofOwn = headerMatcher(settings, own);
  const table = await findTable(scope, bytes, ofOwn, options);

  // Only a sheet that names each row's category can hold the properties of other categories.
  const isMixed = table.columns.some(({ header }) => ofOwn(header) === 'category');
  const match = headerMatcher(settings, own, isMixed ? all : []);
  const fields = mapColumns(
    table.columns.map(({ header }) => header),
    match,
    own,
  );
  return {
    layout: table.layout,
    columns: table.columns.map((column, at) => ({ ...column, field: fields[at] ?? null })),
    notices:
      table.otherSheets.length > 0 ? [{ code: 'other_sheets', names: table.otherSheets }] : [],
    contents: table.rows(),
  };
}

async function readFormat(
  scope: TenantScope,
  category: Category,
  bytes: Buffer,
  id: string,
  encoding?: string,
): Promise<Reading> {
  const states = await transaction(scope, findPluginStates);
  const state = states.find(({ plugin, enabled }) => enabled && plugin.id === id);
  const format = state?.plugin.importFormat;
  if (!state || format?.subject !== category.subject)
    throw invalidField('format', issue('format_unknown'));

  const file: ImportFile = {
    bytes,
    async *rows(headers) {
      const known = new Set(headers.map((header) => wordsOf(header).join('')));
      const [first] = await readSheets(
        bytes,
        (cells) => cells.filter((cell) => known.has(wordsOf(cellText(cell)).join(''))).length,
        encoding,
      );
      yield* first?.rows() ?? [];
    },
  };
  return {
    layout: null,
    columns: [],
    notices: [],
    contents: format.read(createPluginContext(scope, state), file),
  };
}

async function stageAll(
  scope: TenantScope,
  id: string,
  contents: Reading['contents'],
): Promise<number> {
  const reader = contents[Symbol.asyncIterator]();
  let count = 0;
  async function readBatch(size: number): Promise<NewRow[]> {
    const batch: NewRow[] = [];
    for (let bytes = 0; batch.length < size && bytes < BATCH_BYTES;) {
      const { done, value: content } = await reader.next();
      if (done) break;
      if (++count > MAX_IMPORT_ROWS) throw new Problem('too_many_rows', { max: MAX_IMPORT_ROWS });
      // Notes come last, as a file may have one before the record that it is about.
      const isNote = 'kind' in content && content.kind === 'note';
      const json = JSON.stringify(content);
      batch.push({ position: count + (isNote ? MAX_IMPORT_ROWS : 0), content: json });
      bytes += json.length;
    }
    return batch;
  }
  let read: NewRow[] = [];
  // Reading is part of the slice, since it takes this thread. The batch before is stored meanwhile.
  async function stageNext(size: number): Promise<boolean> {
    const before = read;
    const storing = transaction(scope, (ctx) => stageRows(ctx, id, before));
    [read] = await Promise.all([readBatch(size), storing]);
    return read.length > 0;
  }
  try {
    while (await slice(scope, fullBatchOf(scope), stageNext));
  } finally {
    await reader.return?.();
  }
  if (count === 0) throw new Problem('no_rows');
  return count;
}

/** Gives the id of a draft that has been checked. */
export async function createImport(
  scope: TenantScope,
  input: NewImport,
  file: UploadedFile,
): Promise<string> {
  const category = await transaction(scope, (ctx) => findCategoryToPostIn(ctx, input.category));
  const bytes = await file.read();
  const { contents, ...found } = await (input.format
    ? readFormat(scope, category, bytes, input.format, input.encoding)
    : readSpreadsheet(scope, category, bytes, input));

  const id = newId();
  await transaction(scope, async (ctx) => {
    ctx.em.create(Import, {
      id,
      fileName: storable(file.name),
      format: input.format ?? null,
      category: category.id,
      direction: input.direction,
      state: 'checking',
      ...found,
      options: {},
      photoCount: null,
      checkId: id,
      counts: NO_COUNTS,
      position: 0,
      matched: null,
      failure: null,
      lineage: {},
      importerId: ctx.viewer.userId,
      createdAt: clock.now(),
      rowsKeptUntil: clock.in(DRAFT_KEPT_MS),
    });
    audit(ctx, 'import.drafted', id);
  });

  try {
    const total = await stageAll(scope, id, contents);
    await checkImport(scope, id, async (job, ctx) => {
      job.counts = { ...NO_COUNTS, total };
      await followOrigin(ctx, job);
    });
    return id;
  } catch (error) {
    await discardDraft(scope, id);
    throw error;
  }
}
