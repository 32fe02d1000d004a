import { Problem, type Route } from '@reunion/plugin-sdk/server';
import { sameSecret } from '../../platform/config/secret-key.ts';
import type { Platform } from '../../platform/context.ts';
import { clientOf, type PlatformScope } from '../../platform/http/client.ts';
import type { Admit } from '../../platform/http/serve-routes.ts';
import { limitFailures } from '../../platform/rate-limits.ts';

const WRONG_TOKENS = { name: 'operator-token', max: 30, seconds: 15 * 60 };

export function admitToPlatform(platform: Platform): Admit<PlatformScope, Route<PlatformScope>> {
  const { config, rateLimits } = platform;

  function isOperatorToken(token: string): boolean {
    const expected = config.OPERATOR_TOKEN;
    return !!expected && sameSecret(token, expected);
  }

  return async (ctx, { endpoint }) => {
    if (endpoint.access === 'visitor') return { platform };

    const { network } = clientOf(ctx, config);
    const wrongTokens = rateLimits.counter(null, WRONG_TOKENS, network);
    await limitFailures(`operator ${network}`, [wrongTokens], async () => {
      const [, token = ''] = /^Bearer (.+)$/i.exec(ctx.get('Authorization')) ?? [];
      if (isOperatorToken(token)) return;
      ctx.set('WWW-Authenticate', 'Bearer');
      throw new Problem('invalid_operator_token');
    });
    return { platform };
  };
}
