import { categorySchema, type CategoryDefinition, hasOptions, issue } from '@reunion/contracts';
import type { Draft } from './draft.ts';

/** Packed issues by the id of their field. */
export type Issues = Map<string, string>;

const FIELD_OF: Record<string, string> = { key: 'label', optionLabels: 'options' };

/** Paths name a property by its place, which changes. Its fields' ids do not. */
export function byFieldId(draft: Draft, issues: Iterable<[path: string, packed: string]>): Issues {
  return new Map(
    [...issues].map(([path, packed]) => {
      const [top = '', index, field = 'label'] = path.split('.');
      const property = top === 'properties' ? draft.properties[Number(index)] : undefined;
      return [property ? `${property.id}.${FIELD_OF[field] ?? field}` : top, packed];
    }),
  );
}

/** The server's own schema, and a check that people can tell the options apart. */
export function issuesOf(draft: Draft, definition: CategoryDefinition): Issues {
  const faults = categorySchema.safeParse(definition).error?.issues ?? [];
  const issues = byFieldId(
    draft,
    faults.map(({ path, message }) => [path.join('.'), message]),
  );
  for (const { id, type, options } of draft.properties) {
    const labels = options.flatMap(({ label }) => label.trim().toLowerCase() || []);
    if (hasOptions(type) && new Set(labels).size < labels.length) {
      issues.set(`${id}.options`, issue('option_repeated'));
    }
  }
  return issues;
}
