import type { Endpoint } from '@reunion/contracts';
import { type TenantScope, VISITOR } from '../../platform/context.ts';
import type { Client, RequestScope } from '../../platform/http/client.ts';
import { findSession } from './sessions.ts';

/** Who the cookie belongs to. */
export async function identifyViewer(
  visiting: TenantScope,
  client: Client,
  _endpoint: Endpoint,
): Promise<Pick<RequestScope, 'viewer' | 'sessionId'>> {
  const token = client.cookie('session');
  const session = token ? await findSession(visiting, token) : null;
  if (!session) return { viewer: VISITOR, sessionId: null };
  return { viewer: { role: session.user.role, userId: session.user.id }, sessionId: session.id };
}
