import { isDeepStrictEqual } from 'node:util';
import {
  AUDIENCES,
  type AuditDetail,
  type CategoryEdit,
  issue,
  type PropertyDefinition,
} from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/contracts/server';
import { changesBetween } from '../../model/audit-details.ts';
import { auditDetails } from '../../model/audit.ts';
import type { Category } from '../../model/category.entity.ts';
import { findCategory } from '../../model/find-category.ts';
import { lockDefinitions } from '../../model/locks.ts';
import type { TenantContext } from '../../platform/context.ts';
import { announceCategoryChange } from '../../plugin-host/plugins/plugin-events.ts';
import { requireSafeguards } from '../../reports/categories/safeguards.ts';
import {
  convertStoredValues,
  countReportsHolding,
  type InTheWay,
} from '../../reports/categories/stored-values.ts';
import { requireDistinctNames } from './distinct-names.ts';
import { refreshReports } from './refresh-reports.ts';
import { bearsOnReports, isChange, type Revision, revisionsOf } from './revisions.ts';
import { withdrawValues } from './withdraw-values.ts';

const PLAIN_FIELDS = [
  'name',
  'translations',
  'nameRequired',
  'photoRequired',
  'fullPlaceRequired',
  'expiresAfterDays',
  'deletesAfterDays',
  'holdDays',
] as const;

function requireMeantRestores(revisions: Revision[], restore: string[]): void {
  const index = revisions.findIndex(
    ({ restored, after }) => restored && !restore.includes(after.key),
  );
  if (index >= 0) throw invalidField(`properties.${index}.key`, issue('key_archived'));
}

function issueOf({ count, first }: InTheWay): string {
  const named = first.map(({ reference }) => reference);
  const references = [...named, ...(count > named.length ? ['…'] : [])].join(', ');
  // No search finds these, so the admin is told where they are.
  const deleted = first.flatMap(({ reference, isDeleted }) => (isDeleted ? reference : []));
  return deleted.length > 0
    ? issue('deleted_values_in_the_way', { count, references, deleted: deleted.join(', ') })
    : issue('values_in_the_way', { count, references });
}

async function convertTypes(
  ctx: TenantContext,
  category: Category,
  revisions: Revision[],
): Promise<void> {
  const issues = new Map<string, string>();
  for (const [index, { before, after }] of revisions.entries()) {
    if (!before || before.type === after.type) continue;
    const inTheWay = await convertStoredValues(ctx, category, before, after);
    if (inTheWay) issues.set(`properties.${index}.type`, issueOf(inTheWay));
  }
  if (issues.size > 0) throw new Problem('invalid_input', {}, issues);
}

/** People gave those answers on the promise of a narrower audience. */
async function refuseWidening(
  ctx: TenantContext,
  category: Category,
  revisions: Revision[],
): Promise<void> {
  const widened = [];
  for (const { before, after } of revisions) {
    const wider =
      before && AUDIENCES.indexOf(after.visibility) < AUDIENCES.indexOf(before.visibility);
    if (wider && (await countReportsHolding(ctx, category, [after.key])) > 0) widened.push(after);
  }
  if (widened.length === 0) return;

  const count = await countReportsHolding(
    ctx,
    category,
    widened.map(({ key }) => key),
  );
  throw new Problem('wider_unconfirmed', {
    labels: widened.map(({ label }) => label).join(', '),
    count,
  });
}

function changedFields(category: Category, edit: CategoryEdit, revisions: Revision[]): string[] {
  const before = category.properties.map(({ key }) => key);
  const after = edit.properties.map(({ key }) => key);
  const edited = revisions.filter(isChange).map((revision) => revision.after.key);
  const removed = before.filter((key) => !after.includes(key));
  const reordered = !isDeepStrictEqual(
    before.filter((key) => after.includes(key)),
    after.filter((key) => before.includes(key)),
  );
  return [
    ...PLAIN_FIELDS.filter((field) => !isDeepStrictEqual(category[field], edit[field])),
    ...[...edited, ...removed].map((key) => `properties.${key}`),
    ...(reordered ? ['order'] : []),
  ];
}

/** Of a property, who may see it: null while the category does not have it. */
function detailsOf(category: Category, edit: CategoryEdit, revisions: Revision[]): AuditDetail[] {
  const plain = (source: Category | CategoryEdit): Record<string, unknown> =>
    Object.fromEntries(PLAIN_FIELDS.map((field) => [field, source[field]]));
  const keys = new Set([...category.properties, ...edit.properties].map(({ key }) => key));
  const audiences = [...keys].map((key) => ({
    name: `properties.${key}`,
    before: category.properties.find((each) => each.key === key)?.visibility ?? null,
    value: revisions.find(({ after }) => after.key === key)?.after.visibility ?? null,
  }));
  return [
    ...changesBetween(plain(category), plain(edit), PLAIN_FIELDS),
    ...audiences.filter(({ before, value }) => before !== value),
  ];
}

/** No stored value is lost: a removed property is archived, and a new type must fit every value. */
export async function editCategory(
  ctx: TenantContext,
  key: string,
  given: CategoryEdit,
): Promise<Category> {
  await lockDefinitions(ctx);
  const category = await findCategory(ctx, key);
  const edit = { ...given, holdDays: given.holdDays ?? category.holdDays };
  const { version, restore, confirmWider, ...definition } = edit;
  if (category.version !== version) throw new Problem('category_changed');

  const revisions = revisionsOf(category, edit.properties);
  const fields = changedFields(category, edit, revisions);
  if (fields.length === 0) return category;
  const details = detailsOf(category, edit, revisions);

  const earlier = [...category.archived, ...category.properties];
  requireMeantRestores(revisions, restore);
  await requireDistinctNames(ctx, { ...edit, key }, category);
  requireSafeguards(category.subject, edit.properties, earlier);
  await convertTypes(ctx, category, revisions);
  if (!confirmWider) await refuseWidening(ctx, category, revisions);

  const properties = revisions.map(({ after }) => after);
  const isGone = ({ key: own }: PropertyDefinition): boolean =>
    !properties.some((one) => one.key === own);
  const before = category.properties;
  const archived = earlier.filter(isGone);
  Object.assign(category, definition, { properties, archived, version: version + 1 });

  await withdrawValues(ctx, category, before);
  if (before.some(isGone) || revisions.some(bearsOnReports)) {
    refreshReports(ctx, category);
    await announceCategoryChange(ctx, category.subject);
  }
  auditDetails(ctx, 'category.updated', category.id, details, fields);
  return category;
}
