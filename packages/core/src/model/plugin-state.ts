import type { Role, Subject } from '@reunion/contracts';
import type { Plugin } from '@reunion/plugin-sdk/server';
import type { TenantScope } from '../platform/context.ts';
import { runSql } from '../platform/db/run-sql.ts';
import { sql } from '../platform/db/sql.ts';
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

const ROWS = sql`select plugin_id as id, enabled, settings, secrets from tenant_plugins`;

function stateOf(scope: TenantScope, plugin: Plugin, rows: Row[]): PluginState {
  const row = rows.find(({ id }) => id === plugin.id);
  const enabled = row?.enabled ?? false;
  const settings = { ...row?.settings, ...openSecrets(scope, plugin, row?.secrets ?? {}) };
  // Parsing fills in the defaults of settings that are newer than the row.
  return { plugin, enabled, settings: plugin.settings.safeParse(settings).data ?? settings };
}

export async function findPluginStates(scope: TenantScope): Promise<PluginState[]> {
  const rows = await runSql<Row>(scope, ROWS);
  return scope.platform.plugins.map((plugin) => stateOf(scope, plugin, rows));
}

export async function findPluginState(scope: TenantScope, plugin: Plugin): Promise<PluginState> {
  return stateOf(scope, plugin, await runSql<Row>(scope, ROWS));
}

export function accessOf({ plugin, settings }: PluginState): Role {
  return plugin.access?.(settings) ?? 'visitor';
}

export function concerns({ subjects }: Plugin, subject: Subject): boolean {
  return subjects?.includes(subject) ?? true;
}
