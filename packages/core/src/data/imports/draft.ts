import {
  applyReportRules,
  type Audience,
  type FieldIssues,
  issue,
  newReportSchema,
} from '@reunion/contracts';
import type { Report } from '../../model/report.entity.ts';
import type { TenantScope } from '../../platform/context.ts';
import { mergeContact } from '../../reports/posting/contact.ts';
import { defaultAudience } from '../../reports/posting/insert-report.ts';
import { withRemovedOptions } from '../sheet-columns/option-names.ts';
import type { Plan } from './import-plan.ts';

type Content = 'occurredOn' | 'place' | 'comment' | 'properties' | 'contact' | 'keptAt';

/** A report as it will be stored. */
export type Draft = Pick<
  Report,
  Content | 'category' | 'direction' | 'status' | 'outcome' | 'audience' | 'officeId'
> & {
  reference: string | null;
  photos: string[];
};

/** Puts what a row or a record gives through the rules that a report by staff has to pass. */
export function checkDraft(
  scope: TenantScope,
  { job, today }: Plan,
  { category, direction }: Pick<Report, 'category' | 'direction'>,
  given: Partial<Record<Content, unknown>> & { audience?: Audience },
  issues: FieldIssues,
): Draft | undefined {
  const note = (field: string, packed: string): unknown =>
    issues.has(field) || issues.set(field, packed);
  if (!category.enabled) note('category', issue('category_off'));

  const { data, error } = newReportSchema.safeParse({
    category: category.key,
    direction,
    ...given,
  });
  for (const { path, message } of error?.issues ?? []) note(path.join('.'), message);
  const { country, placeLevels } = scope.tenant.settings;
  const rules = {
    category: withRemovedOptions(category),
    direction,
    byStaff: true,
    country,
    placeLevels,
    today,
  };
  const applied = applyReportRules(rules, data ?? { properties: Object(given.properties) });
  for (const [field, packed] of applied.issues) note(field, packed);
  if (!data || issues.size > 0) return undefined;

  const { properties, place = [], contact } = applied.checked;
  const subject = { category, direction, properties, needsReview: false };

  return {
    category,
    direction,
    properties,
    occurredOn: data.occurredOn,
    place,
    comment: data.comment,
    contact: mergeContact(null, contact),
    keptAt: data.keptAt ?? '',
    officeId: null,
    audience: data.audience ?? defaultAudience(scope, subject, job.options.audience),
    status: 'open',
    outcome: null,
    reference: null,
    photos: [],
  };
}
