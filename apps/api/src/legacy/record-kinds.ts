import type { Direction } from '@reunion/contracts';

/** One of the four kinds of report that these clients know, with their names for its fields. */
export interface RecordKind {
  category: 'person' | 'document';
  direction: Direction;
  /** Field names by property key. */
  properties: Record<string, string>;
  date: string;
  place: string;
  /** The flag that says that it ended well. */
  flag: string;
  /** The field of an answer that holds one record. */
  answerField: string;
}

const PERSON = {
  category: 'person',
  properties: {
    firstName: 'FirstName',
    lastName: 'LastName',
    race: 'Race',
    countryOfOrigin: 'CountryOfOrigin',
    age: 'Age',
  },
  answerField: 'updatedData',
} as const;

const DOCUMENT = {
  category: 'document',
  properties: {
    documentType: 'DocumentType',
    nameOnDocument: 'NameOnDocument',
    placeOfIssue: 'PlaceOfIssueOnDocument',
  },
  answerField: 'document',
} as const;

const LOST = { direction: 'lost', date: 'LostDate', place: 'LostPlace', flag: 'Found' } as const;
const FOUND = {
  direction: 'found',
  date: 'FoundDate',
  place: 'FoundPlace',
  flag: 'returnedToOwner',
} as const;

export const LOST_PERSON: RecordKind = { ...PERSON, ...LOST };
export const FOUND_PERSON: RecordKind = { ...PERSON, ...FOUND };
export const LOST_DOCUMENT: RecordKind = { ...DOCUMENT, ...LOST };
export const FOUND_DOCUMENT: RecordKind = { ...DOCUMENT, ...FOUND };
