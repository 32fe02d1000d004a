import type { Plugin } from '@reunion/plugin-sdk/server';
import { Attachment } from './casework/attachments/attachment.entity.ts';
import { CaseFile } from './casework/cases/case-file.entity.ts';
import { Flag } from './casework/flags/flag.entity.ts';
import { Message } from './casework/messages/message.entity.ts';
import { Referral } from './casework/partners/referral.entity.ts';
import { Sighting } from './casework/sightings/sighting.entity.ts';
import { Disposal, Stocktake, Transfer } from './casework/stock/batch.entities.ts';
import { repeatErasures } from './data/backup/repeat-erasures.ts';
import { Import } from './data/import-files/import.entity.ts';
import { ApiKey } from './identity/api-keys/api-key.entity.ts';
import { Invitation } from './identity/invitations/invitation.entity.ts';
import { SignOnIdentity, SignOnProvider } from './identity/sign-on/sign-on.entities.ts';
import { PendingCode, Session, User } from './model/account.entities.ts';
import { AuditEntry } from './model/audit.ts';
import { Category } from './model/category.entity.ts';
import { Conversation, RelayedMessage } from './model/conversation.entity.ts';
import { Handover } from './model/handover.entity.ts';
import { Match } from './model/match.entity.ts';
import { Office } from './model/office.entity.ts';
import { PartnerMatch, Partnership } from './model/partner.entities.ts';
import { PublicAlert } from './model/public-alert.entity.ts';
import { Photo, Report } from './model/report.entity.ts';
import { Tenant } from './model/tenant.entity.ts';
import { TimelineEntry } from './model/timeline-entry.entity.ts';
import { Call } from './notify/call.entity.ts';
import { Notification } from './notify/notification.entity.ts';
import { UnsentMail } from './notify/unsent-mail.entity.ts';
import type { Config } from './platform/config/config.ts';
import { loadSigner } from './platform/config/secret-key.ts';
import type { Platform } from './platform/context.ts';
import { checkIsolation } from './platform/db/check-isolation.ts';
import { type EmbeddedMode, reachDatabase } from './platform/db/connection.ts';
import { type Database, openDatabase } from './platform/db/database.ts';
import { migrate } from './platform/db/migrate.ts';
import { Pacer } from './platform/fairness/pacer.ts';
import { createAddressGuard } from './platform/http/address-guard.ts';
import { OutboxRow } from './platform/jobs/outbox.ts';
import type { Logger } from './platform/log/logger.ts';
import { createMailStore } from './platform/mail/mail-store.ts';
import { createMailer, mailFolder } from './platform/mail/mailer.ts';
import { withTextOutbox } from './platform/mail/text-outbox.ts';
import { createMetrics } from './platform/metrics.ts';
import { createRateLimits } from './platform/rate-limits.ts';
import { openFileStore } from './platform/storage/open-file-store.ts';
import { createPgvectorIndex } from './platform/vectors/pgvector-index.ts';
import type { VectorIndex } from './platform/vectors/vector-index.ts';
import { LooseBrandFile } from './portal/branding/loose-brand-files.ts';
import { Operator, OperatorSession } from './portal/operator/operator.entities.ts';
import { LoggedOperation } from './portal/tenants/platform-log.ts';
import { REACTIONS } from './reactions.ts';
import { CustodyEntry } from './reports/custody/custody-entry.entity.ts';
import { LoosePhoto } from './reports/photos/loose-photo.entity.ts';
import { SavedSearch } from './reports/saved-searches/saved-search.entity.ts';
import { TextMessage } from './texting/text-message.entity.ts';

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
  CaseFile,
  PublicAlert,
  Sighting,
  Attachment,
  Partnership,
  PartnerMatch,
  Referral,
  Flag,
  Handover,
  Office,
  CustodyEntry,
  Transfer,
  Disposal,
  Stocktake,
  TimelineEntry,
  UnsentMail,
  TextMessage,
  Message,
  Notification,
  Call,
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
    db = await openDatabase(access, ENTITIES, log);
    await checkIsolation(db);
    const sign = await loadSigner(config);

    const platform: Platform = {
      config,
      plugins,
      reactions: REACTIONS,
      log,
      sign,
      addressGuard,
      db,
      files: await openFileStore(config, log),
      vectorIndex: await chooseVectorIndex(config, db),
      rateLimits: createRateLimits(db, sign, config.RATE_LIMITS),
      sendMail: createMailer(config),
      mailStore: withTextOutbox(createMailStore(mailFolder(config)), config),
      metrics: createMetrics(db),
      pacer: new Pacer(!config.DATABASE_URL),
      close,
    };
    await repeatErasures(platform);
    return platform;
  } catch (error) {
    await close();
    throw error;
  }
}
