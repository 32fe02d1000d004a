import type { JsonStore } from '@reunion/plugin-sdk/server';
import { clock } from '../../platform/clock.ts';
import { type TenantScope, transaction } from '../../platform/context.ts';

/** `plugin_values` is the tenant's own, and `platform_values` is shared by all. */
export function createJsonStore(
  scope: TenantScope,
  table: 'plugin_values' | 'platform_values',
  pluginId: string,
): JsonStore {
  const execute = (sql: string, params: unknown[]): Promise<{ value: unknown }[]> =>
    transaction(scope, ({ em }) => em.execute<{ value: unknown }[]>(sql, params));
  const upsert = `insert into ${table} as stored (plugin_id, key, value, expires_at)
    values (?, ?, ?, ?) on conflict on constraint ${table}_pkey
    do update set value = excluded.value, expires_at = excluded.expires_at`;

  const store: JsonStore = {
    async get(key, schema) {
      const [row] = await execute(
        `select value from ${table}
        where plugin_id = ? and key = ? and (expires_at is null or expires_at > ?)`,
        [pluginId, key, clock.now()],
      );
      return row && schema.parse(row.value);
    },
    async set(key, value, options) {
      const expiresAt = options ? clock.in(options.ttlSeconds * 1000) : null;
      await execute(upsert, [pluginId, key, JSON.stringify(value), expiresAt]);
    },
    async setIfAbsent(key, value, schema) {
      const params = [pluginId, key, JSON.stringify(value), null, clock.now()];
      await execute(`${upsert} where stored.expires_at <= ?`, params);
      return (await store.get(key, schema)) ?? value;
    },
  };
  return store;
}
