// The fields of PFIF 1.4, each with the form that its schema demands.

export type Fields = Record<string, string>;

export interface PfifRecord {
  kind: 'person' | 'note';
  /** The line or row where it begins. */
  row: number;
  fields: Fields;
}

const TEXT = /^/;
const RECORD_ID = /^.+\/.+$/;
const TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z$/;
const EMAIL = /^.+@.+$/;
const PHONE = /^[-+()\d ]+$/;

const AUTHOR = { author_name: TEXT, author_email: EMAIL, author_phone: PHONE };

export const FORMS: Record<PfifRecord['kind'], Record<string, RegExp>> = {
  person: {
    person_record_id: RECORD_ID,
    entry_date: TIME,
    expiry_date: TIME,
    ...AUTHOR,
    source_name: TEXT,
    source_date: TIME,
    source_url: TEXT,
    full_name: TEXT,
    given_name: TEXT,
    family_name: TEXT,
    alternate_names: TEXT,
    description: TEXT,
    sex: /^(female|male|other)$/,
    date_of_birth: /^\d{4}(-\d\d(-\d\d)?)?$/,
    age: /^\d+(-\d+)?$/,
    home_street: TEXT,
    home_neighborhood: TEXT,
    home_city: TEXT,
    home_state: TEXT,
    home_postal_code: TEXT,
    home_country: /^[A-Z]{2}$/,
    photo_url: TEXT,
    profile_urls: TEXT,
  },
  note: {
    note_record_id: RECORD_ID,
    person_record_id: RECORD_ID,
    linked_person_record_id: RECORD_ID,
    entry_date: TIME,
    ...AUTHOR,
    source_date: TIME,
    author_made_contact: /^(true|false)$/,
    status: /^(information_sought|is_note_author|believed_(alive|missing|dead))$/,
    email_of_found_person: EMAIL,
    phone_of_found_person: PHONE,
    last_known_location: TEXT,
    text: TEXT,
    photo_url: TEXT,
  },
};

/** What versions 1.1 to 1.3 called them. */
export const OLDER_NAMES: Fields = {
  first_name: 'given_name',
  last_name: 'family_name',
  home_zip: 'home_postal_code',
  other: 'description',
  found: 'author_made_contact',
};

/** What neither XML nor the database can hold. */
export function legible(text: string): string {
  return text.toWellFormed().replaceAll(/[^\P{Cc}\t\n]|[\uFFFE\uFFFF]/gu, '');
}

/** Keeps the fields of this kind that have a value, by their names in 1.4. */
export function recordOf(
  kind: PfifRecord['kind'],
  row: number,
  given: [name: string, value: string][],
): PfifRecord {
  const entries = given
    .map(
      ([name, value]) =>
        [
          Object.hasOwn(OLDER_NAMES, name) ? (OLDER_NAMES[name] ?? name) : name,
          legible(value).trim(),
        ] as const,
    )
    .filter(([name, value]) => value && Object.hasOwn(FORMS[kind], name));
  return { kind, row, fields: Object.fromEntries(entries) };
}
