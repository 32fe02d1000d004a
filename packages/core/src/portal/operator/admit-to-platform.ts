import { Problem, type Route } from '@reunion/contracts/server';
import { sameSecret } from '@reunion/plugin-sdk/server';
import type { Platform } from '../../platform/context.ts';
import { clientOf } from '../../platform/http/client.ts';
import type { Admit } from '../../platform/http/serve-routes.ts';
import { limitFailures } from '../../platform/rate-limits.ts';
import type { ConsoleScope } from './console-scope.ts';
import { findOperatorSession } from './operator-sessions.ts';

const WRONG_TOKENS = { name: 'operator-token', max: 30, seconds: 15 * 60 };

export function admitToPlatform(platform: Platform): Admit<ConsoleScope, Route<ConsoleScope>> {
  const { config, rateLimits } = platform;

  function isOperatorToken(token: string): boolean {
    const expected = config.OPERATOR_TOKEN;
    return !!expected && sameSecret(token, expected);
  }

  return async (ctx, { endpoint }) => {
    const client = clientOf(ctx, config);
    const operator = (await findOperatorSession(platform, client))?.operator.email ?? null;
    const scope = { platform, client, log: ctx.state.log, operator };
    if (operator || endpoint.access === 'visitor') return scope;

    const refusal = (code: 'not_signed_in' | 'invalid_operator_token'): Problem => {
      ctx.set('WWW-Authenticate', 'Bearer');
      return new Problem(code);
    };
    const [, token] = /^Bearer (.+)$/i.exec(ctx.get('Authorization')) ?? [];
    if (!token) throw refusal('not_signed_in');

    const wrongTokens = rateLimits.counter(null, WRONG_TOKENS, client.network);
    await limitFailures(`operator ${client.network}`, [wrongTokens], async () => {
      if (!isOperatorToken(token)) throw refusal('invalid_operator_token');
    });
    return scope;
  };
}
