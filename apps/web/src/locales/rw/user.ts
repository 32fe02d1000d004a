// Machine-translated. See docs/developer/languages.md.
export default {
  nav: {
    lost: 'Ibyatakaye',
    searches: 'Amashakisha wabitse',
    found: 'Ibyatoraguwe',
    profile: 'Umwirondoro wanjye',
  },
  menu: {
    open: 'Ibya konti yanjye',
  },
  banner: {
    lost: 'Tubwire uwo wabuze cyangwa icyo wabuze, kugira ngo uwabibona amenye ko ubishaka.',
    found: 'Birashoboka ko hari uri kugishaka ubu. Itangazo ryawe rigufi rishobora kumuruhura.',
  },
  chooser: {
    title: 'Urashaka gutangaza iki?',
    none: 'Nta na kimwe',
    person: 'Umuntu',
    document: 'Icyangombwa',
    other: 'Ikindi kintu',
    close: 'Funga ifishi y’itangazo',
    lost: {
      person: 'Hari umuntu wabuze',
      document: 'Nataye indangamuntu, pasiporo cyangwa ibindi byangombwa',
      other: 'Nataye telefoni, igikapu, imfunguzo cyangwa ikindi kintu',
    },
    found: {
      person: 'Nabonye umuntu wazimiye',
      document: 'Natoraguye indangamuntu, pasiporo cyangwa ibindi byangombwa',
      other: 'Natoraguye telefoni, igikapu, imfunguzo cyangwa ikindi kintu',
    },
    ask: { lost: 'Wabuze iki?', found: 'Watoraguye iki?' },
    askWithPeople: {
      lost: 'Ni nde cyangwa ni iki wabuze?',
      found: 'Ni nde cyangwa ni iki wabonye?',
    },
  },
  dashboard: {
    deleted: 'Amatangazo yasibwe',
    hello: 'Muraho, {{name}}',
    helloNoName: 'Muraho',
    myReports: 'Amatangazo yanjye',
    empty: 'Nta tangazo uratanga',
    emptyHint: 'Amatangazo yawe azabikwa hano, aho ushobora kuyavugurura cyangwa kuyasoza.',
  },
  profile: {
    details: 'Amakuru yanjye',
    signedInAs: 'Winjira ukoresheje {{email}}.',
    language: 'Ururimi rw’ubutumwa tukoherereza',
    save: 'Bika',
    saved: 'Amakuru yawe yabitswe.',
  },
  password: {
    title: 'Guhindura ijambobanga',
    lead: 'Ibi biranagusohora ku bindi bikoresho byose.',
    current: 'Ijambobanga usanganywe',
    submit: 'Hindura ijambobanga',
    changed: 'Ijambobanga ryawe ryahinduwe.',
  },
  signIns: {
    title: 'Aho ninjiriye',
    device: '{{browser}} kuri {{system}}',
    unknownDevice: 'Igikoresho kitazwi',
    current: 'Iki gikoresho',
    since: 'Igihe winjiriye: {{time}}',
    end: 'Sohoka',
    endOf: 'Sohoka kuri {{device}}',
    ended: 'Wasohotse kuri icyo gikoresho.',
    more: 'Erekana ahandi winjiriye',
  },
};
