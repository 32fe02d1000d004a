import type { Direction, PropertyDefinition, Subject } from './categories.ts';

/** What only a thing's owner knows. Every category of items starts with these. */
export const PRIVATE_DETAILS: PropertyDefinition[] = [
  {
    key: 'contents',
    label: 'Contents',
    type: 'longText',
    visibility: 'staff',
    required: [],
    searchable: true,
  },
  // Text, since a wallet may hold several currencies.
  {
    key: 'money',
    label: 'Amount of money',
    type: 'text',
    visibility: 'staff',
    required: [],
    searchable: false,
  },
  {
    key: 'serialNumber',
    label: 'Serial number',
    type: 'identifier',
    visibility: 'staff',
    required: [],
    searchable: true,
    matching: 'identifier',
  },
];

/** False once a portal has shown it to more people. */
export function isPrivateDetail({ key, visibility }: PropertyDefinition): boolean {
  return visibility === 'staff' && PRIVATE_DETAILS.some((detail) => detail.key === key);
}

/** It can be claimed, so some of what is known of it is kept back to check a claim against. */
export function isFoundThing(report: {
  direction: Direction;
  category: { subject: Subject };
}): boolean {
  return report.direction === 'found' && report.category.subject !== 'person';
}
