import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from '@mikro-orm/postgresql';
import type { PlatformSettings } from '@reunion/contracts';
import { logOperation } from '../tenants/platform-log.ts';
import type { ConsoleScope } from './console-scope.ts';

export function readPlatformSettings(em: EntityManager): Promise<PlatformSettings> {
  return em.execute(
    'select self_sign_up as "selfSignUp", quotas from platform_settings',
    [],
    'get',
  );
}

export function changePlatformSettings(
  { platform, operator }: ConsoleScope,
  changes: Partial<PlatformSettings>,
): Promise<PlatformSettings> {
  return platform.db.withTenant(null, async (em) => {
    await em.execute('select from platform_settings for update');
    const before = await readPlatformSettings(em);
    const { selfSignUp = before.selfSignUp, quotas = before.quotas } = changes;
    await em.execute('update platform_settings set self_sign_up = ?, quotas = ?', [
      selfSignUp,
      JSON.stringify(quotas),
    ]);

    if (selfSignUp !== before.selfSignUp) {
      logOperation({ em }, selfSignUp ? 'sign-up.opened' : 'sign-up.closed', '', operator);
    }
    if (!isDeepStrictEqual(quotas, before.quotas)) {
      logOperation({ em }, 'sign-up.quotas-changed', '', operator);
    }
    return { selfSignUp, quotas };
  });
}
