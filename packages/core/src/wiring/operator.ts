import type { EntitySchema } from '@mikro-orm/postgresql';
import type { PortalRoute } from '../features/accounts/admit-to-portal.ts';
import { deleteTenantJob } from '../features/operator/delete-tenant.job.ts';
import { Operator, OperatorSession } from '../features/operator/operator.entities.ts';
import { LoggedOperation } from '../features/operator/platform-log.ts';
import type { TenantContext } from '../platform/context.ts';
import type { Job } from '../platform/jobs/job.ts';

export const routes: PortalRoute[] = [];
export const entities: EntitySchema[] = [Operator, OperatorSession, LoggedOperation];
export const jobs: Job[] = [deleteTenantJob];
/** Housekeeping, once in each tenant. */
export const tidy: ((ctx: TenantContext) => Promise<unknown>)[] = [];
