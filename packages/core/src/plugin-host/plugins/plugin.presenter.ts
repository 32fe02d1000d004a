import type { PluginView } from '@reunion/contracts';
import { inLanguage, type PluginHealth } from '@reunion/plugin-sdk/server';
import type { PluginState } from '../../model/plugin-state.ts';
import { withoutSecrets } from '../../model/secret-settings.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { createPluginContext } from './plugin-context.ts';
import { fieldsOf } from './setting-fields.ts';

/** A check that throws must not take away the page on which the plugin can be turned off. */
async function healthOf(
  scope: RequestScope,
  state: PluginState,
): Promise<PluginHealth | undefined> {
  try {
    return await state.plugin.health?.(createPluginContext(scope, state));
  } catch (error) {
    scope.log.warn({ error, plugin: state.plugin.id }, 'A plugin could not tell its health');
    return { status: 'degraded', detail: '' };
  }
}

export async function presentPlugin(scope: RequestScope, state: PluginState): Promise<PluginView> {
  const { plugin, enabled, settings } = state;
  const { language } = scope.client;
  const health = enabled ? await healthOf(scope, state) : undefined;
  return {
    id: plugin.id,
    name: inLanguage(plugin.name, language),
    description: inLanguage(plugin.description, language),
    whenTurnedOff: inLanguage(plugin.whenTurnedOff ?? '', language),
    enabled,
    needsSettings: !plugin.settings.safeParse(settings).success,
    settings: withoutSecrets(plugin, settings),
    fields: fieldsOf(state, language),
    health: health ? { status: health.status, detail: inLanguage(health.detail, language) } : null,
  };
}
