import type { JobContext, Lane, Plugin } from '@reunion/plugin-sdk/server';
import { MATCH_REPORT } from '../../model/match-request.ts';
import { findPluginState, type PluginState } from '../../model/plugin-state.ts';
import { findViewer } from '../../model/viewer-of.ts';
import { SYSTEM, UNNAMED, VISITOR } from '../../platform/context.ts';
import type { Job, JobScope } from '../../platform/jobs/job.ts';
import { enqueueAlone } from '../../platform/jobs/outbox.ts';
import { sendWakeUp } from '../../platform/jobs/wake-ups.ts';
import { createPluginContext } from './plugin-context.ts';
import { jobsOf, qualifiedName } from './plugin-events.ts';

export function createJobContext(scope: JobScope, state: PluginState, lane: Lane): JobContext {
  return {
    ...createPluginContext(scope, state),
    models: scope.models,
    async infer(task, input) {
      const request = {
        tenantId: scope.tenant.id,
        pluginId: state.plugin.id,
        task: task.name,
        input,
        lane,
      };
      return task.output.parse(await scope.infer(request));
    },
    async charge(rule, amount) {
      const { platform, tenant, viewer } = scope;
      if (!viewer.userId || amount <= 0) return;
      const named = { ...rule, name: qualifiedName(state.plugin, rule.name) };
      await platform.rateLimits.counter(tenant.id, named, viewer.userId).charge(amount);
    },
    matchAgain: (reportId) =>
      enqueueAlone(scope, { ...MATCH_REPORT, lane }, { reportId, hiddenChange: true }),
    wakeWaiting: (id) => sendWakeUp(scope, id),
    async actingAs(id) {
      const viewer = id ? await findViewer(scope, id) : VISITOR;
      return createJobContext({ ...scope, viewer }, state, lane);
    },
  };
}

/** A plugin's jobs as the worker runs them: where the plugin is off, they give up unrun. */
export function hostJobs(plugin: Plugin): Job[] {
  // A matcher must read a restricted case to find it. Any other plugin might pass it on.
  const viewer = plugin.matchSignals ? SYSTEM : UNNAMED;
  return jobsOf(plugin).map((job) => ({
    ...job,
    name: qualifiedName(plugin, job.name),
    async run(scope, payload) {
      const state = await findPluginState(scope, plugin);
      await job[state.enabled ? 'run' : 'onFailed']?.(
        createJobContext({ ...scope, viewer }, state, job.lane),
        payload,
      );
    },
    async onFailed(scope, payload) {
      const state = await findPluginState(scope, plugin);
      await job.onFailed?.(createJobContext({ ...scope, viewer }, state, job.lane), payload);
    },
  }));
}
