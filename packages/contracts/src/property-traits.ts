// Cards read this file, so it imports no schema.

import type { OptionLabel, PropertyDefinition, PropertyType, Subject } from './categories.ts';
import type { PropertyValue } from './property-values.ts';

export function hasOptions(type: PropertyType): boolean {
  return type === 'select' || type === 'multiSelect';
}

export function isIdentifier({
  type,
  matching,
}: Pick<PropertyDefinition, 'type' | 'matching'>): boolean {
  return type === 'identifier' || matching === 'identifier';
}

type Matching = PropertyDefinition['matching'];

/** The parts that each type can play in matching, the usual one first. */
export const MATCHING_OF: Record<PropertyType, Matching[]> = {
  text: ['attribute', 'name', 'identifier', undefined],
  longText: [undefined, 'attribute'],
  number: [undefined, 'attribute'],
  date: [undefined, 'attribute'],
  boolean: ['attribute', undefined],
  select: ['attribute', undefined],
  multiSelect: ['attribute', undefined],
  phone: ['attribute', 'identifier', undefined],
  email: ['attribute', undefined],
  identifier: ['identifier', undefined],
};

export function optionLabelOf(
  { optionLabels }: Pick<PropertyDefinition, 'optionLabels'>,
  value: string,
): OptionLabel {
  return optionLabels?.find((option) => option.value === value) ?? { value, label: value };
}

/** A report may keep a choice that its property no longer offers. */
export function withOptionsOf(
  definition: PropertyDefinition,
  stored: PropertyValue | undefined,
): PropertyDefinition {
  if (stored === undefined || !hasOptions(definition.type)) return definition;
  const options = [...(definition.options ?? []), ...[stored].flat().map(String)];
  return { ...definition, options: [...new Set(options)] };
}

export type Safeguard = 'age' | 'dateOfBirth' | 'documentNumber';

/** What no tenant may change about the properties that safety rests on. */
export const SAFEGUARDS: Record<
  Safeguard,
  { type?: PropertyType; staffOnly: boolean; removable: boolean }
> = {
  age: { type: 'number', staffOnly: false, removable: false },
  dateOfBirth: { type: 'date', staffOnly: true, removable: false },
  documentNumber: { staffOnly: true, removable: true },
};

export function safeguardOf(
  subject: Subject,
  property: Pick<PropertyDefinition, 'key' | 'type' | 'matching'>,
): Safeguard | undefined {
  const { key } = property;
  if (subject === 'person' && (key === 'age' || key === 'dateOfBirth')) return key;
  const isNumber = key === 'documentNumber' || isIdentifier(property);
  return subject === 'document' && isNumber ? 'documentNumber' : undefined;
}
