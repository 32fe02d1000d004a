import {
  applyReportRules,
  type Audience,
  type CheckedFields,
  checkPerson,
  issue,
  type ReportFields,
} from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import type { Report } from '../../model/report.entity.ts';
import { isStaff } from '../../model/report.policy.ts';
import { type TenantScope, todayOf } from '../../platform/context.ts';

/** Applies the category's and the tenant's rules. `report.properties` is unset for a new report. */
export function checkReport(
  scope: TenantScope,
  report: Pick<Report, 'category' | 'direction'> & Partial<Pick<Report, 'properties'>>,
  fields: ReportFields & { audience?: Audience; comment?: string; keptAt?: string },
): CheckedFields {
  const { category, direction, properties } = report;
  const { country, placeLevels } = scope.tenant.settings;
  const byStaff = isStaff(scope.viewer);
  const byGuest = scope.viewer.role === 'visitor';
  const rules = {
    category,
    direction,
    byStaff,
    byGuest,
    country,
    placeLevels,
    today: todayOf(scope),
  };

  const { checked, issues } = applyReportRules(rules, fields, properties);
  if (!properties) {
    const { comment, photoCount = 0 } = fields;
    checkPerson(issues, rules, { ...checked, comment, photoCount });
  }
  if (fields.audience && !byStaff) issues.set('audience', issue('staff_only'));
  if (fields.keptAt !== undefined && !byStaff) issues.set('keptAt', issue('staff_only'));
  if (issues.size > 0) throw new Problem('invalid_input', {}, issues);
  return checked;
}
