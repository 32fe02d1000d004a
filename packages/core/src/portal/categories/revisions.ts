import { isDeepStrictEqual } from 'node:util';
import { hasOptions, optionLabelOf, type PropertyDefinition } from '@reunion/contracts';
import type { Category } from '../../model/category.entity.ts';

/** One property, before and after an edit. */
export interface Revision {
  /** Unset for a new property. */
  before: PropertyDefinition | undefined;
  after: PropertyDefinition;
  /** Whether it comes back from the archive. */
  restored: boolean;
}

/** Reports that chose a removed option go on showing what it was last called. */
function keepingLabels(
  before: PropertyDefinition | undefined,
  after: PropertyDefinition,
): PropertyDefinition {
  const { type, options = [], optionLabels = [] } = after;
  if (!before || !hasOptions(type)) return after;

  const named = new Set([...options, ...optionLabels.map(({ value }) => value)]);
  const labelled = before.optionLabels?.map(({ value }) => value) ?? [];
  const kept = [...new Set([...(before.options ?? []), ...labelled])]
    .filter((value) => !named.has(value))
    .map((value) => optionLabelOf(before, value));
  if (kept.length === 0) return after;
  return { ...after, optionLabels: [...optionLabels, ...kept] };
}

/** In the order of the edit. */
export function revisionsOf(category: Category, properties: PropertyDefinition[]): Revision[] {
  return properties.map((property) => {
    const archived = category.archived.find(({ key }) => key === property.key);
    const before = archived ?? category.properties.find(({ key }) => key === property.key);
    return { before, after: keepingLabels(before, property), restored: archived !== undefined };
  });
}

export function isChange({ before, after, restored }: Revision): boolean {
  return restored || !isDeepStrictEqual(before, after);
}

function bearingsOf(property: PropertyDefinition): object {
  const { label, translations, type, visibility, searchable, matching, optionLabels } = property;
  return {
    type,
    visibility,
    searchable,
    matching,
    optionLabels,
    inReasons: matching && [label, translations],
  };
}

/** Whether the terms or the matches of stored reports can differ. No report has a new property. */
export function bearsOnReports({ before, after, restored }: Revision): boolean {
  if (!before) return false;
  return restored || !isDeepStrictEqual(bearingsOf(before), bearingsOf(after));
}
