import { pluginEndpoints, type PluginView } from '@reunion/contracts';
import { implement, type Route } from '@reunion/plugin-sdk/server';
import { type TenantScope, transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { configurePlugin } from './configure-plugin.ts';
import { createPluginContext } from './plugin-context.ts';
import { findPluginStates, type PluginState } from './plugin-state.ts';

async function presentPlugin(scope: TenantScope, state: PluginState): Promise<PluginView> {
  const { plugin, enabled, settings } = state;
  const { id, name, description } = plugin;
  const health = enabled ? await plugin.health?.(createPluginContext(scope, state)) : undefined;
  return { id, name, description, enabled, settings, health: health ?? null };
}

export const pluginRoutes: Route<RequestScope>[] = implement(pluginEndpoints, {
  'GET /tenant/plugins': async (scope) => {
    const states = await transaction(scope, findPluginStates);
    const items = await Promise.all(states.map((state) => presentPlugin(scope, state)));
    return { items, nextCursor: null };
  },

  'PUT /tenant/plugins/:id': async (scope, { params, body }) =>
    presentPlugin(scope, await transaction(scope, (ctx) => configurePlugin(ctx, params.id, body))),
});
