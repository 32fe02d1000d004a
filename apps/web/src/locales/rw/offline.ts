// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Ibitegereje koherezwa',
  write: 'Andika itangazo',
  writeAnother: 'Andika irindi tangazo',
  sendNow: 'Ohereza ubu',
  clearSent: 'Kura ayoherejwe kuri uru rutonde',
  empty: {
    title: 'Nta kintu gitegereje koherezwa',
    text: 'Itangazo wanditse udafite interineti ritegerereza hano.',
  },
  waiting:
    'Ibitaroherezwa bibitse kuri iki gikoresho gusa. Fungura iyi porogaramu ubonye interineti, bihite byiyohereza.',
  missing: {
    unsure: 'Ntituzi niba itangazo ryawe ryarageze',
    title: 'Nta muntu hano urabimenya',
    text: 'Igihe itangazo ryawe ritaroherezwa, nta muntu hano uzi ko uyu muntu yabuze. Ntutegereze: hamagara ubutabazi, cyangwa ujye kuri polisi.',
  },
  held_one:
    'Itangazo {{count}} ryanditswe n’umuntu utakiri muri konti ye. Rizoherezwa niyongera kwinjira kuri iki gikoresho.',
  held_other:
    'Amatangazo {{count}} yanditswe n’umuntu utakiri muri konti ye. Azoherezwa niyongera kwinjira kuri iki gikoresho.',
  discardHeld: {
    button_one: 'Risibe',
    button_other: 'Yasibe',
    question_one: 'Gusiba itangazo {{count}} ry’undi muntu?',
    question_other: 'Gusiba amatangazo {{count}} y’undi muntu?',
    means:
      'Ibyo yanditse birasibwa kuri iki gikoresho hamwe n’amafoto, kandi ntabimenyeshwa. Bikore gusa niba atazongera kwinjirira hano.',
  },
  standing: {
    waiting: 'Ntiriroherezwa',
    unconfirmed: 'Nta gisubizo kiraza',
    sending: 'Riri koherezwa…',
    refused: 'Ntiryakiriwe',
    sent: 'Ryoherejwe',
  },
  photos_one: 'Ifoto {{count}}',
  photos_other: 'Amafoto {{count}}',
  mayHaveArrived:
    'Hari igerageza ritabonye igisubizo, bityo ntituzi niba ryarageze. Kongera kuryohereza ntibikora itangazo rya kabiri.',
  willRetry: 'Itangazo ryawe rirabitse, kandi rizongera koherezwa.',
  repeat:
    'Iri tangazo ryari ryatugezeho mbere, ritarimo ibyo uherutse guhindura. Siba iri, cyangwa uryohereze nk’irindi tangazo.',
  sendAsNew: 'Ohereza nk’irindi tangazo',
  correct: {
    button: 'Rikosore',
    title: 'Kosora itangazo ryawe',
    submit: 'Bika wohereze',
    failed: 'Ibyo wahinduye ntibyashoboye kubikwa kuri iki gikoresho',
  },
  discard: {
    button: 'Siba',
    question: 'Gusiba iri tangazo?',
    means:
      'Rirasibwa kuri iki gikoresho hamwe n’amafoto yaryo, kandi ntirizoherezwa riturutse hano.',
    mayStay: 'Niba igerageza rya mbere ryaratugezeho, iryo tangazo rigumaho.',
  },
  removed: 'Byakuwe kuri iki gikoresho',
  reference: 'Nimero y’itangazo ryawe:',
  pending: 'Abakozi bacu babanza kurisuzuma.',
  open: 'Fungura itangazo',
  link: {
    title: 'Ihuza ryawe ry’ibanga',
    hint: 'Ribike, kugira ngo urebe aho itangazo ryawe rigeze. Urifite wese ashobora gusoma itangazo no kurikuraho. Riguma kuri iki gikoresho iminsi 7.',
    copy: 'Koporora ihuza',
    remove: 'Kura kuri iki gikoresho',
    question: 'Wabitse ihuza?',
    means: 'Itangazo ryawe turarigumana, ariko iki gikoresho ntikizongera kwerekana ihuza ryaryo.',
  },
  logout: {
    question: 'Gusohoka ugatakaza ibitegereje koherezwa?',
    unsent_one:
      'Itangazo {{count}} ntiriroherezwa. Gusohoka birarisiba kuri iki gikoresho, hamwe n’amafoto yaryo.',
    unsent_other:
      'Amatangazo {{count}} ntaroherezwa. Gusohoka birayasiba kuri iki gikoresho, hamwe n’amafoto yayo.',
    unconfirmed_one:
      'Itangazo {{count}} ntiryabonye igisubizo, kandi rishobora kuba ritarageze. Gusohoka birarisiba kuri iki gikoresho, hamwe n’amafoto yaryo.',
    unconfirmed_other:
      'Amatangazo {{count}} ntiyabonye igisubizo, kandi ashobora kuba atarageze. Gusohoka birayasiba kuri iki gikoresho, hamwe n’amafoto yayo.',
    links_one: 'Ihuza ry’ibanga ry’itangazo {{count}} ryoherejwe nta konti rirakurwaho.',
    links_other: 'Amahuza y’ibanga y’amatangazo {{count}} yoherejwe nta konti arakurwaho.',
    action: 'Siba usohoke',
    stay: 'Guma muri konti',
  },
};
