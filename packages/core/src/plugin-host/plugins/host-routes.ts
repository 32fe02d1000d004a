import { Problem } from '@reunion/contracts/server';
import type { Plugin, RouteContext } from '@reunion/plugin-sdk/server';
import { requireRole } from '../../identity/admission/admit-to-portal.ts';
import { accessOf, findPluginState, type PluginState } from '../../model/plugin-state.ts';
import type { Client, RequestScope } from '../../platform/http/client.ts';
import type { PortalRoute } from '../../platform/http/serve-routes.ts';
import type { Claiming } from './caller-claim.ts';
import { createCaller } from './plugin-caller.ts';
import { createPluginContext } from './plugin-context.ts';
import { qualifiedName } from './plugin-events.ts';
import { createPluginTexts } from './plugin-texts.ts';

async function admitToPlugin(scope: RequestScope, plugin: Plugin): Promise<PluginState> {
  const state = await findPluginState(scope, plugin);
  if (!state.enabled) throw new Problem('not_found');
  requireRole(scope.viewer, accessOf(state));
  return state;
}

function createRouteContext(
  scope: RequestScope,
  state: PluginState,
  claiming: Claiming,
): RouteContext {
  const { platform, tenant, viewer, client } = scope;
  return {
    ...createPluginContext(scope, state),
    language: client.language,
    texts: createPluginTexts(scope, state.plugin.id),
    caller: (phone, language) => createCaller(scope, claiming, { phone, language }),
    limit(rule) {
      const named = { ...rule, name: qualifiedName(state.plugin, rule.name) };
      return platform.rateLimits.counter(tenant.id, named, viewer.userId ?? client.network).take();
    },
  };
}

/** A plugin's routes as the portal serves them: they exist only where the plugin is on. */
export function hostRoutes(plugin: Plugin, claiming: Claiming): PortalRoute[] {
  const admitted = new WeakMap<Client, PluginState>();
  return (plugin.routes ?? []).map((route) => ({
    method: route.method,
    path: `/plugins/${plugin.id}${route.path}`,
    endpoint: route.endpoint,
    async guard(scope) {
      const state = await admitToPlugin(scope, plugin);
      // A body can take minutes to arrive, so a request with one is checked again after it.
      if (!route.endpoint.body && !route.endpoint.upload) admitted.set(scope.client, state);
    },
    async handle(scope, input) {
      const state = admitted.get(scope.client) ?? (await admitToPlugin(scope, plugin));
      return route.handle(createRouteContext(scope, state, claiming), input);
    },
  }));
}
