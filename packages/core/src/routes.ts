import type { Plugin, Route } from '@reunion/plugin-sdk/server';
import { accountRoutes } from './features/accounts/accounts.routes.ts';
import type { PortalRoute } from './features/accounts/admit-to-portal.ts';
import { openToKeys } from './features/api-keys/api-key.policy.ts';
import { apiKeyRoutes } from './features/api-keys/api-keys.routes.ts';
import { auditReads } from './features/audit/audit-reads.ts';
import { categoryRoutes } from './features/categories/categories.routes.ts';
import { conversationRoutes } from './features/conversations/conversations.routes.ts';
import { deskRoutes } from './features/desk/desk.routes.ts';
import { flagRoutes } from './features/flags/flags.routes.ts';
import { handoverRoutes } from './features/handovers/handovers.routes.ts';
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
import { savedSearchRoutes } from './features/saved-searches/saved-searches.routes.ts';
import { statisticsRoutes } from './features/statistics/statistics.routes.ts';
import { portalRoutes } from './features/tenants/tenants.routes.ts';
import { timelineRoutes } from './features/timeline/timeline.routes.ts';
import { withOpenApi } from './platform/http/openapi.ts';
import * as brandingWiring from './wiring/branding.ts';
import * as categoriesWiring from './wiring/categories.ts';
import * as operatorWiring from './wiring/operator.ts';
import * as peopleWiring from './wiring/people.ts';
import * as pluginsWiring from './wiring/plugins.ts';
import * as policyWiring from './wiring/policy.ts';

/** Every API route on a tenant's host. */
export function tenantHostRoutes(plugins: Plugin[]): PortalRoute[] {
  return withOpenApi(
    [
      ...portalRoutes,
      ...accountRoutes,
      ...apiKeyRoutes,
      ...savedSearchRoutes,
      ...notificationRoutes,
      ...pluginRoutes,
      ...openToKeys('reports', [
        ...categoryRoutes,
        ...placeRoutes,
        ...reportRoutes,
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
      ...operatorWiring.routes,
      ...brandingWiring.routes,
      ...categoriesWiring.routes,
      ...peopleWiring.routes,
      ...policyWiring.routes,
      ...pluginsWiring.routes,
      ...openToKeys('plugins', plugins.flatMap(hostRoutes)),
    ].map(auditReads),
  );
}

/** Every API route on the bare domain. */
export function bareDomainRoutes(): Route<ConsoleScope>[] {
  return withOpenApi(platformRoutes);
}
