import type { EvidenceTexts } from './evidence-texts.ts';

// Machine-translated. See docs/languages.md.
export const fr: EvidenceTexts = {
  findings: {
    'same-identifier': 'Le numéro d’identification est le même',
    'replaced-identifier': 'Un numéro de carte d’identité semble remplacer l’autre',
    'similar-identifier': 'Les numéros d’identification ne diffèrent que d’une faute de frappe',
    'same-name': 'Le nom complet est le même',
    'similar-name': 'Les noms se ressemblent, mais sont écrits différemment',
    'shared-name': 'Une partie du nom concorde',
    'same-birth-date': 'La date de naissance est la même',
    'similar-birth-date': 'Les dates de naissance ne diffèrent que d’une faute de frappe',
    'similar-age': 'Les âges concordent',
    'same-place': 'Les lieux concordent',
    'near-place': 'Les lieux sont dans la même zone',
    'close-dates': 'Les dates sont proches',
    'similar-title': 'Ils sont décrits comme le même genre d’objet',
    'similar-description': 'Les descriptions ont des détails en commun',
    'other-identifier': 'Les numéros d’identification diffèrent',
    'partly-other-name': 'Une partie du nom diffère, comme pour un proche ou un homonyme',
    'other-name': 'Les noms diffèrent',
    'other-birth-date': 'Les dates de naissance diffèrent',
    'other-age': 'Les âges ne concordent pas',
    'far-place': 'Les lieux sont dans des zones différentes',
    'found-before-lost': 'La date de la découverte précède celle de la perte',
    'far-dates': 'Les dates sont éloignées',
    'other-colour': 'Les couleurs diffèrent',
    'other-title': 'Ils sont décrits comme des objets différents',
  },
  attributes: {
    'same-attribute': (label) => `«\u00A0${label}\u00A0» est identique`,
    'similar-attribute': (label) => `«\u00A0${label}\u00A0» est similaire`,
    'other-attribute': (label) => `«\u00A0${label}\u00A0» diffère`,
  },
  labels: new Map([
    ['Sex', 'Sexe'],
    ['Country of Origin', 'Pays d’origine'],
    ['Document Type', 'Type de document'],
    ['Place of Issue on Document', 'Lieu de délivrance'],
    ['Colour', 'Couleur'],
    ['Brand', 'Marque'],
  ]),
};
