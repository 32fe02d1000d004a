import type { EvidenceTexts } from './evidence-texts.ts';

// Machine-translated. See docs/developer/languages.md.
export const rw: EvidenceTexts = {
  findings: {
    'same-identifier': 'Nimero iranga ni imwe',
    'replaced-identifier': 'Nimero imwe y’indangamuntu isa n’iyasimbuye indi',
    'similar-identifier': 'Nimero ziranga zitandukanyijwe n’ikosa rimwe ry’imyandikire',
    'same-name': 'Amazina yose ni amwe',
    'similar-name': 'Amazina arasa, ariko yanditse mu buryo butandukanye',
    'shared-name': 'Igice cy’amazina kirahura',
    'same-birth-date': 'Itariki y’amavuko ni imwe',
    'similar-birth-date': 'Amatariki y’amavuko atandukanyijwe n’ikosa rimwe ry’imyandikire',
    'same-birth-month': 'Ukwezi n’umwaka by’amavuko ni bimwe',
    'similar-age': 'Imyaka irahura',
    'same-place': 'Ahantu harahura',
    'near-place': 'Ahantu hombi ni mu gace kamwe',
    'close-dates': 'Amatariki aregeranye',
    'similar-title': 'Byasobanuwe nk’ikintu cy’ubwoko bumwe',
    'similar-description': 'Ibisobanuro bifite ibyo bihuriyeho',
    'other-identifier': 'Nimero ziranga ziratandukanye',
    'partly-other-name':
      'Igice cy’amazina kiratandukanye, nk’uko biba ku bavandimwe cyangwa abitiranwa',
    'other-name': 'Amazina aratandukanye',
    'other-birth-date': 'Amatariki y’amavuko aratandukanye',
    'other-age': 'Imyaka ntihura',
    'far-place': 'Ahantu hombi ni mu duce dutandukanye',
    'found-before-lost': 'Itariki yo kuboneka ibanziriza iyo kubura',
    'far-dates': 'Amatariki ntiyegeranye',
    'other-colour': 'Amabara aratandukanye',
    'other-title': 'Byasobanuwe nk’ibintu bitandukanye',
  },
  attributes: {
    'same-attribute': (label) => `Bihuriye kuri “${label}”`,
    'similar-attribute': (label) => `Bijya gusa kuri “${label}”`,
    'other-attribute': (label) => `Bitandukaniye kuri “${label}”`,
  },
  labels: new Map([
    ['Sex', 'Igitsina'],
    ['Country of Origin', 'Igihugu akomokamo'],
    ['Document Type', 'Ubwoko bw’icyangombwa'],
    ['Place of Issue on Document', 'Aho cyatangiwe'],
    ['Colour', 'Ibara'],
    ['Brand', 'Marike'],
  ]),
};
