// Machine-translated. See docs/developer/languages.md.
export default {
  chooser: {
    lost: {
      title: 'Tangaza icyatakaye',
      summary: 'Cyangwa umuntu wabuze',
    },
    found: {
      title: 'Tangaza icyatoraguwe',
      summary: 'Cyangwa umuntu wabonye',
    },
  },
  asGuest: {
    lost: 'Tangaza icyabuze',
    lostHint: 'Si ngombwa kugira konti',
    card: 'Natoraguye indangamuntu',
    cardHint: 'Cyangwa ikindi cyangombwa. Ifoto na nimero yawe birahagije',
  },
  offered: {
    notThis: 'Uru rubuga ntirwakira amatangazo y’ubu bwoko',
    nothing: 'Uru rubuga ntirwakira amatangazo muri iki gihe',
    seeOthers: 'Reba ibyo ushobora gutangaza',
    contact: 'Twandikire',
    off: '{{name}} (kirafunze)',
    lead: 'Ibyatangajwe hano ko byabuze cyangwa byabonetse.',
    things: {
      short: 'Ibintu',
      example: 'Icyo ari cyo, ibara cyangwa ubwoko bwacyo',
      lost: 'Ibyatangajwe ko byabuze',
      found: 'Ibyatangajwe ko byabonetse',
      title: 'Ibyabuze n’ibyabonetse',
      empty: 'Nta kintu cyabonetse.',
    },
    withoutPeople: {
      contact: 'Baza ikibazo, cyangwa utubwire icyo uzi ku itangazo.',
      lost: 'Tubwire icyo wataye',
      found: 'Fasha kigaruke kuri nyiracyo',
      banner: 'Tubwire icyabuze, kugira ngo uzakibona amenye ko ugishaka.',
    },
  },
};
