import { statusSchema } from '@reunion/contracts';
import { REPORT_OF_ATTACHMENT } from '../../casework/attachments/attachments.ts';
import { closedCondition, namesNoClosedCase } from '../../model/restriction.ts';
import { brandFileName } from '../../model/tenant.entity.ts';
import type { NamedContent } from '../../platform/archives/write-zip.ts';
import { clock } from '../../platform/clock.ts';
import type { TenantScope } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { joinSql, sql } from '../../platform/db/sql.ts';
import { writeCsv } from '../../platform/sheets/write-csv.ts';
import { presentEditable } from '../../reports/categories/category.presenter.ts';
import { MEASURES } from '../../reports/custody/stock-tallies.ts';
import { findCategories, pagesOf } from './export-reports.ts';
import { attachmentEntries, photoEntries } from './photo-entries.ts';
import { reportSheet } from './report-sheet.ts';
import { camelCase, type Extract, linesOf, prettyJson } from './table-lines.ts';

// docs/admin/export.md describes this format. A change that an older reader would misread raises
// its version.

const REPORT_COLUMNS = `id, reference, category_id, direction, status, outcome, audience, occurred_on, place,
  comment, properties, contact, kept_at, office_id, transfer_id, container_id, in_stock,
  hidden_reason, merged_into_id, reporter_id, created_at, updated_at, resolved_at, deleted_at,
  occurred_time, urgent, restricted_to, kept_from_partners, death_untold, condition, facility, consent`;

const BATCH_COLUMNS = 'id, number, count, actor_id, created_at';

/** No password, key or token is among them. */
export const ARCHIVED_TABLES: Record<string, string> = {
  reports: REPORT_COLUMNS,
  photos: 'id, report_id, width, height, staff_only, age_taken',
  users:
    'id, email, phone, first_name, last_name, role, language, office_id, on_call, disabled_at, created_at',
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
  case_files: 'id, owner_id, taken, next_action, next_action_on',
  public_alerts: 'id, report_id, place, created_at',
  alert_areas: 'id, user_id, place',
  sightings: `id, report_id, conversation_id, seen_on, seen_time, place, text, witness, face, state,
    decided_by_id, created_at`,
  partnerships: 'id, partner_id, subjects, agreed, created_at',
  partner_matches: 'id, report_id, partner_id, state, band, findings',
  referrals: 'id, match_id, sender_id, message, fields, details, created_at',
  attachments: 'id, sighting_id, referral_id, width, height',
  flags: 'id, report_id, reason, text, created_at',
  messages: 'id, name, email, phone, text, created_at',
  saved_searches: 'id, user_id, filters, alert, created_at',
  source_records: 'report_id, format, kind, source_id, changed_at, expires_at, original',
  withdrawn_people: 'id, open_until, public_until, format, source_id, expires_at',
  audit_entries:
    'id, actor_id, api_key_id, action, subject_id, report_ids, fields, details, created_at',
  audit_labels: 'id, kind, label',
};

/** What names the reports that a table's rows are about, where that is not just `report_id`. */
const REPORTS_OF_ROW: Record<string, string[]> = {
  reports: ['id'],
  case_files: ['id'],
  withdrawn_people: ['id'],
  matches: ['lost_id', 'found_id'],
  timeline_entries: ['report_id', 'other_id'],
  relayed_messages: [
    '(select report_id from conversations where conversations.id = conversation_id)',
  ],
  referrals: ['(select report_id from partner_matches pair where pair.id = match_id)'],
  attachments: [REPORT_OF_ATTACHMENT],
};

/** An admin who is not named on a restricted case gets nothing of it. */
function openRowsOf({ viewer }: TenantScope, table: string): Extract['where'] {
  const hasReport = /\breport_id\b/.test(ARCHIVED_TABLES[table] ?? '');
  const columns = REPORTS_OF_ROW[table] ?? (hasReport ? ['report_id'] : []);
  const conditions = columns.map((column) => namesNoClosedCase(viewer, column));
  const { text, params } = joinSql([sql`true`, ...conditions], ' and ');
  return { sql: text, params };
}

/** So that nobody takes the archive for the whole portal when it is not. */
async function countLeftOut(scope: TenantScope): Promise<number> {
  const [closed] = await runSql<{ count: number }>(
    scope,
    sql`select count(*)::int from reports where ${closedCondition(scope.viewer)}`,
  );
  return closed?.count ?? 0;
}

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
      restrictedReportsLeftOut: await countLeftOut(scope),
    }),
  };

  for (const [table, columns] of Object.entries(ARCHIVED_TABLES)) {
    yield {
      name: `data/${table}.jsonl`,
      content: linesOf(scope, { table, columns, where: openRowsOf(scope, table) }),
    };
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
  yield* photoEntries(scope, openRowsOf(scope, 'photos'));
  yield* attachmentEntries(scope, openRowsOf(scope, 'attachments'));
}
