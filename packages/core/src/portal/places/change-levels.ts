import { type LevelsEffect, type PlaceSettings, publicPlaceDepth } from '@reunion/contracts';
import { Category } from '../../model/category.entity.ts';
import { changeSettings } from '../../model/change-settings.ts';
import { Report } from '../../model/report.entity.ts';
import { type TenantContext, type TenantScope, transaction } from '../../platform/context.ts';
import { sqlFilter } from '../../platform/db/text-filter.ts';
import { findSuppliedPlaces } from '../../reports/places/supplied-places.ts';
import { refreshReports } from '../categories/refresh-reports.ts';

export async function previewLevels(
  scope: TenantScope,
  levels: PlaceSettings,
): Promise<LevelsEffect> {
  const { tenant } = scope;
  const changed = { ...tenant, settings: { ...tenant.settings, ...levels } };
  const now = await findSuppliedPlaces(scope);
  const then = await findSuppliedPlaces({ ...scope, tenant: changed });
  const withdrawn = now.filter(({ name }) => !then.some((place) => place.name === name));

  const depth = levels.placeLevels.length;
  const deeperReports =
    depth < tenant.settings.placeLevels.length
      ? await transaction(scope, ({ em }) =>
          em.count(Report, {
            deletedAt: null,
            ...sqlFilter('jsonb_array_length(place) > ?', [depth]),
          }),
        )
      : 0;
  return { withdrawn: withdrawn.map(({ name }) => name), deeperReports };
}

/** No report is changed: one with more levels than remain keeps them all. */
export async function changeLevels(ctx: TenantContext, levels: PlaceSettings): Promise<void> {
  const changed = await changeSettings(ctx, levels);
  // Lists and filters read the setting itself, but what strangers see of a match is stored.
  if (publicPlaceDepth(ctx.tenant.settings) !== publicPlaceDepth(levels)) {
    for (const people of await ctx.em.find(Category, { subject: 'person' })) {
      refreshReports(changed, people);
    }
  }
}
