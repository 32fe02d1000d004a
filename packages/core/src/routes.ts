import type { Route } from '@reunion/contracts/server';
import type { Plugin } from '@reunion/plugin-sdk/server';
import { caseRoutes } from './casework/cases/cases.routes.ts';
import { sendClaim } from './casework/conversations/begin-conversation.ts';
import { conversationRoutes } from './casework/conversations/conversations.routes.ts';
import { countClaim } from './casework/conversations/message-limits.ts';
import { callRoutes, deskRoutes } from './casework/desk/desk.routes.ts';
import { disposalRoutes } from './casework/disposals/disposals.routes.ts';
import { figureRoutes } from './casework/figures/figures.routes.ts';
import { flagRoutes } from './casework/flags/flags.routes.ts';
import { handoverRoutes } from './casework/handovers/handovers.routes.ts';
import { matchRoutes } from './casework/matches/matches.routes.ts';
import { duplicateRoutes } from './casework/matching/duplicates.routes.ts';
import { mergeRoutes } from './casework/merges/merges.routes.ts';
import { messageRoutes } from './casework/messages/messages.routes.ts';
import { officeRoutes } from './casework/offices/offices.routes.ts';
import { partnerMatchRoutes, partnershipRoutes } from './casework/partners/partners.routes.ts';
import { publicAlertRoutes } from './casework/public-alerts/public-alerts.routes.ts';
import { sightingRoutes } from './casework/sightings/sightings.routes.ts';
import { statisticsRoutes } from './casework/statistics/statistics.routes.ts';
import { stockRoutes } from './casework/stock/stock.routes.ts';
import { stocktakeRoutes } from './casework/stocktakes/stocktakes.routes.ts';
import { timelineRoutes } from './casework/timeline/timeline.routes.ts';
import { transferRoutes } from './casework/transfers/transfers.routes.ts';
import { exportRoutes } from './data/exports/exports.routes.ts';
import { importRoutes } from './data/imports/imports.routes.ts';
import { retentionRoutes, rightsRoutes } from './data/retention/retention.routes.ts';
import { dryRunRoutes } from './dry-runs/dry-runs.routes.ts';
import { accountRoutes } from './identity/accounts/accounts.routes.ts';
import { openToKeys } from './identity/api-keys/api-key.policy.ts';
import { apiKeyRoutes } from './identity/api-keys/api-keys.routes.ts';
import { accountContactRoutes } from './identity/contacts/contacts.routes.ts';
import { invitationRoutes } from './identity/invitations/invitations.routes.ts';
import { signOnRoutes } from './identity/sign-on/sign-on.routes.ts';
import { twoStepRoutes } from './identity/two-step/two-step.routes.ts';
import { notificationRoutes } from './notify/notifications.routes.ts';
import { textLinkRoutes } from './notify/text-links.routes.ts';
import { withOpenApi } from './platform/http/openapi.ts';
import type { PortalRoute } from './platform/http/serve-routes.ts';
import { textRoutes } from './plugin-host/gateways/texts.routes.ts';
import { hostRoutes } from './plugin-host/plugins/host-routes.ts';
import { pluginRoutes } from './plugin-host/plugins/plugins.routes.ts';
import { auditReads } from './portal/audit-log/audit-reads.ts';
import { auditRoutes } from './portal/audit-log/audit.routes.ts';
import { brandFileRoutes } from './portal/branding/brand-files.routes.ts';
import { categoryRoutes } from './portal/categories/categories.routes.ts';
import { domainRoutes } from './portal/domains/domains.routes.ts';
import { jobRoutes } from './portal/jobs/jobs.routes.ts';
import { offlineRoutes } from './portal/offline/offline.routes.ts';
import type { ConsoleScope } from './portal/operator/console-scope.ts';
import { platformRoutes } from './portal/operator/operator.routes.ts';
import { placeRoutes } from './portal/places/places.routes.ts';
import { setUpRoutes } from './portal/set-up/set-up.routes.ts';
import { portalRoutes } from './portal/tenants/tenants.routes.ts';
import { guestReportRoutes } from './reports/guests/guest-reports.routes.ts';
import { reportRoutes } from './reports/posting/reports.routes.ts';
import { savedSearchRoutes } from './reports/saved-searches/saved-searches.routes.ts';

/** Every API route on a tenant's host. */
export function tenantHostRoutes(plugins: Plugin[]): PortalRoute[] {
  return withOpenApi(
    [
      ...portalRoutes,
      ...brandFileRoutes,
      ...offlineRoutes,
      ...domainRoutes,
      ...setUpRoutes,
      ...accountRoutes,
      ...accountContactRoutes,
      ...guestReportRoutes,
      ...textRoutes,
      ...textLinkRoutes,
      ...invitationRoutes,
      ...twoStepRoutes,
      ...signOnRoutes,
      ...auditRoutes,
      ...apiKeyRoutes,
      ...savedSearchRoutes,
      ...notificationRoutes,
      ...pluginRoutes,
      ...rightsRoutes,
      ...caseRoutes,
      ...publicAlertRoutes,
      ...partnershipRoutes,
      ...partnerMatchRoutes,
      ...openToKeys('reports', [
        ...categoryRoutes,
        ...placeRoutes,
        ...reportRoutes,
        ...retentionRoutes,
        ...importRoutes,
        ...exportRoutes,
        ...duplicateRoutes,
        ...statisticsRoutes,
        ...officeRoutes,
        ...figureRoutes,
        ...jobRoutes,
      ]),
      ...openToKeys('casework', [
        ...matchRoutes,
        ...mergeRoutes,
        ...conversationRoutes,
        ...sightingRoutes,
        ...flagRoutes,
        ...deskRoutes,
        ...callRoutes,
        ...dryRunRoutes,
        ...handoverRoutes,
        ...stockRoutes,
        ...transferRoutes,
        ...stocktakeRoutes,
        ...disposalRoutes,
        ...timelineRoutes,
        ...messageRoutes,
      ]),
      ...openToKeys(
        'plugins',
        plugins.flatMap((plugin) => hostRoutes(plugin, { countClaim, sendClaim })),
      ),
    ].map(auditReads),
  );
}

/** Every API route on the bare domain. */
export function bareDomainRoutes(): Route<ConsoleScope>[] {
  return withOpenApi(platformRoutes);
}
