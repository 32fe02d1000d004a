import { UniqueConstraintViolationException } from '@mikro-orm/postgresql';
import { issue } from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/contracts/server';
import { auditDetails } from '../../model/audit.ts';
import { lockTenant } from '../../model/locks.ts';
import { Tenant } from '../../model/tenant.entity.ts';
import { type TenantContext, type TenantScope, transaction } from '../../platform/context.ts';
import { requireProof } from './domain-proof.ts';

/** A tenant has one domain at most: a claim, or once that is proved, `Tenant.domain`. */
export interface OwnDomain {
  domain: string;
  verified: boolean;
}

const taken = (): Problem => invalidField('domain', issue('domain_taken'));

export async function findOwnDomain({ em, tenant }: TenantContext): Promise<OwnDomain | null> {
  if (tenant.domain) return { domain: tenant.domain, verified: true };
  const [claim] = await em.execute<{ domain: string }[]>('select domain from domain_claims');
  return claim ? { domain: claim.domain, verified: false } : null;
}

export async function claimDomain(ctx: TenantContext, domain: string): Promise<OwnDomain> {
  const tenant = await lockTenant(ctx);
  if (tenant.domain === domain) return { domain, verified: true };
  if (tenant.domain) throw new Problem('domain_already_set');
  if (await ctx.em.count(Tenant, { domain })) throw taken();

  await ctx.em.execute(
    `insert into domain_claims (domain) values (?)
    on conflict (tenant_id) do update set domain = excluded.domain`,
    [domain],
  );
  auditDetails(ctx, 'domain.claimed', null, [{ name: 'domain', value: domain }]);
  return { domain, verified: false };
}

/** The tenant, unless another admin has changed or removed the claim. */
async function lockClaimant(ctx: TenantContext, domain: string): Promise<Tenant> {
  const tenant = await lockTenant(ctx);
  const own = await findOwnDomain({ ...ctx, tenant });
  if (own?.domain !== domain) throw new Problem('domain_not_claimed');
  return tenant;
}

export async function verifyDomain(scope: TenantScope, domain: string): Promise<OwnDomain> {
  const verified = { domain, verified: true };
  if ((await transaction(scope, (ctx) => lockClaimant(ctx, domain))).domain) return verified;

  await requireProof(scope, domain);
  await transaction(scope, async (ctx) => {
    const tenant = await lockClaimant(ctx, domain);
    if (tenant.domain) return;
    tenant.domain = domain;
    await ctx.em.execute('delete from domain_claims');
    auditDetails(ctx, 'domain.verified', null, [{ name: 'domain', value: domain }]);
  }).catch((error: unknown) => {
    throw error instanceof UniqueConstraintViolationException ? taken() : error;
  });
  return verified;
}

export async function removeDomain(ctx: TenantContext): Promise<void> {
  const tenant = await lockTenant(ctx);
  const own = await findOwnDomain({ ...ctx, tenant });
  if (!own) return;
  tenant.domain = null;
  await ctx.em.execute('delete from domain_claims');
  auditDetails(ctx, 'domain.removed', null, [{ name: 'domain', value: own.domain }]);
}
