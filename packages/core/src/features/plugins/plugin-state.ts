import type { Role } from '@reunion/contracts';
import type { Plugin } from '@reunion/plugin-sdk/server';
import { type TenantContext, type TenantScope, transaction } from '../../platform/context.ts';

/** An installed plugin as one tenant has set it. One that it never set is off. */
export interface PluginState {
  plugin: Plugin;
  enabled: boolean;
  settings: Record<string, unknown>;
}

export async function findPluginStates(ctx: TenantContext): Promise<PluginState[]> {
  const rows = await ctx.em.execute<(Omit<PluginState, 'plugin'> & { id: string })[]>(
    'select plugin_id as id, enabled, settings from tenant_plugins',
  );
  return ctx.platform.plugins.map((plugin) => {
    const { enabled = false, settings = {} } = rows.find(({ id }) => id === plugin.id) ?? {};
    // Parsing fills in the defaults of settings that are newer than the row.
    return { plugin, enabled, settings: plugin.settings.safeParse(settings).data ?? settings };
  });
}

export async function findEnabledPlugin(
  scope: TenantScope,
  plugin: Plugin,
): Promise<PluginState | undefined> {
  const states = await transaction(scope, findPluginStates);
  return states.find((state) => state.plugin === plugin && state.enabled);
}

export function accessOf({ plugin, settings }: PluginState): Role {
  return plugin.access?.(settings) ?? 'visitor';
}
