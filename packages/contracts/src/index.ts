import type { accountEndpoints } from './accounts.ts';
import type { categoryEndpoints } from './categories.ts';
import type { messageEndpoints, notificationEndpoints } from './inbox.ts';
import type { placeEndpoints } from './places.ts';
import type { reportEndpoints } from './reports.ts';
import type { statisticsEndpoints } from './statistics.ts';
import type { jobEndpoints, pluginEndpoints, portalEndpoints } from './tenants.ts';

export * from './accounts.ts';
export * from './calendar.ts';
export * from './categories.ts';
export * from './endpoint.ts';
export * from './fields.ts';
export * from './inbox.ts';
export * from './languages.ts';
export * from './limits.ts';
export * from './phone.ts';
export * from './outcomes.ts';
export * from './places.ts';
export * from './statistics.ts';
export * from './messages.ts';
export * from './property-values.ts';
export * from './report-rules.ts';
export * from './reports.ts';
export * from './roles.ts';
export * from './tenants.ts';
export * from './theme.ts';

/** Every call of the core API on a tenant's host. */
export type ApiEndpoints = typeof accountEndpoints &
  typeof categoryEndpoints &
  typeof reportEndpoints &
  typeof portalEndpoints &
  typeof pluginEndpoints &
  typeof jobEndpoints &
  typeof messageEndpoints &
  typeof notificationEndpoints &
  typeof placeEndpoints &
  typeof statisticsEndpoints;
