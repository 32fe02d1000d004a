import {
  accountEndpoints,
  type Endpoint,
  portalEndpoints,
  twoStepEndpoints,
} from '@reunion/contracts';
import { Problem } from '@reunion/plugin-sdk/server';
import { type TenantScope, VISITOR } from '../../platform/context.ts';
import type { Client, RequestScope } from '../../platform/http/client.ts';
import { findSession } from './sessions.ts';
import { twoStepOf, viewerOf } from './viewer-of.ts';

// A member's rights would be too many: they reach the reports that a clerk filed for others.
const OPEN_WHILE_DUE = new Set<Endpoint>([
  portalEndpoints['GET /site'],
  accountEndpoints['GET /me'],
  accountEndpoints['PATCH /me'],
  accountEndpoints['DELETE /sessions/current'],
  twoStepEndpoints['POST /me/two-step/key'],
  twoStepEndpoints['PUT /me/two-step'],
]);

/** Who the cookie belongs to. Staff who owe two-step verification can only set it up, or leave. */
export async function identifyViewer(
  visiting: TenantScope,
  client: Client,
  endpoint: Endpoint,
): Promise<Pick<RequestScope, 'viewer' | 'sessionId'>> {
  const token = client.cookie('session');
  const session = token ? await findSession(visiting, token) : null;
  if (!session) return { viewer: VISITOR, sessionId: null };

  if (twoStepOf(visiting, session.user) === 'due' && !OPEN_WHILE_DUE.has(endpoint)) {
    if (!endpoint.beforeSignIn) throw new Problem('two_step_due');
    return { viewer: VISITOR, sessionId: session.id };
  }
  return { viewer: viewerOf(visiting, session.user), sessionId: session.id };
}
