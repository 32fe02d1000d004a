// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
export const about = {
  name: { en: 'PFIF exchange', fr: 'Échange PFIF', rw: 'Guhanahana PFIF' },
  description: {
    en: 'Imports and exports missing people in the format of Google Person Finder and relief agencies.',
    fr: 'Importe et exporte les personnes disparues au format de Google Person Finder et des organismes de secours.',
    rw: 'Yinjiza kandi igasohora amakuru y’abantu babuze mu buryo bukoreshwa na Google Person Finder n’imiryango y’ubutabazi.',
  },
  whenTurnedOff: {
    en: 'No PFIF file can be imported or exported. What was imported stays, and is still deleted on the date that its source set.',
    fr: 'Aucun fichier PFIF ne peut plus être importé ni exporté. Ce qui a été importé reste, et sera supprimé à la date fixée par sa source.',
    rw: 'Nta dosiye ya PFIF ishobora kwinjizwa cyangwa gusohorwa. Ibyinjijwe biragumaho, kandi bisibwa ku itariki yagenwe n’aho byavuye.',
  },
};
