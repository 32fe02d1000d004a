// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
export const about = {
  name: { en: 'Posters and labels', fr: 'Affiches et étiquettes', rw: 'Ibyapa n’udupapuro' },
  description: {
    en: 'Posters of missing people, shelf labels with a QR code, and a quick intake screen for clerks.',
    fr: 'Des affiches de personnes disparues, des étiquettes à code QR et un écran de saisie rapide pour le guichet.',
    rw: 'Ibyapa by’abantu babuze, udupapuro two ku bubiko dufite kode QR, n’urupapuro rwo kwakira ibintu vuba.',
  },
  whenTurnedOff: {
    en: 'No posters or labels can be made. Posters already printed still lead to their reports. The codes on labels work again when you turn it back on.',
    fr: 'On ne peut plus créer d’affiches ni d’étiquettes. Les affiches déjà imprimées mènent toujours à leur signalement. Les codes des étiquettes fonctionneront de nouveau si vous la réactivez.',
    rw: 'Nta byapa cyangwa udupapuro bishobora gukorwa. Ibyapa byacapwe bikomeza kugeza ku matangazo yabyo. Kode z’udupapuro zongera gukora iyo wongeye kuyifungura.',
  },
};
