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
      lost: 'Tubwire icyo wataye',
      found: 'Fasha kigaruke kuri nyiracyo',
      banner: 'Tubwire icyabuze, kugira ngo uzakibona amenye ko ugishaka.',
    },
  },
};
