import { Problem } from '@reunion/plugin-sdk/server';
import type { TenantContext } from '../../platform/context.ts';
import { parseInput } from '../../platform/http/parse-input.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { audit } from '../audit/audit.ts';
import { dropSpaces } from '../embeddings/drop-spaces.ts';
import { LoosePhoto } from '../photos/loose-photo.entity.ts';
import { deletePhotoJob } from '../photos/loose-photos.ts';
import { enqueueHook } from './plugin-events.ts';
import { findPluginStates, type PluginState } from './plugin-state.ts';

export async function configurePlugin(
  ctx: TenantContext,
  id: string,
  { enabled, settings: given }: { enabled: boolean; settings?: Record<string, unknown> },
): Promise<PluginState> {
  // Two admins take turns, so that each sees what the other did.
  await ctx.em.execute('select pg_advisory_xact_lock(hashtext(?))', [`${ctx.tenant.id} plugins`]);
  const before = (await findPluginStates(ctx)).find(({ plugin }) => plugin.id === id);
  if (!before) throw new Problem('not_found');

  const { plugin } = before;
  const settings =
    (given ?? enabled)
      ? parseInput(plugin.settings, { ...before.settings, ...given }, ['settings'])
      : before.settings;
  await ctx.em.execute(
    `insert into tenant_plugins (plugin_id, enabled, settings) values (?, ?, ?)
    on conflict (tenant_id, plugin_id)
    do update set enabled = excluded.enabled, settings = excluded.settings`,
    [id, enabled, JSON.stringify(settings)],
  );

  if (enabled && !before.enabled) enqueueHook(ctx, plugin, 'onEnable');
  if (!enabled) {
    await dropSpaces(ctx, id);
    for (const upload of await ctx.em.find(LoosePhoto, { pluginId: id })) {
      enqueue(ctx, deletePhotoJob, { id: upload.id });
    }
  }
  audit(ctx, `${id}/${enabled ? 'enabled' : 'disabled'}`, null, Object.keys(given ?? {}));
  return { plugin, enabled, settings };
}

/** Turns on every plugin that needs no settings. */
export async function enableDefaultPlugins(ctx: TenantContext): Promise<void> {
  for (const { id, settings } of ctx.platform.plugins) {
    if (settings.safeParse({}).success) await configurePlugin(ctx, id, { enabled: true });
  }
}
