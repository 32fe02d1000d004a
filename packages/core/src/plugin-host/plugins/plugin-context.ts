import type { PluginContext } from '@reunion/plugin-sdk/server';
import { v7 as newId } from 'uuid';
import { auditAlone } from '../../model/audit.ts';
import type { PluginState } from '../../model/plugin-state.ts';
import { isStaff } from '../../model/report.policy.ts';
import { clock } from '../../platform/clock.ts';
import { originOf } from '../../platform/config/addresses.ts';
import { seal, unseal } from '../../platform/config/sealed.ts';
import { type TenantScope, transaction, VISITOR } from '../../platform/context.ts';
import { enqueueAlone } from '../../platform/jobs/outbox.ts';
import { createJsonStore } from './json-store.ts';
import { qualifiedName } from './plugin-events.ts';
import { createPluginOutside } from './plugin-outside.ts';
import { createPluginOwners } from './plugin-owners.ts';
import { createPluginPartners } from './plugin-partners.ts';
import { createPluginPortal } from './plugin-portal.ts';
import { createPluginReports } from './plugin-reports.ts';
import { createPluginUploads } from './plugin-uploads.ts';
import { createPluginVectors } from './plugin-vectors.ts';
import { readSources } from './source-records.ts';
import { listWithdrawals } from './withdrawn-people.ts';

export function createPluginContext(scope: TenantScope, state: PluginState): PluginContext {
  const { plugin } = state;
  return {
    viewer: scope.viewer,
    log: scope.log.child({ plugin: plugin.id }),
    origin: originOf(scope.platform.config, scope.tenant),
    portal: createPluginPortal(scope),
    reports: createPluginReports(scope),
    publicReports: createPluginReports({ ...scope, viewer: VISITOR, reads: undefined }),
    maskedReports: createPluginReports(scope, 'public'),
    sourceRecords: async (ids) =>
      isStaff(scope.viewer) ? transaction(scope, (ctx) => readSources(ctx, plugin.id, ids)) : [],
    withdrawnPeople: async (query) =>
      isStaff(scope.viewer)
        ? transaction(scope, (ctx) => listWithdrawals(ctx, plugin.id, query))
        : { items: [], nextCursor: null },
    partners: createPluginPartners(scope, plugin, createPluginContext),
    uploads: createPluginUploads(scope, plugin.id),
    vectors: createPluginVectors(scope, plugin.id),
    store: createJsonStore(scope, 'plugin_values', plugin.id),
    platformStore: createJsonStore(scope, 'platform_values', plugin.id),
    owners: createPluginOwners(scope, plugin.id),
    outside: createPluginOutside(scope.platform.addressGuard),
    seal: (secret) => seal(scope, `plugin ${plugin.id}`, secret),
    unseal: (sealed) => unseal(scope, `plugin ${plugin.id}`, sealed),
    now: () => clock.now(),
    newId: () => newId(),
    settings: (schema) => schema.parse(state.settings),
    environment: (schema) => schema.parse(scope.platform.config.environment),
    enqueue: (job, payload, options) =>
      enqueueAlone(scope, { ...job, name: qualifiedName(plugin, job.name) }, payload, options),
    audit: (action, subjectId, fields = [], details = []) =>
      auditAlone(scope, {
        action: qualifiedName(plugin, action),
        subjectId,
        fields,
        details,
        reportIds: [],
      }),
  };
}
