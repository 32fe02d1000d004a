import type { Language, Translations } from '@reunion/contracts';
import { BUILT_IN_LABELS } from '@reunion/contracts/labels/built-in';

// French and Kinyarwanda are machine-translated. See docs/languages.md.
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
  nameOnDocument: ['Name', 'Names', 'Nom', 'Amazina'],
  documentNumber: ['ID number', 'National ID'],
  title: ['Item', 'Objet'],
  colour: ['Color'],
};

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
