import type { EntityManager } from '@mikro-orm/postgresql';
import {
  type Language,
  type Quotas,
  type TenantSettings,
  timeIn,
  todayIn,
  type Viewer,
} from '@reunion/contracts';
import type { Plugin } from '@reunion/plugin-sdk/server';
import { clock, MINUTE } from './clock.ts';
import type { Config } from './config/config.ts';
import type { Sign } from './config/secret-key.ts';
import type { Database } from './db/database.ts';
import type { Pacer } from './fairness/pacer.ts';
import type { AddressGuard } from './http/address-guard.ts';
import type { Logger } from './log/logger.ts';
import type { MailStore } from './mail/mail-store.ts';
import type { Mailer } from './mail/mailer.ts';
import type { Metrics } from './metrics.ts';
import type { RateLimits } from './rate-limits.ts';
import type { FileStore } from './storage/file-store.ts';
import type { VectorIndex } from './vectors/vector-index.ts';

/** What one process shares between all tenants. */
export interface Platform {
  config: Config;
  plugins: Plugin[];
  log: Logger;
  sign: Sign;
  addressGuard: AddressGuard;
  db: Database;
  files: FileStore;
  vectorIndex: VectorIndex;
  rateLimits: RateLimits;
  sendMail: Mailer;
  mailStore: MailStore;
  metrics: Metrics;
  pacer: Pacer;
  close(): Promise<void>;
}

export interface TenantIdentity {
  id: string;
  slug: string;
  /** Its own domain, once that is verified. */
  domain: string | null;
  name: string;
  demo: boolean;
  settings: TenantSettings;
  quotas: Quotas;
}

/** The names of the hidden fields that an answer holds, by the id of their report. */
export type Reads = Map<string, Set<string>>;

/** Someone at work in one tenant, with no transaction open. */
export interface TenantScope {
  platform: Platform;
  tenant: TenantIdentity;
  viewer: Viewer;
  /** The API key that the request came with, if it did. */
  apiKeyId?: string;
  /** The reader's language, where it is known. */
  language?: Language;
  /** Set for a request by staff. Presenters add to it, and the audit log records it. */
  reads?: Reads;
  log: Logger;
}

/** The same inside a transaction. It is the first argument of a use case. */
export interface TenantContext extends TenantScope {
  em: EntityManager;
}

export const VISITOR: Viewer = { role: 'visitor', userId: null };
/** Jobs and commands. They see what staff see, and the lifecycle says what they may do. */
export const SYSTEM: Viewer = { role: 'staff', userId: null };

/** A job that passes reports on, and so sees no restricted case. */
export const UNNAMED: Viewer = { ...SYSTEM, unnamed: true };

export function isSystem({ role, userId }: Viewer): boolean {
  return role === SYSTEM.role && userId === null;
}

/** The account of the person at work. An API key has its maker's rights, but is not that person. */
export function personOf({ viewer, apiKeyId }: TenantScope): string | null {
  return apiKeyId ? null : viewer.userId;
}

export function transaction<Result>(
  scope: TenantScope,
  work: (ctx: TenantContext) => Promise<Result>,
): Promise<Result> {
  return scope.platform.db.withTenant(scope.tenant.id, (em) => work({ ...scope, em }));
}

/**
 * One step of bulk work, over at most `size` rows: `fullSize`, or fewer while others are served.
 * Slices take turns, so one holds no inference and no wait for a client.
 */
export function slice<Result>(
  scope: TenantScope & { em?: never },
  fullSize: number,
  work: (size: number) => Promise<Result>,
): Promise<Result> {
  return scope.platform.pacer.slice(scope, fullSize, work);
}

/** A slice that is one transaction. */
export function sliceTransaction<Result>(
  scope: TenantScope & { em?: never },
  fullSize: number,
  work: (ctx: TenantContext, size: number) => Promise<Result>,
): Promise<Result> {
  return slice(scope, fullSize, (size) => transaction(scope, (ctx) => work(ctx, size)));
}

export function systemScope(platform: Platform, tenant: TenantIdentity): TenantScope {
  return { platform, tenant, viewer: SYSTEM, log: platform.log.child({ tenant: tenant.slug }) };
}

/** A phone's clock may be a little ahead. */
const CLOCK_SLACK_MS = 10 * MINUTE;

/** Whether this time of this day still lies ahead in the portal's time zone. */
export function isYetToCome({ tenant }: TenantScope, day: string, time?: string | null): boolean {
  if (!time) return false;
  const [{ timeZone }, soon] = [tenant.settings, clock.in(CLOCK_SLACK_MS)];
  return `${day} ${time}` > `${todayIn(timeZone, soon)} ${timeIn(timeZone, soon)}`;
}

export function todayOf({ tenant }: TenantScope): string {
  return todayIn(tenant.settings.timeZone, clock.now());
}
