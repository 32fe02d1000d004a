import type { Plugin } from '@reunion/plugin-sdk/server';
import { PendingCode, Session, User } from './features/accounts/account.entities.ts';
import { ApiKey } from './features/api-keys/api-key.entity.ts';
import { AuditEntry } from './features/audit/audit.ts';
import { LooseBrandFile } from './features/branding/loose-brand-files.ts';
import { Category } from './features/categories/category.entity.ts';
import { Conversation, RelayedMessage } from './features/conversations/conversation.entity.ts';
import { Flag } from './features/flags/flag.entity.ts';
import { Handover } from './features/handovers/handover.entity.ts';
import { Import } from './features/imports/import.entity.ts';
import { Invitation } from './features/invitations/invitation.entity.ts';
import { Match } from './features/matches/match.entity.ts';
import { Message } from './features/messages/message.entity.ts';
import { Notification } from './features/notifications/notification.entity.ts';
import { UnsentMail } from './features/notifications/unsent-mail.entity.ts';
import { Operator, OperatorSession } from './features/operator/operator.entities.ts';
import { LoggedOperation } from './features/operator/platform-log.ts';
import { LoosePhoto } from './features/photos/loose-photo.entity.ts';
import { Photo, Report } from './features/reports/report.entity.ts';
import { SavedSearch } from './features/saved-searches/saved-search.entity.ts';
import { SignOnIdentity, SignOnProvider } from './features/sign-on/sign-on.entities.ts';
import { Tenant } from './features/tenants/tenant.entity.ts';
import { TimelineEntry } from './features/timeline/timeline-entry.entity.ts';
import type { Config } from './platform/config/config.ts';
import { loadSigner } from './platform/config/secret-key.ts';
import type { Platform } from './platform/context.ts';
import { checkIsolation } from './platform/db/check-isolation.ts';
import { type EmbeddedMode, reachDatabase } from './platform/db/connection.ts';
import { type Database, openDatabase } from './platform/db/database.ts';
import { migrate } from './platform/db/migrate.ts';
import { createAddressGuard } from './platform/http/address-guard.ts';
import { OutboxRow } from './platform/jobs/outbox.ts';
import type { Logger } from './platform/log/logger.ts';
import { createMailStore } from './platform/mail/mail-store.ts';
import { createMailer, mailFolder } from './platform/mail/mailer.ts';
import { createMetrics } from './platform/metrics.ts';
import { createRateLimits } from './platform/rate-limits.ts';
import { openFileStore } from './platform/storage/open-file-store.ts';
import { createPgvectorIndex } from './platform/vectors/pgvector-index.ts';
import type { VectorIndex } from './platform/vectors/vector-index.ts';

const ENTITIES = [
  Operator,
  OperatorSession,
  LoggedOperation,
  Tenant,
  LooseBrandFile,
  User,
  Session,
  PendingCode,
  Invitation,
  SignOnProvider,
  SignOnIdentity,
  ApiKey,
  Category,
  Report,
  Photo,
  LoosePhoto,
  Import,
  SavedSearch,
  Match,
  Conversation,
  RelayedMessage,
  Flag,
  Handover,
  TimelineEntry,
  UnsentMail,
  Message,
  Notification,
  OutboxRow,
  AuditEntry,
];

async function chooseVectorIndex(config: Config, db: Database): Promise<VectorIndex> {
  if (!config.QDRANT_URL) return createPgvectorIndex(db);
  const { createQdrantIndex } = await import('./platform/vectors/qdrant-index.ts');
  return createQdrantIndex({ url: config.QDRANT_URL, apiKey: config.QDRANT_API_KEY });
}

/** Migrates and checks the database, and picks each service by its own setting. */
export async function openPlatform(
  config: Config,
  plugins: Plugin[],
  log: Logger,
  mode: EmbeddedMode = 'own',
): Promise<Platform> {
  const access = await reachDatabase(config, mode);
  let db: Database | undefined;
  const addressGuard = createAddressGuard(config.ALLOWED_NETWORKS);
  async function close(): Promise<void> {
    await addressGuard.close();
    await db?.close();
    await access.close();
  }

  try {
    for (const migration of await migrate(access)) log.info({ migration }, 'Migrated the database');
    db = await openDatabase(access.app, ENTITIES, log);
    await checkIsolation(db);
    const sign = await loadSigner(config);

    return {
      config,
      plugins,
      log,
      sign,
      addressGuard,
      db,
      files: await openFileStore(config),
      vectorIndex: await chooseVectorIndex(config, db),
      rateLimits: createRateLimits(db, sign, config.RATE_LIMITS),
      sendMail: createMailer(config),
      mailStore: createMailStore(mailFolder(config)),
      metrics: createMetrics(db),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
