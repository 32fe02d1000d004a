import type { EntityManager } from '@mikro-orm/postgresql';
import { issue, slugSchema, type SubdomainStanding } from '@reunion/contracts';
import { Tenant } from '../../model/tenant.entity.ts';
import { LoggedOperation } from '../tenants/platform-log.ts';

/** Old posters and mails link to a deleted tenant's subdomain, so a stranger must not get it. */
export async function isRetired(em: EntityManager, slug: string): Promise<boolean> {
  return (await em.count(LoggedOperation, { action: 'tenant.deleted', subject: slug })) > 0;
}

export async function standingOf(em: EntityManager, slug: string): Promise<SubdomainStanding> {
  const [fault] = slugSchema.safeParse(slug).error?.issues ?? [];
  if (fault) return fault.message === issue('slug_reserved') ? 'reserved' : 'invalid';
  if ((await em.count(Tenant, { slug })) > 0) return 'taken';
  return (await isRetired(em, slug)) ? 'retired' : 'free';
}
