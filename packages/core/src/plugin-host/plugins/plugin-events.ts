import type { Subject } from '@reunion/contracts';
import type {
  Lane,
  Plugin,
  PluginJob,
  ReportChange as PluginChange,
  ReportEvent,
} from '@reunion/plugin-sdk/server';
import { v7 as newId } from 'uuid';
import * as z from 'zod';
import { concerns, findPluginStates } from '../../model/plugin-state.ts';
import type { ReportChange } from '../../model/reactions.ts';
import { clock } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { shareLock, takeLock } from '../../platform/db/locks.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';

const HOOKS = ['onEnable', 'onWorkerStart', 'onCategoryChange', 'onViewChange'] as const;
type Hook = (typeof HOOKS)[number];

export type Subjected = { id: string; category: { subject: Subject } };

const changeSchema = z.object({
  id: z.uuid(),
  at: z.iso.datetime(),
  reportId: z.uuid(),
  fields: z.array(z.string()),
});

function eventJobs(plugin: Plugin): PluginJob<PluginChange>[] {
  return Object.entries(plugin.events ?? {}).map(([name, run]) => ({
    name,
    lane: 'normal',
    payload: changeSchema,
    run,
  }));
}

function hookJob(plugin: Plugin, name: Hook): PluginJob<unknown> {
  return { name, lane: 'bulk', payload: z.unknown(), run: async (ctx) => plugin[name]?.(ctx) };
}

function choreJob({ chore }: Plugin): PluginJob<unknown> {
  return { name: 'chore', lane: 'bulk', payload: z.unknown(), run: async (ctx) => chore?.run(ctx) };
}

/** All that a plugin runs in the background: its own jobs, its event handlers and its hooks. */
export function jobsOf(plugin: Plugin): PluginJob<unknown>[] {
  const hooks = HOOKS.map((name) => hookJob(plugin, name));
  return [
    ...(plugin.jobs ?? []),
    ...eventJobs(plugin),
    ...hooks,
    ...(plugin.chore ? [choreJob(plugin)] : []),
  ];
}

export function qualifiedName(plugin: Plugin, name: string): string {
  return `${plugin.id}/${name}`;
}

function enqueueForPlugin<Payload>(
  ctx: TenantContext,
  plugin: Plugin,
  job: PluginJob<Payload>,
  payload: Payload,
  options?: { runAt: Date },
): void {
  enqueue(ctx, { ...job, name: qualifiedName(plugin, job.name) }, payload, options);
}

export function enqueueHook(ctx: TenantContext, plugin: Plugin, hook: Hook): void {
  if (plugin[hook]) enqueueForPlugin(ctx, plugin, hookJob(plugin, hook), {});
}

/** The plugins that are on, less those that wait for a key that the store lacks. */
async function findListeners(
  ctx: TenantContext,
  plugins: Plugin[],
  keyOf = (plugin: Plugin): string | undefined => plugin.listensWhileStored,
): Promise<Plugin[]> {
  const keys = Object.fromEntries(plugins.map((one) => [one.id, keyOf(one)]));
  const rows = await ctx.em.execute<{ id: string }[]>(
    `select plugin_id as id from tenant_plugins own, jsonb_extract_path_text(?, plugin_id) needed
    where enabled and (needed is null or exists (
      select from plugin_values where plugin_id = own.plugin_id and key = needed))`,
    [JSON.stringify(keys)],
  );
  return plugins.filter((plugin) => rows.some(({ id }) => id === plugin.id));
}

function gateOf({ tenant }: TenantContext): string {
  return `${tenant.id} plugin events`;
}

/**
 * A plugin that is off gets no job. A change that finds it off holds the gate until it commits, and
 * turning the plugin on waits for that. So each change reaches the handler or the backfill.
 */
async function emitAll(
  ctx: TenantContext,
  event: ReportEvent,
  reports: Subjected[],
  fields: string[],
  lane: Lane,
  plugins = ctx.platform.plugins,
): Promise<void> {
  const concernedBy = (plugin: Plugin): Subjected[] =>
    reports.filter(({ category }) => concerns(plugin, category.subject));
  const handling = plugins.filter(
    (plugin) => plugin.events?.[event] && concernedBy(plugin).length > 0,
  );
  if (handling.length === 0) return;

  // A statement of its own, so that the next one sees what was committed while it waited.
  await shareLock(ctx.em, gateOf(ctx));
  const at = clock.now().toISOString();
  for (const plugin of await findListeners(ctx, handling)) {
    const job = eventJobs(plugin).find(({ name }) => name === event);
    for (const { id: reportId } of concernedBy(plugin)) {
      if (job)
        enqueueForPlugin(ctx, plugin, { ...job, lane }, { id: newId(), at, reportId, fields });
    }
  }
}

export function emit(
  ctx: TenantContext,
  { event, report, fields }: Omit<ReportChange, 'report'> & { report: Subjected },
): Promise<void> {
  return emitAll(ctx, event, [report], fields, 'normal');
}

export function emitInBulk(
  ctx: TenantContext,
  event: ReportEvent,
  reports: Subjected[],
  lane: Lane = 'bulk',
): Promise<void> {
  return emitAll(ctx, event, reports, [], lane);
}

/** For the plugins that `offerImported` has left. */
export function emitImported(
  ctx: TenantContext,
  reports: Subjected[],
  plugins: Plugin[],
): Promise<void> {
  return emitAll(ctx, 'report.created', reports, [], 'bulk', plugins);
}

/** The last step of turning a plugin on: with all else written, it cannot be part of a deadlock. */
export async function waitForUnheardChanges(ctx: TenantContext): Promise<void> {
  await ctx.em.flush();
  await takeLock(ctx.em, gateOf(ctx));
}

export async function announceCategoryChange(ctx: TenantContext, subject: Subject): Promise<void> {
  for (const { plugin, enabled } of await findPluginStates(ctx)) {
    if (enabled && concerns(plugin, subject)) enqueueHook(ctx, plugin, 'onCategoryChange');
  }
}

/** For what shows or hides many reports, and changes none of them. */
export async function announceViewChange(ctx: TenantContext): Promise<void> {
  const hooked = ctx.platform.plugins.filter((plugin) => 'onViewChange' in plugin);
  await shareLock(ctx.em, gateOf(ctx));
  for (const plugin of await findListeners(ctx, hooked)) enqueueHook(ctx, plugin, 'onViewChange');
}

export async function enqueueChores(ctx: TenantContext): Promise<void> {
  const plugins = ctx.platform.plugins.filter(({ chore }) => chore);
  for (const plugin of await findListeners(ctx, plugins, ({ chore }) => chore?.whileStored))
    enqueueForPlugin(ctx, plugin, choreJob(plugin), {});
}

export async function announceWorkerStart(ctx: TenantContext): Promise<void> {
  for (const { plugin, enabled } of await findPluginStates(ctx)) {
    if (enabled) enqueueHook(ctx, plugin, 'onWorkerStart');
  }
}
