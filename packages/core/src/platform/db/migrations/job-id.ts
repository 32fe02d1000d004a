/**
 * A version 7 id for an outbox row, whose id tells its age. PostgreSQL makes such ids only from
 * version 18 on. Migrations run this, so like them it never changes.
 */
export const UUID_V7 = `(lpad(to_hex((extract(epoch from now()) * 1000)::bigint), 12, '0') || '7'
  || right(replace(gen_random_uuid()::text, '-', ''), 19))::uuid`;
