import { Problem } from '@reunion/contracts/server';
import { clock, MINUTE } from '../../platform/clock.ts';
import { type TenantScope, transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import type { PortalRoute } from '../../platform/http/serve-routes.ts';
import { hashToken } from '../../platform/tokens.ts';
import { ApiKey } from './api-key.entity.ts';
import { hasScope, stateOf } from './api-key.policy.ts';
import { KEY_PREFIX } from './api-keys.ts';

/** Any other credentials, such as those of a proxy, are not meant for the portal. */
export function apiKeyIn(authorization: string): string | undefined {
  const [, token] = /^Bearer +(\S+)$/i.exec(authorization) ?? [];
  return token?.startsWith(KEY_PREFIX) ? token : undefined;
}

export async function identifyKey(
  visiting: TenantScope,
  secret: string,
  { path, keyScope }: PortalRoute,
): Promise<Pick<RequestScope, 'viewer' | 'sessionId' | 'apiKeyId'>> {
  const { id, userId, lastUsedAt } = await transaction(visiting, async ({ em }) => {
    const key = await em.findOne(
      ApiKey,
      { secretHash: hashToken(secret) },
      { populate: ['owner'] },
    );
    if (!key?.owner || stateOf(key) !== 'active') throw new Problem('invalid_api_key');
    if (!keyScope && path !== '/openapi.json') throw new Problem('not_for_api_keys');
    if (keyScope && !hasScope(key, keyScope))
      throw new Problem('scope_missing', { scope: keyScope });
    return { id: key.id, userId: key.owner.id, lastUsedAt: key.lastUsedAt };
  });

  // Apart, so that a read neither waits for the disk nor fails when it is full.
  if (!lastUsedAt || lastUsedAt < clock.ago(MINUTE)) {
    const noteUse = 'update api_keys set last_used_at = ? where id = ?';
    await visiting.platform.db.bookkeep(visiting.tenant.id, noteUse, [clock.now(), id]);
  }
  return { viewer: { role: 'staff', userId, unnamed: true }, sessionId: null, apiKeyId: id };
}
