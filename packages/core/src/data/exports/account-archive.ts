import { NIL } from 'uuid';
import type { User } from '../../model/account.entities.ts';
import { REPORT_PARTS } from '../../model/find-reports.ts';
import { maskIdentifiers } from '../../model/mask-identifiers.ts';
import { Report } from '../../model/report.entity.ts';
import { canSeePhoto, isWithheld } from '../../model/report.policy.ts';
import { audienceOf, presentReport } from '../../model/report.presenter.ts';
import { namesNoClosedCase, openTo } from '../../model/restriction.ts';
import { alertTagsOf } from '../../notify/muted-alerts.ts';
import type { NamedContent } from '../../platform/archives/write-zip.ts';
import { clock } from '../../platform/clock.ts';
import {
  sliceTransaction,
  type TenantContext,
  type TenantScope,
  transaction,
} from '../../platform/context.ts';
import { arrayOf } from '../../platform/db/sql.ts';
import {
  findTheirConversations,
  findTheirMessages,
  theirReplies,
} from '../erasure/find-their-words.ts';
import { attachmentEntries, photoEntries } from './photo-entries.ts';
import { ARCHIVED_TABLES } from './portal-archive.ts';
import { type Extract, jsonLines, linesOf, prettyJson } from './table-lines.ts';

const PAGE_SIZE = 500;

function extract(
  table: string,
  sql: string,
  params: unknown[],
  columns = ARCHIVED_TABLES[table] ?? '',
): Extract {
  return { table, columns, where: { sql, params } };
}

/** What they wrote and what is about their account. What others wrote to them is those people's. */
async function extractsFor(ctx: TenantContext, user: User): Promise<Extract[]> {
  const { id, email, phone } = user;
  const conversations = arrayOf(await findTheirConversations(ctx, user));
  const messages = arrayOf(await findTheirMessages(ctx, user));
  const replies = theirReplies(user);
  const open = namesNoClosedCase(ctx.viewer, 'report_id');
  return [
    extract('users', 'id = ?', [id]),
    extract('sessions', 'user_id = ?', [id], 'user_agent, created_at, expires_at'),
    extract('sign_on_identities', 'user_id = ?', [id], 'issuer, subject'),
    extract('api_keys', 'owner_id = ?', [id], 'name, scopes, created_at, expires_at, last_used_at'),
    extract('invitations', 'email = ?', [email], 'email, role, expires_at'),
    extract(
      'conversations',
      'id = any(?::uuid[])',
      [conversations],
      'id, kind, state, report_id, sender, created_at',
    ),
    extract(
      'relayed_messages',
      `side = 'sender' and conversation_id = any(?::uuid[]) or ${replies.sql}`,
      [conversations, ...replies.params],
      'conversation_id, text, created_at',
    ),
    extract(
      'handovers',
      // One that names no claim may be from before handovers did.
      `claim_id in (select id from conversations where sender_id = ?)
      or lost_reference in (select reference from reports where reporter_id = ? and not filed_by_staff)
      or claim_id is null and method = 'collection'
        and report_id in (select report_id from conversations where sender_id = ? and state = 'collected')`,
      [id, id, id],
      'report_id, receiver_name, created_at, method, on_behalf_of, authority_check, carrier, tracking_number',
    ),
    extract('messages', 'id = any(?::uuid[])', [messages]),
    extract(
      'sightings',
      'conversation_id = any(?::uuid[])',
      [conversations],
      'id, conversation_id, seen_on, seen_time, place, text, created_at',
    ),
    extract('alert_areas', 'user_id = ?', [id], 'place'),
    extract('saved_searches', 'user_id = ?', [id]),
    extract(
      'notifications',
      `recipient_id = ? and ${open.text}`,
      [id, ...open.params],
      'kind, report_id, created_at',
    ),
    extract('texts', 'phone = ?', [phone], 'purpose, state, created_at'),
    extract('audit_entries', 'actor_id = ?', [id], 'action, created_at'),
  ];
}

function storedValues({ viewer }: TenantScope, report: Report): Report['properties'] {
  const { properties, archived } = report.category;
  const withheld = [...properties, ...archived].filter((one) => isWithheld(viewer, report, one));
  const texts = maskIdentifiers(report, audienceOf(viewer, report));
  return Object.fromEntries(
    Object.entries(texts.properties).filter(([key]) => !withheld.some((one) => one.key === key)),
  );
}

/**
 * All that are stored, as their reporter is shown them: deleted ones too, and archived values.
 * The ids of the photos that they may see go into `photoIds`.
 */
async function* reportPages(
  scope: TenantScope,
  user: User,
  photoIds: string[],
): AsyncIterable<object[]> {
  // The export has an entry of its own in the audit log, in place of one for each read.
  const reader = { ...scope, reads: undefined };
  for (let after: string | undefined = NIL; after;) {
    const where = { reporterId: user.id, id: { $gt: after }, ...openTo(scope.viewer) };
    const reports: Report[] = await sliceTransaction(reader, PAGE_SIZE, ({ em }, limit) =>
      em.find(Report, where, {
        populate: REPORT_PARTS,
        strategy: 'select-in',
        orderBy: { id: 'asc' },
        limit,
      }),
    );
    for (const report of reports) {
      const shown = [...report.photos].filter((photo) => canSeePhoto(scope.viewer, report, photo));
      photoIds.push(...shown.map(({ id }) => id));
    }
    yield reports.map((report) => ({
      ...presentReport(reader, report),
      properties: storedValues(reader, report),
      deletedAt: report.deletedAt,
    }));
    after = reports.at(-1)?.id;
  }
}

/** What is stored under their address or number, whoever put it there. A number opens no report of a person. */
async function aboutAddress(ctx: TenantContext, user: User): Promise<object> {
  const mutedAlerts = await ctx.em.execute<object[]>(
    'select topic, channel from muted_alerts where address_hash in (?) order by 1, 2',
    [alertTagsOf(ctx, user)],
  );
  const contactOf = await ctx.em.execute<object[]>(
    `select reference, contact_confirmed as confirmed from reports
    where reporter_id is distinct from ? and restricted_to is null and (contact ->> 'email' = ? or contact ->> 'phone' = ?
      and category_id in (select id from categories where subject <> 'person')) order by id`,
    [user.id, user.email, user.phone],
  );
  return { mutedAlerts, contactOf };
}

export async function* accountArchive(scope: TenantScope, user: User): AsyncIterable<NamedContent> {
  const about = {
    format: 'reunion-account',
    version: 1,
    exportedAt: clock.now(),
    portal: scope.tenant.name,
    ...(await transaction(scope, (ctx) => aboutAddress(ctx, user))),
  };
  yield { name: 'account.json', content: prettyJson(about) };
  const photoIds: string[] = [];
  yield { name: 'data/reports.jsonl', content: jsonLines(reportPages(scope, user, photoIds)) };
  for (const each of await transaction(scope, (ctx) => extractsFor(ctx, user))) {
    yield { name: `data/${each.table}.jsonl`, content: linesOf(scope, each) };
  }
  yield* photoEntries(scope, { sql: 'id = any(?::uuid[])', params: [arrayOf(photoIds)] });
  yield* attachmentEntries(scope, {
    sql: 'sighting_id in (select id from sightings where conversation_id = any(?::uuid[]))',
    params: [arrayOf(await transaction(scope, (ctx) => findTheirConversations(ctx, user)))],
  });
}
