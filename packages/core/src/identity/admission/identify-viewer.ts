import {
  accountEndpoints,
  type Endpoint,
  portalEndpoints,
  twoStepEndpoints,
} from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { type Standing, twoStepOf, viewerOf } from '../../model/viewer-of.ts';
import { clock } from '../../platform/clock.ts';
import { type TenantScope, VISITOR } from '../../platform/context.ts';
import type { Client, RequestScope } from '../../platform/http/client.ts';
import { hashToken } from '../../platform/tokens.ts';

// A member's rights would be too many: they reach the reports that a clerk filed for others.
const OPEN_WHILE_DUE = new Set<Endpoint>([
  portalEndpoints['GET /site'],
  accountEndpoints['GET /me'],
  accountEndpoints['PATCH /me'],
  accountEndpoints['DELETE /sessions/current'],
  twoStepEndpoints['POST /me/two-step/key'],
  twoStepEndpoints['PUT /me/two-step'],
]);

/** Every request with a cookie needs this, so it is one statement and no transaction. */
async function findSignedIn(
  { platform, tenant }: TenantScope,
  token: string,
): Promise<(Standing & { sessionId: string }) | undefined> {
  const [user] = await platform.db.inTenant<Standing & { sessionId: string }>(
    tenant.id,
    `select s.id as "sessionId", u.id, role, disabled_at as "disabledAt", two_step_key as "twoStepKey"
    from sessions s join users u on u.id = s.user_id
    where token_hash = ? and not waits_for_code and expires_at > ?`,
    [hashToken(token), clock.now()],
  );
  return user;
}

/** Who the cookie belongs to. Staff who owe two-step verification can only set it up, or leave. */
export async function identifyViewer(
  visiting: TenantScope,
  client: Client,
  endpoint: Endpoint,
): Promise<Pick<RequestScope, 'viewer' | 'sessionId'>> {
  const token = client.cookie('session');
  const user = token && (await findSignedIn(visiting, token));
  if (!user) return { viewer: VISITOR, sessionId: null };

  if (twoStepOf(visiting, user) === 'due' && !OPEN_WHILE_DUE.has(endpoint)) {
    if (!endpoint.beforeSignIn) throw new Problem('two_step_due');
    return { viewer: VISITOR, sessionId: user.sessionId };
  }
  return { viewer: viewerOf(visiting, user), sessionId: user.sessionId };
}
