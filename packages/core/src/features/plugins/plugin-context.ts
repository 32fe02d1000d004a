import type { PluginContext } from '@reunion/plugin-sdk/server';
import { type TenantScope, transaction } from '../../platform/context.ts';
import { audit } from '../audit/audit.ts';
import { createJsonStore } from './json-store.ts';
import { enqueueForPlugin, qualifiedName } from './plugin-events.ts';
import { createPluginReports } from './plugin-reports.ts';
import type { PluginState } from './plugin-state.ts';
import { createPluginUploads } from './plugin-uploads.ts';
import { createPluginVectors } from './plugin-vectors.ts';

export function createPluginContext(scope: TenantScope, state: PluginState): PluginContext {
  const { plugin } = state;
  return {
    viewer: scope.viewer,
    log: scope.log.child({ plugin: plugin.id }),
    reports: createPluginReports(scope),
    uploads: createPluginUploads(scope, plugin.id),
    vectors: createPluginVectors(scope, plugin.id),
    store: createJsonStore(scope, 'plugin_values', plugin.id),
    platformStore: createJsonStore(scope, 'platform_values', plugin.id),
    settings: (schema) => schema.parse(state.settings),
    environment: (schema) => schema.parse(scope.platform.config.environment),
    enqueue: (job, payload) =>
      transaction(scope, async (ctx) => enqueueForPlugin(ctx, plugin, job, payload)),
    audit: (action, subjectId) =>
      transaction(scope, async (ctx) => audit(ctx, qualifiedName(plugin, action), subjectId)),
  };
}
