import { timingSafeEqual } from 'node:crypto';
import { Problem, type Route } from '@reunion/plugin-sdk/server';
import type { Platform } from '../../platform/context.ts';
import { clientOf, type PlatformScope } from '../../platform/http/client.ts';
import type { Admit } from '../../platform/http/serve-routes.ts';

const WRONG_TOKENS = { name: 'operator-token', max: 30, seconds: 15 * 60 };

export function admitToPlatform(platform: Platform): Admit<PlatformScope, Route<PlatformScope>> {
  const { config, rateLimits, sign } = platform;

  function isOperatorToken(token: string): boolean {
    const expected = config.OPERATOR_TOKEN;
    return !!expected && timingSafeEqual(sign('operator', token), sign('operator', expected));
  }

  return async (ctx, { endpoint }) => {
    if (endpoint.access === 'visitor') return { platform };

    const wrongTokens = rateLimits.counter(null, WRONG_TOKENS, clientOf(ctx, config).network);
    await wrongTokens.take();
    const [, token = ''] = /^Bearer (.+)$/i.exec(ctx.get('Authorization')) ?? [];
    if (!isOperatorToken(token)) {
      ctx.set('WWW-Authenticate', 'Bearer');
      throw new Problem('invalid_operator_token');
    }
    await wrongTokens.giveBack();
    return { platform };
  };
}
