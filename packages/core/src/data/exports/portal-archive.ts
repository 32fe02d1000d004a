// docs/admin/export.md describes this format. A change that an older reader would misread raises
// its version.
import { statusSchema } from '@reunion/contracts';
import { brandFileName } from '../../model/tenant.entity.ts';
import type { NamedContent } from '../../platform/archives/write-zip.ts';
import { clock } from '../../platform/clock.ts';
import type { TenantScope } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { writeCsv } from '../../platform/sheets/write-csv.ts';
import { presentEditable } from '../../reports/categories/category.presenter.ts';
import { MEASURES } from '../../reports/custody/stock-tallies.ts';
import { findCategories, pagesOf } from './export-reports.ts';
import { photoEntries } from './photo-entries.ts';
import { reportSheet } from './report-sheet.ts';
import { camelCase, linesOf, prettyJson } from './table-lines.ts';

const REPORT_COLUMNS = `id, reference, category_id, direction, status, outcome, audience, occurred_on, place,
  comment, properties, contact, kept_at, office_id, transfer_id, container_id, in_stock,
  hidden_reason, merged_into_id, reporter_id, created_at, updated_at, resolved_at, deleted_at`;

const BATCH_COLUMNS = 'id, number, count, actor_id, created_at';

/** No password, key or token is among them. */
export const ARCHIVED_TABLES: Record<string, string> = {
  reports: REPORT_COLUMNS,
  photos: 'id, report_id, width, height, staff_only',
  users:
    'id, email, phone, first_name, last_name, role, language, office_id, disabled_at, created_at',
  places: 'path',
  matches: 'id, lost_id, found_id, state',
  conversations: 'id, kind, state, report_id, lost_report_id, sender_id, sender, created_at',
  relayed_messages: 'id, conversation_id, side, text, state, created_at',
  handovers:
    'id, report_id, lost_reference, receiver_name, against_code, identity_check, guardian_check, actor_id, created_at, method, on_behalf_of, authority_check, carrier, tracking_number, office_id, claim_id, along_with_id',
  offices: 'id, name, address, hours, phone, shelves, closed',
  custody_entries: `id, report_id, position, step, office_id, from_office_id, shelf, transfer_id, batch_id,
    actor_id, day, created_at`,
  transfers: `${BATCH_COLUMNS}, from_office_id, to_office_id, carrier, received_at, receiver_id`,
  disposals: `${BATCH_COLUMNS}, office_id, destination, recipient, early_reason`,
  stocktakes: `${BATCH_COLUMNS}, office_id, shelf, not_found_ids, misplaced_ids, stray_ids`,
  timeline_entries: 'id, report_id, kind, outcome, text, actor_id, other_id, created_at',
  calls: 'id, reason, report_id, claimant_id, attempts, created_at',
  flags: 'id, report_id, reason, text, created_at',
  messages: 'id, name, email, phone, text, created_at',
  saved_searches: 'id, user_id, filters, alert, created_at',
  source_records: 'report_id, format, kind, source_id, changed_at, expires_at, original',
  withdrawn_people: 'id, open_until, public_until, format, source_id, expires_at',
  audit_entries:
    'id, actor_id, api_key_id, action, subject_id, report_ids, fields, details, created_at',
  audit_labels: 'id, kind, label',
};

/** The figures cannot be made again from `custody_entries`, which lose what is erased. */
async function talliesOf(scope: TenantScope): Promise<string> {
  const sums = MEASURES.map((measure) => `'${camelCase(measure)}', sum(${measure})`);
  const rows = await runSql<{ line: string }>(scope, {
    text: `select json_build_object('month', month, 'officeId', office_id, 'categoryId', category_id,
      ${sums.join()})::text as line
    from stock_tallies group by month, office_id, category_id order by month`,
    params: [],
  });
  return rows.map(({ line }) => `${line}\n`).join('');
}

export async function* portalArchive(scope: TenantScope): AsyncIterable<NamedContent> {
  const { platform, tenant } = scope;
  const { slug, name, settings } = tenant;
  const allCategories = await findCategories(scope);
  const categories = allCategories.map((category) => ({
    id: category.id,
    ...presentEditable(category),
  }));
  yield {
    name: 'portal.json',
    content: prettyJson({
      format: 'reunion-portal',
      version: 1,
      exportedAt: clock.now(),
      slug,
      name,
      settings,
      categories,
    }),
  };

  for (const [table, columns] of Object.entries(ARCHIVED_TABLES)) {
    yield { name: `data/${table}.jsonl`, content: linesOf(scope, { table, columns }) };
  }
  const status = statusSchema.options;
  for (const category of allCategories) {
    const options = {
      categories: [category],
      allCategories,
      language: settings.language,
      withPhotos: true,
    };
    const sheet = reportSheet(scope, pagesOf(scope, { category: category.key, status }), options);
    yield { name: `sheets/${category.key}.csv`, content: writeCsv(sheet) };
  }
  yield { name: 'data/stock_tallies.jsonl', content: await talliesOf(scope) };
  for (const [slot, { id, type }] of Object.entries(settings.brandFiles)) {
    const content = await platform.files.get(tenant.id, brandFileName(id));
    if (content) yield { name: `brand/${slot}.${type.split('/')[1]}`, content };
  }
  yield* photoEntries(scope);
}
