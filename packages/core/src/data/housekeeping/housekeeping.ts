import { sweepAttachments } from '../../casework/attachments/attachments.ts';
import { pageAgain } from '../../casework/cases/page-staff.ts';
import { foldTallies } from '../../casework/statistics/tallies.ts';
import { RESEND_WINDOW_MS } from '../../identity/accounts/code-rules.ts';
import { deleteStaleInvitations } from '../../identity/invitations/revoke-invitations.ts';
import { PendingCode, Session } from '../../model/account.entities.ts';
import { deleteStaleLabels } from '../../model/audit-labels.ts';
import { findTenants } from '../../model/find-tenants.ts';
import { Notification } from '../../notify/notification.entity.ts';
import { callForOverdueTexts } from '../../notify/text-outcomes.ts';
import { UnsentMail } from '../../notify/unsent-mail.entity.ts';
import { clock, DAY } from '../../platform/clock.ts';
import {
  type Platform,
  systemScope,
  type TenantScope,
  transaction,
} from '../../platform/context.ts';
import { announceViewChange, enqueueChores } from '../../plugin-host/plugins/plugin-events.ts';
import { sweepBrandFiles } from '../../portal/branding/loose-brand-files.ts';
import { recheckDomains } from '../../portal/domains/recheck-domains.ts';
import { foldStockTallies } from '../../reports/custody/stock-tallies.ts';
import { endListings } from '../../reports/lifecycle/end-listings.ts';
import { closeToldDeaths } from '../../reports/lifecycle/transition.ts';
import { deleteLoosePhotos } from '../../reports/photos/loose-photos.ts';
import { TextMessage } from '../../texting/text-message.entity.ts';
import { purgeDeletedReports } from '../erasure/purge-deleted.ts';
import { forgetOldFiles } from '../import-files/discard-import.ts';
import { ageReports } from '../retention/age-reports.ts';
import { mendCases } from '../retention/mend-cases.ts';

const NOTIFICATIONS_KEPT_MS = 90 * DAY;
const TEXTS_KEPT_MS = 30 * DAY;
const STORED_MAIL_KEPT_MS = 30 * DAY;

async function tidyTenant(scope: TenantScope): Promise<void> {
  const now = clock.now();
  await transaction(scope, async ({ em }) => {
    await em.nativeDelete(Session, { expiresAt: { $lte: now } });
    const pastResending = clock.ago(RESEND_WINDOW_MS);
    await em.nativeDelete(PendingCode, { expiresAt: { $lte: pastResending } });
    const stale = { createdAt: { $lte: clock.ago(NOTIFICATIONS_KEPT_MS) } };
    await em.nativeDelete(Notification, stale);
    await em.nativeDelete(UnsentMail, stale);
    await em.nativeDelete(TextMessage, { createdAt: { $lte: clock.ago(TEXTS_KEPT_MS) } });
    await em.execute('delete from plugin_values where expires_at <= ?', [now]);
  });
  while (await transaction(scope, callForOverdueTexts));
  await transaction(scope, pageAgain);
  await transaction(scope, closeToldDeaths);
  await transaction(scope, sweepAttachments);
  await transaction(scope, sweepBrandFiles);
  await transaction(scope, deleteStaleInvitations);
  await transaction(scope, deleteStaleLabels);
  await deleteLoosePhotos(scope, { expiresAt: { $lte: now } });
  await forgetOldFiles(scope);
  while (await transaction(scope, purgeDeletedReports));
  await mendCases(scope);
  await ageReports(scope);
  await transaction(scope, async (ctx) => {
    if (await endListings(ctx)) await announceViewChange(ctx);
  });
  await transaction(scope, foldTallies);
  await transaction(scope, foldStockTallies);
  await transaction(scope, enqueueChores);
}

/** Deletes what has had its time. Nothing depends on a run: the next one does what this one missed. */
export async function keepHouse(platform: Platform): Promise<void> {
  await platform.rateLimits.deleteExpired();
  await tidyPlatform(platform);
  await platform.mailStore.forgetBefore(clock.ago(STORED_MAIL_KEPT_MS));
  await platform.db.query('delete from platform_values where expires_at <= $1', [clock.now()]);

  for (const tenant of await findTenants(platform)) {
    const scope = systemScope(platform, tenant);
    try {
      await tidyTenant(scope);
    } catch (error) {
      scope.log.error({ error }, 'Housekeeping failed');
    }
  }
  await recheckDomains(platform);
}

async function tidyPlatform({ db }: Platform): Promise<void> {
  for (const table of ['operator_sessions', 'operator_links', 'portal_requests']) {
    await db.query(`delete from ${table} where expires_at <= $1`, [clock.now()]);
  }
}
