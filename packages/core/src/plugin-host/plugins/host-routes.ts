import { Problem } from '@reunion/contracts/server';
import type { Plugin, RouteContext } from '@reunion/plugin-sdk/server';
import { requireRole } from '../../identity/admission/admit-to-portal.ts';
import { accessOf, findPluginState, type PluginState } from '../../model/plugin-state.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import type { PortalRoute } from '../../platform/http/serve-routes.ts';
import { createPluginContext } from './plugin-context.ts';
import { qualifiedName } from './plugin-events.ts';

async function admitToPlugin(scope: RequestScope, plugin: Plugin): Promise<PluginState> {
  const state = await findPluginState(scope, plugin);
  if (!state.enabled) throw new Problem('not_found');
  requireRole(scope.viewer, accessOf(state));
  return state;
}

function createRouteContext(scope: RequestScope, state: PluginState): RouteContext {
  const { platform, tenant, viewer, client } = scope;
  return {
    ...createPluginContext(scope, state),
    language: client.language,
    limit(rule) {
      const named = { ...rule, name: qualifiedName(state.plugin, rule.name) };
      return platform.rateLimits.counter(tenant.id, named, viewer.userId ?? client.network).take();
    },
  };
}

/** A plugin's routes as the portal serves them: they exist only where the plugin is on. */
export function hostRoutes(plugin: Plugin): PortalRoute[] {
  return (plugin.routes ?? []).map((route) => ({
    method: route.method,
    path: `/plugins/${plugin.id}${route.path}`,
    endpoint: route.endpoint,
    async guard(scope) {
      await admitToPlugin(scope, plugin);
    },
    // Checked again, since an upload can take minutes to arrive.
    handle: async (scope, input) =>
      route.handle(createRouteContext(scope, await admitToPlugin(scope, plugin)), input),
  }));
}
