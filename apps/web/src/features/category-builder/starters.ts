import { type NewCategory, PRIVATE_DETAILS, type Subject } from '@reunion/contracts';

const NAME = { type: 'text', visibility: 'public', searchable: true, matching: 'name' } as const;

/** What a new category starts with. The built-in keys and labels bring their translations along. */
export const STARTERS: Record<Subject, Pick<NewCategory, 'properties' | 'nameRequired'>> = {
  item: {
    properties: [
      { key: 'title', label: 'What is it?', required: true, ...NAME },
      ...PRIVATE_DETAILS,
    ],
  },
  document: {
    properties: [
      { key: 'nameOnDocument', label: 'Name on Document', required: true, ...NAME },
      {
        key: 'documentNumber',
        label: 'Document Number',
        type: 'identifier',
        visibility: 'staff',
        searchable: true,
        matching: 'identifier',
      },
    ],
  },
  person: {
    nameRequired: ['lost'],
    properties: [
      { key: 'firstName', label: 'First Name', ...NAME },
      { key: 'lastName', label: 'Last Name', ...NAME },
      {
        key: 'age',
        label: 'Age',
        type: 'number',
        min: 0,
        max: 130,
        whole: true,
        visibility: 'public',
        matching: 'attribute',
      },
    ],
  },
};
