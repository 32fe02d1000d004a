import type { Plugin, Route } from '@reunion/plugin-sdk/server';
import { accountRoutes } from './features/accounts/accounts.routes.ts';
import type { PortalRoute } from './features/accounts/admit-to-portal.ts';
import { openToKeys } from './features/api-keys/api-key.policy.ts';
import { apiKeyRoutes } from './features/api-keys/api-keys.routes.ts';
import { auditReads } from './features/audit/audit-reads.ts';
import { auditRoutes } from './features/audit/audit.routes.ts';
import { brandFileRoutes } from './features/branding/brand-files.routes.ts';
import { categoryRoutes } from './features/categories/categories.routes.ts';
import { conversationRoutes } from './features/conversations/conversations.routes.ts';
import { deskRoutes } from './features/desk/desk.routes.ts';
import { domainRoutes } from './features/domains/domains.routes.ts';
import { exportRoutes } from './features/exports/exports.routes.ts';
import { flagRoutes } from './features/flags/flags.routes.ts';
import { handoverRoutes } from './features/handovers/handovers.routes.ts';
import { importRoutes } from './features/imports/imports.routes.ts';
import { invitationRoutes } from './features/invitations/invitations.routes.ts';
import { jobRoutes } from './features/jobs/jobs.routes.ts';
import { matchRoutes } from './features/matches/matches.routes.ts';
import { duplicateRoutes } from './features/matching/duplicates.routes.ts';
import { mergeRoutes } from './features/merges/merges.routes.ts';
import { messageRoutes } from './features/messages/messages.routes.ts';
import { notificationRoutes } from './features/notifications/notifications.routes.ts';
import type { ConsoleScope } from './features/operator/console-scope.ts';
import { platformRoutes } from './features/operator/operator.routes.ts';
import { placeRoutes } from './features/places/places.routes.ts';
import { hostRoutes } from './features/plugins/host-routes.ts';
import { pluginRoutes } from './features/plugins/plugins.routes.ts';
import { reportRoutes } from './features/reports/reports.routes.ts';
import { retentionRoutes, rightsRoutes } from './features/retention/retention.routes.ts';
import { savedSearchRoutes } from './features/saved-searches/saved-searches.routes.ts';
import { setUpRoutes } from './features/set-up/set-up.routes.ts';
import { signOnRoutes } from './features/sign-on/sign-on.routes.ts';
import { statisticsRoutes } from './features/statistics/statistics.routes.ts';
import { portalRoutes } from './features/tenants/tenants.routes.ts';
import { timelineRoutes } from './features/timeline/timeline.routes.ts';
import { twoStepRoutes } from './features/two-step/two-step.routes.ts';
import { withOpenApi } from './platform/http/openapi.ts';

/** Every API route on a tenant's host. */
export function tenantHostRoutes(plugins: Plugin[]): PortalRoute[] {
  return withOpenApi(
    [
      ...portalRoutes,
      ...brandFileRoutes,
      ...domainRoutes,
      ...setUpRoutes,
      ...accountRoutes,
      ...invitationRoutes,
      ...twoStepRoutes,
      ...signOnRoutes,
      ...auditRoutes,
      ...apiKeyRoutes,
      ...savedSearchRoutes,
      ...notificationRoutes,
      ...pluginRoutes,
      ...rightsRoutes,
      ...openToKeys('reports', [
        ...categoryRoutes,
        ...placeRoutes,
        ...reportRoutes,
        ...retentionRoutes,
        ...importRoutes,
        ...exportRoutes,
        ...duplicateRoutes,
        ...statisticsRoutes,
        ...jobRoutes,
      ]),
      ...openToKeys('casework', [
        ...matchRoutes,
        ...mergeRoutes,
        ...conversationRoutes,
        ...flagRoutes,
        ...deskRoutes,
        ...handoverRoutes,
        ...timelineRoutes,
        ...messageRoutes,
      ]),
      ...openToKeys('plugins', plugins.flatMap(hostRoutes)),
    ].map(auditReads),
  );
}

/** Every API route on the bare domain. */
export function bareDomainRoutes(): Route<ConsoleScope>[] {
  return withOpenApi(platformRoutes);
}
