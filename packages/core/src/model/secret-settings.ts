import { detailsOf, type Plugin } from '@reunion/plugin-sdk/server';
import { seal, unseal } from '../platform/config/sealed.ts';
import type { TenantScope } from '../platform/context.ts';

type Settings = Record<string, unknown>;

export function isSecret(plugin: Plugin, key: string): boolean {
  const schema = plugin.settings.shape[key];
  return Boolean(schema && detailsOf(schema)?.secret);
}

export function withoutSecrets(plugin: Plugin, settings: Settings): Settings {
  return Object.fromEntries(Object.entries(settings).filter(([key]) => !isSecret(plugin, key)));
}

function purposeOf(plugin: Plugin, key: string): string {
  return `setting ${key} of ${plugin.id}`;
}

export function sealSecrets(scope: TenantScope, plugin: Plugin, settings: Settings): Settings {
  return Object.fromEntries(
    Object.entries(settings)
      .filter(([key, value]) => isSecret(plugin, key) && value !== undefined)
      .map(([key, value]) => [key, seal(scope, purposeOf(plugin, key), JSON.stringify(value))]),
  );
}

/** One that does not open counts as not set, so that the portal stays up and an admin can mend it. */
export function openSecrets(
  scope: TenantScope,
  plugin: Plugin,
  secrets: Record<string, string>,
): Settings {
  const opened: Settings = {};
  for (const [key, sealed] of Object.entries(secrets)) {
    // The plugin may have dropped the setting, and then nothing would keep it out of the API.
    if (!isSecret(plugin, key)) continue;
    try {
      opened[key] = JSON.parse(unseal(scope, purposeOf(plugin, key), sealed));
    } catch (error) {
      scope.log.error({ error, plugin: plugin.id }, 'A secret setting does not open');
    }
  }
  return opened;
}
