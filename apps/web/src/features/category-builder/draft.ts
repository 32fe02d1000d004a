import {
  type CategoryDefinition,
  type EditableCategory,
  hasOptions,
  optionLabelOf,
  type PropertyDefinition,
  type Translations,
} from '@reunion/contracts';
import { keyFrom, unused } from './key-from.ts';

export interface DraftOption {
  id: string;
  /** What reports store. A new option gets it from its label when it is saved. */
  value?: string;
  label: string;
  translations?: Translations;
}

export interface DraftProperty extends Omit<
  PropertyDefinition,
  'key' | 'options' | 'optionLabels'
> {
  id: string;
  /** A new property gets it from its label when it is saved. */
  key?: string;
  options: DraftOption[];
}

export interface Draft extends Omit<CategoryDefinition, 'properties'> {
  properties: DraftProperty[];
}

let made = 0;

export function newOption(label = ''): DraftOption {
  return { id: `option-${++made}`, label };
}

export function newProperty(): DraftProperty {
  const usual = {
    type: 'text',
    visibility: 'public',
    searchable: true,
    matching: 'attribute',
  } as const;
  return { id: `new-${++made}`, label: '', required: [], options: [], ...usual };
}

export function draftOfProperty(property: PropertyDefinition): DraftProperty {
  const { options = [], optionLabels: _, ...rest } = property;
  const id = `property-${property.key}`;
  return {
    ...rest,
    id,
    options: options.map((value, index) => ({
      id: `${id}-${index}`,
      ...optionLabelOf(property, value),
    })),
  };
}

export function draftOf(saved: EditableCategory): Draft {
  const { version: _version, archived: _archived, ...category } = saved;
  return { ...category, properties: category.properties.map(draftOfProperty) };
}

/** Those that were archived before, and those that this draft removes. */
export function archivedOf(draft: Draft, saved: EditableCategory): PropertyDefinition[] {
  return [...saved.properties, ...saved.archived].filter(
    ({ key }) => !draft.properties.some((property) => property.key === key),
  );
}

function optionsOf(
  drafts: DraftOption[],
  saved: PropertyDefinition | undefined,
): Pick<PropertyDefinition, 'options' | 'optionLabels'> {
  const renamed = saved?.optionLabels?.filter(({ value, label }) => value !== label) ?? [];
  // A value that has come to mean something else must not be given to a new option.
  const taken = [...drafts, ...renamed].flatMap(({ value }) => value ?? []);
  const options = drafts
    .filter(({ value, label }) => value ?? label.trim())
    .map(({ value, label, translations }) => {
      const stored = value ?? unused(label.trim(), taken);
      taken.push(stored);
      return { value: stored, label: label.trim(), translations };
    });
  const optionLabels = options.filter(
    ({ value, label, translations }) => value !== label || translations,
  );
  return {
    options: options.map(({ value }) => value),
    optionLabels: optionLabels.length > 0 ? optionLabels : undefined,
  };
}

export function definitionOf(draft: Draft, saved: EditableCategory): CategoryDefinition {
  const known = [...saved.properties, ...saved.archived];
  const taken = known.map(({ key }) => key);
  const properties = draft.properties.map((drafted) => {
    const { id: _, options, ...property } = drafted;
    const key = property.key ?? keyFrom(property.label, taken);
    taken.push(key);
    const before = known.find((other) => other.key === key);
    return { ...property, key, ...(hasOptions(property.type) && optionsOf(options, before)) };
  });
  return { ...draft, properties };
}
