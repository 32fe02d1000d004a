import type { EntitySchema } from '@mikro-orm/postgresql';
import type { PortalRoute } from '../features/accounts/admit-to-portal.ts';
import { auditRoutes } from '../features/audit/audit.routes.ts';
import type { TenantContext } from '../platform/context.ts';
import type { Job } from '../platform/jobs/job.ts';

export const routes: PortalRoute[] = [...auditRoutes];
export const entities: EntitySchema[] = [];
export const jobs: Job[] = [];
/** Housekeeping, once in each tenant. */
export const tidy: ((ctx: TenantContext) => Promise<unknown>)[] = [];
