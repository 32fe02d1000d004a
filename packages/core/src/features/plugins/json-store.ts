import type { EntityManager } from '@mikro-orm/postgresql';
import type { Expiry, JsonStore } from '@reunion/plugin-sdk/server';
import { clock } from '../../platform/clock.ts';
import { type TenantScope, transaction } from '../../platform/context.ts';
import { takeLock } from '../../platform/db/locks.ts';

interface Row {
  key: string;
  value: unknown;
  expiresAt: Date | string | null;
}

const LIVE = '(expires_at is null or expires_at > ?)';
// A range, since under row-level security `like` would not use the index.
const UNDER = 'plugin_id = ? and key >= ? and key < ?';
const LAST_CHARACTER = '\u{10FFFF}';

function expiryOf(options?: Expiry): Date | null {
  return options ? clock.in(options.ttlSeconds * 1000) : null;
}

/** `plugin_values` is the tenant's own, and `platform_values` is shared by all. */
export function createJsonStore(
  scope: TenantScope,
  table: 'plugin_values' | 'platform_values',
  pluginId: string,
): JsonStore {
  const run = <Result>(work: (em: EntityManager) => Promise<Result>): Promise<Result> =>
    transaction(scope, ({ em }) => work(em));
  const under = (prefix: string): string[] => [pluginId, prefix, prefix + LAST_CHARACTER];

  const read = (em: EntityManager, key: string, lock = ''): Promise<Row[]> =>
    em.execute<Row[]>(
      `select key, value, expires_at as "expiresAt" from ${table}
      where plugin_id = ? and key = ? and ${LIVE} ${lock}`,
      [pluginId, key, clock.now()],
    );
  const write = async (
    em: EntityManager,
    { key, value, expiresAt }: Row,
    options?: Expiry,
  ): Promise<void> => {
    await em.execute(
      `insert into ${table} (plugin_id, key, value, expires_at, outlives_erasure)
      values (?, ?, ?, ?, ?) on conflict on constraint ${table}_pkey
      do update set value = excluded.value, expires_at = excluded.expires_at`,
      [pluginId, key, JSON.stringify(value), expiresAt, options?.outlivesErasure ?? false],
    );
  };
  const remove = async (em: EntityManager, key: string): Promise<void> => {
    await em.execute(`delete from ${table} where plugin_id = ? and key = ?`, [pluginId, key]);
  };

  const store: JsonStore = {
    async get(key, schema) {
      const [row] = await run((em) => read(em, key));
      return row && schema.parse(row.value);
    },
    set: (key, value, options) =>
      run((em) => write(em, { key, value, expiresAt: expiryOf(options) }, options)),
    setIfAbsent: (key, value, schema, options) =>
      store.update(key, schema, (stored) => stored ?? value, options),
    update: (key, schema, change, options) =>
      run(async (em) => {
        // A row lock alone would not keep two writers of a new key apart.
        const owner = table === 'plugin_values' ? scope.tenant.id : '';
        const name = `${owner} ${pluginId} ${key}`;
        await takeLock(em, name);
        const [row] = await read(em, key, 'for update');
        const value = change(row && schema.parse(row.value));
        const expiresAt = row ? row.expiresAt : expiryOf(options);
        if (value !== undefined) await write(em, { key, value, expiresAt }, options);
        else if (row) await remove(em, key);
        return value;
      }),
    delete: (key) => run((em) => remove(em, key)),
    async deleteAll(prefix) {
      await run((em) => em.execute(`delete from ${table} where ${UNDER}`, under(prefix)));
    },
    async count(prefix) {
      const sql = `select count(*)::int as count from ${table} where ${UNDER} and ${LIVE}`;
      const { count } = await run((em) =>
        em.execute<{ count: number }>(sql, [...under(prefix), clock.now()], 'get'),
      );
      return count;
    },
    async list(prefix, schema, { limit, cursor = LAST_CHARACTER }) {
      const rows = await run((em) =>
        em.execute<Row[]>(
          `select key, value from ${table} where ${UNDER} and ${LIVE} order by key desc limit ?`,
          [pluginId, prefix, prefix + cursor, clock.now(), limit + 1],
        ),
      );
      const last = rows.length > limit ? rows[limit - 1] : undefined;
      return {
        items: rows.slice(0, limit).map(({ value }) => schema.parse(value)),
        nextCursor: last?.key.slice(prefix.length) ?? null,
      };
    },
  };
  return store;
}
