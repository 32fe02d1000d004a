import type { Plugin, PluginJob, ReportEvent } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import type { TenantContext } from '../../platform/context.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';

type Hook = 'onEnable' | 'onWorkerStart';

const reportEventPayload = z.object({ reportId: z.uuid() });

function eventJobs(plugin: Plugin): PluginJob<{ reportId: string }>[] {
  return Object.entries(plugin.events ?? {}).map(([name, run]) => ({
    name,
    lane: 'normal',
    payload: reportEventPayload,
    run,
  }));
}

function hookJob(plugin: Plugin, name: Hook): PluginJob<unknown> {
  return { name, lane: 'bulk', payload: z.unknown(), run: async (ctx) => plugin[name]?.(ctx) };
}

/** All that a plugin runs in the background: its own jobs, its event handlers and its hooks. */
export function jobsOf(plugin: Plugin): PluginJob<unknown>[] {
  const hooks = [hookJob(plugin, 'onEnable'), hookJob(plugin, 'onWorkerStart')];
  return [...(plugin.jobs ?? []), ...eventJobs(plugin), ...hooks];
}

export function qualifiedName(plugin: Plugin, name: string): string {
  return `${plugin.id}/${name}`;
}

export function enqueueForPlugin<Payload>(
  ctx: TenantContext,
  plugin: Plugin,
  job: PluginJob<Payload>,
  payload: Payload,
): void {
  enqueue(ctx, { ...job, name: qualifiedName(plugin, job.name) }, payload);
}

export function enqueueHook(ctx: TenantContext, plugin: Plugin, hook: Hook): void {
  if (plugin[hook]) enqueueForPlugin(ctx, plugin, hookJob(plugin, hook), {});
}

/**
 * Whether a plugin is on is checked when its handler runs, and not here. So a change that commits
 * while the plugin is being turned on reaches either the handler or the plugin's backfill.
 */
export function emit(ctx: TenantContext, event: ReportEvent, payload: { reportId: string }): void {
  for (const plugin of ctx.platform.plugins) {
    const job = eventJobs(plugin).find(({ name }) => name === event);
    if (job) enqueueForPlugin(ctx, plugin, job, payload);
  }
}
