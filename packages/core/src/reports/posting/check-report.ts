import {
  applyReportRules,
  type CaseFields,
  type CheckedFields,
  checkPerson,
  issue,
  type NewReport,
  type ReportFields,
} from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import type { Report } from '../../model/report.entity.ts';
import { isStaff } from '../../model/report.policy.ts';
import { type TenantScope, todayOf } from '../../platform/context.ts';
import { checkCaseFields } from './case-fields.ts';

const FOR_STAFF = [
  'audience',
  'keptAt',
  'officeId',
  'containerId',
  'urgent',
  'condition',
  'facility',
] as const;

/** Applies the category's and the tenant's rules. `report.properties` is unset for a new report. */
export function checkReport(
  scope: TenantScope,
  report: Pick<Report, 'category' | 'direction'> &
    Partial<Pick<Report, 'properties' | 'occurredOn'>>,
  fields: ReportFields &
    Partial<CaseFields & Pick<NewReport, 'comment' | (typeof FOR_STAFF)[number]>>,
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
  checkCaseFields(issues, scope, report, fields, checked.occurredOn ?? report.occurredOn);
  for (const field of byStaff ? [] : FOR_STAFF)
    if (fields[field] !== undefined) issues.set(field, issue('staff_only'));
  if (issues.size > 0) throw new Problem('invalid_input', {}, issues);
  return checked;
}
