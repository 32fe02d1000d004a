import { Problem } from '@reunion/contracts/server';
import { sameSecret } from '@reunion/plugin-sdk/server';
import * as oidc from 'openid-client';
import * as z from 'zod';
import { clock, MINUTE } from '../../platform/clock.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import type { SignOnProvider } from './sign-on.entities.ts';

const LIFETIME_MS = 15 * MINUTE;

const cookieSchema = z.tuple([z.string(), z.coerce.number<string>()]);

/** What ties the provider's answer to the browser that set out. */
export interface Attempt {
  state: string;
  nonce: string;
  codeVerifier: string;
}

/**
 * All three are derived from a random cookie and the secret key, so nothing is stored for a
 * visitor. A cookie with a later end, or from before a change of provider, gives other values.
 */
function attemptOf(scope: RequestScope, { issuer }: SignOnProvider, cookie: string): Attempt {
  const derive = (part: string): string =>
    scope.platform.sign('sign-on', part, scope.tenant.id, issuer, cookie).toString('base64url');
  return { state: derive('state'), nonce: derive('nonce'), codeVerifier: derive('verifier') };
}

export function beginAttempt(scope: RequestScope, provider: SignOnProvider): Attempt {
  const expires = clock.in(LIFETIME_MS);
  const cookie = `${oidc.randomState()}.${expires.getTime()}`;
  scope.client.setCookie('sign-on', cookie, expires);
  return attemptOf(scope, provider, cookie);
}

export function endAttempt(scope: RequestScope, provider: SignOnProvider, state: string): Attempt {
  const cookie = scope.client.cookie('sign-on') ?? '';
  const [, expires = 0] = cookieSchema.safeParse(cookie.split('.')).data ?? [];
  const attempt = attemptOf(scope, provider, cookie);
  if (expires <= clock.now().getTime() || !sameSecret(state, attempt.state)) {
    throw new Problem('not_started_here');
  }
  scope.client.clearCookie('sign-on');
  return attempt;
}
