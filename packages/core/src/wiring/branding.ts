import type { EntitySchema } from '@mikro-orm/postgresql';
import type { PortalRoute } from '../features/accounts/admit-to-portal.ts';
import { brandFileRoutes } from '../features/branding/brand-files.routes.ts';
import {
  deleteBrandFileJob,
  LooseBrandFile,
  sweepBrandFiles,
} from '../features/branding/loose-brand-files.ts';
import { domainRoutes } from '../features/domains/domains.routes.ts';
import { setUpRoutes } from '../features/set-up/set-up.routes.ts';
import type { TenantContext } from '../platform/context.ts';
import type { Job } from '../platform/jobs/job.ts';

export const routes: PortalRoute[] = [...brandFileRoutes, ...domainRoutes, ...setUpRoutes];
export const entities: EntitySchema[] = [LooseBrandFile];
export const jobs: Job[] = [deleteBrandFileJob];
/** Housekeeping, once in each tenant. */
export const tidy: ((ctx: TenantContext) => Promise<unknown>)[] = [sweepBrandFiles];
