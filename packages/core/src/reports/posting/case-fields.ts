import { type Audience, type CaseFields, type FieldIssues, issue } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { findCounterpart } from '../../model/find-case.ts';
import { findPartnerPair } from '../../model/partners.ts';
import { Report } from '../../model/report.entity.ts';
import { isActive, isFoundPerson, isMissingPerson } from '../../model/report.policy.ts';
import { isYetToCome, type TenantContext, type TenantScope } from '../../platform/context.ts';

type Kind = Pick<Report, 'category' | 'direction'>;
type CaseColumns = Pick<Report, 'occurredTime' | 'urgent' | 'condition' | 'facility' | 'consent'>;

/** Adds the issues with what a report says of a person's case. `occurredOn` is as it will be. */
export function checkCaseFields(
  issues: FieldIssues,
  scope: TenantScope,
  report: Kind,
  fields: Partial<CaseFields>,
  occurredOn: string | undefined,
): void {
  for (const field of ['condition', 'facility'] as const)
    if (fields[field] && !isFoundPerson(report)) issues.set(field, issue('found_people_only'));
  if (fields.consent && !isMissingPerson(report))
    issues.set('consent', issue('missing_people_only'));
  if (occurredOn && isYetToCome(scope, occurredOn, fields.occurredTime))
    issues.set('occurredTime', issue('time_in_future'));
}

/** Gives the columns as they will be. What the fields leave out stays. */
export function caseColumnsAfter(before: CaseColumns, fields: Partial<CaseFields>): CaseColumns {
  const {
    occurredTime = before.occurredTime,
    urgent = before.urgent,
    condition = before.condition,
    facility = before.facility,
    consent = before.consent,
  } = fields;
  return { occurredTime, urgent, condition, facility, consent };
}

/** Nobody is to come upon the report of a dead relative in a list. */
export function requireFitAudience(
  report: Pick<Report, 'condition' | 'restrictedTo'>,
  asked: Audience | undefined,
): void {
  if (!asked || asked === 'staff') return;
  if (report.restrictedTo) throw new Problem('case_restricted');
  if (report.condition === 'deceased') throw new Problem('person_deceased');
}

/** A family that knows of the match would see it vanish, so that death must be an outcome. */
export async function requireFitCondition(
  ctx: TenantContext,
  report: Report,
  { condition = report.condition }: Partial<CaseFields>,
): Promise<void> {
  if ((condition === 'deceased') === (report.condition === 'deceased')) return;
  if (report.deathUntold) throw new Problem('death_untold');
  if (report.mergedIntoId) throw new Problem('report_merged');
  const pair = (await findCounterpart(ctx, report)) ?? (await findPartnerPair(ctx, report));
  if (pair && condition === 'deceased') throw new Problem('record_death_as_outcome');
  if (pair && isActive(report)) throw new Problem('death_untold');
}
