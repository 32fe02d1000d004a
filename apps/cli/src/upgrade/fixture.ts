import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { ReceiptView, ReportView } from '@reunion/contracts';
import type { Platform } from '@reunion/core';
import { type ApiClient, bodyOf } from '@reunion/testing';

type Named<Value> = Record<string, Value>;

/** What one portal held. Records are listed by names that say what state they are in. */
export interface PortalManifest {
  id: string;
  about: string;
  accounts: Named<{ id: string; email: string; cookies: Named<string> }>;
  /** As staff saw them. */
  reports: Named<Partial<ReportView> & { id: string }>;
  deletedReports: Named<Partial<ReportView> & { id: string }>;
  /** The names of the reports that a visitor's list held. */
  publicReports: string[];
  matches: Named<string>;
  conversations: Named<{ id: string; accessKey?: string; pickUpCode?: string }>;
  /** By the found report's name, as the handover gave them. */
  receipts: Named<ReceiptView>;
  totals: Named<number>;
  searches: { as: string; q: string; finds: string }[];
  /** The SHA-256 of each photo and brand file, by its address. */
  files: Named<string>;
  /** By `<account> <path>`, as `readAnswer` gives them. */
  answers: Named<unknown>;
}

export interface Secrets {
  apiKey: string;
  invitation: string;
  twoStepKey: string;
  recoveryCode: string;
  operatorEmail: string;
}

export interface Manifest {
  commit: string;
  writtenAt: string;
  secretKey: string;
  /** Of every account. */
  password: string;
  /** All but the operator's belong to the portal `airport`. */
  secrets: Secrets;
  /** The recipient of a mail that was still waiting to be sent. */
  waitingMailTo: string;
  /** Row counts, by a portal's slug or `platform`, and then by table. */
  rows: Named<Named<number>>;
  portals: Named<PortalManifest>;
}

export function fixturePaths(
  commit: string,
): Record<'folder' | 'data' | 'backup' | 'manifest', string> {
  const folder = fileURLToPath(new URL(`../../fixtures/${commit}`, import.meta.url));
  return {
    folder,
    data: join(folder, 'data.tar.br'),
    backup: join(folder, 'backup.tar'),
    manifest: join(folder, 'manifest.json'),
  };
}

export function sha256(bytes: Buffer): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/**
 * After a clean stop PostgreSQL reads only the last checkpoint of its write-ahead log. The rest of
 * the log would treble the fixture, so it is blanked.
 */
function blankOldLog(database: string): void {
  const [SHUT_DOWN, PAGE, SEGMENT] = [1, 8192, 16 * 1024 * 1024];
  const control = readFileSync(join(database, 'global/pg_control'));
  if (control.readUInt32LE(16) !== SHUT_DOWN) throw new Error('The database was not shut down');
  const checkpoint = Number(control.readBigUInt64LE(32));

  const log = join(database, 'pg_wal');
  for (const name of readdirSync(log).filter((entry) => /^[\dA-F]{24}$/.test(entry))) {
    const path = join(log, name);
    if (Number.parseInt(name.slice(16), 16) !== Math.floor(checkpoint / SEGMENT)) rmSync(path);
    else {
      const offset = checkpoint % SEGMENT;
      // The first page has the segment's header.
      writeFileSync(path, readFileSync(path).fill(0, PAGE, offset - (offset % PAGE)));
    }
  }
}

/** Needs GNU tar. The window spans the whole archive, since PostgreSQL's templates repeat. */
export function packFolder(folder: string, file: string): void {
  blankOldLog(join(folder, 'database'));
  const anonymous = ['--owner=0', '--group=0', '--numeric-owner'];
  const archive = execFileSync('tar', ['-cf', '-', '--sort=name', ...anonymous, '.'], {
    cwd: folder,
    maxBuffer: Infinity,
  });
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: 9,
    [constants.BROTLI_PARAM_LARGE_WINDOW]: 1,
    [constants.BROTLI_PARAM_LGWIN]: 27,
  };
  writeFileSync(file, brotliCompressSync(archive, { params }));
}

export function unpackFolder(file: string, folder: string): void {
  const params = { [constants.BROTLI_DECODER_PARAM_LARGE_WINDOW]: 1 };
  const input = brotliDecompressSync(readFileSync(file), { params });
  execFileSync('tar', ['-xmf', '-'], { cwd: folder, input });
}

export async function countRows({ db }: Platform): Promise<Manifest['rows']> {
  const tables = await db.query<{ name: string; ofTenant: boolean }>(
    `select relname as name,
      exists (select from pg_attribute where attrelid = c.oid and attname = 'tenant_id')
        and relrowsecurity as "ofTenant"
    from pg_class c where relnamespace = 'public'::regnamespace and relkind = 'r'
      and relname <> 'migrations' order by 1`,
  );
  const tenants = await db.query<{ id: string; slug: string }>('select id, slug from tenants');

  const rows: Manifest['rows'] = {};
  for (const { id, slug } of [{ id: null, slug: 'platform' }, ...tenants]) {
    const counts = tables
      .filter(({ ofTenant }) => ofTenant === (id !== null))
      .map(({ name }) => `select '${name}' as name, count(*)::int as count from ${name}`);
    const counted = await db.withTenant(id, (em) =>
      em.execute<{ name: string; count: number }[]>(counts.join(' union all ')),
    );
    rows[slug] = Object.fromEntries(counted.map(({ name, count }) => [name, count]));
  }
  return rows;
}

/** Fields that a release works out or words afresh, or that reading changes. */
const NOT_STORED = new Set(
  `canEdit canChangeStatus takenOver mine canReply canDecide canClose canReject updatedAt
  lastUsedAt lastSeenAt lastSignInAt message reasons doubts score band health redirectUris
  smallUrl mediumUrl nextCursor`.split(/\s+/),
);

/** These embed a whole report, which the manifest has once already. */
const EMBEDDED_REPORTS = new Set(['report', 'lost', 'found']);

export function storedPartOf<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value), (key, field) => {
    if (NOT_STORED.has(key)) return undefined;
    return EMBEDDED_REPORTS.has(key) && field?.id ? { id: field.id } : field;
  });
}

/**
 * A list comes back keyed by id, so that a comparison allows for entries that were added later.
 * Links lose the portal's port.
 */
export async function readAnswer(client: ApiClient, path: string): Promise<unknown> {
  const text = JSON.stringify(bodyOf(await client.get(path)));
  const body = JSON.parse(text.replaceAll(new RegExp(`(?<=[a-z]):${client.port}\\b`, 'g'), ''));
  if (!Array.isArray(body.items)) return body;
  const items: Named<string>[] = body.items;
  return Object.fromEntries(
    items.map((item) => [item.id ?? item.key ?? item.topic ?? item.path, item]),
  );
}
