import { v7 as newId } from 'uuid';
import { audit } from '../../model/audit.ts';
import { findViewer, lockUser } from '../../model/users.ts';
import type { TenantContext } from '../../platform/context.ts';
import { type Sql, sql } from '../../platform/db/sql.ts';
import { fold } from '../../platform/spelling.ts';
import type { PlacePath } from '../../reports/places/place-key.ts';

/** One lies in the other. A level that either leaves empty is any place. */
function overlap(one: PlacePath, other: PlacePath): boolean {
  return one.every((name, level) => !name || !other[level] || fold(name) === fold(other[level]));
}

export function withoutEmptyEnd(place: PlacePath): string[] {
  return place.slice(0, place.findLastIndex(Boolean) + 1);
}

export async function findAreas({ em, viewer }: TenantContext): Promise<string[][]> {
  const rows = await em.execute<{ place: string[] }[]>(
    'select place from alert_areas where user_id = ? order by id',
    [viewer.userId],
  );
  return rows.map(({ place }) => place);
}

export async function setAreas(ctx: TenantContext, places: PlacePath[]): Promise<void> {
  const { id } = await lockUser(ctx, (await findViewer(ctx)).id);
  await ctx.em.execute('delete from alert_areas where user_id = ?', [id]);
  for (const place of places) {
    await ctx.em.execute(
      'insert into alert_areas (id, user_id, place) values (?, ?, ?) on conflict do nothing',
      [newId(), id, JSON.stringify(withoutEmptyEnd(place))],
    );
  }
  audit(ctx, 'alerts.updated', null, ['areas']);
}

/** Many people ask for few places, so those are compared here, and their people found in SQL. */
async function findAreasAt({ em }: TenantContext, place: PlacePath): Promise<string[][]> {
  const rows = await em.execute<{ place: string[] }[]>('select distinct place from alert_areas');
  return rows.map((row) => row.place).filter((area) => overlap(area, place));
}

/** Holds for the rows of `users` that have asked for the alerts of this place. */
export async function subscribedTo(ctx: TenantContext, place: PlacePath): Promise<Sql> {
  const areas = JSON.stringify(await findAreasAt(ctx, place));
  return sql`disabled_at is null and id in (
    select user_id from alert_areas where place in (select jsonb_array_elements(${areas}::jsonb)))`;
}

export async function renameInAlertAreas(
  { em }: TenantContext,
  path: PlacePath,
  name: string,
): Promise<void> {
  const level = path.length - 1;
  const rows = await em.execute<{ place: string[] }[]>('select distinct place from alert_areas');
  for (const { place } of rows.filter((row) => row.place[level] && overlap(row.place, path))) {
    const [before, after] = [place, place.with(level, name)].map((one) => JSON.stringify(one));
    // Someone may have asked for it by its new name already.
    await em.execute(
      `update alert_areas old set place = ?::jsonb where place = ?::jsonb
      and not exists (select from alert_areas where user_id = old.user_id and place = ?::jsonb)`,
      [after, before, after],
    );
  }
}
