import { hasOptions, type PropertyDefinition, type PropertyType } from '@reunion/contracts';
import { type DraftProperty, newOption } from './draft.ts';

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

const PERSONAL: PropertyType[] = ['phone', 'email', 'identifier'];

/** What follows from choosing a type. Only a new property's visibility is chosen for it. */
export function retype(property: DraftProperty, type: PropertyType): Partial<DraftProperty> {
  const isNew = property.key === undefined;
  const parts = MATCHING_OF[type];
  return {
    type,
    matching: !isNew && parts.includes(property.matching) ? property.matching : parts[0],
    ...(isNew && PERSONAL.includes(type) && { visibility: 'staff' }),
    ...(hasOptions(type) && property.options.length === 0 && { options: [newOption()] }),
    min: undefined,
    max: undefined,
    whole: undefined,
    past: undefined,
  };
}
