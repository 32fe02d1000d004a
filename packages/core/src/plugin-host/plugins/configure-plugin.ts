import { isDeepStrictEqual } from 'node:util';
import type { AuditDetail } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import * as z from 'zod';
import { changesBetween } from '../../model/audit-details.ts';
import { audit, auditDetails } from '../../model/audit.ts';
import { findPluginStates, type PluginState } from '../../model/plugin-state.ts';
import { sealSecrets, withoutSecrets } from '../../model/secret-settings.ts';
import type { TenantContext } from '../../platform/context.ts';
import { takeLock } from '../../platform/db/locks.ts';
import { parseInput } from '../../platform/http/parse-input.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { LoosePhoto } from '../../reports/photos/loose-photo.entity.ts';
import { deletePhotoJob } from '../../reports/photos/loose-photos.ts';
import { dropSpaces } from '../embeddings/drop-spaces.ts';
import { enqueueHook, waitForUnheardChanges } from './plugin-events.ts';

type Settings = PluginState['settings'];

/** A setting that is left out is kept, and one that is null is cleared. */
function settingsAfter({ plugin, settings }: PluginState, given: Settings = {}): Settings {
  const entries = Object.entries({ ...settings, ...given }).filter(([key]) =>
    // A stored setting that the plugin no longer has is dropped, or it would refuse every save.
    Object.hasOwn(given, key) ? given[key] !== null : Object.hasOwn(plugin.settings.shape, key),
  );
  return parseInput(plugin.settings, Object.fromEntries(entries), ['settings']);
}

/** Switches, numbers and choices. Free text could be about a person. */
function detailsOf({ plugin, settings: before }: PluginState, after: Settings): AuditDetail[] {
  const choices = Object.entries(plugin.settings.shape).flatMap(([key, schema]) =>
    'enum' in z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) ? key : [],
  );
  return changesBetween(withoutSecrets(plugin, before), withoutSecrets(plugin, after), choices);
}

async function deleteWhatItHeld(ctx: TenantContext, pluginId: string): Promise<void> {
  await dropSpaces(ctx, pluginId);
  for (const upload of await ctx.em.find(LoosePhoto, { pluginId })) {
    enqueue(ctx, deletePhotoJob, { id: upload.id });
  }
}

export async function configurePlugin(
  ctx: TenantContext,
  id: string,
  { enabled, settings: given }: { enabled: boolean; settings?: Settings },
): Promise<PluginState> {
  // Two admins take turns, so that each sees what the other did.
  await takeLock(ctx.em, `${ctx.tenant.id} plugins`);
  const before = (await findPluginStates(ctx)).find(({ plugin }) => plugin.id === id);
  if (!before) throw new Problem('not_found');

  const { plugin } = before;
  const settings = (given ?? enabled) ? settingsAfter(before, given) : before.settings;
  const stored = [withoutSecrets(plugin, settings), sealSecrets(ctx, plugin, settings)];
  await ctx.em.execute(
    `insert into tenant_plugins (plugin_id, enabled, settings, secrets) values (?, ?, ?, ?)
    on conflict (tenant_id, plugin_id) do update
    set enabled = excluded.enabled, settings = excluded.settings, secrets = excluded.secrets`,
    [id, enabled, ...stored.map((values) => JSON.stringify(values))],
  );

  const changed = Object.keys(given ?? {}).filter(
    (key) => !isDeepStrictEqual(settings[key], before.settings[key]),
  );
  const details = detailsOf(before, settings).filter(({ name }) => changed.includes(name));
  if (changed.length > 0) auditDetails(ctx, `${id}/configured`, null, details, changed);
  if (enabled !== before.enabled) audit(ctx, `${id}/${enabled ? 'enabled' : 'disabled'}`, null);

  if (!enabled) await deleteWhatItHeld(ctx, id);
  if (enabled && !before.enabled) {
    enqueueHook(ctx, plugin, 'onEnable');
    await waitForUnheardChanges(ctx);
  }
  return { plugin, enabled, settings };
}

/** Turns on every plugin that needs no settings. */
export async function enableDefaultPlugins(ctx: TenantContext): Promise<void> {
  for (const { id, settings } of ctx.platform.plugins) {
    if (settings.safeParse({}).success) await configurePlugin(ctx, id, { enabled: true });
  }
}
