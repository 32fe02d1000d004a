import {
  hasOptions,
  MATCHING_OF,
  type PropertyDefinition,
  type PropertyType,
} from '@reunion/contracts';
import { type DraftProperty, newOption } from './draft.ts';

const PERSONAL: PropertyType[] = ['phone', 'email', 'identifier'];

/** What follows from choosing a type. Going back to the saved one brings its settings back. */
export function retype(
  property: DraftProperty,
  saved: PropertyDefinition | undefined,
  type: PropertyType,
): Partial<DraftProperty> {
  const same = saved?.type === type ? saved : undefined;
  const parts = MATCHING_OF[type];
  const keepsPart = saved && (same ?? parts.includes(saved.matching));
  return {
    type,
    matching: keepsPart ? saved.matching : parts[0],
    ...(!saved && PERSONAL.includes(type) && { visibility: 'staff' }),
    ...(hasOptions(type) && property.options.length === 0 && { options: [newOption()] }),
    min: same?.min,
    max: same?.max,
    whole: same?.whole,
    past: same?.past,
  };
}
