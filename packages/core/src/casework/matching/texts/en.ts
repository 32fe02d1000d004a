import { BUILT_IN_LABELS } from '@reunion/contracts/labels/built-in';
import type { EvidenceTexts } from './evidence-texts.ts';

export const en: EvidenceTexts = {
  findings: {
    'same-identifier': 'The identifying number is the same',
    'replaced-identifier': 'One ID number looks like a replacement of the other',
    'similar-identifier': 'The identifying numbers are one typing error apart',
    'same-name': 'The full name is the same',
    'similar-name': 'The names are alike, but written differently',
    'shared-name': 'Part of the name agrees',
    'same-birth-date': 'The date of birth is the same',
    'similar-birth-date': 'The dates of birth are one typing error apart',
    'same-birth-month': 'The month and year of birth are the same',
    'similar-age': 'The ages fit',
    'same-place': 'The places agree',
    'near-place': 'The places are in the same area',
    'close-dates': 'The dates are close',
    'similar-title': 'They are described as the same kind of thing',
    'similar-description': 'The descriptions share details',
    'other-identifier': 'The identifying numbers differ',
    'partly-other-name': 'Part of the name differs, as with a relative or a namesake',
    'other-name': 'The names differ',
    'other-birth-date': 'The dates of birth differ',
    'other-age': 'The ages do not fit',
    'far-place': 'The places are in different areas',
    'found-before-lost': 'The date of finding is before the date of loss',
    'far-dates': 'The dates are far apart',
    'other-colour': 'The colours differ',
    'other-title': 'They are described as different things',
  },
  attributes: {
    'same-attribute': (label) => `“${label}” is the same`,
    'similar-attribute': (label) => `“${label}” is similar`,
    'other-attribute': (label) => `“${label}” differs`,
  },
  labels: new Map(Object.entries(BUILT_IN_LABELS.en)),
};
