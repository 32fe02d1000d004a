import type { User } from '../../model/account.entities.ts';
import type { NamedContent } from '../../platform/archives/write-zip.ts';
import { clock } from '../../platform/clock.ts';
import type { TenantScope } from '../../platform/context.ts';
import { pagesOf } from './export-reports.ts';
import { photoEntries } from './photo-entries.ts';
import { ARCHIVED_TABLES } from './portal-archive.ts';
import { type Extract, jsonLines, linesOf, prettyJson } from './table-lines.ts';

/** What they wrote and what is about their account. What others wrote to them is those people's. */
function extractsFor({ id, email }: User): Extract[] {
  const extract = (
    table: string,
    sql: string,
    params: unknown[],
    columns = ARCHIVED_TABLES[table] ?? '',
  ): Extract => ({
    table,
    columns,
    where: { sql, params },
  });
  const wrote = `conversation_id in (select c.id from conversations c join reports r on r.id = c.report_id
    where side = 'sender' and c.sender_id = ? or side = 'reporter' and r.reporter_id = ?)`;
  return [
    extract('users', 'id = ?', [id]),
    extract('sessions', 'user_id = ?', [id], 'user_agent, created_at, expires_at'),
    extract('conversations', 'sender_id = ?', [id], 'id, kind, report_id, sender, created_at'),
    extract('relayed_messages', wrote, [id, id], 'conversation_id, text, created_at'),
    extract('messages', 'email = ?', [email]),
    extract('saved_searches', 'user_id = ?', [id]),
    extract('notifications', 'recipient_id = ?', [id], 'kind, created_at'),
    extract('audit_entries', 'actor_id = ?', [id], 'action, created_at'),
  ];
}

export async function* accountArchive(scope: TenantScope, user: User): AsyncIterable<NamedContent> {
  const about = {
    format: 'reunion-account',
    version: 1,
    exportedAt: clock.now(),
    portal: scope.tenant.name,
  };
  yield { name: 'account.json', content: prettyJson(about) };
  yield { name: 'data/reports.jsonl', content: jsonLines(pagesOf(scope, { mine: true })) };
  for (const extract of extractsFor(user)) {
    yield { name: `data/${extract.table}.jsonl`, content: linesOf(scope, extract) };
  }
  const sql = 'report_id in (select id from reports where reporter_id = ? and deleted_at is null)';
  yield* photoEntries(scope, { sql, params: [user.id] });
}
