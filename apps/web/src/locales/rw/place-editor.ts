// Machine-translated. See docs/developer/languages.md.
export default {
  levels: {
    title: 'Inzego',
    lead: 'Ibice by’ahantu, uhereye ku kinini. Amafishi n’utuyunguruzo bigira umwanya wa buri gice.',
    level: 'Urwego rwa {{number}}',
    add: 'Ongeraho urwego',
    remove: 'Kuraho urwego rwa nyuma',
    question: 'Hindura inzego?',
    confirm: 'Hindura inzego',
    withdrawn:
      'Ahantu hasanzwe ha {{names}} ntihajyanye n’izi nzego, ntihazongera kugaragazwa. Aho wongeyeho haragumaho, kandi nta tangazo ritakaza ahantu haryo.',
    deeper: 'Amatangazo afite inzego zirenze izi azigumana zose ({{number, number}}).',
  },
  presets: {
    title: 'Hera ku rugero',
    airport: {
      name: 'Ikibuga cy’indege',
      levels: 'Teriminali, Irembo',
    },
    transport: {
      name: 'Bisi cyangwa gari ya moshi',
      levels: 'Umurongo, Icyapa',
    },
    building: {
      name: 'Inyubako',
      levels: 'Inyubako, Igorofa, Icyumba',
    },
    country: 'Igihugu kugeza ku mudugudu',
  },
  depth: {
    label: 'Ibyo rubanda babona ku hantu umuntu yabonetse',
    hint: 'Ibisigaye ni iby’abakozi, ku bw’umutekano w’uwo muntu.',
    none: 'Nta na kimwe',
    downTo: 'Kugeza kuri: {{level}}',
  },
  tree: {
    title: 'Ahantu hawe',
    trail: 'Aho uri',
    all: 'Ahantu hose',
    empty: 'Nta kirimo. Ongeraho ahantu hawe hasi aha, abantu bajye bahitamo batiriwe bandika.',
    inside: '{{level}}: {{number, number}}',
    supplied: 'Hasanzwemo',
  },
  add: {
    label: 'Amazina yo kongeraho ({{level}})',
    hint: 'Rimwe kuri buri murongo. Ushobora komeka inkingi uvanye mu mbonerahamwe.',
    action: 'Ongeraho',
    done: 'Ahantu hongeweho: {{number, number}}',
    nothingNew: 'Aha hantu hasanzwemo.',
  },
  rename: {
    action: 'Hindura izina',
    title: 'Hindura izina rya {{name}}',
    label: 'Izina rishya',
    hint: 'Amatangazo n’ishakisha ryabitswe na byo bifata izina rishya.',
    done: 'Izina ryahinduwe. Amatangazo yavuguruwe: {{number, number}}',
  },
  remove: {
    action: 'Kuraho',
    title: 'Kuraho {{name}}?',
    means: 'Ntihazongera kugaragazwa, kimwe n’ahantu harimo. Amatangazo agumana ahantu hayo.',
    done: 'Hakuweho: {{name}}',
  },
};
