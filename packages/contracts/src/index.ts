import type { accountEndpoints } from './accounts.ts';
import type { apiKeyEndpoints } from './api-keys.ts';
import type { categoryEndpoints } from './categories.ts';
import type { conversationEndpoints } from './conversations.ts';
import type { deskEndpoints } from './desk.ts';
import type { duplicateEndpoints, mergeEndpoints } from './duplicates.ts';
import type { flagEndpoints } from './flags.ts';
import type { handoverEndpoints } from './handovers.ts';
import type { messageEndpoints } from './inbox.ts';
import type { jobEndpoints } from './jobs.ts';
import type { matchEndpoints } from './matches.ts';
import type { notificationEndpoints } from './notifications.ts';
import type { openApiEndpoints } from './openapi.ts';
import type { placeEndpoints } from './places.ts';
import type { pluginEndpoints } from './plugins.ts';
import type { reportEndpoints } from './reports.ts';
import type { savedSearchEndpoints } from './saved-searches.ts';
import type { statisticsEndpoints } from './statistics.ts';
import type { portalEndpoints } from './tenants.ts';
import type { timelineEndpoints } from './timeline.ts';
import type { BrandingWiring } from './wiring/branding.ts';
import type { CategoriesWiring } from './wiring/categories.ts';
import type { OperatorWiring } from './wiring/operator.ts';
import type { PeopleWiring } from './wiring/people.ts';
import type { PluginsWiring } from './wiring/plugins.ts';
import type { PolicyWiring } from './wiring/policy.ts';

export * from './accounts.ts';
export * from './api-keys.ts';
export * from './calendar.ts';
export * from './categories.ts';
export * from './conversations.ts';
export * from './desk.ts';
export * from './duplicates.ts';
export * from './endpoint.ts';
export * from './fields.ts';
export * from './flags.ts';
export * from './handovers.ts';
export * from './inbox.ts';
export * from './languages.ts';
export * from './limits.ts';
export * from './matches.ts';
export * from './messages.ts';
export * from './notifications.ts';
export * from './openapi.ts';
export * from './outcomes.ts';
export * from './phone.ts';
export * from './places.ts';
export * from './property-values.ts';
export * from './report-query.ts';
export * from './report-rules.ts';
export * from './reports.ts';
export * from './roles.ts';
export * from './saved-searches.ts';
export * from './statistics.ts';
export * from './tenants.ts';
export * from './theme.ts';
export * from './timeline.ts';
export * from './branding-settings.ts';
export * from './jobs.ts';
export * from './operator.ts';
export * from './place-settings.ts';
export * from './plugins.ts';
export * from './policy-settings.ts';
export * from './sign-in-settings.ts';
export * from './wiring/operator.ts';
export * from './wiring/branding.ts';
export * from './wiring/categories.ts';
export * from './wiring/people.ts';
export * from './wiring/policy.ts';
export * from './wiring/plugins.ts';

/** Every call of the core API on a tenant's host. */
export type ApiEndpoints = typeof accountEndpoints &
  typeof apiKeyEndpoints &
  typeof categoryEndpoints &
  typeof reportEndpoints &
  typeof portalEndpoints &
  typeof pluginEndpoints &
  typeof jobEndpoints &
  typeof messageEndpoints &
  typeof notificationEndpoints &
  typeof openApiEndpoints &
  typeof placeEndpoints &
  typeof statisticsEndpoints &
  typeof savedSearchEndpoints &
  typeof matchEndpoints &
  typeof duplicateEndpoints &
  typeof mergeEndpoints &
  typeof conversationEndpoints &
  typeof flagEndpoints &
  typeof deskEndpoints &
  typeof handoverEndpoints &
  typeof timelineEndpoints &
  OperatorWiring &
  BrandingWiring &
  CategoriesWiring &
  PeopleWiring &
  PolicyWiring &
  PluginsWiring;
