import {
  type CategoryDefinition,
  type FieldIssues,
  issue,
  withoutInvisible,
} from '@reunion/contracts';
import { inEveryLanguage, type Labelled } from '@reunion/contracts/labels/built-in';
import { Problem } from '@reunion/contracts/server';
import { Category } from '../../model/category.entity.ts';
import type { TenantContext } from '../../platform/context.ts';
import { fold } from '../../platform/spelling.ts';

type Named = Pick<CategoryDefinition, 'key' | 'name' | 'translations' | 'properties'>;

function spellingsOf(labelled: Labelled | undefined): string[] {
  if (!labelled) return [];
  return inEveryLanguage(labelled).map((name) => fold(withoutInvisible(name)).replaceAll(' ', ''));
}

function labelOf({ name, translations }: Named): Labelled {
  return { label: name, translations };
}

interface Clash {
  other: string;
  inTranslation: boolean;
}

/** Only a name that is new counts, so that namesakes which are stored already can be edited. */
function findClash(
  own: Labelled,
  before: Labelled | undefined,
  others: Labelled[],
): Clash | undefined {
  const had = spellingsOf(before);
  const added = spellingsOf(own).filter((name) => !had.includes(name));
  for (const other of others) {
    const shared = spellingsOf(other).find((name) => added.includes(name));
    if (shared === undefined) continue;
    const inTranslation = !spellingsOf({ label: own.label }).includes(shared);
    return { other: other.label, inTranslation };
  }
  return undefined;
}

function checkLabels(issues: FieldIssues, { properties }: Named, stored: Named | undefined): void {
  const storedAs = (key: string): Labelled | undefined =>
    stored?.properties.find((property) => property.key === key);

  for (const [index, property] of properties.entries()) {
    // Of two that take a name at once, the later is refused. One that had it before keeps it.
    const others = properties.flatMap((other, at): Labelled | [] => {
      if (at <= index) return at < index ? other : [];
      const had = spellingsOf(storedAs(other.key));
      const kept = spellingsOf(other).filter((name) => had.includes(name));
      return spellingsOf(property).some((name) => kept.includes(name)) ? other : [];
    });
    const clash = findClash(property, storedAs(property.key), others);
    if (!clash) continue;
    const field = `properties.${index}.${clash.inTranslation ? 'translations' : 'label'}`;
    issues.set(field, issue('label_taken', { other: clash.other }));
  }
}

/**
 * Refuses a name that a reader, or a sheet's header, could not tell from another in some language.
 * The caller holds `lockDefinitions`.
 */
export async function requireDistinctNames(
  { em }: TenantContext,
  category: Named,
  stored?: Named,
): Promise<void> {
  const issues: FieldIssues = new Map();
  const others = await em.find(Category, { key: { $ne: category.key } });
  const clash = findClash(labelOf(category), stored && labelOf(stored), others.map(labelOf));
  if (clash) {
    const field = clash.inTranslation ? 'translations' : 'name';
    issues.set(field, issue('category_name_taken', { other: clash.other }));
  }
  checkLabels(issues, category, stored);
  if (issues.size > 0) throw new Problem('invalid_input', {}, issues);
}
