import {
  type CategoryDefinition,
  categorySchema,
  type NewCategory,
  PRIVATE_DETAILS,
} from '@reunion/contracts';

const NAME = { type: 'text', visibility: 'public', searchable: true, matching: 'name' } as const;
const ATTRIBUTE = { visibility: 'public', matching: 'attribute' } as const;
const SEARCHABLE = { visibility: 'public', searchable: true } as const;

const person: NewCategory = {
  key: 'person',
  name: 'Person',
  subject: 'person',
  // Someone who is found may be unable to give a name.
  nameRequired: ['lost'],
  photoRequired: ['lost'],
  properties: [
    { key: 'firstName', label: 'First Name', ...NAME },
    { key: 'lastName', label: 'Last Name', ...NAME },
    { key: 'age', label: 'Age', type: 'number', min: 0, max: 130, whole: true, ...ATTRIBUTE },
    {
      key: 'dateOfBirth',
      label: 'Date of Birth',
      type: 'date',
      past: true,
      ...ATTRIBUTE,
      visibility: 'staff',
    },
    {
      key: 'sex',
      label: 'Sex',
      type: 'select',
      options: ['female', 'male', 'other'],
      ...ATTRIBUTE,
    },
    // Rwanda's law counts it as sensitive.
    { key: 'race', label: 'Race', type: 'text', visibility: 'staff' },
    { key: 'countryOfOrigin', label: 'Country of Origin', type: 'text', ...ATTRIBUTE },
    { key: 'clothing', label: 'Clothing', type: 'longText', ...SEARCHABLE },
    { key: 'marks', label: 'Distinguishing Marks', type: 'longText', ...SEARCHABLE },
  ],
};

const document: NewCategory = {
  key: 'document',
  name: 'Document',
  subject: 'document',
  expiresAfterDays: 365,
  photoRequired: ['found'],
  fullPlaceRequired: ['found'],
  properties: [
    {
      key: 'documentType',
      label: 'Document Type',
      type: 'text',
      required: ['found'],
      ...ATTRIBUTE,
      ...SEARCHABLE,
    },
    { key: 'nameOnDocument', label: 'Name on Document', required: true, ...NAME },
    {
      key: 'placeOfIssue',
      label: 'Place of Issue on Document',
      type: 'text',
      required: ['found'],
      staffExempt: true,
      ...ATTRIBUTE,
    },
    {
      key: 'documentNumber',
      label: 'Document Number',
      type: 'identifier',
      visibility: 'staff',
      searchable: true,
      matching: 'identifier',
    },
  ],
};

const item: NewCategory = {
  key: 'item',
  name: 'Item',
  subject: 'item',
  expiresAfterDays: 180,
  properties: [
    { key: 'title', label: 'What is it?', required: true, ...NAME },
    { key: 'colour', label: 'Colour', type: 'text', ...ATTRIBUTE, ...SEARCHABLE },
    { key: 'brand', label: 'Brand', type: 'text', ...ATTRIBUTE, ...SEARCHABLE },
    ...PRIVATE_DETAILS,
  ],
};

/** Every tenant starts with these, and from then on they are its own. */
export const BUILT_IN_CATEGORIES: CategoryDefinition[] = [person, document, item].map((category) =>
  categorySchema.parse(category),
);
