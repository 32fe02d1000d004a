import type { AuditDetail, NewApiKey } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { v7 as newId } from 'uuid';
import { addLabel } from '../../model/audit-labels.ts';
import { auditDetails } from '../../model/audit.ts';
import { findViewer } from '../../model/users.ts';
import { clock, DAY } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { hashToken, newToken } from '../../platform/tokens.ts';
import { ApiKey } from './api-key.entity.ts';

/** Lets a scanner of leaked secrets know one. */
export const KEY_PREFIX = 'reunion_key_';

function detailsOf({ ending, scopes }: ApiKey): AuditDetail[] {
  return [
    { name: 'ending', value: ending },
    { name: 'scopes', value: scopes },
  ];
}

export async function createApiKey(
  ctx: TenantContext,
  { name, scopes, days }: NewApiKey,
): Promise<{ key: ApiKey; secret: string }> {
  const secret = KEY_PREFIX + newToken();
  const key = ctx.em.create(ApiKey, {
    id: newId(),
    owner: await findViewer(ctx),
    name,
    scopes: [...new Set(scopes)],
    secretHash: hashToken(secret),
    ending: secret.slice(-4),
    createdAt: clock.now(),
    expiresAt: days === null ? null : clock.in(days * DAY),
    lastUsedAt: null,
  });
  auditDetails(ctx, 'api-key.created', key.id, [...detailsOf(key), { name: 'days', value: days }]);
  await addLabel(ctx, key.id, 'name', name);
  return { key, secret };
}

export async function revokeApiKey(ctx: TenantContext, id: string): Promise<void> {
  const key = await ctx.em.findOne(ApiKey, { id });
  if (!key || (await ctx.em.nativeDelete(ApiKey, { id })) === 0) throw new Problem('not_found');
  auditDetails(ctx, 'api-key.revoked', id, detailsOf(key));
}
