import type { Language, Translations } from '@reunion/contracts';
import { BUILT_IN_LABELS } from '@reunion/contracts/labels/built-in';

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
/** The columns that are no property, each with its names in English, French and Kinyarwanda, and then others. */
export const OWN_COLUMNS = {
  reference: ['Reference', 'Référence', 'Nimero y’itangazo', 'Ref'],
  category: ['Category', 'Catégorie', 'Icyiciro'],
  direction: ['Lost or found', 'Perdu ou trouvé', 'Cyabuze cyangwa cyabonetse'],
  status: ['Status', 'Statut', 'Imimerere'],
  outcome: ['Outcome', 'Issue', 'Uko byarangiye'],
  audience: ['Who can see it', 'Qui peut le voir', 'Abaribona'],
  occurredOn: [
    'Date',
    'Date',
    'Itariki',
    'Date lost',
    'Date found',
    'Lost date',
    'Found date',
    'Lost on',
    'Found on',
    'Missing since',
    'Date de perte',
    'Trouvé le',
    'Perdu le',
  ],
  place: [
    'Place',
    'Lieu',
    'Ahantu',
    'Location',
    'Lost place',
    'Found place',
    'Place lost',
    'Place found',
    'Last seen',
  ],
  comment: ['Comment', 'Commentaire', 'Icyongerwaho', 'Comments', 'Description', 'Ibisobanuro'],
  keptAt: ['Kept at', 'Lieu de conservation', 'Aho kibitse', 'Shelf'],
  'contact.name': ['Contact name', 'Nom du contact', 'Izina ry’uwo kuvugisha', 'Reported by'],
  'contact.email': [
    'Contact e-mail',
    'E-mail du contact',
    'Imeyili y’uwo kuvugisha',
    'E-mail',
    'Imeyili',
  ],
  'contact.phone': [
    'Contact phone',
    'Téléphone du contact',
    'Telefoni y’uwo kuvugisha',
    'Phone',
    'Phone number',
    'Téléphone',
    'Telefoni',
    'Phone 1',
    'Telephone number',
    'Tel',
    'Mobile',
    'Numéro de téléphone',
    'Nimero ya telefoni',
  ],
  'contact.otherPhone': [
    'Second phone',
    'Second téléphone',
    'Telefoni ya kabiri',
    'Other phone',
    'Phone 2',
    'Téléphone 2',
    'Telefoni 2',
  ],
  'contact.showEmail': ['Show the e-mail', 'Afficher l’e-mail', 'Erekana imeyili'],
  photos: ['Photos', 'Photos', 'Amafoto', 'Photo', 'Ifoto'],
} satisfies Record<string, string[]>;

export const PROBLEM_COLUMN: Record<Language, string> = {
  en: 'Problem',
  fr: 'Problème',
  rw: 'Ikibazo',
};

/** What sheets often call the built-in properties. */
export const OTHER_PROPERTY_NAMES: Partial<Record<string, string[]>> = {
  firstName: ['Given name', 'Given names', 'Prénoms'],
  lastName: ['Surname', 'Family name', 'Nom', 'Nom de famille'],
  sex: ['Gender'],
  dateOfBirth: ['Birth date', 'DOB'],
  nameOnDocument: ['Nom'],
  documentNumber: ['ID number', 'National ID'],
  title: ['Item', 'Objet'],
  colour: ['Color'],
};

/** Headers of a column that holds a whole name. */
export const WHOLE_NAME = [
  'Name',
  'Names',
  'Full name',
  'Full names',
  'Name and surname',
  'Surname and name',
  'First and last name',
  'Name of person',
  'Name of missing person',
  'Missing person',
  'Name of child',
  'Child name',
  'Child’s name',
  'Person',
  'Person’s name',
  'Noms',
  'Nom complet',
  'Noms complets',
  'Nom et prénom',
  'Nom et prénoms',
  'Noms et prénoms',
  'Nom prénom',
  'Noms prénoms',
  'Nom prénoms',
  'Prénom et nom',
  'Prénoms et nom',
  'Prénom nom',
  'Amazina',
  'Amazina yose',
  'Amazina yombi',
  'Amazina ye',
  'Izina',
  'Amazina y’umwana',
];

export function inEveryLanguage({
  label,
  translations,
}: {
  label: string;
  translations?: Translations;
}): string[] {
  const builtIn = Object.values(BUILT_IN_LABELS).flatMap((labels) =>
    Object.hasOwn(labels, label) ? (labels[label] ?? []) : [],
  );
  return [label, ...Object.values(translations ?? {}), ...builtIn];
}
