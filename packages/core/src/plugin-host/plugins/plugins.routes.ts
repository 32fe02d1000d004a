import { pluginEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { findPluginStates } from '../../model/plugin-state.ts';
import { transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { configurePlugin } from './configure-plugin.ts';
import { presentPlugin } from './plugin.presenter.ts';

export const pluginRoutes: Route<RequestScope>[] = implement(pluginEndpoints, {
  'GET /tenant/plugins': async (scope) => {
    const states = await findPluginStates(scope);
    const items = await Promise.all(states.map((state) => presentPlugin(scope, state)));
    return { items, nextCursor: null };
  },

  'PUT /tenant/plugins/:id': async (scope, { params, body }) =>
    presentPlugin(scope, await transaction(scope, (ctx) => configurePlugin(ctx, params.id, body))),
});
