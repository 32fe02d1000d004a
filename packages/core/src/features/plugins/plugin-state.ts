import type { Role, Subject } from '@reunion/contracts';
import type { Plugin } from '@reunion/plugin-sdk/server';
import { type TenantContext, type TenantScope, transaction } from '../../platform/context.ts';
import { openSecrets } from './secret-settings.ts';

/** An installed plugin as one tenant has set it. One that it never set is off. */
export interface PluginState {
  plugin: Plugin;
  enabled: boolean;
  /** With the secret ones in the clear. */
  settings: Record<string, unknown>;
}

interface Row extends Omit<PluginState, 'plugin'> {
  id: string;
  secrets: Record<string, string>;
}

export async function findPluginStates(ctx: TenantContext): Promise<PluginState[]> {
  const rows = await ctx.em.execute<Row[]>(
    'select plugin_id as id, enabled, settings, secrets from tenant_plugins',
  );
  return ctx.platform.plugins.map((plugin) => {
    const row = rows.find(({ id }) => id === plugin.id);
    const enabled = row?.enabled ?? false;
    const settings = { ...row?.settings, ...openSecrets(ctx, plugin, row?.secrets ?? {}) };
    // Parsing fills in the defaults of settings that are newer than the row.
    return { plugin, enabled, settings: plugin.settings.safeParse(settings).data ?? settings };
  });
}

export async function findPluginState(scope: TenantScope, plugin: Plugin): Promise<PluginState> {
  const states = await transaction(scope, findPluginStates);
  const state = states.find((candidate) => candidate.plugin === plugin);
  if (!state) throw new Error(`The plugin ${plugin.id} is not installed`);
  return state;
}

export function accessOf({ plugin, settings }: PluginState): Role {
  return plugin.access?.(settings) ?? 'visitor';
}

export function concerns({ subjects }: Plugin, subject: Subject): boolean {
  return subjects?.includes(subject) ?? true;
}
